//! Drawing with no window, through EGL.

use std::ffi::c_void;
use std::sync::LazyLock;

use khronos_egl as egl;

use super::{RenderError, Renderer};
use crate::draw::DrawList;
use crate::project::{Bitmap, Game};

type Egl = egl::DynamicInstance<egl::EGL1_5>;

/// Mesa's platform that needs no display server.
const SURFACELESS: egl::Enum = 0x31DD;

/// Drivers shrink a larger surface without saying so.
const LONGEST_SIDE: u32 = 16384;

/// A process has one display for all its threads, so that is never terminated, nor EGL unloaded.
static EGL: LazyLock<Result<Egl, String>> = LazyLock::new(|| {
    // SAFETY: this loads the system's own EGL.
    unsafe { Egl::load_required() }.map_err(|error| error.to_string())
});

/// The latest step of a draw list, at the size of its surface.
pub fn screenshot(game: &Game, list: &DrawList) -> Result<Bitmap, RenderError> {
    Headless::new(list.view.viewport.surface)?.draw(game, list, 1.0)
}

/// A renderer with a GLES 2.0 context of its own, for several pictures of one game.
pub struct Headless {
    renderer: Renderer,
    context: Context,
}

impl Headless {
    pub fn new(size: [u32; 2]) -> Result<Self, RenderError> {
        let context = Context::new(size)?;
        context.make_current()?;
        let address = |name: &str| {
            context
                .egl
                .get_proc_address(name)
                .map_or(std::ptr::null(), |found| found as *const c_void)
        };
        // SAFETY: the context is current, and `draw` makes it so before each later call.
        let renderer = unsafe { Renderer::new(address) }?;
        Ok(Self { renderer, context })
    }

    /// The list's surface must be of the size given to [`Self::new`].
    pub fn draw(
        &mut self,
        game: &Game,
        list: &DrawList,
        fraction: f32,
    ) -> Result<Bitmap, RenderError> {
        self.context.make_current()?;
        self.renderer.draw(game, list, fraction);
        self.renderer.read(self.context.size)
    }
}

struct Context {
    egl: &'static Egl,
    display: egl::Display,
    context: egl::Context,
    surface: Option<egl::Surface>,
    size: [u32; 2],
}

impl Context {
    fn new(size: [u32; 2]) -> Result<Self, RenderError> {
        let no_surface = |cause: String| RenderError::NoSurface { size, cause };
        if size.iter().any(|side| !(1..=LONGEST_SIDE).contains(side)) {
            return Err(no_surface(format!("each side must be from 1 to {LONGEST_SIDE}")));
        }
        let egl = EGL.as_ref().map_err(|cause| RenderError::NoEgl(cause.clone()))?;
        let display = open_display(egl).ok_or(RenderError::NoEgl("no display opens".into()))?;

        let wanted = [
            [egl::SURFACE_TYPE, egl::PBUFFER_BIT],
            [egl::RENDERABLE_TYPE, egl::OPENGL_ES2_BIT],
            [egl::RED_SIZE, 8],
            [egl::GREEN_SIZE, 8],
            [egl::BLUE_SIZE, 8],
            [egl::ALPHA_SIZE, 8],
            [egl::NONE, egl::NONE],
        ];
        let config = egl.choose_first_config(display, wanted.as_flattened()).map_err(failed)?;
        let config = config.ok_or(RenderError::NoEgl("no RGBA configuration".into()))?;
        egl.bind_api(egl::OPENGL_ES_API).map_err(failed)?;
        let version = [egl::CONTEXT_CLIENT_VERSION, 2, egl::NONE];
        let context = egl.create_context(display, config, None, &version).map_err(failed)?;

        let mut context = Self { egl, display, context, surface: None, size };
        let extent = [egl::WIDTH, size[0] as i32, egl::HEIGHT, size[1] as i32, egl::NONE];
        let surface = egl.create_pbuffer_surface(display, config, &extent);
        context.surface = Some(surface.map_err(|error| no_surface(error.to_string()))?);
        Ok(context)
    }

    fn make_current(&self) -> Result<(), RenderError> {
        let Self { egl, display, context, surface, .. } = *self;
        egl.make_current(display, surface, surface, Some(context)).map_err(failed)
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // Nothing is left to do if these fail.
        let _ = self.egl.make_current(self.display, None, None, None);
        let _ = self.surface.map(|surface| self.egl.destroy_surface(self.display, surface));
        let _ = self.egl.destroy_context(self.display, self.context);
    }
}

/// Drivers other than Mesa have only their default display.
fn open_display(egl: &Egl) -> Option<egl::Display> {
    let opens = |display: &egl::Display| egl.initialize(*display).is_ok();
    // SAFETY: the default native display is valid on every platform.
    unsafe {
        let surfaceless =
            egl.get_platform_display(SURFACELESS, egl::DEFAULT_DISPLAY, &[egl::ATTRIB_NONE]);
        surfaceless
            .ok()
            .filter(opens)
            .or_else(|| egl.get_display(egl::DEFAULT_DISPLAY).filter(opens))
    }
}

fn failed(error: egl::Error) -> RenderError {
    RenderError::NoEgl(error.to_string())
}
