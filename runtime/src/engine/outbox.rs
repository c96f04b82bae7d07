//! What a game has to say to its host. It waits here until the host takes it.

use crate::project::SceneId;

/// What a host that takes nothing can be left holding.
const MOST_LOG_BYTES: usize = 16 << 20;
const MOST_SCENES: usize = 256;

#[derive(Default)]
pub struct Outbox {
    log: Vec<String>,
    log_bytes: usize,
    lines_dropped: u64,
    started_scenes: Vec<SceneId>,
}

impl Outbox {
    pub fn print(&mut self, line: &str) {
        if self.log_bytes > MOST_LOG_BYTES {
            self.lines_dropped += 1;
        } else {
            self.log_bytes += size_of::<String>() + line.len();
            self.log.push(line.to_owned());
        }
    }

    pub fn scene_started(&mut self, scene: SceneId) {
        if self.started_scenes.len() == MOST_SCENES {
            self.started_scenes.remove(0);
        }
        self.started_scenes.push(scene);
    }

    pub fn take_started_scenes(&mut self) -> impl Iterator<Item = SceneId> {
        self.started_scenes.drain(..)
    }

    pub fn take_log(&mut self) -> Vec<String> {
        let dropped = std::mem::take(&mut self.lines_dropped);
        if dropped > 0 {
            self.log.push(format!("({dropped} more lines did not fit in the log)"));
        }
        self.log_bytes = 0;
        std::mem::take(&mut self.log)
    }
}
