//! The app's functions, in place of an extension's native code.

use anyhow::Result;
use katagami::CallBack;
use katagami::project::Constant::{Map, Null, Number};

use crate::phone::App;

#[test]
fn a_function_calls_back_through_the_queue_in_the_middle_of_its_call() -> Result<()> {
    let app = App::with("host/caller.sexp")?;
    let mut phone = app.launch(&[])?;
    let queue = phone.queue().clone();
    phone.set_function("gauge_describe", |arguments| Ok(arguments[1].clone()));
    phone.set_function("gauge_watch", move |arguments| {
        let [Number(id)] = arguments else { return Err("no callback".into()) };
        let arguments = vec![Map(vec![("level".into(), Number(80.0))])];
        queue.call_back(CallBack { id: *id as u32, method: None, arguments }).unwrap();
        Ok(Null)
    });
    assert_eq!(phone.answer("describe"), "2");
    assert_eq!(phone.answer("watch"), "");
    phone.refresh(3);
    assert_eq!(phone.printed(), ["high 80"]);
    Ok(())
}
