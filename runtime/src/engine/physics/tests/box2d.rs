use super::*;

const TURNING: BodySettings = BodySettings { fixed_rotation: false, ..DYNAMIC };

fn joint(kind: JointKind) -> Joint {
    Joint { editor_id: 0, actors: [None; 2], collide: false, kind }
}

#[test]
fn damping_follows_gravity_and_speed_is_capped() {
    let mut stage = Stage::new(scene(85.0));
    let damped = stage.add_box(BodySettings { linear_damping: 4.0, ..DYNAMIC }, [100.0, 100.0]);
    let fast = stage.add_box(BodySettings { ignores_gravity: true, ..DYNAMIC }, [100.0, 300.0]);
    stage.physics.set_x_speed(fast, 400.0);
    stage.physics.set_y_speed(fast, 300.0);
    stage.run(20);
    stage.expect(fast, [420.0, 540.0], [160.0, 120.0]);
    stage.run(80);
    stage.expect(damped, [100.0, 255.866], [0.0, 20.056]);
}

#[test]
fn toggling_rotation_weighs_the_shapes() {
    let mut stage = Stage::new(scene(0.0));
    let actor = stage.add_box(BodySettings { mass: 3.0, ..DYNAMIC }, [100.0, 100.0]);
    stage.physics.set_can_rotate(actor, true);
    stage.physics.push_sharply(actor, [1.0, 0.0], 12.0);
    stage.run(39);
    stage.expect(actor, [145.703, 100.0], [11.719, 0.0]);
}

#[test]
fn frictions_mix_as_their_geometric_mean() {
    let mut stage = Stage::new(scene(85.0));
    let actor = stage.add_box(BodySettings { friction: 0.2, ..DYNAMIC }, [100.0, 368.0]);
    stage.add_floor(0.8);
    stage.run(10);
    stage.physics.set_x_speed(actor, 25.0);
    stage.run(90);
    stage.expect(actor, [190.666, 367.95], [0.0; 2]);
}

#[test]
fn a_static_body_with_a_speed_is_a_conveyor() {
    let mut stage = Stage::new(scene(85.0));
    let actor = stage.add_box(BodySettings { friction: 0.5, ..DYNAMIC }, [100.0, 368.0]);
    let floor = stage.add_floor(0.5);
    stage.walk(floor, 15.0, 100);
    stage.expect(actor, [224.275, 367.95], [15.0, 0.0]);
    stage.expect(floor, [0.0, 400.0], [15.0, 0.0]);
}

#[test]
fn a_ball_bounces() {
    let mut stage = Stage::new(scene(85.0));
    let actor = stage.add(BodySettings { bounciness: 0.8, ..DYNAMIC }, ball(), [100.0, 200.0]);
    stage.add_floor(0.0);
    stage.run(250);
    stage.expect(actor, [100.0, 370.037], [0.0, 35.326]);
}

#[test]
fn a_slow_approach_does_not_bounce() {
    for (speed, x, rebound) in [(0.9, 267.95, 0.0), (1.5, 256.0, -1.5)] {
        let mut stage = Stage::new(scene(0.0));
        let actor = stage.add_box(BodySettings { bounciness: 1.0, ..DYNAMIC }, [265.0, 210.0]);
        stage.add(STATIC, animation([32, 200]), [300.0, 200.0]);
        stage.physics.set_x_speed(actor, speed);
        stage.run(100);
        stage.expect(actor, [x, 210.0], [rebound, 0.0]);
    }
}

#[test]
fn a_ball_rolls_down_a_slope() {
    let mut stage = Stage::new(scene(85.0));
    let actor = stage.add(BodySettings { friction: 1.0, ..TURNING }, ball(), [140.0, 192.0]);
    let shapes = vec![solid(Shape::Polygon(vec![[0.0, 0.0], [400.0, 200.0], [0.0, 200.0]]))];
    let ramp = Animation { shapes, ..animation([400, 200]) };
    stage.add(BodySettings { friction: 1.0, ..STATIC }, ramp, [100.0, 200.0]);
    stage.run(100);
    stage.expect(actor, [262.739, 255.481], [24.423, 12.212]);
    assert!((stage.physics.angle(actor) - 491.76).abs() < 0.02);
}

