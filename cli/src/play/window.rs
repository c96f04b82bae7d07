//! The window, its GL context and its pace.

use std::time::{Duration, Instant};

use anyhow::{Error, Result, ensure};
use katagami::{Game, GlOptions, GlView, Player, Surface};
use sdl2::video::{FullscreenType, GLContext, GLProfile, SwapInterval};
use sdl2::{Sdl, VideoSubsystem};

use crate::terminal::note;

pub struct Window {
    // Fields drop in order, and the context needs the window.
    _context: GLContext,
    window: sdl2::video::Window,
    last_shown: Instant,
    is_exposed: bool,
}

impl Window {
    pub fn open(sdl: &Sdl, game: &Game, size: Option<[u32; 2]>, full_screen: bool) -> Result<Self> {
        let video = sdl.video().map_err(Error::msg)?;
        // With no display, SDL settles for a driver whose windows nobody can see.
        let unseen = video.current_video_driver() == "offscreen";
        ensure!(!unseen || sdl2::hint::get("SDL_VIDEODRIVER").is_some(), "there is no display");

        let size = size.unwrap_or_else(|| usual_size(&video, game));
        let title = game.model.settings.name.replace('\0', "");
        let create = |profile, minor_version| -> Result<_> {
            video.gl_attr().set_context_profile(profile);
            video.gl_attr().set_context_version(2, minor_version);
            let mut builder = video.window(&title, size[0], size[1]);
            builder.opengl().resizable().allow_highdpi().position_centered();
            if full_screen {
                builder.fullscreen_desktop();
            }
            let window = builder.build()?;
            Ok((window.gl_create_context().map_err(Error::msg)?, window))
        };
        let (context, window) =
            create(GLProfile::GLES, 0).or_else(|_| create(GLProfile::Compatibility, 1))?;
        // Where this is refused or ignored, `present` keeps the pace.
        let _ = video.gl_set_swap_interval(SwapInterval::VSync);
        Ok(Self { _context: context, window, last_shown: Instant::now(), is_exposed: false })
    }

    /// The view must not be presented by any other window.
    pub fn show(&self, player: Player) -> Result<GlView> {
        let (mut view, video) = (GlView::new(player), self.window.subsystem());
        #[allow(unsafe_code)]
        // SAFETY: SDL has made the context current on this thread, and only `present` draws.
        unsafe {
            view.attach(|name| video.gl_get_proc_address(name).cast(), GlOptions::default())
        }?;
        Ok(view)
    }

    pub fn surface(&self) -> Surface {
        let size = <[u32; 2]>::from(self.window.drawable_size()).map(|side| side.max(1));
        Surface { full_screen: self.is_full_screen(), ..Surface::new(size) }
    }

    fn is_full_screen(&self) -> bool {
        self.window.fullscreen_state() != FullscreenType::Off
    }

    /// A game cannot make its window larger than the desktop.
    pub fn set_size(&mut self, [width, height]: [u32; 2]) {
        let display = self.window.display_index();
        let room = display.and_then(|it| self.window.subsystem().display_usable_bounds(it));
        let (most_width, most_height) = room.map_or((width, height), |room| room.size());
        if let Err(cause) = self.window.set_size(width.min(most_width), height.min(most_height)) {
            note(format_args!("cannot resize the window: {cause}"));
        }
    }

    /// The system has lost what the window showed.
    pub fn expose(&mut self) {
        self.is_exposed = true;
    }

    /// In the units of mouse events, which on a dense display are larger than pixels.
    pub fn size(&self) -> [u32; 2] {
        <[u32; 2]>::from(self.window.size()).map(|side| side.max(1))
    }

    pub fn toggle_full_screen(&mut self) {
        self.set_full_screen(!self.is_full_screen());
    }

    pub fn set_full_screen(&mut self, on: bool) {
        let kind = if on { FullscreenType::Desktop } else { FullscreenType::Off };
        if let Err(cause) = self.window.set_fullscreen(kind) {
            note(format_args!("cannot switch full screen: {cause}"));
        }
    }

    /// Shows a frame, unless it is like the last, and returns when the next one is due.
    pub fn present(&mut self, view: &mut GlView) {
        if std::mem::take(&mut self.is_exposed) || view.has_changed() {
            view.render([0, 0]);
            self.window.gl_swap_window();
        }
        let rate = self.window.display_mode().map(|mode| mode.refresh_rate).ok();
        let rate = rate.filter(|&rate| rate > 0).unwrap_or(60);
        // A little under a refresh, so that where the swap has waited this does not.
        let shortest = Duration::from_secs_f64(0.97 / f64::from(rate));
        std::thread::sleep(shortest.saturating_sub(self.last_shown.elapsed()));
        self.last_shown = Instant::now();
    }
}

/// The size that the game asks for, less its magnification where the desktop has no room for that.
fn usual_size(video: &VideoSubsystem, game: &Game) -> [u32; 2] {
    let settings = &game.model.settings;
    let size = [settings.width, settings.height].map(f64::from);
    let room = video.display_usable_bounds(0).map_or(1.0, |bounds| {
        (f64::from(bounds.width()) / size[0]).min(f64::from(bounds.height()) / size[1])
    });
    let scale = settings.window_scale.min(room).max(1.0);
    size.map(|side| (side * scale) as u32)
}
