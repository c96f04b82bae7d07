//! `--extensions`, as users give it.

mod desk;

use std::fs;

use serde_json::{Value, json};

use desk::{Desk, succeed};

const GAME: &str = r#"(game Greeter) (extension org.example.greet) (extension spare)
    (extension com.stencyl.admob) (scene Main (init (greet "fox")))"#;

/// In a folder that is not named as its id.
fn write_greeter(desk: &Desk, folder: &str, greeting: &str) {
    let block = r#"<block tag="greet" code="Greeter.greet(~);" type="action" returns="void">
        <fields><text order="0"/></fields></block>"#;
    let class = format!("class Greeter {{\nstatic function greet(it) trace({greeting} + it);\n}}");
    desk.write(&format!("{folder}/info.txt"), "\u{feff}id=org.example.greet\r\nname=Greet\r\n");
    desk.write(&format!("{folder}/blocks.xml"), format!("<palette>\n{block}</palette>"));
    desk.write(&format!("{folder}/src/Greeter.hx"), class);
}

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write_game("game", GAME);
    write_greeter(&desk, "all/greet", "'hello '");
    desk
}

fn log(desk: &Desk, game: &str) -> Value {
    desk.json_lines(&format!("run {game} --steps 0"))[0]["log"].take()
}

fn problems(desk: &Desk, game: &str) -> Value {
    desk.json_lines(&format!("check {game}"))[0]["problems"].take()
}

#[test]
fn an_extension_comes_from_its_folder_or_the_one_around_it_and_the_first_wins() {
    let desk = desk();
    write_greeter(&desk, "other", "'hi '");
    desk.write("all/disabled/blocks.xml", "<<<");
    desk.write("all/README", "");
    assert_eq!(log(&desk, "game --extensions all"), json!(["hello fox"]));
    assert_eq!(log(&desk, "game --extensions other --extensions all"), json!(["hi fox"]));
    assert_eq!(problems(&desk, "game --extensions all/greet"), json!([]));
    desk.hash("bench game --extensions all --steps 1");
    desk.assert_fails("run game --extensions nowhere", 1, "nowhere: cannot read the extensions");
}

#[test]
fn a_pack_holds_what_the_game_needs_and_no_more() {
    let desk = desk();
    desk.write("all/greet/include.xml", r#"<project><setenv name="KEY" value="x"/></project>"#);
    for unread in ["greet/project/Native.hx", "greet/._Greeter.hx", "greet/a.png", "b/info.txt"] {
        desk.write(&format!("all/{unread}"), "unread");
    }
    succeed(&mut desk.command("pack game --extensions all -o first.pack"));
    succeed(&mut desk.command("pack first.pack -o game.pack"));
    assert_eq!(desk.hash("run game.pack"), desk.hash("run game --extensions all"));

    let file = fs::File::open(desk.path().join("game.pack")).unwrap();
    let mut pack = zip::ZipArchive::new(file).unwrap();
    let mut held = Vec::new();
    for index in 0..pack.len() {
        let entry = pack.by_index(index).unwrap();
        if let Some(name) = entry.name().unwrap().strip_prefix("engine-extensions/") {
            held.push(name.replace("org.example.greet/", ""));
            assert!(!std::io::read_to_string(entry).unwrap().contains("KEY"));
        }
    }
    assert_eq!(held, ["blocks.xml", "include.xml", "info.txt", "src/Greeter.hx"]);

    write_greeter(&desk, "newer", "'hi '");
    assert_eq!(log(&desk, "game.pack --extensions newer"), json!(["hi fox"]));
}

#[test]
fn check_names_a_missing_extension_only_where_the_game_may_need_it() {
    let desk = desk();
    let message = |game| problems(&desk, game)[0]["message"].as_str().unwrap().to_owned();
    let advice = message("game");
    assert!(advice.contains("org.example.greet") && advice.contains("--extensions"), "{advice}");
    assert!(!advice.contains("admob"), "{advice}");

    let with_code = |code: &str| GAME.replace(r#"(greet "fox")"#, &format!("(code-long {code:?})"));
    desk.write_game("typed", &with_code("Spare.use();"));
    assert!(message("typed --extensions all").contains(r#""spare""#));
    desk.write_game("plain", &with_code("trace(1);"));
    assert_eq!(problems(&desk, "plain"), json!([]));
}

#[test]
fn a_fault_in_an_extension_is_told_by_file_and_line() {
    let desk = desk();
    write_greeter(&desk, "all/greet", "Nobody.greeting");
    let problem = &problems(&desk, "game --extensions all")[0];
    let file = "engine-extensions/org.example.greet/src/Greeter.hx";
    assert_eq!((&problem["file"], &problem["line"]), (&json!(file), &json!(2)));
    desk.write("all/greet/blocks.xml", "<palette>\n<block tag='a' type='hat'/></palette>");
    desk.assert_fails("check game --extensions all", 1, "greet/blocks.xml:2: `type` must be");
}

#[test]
#[cfg(unix)]
fn no_link_or_id_leads_out_of_an_extension() {
    let desk = desk();
    let [inside, outside] =
        ["all/greet/src/Greeter.hx", "Greeter.hx"].map(|name| desk.path().join(name));
    fs::rename(&inside, &outside).unwrap();
    std::os::unix::fs::symlink(outside, inside).unwrap();
    assert_eq!(log(&desk, "game --extensions all"), json!([]));

    write_greeter(&desk, "greet", "'hello '");
    desk.write_game("climber", &GAME.replace("org.example.greet", "../greet"));
    assert_eq!(log(&desk, "climber --extensions all"), json!([]));
}

#[test]
fn blocks_that_repeat_a_slot_cannot_make_a_game_endless_to_load() {
    let desk = Desk::new();
    let block = r##"<block tag="twice" code="#0 + #0" type="normal">
        <fields><number order="0"/></fields></block>"##;
    desk.write("twice/blocks.xml", format!("<palette>{block}</palette>"));
    let nest = format!("{}1{}", "(twice ".repeat(60), ")".repeat(60));
    desk.write_game("game", &format!("(game G) (extension twice) (scene S (init (print {nest})))"));
    assert_eq!(problems(&desk, "game --extensions twice")[0]["level"], "unsupported");
}
