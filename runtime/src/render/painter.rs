//! Walks a draw list and places what it names on the screen, in logical pixels.

use super::Background;
use super::chunks::Meshes;
use super::frame::{Brush, Frame, Target, color, veil};
use super::geometry::{Rect, Transform, add, per_axis};
use super::shapes::{Crossings, Pen};
use super::sheets::{Picture, Sheets, logical};
use crate::draw::{
    ColorMatrix, Command, DrawList, Face, Figure, Glow, ImageSprite, LayerLook, LayerSpace, Look,
    Mark, Motion, Placement, Scenery, SceneryImage, ScriptImage, Sketch, Space, Sprite, Tiling,
    Vec2, View, Viewport,
};
use crate::project::{AnimationId, Backdrop, BlendMode, Game};

/// The most copies of a background along an axis, however large a game makes its screen.
const MOST_COPIES: usize = 512;

pub struct Painter<'a> {
    pub game: &'a Game,
    pub viewport: Viewport,
    pub background: Background,
    /// What stands for the surface in the passes that are being made.
    pub target: Target,
    pub frame: &'a mut Frame,
    pub sheets: &'a mut Sheets,
    pub meshes: &'a mut Meshes,
    pub crossings: &'a mut Crossings,
}

/// A layer at the moment that is being drawn.
pub struct Layer {
    pub opacity: f32,
    pub blend: BlendMode,
    /// Where the origin of its tiles and sprites is on the screen.
    pub offset: Vec2,
    /// The same for marks that are measured from the scene, and from the screen.
    scene_offset: Vec2,
    screen_offset: Vec2,
    fraction: f32,
}

/// A look with its layer's applied.
#[derive(Clone, Copy)]
struct Ink {
    opacity: f32,
    brush: Brush,
}

impl Layer {
    #[inline]
    fn ink(&self, opacity: f32, blend: BlendMode) -> Ink {
        let blend = if blend == BlendMode::Normal { self.blend } else { blend };
        Ink { opacity: opacity.clamp(0.0, 1.0) * self.opacity, brush: Brush::new(blend) }
    }
}

