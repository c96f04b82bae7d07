//! Game controllers and the accelerometer, which are read at the start of each frame.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use katagami::{InputEvent, PadAxis, PadButton};
use objc2::rc::Retained;
use objc2_core_motion::CMMotionManager;
use objc2_game_controller::{GCController, GCExtendedGamepad};

use super::driver::Session;
use super::load_framework;
use crate::input::{PAD_BUTTONS, PadState};

thread_local! {
    static PADS: RefCell<Vec<Retained<GCExtendedGamepad>>> = const { RefCell::new(Vec::new()) };
    /// Apple asks for one motion manager in an app.
    static ACCELEROMETER: RefCell<Weak<Accelerometer>> = const { RefCell::new(Weak::new()) };
}

pub fn find_pads() {
    // SAFETY: GameController is used on the main thread alone.
    PADS.set(unsafe {
        GCController::controllers().iter().filter_map(|it| it.extendedGamepad()).collect()
    });
}

#[derive(Default)]
pub struct Sensors {
    accelerometer: Option<Rc<Accelerometer>>,
    /// Kept for its room.
    pads: Vec<(usize, PadState)>,
}

impl Sensors {
    pub fn set_tilt_on(&mut self, is_on: bool) {
        if is_on != self.accelerometer.is_some() {
            self.accelerometer = is_on.then(Accelerometer::shared);
        }
    }

    pub fn give(&mut self, session: &mut Session) {
        let numbered =
            |pad: &Retained<GCExtendedGamepad>| (Retained::as_ptr(pad).addr(), read_pad(pad));
        self.pads.clear();
        PADS.with_borrow(|pads| self.pads.extend(pads.iter().map(numbered)));
        session.set_pads(&self.pads);
        if let Some(tilt) = self.accelerometer.as_ref().and_then(|sensor| sensor.read()) {
            session.input(&InputEvent::Tilt(tilt));
        }
    }
}

fn read_pad(pad: &GCExtendedGamepad) -> PadState {
    // SAFETY: GameController is used on the main thread alone.
    unsafe {
        let element = |button| match button {
            PadButton::A => Some(pad.buttonA()),
            PadButton::B => Some(pad.buttonB()),
            PadButton::X => Some(pad.buttonX()),
            PadButton::Y => Some(pad.buttonY()),
            PadButton::LeftShoulder => Some(pad.leftShoulder()),
            PadButton::RightShoulder => Some(pad.rightShoulder()),
            PadButton::Start => Some(pad.buttonMenu()),
            PadButton::Select => pad.buttonOptions(),
            PadButton::Up => Some(pad.dpad().up()),
            PadButton::Down => Some(pad.dpad().down()),
            PadButton::Left => Some(pad.dpad().left()),
            PadButton::Right => Some(pad.dpad().right()),
        };
        let lean = |axis| match axis {
            PadAxis::LeftX => pad.leftThumbstick().xAxis().value(),
            PadAxis::LeftY => pad.leftThumbstick().yAxis().value(),
            PadAxis::RightX => pad.rightThumbstick().xAxis().value(),
            PadAxis::RightY => pad.rightThumbstick().yAxis().value(),
            PadAxis::LeftTrigger => pad.leftTrigger().value(),
            PadAxis::RightTrigger => pad.rightTrigger().value(),
        };
        PadState {
            buttons: PAD_BUTTONS.map(|button| element(button).is_some_and(|it| it.isPressed())),
            axes: PadAxis::ALL.map(lean),
        }
    }
}

/// It is on until it is dropped.
struct Accelerometer(Retained<CMMotionManager>);

impl Accelerometer {
    fn shared() -> Rc<Self> {
        ACCELEROMETER.with_borrow(Weak::upgrade).unwrap_or_else(|| {
            load_framework(c"/System/Library/Frameworks/CoreMotion.framework/CoreMotion");
            // SAFETY: the manager stays on the main thread. With no sensor it gives no data.
            let sensor = unsafe {
                let manager = CMMotionManager::new();
                manager.setAccelerometerUpdateInterval(1.0 / 60.0);
                manager.startAccelerometerUpdates();
                Rc::new(Self(manager))
            };
            ACCELEROMETER.set(Rc::downgrade(&sensor));
            sensor
        })
    }

    fn read(&self) -> Option<[f64; 3]> {
        // SAFETY: as in `shared`.
        let gravity = unsafe { self.0.accelerometerData()?.acceleration() };
        Some([gravity.x, gravity.y, gravity.z])
    }
}

impl Drop for Accelerometer {
    fn drop(&mut self) {
        // SAFETY: as in `shared`.
        unsafe { self.0.stopAccelerometerUpdates() }
    }
}
