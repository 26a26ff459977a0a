//! From the syntax tree to instructions. Names are resolved here, by Python's rules.

mod calls;
mod comprehensions;
mod displays;
mod expressions;
mod functions;
mod generators;
mod statements;

pub(crate) use displays::has_star;
use heatwalk_base::spelling;
use heatwalk_process::Objective;

use super::{
    Location, Mistake,
    code::{Address, Code, CompiledFunction, Instruction, Operands, Register, TIME},
    error::Checked,
    library,
    parameters::Overwrites,
    runtime::{Heap, Machine, Value},
    syntax::{
        advice,
        ast::{Function, Statement, StatementKind, list_assigned_names},
    },
};

/// A model that is ready for its top level to run.
pub(crate) struct Compiled {
    pub machine: Machine,
    /// The top-level variables.
    pub globals: Vec<(String, Register)>,
    /// Where `t` is first read.
    pub reads_time: Option<Location>,
    /// The lines that call `gain`.
    pub gain_lines: Vec<u32>,
    pub objective: Option<Objective>,
    pub trial_loop: Option<TrialLoop>,
}

/// The loop of which a simulation's step is one turn.
#[derive(Debug, Clone)]
pub(crate) struct TrialLoop {
    /// Its function's variables, each with its register and, if it has one, that of its cell.
    pub variables: Vec<(String, Register, Option<Register>)>,
    /// For a `for`, the register of its items. The next holds the turn's number.
    pub items: Option<Register>,
}

/// A `def`, as its callers see it.
struct Definition<'a> {
    function: &'a Function,
    /// For each argument with a default, the fixed place that the `def` puts that in.
    defaults: Vec<Option<Register>>,
    /// A fixed place that has a value once the `def` has run.
    marker: Register,
    /// Whether the top level has come past it.
    is_reached: bool,
}

#[derive(Default)]
struct Loop {
    top: Address,
    /// The jumps that leave it, whose target is not yet known.
    exits: Vec<Address>,
}

/// What is known of the function being compiled.
#[derive(Default)]
struct Scope<'a> {
    is_top_level: bool,
    /// Its variables, and then those of the comprehensions under way. The last of a name counts.
    variables: Vec<(&'a str, Register)>,
    /// The variables that are sure to have a value here, and so need no check.
    bound: Vec<Register>,
    /// The variables that the code so far may have assigned.
    assigned: Vec<Register>,
    /// The names that its generators read from outside themselves.
    captured: Vec<&'a str>,
    /// The variables that have those names, each with the register of its cell: see `generators`.
    cells: Vec<(Register, Register)>,
    /// The registers that hold a variable's cell in place of its value: those of the variables from outside a
    /// generator or a function, and those that an inner function assigns.
    outer: Vec<Register>,
    /// The first register that is not in use, and the most that have been.
    free: Register,
    registers: Register,
    loops: Vec<Loop>,
    /// How many blocks are open.
    depth: usize,
}