#[test]
fn an_overlap_is_shared_whatever_the_masses_and_gives_no_speed() {
    let mut stage = Stage::new(scene(0.0));
    let light = stage.add_box(DYNAMIC, [100.0, 100.0]);
    let heavy = stage.add_box(BodySettings { mass: 50.0, ..DYNAMIC }, [112.0, 102.0]);
    stage.run(6);
    stage.expect(light, [90.252, 100.0], [0.0; 2]);
    stage.expect(heavy, [121.748, 102.0], [0.0; 2]);
}

#[test]
fn only_a_continuous_bullet_stops_at_a_thin_wall() {
    for (continuous, x, speed, events) in [(true, 295.925, 0.0, 1), (false, 310.0, 200.0, 0)] {
        let mut stage = Stage::new(scene(0.0));
        let body = BodySettings { continuous, ..DYNAMIC };
        let bullet = stage.add(body, animation([4, 4]), [110.0, 300.0]);
        stage.add(STATIC, animation([4, 200]), [300.0, 200.0]);
        stage.physics.set_x_speed(bullet, 200.0);
        stage.run(10);
        stage.expect(bullet, [x, 300.0], [speed, 0.0]);
        assert_eq!(stage.contacts_of(bullet).len(), events);
    }
}

#[test]
fn a_walker_crosses_the_joins_of_an_outline_of_either_winding_and_falls_off_its_end() {
    let mut outline =
        vec![[0.0, 384.0], [0.0, 416.0], [160.0, 416.0], [160.0, 384.0], [128.0, 384.0]];
    for _ in 0..2 {
        outline.reverse();
        let mut stage = Stage::new(Scene { terrain: vec![outline.clone()], ..scene(85.0) });
        let actor = stage.add_box(DYNAMIC, [80.0, 352.0]);
        stage.walk(actor, 20.0, 20);
        let contacts = stage.contacts_of(actor);
        assert_eq!(contacts.len(), 2, "one event for each edge");
        for contact in &contacts {
            assert!(contact.this.hit_tile && !contact.this.hit_actor);
            assert_eq!(
                contact.this.sides,
                super::super::contact::Sides::new(false, true, false, false)
            );
            for point in stage.physics.contact_points(contact) {
                assert_eq!(point.normal, [0.0, -1.0]);
                assert_eq!(point.tile_cell(contact, [32, 32]).map(|cell| cell[1]), Some(12));
            }
        }
        stage.walk(actor, 20.0, 80);
        stage.expect(actor, [280.0, 502.4], [20.0, 50.15]);
    }
}

#[test]
fn a_tile_set_in_play_is_solid_until_it_is_removed() {
    let mut stage = Stage::new(scene(85.0));
    let actor = stage.add_box(DYNAMIC, [64.0, 350.0]);
    stage.run(1);
    stage.physics.set_tile(&stage.model, 0, [2, 12], Some(SQUARE_TILE));
    stage.run(40);
    stage.expect(actor, [64.0, 351.95], [0.0; 2]);
    stage.physics.set_tile(&stage.model, 0, [2, 12], None);
    stage.run(1);
    stage.expect(actor, [64.0, 352.035], [0.0, 0.85]);
}

#[test]
fn a_concave_shape_has_a_hollow() {
    let mut stage = Stage::new(scene(85.0));
    let cup = [[0, 0], [8, 0], [8, 56], [56, 56], [56, 0], [64, 0], [64, 64], [0, 64]];
    let shapes = vec![solid(Shape::Polygon(cup.map(|point| point.map(f64::from)).to_vec()))];
    stage.add(STATIC, Animation { shapes, ..animation([64, 64]) }, [100.0, 300.0]);
    let actor = stage.add_box(DYNAMIC, [116.0, 250.0]);
    stage.run(100);
    stage.expect(actor, [116.0, 323.95], [0.0; 2]);
}

#[test]
fn shapes_grow_with_the_actor() {
    let mut stage = Stage::new(scene(85.0));
    let actor = stage.add_box(DYNAMIC, [100.0, 368.0]);
    stage.add_floor(0.0);
    stage.run(10);
    stage.physics.set_scale(actor, [2.0; 2]);
    stage.run(60);
    stage.expect(actor, [100.0, 351.95], [0.0; 2]);
}

