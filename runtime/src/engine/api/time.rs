//! Timers, the step, pausing and the date.

use crate::engine::World;
use crate::engine::actors::ActorId;
use crate::engine::listeners::Subject;
use crate::script::{Callback, Topic, blocks, operations};

pub const TOPIC: Topic<World> = Topic {
    operations: operations! { World;
        fn runLater(world, milliseconds: f64, body: Callback, owner: Option<ActorId>) {
            world.add_timer(milliseconds, false, body, owner)?
        }
        fn runPeriodically(world, milliseconds: f64, body: Callback, owner: Option<ActorId>) {
            world.add_timer(milliseconds, true, body, owner)?
        }
        fn TimedTask.cancel(world, timer: f64) { world.stage.timers.set_interval(timer, None) }
        #[isolated] fn getStepSize(world) -> i32 { world.step_size }
        fn Engine.setPaused(world, paused: bool) { world.set_paused(paused) }
        fn pauseAll(world, paused: bool) { world.paused = paused }
        #[isolated] fn Engine.isPaused(world) -> bool { world.paused }
        fn whenPaused(world, listener: Callback) { world.listen(Subject::Pause, listener) }

        fn Date.getFullYear(world) -> i32 { world.calendar.now().year() }
        fn Date.getMonth(world) -> i32 { i32::from(u8::from(world.calendar.now().month())) - 1 }
        fn Date.getDate(world) -> i32 { world.calendar.now().day().into() }
        fn Date.getDay(world) -> i32 {
            world.calendar.now().weekday().number_days_from_sunday().into()
        }
        fn Date.getHours(world) -> i32 { world.calendar.now().hour().into() }
        fn Date.getMinutes(world) -> i32 { world.calendar.now().minute().into() }
        fn Date.getSeconds(world) -> i32 { world.calendar.now().second().into() }
        fn Date.toString(world) -> String {
            let now = world.calendar.now();
            let ((year, month, day), (hour, minute, second)) =
                (now.to_calendar_date(), now.as_hms());
            format!("{year}-{:02}-{day:02} {hour:02}:{minute:02}:{second:02}", u8::from(month))
        }
    },
    blocks: blocks! {
        "dolater" => (runLater (* [1000] 0) (function ((number timer)) body) owner);
        "periodic" => (runPeriodically (* [1000] 0) (function ((number timer)) body) owner);
        "event-delay" => (subscribe (runLater (* [1000] 0) (event ((number timer)) body) owner));
        "event-periodic" => (subscribe (runPeriodically (* [1000] 0)
            (event ((number timer)) body) owner));
        "cancel" => (do (TimedTask.cancel timer) (return null));
        "stepsize" => (getStepSize);
        "pause-unpause" => (Engine.setPaused (pick 0 true false));
        // As in Stencyl, it only sets the flag: actors go on, and no event fires.
        "pause-all" => (pauseAll (pick 0 true false));
        "is-paused" => (Engine.isPaused);
        "event-paused" => (subscribe (whenPaused
            (event ((boolean paused)) (if (pick 0 paused (! paused)) body))));

        "Date-now" => (Date.toString);
        /// Its fourth choice is taken to be the weekday, from 0 for Sunday
        "Date-current-all" => (pick 0 (Date.getFullYear) (Date.getMonth) (Date.getDate)
            (Date.getDay) (Date.getHours) (Date.getMinutes) (Date.getSeconds));
    },
};
