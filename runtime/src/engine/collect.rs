//! Frees what scripts can no longer reach. It runs between steps, when no script does.

use rustc_hash::FxHashSet;

use super::World;
use super::attachments::ImageInstance;
use super::graphics::ScriptImageId;
use super::stage::Stage;
use crate::script::{Kind, Tracer, Value};

impl From<ScriptImageId> for Value {
    fn from(id: ScriptImageId) -> Self {
        Self::handle(Kind::Image, id.0.into())
    }
}

impl World {
    pub(super) fn collect_garbage_if_due(&mut self) {
        if self.machine.heap.collection_is_due() || self.images.wants_sweep() {
            self.collect_garbage();
        }
    }

    pub(super) fn collect_garbage(&mut self) {
        let mut live_images = FxHashSet::default();
        let applied_shaders = self.shaders.applied();
        let roots = |tracer: &mut Tracer| {
            applied_shaders.iter().for_each(|&shader| tracer.value(shader));
            self.unsaved.iter().for_each(|&name| tracer.value(name));
            self.stage_listener.iter().for_each(|listener| tracer.callback(listener));
            self.stage.trace(tracer);
            self.alarms.trace(tracer);
            self.services.exchange.trace(tracer);
            self.extensions.iter().for_each(|hooks| hooks.trace(tracer));
            self.host_functions.trace(tracer);
        };
        self.machine.collect(roots, |value, tracer| {
            if let Some(slot) = value.index(Kind::Image) {
                live_images.insert(ScriptImageId(slot));
            } else if let Some(slot) = value.index(Kind::Shader) {
                self.shaders.mark(slot, tracer);
            } else if let Some(slot) = value.index(Kind::Collision) {
                self.collisions.mark(slot);
            } else if let Some(slot) = value.index(Kind::ImageInstance)
                && self.image_instances.mark(slot)
            {
                tracer.add_live_bytes(size_of::<ImageInstance>());
                self.image_instances[slot].image.into_iter().for_each(|image| tracer.value(image));
            }
        });
        self.collisions.sweep(|_, collision| *collision = None);
        self.image_instances.sweep(|_, instance| *instance = ImageInstance::default());
        self.shaders.sweep();
        self.images.retain(|image| live_images.contains(&image));
    }
}

impl Stage {
    fn trace(&mut self, tracer: &mut Tracer) {
        self.behaviors.iter().for_each(|attached| tracer.instance(attached.instance));
        for actor in self.actors.all() {
            let actor = &self.actors[actor];
            actor.behaviors.iter().for_each(|attached| tracer.instance(attached.instance));
            actor.listeners.iter().for_each(|(_, listener)| tracer.callback(&listener.callback));
            actor.values.into_iter().for_each(|values| tracer.value(values));
            tracer.add_live_bytes(size_of_val(actor));
        }
        self.layers
            .backgrounds_mut()
            .filter_map(|layer| layer.image)
            .for_each(|image| tracer.value(image));
        self.rosters.values().for_each(|&list| tracer.value(list));
        self.listeners.trace(tracer);
        self.timers.trace(tracer);
        self.tweens.trace(tracer);
        self.attachments.trace(tracer);
        self.labels.trace(tracer);
    }
}
