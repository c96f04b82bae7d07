//! Proves that a function's instances cannot see one another, and lays its operands out as columns.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::project::Table;
use crate::script::code::{Base, Binary, Branch, Function, Instruction, Operand, OperationId};
use crate::script::generate::Constants;
use crate::script::{Instance, Machine, Signature, Type};

/// Whole numbers below this add up exactly, and so in any order, for as long as fuel lasts.
const LARGEST_TALLY: f64 = (1u64 << 50) as f64;
const LARGEST_INCREMENT: f64 = (1u64 << 16) as f64;

pub struct Plan {
    /// The function's code, in which each operand's offset is a column.
    pub(super) code: Vec<Step>,
    pub(super) arguments: Vec<Operand>,
    /// What each column holds.
    pub(super) columns: IndexSet<Operand, FxBuildHasher>,
    /// The columns of attributes that it changes.
    pub(super) written: Vec<usize>,
    tallies: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    Run(Instruction),
    /// Each instance adds a whole constant to a game attribute that the function never reads.
    Tally {
        cell: u32,
        increment: f64,
    },
}

impl Plan {
    pub fn of(
        function: &Function,
        signatures: &Table<OperationId, Signature>,
        machine: &Machine,
        constants: &Constants,
    ) -> Option<Self> {
        if function.parameters_read > 0
            || !function.captures.is_empty()
            || !function.handlers.is_empty()
        {
            return None;
        }
        let mut plan = Self {
            code: Vec::new(),
            arguments: Vec::new(),
            columns: IndexSet::default(),
            written: Vec::new(),
            tallies: Vec::new(),
        };
        for &instruction in &function.code {
            let step = match tally(instruction, machine, constants) {
                Some((cell, increment)) => {
                    plan.tallies.push(cell);
                    Step::Tally { cell, increment }
                }
                None if is_isolated(instruction, function, signatures) => {
                    Step::Run(plan.translate(instruction)?)
                }
                None => return None,
            };
            plan.code.push(step);
        }
        plan.arguments = function.arguments.iter().map(|&operand| plan.read(operand)).collect();
        let is_read = |&cell: &u32| plan.columns.contains(&Operand::new(Base::Memory, cell));
        (!plan.tallies.iter().any(is_read)).then_some(plan)
    }

    /// Whether the tallies' present values leave the order of additions without effect.
    pub(super) fn is_exact(&self, machine: &Machine) -> bool {
        self.tallies.iter().all(|&cell| is_whole_below(machine.get(cell).as_f64(), LARGEST_TALLY))
    }

    fn read(&mut self, operand: Operand) -> Operand {
        Operand::new(Base::Frame, self.columns.insert_full(operand).0 as u32)
    }

    fn write(&mut self, operand: Operand) -> Option<Operand> {
        let column = self.read(operand);
        let index = column.offset() as usize;
        match operand.base() {
            Base::Memory => return None,
            Base::Instance if !self.written.contains(&index) => self.written.push(index),
            Base::Instance | Base::Frame => {}
        }
        Some(column)
    }

    fn translate(&mut self, mut instruction: Instruction) -> Option<Instruction> {
        match &mut instruction {
            Instruction::Move { to, from }
            | Instruction::Count { counter: to, limit: from, .. } => {
                (*to, *from) = (self.write(*to)?, self.read(*from));
            }
            Instruction::Add(Binary { to, a, b })
            | Instruction::Subtract(Binary { to, a, b })
            | Instruction::Multiply(Binary { to, a, b })
            | Instruction::Divide(Binary { to, a, b })
            | Instruction::Remainder(Binary { to, a, b }) => {
                (*to, *a, *b) = (self.write(*to)?, self.read(*a), self.read(*b));
            }
            Instruction::Less(Branch { a, b, .. })
            | Instruction::LessOrEqual(Branch { a, b, .. })
            | Instruction::NumbersEqual(Branch { a, b, .. })
            | Instruction::Identical(Branch { a, b, .. })
            | Instruction::LooselyEqual(Branch { a, b, .. }) => {
                (*a, *b) = (self.read(*a), self.read(*b));
            }
            Instruction::Operate { to, .. } => *to = self.write(*to)?,
            Instruction::Jump { .. } | Instruction::Loop { .. } | Instruction::Return { .. } => {}
            Instruction::Convert { .. }
            | Instruction::Call { .. }
            | Instruction::Send { .. }
            | Instruction::Closure { .. }
            | Instruction::Invoke { .. }
            | Instruction::Member { .. }
            | Instruction::NewBox { .. }
            | Instruction::ReadBox { .. }
            | Instruction::WriteBox { .. }
            | Instruction::Unsupported { .. } => return None,
        }
        Some(instruction)
    }
}

/// False for an operation that is not isolated, or that is aimed at another actor.
fn is_isolated(
    instruction: Instruction,
    function: &Function,
    signatures: &Table<OperationId, Signature>,
) -> bool {
    let Instruction::Operate { operation, arguments, .. } = instruction else { return true };
    let signature = &signatures[operation];
    let owner = Operand::new(Base::Instance, Instance::OWNER);
    signature.isolated
        && (signature.parameters.first() != Some(&Type::Object)
            || function.arguments(arguments)[0] == owner)
}

fn tally(instruction: Instruction, machine: &Machine, constants: &Constants) -> Option<(u32, f64)> {
    let (Binary { to, a, b }, sign) = match instruction {
        Instruction::Add(operands) => (operands, 1.0),
        Instruction::Subtract(operands) => (operands, -1.0),
        _ => return None,
    };
    if to != a || to.base() != Base::Memory || b.base() != Base::Memory {
        return None;
    }
    let increment = machine.get(b.offset());
    let is_constant = constants.get(&increment) == Some(&b.offset());
    (is_constant && is_whole_below(increment.as_f64(), LARGEST_INCREMENT))
        .then_some((to.offset(), sign * increment.as_f64()))
}

fn is_whole_below(number: f64, limit: f64) -> bool {
    number.abs() < limit && number as i64 as f64 == number
}
