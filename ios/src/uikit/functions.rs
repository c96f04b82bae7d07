//! The app's blocks, which stand in for the native code of extensions.

use std::ptr::NonNull;

use block2::{DynBlock, RcBlock};
use katagami::project::Constant;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_foundation::{NSArray, NSError};

use super::convert;

type Signature = dyn Fn(NonNull<NSArray>) -> *mut AnyObject;
pub type KatagamiFunction = DynBlock<Signature>;

pub struct Function(RcBlock<Signature>);

// SAFETY: it is given only to a driver's player, which is used and dropped on the main thread.
unsafe impl Send for Function {}

impl Function {
    pub fn new(block: &KatagamiFunction) -> Self {
        Self(block.copy())
    }

    pub fn call(&self, arguments: &[Constant]) -> Result<Constant, String> {
        let arguments = convert::array(arguments);
        let result = self.0.call((NonNull::from(&*arguments),));
        // SAFETY: a block gives nil or a living object, which its caller does not own.
        let result = unsafe { Retained::retain(result) };
        match result.as_deref().and_then(AnyObject::downcast_ref::<NSError>) {
            Some(error) => Err(error.localizedDescription().to_string()),
            None => convert::constant(result.as_deref()).map_err(|failure| failure.message),
        }
    }
}
