//! `cargo xtask bench-c GAME`: what the C ABI costs, how soon a game starts, and what it weighs.
//!
//! Two players of one game take turns, frame by frame, so that both meet the same machine. One is
//! driven through Rust, and the other through the exported functions.

#![allow(unsafe_code, reason = "it calls the C ABI, and counts what is allocated")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::{CStr, CString, c_char, c_void};
use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{mem, ptr};

use anyhow::{Context, Result, ensure};
use katagami::render::HeadlessContext;
use katagami::{Game, GlOptions, GlView, Options, Player, Surface};
use katagami_ffi::{game::*, gl::*, player::*, status::*};

const FRAMES: usize = 2000;
const STARTS: usize = 9;
const FRAME_TIME: Duration = Duration::from_micros(16_667);

fn main() -> Result<()> {
    let path = std::env::args().nth(1).context("give a game")?;
    let game = Arc::new(Game::open(Path::new(&path))?);
    let size = [game.model.settings.width, game.model.settings.height];
    let context = HeadlessContext::new(size)?;
    context.make_current()?;
    let path = CString::new(path)?;
    let start = || {
        let player = ThroughC::start(&path, size, &context)?;
        player.advance()?;
        player.draw()?;
        finish(&context);
        anyhow::Ok(player)
    };

    let starts = (0..STARTS).map(|_| timed(start)).collect::<Result<Vec<_>>>()?;
    let (first, usual) = (starts[0] * 1e3, median(starts) * 1e3);
    println!("open to first frame: {usual:.2} ms (the first time {first:.2} ms)");

    COUNTING.store(true, Relaxed);
    let player = start()?;
    let megabytes = || ALLOCATED.load(Relaxed) as f64 / 1e6;
    let at_first = megabytes();
    (0..600).try_for_each(|_| player.advance().and_then(|()| player.draw()))?;
    let later = megabytes();
    COUNTING.store(false, Relaxed);
    drop(player);
    println!("heap of game and player: {at_first:.2} MB, and {later:.2} MB after 600 frames");

    compare(game, ThroughC::start(&path, size, &context)?, size, &context)
}

fn compare(game: Arc<Game>, c: ThroughC, size: [u32; 2], context: &HeadlessContext) -> Result<()> {
    let mut rust =
        GlView::new(Player::waiting(game, Options { seed: Some(1), ..Options::default() })?);
    // SAFETY: the context stays current.
    unsafe { rust.attach(|name| context.address(name), GlOptions::default()) }?;
    rust.resize(Surface::new(size));

    let mut times: [Vec<[f64; 2]>; 2] = Default::default();
    for frame in 0..FRAMES {
        // The one that goes second finds the caches warm.
        for side in [frame % 2, 1 - frame % 2] {
            let advance = timed(|| match side {
                0 => {
                    rust.advance(FRAME_TIME);
                    rust.take_log();
                    Ok(())
                }
                _ => c.advance(),
            })?;
            let draw = timed(|| match side {
                0 => rust.render([0, 0]).then_some(()).context("nothing was drawn"),
                _ => c.draw(),
            })?;
            finish(context);
            times[side].push([advance, advance + draw]);
        }
    }
    ensure!(format!("{:016x}", c.hash()?) == rust.hash(), "the two played different games");

    for (part, name) in ["advance", "advance and draw"].into_iter().enumerate() {
        let [rust, c] = times.each_ref().map(|it| it.iter().map(|time| time[part] * 1e6));
        // Each pair of frames holds both orders.
        let ratios: Vec<_> = c.clone().zip(rust.clone()).map(|(c, rust)| c / rust).collect();
        let ratio = median(ratios.chunks(2).map(|pair| (pair[0] * pair[1]).sqrt()).collect());
        let (rust, c, more) = (median(rust.collect()), median(c.collect()), (ratio - 1.0) * 100.0);
        println!("{name}: Rust {rust:.2} µs, C {c:.2} µs; on the same frames C is {more:+.2}%");
    }
    Ok(())
}

