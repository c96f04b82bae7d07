//! A runaway script ends with an error, on the small stack that a phone's thread may have.

use anyhow::Result;
use katagami::{Options, Player};

use crate::{Written, path};

#[test]
fn runaway_scripts_end_with_errors_on_a_small_stack() -> Result<()> {
    let written = Written::new(&path("limits/game.sexp"))?;
    let mut player = Player::new(written.game.clone(), Options::default())?;
    let play = move || {
        player.frame(2);
        (player.take_errors(), player.take_log())
    };
    let thread = std::thread::Builder::new().stack_size(512 << 10).spawn(play)?;
    let (errors, log) = thread.join().expect("the game does not panic");
    let count = |cause: &str| errors.iter().filter(|error| error.message.contains(cause)).count();
    assert_eq!((count("too deeply"), count("256 MB")), (5, 1), "{errors:#?}");
    assert_eq!(log, ["still running"]);
    Ok(())
}

/// What opens and closes one level of each way in which code nests.
const NESTS: [(&str, &str); 14] = [
    ("Math.abs(", ")"),
    ("same(", ")"),
    ("Std.string(", ").length"),
    ("[", "][0]"),
    ("{ a: ", " }.a"),
    ("new Main(", ").held"),
    ("(n * 0 + ", " + 0 + 0 + 0)"),
    ("(n > 0 ? ", " : 0)"),
    ("(() -> ", ")()"),
    ("switch (n) { case _: ", "; }"),
    ("try ", " catch (e:String) 0"),
    ("[for (i in [n]) ", "][0]"),
    ("(n = ", ")"),
    ("Std.parseInt('${", "}')"),
];

/// Plays a `main` with this body, and gives what it prints and its errors.
fn outcome_of(body: &str, members: &str) -> Result<Vec<String>> {
    let folder = tempfile::tempdir()?;
    katagami_authoring::write_project(&path("haxe/game.sexp"), &path("haxe"), folder.path())?;
    let class = format!(
        "class Main {{ var held:Int; function new(held) this.held = held; {members}
            static function same(it) return it; static function main() {{ var n = 1; {body} }} }}"
    );
    std::fs::create_dir_all(folder.path().join("code"))?;
    std::fs::write(folder.path().join("code/Main.hx"), class)?;
    let written = Written::open(std::sync::Arc::new(folder))?;
    let game = written.game.clone();
    let play = move || -> Result<_> {
        let mut player = Player::new(game, Options::default())?;
        player.frame(1);
        let errors = player.take_errors().into_iter().map(|error| error.message);
        Ok(player.take_log().into_iter().chain(errors).collect())
    };
    let thread = std::thread::Builder::new().stack_size(512 << 10).spawn(play)?;
    thread.join().expect("the game does not panic")
}

#[test]
fn nested_code_runs_or_is_refused_on_a_small_stack() -> Result<()> {
    for (open, close) in NESTS {
        for depth in [8, 16, 24, 32, 48, 64, 96, 5000] {
            let body = format!("trace({}1{});", open.repeat(depth), close.repeat(depth));
            let outcome = outcome_of(&body, "")?;
            let is_refused = depth > 8 && outcome.len() == 1 && outcome[0].contains("deep");
            assert!(outcome == ["1"] || is_refused, "{depth} of {open}: {outcome:?}");
        }
    }
    Ok(())
}

#[test]
fn long_code_runs_on_a_small_stack() -> Result<()> {
    let numbered =
        |form: &str| (0..3000).map(|n| form.replace('#', &n.to_string())).collect::<String>();
    for body in [
        format!("trace(n{});", " + 0 * n".repeat(3000)),
        format!("trace((''{}).length > 0 ? 1 : 0);", " + n".repeat(3000)),
        format!("{} trace(1);", numbered("if (n == -#) {} else ")),
        format!("switch (n) {{ case {} -1: trace(1); }}", numbered("#, ")),
        format!("trace([{} 0][n]);", numbered("#, ")),
    ] {
        assert_eq!(outcome_of(&body, "")?, ["1"], "{body:.40}");
    }
    let doubled = (1..200).map(|n| format!("static inline var c{n} = c{0} * c{0};", n - 1));
    let constants = format!("static inline var c0 = 1; {}", doubled.collect::<String>());
    assert_eq!(outcome_of("trace(c199);", &constants)?, ["1"]);
    Ok(())
}
