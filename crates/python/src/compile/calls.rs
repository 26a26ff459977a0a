//! Compiling calls: of the model's own functions, of Python's, and of those that a model is given.

use std::cmp::Ordering;

use heatwalk_base::spelling;

use super::{Compiler, Objective, Scope, unknown};
use crate::{
    Excess, Mistake,
    code::{Instruction, Register},
    error::Checked,
    runtime::{BUILTINS, Builtin, DrawKind, METHODS, Signature, Value},
    syntax::{advice, ast::Call, walk},
};

/// The functions that a model is given. `gain` makes no draw.
const GIVEN: [(Signature, Option<DrawKind>); 6] = [
    (Signature { name: "randint", parameters: "a, b" }, Some(DrawKind::Randint)),
    (Signature { name: "choice", parameters: "items, =weights" }, Some(DrawKind::Choice)),
    (Signature { name: "flip", parameters: "p" }, Some(DrawKind::Flip)),
    (Signature { name: "best", parameters: "items" }, Some(DrawKind::Decision)),
    (Signature { name: "worst", parameters: "items" }, Some(DrawKind::Decision)),
    (Signature { name: "gain", parameters: "x" }, None),
];

/// One parameter of a function.
struct Parameter<'a> {
    name: &'a str,
    by_position: bool,
    by_keyword: bool,
    default: Option<Register>,
}

fn find<T: Copy>(table: &[(Signature, T)], name: &str) -> Option<(Signature, T)> {
    table.iter().find(|(signature, _)| signature.name == name).copied()
}

fn names<T>(table: &[(Signature, T)]) -> impl Iterator<Item = &str> {
    table.iter().map(|(signature, _)| signature.name)
}

impl<'a> Compiler<'a> {
    pub(super) fn definition(&self, name: &str) -> Option<usize> {
        self.definitions.iter().position(|definition| definition.function.name == name)
    }

    pub(super) fn is_function(&self, name: &str) -> bool {
        self.definition(name).is_some()
            || find(BUILTINS, name).is_some()
            || find(&GIVEN, name).is_some()
    }

    /// In `sum = sum(p)` at the top level, the call is still of Python's own function.
    fn hides_function(&self, name: &str) -> bool {
        let Scope { is_top_level, loops, assigned, .. } = &self.scope;
        self.variable(name).is_some_and(|variable| {
            let is_ahead =
                *is_top_level && variable < 0 && loops.is_empty() && !assigned.contains(&variable);
            !(is_ahead && self.is_function(name))
        })
    }

    pub(super) fn call(&mut self, to: Register, call: &'a Call) -> Checked<()> {
        let name = call.name.as_str();
        let instruction = if self.hides_function(name) {
            return Err(Mistake::NotFunction.at(self.location));
        } else if let Some(at) = self.definition(name) {
            self.own_function(to, at, call)?
        } else if let Some((signature, kind)) = find(&GIVEN, name) {
            self.given_function(to, signature, kind, call)?
        } else {
            let (signature, function) = find(BUILTINS, name)
                .ok_or_else(|| self.unknown_function(name).at(self.location))?;
            let better = if name == "max" { Ordering::Greater } else { Ordering::Less };
            let values = match (name, self.read_at_once(call)) {
                ("all" | "any", Some(items)) => return self.any_or_all(to, name == "any", items),
                ("max" | "min", Some(items)) => return self.extreme_item(to, better, items),
                ("sum", Some(items)) => return self.sum(to, items),
                ("max" | "min", None) if call.keywords.is_empty() && call.arguments.len() > 1 => {
                    return self.extreme(to, better, call);
                }
                (_, Some(items)) => {
                    let list = self.comprehension(items)?;
                    self.scope.free = list + 1;
                    [vec![list], self.expressions(&call.arguments[1..])?].concat()
                }
                (_, None) => self.expressions(&call.arguments)?,
            };
            let arguments = self.arrange_by(signature, call, &values)?;
            self.builtin(to, function, &arguments)?
        };
        self.emit(instruction);
        Ok(())
    }

    fn unknown_function(&self, name: &str) -> Mistake {
        let own = self.definitions.iter().map(|definition| definition.function.name.as_str());
        // A misspelt `return (x)` looks like a call.
        unknown(name, own.chain(names(&GIVEN)).chain(names(BUILTINS)).chain(["return"]))
    }

    pub(super) fn method(&mut self, to: Register, call: &'a Call) -> Checked<Instruction> {
        let Some((signature, function)) = find(METHODS, &call.name) else {
            return Err(unknown_method(call).at(self.location));
        };
        let values = self.expressions(&call.arguments)?;
        let arguments = self.arrange_by(signature, call, &values)?;
        self.builtin(to, function, &arguments)
    }

    pub(super) fn builtin(
        &mut self,
        to: Register,
        function: Builtin,
        arguments: &[Register],
    ) -> Checked<Instruction> {
        let at = u16::try_from(self.code.builtins.len());
        let at = at.map_err(|_| Excess::Names.over(u16::MAX.into()).at(self.location))?;
        self.code.builtins.push(function);
        Ok(Instruction::Builtin { to, function: at, arguments: self.operands(arguments) })
    }

    pub(super) fn append(&mut self, list: Register, item: Register) -> Checked<Instruction> {
        let (nothing, (_, append)) = (self.temporary(), METHODS[0]);
        self.builtin(nothing, append, &[list, item])
    }

    /// From here on the top level may run a function, which can count only on what is bound by now.
    pub(super) fn note_top_level_call(&mut self) {
        // A block's or a comprehension's variables may be unbound later, so none of them count.
        let is_plain = self.scope.depth == 0 && self.scope.variables.is_empty();
        let reached = self.definitions.iter().filter(|definition| definition.is_reached);
        self.bound_globals.get_or_insert_with(|| match is_plain {
            true => self.scope.bound.clone(),
            false => reached.map(|definition| definition.marker).collect(),
        });
    }

