//! The example game, played from its title to its end.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use katagami::replay::{Runner, Script};
use katagami::{Device, Game, Options, Player, Surface};
use katagami_authoring::SCALES;

use crate::{expected, path};

const PICTURES: [(u64, &str); 4] =
    [(40, "title"), (430, "shore"), (2330, "night-sea"), (3040, "home")];

fn start(options: Options) -> Result<Player> {
    let game = Arc::new(Game::open(&path("../examples/platformer"))?);
    Ok(Player::new(game, Options { seed: Some(0), device: Device::Android, ..options })?)
}

fn saving_in(folder: &Path) -> Options {
    Options { saves: Some(folder.to_owned()), ..Options::default() }
}

fn compare_picture(player: &Player, name: &str) -> Result<()> {
    let picture = katagami::render::screenshot(player.game(), player.draw_list())?;
    expected::picture(&path(&format!("example/{name}.png")), &picture)
}

#[test]
fn it_has_no_problems() -> Result<()> {
    assert_eq!(katagami::check(start(Options::default())?.game()).problems, []);
    Ok(())
}

/// The input plays the first level by keyboard, and the second with two fingers.
#[test]
fn it_can_be_won_and_remembers_the_best_score() -> Result<()> {
    let saves = tempfile::tempdir()?;
    let mut player = start(saving_in(saves.path()))?;
    let input = fs::read_to_string(path("example/input.jsonl"))?;
    let mut runner = Runner::new(Script::parse(&input, &player.game().model.controls)?, None);
    let mut arrivals = Vec::new();
    for step in (10..=3200).step_by(10) {
        runner.run_to(&mut player, step);
        let state = player.take_state();
        assert_eq!(state.errors, []);
        if arrivals.last().is_none_or(|&(scene, _)| scene != state.scene) {
            arrivals.push((state.scene, state.attributes["Score"].as_f64()));
        }
        if let Some((_, name)) = PICTURES.iter().find(|(at, _)| *at == step) {
            compare_picture(&player, name)?;
        }
    }
    let expected = [(0, 0.0), (1, 0.0), (2, 330.0), (3, 660.0), (0, 0.0)];
    assert_eq!(arrivals, expected.map(|(scene, score)| (scene, Some(score))));

    player.flush_saves()?;
    drop(player);
    assert_eq!(start(saving_in(saves.path()))?.take_state().attributes["Best"], 660);
    Ok(())
}

#[test]
fn running_into_a_crab_starts_the_level_again() -> Result<()> {
    let shore = start(Options::default())?.game().model.scene_by_name("Shore");
    let mut player = start(Options { scene: shore, ..Options::default() })?;
    let input = r#"{"step": 1, "control": "right", "down": true}
                   {"step": 300, "control": "right", "down": false}"#;
    let mut runner = Runner::new(Script::parse(input, &player.game().model.controls)?, None);
    let mut fox_and_score_at = |step| {
        runner.run_to(&mut player, step);
        let state = player.take_state();
        let fox = state.actors.iter().find(|actor| actor.type_name == "Fox");
        (fox.map(|fox| fox.x), state.attributes["Score"].as_f64())
    };
    assert_eq!(fox_and_score_at(320), (None, Some(10.0)));
    assert_eq!(fox_and_score_at(500), (Some(56.0), Some(0.0)));
    Ok(())
}

#[test]
fn every_scale_set_is_enabled_and_present() -> Result<()> {
    let resources = path("../examples/platformer/resources");
    let names = resources.read_dir()?.map(|entry| Ok(entry?.file_name().display().to_string()));
    let names = names.collect::<Result<Vec<_>>>()?;
    let plain = names.iter().filter(|name| !name.contains('@'));
    let scalable = plain.filter_map(|name| name.split_once('.'));
    let scalable: Vec<_> = scalable.filter(|(_, kind)| ["png", "fnt"].contains(kind)).collect();
    assert!(!scalable.is_empty());
    for (factor, suffix) in SCALES {
        for (stem, kind) in &scalable {
            assert!(names.contains(&format!("{stem}{suffix}.{kind}")), "{stem}{suffix}.{kind}");
        }
        let surface = Some([480.0, 320.0].map(|length| (length * factor) as u32));
        assert_eq!(
            start(Options { surface: surface.map(Surface::new), ..Options::default() })?
                .take_state()
                .scale,
            factor
        );
    }
    Ok(())
}
