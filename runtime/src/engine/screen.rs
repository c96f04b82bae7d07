//! How a game's screen is fitted to a surface.

use crate::draw::{Viewport, vec2};
use crate::project::{Display, Point, Scale, ScaleMode};

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Screen {
    /// In device pixels, and never 0.
    pub surface: [u32; 2],
    /// The logical size, which the screen-size blocks, the camera and the off-screen test use.
    pub size: [u32; 2],
    /// The scale set.
    pub scale: Scale,
    /// Device pixels for each pixel of the scale set.
    pub root_scale: Point,
    /// The screen's top left in device pixels, negative where it is cropped.
    pub offset: Point,
}

impl Screen {
    pub fn fit(surface: [u32; 2], game_size: [u32; 2], display: &Display) -> Self {
        let surface = surface.map(|side| side.max(1));
        let room = surface.map(f64::from);
        let game = game_size.map(|side| f64::from(side.max(1)));

        let fits = |scale: &Scale| (0..2).all(|axis| room[axis] >= scale.factor() * game[axis]);
        let ideal = Scale::ALL.into_iter().rfind(fits).unwrap_or_default();
        let scale = display.scales.iter().copied().filter(fits).max().unwrap_or_default();
        let set = scale.factor();

        let exact = per_axis(|axis| room[axis] / (game[axis] * set));
        let mut root_scale = match display.mode {
            ScaleMode::NoScaling | ScaleMode::FullScreen => [ideal.factor() / set; 2],
            ScaleMode::Stretch => exact,
            ScaleMode::Letterbox | ScaleMode::FitFullScreen => [exact[0].min(exact[1]); 2],
            ScaleMode::Fill => [exact[0].max(exact[1]); 2],
        };

        let (mut size, mut offset) = (game, [0.0; 2]);
        if matches!(display.mode, ScaleMode::FullScreen | ScaleMode::FitFullScreen) {
            size = per_axis(|axis| (room[axis] / root_scale[axis] / set).trunc().max(1.0));
            root_scale = per_axis(|axis| room[axis] / set / size[axis]);
        } else {
            offset = per_axis(|axis| (room[axis] - game[axis] * set * root_scale[axis]) / 2.0);
        }
        Self { surface, size: size.map(|side| side as u32), scale, root_scale, offset }
    }

    /// Device pixels for each logical one.
    pub fn magnification(&self) -> Point {
        self.root_scale.map(|root| root * self.scale.factor())
    }

    /// The logical point under a point of the surface, which may be off the screen.
    pub fn to_logical(&self, point: Point) -> Point {
        let magnification = self.magnification();
        per_axis(|axis| (point[axis] - self.offset[axis].trunc()) / magnification[axis])
    }

    /// The offset is cut to whole pixels, as it is for the pointer, which also keeps art sharp.
    pub fn viewport(&self) -> Viewport {
        Viewport {
            surface: self.surface,
            size: self.size.map(|side| side as f32),
            scale: self.scale,
            magnification: vec2(self.magnification()),
            offset: vec2(self.offset.map(f64::trunc)),
        }
    }
}

fn per_axis(value: impl Fn(usize) -> f64) -> Point {
    [value(0), value(1)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use {Scale::*, ScaleMode::*};

    fn fit(surface: [u32; 2], mode: ScaleMode, scales: &[Scale]) -> Screen {
        Screen::fit(surface, [480, 320], &Display { mode, scales: scales.to_vec() })
    }

    #[test]
    fn each_mode_gives_its_scale_set_size_root_scale_and_offset() {
        let all = &Scale::ALL[..];
        let cases = [
            ([1334, 750], NoScaling, all, "X2 [480, 320] [1.000, 1.000] [187.00, 55.00]"),
            ([1136, 640], FullScreen, &[X1], "X1 [568, 320] [2.000, 2.000] [0.00, 0.00]"),
            ([2208, 1242], FullScreen, &[X2, X4], "X2 [736, 414] [1.500, 1.500] [0.00, 0.00]"),
            ([1136, 640], Stretch, all, "X2 [480, 320] [1.183, 1.000] [0.00, 0.00]"),
            ([2436, 1125], Letterbox, all, "X3 [480, 320] [1.172, 1.172] [374.25, 0.00]"),
            ([240, 320], Letterbox, &[X2], "X1 [480, 320] [0.500, 0.500] [0.00, 80.00]"),
            ([1136, 640], Fill, all, "X2 [480, 320] [1.183, 1.183] [0.00, -58.67]"),
            ([2208, 1242], FitFullScreen, all, "X3 [568, 320] [1.296, 1.294] [0.00, 0.00]"),
            ([800, 480], FitFullScreen, all, "X1_5 [533, 320] [1.001, 1.000] [0.00, 0.00]"),
            ([0, 0], FullScreen, all, "X1 [1, 1] [1.000, 1.000] [0.00, 0.00]"),
        ];
        for (surface, mode, scales, expected) in cases {
            let Screen { scale, size, root_scale, offset, .. } = fit(surface, mode, scales);
            assert_eq!(format!("{scale:?} {size:?} {root_scale:.3?} {offset:.2?}"), expected);
        }
    }

    #[test]
    fn the_pointer_is_measured_from_the_whole_pixel_where_the_bar_ends() {
        let screen = fit([1137, 640], Letterbox, &Scale::ALL);
        assert_eq!(screen.to_logical([88.0, 640.0]), [0.0, 320.0]);
        assert_eq!(screen.to_logical([0.0, 1.0]), [-44.0, 0.5]);
    }
}
