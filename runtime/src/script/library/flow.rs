//! Control flow, comments, typed code and a behaviour's own attributes.

use crate::script::{Kind, Machine, Text, Topic, Value, blocks, operations};

pub const TOPIC: Topic<Machine> = Topic {
    operations: operations! { Machine;
        fn hasValue(machine, value: Value) -> bool {
            value != Value::NULL && machine.heap.as_text(value) != Some("")
        }
        fn getDefaultValue(_, value: Value) -> Value {
            match value.kind() {
                Kind::Number => Value::ZERO,
                Kind::Boolean => Value::FALSE,
                Kind::Text => Text::EMPTY.into(),
                _ => Value::NULL,
            }
        }
    },
    blocks: blocks! {
        "init" => (when_created);
        "event-custom" | "receive-message" | "receive-message-copy" => (when_told 0);
        // A custom block's hat has one of these tags until it has a signature. Nothing can call it.
        "event-custom-block" | "event-custom-block-global" | "custom-receive-message"
            | "custom-receive-message2" => (subscribe);
        "say-this" => (handler 0);

        "if" => (if 0 body);
        "else-if" => (else 0 body);
        "else" => (else true body);
        "repeat" => (do (let times (Std.int 0)) (count loop_index times body));
        "loopindex" => loop_index;
        "while" => (while 0 body);
        "repeatu" => (while (! 0) body);
        "break" => (break);
        "continue" => (continue);
        "stop" => (return null);
        "return" => (return 0);

        "true" => true;
        "false" => false;
        "null" => null;
        "and" => (&& 0 1);
        "or" => (|| 0 1);
        "not" => (! 0);
        "eq" | "eq2" | "str-same" => (== 0 1);
        "noteq" => (! (== 0 1));
        "as-boolean" => (boolean (any 0));

        "get-val-actor" | "get-val-actortype" | "get-val-bool" | "get-val-camera"
            | "get-val-color" | "get-val-float" | "get-val-joint" | "get-val-region"
            | "get-val-scene" | "get-val-sound" | "get-val-text" => (attribute 0);
        "set-val-actor" | "set-val-actortype" | "set-val-bool" | "set-val-color"
            | "set-val-float" | "set-val-joint" | "set-val-region" | "set-val-sound"
            | "set-val-text"
            => (set (attribute 0) 1);
        /// Stores nothing. No block takes a camera
        "set-val-camera" => (set (attribute 0) null);
        "value" => (pick 1 (hasValue (attribute 0)) (! (hasValue (attribute 0))));
        "hasvalue" => (hasValue (attribute 0));
        "hasnovalue" => (! (hasValue (attribute 0)));
        "clear" => (do (if (! (== (attribute 0) null))
            (set (attribute 0) (getDefaultValue (attribute 0)))));
        "incdec" => (set (attribute 0) (pick 1 (+ (attribute 0) 2) (- (attribute 0) 2)));
        "increment" => (set (attribute 0) (+ (attribute 0) 1));
        "decrement" => (set (attribute 0) (- (attribute 0) 1));
        "minusminus" => (set (attribute 0) (- (attribute 0) [1]));

        "comment-short" | "comment-long" => (do);
        "comment-wrapper" => body;
        /// Runs the [Haxe that katagami knows](haxe.md)
        "code-short" | "code-long" | "custom-code" => (code 0);
        "event-custom-code" => (members);
        "event-custom-import" => (imports);
    },
};
