//! Continuous collision. rapier's stops a body at an impact until the next step, where Box2D's
//! bounces it there and spends the rest of the step, so each impact is played out here.

use super::super::geometry::SKIN;
use super::hooks::{self, Rules};
use super::touch::Touch;
use super::*;
use rapier2d_f64::parry::bounding_volume::BoundingVolume;
use rapier2d_f64::parry::query::{DefaultQueryDispatcher, QueryDispatcher, ShapeCastOptions};

/// After this many in one step a body stays where the last one left it.
const MOST_IMPACTS: usize = 8;

/// A mover part of the way through the step.
#[derive(Clone, Copy)]
struct Progress {
    time: f64,
    shift: Vector,
    turn: f64,
}

impl Progress {
    const START: Self = Self { time: 0.0, shift: Vector::ZERO, turn: 0.0 };

    /// The mover as it is at a later time, on its straight way to the end of the step.
    fn mover_at(&self, mover: &Mover, time: f64) -> Mover {
        let part = (time - self.time) / (1.0 - self.time);
        let turn = self.turn + (mover.turn - self.turn) * part;
        Mover { shift: self.shift.lerp(mover.shift, part), turn, ..*mover }
    }
}

/// One point at which an impact is resolved.
struct Push {
    other: usize,
    point: Vector,
    normal: Vector,
    friction: f64,
    bounce: f64,
    impulse: f64,
    drag: f64,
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

impl Touch {
    fn may_deepen(&self, movers: &[Mover]) -> bool {
        let movers = self.labels.map(|label| &movers[label.member as usize]);
        let swings = |side: usize| movers[side].turn.abs() > 1e-4 && !self.labels[side].round;
        (movers[0].shift - movers[1].shift).dot(self.normal) > SKIN || swings(0) || swings(1)
    }
}

fn collider_pose(mover: &Mover, collider: &Collider) -> Pose {
    mover.displacement() * mover.pose * collider.position_wrt_parent().copied().unwrap_or_default()
}

impl Rigid {
    pub(super) fn sweep(&mut self, groups: &Groups) {
        let furthest = |dynamic: bool| {
            let movers =
                self.movers.iter().filter(|m| m.moves && (dynamic || m.inverse_mass == 0.0));
            movers.map(|mover| mover.shift.abs().max_element()).fold(0.0, f64::max)
        };
        let margins = [furthest(false), furthest(true)];
        self.touches.index(self.members.len());
        let known = self.touches.all.len();
        for member in 0..self.members.len() as u32 {
            let mover = &self.movers[member as usize];
            let margin = margins[usize::from(mover.continuous)];
            if mover.moves
                && mover.inverse_mass > 0.0
                && (mover.shift.length() + margin > SKIN || mover.turn != 0.0)
            {
                self.sweep_member(member, margin, known, groups);
            }
        }
        if self.touches.all.len() > known {
            self.touches.forget_index();
        }
    }

    /// Touches from `known` on are those that sweeps have found.
    fn sweep_member(&mut self, member: u32, margin: f64, known: usize, groups: &Groups) {
        let mut progress = Progress::START;
        let first_own = self.touches.all.len();
        for _ in 0..MOST_IMPACTS {
            let Some((time, touch)) = self.first_impact(member, &progress, margin, groups) else {
                return;
            };
            progress = self.play_impact(&progress, time, &touch, first_own);
            let earlier = self.touches.of(member).chain(&self.touches.all[known..]);
            if !{ earlier }.any(|earlier| earlier.is_between(touch.colliders)) {
                self.touches.all.push(touch);
            }
        }
        let mover = &mut self.movers[member as usize];
        (mover.shift, mover.turn) = (progress.shift, progress.turn);
    }

