//! Random input.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::Player;
use crate::engine::input_event::{InputEvent, PointerPhase};

const STEPS_BETWEEN_PRESSES: usize = 20;
const LONGEST_HOLD: usize = 60;

/// Not the game's stream, so that equal seeds do not give both the same numbers.
const STREAM: u64 = 77;

/// About every 20 steps it holds a control, or taps an actor or a point, for 1 to 60 steps.
pub struct Monkey {
    random: Pcg32,
    /// The step before which each release is due.
    releases: Vec<(u64, InputEvent)>,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self { random: Pcg32::new(seed, STREAM), releases: Vec::new() }
    }

    /// Gives the input that comes before the player's next step.
    pub fn act(&mut self, player: &mut Player) {
        let step = player.steps() + 1;
        for (_, release) in self.releases.extract_if(.., |(due, _)| *due <= step) {
            player.input(&release);
        }
        if self.below(STEPS_BETWEEN_PRESSES) != 0 {
            return;
        }
        let [press, release] = self.choose(player);
        // It has one pointer, and cannot press what it already holds.
        for (_, held) in self.releases.extract_if(.., |(_, held)| same_button(held, &release)) {
            player.input(&held);
        }
        player.input(&press);
        let hold = 1 + self.below(LONGEST_HOLD) as u64;
        self.releases.push((step + hold, release));
    }

    fn choose(&mut self, player: &Player) -> [InputEvent; 2] {
        let controls = &player.game().model.controls;
        if !controls.is_empty() && self.below(2) == 0 {
            let name = &controls[self.below(controls.len())].name;
            return [true, false].map(|down| InputEvent::Control { name: name.clone(), down });
        }
        // Half the indexes lie past the last actor, and stand for a point anywhere.
        let index = self.below(2 * player.actors_on_screen().count());
        let [x, y] = player.actors_on_screen().nth(index).unwrap_or_else(|| {
            player.screen().size.map(|extent| self.below(extent as usize) as f64)
        });
        [PointerPhase::Down, PointerPhase::Up].map(|phase| InputEvent::Pointer {
            phase,
            id: 0,
            x,
            y,
        })
    }

    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.random.next_u32()) * bound as u64) >> 32) as usize
    }
}

fn same_button(a: &InputEvent, b: &InputEvent) -> bool {
    a == b || matches!((a, b), (InputEvent::Pointer { .. }, InputEvent::Pointer { .. }))
}
