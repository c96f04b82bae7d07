use std::thread;
use std::time::Duration;

use anyhow::Result;
use katagami::project::{Constant, SceneId};
use katagami::{Event, InputEvent, Player, TalkError};

use super::{answer, on_phone, write};

fn text(letters: &str) -> Constant {
    Constant::Text(letters.to_owned())
}

fn changed(name: &str, value: Constant) -> Event {
    Event::AttributeChanged { name: name.to_owned(), value }
}

fn events_after(player: &mut Player, event: &str) -> Vec<Event> {
    player.send_event(event);
    player.frame(1);
    player.take_events()
}

#[test]
fn attributes_are_set_with_the_conversions_of_blocks() -> Result<()> {
    let written = write("talk")?;
    let mut player = written.start(on_phone())?;
    let prices = Constant::Map(vec![("gem".to_owned(), Constant::List(vec![text("3")]))]);
    player.set_attribute("Score", text("12px"))?;
    player.set_attribute("Name", Constant::Number(1.5))?;
    player.set_attribute("Won", text("true"))?;
    player.set_attribute("Bag", Constant::List(vec![text("a"), Constant::Scene(SceneId(99))]))?;
    player.set_attribute("Prices", prices.clone())?;
    assert_eq!(answer(&mut player, "show"), ["12 1.5 true [a,null] {gem => [3]}"]);
    assert_eq!(player.attribute("Score"), Some(Constant::Number(12.0)));
    assert_eq!(player.attribute("Prices"), Some(prices));
    assert!(player.attribute_names().eq(["Score", "Name", "Won", "Bag", "Prices"]));

    assert_eq!(player.attribute("score"), None);
    let refusal = player.set_attribute("score", Constant::Null);
    assert_eq!(refusal, Err(TalkError::NoAttribute("score".to_owned())));
    Ok(())
}

#[test]
fn only_watched_attributes_are_heard_and_only_when_they_change() -> Result<()> {
    let written = write("talk")?;
    let mut player = written.start(on_phone())?;
    player.take_events();
    assert_eq!(events_after(&mut player, "score"), []);
    player.watch_attribute("Score");
    player.watch_attribute("Prices");
    assert_eq!(events_after(&mut player, "score"), [changed("Score", Constant::Number(2.0))]);
    for gems in 1..=2 {
        let bag = Constant::List(vec![text("gem"); gems]);
        let prices = Constant::Map(vec![("gem".to_owned(), bag)]);
        assert_eq!(events_after(&mut player, "fill"), [changed("Prices", prices)]);
    }
    player.set_attribute("Score", Constant::Number(f64::NAN))?;
    assert_eq!(player.take_events().len(), 1);
    assert_eq!(player.take_events(), []);
    player.unwatch_attribute("Prices");
    assert_eq!(events_after(&mut player, "fill"), []);
    Ok(())
}

#[test]
fn watching_all_covers_new_attributes_and_lists_that_hold_themselves() -> Result<()> {
    let written = write("talk")?;
    let mut player = written.start(on_phone())?;
    player.take_events();
    player.watch_all_attributes();
    assert_eq!(events_after(&mut player, "invent"), [changed("Extra", Constant::Number(7.0))]);
    assert_eq!(events_after(&mut player, "knot"), [changed("Bag", Constant::Null)]);
    assert_eq!(events_after(&mut player, "knot"), []);
    player.unwatch_all_attributes();
    assert_eq!(events_after(&mut player, "score"), []);
    Ok(())
}

#[test]
fn a_list_whose_copy_would_fill_the_memory_reads_as_null() -> Result<()> {
    let written = write("talk")?;
    let mut player = written.start(on_phone())?;
    player.send_event("hoard");
    assert_eq!(player.take_errors(), []);
    assert!(player.attribute("Bag") == Some(Constant::Null));
    Ok(())
}

#[test]
fn listening_does_not_change_the_game() -> Result<()> {
    let written = write("talk")?;
    let (mut alone, mut heard) = (written.start(on_phone())?, written.start(on_phone())?);
    let _handle = heard.handle();
    heard.watch_all_attributes();
    heard.watch_attribute("Unheard of");
    heard.attribute("Nor this");
    heard.low_memory()?;
    assert_ne!(events_after(&mut heard, "fill"), events_after(&mut alone, "fill"));
    assert_eq!(heard.hash(), alone.hash());
    Ok(())
}

