//! The two half rounds that make rapier's rounds Box2D's.
//!
//! In each of its three rounds Box2D takes friction first, and rapier takes it last. Three rounds do
//! not settle a body that turns, so the order shows in how it tumbles. rapier therefore runs two:
//! the friction before them goes into the impulses that it starts from, and the last push follows.

use super::grip::Grip;
use super::islands::MOST_OPENED;
use super::manifold::Patch;
use super::push::{Load, Push};
use super::touch::Touch;
use super::*;

impl Rigid {
    /// Decides by the last step's islands which members have half rounds in this step.
    pub(super) fn share_rounds(&mut self) {
        let Self { world, members, movers, touches, islands, has_pile, .. } = self;
        let had_pile = std::mem::replace(has_pile, islands.mark_piles(&touches.all, movers));
        if had_pile || *has_pile {
            // Where some bodies ask for more than others rapier groups them, and allocates to do so.
            let all_piled = *has_pile
                && movers
                    .iter()
                    .zip(&islands.piled)
                    .all(|(mover, &piled)| piled || !mover.moves || mover.inverse_mass == 0.0);
            world.integration_parameters.num_internal_pgs_iterations =
                ITERATIONS - usize::from(!all_piled);
            for (member, &piled) in members.iter().zip(&islands.piled) {
                let more = usize::from(piled && !all_piled);
                if member.links.is_empty()
                    && world.bodies[member.handle].additional_pgs_iterations() != more
                {
                    world.bodies[member.handle].set_additional_pgs_iterations(more);
                }
            }
        }
        self.outlines.starts.clear();
        self.open_rounds();
    }

    /// For the last step's touches, since a new one has no friction yet. They start from the
    /// impulses that the last push left.
    fn open_rounds(&mut self) {
        let Self { world, movers, labels, touches, islands, outlines, .. } = self;
        for (island, _) in islands.each().filter(|one| !islands.is_pile(one.0, &touches.all)) {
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
        for (island, _) in islands.each() {
            if islands.is_pile(island, &touches.all) {
                continue;
            }
            for same in island.chunk_by(u32::eq) {
                let Touch { grip, load, .. } = &mut touches.all[same[0] as usize];
                let mut push = Push::new(grip, &grip.read(grip.movers(movers)), *load);
                push.hold_apart(movers);
                *load = push.load;
            }
        }
    }
}
