//! The app's functions, which stand in for the native code of extensions.

use jni::objects::{JByteArray, JObject, JString};
use jni::{Env, JValue, jni_sig, jni_str};
use katagami::CallBack;
use katagami::project::Constant;

use crate::failure::{Failure, Result};
use crate::input::with_queue;
use crate::player::with_player;
use crate::values::{self, optional_string};

natives! {
    fn set_function(env, player: i64, name: JString<'call>, bridge: JObject<'call>) {
        let name = name.try_to_string(env)?;
        if bridge.is_null() {
            return with_player(player, |it| it.remove_function(&name));
        }
        let (machine, bridge) = (env.get_java_vm()?, env.new_global_ref(bridge)?);
        let forward = move |arguments: &[Constant]| {
            // Only Java runs a player, so the thread is attached.
            match machine.with_local_frame(4, |env| call(env, &bridge, arguments)) {
                Ok(Constant::List(mut result)) => Ok(result.pop().unwrap_or_default()),
                Ok(Constant::Text(cause)) => Err(cause),
                _ => Err("Java could not be called".to_owned()),
            }
        };
        with_player(player, |it| it.set_function(&name, forward))
    }

    fn call_back(env, player: i64, id: i32, method: JString<'call>, arguments: JByteArray<'call>) {
        let Constant::List(arguments) = values::from_java(env, &arguments)? else {
            return Err(Failure::argument("the arguments are no list"));
        };
        let call = CallBack { id: id as u32, method: optional_string(env, &method)?, arguments };
        with_queue(player, |queue| queue.call_back(call))
    }

    fn release_callback(_, player: i64, id: i32) {
        with_queue(player, |queue| queue.release_callback(id as u32))
    }
}

/// Calls `FunctionBridge.call`, and leaves no exception pending.
fn call(env: &mut Env, bridge: &JObject, arguments: &[Constant]) -> Result<Constant> {
    let mut attempt = || {
        let bytes = values::to_java(env, &Constant::List(arguments.to_vec()))?;
        let arguments = [JValue::Object(&bytes)];
        let result = env.call_method(bridge, jni_str!("call"), jni_sig!("([B)[B"), &arguments)?;
        values::from_java(env, &env.cast_local::<JByteArray>(result.l()?)?)
    };
    let outcome = attempt();
    if outcome.is_err() {
        env.exception_clear();
    }
    outcome
}
