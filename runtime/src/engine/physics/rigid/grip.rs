//! Where two bodies touch, fixed in the bodies so that it follows them through the step.

use super::super::geometry::SKIN;
use super::hooks;
use super::manifold::{Patch, Reference};
use super::*;

/// The most pixels that one round of easing undoes.
pub const MOST_EASED: f64 = 2.0;

/// Easing stops early once no skins overlap by more than this.
const SETTLED: f64 = -1.5 * SKIN;

/// The first of its two bodies has the face that the second's corners, or centre, press on.
/// Vectors are from the centres of mass, with the bodies turned as at the start of the step.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Grip {
    pub members: [u32; 2],
    normal: Vector,
    anchor: Vector,
    arms: [Vector; 2],
    /// Of the skins or circles.
    radii: [f64; 2],
    /// What each point weighs in easing, where every body that can be pushed counts as weighing 1.
    weights: [f64; 2],
    /// The face is a point too, so the normal runs from one to the other.
    between_points: bool,
    pub count: u8,
    /// How many of the points hold the bodies apart.
    pub solved: u8,
}

/// A grip as its bodies are now.
pub struct Reading {
    pub normal: Vector,
    /// Midway between the skins.
    pub points: [Vector; 2],
    gaps: [f64; 2],
}

impl Grip {
    /// `patch` is in the scene's frame, and the movers are where it was found.
    #[inline]
    pub fn new(patch: &Patch, labels: [&Label; 2], movers: [&Mover; 2]) -> Self {
        let (order, normal) = match patch.reference {
            Reference::SecondFace => ([1, 0], -patch.normal),
            _ => ([0, 1], patch.normal),
        };
        let (labels, movers) = (both(order, |side| labels[side]), both(order, |side| movers[side]));
        let radii = both(labels, |label| label.radius);
        let fixed = |side: usize, point: Vector| {
            movers[side].turned.inverse() * (point - movers[side].place())
        };
        let [(point, gap, _), _] = patch.points;
        let mut grip = Self {
            members: both(labels, |label| label.member),
            normal: movers[0].turned.inverse() * normal,
            anchor: fixed(0, point - normal * (gap / 2.0 + radii[0])),
            arms: both(patch.points, |(point, gap, _)| {
                fixed(1, point + normal * (gap / 2.0 + radii[1]))
            }),
            radii,
            weights: [0.0; 2],
            between_points: patch.reference == Reference::Points,
            count: patch.count as u8,
            solved: 0,
        };
        grip.weigh(movers, normal, both(patch.points, |point| point.0));
        grip
    }

    #[inline]
    pub fn weigh(&mut self, movers: [&Mover; 2], normal: Vector, points: [Vector; 2]) {
        let is_single = self.count < 2 || hooks::are_redundant(movers, normal, points);
        self.solved = if is_single { self.count.min(1) } else { 2 };
        self.weights = both(points, |point| {
            let [first, second] = both(movers, |mover| {
                let lever = (point - mover.place()).perp_dot(normal);
                f64::from(mover.inverse_mass > 0.0) + mover.looseness * lever * lever
            });
            if first + second > 0.0 { 1.0 / (first + second) } else { 0.0 }
        });
    }

    #[inline]
    pub fn movers<'a>(&self, movers: &'a [Mover]) -> [&'a Mover; 2] {
        both(self.members, |member| &movers[member as usize])
    }

    #[inline(always)]
    pub fn read(&self, [first, second]: [&Mover; 2]) -> Reading {
        let anchor = first.place() + first.turned * self.anchor;
        let corner = |index: usize| second.place() + second.turned * self.arms[index];
        let corners = [corner(0), corner(1)];
        let normal = match self.between_points {
            true => (corners[0] - anchor).normalize_or(Vector::X),
            false => first.turned * self.normal,
        };
        let gap =
            |index: usize| (corners[index] - anchor).dot(normal) - self.radii[0] - self.radii[1];
        let gaps = [gap(0), gap(1)];
        let point = |index: usize| corners[index] - normal * (gaps[index] / 2.0 + self.radii[1]);
        Reading { normal, points: [point(0), point(1)], gaps }
    }

    /// Undoes a part of the overlap, and leaves speeds alone. True if hardly any was there.
    #[inline]
    pub fn ease(&self, movers: &mut [Mover], part: f64) -> bool {
        let Ok([first, second]) = movers.get_disjoint_mut(both(self.members, |one| one as usize))
        else {
            return true;
        };
        // Both points are measured before either is eased.
        let Reading { normal, points, gaps } = self.read([first, second]);
        let deepest = if self.solved > 1 { gaps[0].min(gaps[1]) } else { gaps[0] };
        if deepest < -SKIN {
            let push = |index: usize| {
                (-part * (gaps[index] + SKIN)).clamp(0.0, MOST_EASED) * self.weights[index]
            };
            let pushes = [push(0), if self.solved > 1 { push(1) } else { 0.0 }];
            for (mover, normal) in [(first, -normal), (second, normal)] {
                if mover.inverse_mass > 0.0 {
                    let lever = |index: usize| (points[index] - mover.place()).perp_dot(normal);
                    let turn = (lever(0) * pushes[0] + lever(1) * pushes[1]) * mover.looseness;
                    mover.nudge(normal * (pushes[0] + pushes[1]), turn);
                }
            }
        }
        deepest > SETTLED
    }
}