impl Painter<'_> {
    /// Everything in the list that lies beneath its transition.
    pub fn scene(&mut self, list: &DrawList, fraction: f32) {
        self.backdrop(list.view.backdrop);
        self.commands(list, list.split_topmost().0, fraction);
    }

    pub fn commands(&mut self, list: &DrawList, commands: &[Command], fraction: f32) {
        for layer in commands.chunk_by(|_, next| !matches!(next, Command::Layer(_))) {
            let (viewport, first_quad) = (self.viewport, self.frame.quads.len());
            let scale = match layer[0] {
                Command::Layer(LayerLook { space: LayerSpace::Screen { scale }, .. }) => scale,
                _ => 1.0,
            };
            self.viewport.size = viewport.size.map(|side| side / scale);
            self.viewport.magnification = viewport.magnification.map(|factor| factor * scale);
            self.layer_commands(list, layer, fraction);
            self.viewport = viewport;
            if scale != 1.0 {
                for vertex in self.frame.quads[first_quad..].as_flattened_mut() {
                    vertex.position = vertex.position.map(|at| at * scale);
                }
            }
        }
    }

    fn layer_commands(&mut self, list: &DrawList, commands: &[Command], fraction: f32) {
        let mut layer = self.layer(&list.view, LayerLook::SCREEN, fraction);
        for command in commands {
            match command {
                Command::Layer(look) => layer = self.layer(&list.view, *look, fraction),
                _ if layer.opacity == 0.0 => {}
                Command::Background(scenery) => self.background(&list.view, scenery, &layer),
                Command::Tiles(grid) => self.tiles(list, grid, &layer),
                Command::Sprites(run) => self.sprites(list, &list.sprites[run.clone()], &layer),
                Command::Image(index) => self.instance(list, &list.images[*index], &layer),
                Command::Label(index) => self.label(list, *index, &layer),
                Command::SpriteGlow(index, glow) => {
                    let sprite @ Sprite { animation, frame, look, .. } = list.sprites[*index];
                    let (picture, size) =
                        (Picture::Animation(animation), self.frame_size(animation));
                    let transform = self.place_sprite(&sprite, &layer);
                    let ink = layer.ink(look.opacity, look.blend);
                    self.glow((picture, frame, size), *glow, &transform, ink);
                }
                Command::ImageGlow(index, glow) => {
                    let instance @ ImageSprite { image, look, .. } = &list.images[*index];
                    let picture = Picture::Script { image, tiled: false };
                    let transform = self.place_instance(instance, &layer);
                    let ink = layer.ink(look.opacity, look.blend);
                    self.glow((picture, 0, image_size(image)), *glow, &transform, ink);
                }
                Command::Sketch(index) => {
                    let sketch = &list.sketches[*index];
                    sketch.marks.iter().for_each(|mark| self.mark(sketch, mark, &layer));
                }
            }
        }
    }

    pub fn screen(&self) -> Rect {
        Rect::new([0.0; 2], self.viewport.size)
    }

    pub fn pen(&mut self, brush: Brush, opacity: f32) -> Pen<'_> {
        let Viewport { magnification, size, .. } = self.viewport;
        let pixel = 1.0 / magnification[0].min(magnification[1]);
        Pen { frame: self.frame, crossings: self.crossings, brush, opacity, pixel, screen: size }
    }

    pub fn backdrop(&mut self, backdrop: Backdrop) {
        let (top, bottom) = match backdrop {
            Backdrop::None => return,
            Backdrop::Color(fill) => (fill, fill),
            Backdrop::Gradient { top, bottom } => (top, bottom),
        };
        let colors = [top, top, bottom, bottom].map(|rgb| color(rgb, 1.0));
        self.frame.push_solid(self.screen().corners(), colors, Brush::NORMAL);
    }

    fn layer(&self, view: &View, look: LayerLook, fraction: f32) -> Layer {
        let (factor, shake) = match look.space {
            LayerSpace::Scene { scroll_factor } => (scroll_factor, view.shake),
            LayerSpace::Screen { .. } => ([1.0; 2], [0.0; 2]),
        };
        let camera = view.camera.at(fraction);
        let set = self.viewport.scale.factor() as f32;
        let scene_offset = per_axis(|axis| {
            shake[axis]
                - if self.game.model.settings.pixel_snap {
                    (round(camera[axis] * set) * factor[axis]).trunc() / set
                } else {
                    camera[axis] * factor[axis]
                }
        });
        Layer {
            opacity: look.opacity.clamp(0.0, 1.0),
            blend: look.blend,
            offset: if matches!(look.space, LayerSpace::Screen { .. }) {
                [0.0; 2]
            } else {
                scene_offset
            },
            scene_offset,
            screen_offset: shake,
            fraction,
        }
    }

    /// Whether a pixel of the scale set covers exactly one of the surface.
    #[inline]
    fn is_unmagnified(&self) -> bool {
        let set = self.viewport.scale.factor() as f32;
        self.viewport.magnification.iter().all(|&zoom| is_one(zoom / set))
    }

    /// As in Stencyl, what is drawn pixel for pixel starts on a whole pixel, and so stays sharp.
    #[inline]
    pub fn snap(&self, corner: Vec2) -> Vec2 {
        if !self.is_unmagnified() {
            return corner;
        }
        let Viewport { magnification, offset, .. } = self.viewport;
        per_axis(|axis| {
            (round(corner[axis] * magnification[axis] + offset[axis]) - offset[axis])
                / magnification[axis]
        })
    }

    /// A picture that is turned or scaled stays where it is.
    #[inline]
    fn snapped(&self, transform: &Transform) -> Transform {
        let Transform { x, y, origin } = *transform;
        let is_plain = x[1] == 0.0 && y[0] == 0.0 && is_one(x[0]) && is_one(y[1]);
        Transform { x, y, origin: if is_plain { self.snap(origin) } else { origin } }
    }

    /// Stencyl centres an actor's picture by a whole number of pixels, so one with an odd side lies
    /// half a pixel further on. Magnified, that would show against the tiles, and it is left out.
    #[inline]
    fn place_sprite(&self, sprite: &Sprite, layer: &Layer) -> Transform {
        let placed = self.place(&sprite.placement, layer);
        if !self.is_unmagnified() {
            return placed;
        }
        let set = self.viewport.scale.factor() as f32;
        let half = self.frame_size(sprite.animation).map(|side| side * set / 2.0);
        let origin = placed.apply(half.map(|half| (half + round(-half)) / set));
        self.snapped(&Transform { origin, ..placed })
    }

    #[inline]
    fn actor_position(&self, position: Motion, layer: &Layer) -> Vec2 {
        let [x, y] = position.at(layer.fraction);
        if self.game.model.settings.pixel_snap { [round(x), round(y)] } else { [x, y] }
    }

    #[inline]
    fn place(&self, placement: &Placement, layer: &Layer) -> Transform {
        let position = self.actor_position(placement.position, layer);
        Transform::placing(placement, add(position, layer.offset), layer.fraction)
    }

    #[inline]
    fn ink(&mut self, list: &DrawList, look: Look, layer: &Layer) -> Ink {
        let mut ink = layer.ink(look.opacity, look.blend);
        let effect = look.effect.and_then(|effect| list.effects.get(effect.0 as usize));
        ink.brush.effect = effect.map(|effect| self.frame.add_effect(effect));
        ink
    }

    #[inline(always)]
    fn picture(&mut self, picture: Picture, cell: u32, transform: &Transform, ink: Ink) {
        let sheet = self.sheets.get(self.game, picture, &mut self.frame.uploads);
        self.frame.push_pieces(sheet.cell(cell), transform, veil(ink.opacity), ink.brush);
    }

    #[inline]
    fn frame_size(&self, id: AnimationId) -> Vec2 {
        let animation = &self.game.model.animations[id];
        [animation.frame_width as f32, animation.frame_height as f32]
    }

    #[inline(always)]
    fn animation(&mut self, id: AnimationId, frame: u32, transform: &Transform, ink: Ink) {
        if ink.opacity > 0.0 && transform.shows(self.frame_size(id), self.viewport.size) {
            self.picture(Picture::Animation(id), frame, transform, ink);
        }
    }

    fn sprites(&mut self, list: &DrawList, sprites: &[Sprite], layer: &Layer) {
        for sprite in sprites {
            let transform = self.place_sprite(sprite, layer);
            let ink = self.ink(list, sprite.look, layer);
            self.animation(sprite.animation, sprite.frame, &transform, ink);
        }
    }

    fn image(&mut self, image: &ScriptImage, transform: &Transform, ink: Ink) {
        if transform.shows(image_size(image), self.viewport.size) {
            self.picture(Picture::Script { image, tiled: false }, 0, transform, ink);
        }
    }

    fn instance(&mut self, list: &DrawList, instance: &ImageSprite, layer: &Layer) {
        let transform = self.place_instance(instance, layer);
        let ink = self.ink(list, instance.look, layer);
        self.image(&instance.image, &transform, ink);
    }

    fn place_instance(&self, instance: &ImageSprite, layer: &Layer) -> Transform {
        let ImageSprite { placement, parent, .. } = instance;
        self.snapped(&match parent {
            None => self.place(placement, layer),
            Some(parent) => {
                Transform::placing(placement, placement.position.at(layer.fraction), layer.fraction)
                    .within(&self.place(parent, layer))
            }
        })
    }

    /// `of` is a picture, its cell and that cell's size.
    fn glow(&mut self, of: (Picture, u32, Vec2), glow: Glow, transform: &Transform, ink: Ink) {
        let ((picture, cell, size), width) = (of, f32::from(glow.width));
        let grown = Transform { origin: transform.apply([-width / 2.0; 2]), ..*transform };
        if grown.shows(size.map(|side| side + width), self.viewport.size) {
            let halo = self.sheets.halo(self.game, (picture, cell), glow, &mut self.frame.uploads);
            let color = color(glow.color, ink.opacity);
            self.frame.push_pieces(halo, transform, color, ink.brush);
        }
    }

    fn background(&mut self, view: &View, scenery: &Scenery, layer: &Layer) {
        let tiled = scenery.tiling != Tiling::Once;
        let picture = match &scenery.image {
            SceneryImage::File(image) => Picture::Background { image: *image, tiled },
            SceneryImage::Script(image) => Picture::Script { image, tiled },
        };
        let sheet = self.sheets.get(self.game, picture, &mut self.frame.uploads);
        let (size, screen) = (sheet.cell_size, self.viewport.size);
        if sheet.cell(0).is_empty() {
            return;
        }
        let (camera, scrolled) =
            (view.camera.at(layer.fraction), scenery.scrolled.at(layer.fraction));
        let set = self.viewport.scale.factor() as f32;
        let [columns, rows] = per_axis(|axis| {
            let followed = (camera[axis] * set * scenery.parallax[axis]).trunc();
            let start =
                ((scrolled[axis] * set).floor() - followed) / set + layer.screen_offset[axis];
            let (start, copies) = match scenery.tiling {
                Tiling::Once => (start, 1),
                Tiling::Screenful => (start, (screen[axis] / size[axis] + 1.0).ceil() as usize),
                Tiling::Endless => (-(-start).rem_euclid(size[axis]), MOST_COPIES),
            };
            // Each copy starts at the very number where the last ends, so that no crack opens.
            std::iter::successors(Some(start), move |edge| Some(edge + size[axis]))
                .take(copies.min(MOST_COPIES))
                .take_while(move |edge| *edge < screen[axis])
        });
        let (color, brush) = (veil(layer.opacity), Brush::new(layer.blend));
        for y in rows {
            for x in columns.clone() {
                self.frame.push_pieces(sheet.cell(0), &Transform::shift([x, y]), color, brush);
            }
        }
    }

    fn mark(&mut self, sketch: &Sketch, mark: &Mark, layer: &Layer) {
        let origin = match mark.space {
            Space::Screen => layer.screen_offset,
            Space::Scene => layer.scene_offset,
            Space::Actor { corner, anchored, .. } => {
                let offset = if anchored { layer.screen_offset } else { layer.scene_offset };
                add(self.actor_position(corner, layer), offset)
            }
        };
        let mut ink = layer.ink(mark.opacity, mark.blend);
        let mut pen = self.pen(ink.brush, ink.opacity);
        match &mark.figure {
            Figure::Line { from, to, stroke } => {
                pen.line(add(origin, *from), add(origin, *to), *stroke);
            }
            Figure::Box { corner, size, radius, paint } => {
                pen.rounded_box(Rect::new(add(origin, *corner), *size), *radius, *paint);
            }
            Figure::Polygon { points, paint } => {
                pen.polygon(origin, &sketch.points[points.clone()], *paint);
            }
            Figure::Text { text, face, color, corner } => {
                ink.brush.effect = color.map(|rgb| self.frame.add_effect(&ColorMatrix::flat(rgb)));
                let mut corner = add(origin, *corner);
                // Text that need not keep pace with an actor is sharper on whole device pixels.
                if mark.space == Space::Screen {
                    let zoom = self.viewport.magnification;
                    corner = per_axis(|axis| (corner[axis] * zoom[axis]).floor() / zoom[axis]);
                }
                self.text(&sketch.text[text.clone()], *face, &Transform::shift(corner), ink);
            }
            Figure::Image { image, corner, angle } => {
                let placement = Placement { angle: *angle, ..Placement::at(Motion::default()) };
                self.image(image, &Transform::placing(&placement, add(origin, *corner), 1.0), ink);
            }
            Figure::Frame { animation, frame, corner, angle } => {
                let half = self.frame_size(*animation).map(|side| side / 2.0);
                let upright = Placement::at(Motion::default());
                let placement = Placement { origin: half, angle: *angle, ..upright };
                let transform =
                    Transform::placing(&placement, add(add(origin, *corner), half), 1.0);
                self.animation(*animation, *frame, &transform, ink);
            }
        }
    }

    fn label(&mut self, list: &DrawList, index: usize, layer: &Layer) {
        let (style, rows) = list.labels.get(index);
        let (frame, ink) = (self.place(&style.placement, layer), self.ink(list, style.look, layer));
        for (text, corner) in rows {
            self.text(text, style.face, &Transform::shift(corner).within(&frame), ink);
        }
    }

    fn text(&mut self, text: &str, face: Face, line: &Transform, ink: Ink) {
        let font = self.game.assets.font(face.font, self.viewport.scale);
        let pixel = 1.0 / font.scale.factor() as f32;
        for (pen, letter, glyph) in face.set(font, text) {
            let offset = [(pen + glyph.x_offset as f32) * pixel, glyph.y_offset as f32 * pixel];
            let transform = Transform { origin: line.apply(offset), ..*line };
            let size = [glyph.width as f32 * pixel, glyph.height as f32 * pixel];
            if transform.shows(size, self.viewport.size) {
                self.picture(Picture::Glyph(face.font, letter), 0, &transform, ink);
            }
        }
    }
}

#[inline]
fn is_one(factor: f32) -> bool {
    (factor - 1.0).abs() < 0.001
}

fn image_size(image: &ScriptImage) -> Vec2 {
    logical([image.bitmap.width, image.bitmap.height], image.scale)
}

/// Halves go up, as they do in the original.
#[inline]
fn round(value: f32) -> f32 {
    // `f32::floor` is a library call on the oldest x86-64 processors, which builds must allow for.
    let (raised, whole) = (value + 0.5, (value + 0.5) as i64 as f32);
    // NaN must stay, since it keeps a picture from being drawn.
    if raised.is_nan() { raised } else { whole - f32::from(u8::from(whole > raised)) }
}
