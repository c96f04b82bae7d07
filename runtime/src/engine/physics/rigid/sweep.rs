//! Continuous collision. rapier's stops a body at an impact until the next step, where Box2D's
//! bounces it there and spends the rest of the step, so each impact is played out here.

use super::super::geometry::SKIN;
use super::grip::Grip;
use super::hooks::Rules;
use super::manifold::Approach;
use super::push::Push;
use super::touch::Touch;
use super::*;
use rapier2d_f64::parry::bounding_volume::BoundingVolume;
use rapier2d_f64::parry::query::{DefaultQueryDispatcher, QueryDispatcher, ShapeCastOptions};

/// After this many in one step a body stays where the last one left it.
const MOST_IMPACTS: usize = 8;

/// The most touches that feel one impact.
const MOST_FELT: usize = 32;

/// The part of an overlap that one round undoes after an impact.
const EASING: f64 = 0.75;

/// Where a mover was at its last impact.
#[derive(Clone, Copy, Default)]
struct Progress {
    time: f64,
    shift: Vector,
    turn: f64,
}

impl Progress {
    /// The mover as it is at a later time, on its straight way to the end of the step.
    fn mover_at(&self, mover: &Mover, time: f64) -> Mover {
        let part = ((time - self.time) / (1.0 - self.time)).max(0.0);
        let turn = self.turn + (mover.turn - self.turn) * part;
        let shift = self.shift.lerp(mover.shift, part);
        Mover { shift, turn, turned: geometry::rotation(turn), ..*mover }
    }
}

#[derive(Default)]
pub struct Sweeps {
    /// By member.
    progress: Vec<Progress>,
    /// The touches that sweeps have found, each under both its members, with the entry before it.
    found: Vec<(u32, Option<usize>)>,
    /// Each member's last entry in `found`.
    last_found: Vec<Option<usize>>,
}

/// Bisects for when something begins that is so at `late` and not at `early`.
fn first_time(mut early: f64, mut late: f64, is_so: impl Fn(&f64) -> bool) -> f64 {
    for _ in 0..16 {
        let middle = (early + late) / 2.0;
        if is_so(&middle) {
            late = middle;
        } else {
            early = middle;
        }
    }
    late
}

impl Mover {
    /// Whether it needs a sweep against something that moves this far along either axis.
    fn may_hit(&self, other_shift: f64) -> bool {
        self.shift.length() + other_shift > SKIN || self.turn != 0.0
    }
}

impl Touch {
    fn may_deepen(&self, movers: &[Mover]) -> bool {
        let normal = self.directed(self.grip.read(self.grip.movers(movers)).normal);
        let movers = self.labels.map(|label| &movers[label.member as usize]);
        let swings = |side: usize| movers[side].turn.abs() > 1e-4 && !self.labels[side].round;
        (movers[0].shift - movers[1].shift).dot(normal) > SKIN || swings(0) || swings(1)
    }
}

impl Rigid {
    pub(super) fn sweep(&mut self, groups: &Groups) {
        let furthest = |dynamic: bool| {
            let movers =
                self.movers.iter().filter(|m| m.moves && (dynamic || m.inverse_mass == 0.0));
            movers.map(|mover| mover.shift.abs().max_element()).fold(0.0, f64::max)
        };
        let margins = [furthest(false), furthest(true)];
        self.touches.index(&self.members);
        self.sweeps.last_found.clear();
        self.sweeps.last_found.resize(self.members.len(), None);
        self.sweeps.progress.clear();
        self.sweeps.progress.resize(self.members.len(), Progress::default());
        for member in 0..self.members.len() as u32 {
            let mover = &self.movers[member as usize];
            let margin = margins[usize::from(mover.continuous)];
            if mover.moves && mover.inverse_mass > 0.0 && mover.may_hit(margin) {
                self.sweep_member(member, margin, groups);
            }
        }
        if !self.sweeps.found.is_empty() {
            self.sweeps.found.clear();
            self.touches.forget_index();
        }
    }

    /// The places of a member's touches, with those that sweeps have found first.
    fn touches_of(&self, member: u32) -> impl Iterator<Item = u32> {
        let entry = |place: Option<usize>| place.map(|place| self.sweeps.found[place]);
        let found =
            std::iter::successors(entry(self.sweeps.last_found[member as usize]), move |one| {
                entry(one.1)
            });
        found.map(|one| one.0).chain(self.touches.of(member).iter().map(|one| one.touch))
    }