    /// The member's shape is the first of the touch.
    fn first_impact(
        &self,
        member: u32,
        progress: &Progress,
        margin: f64,
        groups: &Groups,
    ) -> Option<(f64, Touch)> {
        let Self { world, members, movers, labels, .. } = self;
        let rules = Rules { members, movers, labels, groups, clock: self.clock };
        let mover = &movers[member as usize];
        let (now, queries) = (progress.mover_at(mover, progress.time), world.query_pipeline());
        let mut first: Option<(f64, Touch)> = None;
        for &(_, own) in &members[member as usize].colliders {
            let (collider, own_label) = (&world.colliders[own], label(labels, own));
            let start = collider.shape().compute_aabb(&collider_pose(&now, collider));
            let path =
                start.merged(&collider.shape().compute_aabb(&collider_pose(mover, collider)));
            for (other, _) in
                queries.intersect_aabb_conservative(path.loosened(margin + 2.0 * SKIN))
            {
                let other_label = label(labels, other);
                let bodies = [own_label, other_label].map(|l| members[l.member as usize].handle);
                let other_mover = &movers[other_label.member as usize];
                let dynamic = world.bodies[bodies[1]].is_dynamic();
                // Most pairs that touched from the start have been stopped already.
                let stopped =
                    |touch: &Touch| touch.is_between([own, other]) && !touch.may_deepen(movers);
                if own_label.sensor
                    || other_label.sensor
                    || other_label.member == member
                    || dynamic && !(mover.continuous && other_mover.moves)
                    || !groups.collide(own_label.group, other_label.group)
                    || rules.pass_through([own_label, other_label])
                    || progress.time == 0.0 && self.touches.of(member).any(stopped)
                    || (world.impulse_joints.joints_between(bodies[0], bodies[1]))
                        .any(|(_, joint)| !joint.data.contacts_enabled)
                {
                    continue;
                }
                let limit = first.map_or(1.0, |first| first.0);
                first = self.impact([own, other], progress, limit).or(first);
            }
        }
        first
    }

    /// When before `limit` two shapes meet, if they are then closing in on each other.
    fn impact(
        &self,
        handles: [ColliderHandle; 2],
        progress: &Progress,
        limit: f64,
    ) -> Option<(f64, Touch)> {
        let labels = handles.map(|handle| label(&self.labels, handle));
        let colliders = handles.map(|handle| &self.world.colliders[handle]);
        let shapes = colliders.map(Collider::shape);
        let at = |time: f64| {
            let [own, other] = labels.map(|label| &self.movers[label.member as usize]);
            [progress.mover_at(own, time), Progress::START.mover_at(other, time)]
        };
        let poses = |movers: &[Mover; 2]| [0, 1].map(|i| collider_pose(&movers[i], colliders[i]));
        let relative = |time: f64| {
            let [own, other] = poses(&at(time));
            own.inv_mul(&other)
        };
        let gap_at = |time: f64| geometry::gap(&relative(time), shapes[0], shapes[1]);
        let (now, end) = (at(progress.time), at(1.0));

        // The sweep ends with the skins overlapping a little, or a little more than they do now.
        let skins = geometry::skin(shapes[0]) + geometry::skin(shapes[1]);
        let gap = gap_at(progress.time);
        let round = labels[0].round || labels[1].round;
        if gap <= 0.0 && !round {
            return None;
        }
        let target_distance = if gap > skins { 0.75 * skins } else { (gap - SKIN).max(gap / 50.0) };
        let options =
            ShapeCastOptions { max_time_of_impact: 1.0, target_distance, ..Default::default() };
        let travel = (end[1].shift - now[1].shift) - (end[0].shift - now[0].shift);
        let travel = poses(&now)[0].rotation.inverse() * travel;
        let hit = DefaultQueryDispatcher.cast_shapes(
            &relative(progress.time),
            travel,
            shapes[0],
            shapes[1],
            options,
        );
        let hit = hit.ok()?.map(|hit| progress.time + hit.time_of_impact * (1.0 - progress.time));
        // The cast does not turn the shapes, which may meet sooner or later than it says.
        let mut time = hit.unwrap_or(1.0);
        if end.iter().any(|mover| mover.turn != 0.0) && gap > 0.0 {
            let met = |time: &f64| gap_at(*time) <= target_distance;
            if let Some(late) = [time, 1.0].into_iter().find(met) {
                time = first_time(progress.time, late, met);
            }
        }
        if time >= limit {
            return None;
        }

        let then = at(time);
        let own_pose = poses(&then)[0];
        let patch = self.outlines.patch(&relative(time), shapes, true)?;
        let normal = own_pose.rotation * patch.normal;
        let closing = |&(point, ..): &(Vector, f64, u32)| {
            let point = own_pose * point;
            let [own, other] = [0, 1].map(|side| {
                let arm = point - then[side].center - then[side].shift;
                end[side].shift - now[side].shift + arm.perp() * (end[side].turn - now[side].turn)
            });
            (own - other).dot(normal) >= SKIN / 2.0
        };
        if !patch.points[..patch.count].iter().any(closing) {
            return None;
        }
        let back = then[usize::from(patch.on_first_face)].displacement().inverse();
        let touch = Touch {
            labels,
            colliders: handles,
            sides: hooks::sides(normal),
            began: self.clock,
            solid: true,
            on_first_face: patch.on_first_face,
            point_count: patch.count as u8,
            solved_count: patch.count as u8,
            normal,
            points: patch.points.map(|(point, gap, _)| (back * (own_pose * point), gap)),
        };
        Some((time, touch))
    }

