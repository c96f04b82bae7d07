//! Box2D's view of the scene, for typed code: every body's shapes, and rays cast among them.

use super::body::{Flags, Mass};
use super::fixtures::ShapeId;
use super::geometry;
use super::{BodyId, Contact, Party, Physics, RegionId};
use crate::project::{BodyKind, PhysicsMode, Point, Shape as Outline};
use rapier2d_f64::prelude::{Ray, Shape, Vector};

/// Whatever Box2D would have a body for.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Party(Party),
    Region(RegionId),
}

pub struct RayHit {
    pub owner: Owner,
    pub shape: ShapeId,
    /// How far along the ray, from 0 to 1.
    pub fraction: f64,
    pub normal: Point,
}

/// Is given each shape, with where it lies in its body.
pub(super) type ShapeVisitor<'a> = dyn FnMut(ShapeId, &dyn Shape, Vector) + 'a;

impl Physics {
    pub fn has_body(&self, owner: Owner) -> bool {
        !self.simple_game
            && match owner {
                Owner::Party(Party::Body(id)) => self.mode(id) == PhysicsMode::Box2d,
                Owner::Party(_) => true,
                Owner::Region(region) => self.region_exists(region),
            }
    }

    /// The body's origin in the scene, and its angle. A region's origin is its centre.
    pub fn body_place(&self, owner: Owner) -> (Point, f64) {
        match owner {
            Owner::Party(Party::Body(id)) => (self.origin_position(id), self.angle(id)),
            Owner::Party(_) => ([0.0; 2], 0.0),
            Owner::Region(region) => (self.regions.center(region), 0.0),
        }
    }

    pub fn body_kind(&self, owner: Owner) -> BodyKind {
        match owner {
            Owner::Party(Party::Body(id)) => self.motion(id).kind,
            Owner::Party(_) => BodyKind::Static,
            Owner::Region(_) => BodyKind::Dynamic,
        }
    }

    /// The x and y of the centre of mass from the origin, the mass and the inertia.
    pub fn mass_data(&self, owner: Owner) -> [f64; 4] {
        match owner {
            Owner::Party(Party::Body(id)) if self.motion(id).kind == BodyKind::Dynamic => {
                let Mass { center: [x, y], mass, inertia } = self.bodies[id.index()].mass;
                [x, y, mass, inertia]
            }
            _ => [0.0; 4],
        }
    }

    pub fn is_active(&self, id: BodyId) -> bool {
        !self.motion(id).flags.any(Flags::INACTIVE | Flags::PARKED)
    }

    pub fn can_rotate(&self, id: BodyId) -> bool {
        !self.motion(id).flags.any(Flags::FIXED_ROTATION)
    }

    pub fn is_continuous(&self, id: BodyId) -> bool {
        self.motion(id).flags.any(Flags::CONTINUOUS)
    }

    pub fn is_sensor(&self, id: BodyId, shape: ShapeId) -> bool {
        self.bodies[id.index()].shapes.unscaled().iter().any(|one| one.id == shape && one.sensor)
    }

    /// An actor's come newest first.
    fn each_shape(&mut self, owner: Owner, visit: &mut ShapeVisitor) {
        match owner {
            _ if !self.has_body(owner) => {}
            Owner::Party(Party::Body(id)) => {
                for fixture in self.bodies[id.index()].shapes.current().iter().rev() {
                    visit(fixture.id, &*fixture.piece.shape, fixture.piece.center);
                }
            }
            Owner::Party(terrain) => self.rigid.each_terrain_shape(terrain, visit),
            Owner::Region(region) => self.regions.each_shape(region, visit),
        }
    }

    /// The owner's first shape, or the one that follows `after`.
    pub fn next_shape(&mut self, owner: Owner, mut after: Option<ShapeId>) -> Option<ShapeId> {
        let mut next = None;
        self.each_shape(owner, &mut |id, _, _| match after {
            Some(wanted) => after = after.filter(|_| id != wanted),
            None => next = next.or(Some(id)),
        });
        next
    }

    /// About the body's origin. An edge of the tiles is a polygon of two points.
    pub fn shape_outline(&mut self, owner: Owner, wanted: ShapeId) -> Option<Outline> {
        let mut outline = None;
        self.each_shape(owner, &mut |id, shape, center| {
            let polygon = |points: &[Vector]| {
                Outline::Polygon(points.iter().map(|&point| (point + center).into()).collect())
            };
            if id == wanted {
                outline = (shape.as_ball())
                    .map(|ball| Outline::Circle { center: center.into(), radius: ball.radius })
                    .or(shape.as_segment().map(|edge| polygon(&[edge.a, edge.b])))
                    .or(shape.as_convex_polygon().map(|convex| polygon(convex.points())));
            }
        });
        outline
    }

    /// `outline` is about the origin point. One that is concave or has no area changes nothing.
    pub fn set_shape_outline(&mut self, id: BodyId, shape: ShapeId, outline: &Outline) {
        let unscale = self.bodies[id.index()].shapes.scale.map(f64::recip);
        if let [piece] = &geometry::convex_pieces(outline, [0.0; 2])[..]
            && let Some(piece) = piece.scaled(unscale)
        {
            self.edit_shape(id, shape, |fixture| fixture.piece = piece);
        }
    }

    /// This party's shape and the other's, in a contact of this step between Box2D bodies.
    pub fn contact_shapes(&self, contact: &Contact) -> Option<[ShapeId; 2]> {
        let [first, second] = self.rigid.touching_shapes(contact.touch?)?;
        Some(if contact.reversed { [second, first] } else { [first, second] })
    }

    /// Nearest first. As in Box2D, a ray does not meet a shape that it starts in, meets sensors, and
    /// passes through bodies that have been stopped off screen.
    pub fn cast_ray(&mut self, from: Point, to: Point) -> Vec<RayHit> {
        let mut hits = Vec::new();
        let (Some(from), Some(to)) = (geometry::sane_vector(from), geometry::sane_vector(to))
        else {
            return hits;
        };
        let ray = Ray::new(from, to - from);
        let actors = (0..self.motions.len() as u32).map(BodyId).filter(|&id| self.is_active(id));
        let parties = self.rigid.terrain_parties().chain(actors.map(Party::Body));
        let regions = self.living_regions().map(Owner::Region);
        for owner in parties.map(Owner::Party).chain(regions).collect::<Vec<_>>() {
            let (origin, angle) = self.body_place(owner);
            let pose = geometry::pose(origin, angle);
            self.each_shape(owner, &mut |id, shape, center| {
                if let Some(hit) = shape.cast_ray_and_get_normal(
                    &pose.prepend_translation(center),
                    &ray,
                    1.0,
                    true,
                ) && hit.time_of_impact > 0.0
                {
                    let (fraction, normal) = (hit.time_of_impact, hit.normal.into());
                    hits.push(RayHit { owner, shape: id, fraction, normal });
                }
            });
        }
        hits.sort_by(|a, b| a.fraction.total_cmp(&b.fraction));
        hits
    }
}
