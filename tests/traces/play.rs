//! Writes an experiment as an editor project, loads that, and plays it.

use std::fmt::Display;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use katagami::project::{Constant, SceneId};
use katagami::{Game, InputEvent, Options, Player};
use serde_json::Value;

use crate::format::{Actor, Experiment, Joint, JointKind, Record, Setup, Shape};
use crate::scripts::{NOBODY, Scripts};

const TILE_SIZE: u32 = 32;
const KEY_CODE: u16 = b'Z' as u16;

#[derive(Default)]
pub struct Outcome {
    /// One for each of the experiment's.
    pub samples: Vec<Record>,
    pub events: Vec<Record>,
}

pub fn play(experiment: &Experiment) -> Result<Outcome> {
    let Experiment { setup, samples, .. } = experiment;
    let mut scripts = Scripts { setup, notes: Default::default() };
    let mut sampled: Vec<&Value> = Vec::new();
    let mut wanted = Vec::new();
    for sample in samples {
        let actor = sample.get("actor").context("a sample has no actor")?;
        sampled.extend((!sampled.contains(&actor)).then_some(actor));
        let step = sample.get("step").and_then(Value::as_u64).context("a sample has no step")?;
        wanted.push((step, sampled.iter().take_while(|&&other| other != actor).count()));
    }

    let folder = tempfile::tempdir()?;
    let (source, project) = (folder.path().join("game.sexp"), folder.path().join("project"));
    std::fs::write(&source, game(experiment, &mut scripts, &sampled)?)?;
    katagami_authoring::write_project(&source, folder.path(), &project)?;
    let mut game = Game::open(&project)?;
    game.model.is_probed = true;
    // Only these stop Box2D actors, though the loader would outline the tiles of a scene with none.
    let outlines = setup.terrain.iter().map(|terrain| {
        terrain.outline.iter().map(|[x, y]| [terrain.x + x, terrain.y + y]).collect()
    });
    game.model.scenes[SceneId(0)].terrain = outlines.collect();

    let mut player = Player::new(Arc::new(game), Options { seed: Some(0), ..Options::default() })?;
    let printed = |player: &mut Player, step| {
        if let Some(error) = player.take_errors().first() {
            bail!("step {step}: {}", error.message);
        }
        let lines = player.take_log();
        lines.iter().map(|line| scripts.notes.read(line, step, setup)).collect::<Result<Vec<_>>>()
    };
    let mut outcome = Outcome::default();
    let mut wanted = wanted.into_iter().peekable();
    for step in 0..=experiment.steps {
        if step > 0 {
            player.set_attribute("Step", Constant::Number(step as f64))?;
            let due = experiment.actions.iter().filter(|action| action.is_due(step));
            for down in due.filter_map(|action| action.key_input()) {
                player.input(&InputEvent::Key { code: KEY_CODE, character: None, down });
            }
            player.frame(1);
        }
        outcome.events.extend(printed(&mut player, step)?);
        while let Some((_, sampler)) = wanted.next_if(|wanted| wanted.0 == step) {
            player.send_event(&format!("sample{sampler}"));
            outcome.samples.extend(printed(&mut player, step)?);
        }
    }
    ensure!(outcome.samples.len() == samples.len(), "a sample is out of order, or after the end");
    Ok(outcome)
}

fn spaced<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| format!(" {item}")).collect()
}

