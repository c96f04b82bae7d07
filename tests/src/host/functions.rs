//! The host's functions, in place of an extension's native code.

use std::sync::mpsc;

use anyhow::Result;
use katagami::project::Constant::{self, List, Map, Null, Number, Text};
use katagami::{CallBack, Device, ErrorKind, Options, Player, TalkError};

use super::{answer, on_phone, write};

const DESCRIBE: &str = "org.example.Gauge.describe";

fn level(id: u32, method: Option<&str>, level: f64) -> CallBack {
    let reading = Map(vec![("level".into(), Number(level))]);
    CallBack { id, method: method.map(String::from), arguments: vec![reading] }
}

fn id_in(arguments: &[Constant]) -> u32 {
    let [Number(id)] = arguments else { panic!("{arguments:?} is no callback") };
    *id as u32
}

fn after_a_step(player: &mut Player) -> Vec<String> {
    player.frame(1);
    player.take_log()
}

#[test]
fn check_lists_the_functions_of_each_device() -> Result<()> {
    let report = katagami::check(&write("caller")?.game);
    assert_eq!((report.runs, &report.problems[..]), (true, &[][..]));
    let functions = &report.native_functions;
    assert_eq!(functions.android, [DESCRIBE, "org.example.Gauge.watch"]);
    assert_eq!(functions.ios, ["gauge_describe", "gauge_watch"]);
    assert_eq!(functions.desktop, [""; 0]);
    Ok(())
}

#[test]
fn each_way_to_native_code_has_its_name_and_arguments() -> Result<()> {
    let written = write("lookups")?;
    let names = katagami::native_functions_used(&written.game, Device::Android);
    let listed = "a.B.FIELD a.B.member a.B.plain any computed_* helped_one helped_two old prime";
    assert_eq!(names.join(" "), listed);

    let mut player = written.start(on_phone())?;
    let (sender, calls) = mpsc::channel();
    for name in names.into_iter().map(|name| name.replace('*', "0")) {
        let sender = sender.clone();
        player.set_function(&name.clone(), move |arguments| {
            sender.send(format!("{name} {arguments:?}").replace(".0)", ")")).unwrap();
            Ok(Map(vec![("got".into(), Number(arguments.len() as f64))]))
        });
    }
    assert_eq!(answer(&mut player, "call"), ["3"]);
    assert_eq!(player.take_errors(), []);
    let expected = [
        "a.B.plain [Number(1), List([Number(2)]), Null]",
        r#"a.B.member [Text("it"), Boolean(true)]"#,
        "a.B.FIELD []",
        "a.B.FIELD [Number(5)]",
        r#"old [Map([("x", Number(1))])]"#,
        "prime [Number(1)]",
        "any [Null, Number(8)]",
        "helped_one []",
        "helped_two []",
        "computed_0 []",
    ];
    assert_eq!(Vec::from_iter(calls.try_iter()), expected);
    Ok(())
}

#[test]
fn arguments_go_out_and_a_result_or_an_error_comes_back() -> Result<()> {
    let written = write("caller")?;
    for (device, name) in [(Device::Android, DESCRIBE), (Device::Ios, "gauge_describe")] {
        let mut player = written.start(Options { device, ..on_phone() })?;
        player.set_function(name, |arguments| Ok(Text(format!("{arguments:?}"))));
        assert_eq!(answer(&mut player, "describe"), [r#"[Text("fox"), Number(2.0)]"#]);
        player.set_function(name, |_| Err("no gauge".into()));
        assert_eq!(answer(&mut player, "describe"), [format!("caught {name} failed: no gauge")]);
        assert_eq!(player.take_errors(), []);

        // No `catch` hides it.
        player.remove_function(name);
        assert_eq!(answer(&mut player, "describe"), [""; 0]);
        let [error] = &player.take_errors()[..] else { panic!("not one error") };
        assert_eq!(error.kind, ErrorKind::Unsupported);
        assert!(error.message.ends_with(name) && error.file.ends_with("Gauge.hx"), "{error}");
    }
    Ok(())
}

#[test]
fn an_object_or_function_can_be_called_back_until_it_is_released() -> Result<()> {
    let written = write("caller")?;
    for (device, name, method) in [
        (Device::Android, "org.example.Gauge.watch", Some("onLevel")),
        (Device::Ios, "gauge_watch", None),
    ] {
        let mut player = written.start(Options { device, ..on_phone() })?;
        let (queue, (sender, ids)) = (player.input_queue(), mpsc::channel());
        player.set_function(name, move |arguments| {
            sender.send(id_in(arguments)).unwrap();
            queue.call_back(level(id_in(arguments), method, 80.0)).unwrap();
            Ok(Null)
        });
        assert_eq!(answer(&mut player, "watch"), [""; 0]);
        assert_eq!(after_a_step(&mut player), ["high 80"]);

        // A change of scene collects all that nothing holds.
        let id = ids.try_recv()?;
        player.switch_scene("Main")?;
        player.frame(1);
        player.call_back(level(id, method, 7.0))?;
        assert_eq!(after_a_step(&mut player), ["low 7"]);
        assert_eq!(player.take_errors(), []);

        player.call_back(level(id, Some("onNothing"), 7.0))?;
        assert!(player.take_errors()[0].message.contains("onNothing"));
        player.release_callback(id);
        assert_eq!(player.call_back(level(id, method, 7.0)), Err(TalkError::NoCallback(id)));
    }
    Ok(())
}

#[test]
fn the_state_follows_from_the_hosts_answers() -> Result<()> {
    let written = write("caller")?;
    let hash = |result: Constant| {
        let mut player = written.start(on_phone())?;
        player.set_function(DESCRIBE, move |_| Ok(result.clone()));
        player.send_event("describe");
        anyhow::Ok(player.hash())
    };
    let list = |text: &str| List(vec![Text(text.into())]);
    assert_eq!(hash(list("one"))?, hash(list("one"))?);
    assert_ne!(hash(list("one"))?, hash(list("two"))?);
    Ok(())
}