    fn sweep_member(&mut self, member: u32, margin: f64, groups: &Groups) {
        for _ in 0..MOST_IMPACTS {
            let Some((time, touch)) = self.first_impact(member, margin, groups) else { return };
            let is_same =
                |&index: &u32| self.touches.all[index as usize].is_between(touch.colliders);
            let known = self.touches_of(member).find(is_same);
            if let Some(index) = known {
                self.touches.all[index as usize].grip = touch.grip;
            } else {
                let index = self.touches.all.len() as u32;
                for label in touch.labels {
                    let Sweeps { found, last_found, .. } = &mut self.sweeps;
                    found.push((index, last_found[label.member as usize].replace(found.len())));
                }
                self.touches.add(touch, self.clock);
            }
            self.play_impact(member, time);
        }
        let mover = &mut self.movers[member as usize];
        *mover = self.sweeps.progress[member as usize].mover_at(mover, 0.0);
    }

    /// The member's shape is the first of the touch.
    fn first_impact(&self, member: u32, margin: f64, groups: &Groups) -> Option<(f64, Touch)> {
        let progress = &self.sweeps.progress[member as usize];
        let Self { world, members, movers, labels, touches, .. } = self;
        let rules = Rules { members, movers, labels, touches, groups, clock: self.clock };
        let mover = &movers[member as usize];
        let (now, queries) = (progress.mover_at(mover, progress.time), world.query_pipeline());
        let mut first: Option<(f64, Touch)> = None;
        for &(_, own) in &members[member as usize].colliders {
            let (collider, own_label) = (&world.colliders[own], label(labels, own));
            let start = collider.shape().compute_aabb(&now.collider_pose(collider));
            let path = start.merged(&collider.shape().compute_aabb(&mover.collider_pose(collider)));
            for (other, _) in
                queries.intersect_aabb_conservative(path.loosened(margin + 2.0 * SKIN))
            {
                let other_label = label(labels, other);
                let bodies = [own_label, other_label].map(|l| members[l.member as usize].handle);
                let other_mover = &movers[other_label.member as usize];
                let dynamic = world.bodies[bodies[1]].is_dynamic();
                // Most pairs that touched from the start have been stopped already.
                let stopped = |index: u32| {
                    let touch = &touches.all[index as usize];
                    touch.is_between([own, other]) && !touch.may_deepen(movers)
                };
                if own_label.sensor
                    || other_label.sensor
                    || other_label.member == member
                    || dynamic && !(mover.continuous && other_mover.moves)
                    || !groups.collide(own_label.group, other_label.group)
                    || rules.pass_through([own_label, other_label])
                    || progress.time == 0.0
                        && (!mover.may_hit(other_mover.shift.abs().max_element())
                            || self.touches_of(member).any(stopped))
                    || (world.impulse_joints.joints_between(bodies[0], bodies[1]))
                        .any(|(_, joint)| !joint.data.contacts_enabled)
                {
                    continue;
                }
                let limit = first.map_or(1.0, |first| first.0);
                first = self.impact([own, other], limit).or(first);
            }
        }
        first
    }

