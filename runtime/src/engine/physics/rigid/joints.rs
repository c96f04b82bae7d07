//! The three joints that a scene can hold.

use super::super::motion::sane;
use super::*;
use crate::project::{Joint, JointKind, Motor};

/// Stands for a spring or motor that does not give.
const UNYIELDING: f64 = 1e9;

impl Physics {
    pub(in super::super) fn join(&mut self, joint: &Joint, first: BodyId, second: Option<BodyId>) {
        let handles = [Some(first), second].map(|end| {
            let member = end.map_or(GROUND, |id| {
                self.bodies[id.index()].jointed = true;
                self.review_rigidity(id);
                self.member(id)
            });
            self.rigid.members[member as usize].handle
        });
        let pose = |id| geometry::pose(self.origin_position(id), self.angle(id));
        let poses = [pose(first), second.map_or(Pose::IDENTITY, pose)];
        // Stencyl takes a static body's position for its top left.
        let anchor = |id: BodyId| match self.motion(id).kind {
            BodyKind::Static => Vector::from(self.size(id)) / 2.0,
            _ => Vector::ZERO,
        };
        let pinned_at = |axes, anchor: Vector| {
            let in_second = poses[1].inverse_transform_point(poses[0] * anchor);
            GenericJointBuilder::new(axes).local_anchor1(anchor).local_anchor2(in_second)
        };

        let mut data = match joint.kind {
            JointKind::Stick => {
                let ends = [anchor(first), second.map_or(Vector::ZERO, anchor)];
                let length = (poses[0] * ends[0]).distance(poses[1] * ends[1]);
                let spring = SpringJointBuilder::new(length, UNYIELDING, 0.0)
                    .spring_model(MotorModel::AccelerationBased);
                spring.local_anchor1(ends[0]).local_anchor2(ends[1]).into()
            }
            JointKind::Hinge { limits, motor } => {
                let hinge = pinned_at(JointAxesMask::LOCKED_REVOLUTE_AXES, Vector::ZERO);
                let motor = motor.map(|motor| Motor { speed: -motor.speed / METRE, ..motor });
                driven(hinge, JointAxis::AngX, limits, motor)
            }
            JointKind::Sliding { axis, limits, motor } => {
                let axis = geometry::sane_vector(axis).unwrap_or_default().normalize_or(Vector::X);
                let slider = pinned_at(JointAxesMask::LIN_Y, anchor(first))
                    .local_axis1(poses[0].rotation.inverse() * axis)
                    .local_axis2(poses[1].rotation.inverse() * axis);
                let motor = motor.map(|Motor { speed, strength }| Motor {
                    speed: speed / METRE,
                    strength: strength / METRE,
                });
                driven(slider, JointAxis::LinX, limits, motor)
            }
        };
        data.set_contacts_enabled(joint.collide);
        self.rigid.world.insert_impulse_joint(handles[0], handles[1], data);
    }
}

/// `motor` is in rapier's units.
fn driven(
    mut joint: GenericJointBuilder,
    axis: JointAxis,
    limits: Option<[f64; 2]>,
    motor: Option<Motor>,
) -> GenericJoint {
    if let Some([Some(low), Some(high)]) = limits.map(|limits| limits.map(sane)) {
        joint = joint.limits(axis, [low.min(high), low.max(high)]);
    }
    if let Some([Some(speed), Some(strength)]) = motor.map(|m| [m.speed, m.strength].map(sane)) {
        joint = joint.motor_velocity(axis, speed, UNYIELDING).motor_max_force(axis, strength.abs());
    }
    joint.build()
}
