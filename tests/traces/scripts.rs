//! An experiment's actions, listeners and samples as blocks, in the test games' notation.

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use crate::format::{Action, Listener, Setup};
use crate::notes::{Field, Notes};

/// Each call's block. `@` is the actor, and each `#`, `~` (an easing), `T` (a type) or `A` (an
/// animation) takes the next argument.
const CALLS: &[(&str, &str)] = &[
    ("setX", "set-xy @ :x #"),
    ("setY", "set-xy @ :y #"),
    ("setXCenter", "set-xy @ :x-center #"),
    ("setYCenter", "set-xy @ :y-center #"),
    ("setXSpeed", "set-dxy @ :x #"),
    ("setYSpeed", "set-dxy @ :y #"),
    ("setVelocity", "setvel @ # #"),
    ("pushGently", "push-shove @ :gently # # #"),
    ("pushGentlyTowards", "push-shove2 @ :gently # #"),
    ("pushSharply", "push-shove @ :sharply # # #"),
    ("pushSharplyTowards", "push-shove2 @ :sharply # #"),
    ("twist", "twist @ #"),
    ("setTurningSpeed", "setav @ #"),
    ("pointTowards", "setangle @ #"),
    ("turnClockwise", "rotate @ #"),
    ("enableGravity", "toggle-grav @ :enable"),
    ("disableGravity", "toggle-grav @ :disable"),
    ("enableRotation", "toggle-rot @ :enable"),
    ("disableRotation", "toggle-rot @ :disable"),
    ("setFriction", "set-fric-bounce @ 0 #"),
    ("setMass", "set-fric-bounce @ 2 #"),
    ("makeAlwaysActive", "ignore-screen-tolerance @"),
    ("killAfterLeavingScreen", "kill-leave-screen @"),
    ("kill", "recycle @"),
    ("create", "create-actor3 T # # 0"),
    ("switchAnimation", "setanim @ A"),
    ("setFrame", "set-frame @ #"),
    ("slideBy", "moveBy @ # # # ~"),
    ("slideTo", "moveTo @ # # # ~"),
    ("spinBy", "spinBy @ # # ~"),
    ("spinTo", "spinTo @ # # ~"),
    ("growTo", "scaleTo @ # # # ~"),
    ("fadeTo", "fadeTo @ # # ~"),
    ("setGravity", "setgrav # #"),
    ("setTile", "set-tile-at # # 0 'Ground 0"),
    ("setOffscreenBounds", "offscreen # # # #"),
    ("cameraFollow", "camera-follow @"),
    ("moveCameraCenter", "camera-move # #"),
    ("pause", "pause-unpause 0"),
    ("unpause", "pause-unpause 1"),
    ("simulateKeyPress", "simulate-key 0 action"),
    ("simulateKeyRelease", "simulate-key 1 action"),
];

/// What a sample reads of the actor `@`.
const READINGS: &[(&str, &str)] = &[
    ("x", "probe-xy @ 0"),
    ("y", "probe-xy @ 1"),
    ("blockX", "get-xy @ :x"),
    ("blockY", "get-xy @ :y"),
    ("vx", "get-dxy @ :x"),
    ("vy", "get-dxy @ :y"),
    ("angle", "getdir @"),
    ("spin", "getangvel @"),
    ("xCenter", "get-xy @ :x-center"),
    ("yCenter", "get-xy @ :y-center"),
    ("width", "getwidth @"),
    ("height", "getheight @"),
    ("scaleX", "probe-scale @ 0"),
    ("scaleY", "probe-scale @ 1"),
    ("opacity", "get-opacity @"),
    ("frame", "get-frame @"),
    ("playing", "is-anim @"),
    ("onScreen", "isonscreen @"),
    ("cameraX", "screenx"),
    ("cameraY", "screeny"),
    ("transitioning", "is-transitioning"),
];

/// The blocks for `self` and `other`.
#[derive(Clone, Copy)]
pub struct Parties(&'static str, &'static str);

pub const NOBODY: Parties = Parties("null", "null");

pub struct Scripts<'a> {
    pub setup: &'a Setup,
    pub notes: Notes,
}

/// The host keeps the game attribute `Step`.
fn when_due(step: Option<u64>, until: Option<u64>, body: String) -> String {
    match step {
        Some(step) => {
            format!("(if (and (>= Step {step}) (<= Step {})) {body})", until.unwrap_or(step))
        }
        None => body,
    }
}