fn game(experiment: &Experiment, scripts: &mut Scripts, sampled: &[&Value]) -> Result<String> {
    let setup = &experiment.setup;
    for owner in setup.listeners.iter().filter_map(|listener| listener.actor.as_ref()) {
        scripts.actor_type(owner)?;
    }
    let mut forms = vec![format!(
        "(game Experiment :width 1280 :height 720 :physicsMode {})
         (group Enemies) (control action Z) (global Step number 0)
         (tileset Ground :size ({TILE_SIZE} {TILE_SIZE}) (tile \"#\"))",
        setup.physics as u8
    )];
    forms.extend(setup.collides.iter().map(|[a, b]| format!("(collides {a:?} {b:?})")));
    for actor in &setup.actors {
        forms.push(actor_type(actor, scripts)?);
    }

    let ([width, height], [x, y]) = (setup.scene_size, setup.gravity);
    forms.push(format!(
        "(scene Main :width {width} :height {height} :gravx {x} :gravy {y}
           :tilew {TILE_SIZE} :tileh {TILE_SIZE} :unmerged true {}",
        tiles(setup)
    ));
    for (index, region) in setup.regions.iter().enumerate() {
        forms.push(format!("(region R{index} (box{}))", spaced(region.r#box)));
    }
    for actor in &setup.actors {
        let Some(x) = actor.x else { continue };
        let [x, y] = [x, actor.y.context("an actor has x and no y")?].map(|value| value as i32);
        let (name, id) = (scripts.actor_type(&actor.name)?, scripts.placed_id(&actor.name)?);
        forms.push(format!("(place {name} {x} {y} :as P{id} :a {})", actor.angle));
    }
    for one in &setup.joints {
        forms.push(joint(one, scripts)?);
    }
    let actions = scripts.actions(&experiment.actions, NOBODY)?;
    forms.push(format!(
        "(init (probe-step-size {})) (step {actions}) {} (event-probe-created (if (= Step 0) {actions}))",
        setup.step_size,
        scripts.listeners(None)?
    ));
    for (index, actor) in sampled.iter().enumerate() {
        forms.push(scripts.sampler(&format!("sample{index}"), actor)?);
    }
    Ok(forms.join("\n") + ")")
}

fn actor_type(actor: &Actor, scripts: &mut Scripts) -> Result<String> {
    let mut animations = String::new();
    for animation in &actor.animations {
        let durations = animation.durations.as_deref().unwrap_or(&[100]);
        animations += &format!(
            "(animation {} :size ({}) :originx {} :originy {} :durations ({}) :color ({})
               :loop {} :sync {} :shapeless true {})",
            scripts.notes.animation(&animation.name),
            spaced(animation.size),
            animation.origin[0],
            animation.origin[1],
            spaced(durations),
            "\"#3388cc\" ".repeat(durations.len()),
            animation.r#loop.unwrap_or(true),
            animation.sync,
            animation.shapes.iter().map(shape).collect::<Result<String>>()?,
        );
    }
    let Actor { group, continuous, auto_scale, pausable, mass, angular_mass, .. } = actor;
    let Actor { friction, bounciness, linear_damping, angular_damping, .. } = actor;
    Ok(format!(
        "(actor {} :physicsMode {} :bodytype {} :gid {group:?} :fixedrot {} :ignoreg {}
           :continuous {continuous} :ascale {auto_scale} :pausable {pausable} :mass {mass}
           :inertia {angular_mass} :fric {friction} :rest {bounciness} :ldamp {linear_damping}
           :adamp {angular_damping} {animations} {})",
        scripts.actor_type(&actor.name)?,
        actor.mode as u8,
        actor.kind as u8,
        !actor.can_rotate,
        !actor.affected_by_gravity,
        scripts.listeners(Some(&actor.name))?,
    ))
}

fn shape(shape: &Shape) -> Result<String> {
    let outline = match (shape.r#box, shape.circle, &shape.polygon) {
        (Some([x, y, width, height]), None, None) => {
            format!("polygon{}", spaced([x, y, x + width, y, x + width, y + height, x, y + height]))
        }
        (None, Some([left, top, radius]), None) => {
            format!("circle{}", spaced([left + radius, top + radius, radius]))
        }
        (None, None, Some(points)) => format!("polygon{}", spaced(points.as_flattened())),
        _ => bail!("a shape is one of a box, a circle and a polygon"),
    };
    let group = shape.group.map(|group| format!(":gid {group:?}")).unwrap_or_default();
    Ok(format!("({outline} :sensor {} {group})", shape.sensor))
}

fn tiles(setup: &Setup) -> String {
    let [columns, rows] = setup.scene_size.map(|length| length / TILE_SIZE);
    let cell = |column: u32, row: u32| {
        let is_solid = setup.tiles.iter().any(|tiles| {
            column.wrapping_sub(tiles.col) < tiles.cols && row.wrapping_sub(tiles.row) < tiles.rows
        });
        if is_solid { '#' } else { '.' }
    };
    let line =
        |row| format!("{:?}", String::from_iter((0..columns).map(|column| cell(column, row))));
    format!("(tiles{})", spaced((0..rows).map(line)))
}

fn joint(joint: &Joint, scripts: &Scripts) -> Result<String> {
    let (head, strength) = match joint.kind {
        JointKind::Stick => ("stick", "force"),
        JointKind::Hinge => ("hinge", "torque"),
        JointKind::Slider => ("slider", "force"),
    };
    let ends = joint.actors.iter().map(|name| Ok(format!("P{}", scripts.placed_id(name)?)));
    let options = [
        joint.limits.map(|[lower, upper]| format!(":limit true :lower {lower} :upper {upper}")),
        joint.motor.map(|[speed, most]| format!(":motor true :speed {speed} :{strength} {most}")),
        joint.axis.map(|[x, y]| format!(":x {x} :y {y}")),
    ];
    let ends = spaced(ends.collect::<Result<Vec<_>>>()?);
    Ok(format!("({head}{ends} :collide {}{})", joint.collide, spaced(options.iter().flatten())))
}
