//! Game controllers. They are read in each frame, since a handler would replace the app's own.

use katagami::{InputEvent, PadAxis, PadButton};

pub const PAD_BUTTONS: [PadButton; 12] = {
    use PadButton::*;
    [A, B, X, Y, LeftShoulder, RightShoulder, Start, Select, Up, Down, Left, Right]
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    /// In the order of [`PAD_BUTTONS`].
    pub buttons: [bool; 12],
    /// In the order of [`PadAxis::ALL`], as GameController gives them: right and up are positive.
    pub axes: [f32; 6],
}

#[derive(Default)]
pub struct Pads(Vec<(usize, PadState)>);

impl Pads {
    /// Gives what has changed since the last call.
    pub fn follow(&mut self, now: &[(usize, PadState)], mut give: impl FnMut(InputEvent)) {
        let find = |pads: &[(usize, PadState)], wanted| {
            pads.iter().find(|&&(number, _)| number == wanted).map(|&(_, state)| state)
        };
        let gone = self.0.iter().filter(|&&(number, _)| find(now, number).is_none());
        gone.for_each(|&(number, _)| give(InputEvent::PadRemoved(number as u32)));
        for &(number, state) in now {
            let (pad, old) = (number as u32, find(&self.0, number).unwrap_or_default());
            for (index, button) in PAD_BUTTONS.into_iter().enumerate() {
                if state.buttons[index] != old.buttons[index] {
                    give(InputEvent::PadButton { pad, button, down: state.buttons[index] });
                }
            }
            for (index, axis) in PadAxis::ALL.into_iter().enumerate() {
                if state.axes[index] != old.axes[index] {
                    let sign =
                        if matches!(axis, PadAxis::LeftY | PadAxis::RightY) { -1.0 } else { 1.0 };
                    let value = sign * f64::from(state.axes[index]);
                    give(InputEvent::PadAxis { pad, axis, value });
                }
            }
        }
        now.clone_into(&mut self.0);
    }
}

#[test]
fn only_changes_are_given_and_up_is_negative() {
    let (mut pads, mut events) = (Pads::default(), Vec::new());
    let mut state = PadState { axes: [0.0, 1.0, 0.0, 0.0, 0.0, 0.5], ..PadState::default() };
    state.buttons[1] = true;
    for now in [&[(7, state)][..], &[(7, state)], &[]] {
        pads.follow(now, |event| events.push(event));
    }
    let pressed = InputEvent::PadButton { pad: 7, button: PadButton::B, down: true };
    let leant = InputEvent::PadAxis { pad: 7, axis: PadAxis::LeftY, value: -1.0 };
    let pulled = InputEvent::PadAxis { pad: 7, axis: PadAxis::RightTrigger, value: 0.5 };
    assert_eq!(events, [pressed, leant, pulled, InputEvent::PadRemoved(7)]);
}
