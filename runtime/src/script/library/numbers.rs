//! Arithmetic and `Math`.

use std::f64::consts::PI;

use crate::script::{Machine, Topic, blocks, operations};

/// Stencyl converts angles with this shorter pi.
#[allow(clippy::approx_constant, reason = "the original's own figure")]
const ANGLE_PI: f64 = 3.141_592_653_589_7;
pub const RADIANS_PER_DEGREE: f64 = ANGLE_PI / 180.0;
const DEGREES_PER_RADIAN: f64 = 180.0 / ANGLE_PI;
#[allow(clippy::approx_constant, reason = "the original's own figure")]
const BLOCK_E: f64 = 2.71828;

/// JavaScript's rounding, in which halves go up.
pub fn round(number: f64) -> f64 {
    let below = libm::floor(number);
    if number - below >= 0.5 { below + 1.0 } else { below }
}

/// Unlike Rust's, JavaScript's `min` and `max` keep a NaN.
fn unless_nan(a: f64, b: f64, choose: fn(f64, f64) -> f64) -> f64 {
    if a.is_nan() || b.is_nan() { f64::NAN } else { choose(a, b) }
}

pub const TOPIC: Topic<Machine> = Topic {
    operations: operations! { Machine;
        #[isolated] fn Std.int(_, whole: i32) -> i32 { whole }
        #[isolated] fn Math.abs(_, x: f64) -> f64 { x.abs() }
        #[isolated] fn Math.min(_, a: f64, b: f64) -> f64 { unless_nan(a, b, libm::fmin) }
        #[isolated] fn Math.max(_, a: f64, b: f64) -> f64 { unless_nan(a, b, libm::fmax) }
        #[isolated] fn Math.round(_, x: f64) -> f64 { round(x) }
        #[isolated] fn Math.floor(_, x: f64) -> f64 { libm::floor(x) }
        #[isolated] fn Math.ceil(_, x: f64) -> f64 { libm::ceil(x) }
        #[isolated] fn Math.sqrt(_, x: f64) -> f64 { x.sqrt() }
        #[isolated] fn Math.pow(_, base: f64, power: f64) -> f64 { libm::pow(base, power) }
        #[isolated] fn Math.log(_, x: f64) -> f64 { libm::log(x) }
        #[isolated] fn Math.exp(_, x: f64) -> f64 { libm::exp(x) }
        #[isolated] fn Math.sin(_, x: f64) -> f64 { libm::sin(x) }
        #[isolated] fn Math.cos(_, x: f64) -> f64 { libm::cos(x) }
        #[isolated] fn Math.tan(_, x: f64) -> f64 { libm::tan(x) }
        #[isolated] fn Math.asin(_, x: f64) -> f64 { libm::asin(x) }
        #[isolated] fn Math.acos(_, x: f64) -> f64 { libm::acos(x) }
        #[isolated] fn Math.atan(_, x: f64) -> f64 { libm::atan(x) }
        #[isolated] fn Math.atan2(_, y: f64, x: f64) -> f64 { libm::atan2(y, x) }
    },
    blocks: blocks! {
        "plus" => (+ 0 1);
        "minus" => (- 0 1);
        "times" => (* 0 1);
        "div" => (/ 0 1);
        "mod" => (% 0 1);
        "neg" => (* 0 [-1]);
        "less" => (< 0 1);
        "lesseq" => (<= 0 1);
        "more" => (> 0 1);
        "moreeq" => (>= 0 1);
        "as-number" => (number (any 0));
        "abs" => (Math.abs 0);
        "minmax" => (pick 0 (Math.min 1 2) (Math.max 1 2));
        "min" => (Math.min 0 1);
        "max" => (Math.max 0 1);
        "roundnew" => (pick 0 (Math.round 1) (Math.floor 1) (Math.ceil 1));
        "sqrt" => (Math.sqrt 0);
        "pow" => (Math.pow 0 1);
        "lnexp" => (pick 0 (Math.log 1) (Math.exp 1));
        "ln" => (Math.log 0);
        "exp" => (Math.exp 0);
        "pi" => [PI];
        "e" => [BLOCK_E];
        "to-degreesradians" => (* (pick 0 [DEGREES_PER_RADIAN] [RADIANS_PER_DEGREE]) 1);
        "to-degrees" => (* [DEGREES_PER_RADIAN] 0);
        "to-radians" => (* [RADIANS_PER_DEGREE] 0);
        "atan2" => (Math.atan2 0 1);
        "trig-master" => (pick 0
            (Math.sin {ANGLE}) (Math.cos {ANGLE}) (Math.tan {ANGLE})
            (Math.asin {ANGLE}) (Math.acos {ANGLE}) (Math.atan {ANGLE}));
    },
};

/// "Degrees" scales the argument even of the inverse functions. Old files have only radians.
const ANGLE: crate::script::Term =
    crate::script::term!((has 2 (pick 2 (* 1 [RADIANS_PER_DEGREE]) 1) 1));
