//! Between Foundation's values and ours.

use katagami::project::Constant;
use katagami::saves::DEEPEST_NESTING;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_foundation::{
    NSArray, NSCharacterSet, NSDictionary, NSError, NSLocalizedDescriptionKey, NSNull, NSNumber,
    NSString, NSURL, ns_string,
};
use objc2_ui_kit::UIImage;

use crate::failure::{ErrorCode, Failure};
use crate::guarded::catching;
use crate::services::web::is_small_enough;

/// Objective-C lets nil through where the header forbids it. It reads as empty.
pub fn text(string: Option<&NSString>) -> String {
    string.map(NSString::to_string).unwrap_or_default()
}

pub fn texts(array: Option<&NSArray<NSString>>) -> Vec<String> {
    array.into_iter().flat_map(NSArray::iter).map(|string| string.to_string()).collect()
}

pub fn strings(texts: &[impl AsRef<str>]) -> Retained<NSArray<NSString>> {
    let strings: Vec<_> = texts.iter().map(|text| NSString::from_str(text.as_ref())).collect();
    NSArray::from_retained_slice(&strings)
}

/// Before iOS 17, `NSURL` refuses an address with a space or a letter outside ASCII.
pub fn url(address: &str) -> Option<Retained<NSURL>> {
    let kept = NSCharacterSet::characterSetWithCharactersInString(ns_string!(
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~:/?#[]@!$&'()*+,;=%"
    ));
    let address = NSString::from_str(address);
    NSURL::URLWithString(&*address.stringByAddingPercentEncodingWithAllowedCharacters(&kept)?)
}

/// An image from data is not decoded until this passes it.
pub fn png(image: &UIImage) -> Option<Vec<u8>> {
    // SAFETY: an image never changes, so any thread may read it.
    let (size, scale) = unsafe { (image.size(), image.scale()) };
    is_small_enough([size.width * scale, size.height * scale])
        .then(|| image.png_representation().map(|data| data.to_vec()))?
}

pub fn error(failure: &Failure) -> Retained<NSError> {
    let message = NSString::from_str(&failure.message);
    let message: &AnyObject = &message;
    // SAFETY: the key is a constant, and its value is a string.
    unsafe {
        let details = NSDictionary::from_slices(&[NSLocalizedDescriptionKey], &[message]);
        let (domain, code) = (ns_string!("dev.katagami"), failure.code as isize);
        NSError::errorWithDomain_code_userInfo(domain, code, Some(&details))
    }
}

/// The body of a method that reports its failure, or a panic, through an `NSError **`.
///
/// # Safety
///
/// `out` must be null or writable.
pub unsafe fn reporting<T>(
    out: *mut *mut NSError,
    body: impl FnOnce() -> Result<T, Failure>,
) -> Option<T> {
    let report = |failure: &Failure| {
        if !out.is_null() {
            // SAFETY: the caller's promise. By Cocoa's rule the error is autoreleased.
            unsafe { out.write(Retained::autorelease_ptr(error(failure))) }
        }
    };
    catching(body).flatten().inspect_err(report).ok()
}

/// `None` for null.
pub fn object(value: &Constant) -> Option<Retained<AnyObject>> {
    Some(match value {
        Constant::Number(number) => NSNumber::new_f64(*number).into(),
        Constant::Boolean(boolean) => NSNumber::new_bool(*boolean).into(),
        Constant::Text(text) => NSString::from_str(text).into(),
        Constant::List(items) => array(items).into(),
        Constant::Map(entries) => {
            let keys: Vec<_> = entries.iter().map(|(key, _)| NSString::from_str(key)).collect();
            let keys: Vec<&NSString> = keys.iter().map(|key| &**key).collect();
            let values: Vec<_> = entries.iter().map(|(_, value)| item(value)).collect();
            NSDictionary::from_retained_objects(&keys, &values).into()
        }
        _ => return None,
    })
}

fn item(value: &Constant) -> Retained<AnyObject> {
    object(value).unwrap_or_else(|| NSNull::null().into())
}

pub fn array(items: &[Constant]) -> Retained<NSArray> {
    NSArray::from_retained_slice(&items.iter().map(item).collect::<Vec<_>>())
}

pub fn constant(object: Option<&AnyObject>) -> Result<Constant, Failure> {
    object.map_or(Ok(Constant::Null), |object| nested_constant(object, 0))
}

fn nested_constant(object: &AnyObject, depth: usize) -> Result<Constant, Failure> {
    let refuse = |cause: &str| ErrorCode::BadValue.saying(format!("a game cannot hold {cause}"));
    let inner = |object: &AnyObject| match depth < DEEPEST_NESTING {
        true => nested_constant(object, depth + 1),
        false => Err(refuse(&format!("lists and maps more than {DEEPEST_NESTING} deep"))),
    };
    if let Some(number) = object.downcast_ref::<NSNumber>() {
        // Foundation has one object for each boolean.
        let is_boolean = std::ptr::eq(number, &*NSNumber::new_bool(number.as_bool()));
        Ok(match is_boolean {
            true => Constant::Boolean(number.as_bool()),
            false => Constant::Number(number.as_f64()),
        })
    } else if let Some(string) = object.downcast_ref::<NSString>() {
        Ok(Constant::Text(string.to_string()))
    } else if let Some(array) = object.downcast_ref::<NSArray>() {
        array.iter().map(|item| inner(&item)).collect::<Result<_, _>>().map(Constant::List)
    } else if let Some(dictionary) = object.downcast_ref::<NSDictionary>() {
        let (keys, values) = dictionary.to_vecs();
        let entry = |(key, value): (&Retained<AnyObject>, &Retained<AnyObject>)| {
            let key = key.downcast_ref::<NSString>().ok_or_else(|| refuse("a key that is no text"));
            Ok((key?.to_string(), inner(value)?))
        };
        let entries: Result<Vec<_>, Failure> = keys.iter().zip(&values).map(entry).collect();
        let mut entries = entries?;
        // A dictionary's own order differs from run to run.
        entries.sort_by(|one, other| one.0.cmp(&other.0));
        Ok(Constant::Map(entries))
    } else if object.downcast_ref::<NSNull>().is_some() {
        Ok(Constant::Null)
    } else {
        Err(refuse(&format!("an object of the class {}", object.class())))
    }
}
