use super::*;

#[test]
fn a_walker_stops_flush_and_both_keep_hearing_of_it() {
    let mut stage = Stage::new(scene(0.0));
    let [walker, wall] = [100.0, 200.0].map(|x| stage.add_box(SIMPLE, [x, 100.0]));
    stage.physics.set_x_speed(walker, 20.0);
    stage.run(100);
    stage.expect(walker, [168.0, 100.0], [0.0; 2]);
    stage.expect(wall, [200.0, 100.0], [0.0; 2]);
    assert!(stage.contacts_of(walker)[0].this.sides.right());
    assert!(stage.contacts_of(wall)[0].this.sides.left());
    stage.physics.set_x(wall, 300.0);
    stage.run(1);
    assert_eq!(stage.contacts, []);
}

#[test]
fn tiles_stop_each_axis_with_an_event_of_its_own() {
    let mut model = Model::default();
    model.settings.simple_physics = true;
    let mut stage = Stage::with(scene(85.0), model);
    for cell in (0..30).map(|column| [column, 12]).chain([[8, 9], [8, 10]]) {
        stage.physics.set_tile(&stage.model, 0, cell, Some(SQUARE_TILE));
    }
    let actor = stage.add(SIMPLE, animation([32, 48]), [100.0, 300.0]);
    stage.walk(actor, 20.0, 100);
    stage.expect(actor, [224.0, 336.0], [0.0; 2]);
    let sides = stage.contacts.iter().map(|contact| contact.this.sides);
    let sides: Vec<_> = sides.map(|sides| (sides.bottom(), sides.right())).collect();
    assert_eq!(sides, [(true, false), (false, true)]);
}

#[test]
fn thin_obstacles_and_box2d_actors_are_passed() {
    let mut stage = Stage::new(scene(0.0));
    let bullet = stage.add(SIMPLE, animation([4, 4]), [110.0, 300.0]);
    stage.add(SIMPLE, animation([4, 200]), [300.0, 200.0]);
    stage.add(STATIC, animation([100, 200]), [320.0, 200.0]);
    stage.walk(bullet, 200.0, 20);
    stage.expect(bullet, [510.0, 300.0], [200.0, 0.0]);
}

#[test]
fn a_new_animation_keeps_the_frames_centre_still() {
    for body in [SIMPLE, DYNAMIC] {
        let mut stage = Stage::new(scene(0.0));
        let actor = stage.add_box(body, [100.0, 100.0]);
        let cornered = Animation { origin: [0.0; 2], ..animation([21, 33]) };
        let cornered = stage.model.animations.push(cornered);
        stage.physics.set_animation(&stage.model, actor, cornered);
        stage.expect(actor, [106.0, 100.0], [0.0; 2]);
    }
}

#[test]
fn the_point_test_follows_scale_and_angle() {
    let mut stage = Stage::new(scene(0.0));
    let actor = stage.add(SIMPLE, animation([40, 10]), [100.0, 100.0]);
    assert!(stage.physics.covers(actor, 0.0, [100.0, 100.0]));
    assert!(!stage.physics.covers(actor, 0.0, [140.0, 105.0]));
    stage.physics.set_scale(actor, [2.0, 1.0]);
    assert!(stage.physics.covers(actor, 90.0, [120.0, 144.0]));
    assert!(!stage.physics.covers(actor, 90.0, [126.0, 105.0]));
}