    /// When before `limit` two shapes meet, if they are then closing in on each other.
    fn impact(&self, handles: [ColliderHandle; 2], limit: f64) -> Option<(f64, Touch)> {
        let labels = handles.map(|handle| label(&self.labels, handle));
        let colliders = handles.map(|handle| &self.world.colliders[handle]);
        let shapes = colliders.map(Collider::shape);
        let members = labels.map(|label| label.member as usize);
        let progress = members.map(|member| &self.sweeps.progress[member]);
        let start = progress[0].time.max(progress[1].time);
        let at = |time: f64| [0, 1].map(|i| progress[i].mover_at(&self.movers[members[i]], time));
        let poses = |movers: &[Mover; 2]| [0, 1].map(|i| movers[i].collider_pose(colliders[i]));
        let relative = |time: f64| {
            let [own, other] = poses(&at(time));
            own.inv_mul(&other)
        };
        let gap_at = |time: f64| geometry::gap(&relative(time), shapes[0], shapes[1]);
        let (now, end) = (at(start), at(1.0));

        // The sweep ends with the skins overlapping a little, or a little more than they do now.
        let skins = geometry::skin(shapes[0]) + geometry::skin(shapes[1]);
        let gap = gap_at(start);
        let round = labels[0].round || labels[1].round;
        if gap <= 0.0 && !round {
            return None;
        }
        let target_distance = match (gap > skins, round) {
            (true, true) => 0.0,
            (true, false) => 0.75 * skins,
            (false, _) => (gap - SKIN).max(gap / 50.0),
        };
        let options =
            ShapeCastOptions { max_time_of_impact: 1.0, target_distance, ..Default::default() };
        let travel = (end[1].shift - now[1].shift) - (end[0].shift - now[0].shift);
        let travel = poses(&now)[0].rotation.inverse() * travel;
        let hit = DefaultQueryDispatcher.cast_shapes(
            &relative(start),
            travel,
            shapes[0],
            shapes[1],
            options,
        );
        let hit = hit.ok()?.map(|hit| start + hit.time_of_impact * (1.0 - start));
        // The cast does not turn the shapes, which may meet sooner or later than it says.
        let mut time = hit.unwrap_or(1.0);
        if end.iter().any(|mover| mover.turn != 0.0) && gap > 0.0 {
            let met = |time: &f64| gap_at(*time) <= target_distance;
            if let Some(late) = [time, 1.0].into_iter().find(met) {
                time = first_time(start, late, met);
            }
        }
        if time >= limit {
            return None;
        }

        let then = at(time);
        let own_pose = poses(&then)[0];
        let mut patch = self.outlines.patch(&relative(time), shapes, Approach::Swept)?;
        patch.normal = own_pose.rotation * patch.normal;
        patch.points.iter_mut().for_each(|point| point.0 = own_pose * point.0);
        let closing = |&(point, ..): &(Vector, f64, u32)| {
            let [own, other] = [0, 1].map(|side| {
                let arm = point - then[side].place();
                end[side].shift - now[side].shift + arm.perp() * (end[side].turn - now[side].turn)
            });
            (own - other).dot(patch.normal) >= SKIN / 2.0
        };
        if !patch.points[..patch.count].iter().any(closing)
            || hooks::may_have_join(labels) && patch.grazes()
        {
            return None;
        }
        let grip = Grip::new(&patch, labels.each_ref(), then.each_ref());
        let began = self.clock;
        Some((
            time,
            Touch { labels, colliders: handles, began, solid: true, grip, ..Touch::default() },
        ))
    }

    /// Takes the member and all that leans on it back to `time`, gives them new speeds, and lets them
    /// go on.
    fn play_impact(&mut self, member: u32, time: f64) {
        let mut bodies = SmallVec::<[u32; MOST_FELT]>::from_slice(&[member]);
        let mut felt = SmallVec::<[u32; MOST_FELT]>::new();
        let mut next = 0;
        while let Some(&body) = bodies.get(next) {
            next += 1;
            let is_dynamic = self.movers[body as usize].inverse_mass > 0.0;
            for index in self.touches_of(body).take_while(|_| is_dynamic) {
                let touch = &self.touches.all[index as usize];
                if touch.solid && felt.len() < MOST_FELT && !felt.contains(&index) {
                    felt.push(index);
                    let other = touch.labels[usize::from(touch.labels[0].member == body)].member;
                    bodies.extend((!bodies.contains(&other)).then_some(other));
                }
            }
        }

        let Self { world, movers, touches, sweeps, .. } = self;
        bodies.retain(|body| movers[*body as usize].moves);
        for &body in &bodies {
            let (mover, progress) =
                (&mut movers[body as usize], &mut sweeps.progress[body as usize]);
            *mover = progress.mover_at(mover, time);
            // What nothing can push keeps one straight way, for the sweeps that are still to come.
            if mover.inverse_mass > 0.0 {
                *progress = Progress {
                    time: time.max(progress.time),
                    shift: mover.shift,
                    turn: mover.turn,
                };
            }
        }
        let pushes = felt.iter().map(|&index| {
            let Touch { grip, load, colliders, .. } = &mut touches.all[index as usize];
            let reading = grip.take_hold(movers);
            let [a, b] = colliders.map(|collider| &world.colliders[collider]);
            let mut push = Push::new(grip, &reading, *load);
            push.aim(movers, a.restitution().max(b.restitution()));
            (push, push::friction([a, b]))
        });
        let mut pushes: SmallVec<[_; MOST_FELT]> = pushes.collect();
        for _ in 0..ITERATIONS {
            for (push, friction) in &mut pushes {
                push.rub(movers, *friction);
                push.hold_apart(movers);
            }
        }
        for &body in &bodies {
            movers[body as usize].coast(1.0 - time.max(sweeps.progress[body as usize].time));
        }
        for _ in 0..ITERATIONS {
            let grips = felt.iter().map(|&index| &touches.all[index as usize].grip);
            if grips.fold(true, |settled, grip| settled & grip.ease(movers, EASING)) {
                break;
            }
        }
    }
}
