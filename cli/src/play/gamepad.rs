//! Gamepads. Few games know of them, so each button stands in for the key of a likely control.

use katagami::project::Control;
use katagami::{InputEvent, Key};
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

/// For each button, words to look for in controls' names and then keys that they may be bound to,
/// the likeliest first.
const LIKELY: [(Button, &[&str], &[&str]); 10] = [
    (Button::DPadLeft, &["left"], &["ArrowLeft", "KeyA"]),
    (Button::DPadRight, &["right"], &["ArrowRight", "KeyD"]),
    (Button::DPadUp, &["up"], &["ArrowUp", "KeyW"]),
    (Button::DPadDown, &["down"], &["ArrowDown", "KeyS"]),
    (Button::A, &["jump", "action1"], &["Space", "KeyZ"]),
    (Button::X, &["fire", "shoot", "attack", "action1"], &["KeyZ", "Space"]),
    (Button::B, &["action2", "run"], &["KeyX"]),
    (Button::Start, &["enter", "start"], &["Enter"]),
    (Button::Back, &["pause", "escape", "menu"], &["Escape", "KeyP"]),
    (Button::Y, &["action3"], &["KeyC"]),
];

/// These take whatever controls are left over.
const SPARE: [Button; 6] =
    [Button::A, Button::B, Button::X, Button::Y, Button::LeftShoulder, Button::RightShoulder];

/// How far a stick must lean to press a direction, and how far back it must come to release it.
const PRESS: i32 = 16_000;
const RELEASE: i32 = 12_000;

pub struct Gamepads {
    subsystem: Option<GameControllerSubsystem>,
    connected: Vec<GameController>,
    bindings: Vec<(Button, Key)>,
    /// The pad, the button, and whether it is the stick that holds it.
    held: Vec<(u32, Button, bool)>,
}

impl Gamepads {
    /// SDL announces the pads that are already there just as it does later ones.
    pub fn new(sdl: &Sdl, controls: &[Control]) -> Self {
        let subsystem = sdl.game_controller().ok();
        Self { subsystem, connected: Vec::new(), bindings: bind(controls), held: Vec::new() }
    }

    pub fn handle(&mut self, event: &Event, inputs: &mut Vec<InputEvent>) {
        if !event.is_controller() {
            return;
        }
        let before = self.held.clone();
        match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                self.connected.extend(self.subsystem.as_ref().and_then(|it| it.open(which).ok()));
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.connected.retain(|pad| pad.instance_id() != which);
                self.held.retain(|&(pad, ..)| pad != which);
            }
            Event::ControllerButtonDown { which, button, .. } => {
                self.held.push((which, button, false))
            }
            Event::ControllerButtonUp { which, button, .. } => {
                self.held.retain(|&held| held != (which, button, false));
            }
            Event::ControllerAxisMotion { which, axis: Axis::LeftX, value, .. } => {
                self.lean(which, [Button::DPadLeft, Button::DPadRight], value.into());
            }
            Event::ControllerAxisMotion { which, axis: Axis::LeftY, value, .. } => {
                self.lean(which, [Button::DPadUp, Button::DPadDown], value.into());
            }
            _ => {}
        }
        for &(button, Key { code, character, .. }) in &self.bindings {
            let [was_down, down] =
                [&before, &self.held].map(|held| held.iter().any(|held| held.1 == button));
            if down != was_down {
                inputs.push(InputEvent::Key { code, character, down });
            }
        }
    }

    fn lean(&mut self, pad: u32, directions: [Button; 2], value: i32) {
        for (button, lean) in directions.into_iter().zip([-value, value]) {
            let hold = (pad, button, true);
            if lean < RELEASE {
                self.held.retain(|&held| held != hold);
            } else if lean > PRESS && !self.held.contains(&hold) {
                self.held.push(hold);
            }
        }
    }
}

fn bind(controls: &[Control]) -> Vec<(Button, Key)> {
    let mut free: Vec<_> = controls.iter().filter(|control| !control.keys.is_empty()).collect();
    let mut bindings: Vec<(Button, Key)> = Vec::new();
    let mut offer = |button: Button, suits: &dyn Fn(&Control) -> bool| {
        if bindings.iter().all(|binding| binding.0 != button)
            && let Some(index) = free.iter().position(|control| suits(control))
        {
            let control = free.remove(index);
            // A control's first key may belong to others too, as Up often does to jump and climb.
            let sharers = |code: &&u16| controls.iter().filter(|it| it.keys.contains(code)).count();
            let code = control.keys.iter().min_by_key(sharers);
            bindings.extend(code.and_then(|&code| Key::with_code(code)).map(|key| (button, key)));
        }
    };
    let plain = |control: &Control| control.name.to_lowercase().replace([' ', '_', '-'], "");
    let words = LIKELY.iter().flat_map(|(button, words, _)| words.iter().map(|it| (*button, *it)));
    let keys = LIKELY.iter().flat_map(|(button, _, keys)| keys.iter().map(|it| (*button, *it)));
    for (button, word) in words.clone() {
        offer(button, &|control| plain(control) == word);
    }
    for (button, name) in keys {
        offer(button, &|control| {
            Key::named(name).is_some_and(|it| control.keys.contains(&it.code))
        });
    }
    for (button, word) in words {
        offer(button, &|control| plain(control).contains(word));
    }
    for button in SPARE {
        offer(button, &|_| true);
    }
    bindings
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gamepads(controls: &[(&str, &str)]) -> Gamepads {
        let control = |&(name, key): &(&str, &str)| {
            let keys = vec![Key::named(key).unwrap().code];
            Control { editor_id: 0, name: name.to_owned(), keys }
        };
        let bindings = bind(&controls.iter().map(control).collect::<Vec<_>>());
        Gamepads { subsystem: None, connected: Vec::new(), bindings, held: Vec::new() }
    }

    #[test]
    fn controls_are_found_by_name_then_by_key_and_the_rest_fill_spare_buttons() {
        let controls =
            [("Swap", "Tab"), ("venstre", "KeyA"), ("Action 1", "KeyZ"), ("Jump", "ArrowUp")];
        let bound: Vec<_> =
            gamepads(&controls).bindings.iter().map(|it| (it.0, it.1.name)).collect();
        use Button::*;
        assert_eq!(bound, [(A, "ArrowUp"), (X, "KeyZ"), (DPadLeft, "KeyA"), (B, "Tab")]);
    }

    #[test]
    fn a_direction_is_held_until_stick_and_pad_have_both_let_go() {
        let (timestamp, which, button) = (0, 3, Button::DPadLeft);
        let stick =
            |value| Event::ControllerAxisMotion { timestamp, which, axis: Axis::LeftX, value };
        let mut gamepads = gamepads(&[("left", "ArrowLeft")]);
        for (event, expected) in [
            (stick(-14_000), None),
            (stick(i16::MIN), Some(true)),
            (stick(-14_000), None),
            (Event::ControllerButtonDown { timestamp, which, button }, None),
            (stick(0), None),
            (Event::ControllerDeviceRemoved { timestamp, which }, Some(false)),
        ] {
            let mut inputs = Vec::new();
            gamepads.handle(&event, &mut inputs);
            let expected = expected.map(|down| InputEvent::Key { code: 37, character: None, down });
            assert_eq!(inputs, expected.as_slice(), "{event:?}");
        }
    }
}