    fn own_function(&mut self, to: Register, at: usize, call: &'a Call) -> Checked<Instruction> {
        let values = self.expressions(&call.arguments)?;
        if self.scope.is_top_level {
            if !self.definitions[at].is_reached {
                return Err(Mistake::UnknownName(call.name.clone()).at(self.location));
            }
            self.note_top_level_call();
        }
        self.check_bound(self.definitions[at].marker, &call.name);
        let definition = &self.definitions[at];
        let parameters = definition.function.parameters.iter().zip(&definition.defaults);
        let parameters = Vec::from_iter(parameters.map(|((name, _), &default)| Parameter {
            name,
            by_position: true,
            by_keyword: true,
            default,
        }));
        let arguments = arrange(&parameters, false, call, &values)
            .map_err(|mistake| mistake.at(self.location))?;
        Ok(Instruction::Call { to, function: at as u16, arguments: self.operands(&arguments) })
    }

    fn given_function(
        &mut self,
        to: Register,
        signature: Signature,
        kind: Option<DrawKind>,
        call: &'a Call,
    ) -> Checked<Instruction> {
        let live = u16::try_from(self.scope.free);
        let live = live.map_err(|_| Excess::Names.over(u16::MAX.into()).at(self.location))?;
        let values: Vec<_> = call
            .arguments
            .iter()
            .map(|argument| self.read_only(argument))
            .collect::<Checked<_>>()?;
        let arguments = self.arrange_by(signature, call, &values)?;
        let first = arguments[0];
        let second = arguments.get(1).copied().unwrap_or_else(|| self.constant(Value::None));
        let Some(kind) = kind else {
            self.gain_lines.extend(self.location.line..=self.location.end_line);
            self.emit(Instruction::Gain { amount: first });
            return Ok(Instruction::Copy { to, from: self.constant(Value::None) });
        };
        if kind == DrawKind::Decision {
            let own = if signature.name == "best" { Objective::Best } else { Objective::Worst };
            if *self.objective.get_or_insert(own) != own {
                return Err(Mistake::Decision.at(self.location));
            }
        }
        Ok(Instruction::Draw { kind, live, to, first, second })
    }

    /// `max(a, b, …)` or `min(a, b, …)`, two values at a time.
    fn extreme(&mut self, to: Register, better: Ordering, call: &'a Call) -> Checked<()> {
        let values = self.expressions(&call.arguments)?;
        let (mut left, so_far) = (values[0], self.temporary());
        for (at, &right) in values.iter().enumerate().skip(1) {
            let to = if at + 1 == values.len() { to } else { so_far };
            self.emit(Instruction::Extreme { better, to, left, right });
            left = so_far;
        }
        Ok(())
    }

    fn arrange_by(
        &mut self,
        signature: Signature,
        call: &Call,
        values: &[Register],
    ) -> Checked<Vec<Register>> {
        let left_out = self.constant(Value::Unbound);
        let parameters =
            signature.parameters.split(", ").filter(|&written| written != "*").map(|written| {
                Parameter {
                    name: written.trim_start_matches(['*', '=', '?']),
                    by_position: !written.starts_with('*'),
                    by_keyword: written.contains('='),
                    default: written.starts_with(['*', '=', '?']).then_some(left_out),
                }
            });
        let takes_more = signature.parameters.ends_with('*');
        arrange(&Vec::from_iter(parameters), takes_more, call, values)
            .map_err(|mistake| mistake.at(self.location))
    }
}

fn unknown_method(Call { name, arguments, .. }: &Call) -> Mistake {
    // Other modules have functions of these names that draw otherwise.
    let is_of_random = walk::as_name(&arguments[0]) == Some("random");
    let given = || names(&GIVEN).filter(|_| is_of_random);
    if let Some(own) = given().find(|own| own == name) {
        return advice::replace(&format!("random.{name}"), own);
    }
    advice::known(name).unwrap_or_else(|| {
        match spelling::nearest(name, given().chain(names(METHODS))) {
            Some(meant) => Mistake::Misspelt(name.clone(), meant.to_owned()),
            None => Mistake::UnknownMethod(name.clone(), Vec::from_iter(names(METHODS)).join(", ")),
        }
    })
}

/// A call's values in the order of the parameters, followed by any more that the function takes.
fn arrange(
    parameters: &[Parameter],
    takes_more: bool,
    call: &Call,
    values: &[Register],
) -> Result<Vec<Register>, Mistake> {
    let mismatch = || {
        let names = Vec::from_iter(parameters.iter().map(|parameter| parameter.name));
        Mistake::Arguments(format!("{}({})", call.name, names.join(", ")))
    };
    let (positional, named) = values.split_at(values.len() - call.keywords.len());
    let mut positional = positional.iter().copied();
    let mut arranged = Vec::from_iter(
        parameters
            .iter()
            .map(|parameter| parameter.by_position.then(|| positional.next()).flatten()),
    );
    for (keyword, &value) in call.keywords.iter().zip(named) {
        match parameters
            .iter()
            .position(|parameter| parameter.by_keyword && parameter.name == keyword)
        {
            Some(at) if arranged[at].is_none() => arranged[at] = Some(value),
            None if keyword == "key" => {
                return Err(advice::key(&call.name).unwrap_or_else(mismatch));
            }
            _ => return Err(mismatch()),
        }
    }
    if positional.len() > 0 && !takes_more {
        return Err(mismatch());
    }
    let complete =
        arranged.into_iter().zip(parameters).map(|(value, parameter)| value.or(parameter.default));
    complete.chain(positional.map(Some)).collect::<Option<_>>().ok_or_else(mismatch)
}
