//! Robert Penner's easing curves, as the tween blocks offer them.

use std::f64::consts::TAU;

use serde::Serialize;

const OVERSHOOT: f64 = 1.70158;
const OVERSHOOT_IN_OUT: f64 = OVERSHOOT * 1.525;
const ELASTIC_PERIOD: f64 = 0.3;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Easing {
    #[default]
    Linear,
    In(Curve),
    InOut(Curve),
    Out(Curve),
}

#[derive(Clone, Copy, Debug, Serialize)]
pub enum Curve {
    Back,
    Elastic,
    Quadratic,
    Exponential,
}

impl Easing {
    /// The dropdown has "none", and then in, in-out and out for each curve.
    pub fn from_dropdown(index: i32) -> Self {
        const CURVES: [Curve; 4] =
            [Curve::Back, Curve::Elastic, Curve::Quadratic, Curve::Exponential];
        let index = (index as usize).wrapping_sub(1);
        CURVES
            .get(index / 3)
            .map_or(Self::Linear, |&curve| [Self::In, Self::InOut, Self::Out][index % 3](curve))
    }

    pub fn apply(self, time: f64) -> f64 {
        match self {
            Self::Linear => time,
            Self::In(curve) => curve.ease_in(time, OVERSHOOT),
            Self::Out(curve) => 1.0 - curve.ease_in(1.0 - time, OVERSHOOT),
            Self::InOut(curve) if time < 0.5 => curve.ease_in(2.0 * time, OVERSHOOT_IN_OUT) / 2.0,
            Self::InOut(curve) => 1.0 - curve.ease_in(2.0 - 2.0 * time, OVERSHOOT_IN_OUT) / 2.0,
        }
    }
}

impl Curve {
    fn ease_in(self, time: f64, overshoot: f64) -> f64 {
        match self {
            _ if time == 0.0 || time == 1.0 => time,
            Self::Back => time * time * ((overshoot + 1.0) * time - overshoot),
            Self::Quadratic => time * time,
            Self::Exponential => libm::exp2(10.0 * (time - 1.0)),
            Self::Elastic => {
                Self::Exponential.ease_in(time, overshoot)
                    * libm::cos((time - 1.0) * TAU / ELASTIC_PERIOD)
            }
        }
    }
}
