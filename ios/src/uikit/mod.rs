//! The Objective-C classes. They forward between the system and the rest of the crate.
//!
//! The compiler does not check the selectors that are written here, so `tests/selectors/` does.

#![allow(unsafe_code, reason = "all of it is the edge to Objective-C")]
#![allow(deprecated, reason = "OpenGL ES and StoreKit 1 have no successors in Objective-C")]

mod app;
mod canvas;
mod controller;
mod convert;
mod display_link;
mod driver;
mod functions;
mod options;
mod player;
mod protocols;
mod request;
mod sensors;
mod services;
mod system;
mod view;

use std::ffi::{CStr, c_char, c_int, c_void};

use dispatch2::DispatchQueue;
use objc2::{ClassType, MainThreadMarker};
use objc2_foundation::{NSString, ns_string};

use crate::guarded::catching;

unsafe extern "C" {
    fn NSLog(format: &NSString, ...);
    fn dlopen(path: *const c_char, mode: c_int) -> *mut c_void;
}

/// dyld calls it before `main`. It shares a module, and so an object, with the function that makes
/// the linker keep it. No code may refer to it: linkers turn its section into a table of offsets.
#[used]
#[unsafe(link_section = "__DATA,__mod_init_func,mod_init_funcs")]
static AT_LOAD: extern "C" fn() = KatagamiRegisterClasses;

/// Makes the classes that an app or its Info.plist looks up by name.
#[unsafe(no_mangle)]
extern "C" fn KatagamiRegisterClasses() {
    guard(|| {
        options::KatagamiOptions::class();
        request::KatagamiRequest::class();
        player::KatagamiPlayer::class();
        view::KatagamiView::class();
        controller::KatagamiViewController::class();
        app::KatagamiAppDelegate::class();
        app::KatagamiSceneDelegate::class();
    });
}

/// The body of each method and block that does more than hand over a value, since no panic may
/// reach Objective-C.
fn guard<T: Default>(body: impl FnOnce() -> T) -> T {
    catching(body).inspect_err(|fault| log(&fault.message)).unwrap_or_default()
}

fn log(line: &str) {
    let line = NSString::from_str(line);
    // SAFETY: the format takes one object.
    unsafe { NSLog(ns_string!("katagami: %@"), &*line) }
}

/// Runs `work` on the main thread, after whatever it is doing now.
fn on_main(work: impl FnOnce(MainThreadMarker) + Send + 'static) {
    DispatchQueue::main().exec_async(|| guard(|| MainThreadMarker::new().map(work)).unwrap_or(()));
}

/// [`on_main`] for a value that Rust would not send.
///
/// # Safety
///
/// It must be sound to move `value` from this thread to the main one.
unsafe fn on_main_with<T: 'static>(value: T, work: fn(T, MainThreadMarker)) {
    struct Moved<T>(T);
    // SAFETY: the caller's promise.
    unsafe impl<T> Send for Moved<T> {}
    let moved = Moved(value);
    on_main(move |mtm| work({ moved }.0, mtm));
}

/// Loads a system framework, so that an app need not link one that its game never uses. The handle
/// is null if that fails.
fn load_framework(path: &CStr) -> *mut c_void {
    const RTLD_LAZY: c_int = 1;
    // SAFETY: each path is that of one of Apple's public frameworks.
    unsafe { dlopen(path.as_ptr(), RTLD_LAZY) }
}
