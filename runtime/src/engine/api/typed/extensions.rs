//! What `Extension.hx` needs of the engine.

use crate::engine::World;
use crate::engine::actors::ActorId;
use crate::engine::behaviors::Holder;
use crate::engine::extensions::Hooks;
use crate::script::{
    Argument, Callback, Fault, Instance, List, Text, Topic, Value, blocks, operations,
};

const MOST_SERVICES: usize = 1024;

pub const TOPIC: Topic<World> = Topic {
    operations: operations! { World;
        fn Extension.register(world, load_scene: Callback, update: Callback, clean_up: Callback) {
            if world.extensions.len() == MOST_SERVICES {
                return Err(Fault::script(format!("more than {MOST_SERVICES} extensions have started")));
            }
            world.extensions.push(Hooks { load_scene, update, clean_up })
        }
        fn HostFunction.ask(world, name: Text, arguments: List, caller: Callback) -> Value {
            let name = world.machine.heap.text(name).to_owned();
            world.call_host(&name, arguments, caller)?
        }
        fn Script.hasDied(world, instance: Instance) -> bool {
            let owner = world.machine.get(instance.cell(Instance::OWNER));
            let lives = |actor, world: &World| {
                let attached = world.behaviors(Holder::Actor(actor));
                world.stage.actors.is_alive(actor) && attached.iter().any(|it| it.instance == instance)
            };
            owner != Value::NULL && !ActorId::read(world, owner).is_ok_and(|it| lives(it, world))
        }
    },
    blocks: blocks! {},
};