#[test]
fn a_custom_event_reaches_the_scene_and_then_the_actors_that_were_there() -> Result<()> {
    let written = write("talk")?;
    let mut player = written.start(on_phone())?;
    assert_eq!(answer(&mut player, "greet"), ["scene", "guest"]);
    assert_eq!(answer(&mut player, "greet"), ["scene", "guest", "guest"]);
    assert_eq!(answer(&mut player, "unknown"), [""; 0]);
    Ok(())
}

#[test]
fn scenes_and_errors_are_heard_and_the_host_wins_a_switch() -> Result<()> {
    let started = |name: &str| [Event::SceneStarted(name.to_owned())];
    let written = write("talk")?;
    let mut player = written.start(on_phone())?;
    assert_eq!(player.take_events(), started("First"));
    let events = events_after(&mut player, "break");
    assert!(matches!(&events[..], [Event::ScriptError(error)] if error.message.contains("actor")));

    assert_eq!(events_after(&mut player, "leave"), []);
    assert_eq!(player.switch_scene("Fourth"), Err(TalkError::NoScene("Fourth".to_owned())));
    player.switch_scene("Third")?;
    player.frame(1);
    assert_eq!(player.take_events(), started("Third"));
    (0..1100).for_each(|_| player.frame(1));
    assert_eq!(player.scene_name(), "Third");
    Ok(())
}

#[test]
fn a_waiting_player_keeps_events_and_starts_with_the_scene_asked_for() -> Result<()> {
    let written = write("talk")?;
    let waiting = || Player::waiting(written.game.clone(), on_phone());
    let mut player = waiting()?;
    player.send_event("score");
    player.handle().send_event("score")?;
    player.resize(player.surface());
    assert_eq!(player.attribute("Score"), Some(Constant::Number(2.0)));

    let mut player = waiting()?;
    player.switch_scene("Third")?;
    player.frame(1);
    assert_eq!(player.take_events(), [Event::SceneStarted("Third".to_owned())]);
    Ok(())
}

#[test]
fn a_switch_does_not_wait_for_drawing_events_on_a_fast_display() -> Result<()> {
    let written = write("talk")?;
    let mut player = written.start(on_phone())?;
    for scene in ["Second", "Third", "First"] {
        player.switch_scene(scene)?;
        player.advance(Duration::from_millis(1));
        assert_eq!(player.scene_name(), scene);
    }
    Ok(())
}

#[test]
fn a_handle_queues_in_order_and_reads_the_last_frame() -> Result<()> {
    let written = write("talk")?;
    let mut player = written.start(on_phone())?;
    let handle = player.handle();
    handle.set_attribute("Name", text("x"))?;
    handle.input(InputEvent::Text("yz".to_owned()))?;
    assert_eq!(handle.attribute("Name")?, text("nobody"));
    player.frame(1);
    assert_eq!(handle.attribute("Name")?, text("xyz"));

    let senders = [handle.clone(), handle.clone()]
        .map(|handle| thread::spawn(move || (0..500).try_for_each(|_| handle.send_event("score"))));
    while !senders.iter().all(|sender| sender.is_finished()) {
        player.frame(1);
    }
    senders.into_iter().try_for_each(|sender| sender.join().unwrap())?;
    handle.switch_scene("Second")?;
    player.frame(1);
    assert_eq!(handle.attribute("Score")?, Constant::Number(1000.0));
    assert_eq!(player.scene_name(), "Second");
    Ok(())
}

#[test]
fn a_handle_refuses_what_cannot_be_done() -> Result<()> {
    let written = write("talk")?;
    let mut player = written.start(on_phone())?;
    let handle = player.handle();
    assert!(matches!(handle.set_attribute("Nope", text("")), Err(TalkError::NoAttribute(_))));
    assert!(matches!(handle.switch_scene("Nope"), Err(TalkError::NoScene(_))));
    let flood = (0..100_000).try_for_each(|_| handle.input(InputEvent::Back));
    assert_eq!(flood, Err(TalkError::Full));
    player.frame(1);
    handle.send_event("score")?;
    drop(player);
    assert_eq!(handle.send_event("score"), Err(TalkError::Gone));
    Ok(())
}
