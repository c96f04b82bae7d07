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
