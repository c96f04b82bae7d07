//! Expected figures were measured on Stencyl 4.1's own engine.

mod box2d;
mod distant;
mod hostile;
mod simple;

use super::*;
use crate::project::*;

const VIEW: View = View { left: 0.0, top: 0.0, right: 1280.0, bottom: 720.0 };

/// A scene the size of the screen, in which actors hit each other and tiles.
struct Stage {
    model: Model,
    physics: Physics,
    /// The collision events of the last step.
    contacts: Vec<Contact>,
}

fn rectangle([x, y, width, height]: [f64; 4]) -> Vec<Point> {
    vec![[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
}

fn solid(shape: Shape) -> ActorShape {
    ActorShape { shape, sensor: false, group: None, density: 0.1 }
}

/// One box fills the frame, whose centre is the origin.
fn animation(size: [u32; 2]) -> Animation {
    let [width, height] = size.map(f64::from);
    Animation {
        name: String::new(),
        image: None,
        across: 1,
        down: 1,
        frame_width: size[0],
        frame_height: size[1],
        durations: vec![100],
        origin: size.map(|length| f64::from(length / 2)),
        looping: true,
        synchronized: false,
        shapes: vec![solid(Shape::Polygon(rectangle([0.0, 0.0, width, height])))],
    }
}

fn ball() -> Animation {
    let shapes = vec![solid(Shape::Circle { center: [16.0; 2], radius: 16.0 })];
    Animation { shapes, ..animation([32, 32]) }
}

const DYNAMIC: BodySettings = BodySettings {
    mode: PhysicsMode::Box2d,
    kind: BodyKind::Dynamic,
    mass: 1.0,
    inertia: 1.0,
    friction: 0.0,
    bounciness: 0.0,
    linear_damping: 0.0,
    angular_damping: 0.0,
    fixed_rotation: true,
    ignores_gravity: false,
    continuous: false,
    auto_scale: true,
};

const STATIC: BodySettings =
    BodySettings { kind: BodyKind::Static, ignores_gravity: true, ..DYNAMIC };

const SIMPLE: BodySettings = BodySettings { mode: PhysicsMode::Simple, ..DYNAMIC };

const SQUARE_TILE: TileId = TileId(0);

fn scene(gravity: f64) -> Scene {
    let gravity = [0.0, gravity];
    Scene { width: 1280, height: 720, tile_width: 32, tile_height: 32, gravity, ..Scene::default() }
}

impl Stage {
    fn new(scene: Scene) -> Self {
        Self::with(scene, Model::default())
    }

    fn with(scene: Scene, mut model: Model) -> Self {
        model.groups.colliding =
            vec![(GroupId::ACTORS, GroupId::ACTORS), (GroupId::ACTORS, GroupId::TILES)];
        model.tile_shapes.insert(0, rectangle([0.0, 0.0, 1.0, 1.0]));
        model.tiles.push(Tile {
            editor_id: 0,
            tileset: TilesetId(0),
            sheet_cell: 0,
            collision: Some(0),
            durations: Vec::new(),
            strip: None,
            autotile: None,
            data: String::new(),
        });
        // A scene prepares for the simple types that the game has when it loads.
        define(&mut model, SIMPLE, animation([1, 1]));
        let physics = Physics::new(&model, &scene, Responses::default());
        Self { model, physics, contacts: Vec::new() }
    }

    fn add(&mut self, body: BodySettings, animation: Animation, corner: Point) -> BodyId {
        let actor_type = define(&mut self.model, body, animation);
        self.physics.create(&self.model, actor_type, corner)
    }

    fn add_box(&mut self, body: BodySettings, corner: Point) -> BodyId {
        self.add(body, animation([32, 32]), corner)
    }

    fn add_floor(&mut self, friction: f64) -> BodyId {
        self.add(BodySettings { friction, ..STATIC }, animation([1200, 32]), [0.0, 400.0])
    }

    fn run(&mut self, steps: u32) {
        for _ in 0..steps {
            let Self { physics, contacts, .. } = self;
            contacts.clear();
            physics.step(&VIEW);
            for id in (0..physics.motions.len() as u32).map(BodyId) {
                if physics.updates(id, physics.is_in_view(id, &VIEW)) {
                    physics.advance(id, 10.0);
                    let mut cursor = ContactCursor::default();
                    contacts.extend(std::iter::from_fn(|| physics.next_contact(id, &mut cursor)));
                }
            }
        }
    }

    /// Sets the x-speed before each step.
    fn walk(&mut self, id: BodyId, speed: f64, steps: u32) {
        for _ in 0..steps {
            self.physics.set_x_speed(id, speed);
            self.run(1);
        }
    }

    #[track_caller]
    fn expect(&self, id: BodyId, position: Point, velocity: Point) {
        let found = [self.physics.exact_position(id), self.physics.velocity(id)];
        let mut pairs = found.as_flattened().iter().zip(position.into_iter().chain(velocity));
        assert!(pairs.all(|(found, expected)| (found - expected).abs() < 0.02), "{found:?}");
    }

    fn contacts_of(&self, id: BodyId) -> Vec<Contact> {
        self.contacts
            .iter()
            .copied()
            .filter(|contact| contact.this.party == Party::Body(id))
            .collect()
    }
}

fn define(model: &mut Model, body: BodySettings, animation: Animation) -> ActorTypeId {
    let default_animation = model.animations.push(animation);
    model.actor_types.push(ActorType {
        editor_id: 0,
        name: String::new(),
        group: GroupId::ACTORS,
        animations: vec![default_animation],
        default_animation,
        body,
        pausable: true,
        always_simulates: false,
        behaviors: Vec::new(),
    })
}
