//! Runs register code for one instance.

use super::arithmetic::{Arithmetic, Comparison};
use super::code::{Arguments, Binary, Branch, Function, Instruction, Operand};
use super::machine::{STACK_CELLS, Variable};
use super::{
    Callback, Fault, FunctionId, Host, Instance, Kind, Machine, Name, Program, Result, Type, Value,
};

/// Turns of loops and calls that one event may make, with all that it causes.
pub(super) const FUEL: u32 = 20_000_000;
/// In units of the native stack that one script calling another takes. It fits in 512 KB.
const DEEPEST: u32 = 1000;
/// A script that the engine runs has the engine's frames beneath it too.
const DEPTH_OF_ENTRY: u32 = 8;
const MOST_DISTINCT_FAULTS: usize = 1000;

/// Runs an event. A fault ends only this event, and is recorded.
#[inline]
pub fn run<H: Host>(host: &mut H, program: &Program<H>, callback: Callback, arguments: &[Value]) {
    let function = &program.functions[callback.function];
    let machine = host.machine_mut();
    if machine.depth == 0 {
        machine.fuel = FUEL;
    }
    let frame = machine.top;
    if let Some(registers) =
        machine.memory[..STACK_CELLS].get_mut(frame..frame + function.registers as usize)
    {
        for (index, register) in
            registers[..function.parameters_read as usize].iter_mut().enumerate()
        {
            *register = arguments.get(index).copied().unwrap_or_default();
        }
        if let Some(captures) = callback.captures {
            for (&local, &value) in function.captures.iter().zip(machine.heap.list(captures)) {
                registers[local as usize] = value;
            }
        }
    }
    if let Err(fault) = call(host, program, callback.function, callback.instance, DEPTH_OF_ENTRY) {
        host.machine_mut().record(fault);
    }
}

/// Gives a custom event to an instance, if it has a handler for it.
pub fn deliver<H: Host>(host: &mut H, program: &Program<H>, instance: Instance, event: Name) {
    let behavior = &program.behaviors[instance.behavior];
    let machine = host.machine();
    let forwarded = behavior.forwarded_events.iter().find(|(cell, _)| {
        machine.heap.strictly_equal(machine.get(instance.cell(*cell)), event.into())
    });
    if let Some(&function) = behavior.custom_events.get(&event).or(forwarded.map(|(_, f)| f)) {
        run(host, program, Callback::new(function, instance), &[]);
    }
}

/// Sets a variable to a value of any type. Null stays null in a text, as in the original.
pub fn store<H: Host>(host: &mut H, variable: Variable, value: Value) -> Result<()> {
    let keeps_null = variable.holds == Type::Text && value == Value::NULL;
    let value = if keeps_null { value } else { convert(host, value, variable.holds)? };
    host.machine_mut().set(variable.cell, value);
    Ok(())
}

fn convert<H: Host>(host: &mut H, value: Value, wanted: Type) -> Result<Value> {
    let heap = &host.machine().heap;
    Ok(match (wanted, value.kind()) {
        (Type::Any | Type::Object, _) | (Type::Text, Kind::Text) => value,
        (Type::Number, _) => Value::number(heap.to_number(value)),
        (Type::Boolean, _) => Value::boolean(heap.to_boolean(value)),
        (Type::Text, Kind::Number | Kind::Boolean | Kind::Null) => {
            let heap = &mut host.machine_mut().heap;
            heap.build_text(|heap, out| heap.write(value, out, &|_, _| {}))?.into()
        }
        (Type::Text, _) => {
            let mut letters = String::new();
            heap.write(value, &mut letters, &|value, out| host.describe(value, out));
            host.machine_mut().heap.new_text(&letters)?.into()
        }
    })
}

impl Machine {
    #[cold]
    pub(super) fn record(&mut self, fault: Fault) {
        if self.faults.len() < MOST_DISTINCT_FAULTS || self.faults.contains_key(&fault) {
            *self.faults.entry(fault).or_default() += 1;
        }
    }

    #[inline(always)]
    pub(super) fn spend_fuel(&mut self) -> Result<()> {
        self.fuel = self.fuel.checked_sub(1).ok_or_else(|| {
            Fault::script(format!("stopped as endless, after {FUEL} turns of loops and calls"))
        })?;
        Ok(())
    }
}

/// The function's arguments are already at the top of the stack.
#[inline(always)]
fn call<H: Host>(
    host: &mut H,
    program: &Program<H>,
    id: FunctionId,
    instance: Instance,
    depth: u32,
) -> Result<Value> {
    let function = &program.functions[id];
    let machine = host.machine_mut();
    let frame = machine.top;
    let placed = |fault: Fault, next: usize| fault.at(id, function.lines[next.saturating_sub(1)]);
    if machine.depth > DEEPEST || frame + function.stack_cells as usize > STACK_CELLS {
        return Err(placed(Fault::script("events and blocks call one another too deeply"), 0));
    }
    machine.spend_fuel().map_err(|fault| placed(fault, 0))?;
    machine.depth += depth;
    machine.top += function.registers as usize;
    let bases = [frame, instance.address as usize, 0, 0];
    let mut activation = Activation { program, function, instance, bases, next: 0 };
    let outcome = activation.execute(host);
    let machine = host.machine_mut();
    machine.depth -= depth;
    machine.top = frame;
    outcome.map_err(|fault| placed(fault, activation.next))
}

struct Activation<'a, H> {
    program: &'a Program<H>,
    function: &'a Function,
    instance: Instance,
    bases: [usize; 4],
    /// The instruction after the last one that could fail.
    next: usize,
}