fn flags(
    key: &'static str,
    names: &[&'static str],
    block: impl Fn(usize, &str) -> String,
) -> Vec<(Field, String)> {
    let flag = |(index, &name)| (Field::Flag(key, name), block(index, name));
    names.iter().enumerate().map(flag).collect()
}

fn collision_details() -> Vec<(Field, String)> {
    let sides = |key, whose| {
        let names = ["top", "bottom", "left", "right"];
        flags(key, &names, |_, side| format!("(collision-{side} 0 {whose})"))
    };
    [
        vec![(Field::Other, "(other-actor)".into())],
        flags("with", &["actor", "tile", "sensor"], |_, kind| format!("(collision-{kind} 0)")),
        sides("sides", 0),
        sides("otherSides", 1),
        vec![(Field::Plain("points"), "(probe-points)".into())],
    ]
    .concat()
}

impl Scripts<'_> {
    pub fn actor_type(&self, name: &str) -> Result<String> {
        let index = self.setup.actors.iter().position(|actor| actor.name == name);
        Ok(format!("T{}", index.with_context(|| format!("no actor type is {name}"))?))
    }

    pub fn placed_id(&self, name: &str) -> Result<usize> {
        let mut placed = self.setup.actors.iter().filter(|actor| actor.x.is_some());
        let index = placed.position(|actor| actor.name == name);
        Ok(index.with_context(|| format!("no placed actor is {name}"))? + 1)
    }

    fn actor(&self, name: &Value, parties: Parties) -> Result<String> {
        Ok(match name.as_str() {
            Some("self") => parties.0.into(),
            Some("other") => parties.1.into(),
            Some("lastCreated") => "last-created".into(),
            Some(name) => format!("(probe-actor {})", self.placed_id(name)?),
            None => format!("(probe-actor {})", name.as_i64().context("an actor is a name or id")?),
        })
    }

    pub fn actions(&mut self, actions: &[Action], parties: Parties) -> Result<String> {
        let blocks = actions.iter().filter(|action| action.key_input().is_none()).map(|action| {
            let block = self.action(action, parties).with_context(|| action.call.clone())?;
            Ok(when_due(action.step, action.until, block))
        });
        blocks.collect()
    }

    fn action(&mut self, action: &Action, parties: Parties) -> Result<String> {
        let actor = action.actor.as_ref().map(|name| self.actor(name, parties)).transpose()?;
        let actor = actor.unwrap_or("null".into());
        let mut line = |label: Option<&Value>| {
            let mut fixed = json!({ "event": action.call });
            label.into_iter().for_each(|label| fixed["label"] = label.clone());
            self.notes.line(fixed, vec![(Field::Actor, actor.clone())])
        };
        Ok(match (action.call.as_str(), &action.args[..]) {
            ("print", label @ ([] | [_])) => format!("(print {})", line(label.first())),
            (call @ ("doAfter" | "doEvery"), [Value::Number(seconds), label @ ..]) => {
                let tag = if call == "doAfter" { "probe-after" } else { "probe-every" };
                format!("({tag} {actor} {seconds} {})", line(label.first()))
            }
            ("reloadScene", [leave, enter]) => {
                format!("(scene-reload-new {} {})", transition(leave)?, transition(enter)?)
            }
            (call, arguments) => {
                let found = CALLS.iter().find(|(name, _)| *name == call);
                self.block(found.context("the action is unknown")?.1, &actor, arguments)?
            }
        })
    }

    fn block(&mut self, pattern: &str, actor: &str, arguments: &[Value]) -> Result<String> {
        let mut arguments = arguments.iter();
        let mut words = Vec::new();
        for word in pattern.split(' ') {
            let mut next = || arguments.next().context("an argument is missing");
            let mut text = || next()?.as_str().context("an argument is no text");
            words.push(match word {
                "@" => actor.to_owned(),
                "#" => next()?.as_number().context("an argument is no number")?.to_string(),
                "~" => format!("(probe-easing {:?})", text()?),
                "T" => self.actor_type(text()?)?,
                "A" => format!("{:?}", self.notes.animation(text()?)),
                _ => word.to_owned(),
            });
        }
        ensure!(arguments.next().is_none(), "it has too many arguments");
        Ok(format!("({})", words.join(" ")))
    }

    /// The events of an actor type, or of the scene.
    pub fn listeners(&mut self, owner: Option<&str>) -> Result<String> {
        let own = self.setup.listeners.iter().filter(|listener| listener.actor.as_deref() == owner);
        own.map(|one| self.listener(one).with_context(|| one.on.clone())).collect()
    }

    fn listener(&mut self, listener: &Listener) -> Result<String> {
        let on = listener.on.as_str();
        let own = Parties(if listener.actor.is_some() { "self" } else { "null" }, "null");
        let colliding = Parties("(this-actor)", "(other-actor)");
        let event = |name: &str| json!({ "event": name });
        let (hat, parties, details) = match on {
            "created" => ("event-probe-created".into(), own, vec![]),
            "updating" => ("step".into(), own, vec![]),
            "drawing" => ("draw".into(), own, vec![]),
            "killed" => ("event-actor-create-kill :killed self".into(), own, vec![]),
            "collision" => ("collide".into(), colliding, collision_details()),
            "typesCollide" => {
                let [a, b] = listener.types.as_ref().context("it has no types")?;
                let types = format!("{} {}", self.actor_type(a)?, self.actor_type(b)?);
                (format!("event-collide-typetotype {types}"), colliding, collision_details())
            }
            "groupsCollide" => {
                let [a, b] = listener.groups.context("it has no groups")?;
                (format!("event-collide-grouptogroup {a:?} {b:?}"), colliding, collision_details())
            }
            "typeCreated" | "typeKilled" => {
                let name = self.actor_type(listener.r#type.as_ref().context("it has no type")?)?;
                let hat = format!("event-type-create-kill {} {name}", u8::from(on == "typeKilled"));
                (hat, Parties("(actor-created-killed)", "null"), vec![])
            }
            "key" => {
                let state = |index, _: &str| format!("(probe-key-state {index})");
                (
                    "event-probe-key action".into(),
                    own,
                    flags("state", &["pressed", "released"], state),
                )
            }
            "keyPolled" => {
                let state = |index, _: &str| format!("(keystate {index} action)");
                let any = [0, 1, 2].map(|index| state(index, "")).join(" ");
                let details = flags("state", &["down", "pressed", "released"], state);
                let body = self.fire(listener, event(on), own, details)?;
                return Ok(format!("(step (if (or {any}) {body}))"));
            }
            "entersOrExits" => {
                let names = ["entersScreen", "exitsScreen", "entersScene", "exitsScene"];
                let body = self.fire_each(listener, &names, event, own, "if (probe-crossed #)")?;
                return Ok(format!("(event-probe-position {body})"));
            }
            "paused" => {
                return self.fire_each(
                    listener,
                    &["paused", "unpaused"],
                    event,
                    own,
                    "event-paused #",
                );
            }
            "region" => {
                let name = listener.region.as_ref().context("it has no region")?;
                let index = self.setup.regions.iter().position(|region| region.name == *name);
                let hat =
                    format!("event-probe-region # R{}", index.context("there is no such region")?);
                let event = |event: &str| json!({ "event": event, "region": name });
                let entering = Parties("(actor-entered-exited)", "null");
                return self.fire_each(
                    listener,
                    &["entersRegion", "exitsRegion"],
                    event,
                    entering,
                    &hat,
                );
            }
            _ => bail!("the listener is unknown"),
        };
        Ok(format!("({hat} {})", self.fire(listener, event(on), parties, details)?))
    }

    /// A copy of `wrapper` for each name, with `#` as its number.
    fn fire_each(
        &mut self,
        listener: &Listener,
        names: &[&str],
        event: impl Fn(&str) -> Value,
        parties: Parties,
        wrapper: &str,
    ) -> Result<String> {
        let wrapped = names.iter().enumerate().map(|(index, name)| {
            let body = self.fire(listener, event(name), parties, vec![])?;
            Ok(format!("({} {body})", wrapper.replace('#', &index.to_string())))
        });
        wrapped.collect()
    }

    fn fire(
        &mut self,
        listener: &Listener,
        fixed: Value,
        parties: Parties,
        mut details: Vec<(Field, String)>,
    ) -> Result<String> {
        details.insert(0, (Field::Actor, parties.0.into()));
        if let Some(read) = &listener.read {
            let actor = self.actor(read, NOBODY)?;
            details.extend(readings(&READINGS[..2], &actor));
        }
        let log = format!("(print {})", self.notes.line(fixed, details));
        let body = self.actions(&listener.r#do, parties)?;
        let body = if listener.silent { body } else { log + &body };
        Ok(when_due(listener.step, listener.until, body))
    }

    /// A custom event that prints a sample of this actor.
    pub fn sampler(&mut self, event: &str, name: &Value) -> Result<String> {
        let actor = self.actor(name, NOBODY)?;
        let own = [(Field::Id, actor.clone()), (Field::Animation, format!("(getanim {actor})"))];
        let all = readings(READINGS, &actor).chain(own).collect();
        let alive = self.notes.line(json!({ "actor": name }), all);
        let dead = self.notes.line(json!({ "actor": name, "alive": false }), vec![]);
        Ok(format!(
            "(event-custom {event:?} (if (and (!= {actor} null) (isalive {actor})) (print {alive}))
               (else (print {dead})))"
        ))
    }
}

fn readings(table: &[(&'static str, &str)], actor: &str) -> impl Iterator<Item = (Field, String)> {
    table.iter().map(|(key, block)| (Field::Plain(key), format!("({})", block.replace('@', actor))))
}

/// Its number among the engine's transitions, and its seconds.
fn transition(description: &Value) -> Result<String> {
    Ok(match (description[0].as_str(), description[1].as_number()) {
        (Some("fade"), Some(seconds)) => format!("0 {seconds}"),
        (Some("crossfade"), Some(seconds)) => format!("6 {seconds}"),
        _ if description.is_null() => "0 0".into(),
        _ => bail!("{description} is no transition"),
    })
}
