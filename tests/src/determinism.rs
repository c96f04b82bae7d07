//! A run is a function of the game, the seed and the input, on every machine.

use anyhow::Result;
use katagami::replay::{Runner, Script};
use katagami::{Options, Player};

use crate::{Written, expected, path};

fn hash(seed: u64, push_at: u64) -> Result<String> {
    let written = Written::new(&path("determinism/game.sexp"))?;
    let input = format!(r#"{{"step": {push_at}, "key": "Space", "down": true}}"#);
    let script = Script::parse(&input, &written.game.model.controls)?;
    let mut player =
        Player::new(written.game.clone(), Options { seed: Some(seed), ..Options::default() })?;
    Runner::new(script, None).run_to(&mut player, 300);
    Ok(player.hash().to_string())
}

#[test]
fn the_hash_is_the_pinned_one() -> Result<()> {
    expected::text(&path("determinism/hash.txt"), &format!("{}\n", hash(7, 100)?))
}

#[test]
fn the_hash_follows_the_seed_and_the_input_alone() -> Result<()> {
    let first = hash(7, 100)?;
    assert_eq!(hash(7, 100)?, first);
    assert_ne!(hash(8, 100)?, first);
    assert_ne!(hash(7, 101)?, first);
    Ok(())
}