    /// Stops the first body of `touch` at `time`, gives it new speeds, and lets it go on. It also
    /// leans on the unmoving things that it touches: its own touches, and those from `first_own` on.
    fn play_impact(
        &mut self,
        progress: &Progress,
        time: f64,
        touch: &Touch,
        first_own: usize,
    ) -> Progress {
        let member = touch.labels[0].member;
        let stopped = |mover: Mover| Mover { center: mover.center + mover.shift, ..mover };
        let mut own = stopped(progress.mover_at(&self.movers[member as usize], time));
        let mut others = SmallVec::<[Mover; 4]>::new();
        let mut pushes = SmallVec::<[Push; 8]>::new();
        let earlier = self.touches.of(member).chain(&self.touches.all[first_own..]);
        for (index, touch) in [touch].into_iter().chain(earlier).enumerate() {
            let side = usize::from(touch.labels[0].member == member);
            let mover = &self.movers[touch.labels[side].member as usize];
            if index > 0 && (!touch.solid || mover.inverse_mass > 0.0) {
                continue;
            }
            let other = Progress::START.mover_at(mover, time);
            let carrier = match side == usize::from(touch.on_first_face) {
                true => other,
                false => Mover { center: own.center - own.shift, ..own },
            };
            let points = touch.points.map(|(point, _)| carrier.displacement() * point);
            let normal = if side == 1 { touch.normal } else { -touch.normal };
            let [a, b] = touch.colliders.map(|collider| &self.world.colliders[collider]);
            let (friction, bounciness) =
                (libm::sqrt(a.friction() * b.friction()), a.restitution().max(b.restitution()));
            others.push(stopped(other));
            let pair = [&own, &others[others.len() - 1]];
            let single = touch.solved_count < 2 || hooks::are_redundant(pair, normal, points);
            pushes.extend(points[..2 - usize::from(single)].iter().map(|&point| {
                let bounce = hooks::bounce(pair, normal, point, bounciness);
                Push {
                    other: others.len() - 1,
                    point,
                    normal,
                    friction,
                    bounce,
                    impulse: 0.0,
                    drag: 0.0,
                }
            }));
        }
        // Box2D solves a face's two points as one block, which more iterations stand in for.
        for _ in 0..4 * ITERATIONS {
            for push in &mut pushes {
                push.solve(&mut own, &mut others[push.other]);
            }
        }

        let reached = Progress { time, shift: own.shift, turn: own.turn };
        for (label, mut solved) in touch.labels.into_iter().zip([own, others[0]]) {
            let mover = &mut self.movers[label.member as usize];
            if mover.inverse_mass > 0.0 {
                solved.coast(1.0 - time);
                *mover = Mover { center: mover.center, ..solved };
            }
        }
        reached
    }
}

impl Push {
    fn solve(&mut self, own: &mut Mover, other: &mut Mover) {
        let point = self.point;
        let mut drive = |direction: Vector, parting: f64, total: &mut f64, range: [f64; 2]| {
            let speed = (other.velocity_at(point) - own.velocity_at(point)).dot(direction);
            let wanted =
                *total + (parting - speed) / hooks::give([own, other], direction, [point; 2]);
            let change = wanted.max(range[0]).min(range[1]) - *total;
            *total += change;
            for (mover, impulse) in [(&mut *own, -change * direction), (other, change * direction)]
            {
                mover.velocity += impulse * mover.inverse_mass;
                mover.spin += (point - mover.center).perp_dot(impulse) * mover.inverse_inertia;
            }
        };
        drive(self.normal, self.bounce, &mut self.impulse, [0.0, f64::MAX]);
        let grip = self.friction * self.impulse;
        drive(self.normal.perp(), 0.0, &mut self.drag, [-grip, grip]);
    }
}
