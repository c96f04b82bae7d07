//! The runner can fail: a small experiment, worked out by hand and then spoilt in each way.

use serde_json::{Value, json};

fn falling() -> Value {
    let sample = |step, y, block_y, vy| json!({ "step": step, "actor": "Stone", "x": 10, "y": y, "blockY": block_y, "vy": vy });
    json!({
        "name": "falling", "kind": "motion", "usesContactSolver": false, "steps": 4,
        "setup": {
            "physics": "box2d", "stepSize": 10, "sceneSize": [1280, 720], "gravity": [0, 100],
            "collides": [],
            "actors": [{
                "name": "Stone", "x": 10, "y": 20, "mode": "normal", "kind": "normal",
                "group": "Actors", "canRotate": false, "affectedByGravity": true,
                "continuous": false, "autoScale": true, "pausable": true, "mass": 1,
                "angularMass": 1, "friction": 0, "bounciness": 0, "linearDamping": 0,
                "angularDamping": 0,
                "animations": [{
                    "name": "idle", "size": [8, 8], "origin": [4, 4],
                    "shapes": [{ "box": [0, 0, 8, 8] }]
                }]
            }],
            "listeners": [{ "on": "updating", "actor": "Stone", "step": 2 }]
        },
        "actions": [{ "step": 3, "actor": "Stone", "call": "setYSpeed", "args": [9] }],
        "samples": [sample(2, 20.3, 20, 2), sample(4, 22.4, 22, 11)],
        "events": [{ "step": 2, "event": "updating", "actor": "Stone", "id": 1 }]
    })
}

/// The report on the experiment with these changes, if it does not match.
fn fault(changes: &[(&str, Value)], rest_only: &[String]) -> Option<String> {
    let mut experiment = falling();
    for (place, value) in changes {
        *experiment.pointer_mut(place).unwrap() = value.clone();
    }
    let mut report = Vec::new();
    let matches = super::compare(&[experiment], rest_only, &mut report).unwrap();
    let report = String::from_utf8(report).unwrap();
    assert!(report.ends_with(&format!("{} of 1 experiments match\n", u8::from(matches))));
    (!matches).then_some(report)
}

#[test]
fn each_kind_of_difference_fails() {
    assert_eq!(fault(&[], &[]), None);
    let last = |key: &str, value: Value| json!({ "step": 4, "actor": "Stone", key: value });
    for (place, value, cause) in [
        ("/samples/0/y", json!(20.36), "step 2: y of"),
        ("/samples/0/blockY", json!(21), "step 2: blockY of"),
        ("/samples/1/vy", json!(11.02), "step 4: vy of"),
        ("/samples/1", last("angle", json!(0.06)), "step 4: angle of"),
        ("/samples/1", last("spin", json!(0.02)), "step 4: spin of"),
        ("/samples/1", last("width", json!(9)), "step 4: width of"),
        ("/samples/1", last("opacity", json!(99.9)), "step 4: opacity of"),
        ("/samples/1", last("animation", json!("run")), "step 4: animation of"),
        ("/samples/1", last("onScreen", json!(false)), "step 4: onScreen of"),
        ("/samples/1/step", json!(5), "after the end"),
        ("/samples/1", last("alive", json!(false)), "alive"),
        ("/samples/1", last("colour", json!(1)), "colour"),
        ("/events/0/step", json!(3), "event 1 is"),
        ("/events", json!([]), "not {none}"),
        ("/setup/listeners", json!([]), "event 1 is {none}"),
        ("/actions/0/call", json!("levitate"), "the action is unknown"),
        ("/actions/0/args", json!([9, 9]), "too many arguments"),
        ("/setup/listeners/0/on", json!("sneezing"), "the listener is unknown"),
        ("/setup/listeners/0", json!({ "on": "updating", "twice": true }), "unknown field"),
    ] {
        let report = fault(&[(place, value)], &[]).expect(place);
        assert!(report.contains(cause), "{report}");
    }
}

#[test]
fn the_contact_solver_is_allowed_a_pixel_and_a_step() {
    let solved = |place, value| fault(&[("/usesContactSolver", json!(true)), (place, value)], &[]);
    assert_eq!(solved("/samples/0/y", json!(21.2)), None);
    assert_eq!(solved("/events/0/step", json!(3)), None);
    assert!(solved("/samples/0/y", json!(21.4)).is_some());
    assert!(solved("/events/0/step", json!(4)).is_some());
}

#[test]
fn rest_only_judges_the_last_sample() {
    let rest_only = ["falling".to_owned()];
    assert_eq!(fault(&[("/samples/0/y", json!(99))], &rest_only), None);
    assert!(fault(&[("/samples/1/y", json!(99))], &rest_only).is_some());
}

#[test]
fn an_empty_file_or_an_unknown_name_is_refused() {
    assert!(super::compare(&[], &[], &mut Vec::new()).is_err());
    assert!(super::compare(&[falling()], &["rising".to_owned()], &mut Vec::new()).is_err());
}
