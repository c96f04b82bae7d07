//! The two half rounds that make rapier's rounds Box2D's.
//!
//! In each of its three rounds Box2D takes friction first, and rapier takes it last. Three rounds do
//! not settle a body that turns, so the order shows in how it tumbles. rapier therefore runs two:
//! the friction before them goes into the impulses that it starts from, and the last push follows.

use super::grip::Grip;
use super::manifold::Patch;
use super::push::{Load, Push};
use super::touch::Touch;
use super::*;

/// An island of more touches is a pile. It stands only if rapier runs all three rounds, and the order
/// of its touches, which is rapier's own, outweighs that within a round.
const MOST_OPENED: usize = 32;

impl Rigid {
    /// Decides by the last step's islands whether this step has half rounds.
    pub(super) fn share_rounds(&mut self) {
        self.has_pile = self.islands.each().any(|island| island.0.len() > MOST_OPENED);
        let rounds = ITERATIONS - usize::from(!self.has_pile);
        self.world.integration_parameters.num_internal_pgs_iterations = rounds;
        self.outlines.starts.clear();
        if !self.has_pile {
            self.open_rounds();
        }
    }

    /// For the last step's touches, since a new one has no friction yet. They start from the
    /// impulses that the last push left.
    fn open_rounds(&mut self) {
        let Self { world, movers, labels, touches, islands, outlines, .. } = self;
        for (island, _) in islands.each() {
            let island = || island.chunk_by(u32::eq).map(|same| &touches.all[same[0] as usize]);
            let members = || island().flat_map(|touch| touch.grip.members.map(|one| one as usize));
            // One touch between bodies that cannot turn is settled in any order.
            if island().count() < 2 && members().all(|member| movers[member].inverse_inertia == 0.0)
            {
                continue;
            }
            let lasting = island().filter_map(|touch| {
                let [first, second] = touch.colliders;
                let pair = world.narrow_phase.contact_pair(first, second)?;
                let handles = [pair.collider1, pair.collider2];
                let colliders =
                    [world.colliders.get(handles[0])?, world.colliders.get(handles[1])?];
                let labels = handles.map(|handle| label(labels, handle));
                let pair_movers = labels.map(|label| &movers[label.member as usize]);
                let poses = [0, 1].map(|side| pair_movers[side].collider_pose(colliders[side]));

                let old = pair.manifolds().first()?;
                let mut new = old.clone();
                touch.load.put_in(&mut new);
                outlines.renew(
                    &mut new,
                    &poses[0].inv_mul(&poses[1]),
                    colliders.map(Collider::shape),
                );
                let mut grip =
                    Grip::new(&Patch::kept_in(&new, &poses[0])?, labels.each_ref(), pair_movers);
                let reading = grip.take_hold(movers);
                let push = Push::new(&grip, &reading, Load::kept_in(&new));
                Some((old, push, push::friction(colliders)))
            });
            let mut lasting: SmallVec<[_; MOST_OPENED]> = lasting.collect();
            let before: SmallVec<[_; 2 * MOST_OPENED]> = members()
                .map(|member| (member, movers[member].velocity, movers[member].spin))
                .collect();
            lasting.iter().for_each(|(_, push, _)| push.repeat(movers));
            for (old, push, friction) in &mut lasting {
                push.rub(movers, *friction);
                outlines.starts.set(old, push.load);
            }
            for (member, velocity, spin) in before {
                (movers[member].velocity, movers[member].spin) = (velocity, spin);
            }
        }
    }

    pub(super) fn close_rounds(&mut self) {
        let Self { movers, touches, islands, .. } = self;
        for same in islands.each().flat_map(|island| island.0.chunk_by(u32::eq)) {
            let Touch { grip, load, .. } = &mut touches.all[same[0] as usize];
            let mut push = Push::new(grip, &grip.read(grip.movers(movers)), *load);
            push.hold_apart(movers);
            *load = push.load;
        }
    }
}
