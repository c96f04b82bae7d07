//! What happens in one place does not depend on what is in another.

use super::super::body::Motion;
use super::*;

const TURNING: BodySettings = BodySettings { fixed_rotation: false, friction: 0.5, ..DYNAMIC };

/// Five rows of boxes, laid like bricks on the floor's right half.
fn add_pile(stage: &mut Stage, body: BodySettings) -> Vec<BodyId> {
    let cells = (0..5).flat_map(|row| (0..9 - row).map(move |column| [column, row].map(f64::from)));
    let corner = |[column, row]: Point| [700.0 + 34.0 * column + 17.0 * row, 368.0 - 32.0 * row];
    cells.map(|cell| stage.add_box(body, corner(cell))).collect()
}

fn state(stage: &Stage, id: BodyId) -> [Point; 3] {
    let Motion { position, velocity, angle, spin, .. } = *stage.physics.motion(id);
    [position, velocity, [angle, spin]]
}

#[test]
fn a_box_tumbles_alike_with_a_pile_elsewhere() {
    let tumble = |has_pile: bool| {
        let mut stage = Stage::new(scene(85.0));
        stage.add_floor(0.5);
        let thrown = stage.add_box(TURNING, [100.0, 300.0]);
        stage.physics.set_angle(thrown, 30.0);
        stage.physics.set_x_speed(thrown, 25.0);
        let top = has_pile.then(|| add_pile(&mut stage, TURNING)).and_then(|mut pile| pile.pop());
        stage.run(150);
        assert!(top.is_none_or(|top| (stage.physics.exact_position(top)[1] - 240.0).abs() < 1.0));
        state(&stage, thrown)
    };
    assert_eq!(tumble(true), tumble(false));
}

#[test]
fn sweeps_in_a_pile_report_each_touch_once() {
    let mut stage = Stage::new(scene(85.0));
    stage.physics.enable_continuous_collisions();
    stage.add_floor(0.5);
    let pile = add_pile(&mut stage, BodySettings { continuous: true, ..TURNING });
    stage.run(5);
    for _ in 0..10 {
        pile.iter().for_each(|&id| stage.physics.set_y_speed(id, 40.0));
        stage.run(1);
        let pairs =
            Vec::from_iter(stage.contacts.iter().map(|one| [one.this.party, one.other.party]));
        assert!((1..pairs.len()).all(|index| !pairs[..index].contains(&pairs[index])));
    }
}

#[test]
fn a_creeping_box_stops_alike_with_a_platform_moving_elsewhere() {
    let creep = |speed: f64, platform_speed: f64| {
        let mut stage = Stage::new(scene(0.0));
        stage.physics.enable_continuous_collisions();
        stage.add_box(STATIC, [133.0, 100.0]);
        let creeping = stage.add_box(DYNAMIC, [100.0, 100.0]);
        stage.physics.set_x_speed(creeping, speed);
        let kinematic = BodySettings { kind: BodyKind::Kinematic, ..STATIC };
        let platform = stage.add_box(kinematic, [600.0, 500.0]);
        stage.physics.set_x_speed(platform, platform_speed);
        stage.run(40);
        state(&stage, creeping)
    };
    for speed in [0.37, 0.405, 0.445, 0.49] {
        assert_eq!(creep(speed, 20.0), creep(speed, 0.0), "at {speed}");
    }
}
