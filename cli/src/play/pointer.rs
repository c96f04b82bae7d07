//! The mouse and fingers.

use katagami::{InputEvent, Player, PointerPhase};
use sdl2::event::Event;
use sdl2::mouse::MouseButton;

use super::window::Window;

#[derive(Default)]
pub struct Pointers {
    /// SDL's device and finger for each pointer id in use. The first finger down gets the mouse's.
    fingers: Vec<Option<(i64, i64)>>,
}

impl Pointers {
    pub fn translate(
        &mut self,
        event: &Event,
        window: &Window,
        player: &Player,
    ) -> Option<InputEvent> {
        let phase = match event {
            Event::MouseButtonDown { .. } | Event::FingerDown { .. } => PointerPhase::Down,
            Event::MouseButtonUp { .. } | Event::FingerUp { .. } => PointerPhase::Up,
            _ => PointerPhase::Move,
        };
        let (id, position, extent) = match *event {
            Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. }
            | Event::MouseButtonUp { mouse_btn: MouseButton::Left, x, y, .. }
            | Event::MouseMotion { x, y, .. } => (0, [x, y].map(f64::from), window.size()),
            Event::FingerDown { touch_id, finger_id, x, y, .. }
            | Event::FingerUp { touch_id, finger_id, x, y, .. }
            | Event::FingerMotion { touch_id, finger_id, x, y, .. } => {
                (self.id_of((touch_id, finger_id), phase)?, [x, y].map(f64::from), [1, 1])
            }
            _ => return None,
        };
        let pixel = |axis: usize| {
            position[axis] * f64::from(player.surface().size[axis]) / f64::from(extent[axis])
        };
        Some(player.pointer_event(phase, id, [pixel(0), pixel(1)]))
    }

    fn id_of(&mut self, finger: (i64, i64), phase: PointerPhase) -> Option<u32> {
        if phase == PointerPhase::Down {
            match self.fingers.iter_mut().find(|slot| slot.is_none()) {
                Some(free) => *free = Some(finger),
                None => self.fingers.push(Some(finger)),
            }
        }
        let id = self.fingers.iter().position(|slot| *slot == Some(finger))?;
        if phase == PointerPhase::Up {
            self.fingers[id] = None;
        }
        Some(id as u32)
    }
}

#[test]
fn a_finger_keeps_the_lowest_id_that_was_free() {
    use PointerPhase::{Down, Move, Up};
    let mut pointers = Pointers::default();
    let touches = [(70, Down), (71, Down), (70, Up), (71, Move), (72, Down), (70, Move)];
    let ids = touches.map(|(finger, phase)| pointers.id_of((1, finger), phase));
    assert_eq!(ids, [Some(0), Some(1), Some(0), Some(1), Some(0), None]);
}