#[test]
fn the_first_to_die_hides_the_hit_from_the_second() {
    let mut stage = Stage::new(scene(0.0));
    let [first, second] = [100.0, 120.0].map(|x| stage.add_box(DYNAMIC, [x, 100.0]));
    stage.run(1);
    assert!(stage.contacts_of(second)[0].this.sides.left());
    stage.physics.park(&stage.model, first);
    stage.physics.revive(&stage.model, first, [100.0, 100.0]);
    assert_eq!(stage.physics.next_contact(second, &mut ContactCursor::default()), None);
    stage.run(1);
    assert_eq!(stage.contacts.len(), 2);
}

#[test]
fn the_sensor_response_keeps_events_and_drops_the_push() {
    let mut stage = Stage::new(scene(0.0));
    stage.physics.responses_mut().set(GroupId::ACTORS, GroupId::ACTORS, Response::Sensor);
    let [first, _] = [100.0, 120.0].map(|x| stage.add_box(DYNAMIC, [x, 100.0]));
    stage.run(5);
    stage.expect(first, [100.0, 100.0], [0.0; 2]);
    assert!(stage.contacts_of(first)[0].this.sides.right());
}

#[test]
fn a_body_loses_its_speed_off_screen() {
    let mut stage = Stage::new(scene(0.0));
    let actor = stage.add_box(DYNAMIC, [1251.0, 100.0]);
    stage.physics.set_x_speed(actor, 20.0);
    stage.run(30);
    stage.expect(actor, [1281.0, 100.0], [0.0; 2]);
    assert!(!stage.physics.updates(actor, false));
}

#[test]
fn a_paused_body_moves_once_an_unpaused_one_touches_it() {
    let mut stage = Stage::new(scene(85.0));
    let [paused, falling] = [300.0, 200.0].map(|y| stage.add_box(DYNAMIC, [100.0, y]));
    stage.run(9);
    stage.physics.set_paused(paused, true);
    stage.run(43);
    stage.expect(paused, [100.0, 333.512], [0.0, 30.6]);
    stage.expect(falling, [100.0, 301.468], [0.0, 30.6]);
}

#[test]
fn a_region_senses_doodads_and_sees_a_killed_actor_leave() {
    let mut stage = Stage::new(scene(0.0));
    let region = stage.physics.create_box_region([150.0, 80.0], [40.0, 200.0]);
    let actor = stage.add_box(DYNAMIC, [101.0, 100.0]);
    stage.physics.set_shape_group(actor, ShapeId(0), Some(GroupId::DOODADS));
    stage.walk(actor, 20.0, 9);
    assert_eq!(stage.physics.pop_entered(region), None);
    stage.run(1);
    assert_eq!(stage.physics.pop_entered(region), Some(actor));
    stage.physics.park(&stage.model, actor);
    assert_eq!(stage.physics.pop_exited(region), Some(actor));
    assert!(!stage.physics.region_contains(region, actor));
}

#[test]
fn joints_stop_dead_at_their_limits() {
    let mut stage = Stage::new(scene(85.0));
    let pin = stage.add(STATIC, animation([16, 16]), [300.0, 100.0]);
    let swinging = stage.add_box(TURNING, [340.0, 100.0]);
    let hinge = JointKind::Hinge { limits: Some([-0.5, 0.7]), motor: None };
    stage.physics.add_joint(&joint(hinge), pin, Some(swinging));
    let sliding = stage.add_box(DYNAMIC, [380.0, 100.0]);
    let rail = JointKind::Sliding { axis: [1.0; 2], limits: Some([-60.0, 60.0]), motor: None };
    stage.physics.add_joint(&joint(rail), sliding, None);
    stage.run(100);
    stage.expect(swinging, [322.247, 130.12], [0.0; 2]);
    stage.expect(sliding, [422.462, 142.462], [0.0; 2]);
}

#[test]
fn a_stick_draws_a_teleported_end_back_without_speed() {
    let mut stage = Stage::new(scene(0.0));
    let light = stage.add_box(DYNAMIC, [400.0, 100.0]);
    let heavy = stage.add_box(BodySettings { mass: 2.0, ..DYNAMIC }, [300.0, 100.0]);
    stage.physics.add_joint(&joint(JointKind::Stick), light, Some(heavy));
    stage.physics.set_y_speed(light, 20.0);
    stage.run(99);
    stage.physics.set_x(light, 500.0);
    stage.run(100);
    stage.expect(light, [440.761, 283.25], [-1.679, 8.118]);
}
