//! How a failure or a panic reaches Java.

use std::any::Any;
use std::error::Error;

use jni::errors::ErrorPolicy;
use jni::strings::{JNIStr, JNIString};
use jni::{Env, jni_str};
use katagami::TalkError;
use katagami::shell::{describe_error, describe_panic};

pub struct Failure {
    class: &'static JNIStr,
    message: String,
}

pub type Result<T = ()> = std::result::Result<T, Failure>;

impl Failure {
    pub fn io(error: impl Error) -> Self {
        Self { class: jni_str!("java/io/IOException"), message: describe_error(&error) }
    }

    pub fn argument(message: impl ToString) -> Self {
        Self { class: jni_str!("java/lang/IllegalArgumentException"), message: message.to_string() }
    }

    pub fn state(message: impl ToString) -> Self {
        Self { class: jni_str!("java/lang/IllegalStateException"), message: message.to_string() }
    }

    /// Java closes a player that throws this.
    pub fn fault(panic: &(dyn Any + Send)) -> Self {
        let message = describe_panic(panic);
        Self { class: jni_str!("dev/katagami/KatagamiException"), message }
    }
}

impl From<jni::errors::Error> for Failure {
    fn from(error: jni::errors::Error) -> Self {
        Self::argument(error)
    }
}

impl From<TalkError> for Failure {
    fn from(error: TalkError) -> Self {
        Self::argument(error)
    }
}

pub struct Throw;

impl<T: Default> ErrorPolicy<T, Failure> for Throw {
    type Captures<'call: 'method, 'method> = ();

    fn on_error<'call: 'method, 'method>(
        env: &mut Env<'call>,
        (): &mut (),
        failure: Failure,
    ) -> jni::errors::Result<T> {
        if !env.exception_check() {
            // Its result is an error in any case, since an exception is then pending.
            let _ = env.throw_new(failure.class, JNIString::from(failure.message));
        }
        Ok(T::default())
    }

    fn on_panic<'call: 'method, 'method>(
        env: &mut Env<'call>,
        (): &mut (),
        panic: Box<dyn Any + Send>,
    ) -> jni::errors::Result<T> {
        Self::on_error(env, &mut (), Failure::fault(&*panic))
    }
}
