//! Box2D's rules for one contact, applied while rapier prepares to solve it.

use super::super::contact::Sides;
use super::super::groups::Response;
use super::manifold::Patch;
use super::*;

/// A slower approach does not bounce.
const BOUNCE_THRESHOLD: f64 = 1.0;

const SIDE_BITS: u32 = 4;

/// From a manifold's user data: when the contact began, and the first shape's sides after that step.
pub fn beginning(user_data: u32) -> (Tick, Sides) {
    (user_data >> SIDE_BITS, Sides((user_data % (1 << SIDE_BITS)) as u8))
}

pub struct Rules<'a> {
    pub members: &'a [Member],
    pub movers: &'a [Mover],
    pub labels: &'a [Label],
    pub touches: &'a Touches,
    pub groups: &'a Groups,
    pub clock: Tick,
}

impl Rules<'_> {
    /// Whether a script has made these two pass through each other.
    pub fn pass_through(&self, labels: [Label; 2]) -> bool {
        let responses = &self.groups.responses;
        let group = |side: usize| self.members[labels[side].member as usize].group;
        !responses.is_empty() && responses.get(group(0), group(1)) == Some(Response::Sensor)
    }

    fn labels(&self, first: ColliderHandle, second: ColliderHandle) -> [Label; 2] {
        [label(self.labels, first), label(self.labels, second)]
    }

    /// For a pair that has passed the test of the groups' bits.
    fn collide(&self, [first, second]: [Label; 2]) -> bool {
        self.groups.fit_in_bits() || self.groups.collide(first.group, second.group)
    }
}

impl PhysicsHooks for Rules<'_> {
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let labels = self.labels(pair.collider1, pair.collider2);
        self.collide(labels).then(|| match self.pass_through(labels) {
            true => SolverFlags::empty(),
            false => SolverFlags::COMPUTE_RIGID_IMPULSES,
        })
    }

    fn filter_intersection_pair(&self, pair: &PairFilterContext) -> bool {
        self.collide(self.labels(pair.collider1, pair.collider2))
    }

    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let labels = self.labels(context.collider1, context.collider2);
        let colliders = [context.collider1, context.collider2];
        let Some(contact) = context.rigid_mut() else { return };
        let (points, normal) = (&mut *contact.solver_contacts, *contact.normal);

        let patch = || Patch::kept_in(contact.manifold, &Pose::IDENTITY);
        if may_have_join(labels) && patch().is_some_and(|patch| patch.grazes()) {
            points.clear();
        }
        if points.is_empty() {
            *contact.user_data = 0;
            return;
        } else if *contact.user_data == 0 || beginning(*contact.user_data).0 + 1 == self.clock {
            let (began, sides) = self.touches.beginning(colliders, self.clock);
            *contact.user_data = began << SIDE_BITS | u32::from(sides.0);
        }

        let movers = both(labels, |label| &self.movers[label.member as usize]);
        if let [first, second] = &points[..]
            && are_redundant(movers, normal, [first.anchor1, second.anchor1])
        {
            points.truncate(1);
        }
        // Box2D bounces inside its solver, where friction and other contacts feel it. rapier does
        // that for an overlap, so each point claims the overlap that its bounce would undo in a step.
        let bounciness = std::mem::take(contact.restitution);
        for point in points {
            point.dist = -STEP * bounce(movers, normal, point.anchor1, bounciness);
            // rapier pushes half the overlap away from the anchors.
            point.anchor1 += normal * (point.dist / 2.0);
            point.anchor2 = point.anchor1;
        }
    }
}

/// Tiles set in play are separate polygons. A box that slides along them would catch on the next
/// one's corner, so there a graze is no touch.
#[inline]
pub fn may_have_join([first, second]: [Label; 2]) -> bool {
    first.set_tile || second.set_tile
}

/// The sides of the shape that `normal` points away from.
pub fn sides(normal: Vector) -> Sides {
    Sides::new(normal.y < 0.0, normal.y > 0.0, normal.x < 0.0, normal.x > 0.0)
}

/// The speed at which two bodies are to part at a point.
#[inline]
pub fn bounce(movers: [&Mover; 2], normal: Vector, point: Vector, bounciness: f64) -> f64 {
    if bounciness == 0.0 {
        return 0.0;
    }
    let approach = (movers[0].velocity_at(point) - movers[1].velocity_at(point)).dot(normal);
    if approach > BOUNCE_THRESHOLD { bounciness * approach } else { 0.0 }
}

/// The change of speed along `direction` at one point for a unit impulse at another.
#[inline]
pub fn give(movers: [&Mover; 2], direction: Vector, points: [Vector; 2]) -> f64 {
    let [first, second] = both(movers, |mover| {
        let [a, b] = both(points, |point| (point - mover.place()).perp_dot(direction));
        mover.inverse_mass + mover.inverse_inertia * a * b
    });
    first + second
}

/// Box2D solves only the first of two points that act alike, as they do on bodies that cannot turn.
#[inline]
pub fn are_redundant(movers: [&Mover; 2], normal: Vector, [a, b]: [Vector; 2]) -> bool {
    const WORST_CONDITION: f64 = 100.0;
    let [first, second] = both([a, b], |point| give(movers, normal, [point; 2]));
    let shared = give(movers, normal, [a, b]);
    first * first >= WORST_CONDITION * (first * second - shared * shared)
}
