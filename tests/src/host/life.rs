use std::time::Duration;

use anyhow::Result;
use katagami::project::Constant;
use katagami::saves::{DEFAULT_STORE, SaveFolder};
use katagami::{GlView, InputEvent, Options, PadButton, Player, PointerPhase};

use super::{answer, on_phone, write};

fn touch(player: &mut Player, phase: PointerPhase, id: u32) {
    player.input(&InputEvent::Pointer { phase, id, x: 10.0 + f64::from(id), y: 10.0 });
}

fn hold_everything(player: &mut Player) {
    touch(player, PointerPhase::Down, 0);
    touch(player, PointerPhase::Down, 1);
    player.input(&InputEvent::Key { code: 37, character: None, down: true });
    player.input(&InputEvent::PadButton { pad: 0, button: PadButton::A, down: true });
    player.input(&InputEvent::Control { name: "fire".to_owned(), down: true });
    player.frame(1);
    assert_eq!(answer(player, "report"), ["2 true true true true true"]);
}

#[test]
fn nothing_stays_held_after_a_cancel_a_pause_or_a_detach() -> Result<()> {
    let cancel = |player: &mut GlView| player.input(&InputEvent::ReleaseAll);
    let pause = |player: &mut GlView| {
        player.pause().unwrap();
        touch(player, PointerPhase::Down, 2);
        player.resume();
    };
    let written = write("life")?;
    for let_go in [cancel, pause, GlView::detach] {
        let mut player = GlView::new(written.start(on_phone())?);
        hold_everything(&mut player);
        let_go(&mut player);
        player.frame(1);
        let log = player.take_log();
        assert_eq!(log[..2], ["end 0 10", "end 1 11"]);
        assert_eq!(log.last().unwrap(), "mouse released");
        // The last control is the one that the game itself holds.
        assert_eq!(answer(&mut player, "report"), ["0 false false false false true"]);

        touch(&mut player, PointerPhase::Up, 0);
        player.frame(1);
        assert_eq!(player.take_log(), [""; 0], "a cancelled finger is not released twice");
        hold_everything(&mut player);
    }
    Ok(())
}

#[test]
fn a_press_that_is_still_queued_is_released_by_a_detach() -> Result<()> {
    let written = write("life")?;
    let mut view = GlView::new(written.start(on_phone())?);
    view.handle().pointer(PointerPhase::Down, 0, [10.0, 10.0])?;
    view.detach();
    view.frame(2);
    view.take_log();
    assert_eq!(answer(&mut view, "report"), ["0 false false false false true"]);
    Ok(())
}

#[test]
fn a_folder_of_saves_has_one_player_at_a_time() -> Result<()> {
    let (folder, written) = (tempfile::tempdir()?, write("life")?);
    let start = || written.start(Options { saves: Some(folder.path().to_owned()), ..on_phone() });
    let first = start()?;
    assert!(start().is_err_and(|error| format!("{error:#}").contains("another player")));
    drop(first);
    start().map(drop)
}

#[test]
fn saves_are_on_disk_when_pause_returns() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let on_disk = || {
        let (_, saves) = SaveFolder::open(folder.path(), drop).unwrap();
        saves.entries(DEFAULT_STORE).map(|(_, value)| value.clone()).collect::<Vec<_>>()
    };
    let written = write("life")?;
    let mut player =
        written.start(Options { saves: Some(folder.path().to_owned()), ..on_phone() })?;
    player.pause()?;
    player.pause()?;
    assert_eq!(on_disk(), [Constant::Number(1.0)]);
    player.send_event("save");
    assert_eq!(on_disk(), [Constant::Number(50.0)]);
    Ok(())
}

#[test]
fn a_failed_save_is_reported_and_the_player_pauses_anyway() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let saves = folder.path().join("saves");
    let written = write("life")?;
    let mut player = written.start(Options { saves: Some(saves.clone()), ..on_phone() })?;
    std::fs::remove_dir_all(&saves)?;
    std::fs::write(&saves, "in the way")?;
    assert!(player.pause().is_err() && player.is_paused());
    std::fs::remove_file(&saves)?;
    player.pause()?;
    assert!(!SaveFolder::open(&saves, drop)?.1.is_empty());
    Ok(())
}

#[test]
fn time_that_passes_in_a_pause_is_not_caught_up() -> Result<()> {
    let written = write("life")?;
    let mut player = written.start(on_phone())?;
    player.pause()?;
    let hash = player.hash();
    assert_eq!(player.advance(Duration::from_secs(1)), 0);
    assert_eq!(player.hash(), hash);
    player.resume();
    assert_eq!(player.advance(Duration::from_secs(60)), 0);
    assert_eq!(player.advance(Duration::from_millis(55)), 5);
    assert_eq!(player.take_log(), ["lost", "gained"]);
    Ok(())
}

#[test]
fn a_game_resumed_without_focus_waits_for_it() -> Result<()> {
    let written = write("life")?;
    let mut player = written.start(on_phone())?;
    player.input(&InputEvent::Focus(false));
    player.pause()?;
    player.resume();
    assert_eq!(player.take_log(), ["lost"]);
    player.input(&InputEvent::Focus(true));
    assert_eq!(player.take_log(), ["gained"]);
    Ok(())
}

#[test]
fn a_player_says_whether_it_wants_back_and_tilt() -> Result<()> {
    let (keen, indifferent) = (write("life")?, write("talk")?);
    let mut player = keen.start(on_phone())?;
    assert!(player.wants_back() && player.reads_tilt());
    player.pause()?;
    assert!(!player.wants_back());

    let mut player = indifferent.start(on_phone())?;
    assert!(!player.wants_back() && !player.reads_tilt());
    let hash = player.hash();
    player.input(&InputEvent::Back);
    assert_eq!(player.hash(), hash);
    Ok(())
}

#[test]
fn live_starts_draw_different_numbers_and_a_seed_repeats_them() -> Result<()> {
    let written = write("life")?;
    let mut first = written.start(Options::default())?;
    let mut second = written.start(Options::default())?;
    let mut again = written.start(Options { seed: Some(first.seed()), ..Options::default() })?;
    let drawn = answer(&mut first, "draw");
    assert_ne!(answer(&mut second, "draw"), drawn);
    assert_eq!(answer(&mut again, "draw"), drawn);
    Ok(())
}
