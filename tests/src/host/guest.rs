//! Players share nothing but their game.

use std::thread;

use anyhow::Result;
use katagami::saves::SaveFolder;
use katagami::{Options, Player, RequestKind, Services};
use tempfile::TempDir;

use super::{on_phone, write};
use crate::Written;

const FRAMES: usize = 60;
const SEEDS: [u64; 4] = [1, 2, 3, 4];
/// This one is freed halfway.
const SHORT_LIVED: u64 = 2;

struct Run {
    player: Player,
    saves: TempDir,
    hashes: Vec<String>,
}

/// Each frame's hash, the last picture and the saves.
type Outcome = (Vec<String>, Vec<u8>, String);

impl Run {
    fn new(written: &Written, seed: u64) -> Self {
        let saves = tempfile::tempdir().unwrap();
        let folder = Some(saves.path().to_owned());
        let player = written.start(Options { seed: Some(seed), saves: folder, ..on_phone() });
        Self { player: player.unwrap(), saves, hashes: Vec::new() }
    }

    /// Tells whether it was the last.
    fn frame(&mut self) -> bool {
        self.player.frame(2);
        self.hashes.push(self.player.hash());
        self.hashes.len() == if self.player.seed() == SHORT_LIVED { FRAMES / 2 } else { FRAMES }
    }

    fn free(self) -> Outcome {
        let picture = katagami::render::screenshot(self.player.game(), self.player.draw_list());
        drop(self.player);
        let (_, saves) = SaveFolder::open(self.saves.path(), drop).unwrap();
        (self.hashes, picture.unwrap().pixels, serde_json::to_string(&saves).unwrap())
    }

    fn play(mut self) -> Outcome {
        while !self.frame() {}
        self.free()
    }
}

#[test]
fn four_players_match_their_solo_runs_interleaved_and_on_threads() -> Result<()> {
    let written = write("busy")?;
    let start = |seed| Run::new(&written, seed);
    let solo = SEEDS.map(|seed| start(seed).play());
    assert!(solo[0].0 != solo[3].0 && solo[0].1 != solo[3].1 && solo[0].2 != solo[3].2);

    let mut runs = SEEDS.map(|seed| Some(start(seed)));
    for _ in 0..FRAMES {
        for (run, solo) in runs.iter_mut().zip(&solo) {
            if let Some(finished) = run.take_if(Run::frame) {
                assert!(finished.free() == *solo);
            }
        }
    }
    assert!(runs.iter().all(Option::is_none));

    let threads = SEEDS.map(start).map(|run| thread::spawn(|| run.play()));
    assert!(threads.map(|thread| thread.join().unwrap()) == solo);
    Ok(())
}

#[test]
fn exit_is_only_a_request_and_the_next_player_starts_afresh() -> Result<()> {
    let play = || {
        let written = write("life")?;
        let mut player = written.start(Options { services: Services::ALL, ..on_phone() })?;
        let first_hash = player.hash();
        ["save", "draw", "quit"].into_iter().for_each(|event| player.send_event(event));
        assert!(player.take_requests().iter().map(|it| it.kind).eq([RequestKind::Exit]));
        player.frame(5);
        assert_eq!(player.steps(), 6);
        anyhow::Ok([first_hash, player.hash()])
    };
    assert_eq!(play()?, play()?);
    Ok(())
}
