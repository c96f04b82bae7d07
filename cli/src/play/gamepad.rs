//! SDL's gamepads as a game's.

use katagami::{InputEvent, PadAxis, PadButton};
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

pub struct Gamepads {
    subsystem: Option<GameControllerSubsystem>,
    connected: Vec<GameController>,
}

impl Gamepads {
    /// SDL announces the pads that are already there just as it does later ones.
    pub fn new(sdl: &Sdl) -> Self {
        Self { subsystem: sdl.game_controller().ok(), connected: Vec::new() }
    }

    pub fn translate(&mut self, event: &Event) -> Option<InputEvent> {
        match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                self.connected.push(self.subsystem.as_ref()?.open(which).ok()?);
                None
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.connected.retain(|pad| pad.instance_id() != which);
                Some(InputEvent::PadRemoved(which))
            }
            Event::ControllerButtonDown { which, button, .. }
            | Event::ControllerButtonUp { which, button, .. } => {
                let down = matches!(event, Event::ControllerButtonDown { .. });
                Some(InputEvent::PadButton { pad: which, button: pad_button(button)?, down })
            }
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                let axis = match axis {
                    Axis::LeftX => PadAxis::LeftX,
                    Axis::LeftY => PadAxis::LeftY,
                    Axis::RightX => PadAxis::RightX,
                    Axis::RightY => PadAxis::RightY,
                    Axis::TriggerLeft => PadAxis::LeftTrigger,
                    Axis::TriggerRight => PadAxis::RightTrigger,
                };
                let value = f64::from(value) / -f64::from(i16::MIN);
                Some(InputEvent::PadAxis { pad: which, axis, value })
            }
            _ => None,
        }
    }
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::A => PadButton::A,
        Button::B => PadButton::B,
        Button::X => PadButton::X,
        Button::Y => PadButton::Y,
        Button::LeftShoulder => PadButton::LeftShoulder,
        Button::RightShoulder => PadButton::RightShoulder,
        Button::Start => PadButton::Start,
        Button::Back => PadButton::Select,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