#[derive(Default)]
struct Compiler<'a> {
    code: Code,
    heap: Heap,
    /// The first value of each fixed place.
    fixed: Vec<Value>,
    globals: Vec<(&'a str, Register)>,
    /// The top-level variables that are sure to have a value whenever a function runs.
    bound_globals: Option<Vec<Register>>,
    /// The variable `steps`, if it has no value because the scene has no end.
    endless_steps: Option<Register>,
    overwrites: Overwrites,
    definitions: Vec<Definition<'a>>,
    /// The library's functions that are in use, each with its place among the functions.
    borrowed: Vec<(&'static Function, u16)>,
    /// Whether one of those is being compiled, to which the model's names mean nothing.
    is_in_library: bool,
    /// Where the trial's loop begins, if the model is a simulation that has one.
    trial_location: Option<Location>,
    trial_loop: Option<TrialLoop>,
    scope: Scope<'a>,
    /// The source of the instructions being emitted.
    location: Location,
    reads_time: Option<Location>,
    gain_lines: Vec<u32>,
    objective: Option<Objective>,
}

/// If the scene has no end, the variable `steps` loses its value after the first `steps_end`
/// statements of the top level.
pub(super) fn compile(
    module: &[Statement],
    overwrites: Overwrites,
    steps_end: Option<usize>,
    trial_location: Option<Location>,
) -> Checked<Compiled> {
    let fixed = vec![Value::Unbound; 2];
    let mut compiler = Compiler { fixed, overwrites, trial_location, ..Compiler::default() };
    compiler.declare(module)?;
    let count = compiler.definitions.len();
    compiler.code.functions.resize(count + 1, CompiledFunction::default());
    compiler.code.top_level = count as u16;
    let top_level = compiler.top_level(module, steps_end)?;
    let bound_globals = compiler.bound_globals.take().unwrap_or(compiler.scope.bound.clone());
    compiler.code.functions[count] = top_level;
    for at in 0..count {
        compiler.scope = Scope { bound: bound_globals.clone(), ..Scope::default() };
        compiler.code.functions[at] = compiler.function(compiler.definitions[at].function, &[])?;
    }
    compiler.library_functions()?;
    let Compiler {
        code, heap, fixed, globals, reads_time, gain_lines, objective, trial_loop, ..
    } = compiler;
    let globals = globals.into_iter().map(|(name, register)| (name.to_owned(), register)).collect();
    Ok(Compiled {
        machine: Machine::new(code, heap, fixed),
        globals,
        reads_time,
        gain_lines,
        objective,
        trial_loop,
    })
}

impl<'a> Compiler<'a> {
    /// Lists the top-level variables and functions.
    fn declare(&mut self, module: &'a [Statement]) -> Checked<()> {
        let mut names = Vec::new();
        list_assigned_names(module, &mut names);
        for &name in &names {
            let register = self.constant(Value::Unbound);
            self.globals.push((name, register));
        }
        for statement in module {
            let StatementKind::Def(function) = &statement.kind else { continue };
            if names.contains(&function.name.as_str()) {
                return Err(Mistake::DefinedTwice(function.name.clone()).at(statement.location));
            }
            names.push(&function.name);
            let defaults = function.parameters.iter();
            let defaults = defaults
                .map(|(_, default)| default.as_ref().map(|_| self.constant(Value::Unbound)))
                .collect();
            let marker = self.constant(Value::Unbound);
            self.definitions.push(Definition { function, defaults, marker, is_reached: false });
        }
        Ok(())
    }

    fn top_level(
        &mut self,
        module: &'a [Statement],
        steps_end: Option<usize>,
    ) -> Checked<CompiledFunction> {
        self.scope.is_top_level = true;
        self.scope.captured = self.captured_names(module);
        self.endless_steps = steps_end.and_then(|_| self.variable("steps"));
        let (before, after) = module.split_at(steps_end.unwrap_or_default());
        self.statements(before)?;
        if let Some(to) = self.endless_steps {
            let from = self.constant(Value::Unbound);
            self.emit(Instruction::Copy { to, from });
        }
        self.statements(after)?;
        Ok(self.finish(0, 0))
    }

    /// Ends the function that began at `start`.
    fn finish(&mut self, start: Address, variables: u32) -> CompiledFunction {
        let value = self.constant(Value::None);
        self.emit(Instruction::Return { value });
        CompiledFunction {
            start,
            len: self.here() - start,
            variables,
            registers: self.scope.registers as u32,
            ..CompiledFunction::default()
        }
    }

    fn here(&self) -> Address {
        self.code.instructions.len() as Address
    }

    fn emit(&mut self, instruction: Instruction) -> Address {
        self.code.instructions.push(instruction);
        self.code.locations.push(if self.is_in_library {
            Location::default()
        } else {
            self.location
        });
        self.here() - 1
    }

    /// Points these jumps at the next instruction.
    fn land(&mut self, jumps: &[Address]) {
        let here = self.here();
        for &jump in jumps {
            if let Instruction::Jump { target }
            | Instruction::JumpIf { target, .. }
            | Instruction::JumpIfCompare { target, .. }
            | Instruction::Next { exit: target, .. } = &mut self.code.instructions[jump as usize]
            {
                *target = here;
            }
        }
    }

    fn operands(&mut self, registers: &[Register]) -> Operands {
        let start = self.code.operands.len() as u32;
        self.code.operands.extend(registers);
        Operands { start, len: registers.len() as u32 }
    }

    /// A register that is free until `scope.free` is set back.
    fn temporary(&mut self) -> Register {
        self.scope.free += 1;
        self.scope.registers = self.scope.registers.max(self.scope.free);
        self.scope.free - 1
    }

    /// A new fixed place, which starts with this value.
    fn constant(&mut self, value: Value) -> Register {
        self.fixed.push(value);
        !(self.fixed.len() as Register - 1)
    }

    /// The value of a register that holds a constant. Variables start unbound.
    fn constant_in(&self, register: Register) -> Option<Value> {
        self.fixed
            .get(usize::try_from(!register).ok()?)
            .copied()
            .filter(|&value| value != Value::Unbound)
    }

    fn variable(&self, name: &str) -> Option<Register> {
        let globals = self.globals.iter().filter(|_| !self.is_in_library);
        let mut visible = globals.chain(&self.scope.variables);
        visible.rfind(|(other, _)| *other == name).map(|&(_, register)| register)
    }

    /// The register of a name that is read.
    fn read_name(&mut self, name: &str) -> Checked<Register> {
        let variable = match self.variable(name) {
            Some(variable) => self.read_cell(variable),
            None if self.is_function(name) => return self.function_value(name),
            None if name == "t" => {
                self.reads_time.get_or_insert(self.location);
                TIME
            }
            None => {
                let variables = self.scope.variables.iter().chain(&self.globals);
                let names = variables.map(|&(name, _)| name);
                let constants =
                    ["True", "False", "None", "t", "break", "continue", "pass", "return"];
                return Err(unknown(name, names.chain(constants)).at(self.location));
            }
        };
        self.check_bound(variable, name);
        Ok(variable)
    }

    /// Refuses a variable that has no value when the code comes here, unless it is sure to have one.
    fn check_bound(&mut self, variable: Register, name: &str) {
        let mistake = match variable {
            _ if Some(variable) == self.endless_steps => Mistake::StepsWithoutEnd,
            _ if self.scope.bound.contains(&variable) => return,
            TIME => Mistake::OnlyInStep("t"),
            _ => Mistake::Unassigned(name.to_owned()),
        };
        self.refuse_if_unbound(variable, mistake);
    }

    fn refuse_if_unbound(&mut self, variable: Register, mistake: Mistake) {
        self.emit(Instruction::CheckBound { variable, mistake: self.code.mistakes.len() as u32 });
        self.code.mistakes.push(mistake);
    }

    /// Stops with this mistake if the code comes here.
    fn refuse(&mut self, mistake: Mistake) {
        let nothing = self.constant(Value::Unbound);
        self.refuse_if_unbound(nothing, mistake);
    }

    /// Follows each assignment of a variable.
    fn assigned(&mut self, variable: Register) {
        let Scope { bound, assigned, .. } = &mut self.scope;
        for list in [bound, assigned] {
            if !list.contains(&variable) {
                list.push(variable);
            }
        }
        self.write_cell(variable);
    }
}

/// The mistake of a name that is none of these.
fn unknown<'a>(name: &str, names: impl IntoIterator<Item = &'a str>) -> Mistake {
    if name.contains('.') {
        return library::lacks(name);
    }
    advice::known(name).unwrap_or_else(|| match spelling::nearest(name, names) {
        Some(meant) => Mistake::Misspelt(name.to_owned(), meant.to_owned()),
        None => Mistake::UnknownName(name.to_owned()),
    })
}
