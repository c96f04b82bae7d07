//! Shapes and joints as lines and circles in the scene, for debug drawing.

use super::body::Flags;
use super::{Physics, geometry};
use crate::project::{BodyKind, PhysicsMode, Point};
use rapier2d_f64::prelude::{Pose, Shape, Vector};

#[derive(Clone, Copy, PartialEq)]
pub enum WireOwner {
    Tiles,
    Static,
    Kinematic,
    /// A region too.
    Dynamic,
    Inactive,
    Joint,
    /// The box around one of an actor's shapes.
    Bounds,
    /// The axes at an actor's centre of mass.
    Center,
}

pub enum Wire {
    Line(Point, Point),
    Circle(Point, f64),
}

pub type WireVisitor<'a> = dyn FnMut(WireOwner, Wire) + 'a;

impl Physics {
    /// As in Stencyl, simple physics has nothing to show.
    pub fn each_wire(&mut self, visit: &mut WireVisitor) {
        if self.simple_game {
            return;
        }
        self.rigid.each_terrain_wire(visit);
        self.regions.each_wire(visit);
        for (motion, body) in self.motions.iter().zip(&mut self.bodies) {
            let owner = match motion.kind {
                _ if motion.mode != PhysicsMode::Box2d || motion.flags.any(Flags::PARKED) => {
                    continue;
                }
                _ if motion.flags.any(Flags::INACTIVE) => WireOwner::Inactive,
                BodyKind::Static => WireOwner::Static,
                BodyKind::Kinematic => WireOwner::Kinematic,
                BodyKind::Dynamic => WireOwner::Dynamic,
            };
            let pose = geometry::pose(motion.origin_position(), motion.angle);
            for fixture in body.shapes.current() {
                let (shape, pose) = (&*fixture.piece.shape, fixture.piece.pose(&pose));
                outline(shape, &pose, owner, visit);
                let corners = shape.compute_aabb(&pose).vertices().map(Point::from);
                (0..4).for_each(|at| {
                    visit(WireOwner::Bounds, Wire::Line(corners[at], corners[(at + 1) % 4]))
                });
            }
            let center = Vector::from(body.mass.center);
            for axis in [Vector::X, Vector::Y] {
                let ends = [center, center + axis * geometry::METRE].map(|end| (pose * end).into());
                visit(WireOwner::Center, Wire::Line(ends[0], ends[1]));
            }
        }
        self.rigid.each_joint_wire(visit);
    }
}

/// A circle has a spoke, which shows how it is turned.
pub(super) fn outline(shape: &dyn Shape, pose: &Pose, owner: WireOwner, visit: &mut WireVisitor) {
    let line = |from: Vector, to: Vector| Wire::Line((pose * from).into(), (pose * to).into());
    if let Some(ball) = shape.as_ball() {
        visit(owner, Wire::Circle(pose.translation.into(), ball.radius));
        visit(owner, line(Vector::ZERO, Vector::X * ball.radius));
    } else if let Some(segment) = shape.as_segment() {
        visit(owner, line(segment.a, segment.b));
    } else if let Some(polygon) = shape.as_convex_polygon() {
        let corners = polygon.points().iter();
        corners.clone().zip(corners.cycle().skip(1)).for_each(|(a, b)| visit(owner, line(*a, *b)));
    }
}