/// In seconds, without the dropping of what it made.
fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    work().map(|_made| start.elapsed().as_secs_f64())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn finish(context: &HeadlessContext) {
    // SAFETY: every GL has this function, with this signature.
    unsafe { mem::transmute::<*const c_void, extern "system" fn()>(context.address("glFinish"))() }
}

/// Its frames go through opaque pointers, so that they are not inlined, as C cannot inline them.
struct ThroughC(*mut katagami_player);

impl ThroughC {
    fn start(path: &CStr, [width, height]: [u32; 2], context: &HeadlessContext) -> Result<Self> {
        unsafe extern "C" fn load(context: *mut c_void, name: *const c_char) -> *mut c_void {
            // SAFETY: these are the pointer given below, and a C string.
            let (context, name) =
                unsafe { (&*context.cast::<HeadlessContext>(), CStr::from_ptr(name)) };
            context.address(&name.to_string_lossy()).cast_mut()
        }
        let (mut game, mut player) = (ptr::null_mut(), ptr::null_mut());
        // SAFETY: used as the header says, with a context that stays current.
        unsafe {
            let size = size_of::<katagami_player_options>();
            let options = katagami_player_options { size, seed: 1, ..mem::zeroed() };
            let (size, loader_user) =
                (size_of::<katagami_gl_options>(), ptr::from_ref(context) as _);
            let gl = katagami_gl_options { size, loader: Some(load), loader_user, ..mem::zeroed() };
            let size = size_of::<katagami_surface>();
            let surface = katagami_surface { size, width, height, ..mem::zeroed() };
            check(katagami_game_open(path.as_ptr(), &mut game))?;
            check(katagami_player_new(game, &options, &mut player))?;
            katagami_game_free(game);
            check(katagami_player_attach_gl(player, &gl))?;
            check(katagami_player_resize(player, &surface))?;
        }
        Ok(Self(player))
    }

    fn advance(&self) -> Result<()> {
        let advance: unsafe extern "C" fn(_, _) -> _ = katagami_player_advance;
        // SAFETY: the player lives.
        check(unsafe { black_box(advance)(self.0, FRAME_TIME.as_secs_f64()) })
    }

    fn draw(&self) -> Result<()> {
        let draw: unsafe extern "C" fn(_, _, _) -> _ = katagami_player_draw;
        // SAFETY: the player lives, and its context is current.
        check(unsafe { black_box(draw)(self.0, 0, 0) })
    }

    fn hash(&self) -> Result<u64> {
        let mut hash = 0;
        // SAFETY: the player lives.
        check(unsafe { katagami_player_get_hash(self.0, &mut hash) }).map(|()| hash)
    }
}

impl Drop for ThroughC {
    fn drop(&mut self) {
        // SAFETY: the player is not used again, and its context is current.
        unsafe { katagami_player_free(self.0) };
    }
}

fn check(status: katagami_status) -> Result<()> {
    // SAFETY: the last error is always a C string.
    ensure!(status == katagami_status::Ok, "{:?}", unsafe {
        CStr::from_ptr(katagami_last_error())
    });
    Ok(())
}

static COUNTING: AtomicBool = AtomicBool::new(false);
static ALLOCATED: AtomicIsize = AtomicIsize::new(0);

/// It sees our heap alone, and not the GL driver's with its textures.
struct Counter;

#[global_allocator]
static COUNTER: Counter = Counter;

fn count(bytes: isize) {
    if COUNTING.load(Relaxed) {
        ALLOCATED.fetch_add(bytes, Relaxed);
    }
}

// SAFETY: each call is passed on to the system's allocator as it came.
unsafe impl GlobalAlloc for Counter {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: as above.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: as above.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        // SAFETY: as above.
        unsafe { System.realloc(pointer, layout, size) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}
