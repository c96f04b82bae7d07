//! C's pointers as Rust's values. Each `name` is the parameter's, for the error.

use std::alloc::Layout;
use std::ffi::{CStr, CString, c_char};
use std::mem::MaybeUninit;
use std::path::Path;
use std::ptr::NonNull;
use std::sync::{Mutex, MutexGuard, TryLockError};
use std::{ptr, slice};

use bytemuck::CheckedBitPattern;

use crate::status::{Failure, Result, guard, katagami_status};

/// A larger `size` is a field that was never set.
const LARGEST_STRUCT: usize = 1024;

pub fn invalid(message: impl Into<String>) -> Failure {
    katagami_status::InvalidArgument.saying(message)
}

pub fn present<T>(pointer: *const T, name: &str) -> Result<NonNull<T>> {
    NonNull::new(pointer.cast_mut()).ok_or_else(|| invalid(format!("`{name}` is null")))
}

/// # Safety
///
/// `pointer` is null, or valid for `'a`.
pub unsafe fn borrow<'a, T>(pointer: *const T, name: &str) -> Result<&'a T> {
    // SAFETY: the caller's promise.
    Ok(unsafe { present(pointer, name)?.as_ref() })
}

/// A place for a result. Take it before doing the work, so that a null one changes nothing.
///
/// # Safety
///
/// `pointer` is null, or can be written for `'a`.
pub unsafe fn output<'a, T>(pointer: *mut T, name: &str) -> Result<&'a mut MaybeUninit<T>> {
    // SAFETY: the caller's promise.
    Ok(unsafe { present(pointer, name)?.cast().as_mut() })
}

/// # Safety
///
/// `pointer` is null, or a C string that is valid for `'a`.
pub unsafe fn text<'a>(pointer: *const c_char, name: &str) -> Result<&'a str> {
    // SAFETY: the caller's promise.
    let text = unsafe { CStr::from_ptr(present(pointer, name)?.as_ptr()) };
    text.to_str().map_err(|_| invalid(format!("`{name}` is not UTF-8")))
}

/// # Safety
///
/// As for [`text`].
pub unsafe fn optional_text<'a>(pointer: *const c_char, name: &str) -> Result<Option<&'a str>> {
    // SAFETY: the caller's promise.
    (!pointer.is_null()).then(|| unsafe { text(pointer, name) }).transpose()
}

/// # Safety
///
/// As for [`text`].
pub unsafe fn path<'a>(pointer: *const c_char, name: &str) -> Result<&'a Path> {
    #[cfg(unix)]
    // SAFETY: the caller's promise.
    let path = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(unsafe {
        CStr::from_ptr(present(pointer, name)?.as_ptr()).to_bytes()
    });
    #[cfg(not(unix))]
    // SAFETY: the caller's promise.
    let path = unsafe { text(pointer, name)? };
    if path.is_empty() {
        return Err(invalid(format!("`{name}` is empty")));
    }
    Ok(Path::new(path))
}

/// A game's text may hold zero bytes, which C's cannot.
pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

/// An enum from C, where it can hold any number. The header shows `MaybeUninit<T>` as `T`.
///
/// # Safety
///
/// Its bytes are initialised.
pub unsafe fn choice<T: CheckedBitPattern>(value: MaybeUninit<T>, name: &str) -> Result<T> {
    // SAFETY: the caller's promise.
    unsafe { choice_by(value, name, |number| bytemuck::checked::try_cast(number).ok()) }
}

/// For the runtime's own enums, where `find` knows their values.
///
/// # Safety
///
/// As for [`choice`].
pub unsafe fn choice_by<T>(
    value: MaybeUninit<T>,
    name: &str,
    find: impl FnOnce(u32) -> Option<T>,
) -> Result<T> {
    const { assert!(size_of::<T>() == size_of::<u32>()) };
    // SAFETY: the caller's promise.
    let number = unsafe { value.as_ptr().cast::<u32>().read_unaligned() };
    find(number).ok_or_else(|| invalid(format!("`{name}` is {number}, which its enum lacks")))
}

/// A struct that begins with its size, from an older, the same or a newer header.
///
/// A new field must start at or after the struct's old size on every target, because the padding
/// at the end of an older program's struct need not be zero.
///
/// # Safety
///
/// `T` begins with a `usize`, and all zeros are a valid `T`. `pointer` is null, or has as many
/// bytes as it says.
pub unsafe fn sized<T>(pointer: *const T, name: &str) -> Result<T> {
    // SAFETY: the caller's promise.
    let size = unsafe { stated_size(pointer, name)? };
    let known = size.min(size_of::<T>());
    let mut value = MaybeUninit::<T>::zeroed();
    // SAFETY: both have `known` bytes, and by the alignment those hold whole fields.
    unsafe {
        let start = pointer.cast::<u8>();
        if slice::from_raw_parts(start.add(known), size - known).iter().any(|&byte| byte != 0) {
            return Err(invalid(format!("`{name}` sets a field that needs a newer library")));
        }
        ptr::copy_nonoverlapping(start, value.as_mut_ptr().cast(), known);
        Ok(value.assume_init())
    }
}

/// Fills as much of a struct as the host's header has, and leaves its size alone.
///
/// # Safety
///
/// As for [`sized`].
pub unsafe fn write_sized<T>(pointer: *mut T, name: &str, value: T) -> Result {
    // SAFETY: the caller's promise, and `stated_size` refuses one that is shorter than `start`.
    unsafe {
        let (start, end) = (size_of::<usize>(), stated_size(pointer, name)?.min(size_of::<T>()));
        let source = (&raw const value).cast::<u8>();
        ptr::copy_nonoverlapping(source.add(start), pointer.cast::<u8>().add(start), end - start);
    }
    Ok(())
}

unsafe fn stated_size<T>(pointer: *const T, name: &str) -> Result<usize> {
    // SAFETY: the caller's promise.
    let size = unsafe { present(pointer, name)?.cast::<usize>().read() };
    if !(1..=LARGEST_STRUCT).contains(&size) || !size.is_multiple_of(align_of::<T>()) {
        return Err(invalid(format!("`{name}->size` is {size}: set it to the struct's sizeof")));
    }
    Ok(size)
}

/// With no items the pointer may be null.
///
/// # Safety
///
/// `pointer` is null, or has `count` items that are valid for `'a`.
pub unsafe fn array<'a, T>(pointer: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    Layout::array::<T>(count).map_err(|_| invalid(format!("`{name}` is longer than memory")))?;
    // SAFETY: the caller's promise.
    Ok(unsafe { slice::from_raw_parts(present(pointer, name)?.as_ptr(), count) })
}

/// Never waits. A panic poisons the lock, which is what retires a handle.
pub fn enter<'a, T>(lock: &'a Mutex<T>, name: &str) -> Result<MutexGuard<'a, T>> {
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => busy(name),
        TryLockError::Poisoned(_) => {
            katagami_status::Panic.saying(format!("the {name} was retired by a panic: free it"))
        }
    })
}

pub fn busy(name: &str) -> Failure {
    katagami_status::WrongState.saying(format!("the {name} is in the middle of a call"))
}

pub fn into_handle<T>(value: T) -> *mut T {
    Box::into_raw(Box::new(value))
}

/// # Safety
///
/// `handle` is null, or came from [`into_handle`] and is not used again.
pub unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        guard(|| {
            // SAFETY: the caller's promise.
            drop(unsafe { Box::from_raw(handle) });
            Ok(())
        });
    }
}