impl<H: Host> Activation<'_, H> {
    fn execute(&mut self, host: &mut H) -> Result<Value> {
        let code = &self.function.code[..];
        let bases = self.bases;
        let mut next = 0;
        loop {
            let instruction = &code[next];
            next += 1;
            let machine = host.machine_mut();
            let memory = &mut machine.memory[..];
            let read = |memory: &[Value], operand: Operand| memory[operand.address(&bases)];
            let compute = |memory: &mut [Value], operator: Arithmetic, op: &Binary| {
                let result =
                    operator.apply(read(memory, op.a).as_f64(), read(memory, op.b).as_f64());
                memory[op.to.address(&bases)] = Value::number(result);
            };
            let compare = |comparison: Comparison, test: &Branch| {
                comparison.holds(read(memory, test.a).as_f64(), read(memory, test.b).as_f64())
            };
            let mut follow = |test: &Branch, outcome: bool| {
                if outcome == test.when {
                    next = test.target as usize;
                }
            };
            match instruction {
                Instruction::Move { to, from } => memory[to.address(&bases)] = read(memory, *from),
                Instruction::Add(operands) => compute(memory, Arithmetic::Add, operands),
                Instruction::Subtract(operands) => compute(memory, Arithmetic::Subtract, operands),
                Instruction::Multiply(operands) => compute(memory, Arithmetic::Multiply, operands),
                Instruction::Divide(operands) => compute(memory, Arithmetic::Divide, operands),
                Instruction::Remainder(operands) => {
                    compute(memory, Arithmetic::Remainder, operands)
                }
                Instruction::Less(test) => follow(test, compare(Comparison::Less, test)),
                Instruction::LessOrEqual(test) => {
                    follow(test, compare(Comparison::LessOrEqual, test))
                }
                Instruction::NumbersEqual(test) => follow(test, compare(Comparison::Equal, test)),
                Instruction::Identical(test) => {
                    follow(test, read(memory, test.a) == read(memory, test.b))
                }
                Instruction::LooselyEqual(test) => {
                    follow(test, machine.heap.equal(read(memory, test.a), read(memory, test.b)));
                }
                Instruction::Jump { target } => next = *target as usize,
                Instruction::Loop { target } => {
                    self.next = next;
                    machine.spend_fuel()?;
                    next = *target as usize;
                }
                Instruction::Count { counter, limit, target } => {
                    let count = read(memory, *counter).as_f64() + 1.0;
                    memory[counter.address(&bases)] = Value::number(count);
                    if count < read(memory, *limit).as_f64() {
                        self.next = next;
                        machine.spend_fuel()?;
                        next = *target as usize;
                    }
                }
                Instruction::Operate { to, operation, arguments } => {
                    self.next = next;
                    let address = self.push(machine, *arguments);
                    let result = self.program.operate(host, *operation, address)?;
                    host.machine_mut().memory[to.address(&bases)] = result;
                }
                Instruction::Return { value } => return Ok(read(memory, *value)),
                rare => {
                    self.next = next;
                    self.execute_rare(host, *rare)?;
                }
            }
        }
    }

    /// Copies arguments to where the next frame starts.
    #[inline(always)]
    fn push(&self, machine: &mut Machine, arguments: Arguments) -> usize {
        let top = machine.top;
        for (index, operand) in self.function.arguments(arguments).iter().enumerate() {
            machine.memory[top + index] = machine.memory[operand.address(&self.bases)];
        }
        top
    }

    /// Kept apart, so that the loop above stays small and its frame shallow.
    #[inline(never)]
    fn execute_rare(&self, host: &mut H, instruction: Instruction) -> Result<()> {
        let machine = host.machine_mut();
        let (to, result) = match instruction {
            Instruction::Convert { to, from, wanted } => {
                let value = machine.memory[from.address(&self.bases)];
                (to, convert(host, value, wanted)?)
            }
            Instruction::Call { to, function, arguments } => {
                self.push(machine, arguments);
                (to, call(host, self.program, function, self.instance, 1)?)
            }
            Instruction::Send { to, message, arguments } => {
                (to, self.send(host, message, arguments))
            }
            Instruction::Closure { to, function, arguments } => {
                let captured = self.function.arguments(arguments);
                let values =
                    captured.iter().map(|operand| machine.memory[operand.address(&self.bases)]);
                let captures = (!captured.is_empty())
                    .then(|| machine.heap.build_list(|_, items| items.extend(values)))
                    .transpose()?;
                let callback = Callback { function, instance: self.instance, captures };
                (to, machine.heap.new_closure(callback)?)
            }
            Instruction::Unsupported { message } => {
                return Err(Fault::unsupported(machine.heap.text(message).to_owned()));
            }
            common => unreachable!("{common:?} is run by the main loop"),
        };
        host.machine_mut().memory[to.address(&self.bases)] = result;
        Ok(())
    }

    /// A fault in the custom block ends only that block, which then gives null.
    fn send(&self, host: &mut H, message: Name, arguments: Arguments) -> Value {
        let machine = host.machine_mut();
        let target = machine.memory[self.function.arguments(arguments)[0].address(&self.bases)];
        let found =
            target.payload(Kind::Instance).map(Instance::from_payload).and_then(|instance| {
                let function =
                    *self.program.behaviors[instance.behavior].custom_blocks.get(&message)?;
                (self.program.functions[function].parameters < arguments.count)
                    .then_some((instance, function))
            });
        let Some((instance, function)) = found else { return Value::NULL };
        self.push(machine, Arguments { start: arguments.start + 1, count: arguments.count - 1 });
        call(host, self.program, function, instance, 1).unwrap_or_else(|fault| {
            host.machine_mut().record(fault);
            Value::NULL
        })
    }
}
