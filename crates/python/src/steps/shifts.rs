//! A move that only adds to some variables, and sees them only through a few tests such as `min(3, army)`, adds the same
//! amounts in every state that passes the same tests. So it need be worked out for only one of those states.

use crate::{
    simulation::as_update,
    syntax::{
        ast::{
            Arithmetic, Collection, Comparison, Expression, ExpressionKind, Function, Statement,
            StatementKind, list_assigned_names,
        },
        walk,
    },
};

/// A whole number that the state alone gives.
#[derive(Debug)]
enum Test {
    Variable(usize),
    Constant(i64),
    Sum(Box<[Test; 2]>, i64),
    Extreme(Vec<Test>, bool),
    Compare(Vec<Comparison>, Vec<Test>),
}

impl Test {
    fn of(&self, state: &[i64]) -> Option<i64> {
        let all =
            |tests: &[Test]| tests.iter().map(|own| own.of(state)).collect::<Option<Vec<_>>>();
        match self {
            Self::Variable(at) => Some(state[*at]),
            Self::Constant(number) => Some(*number),
            Self::Sum(pair, sign) => {
                pair[0].of(state)?.checked_add(pair[1].of(state)?.checked_mul(*sign)?)
            }
            Self::Extreme(tests, true) => all(tests)?.into_iter().max(),
            Self::Extreme(tests, false) => all(tests)?.into_iter().min(),
            Self::Compare(comparisons, tests) => {
                let values = all(tests)?;
                let mut pairs = comparisons.iter().zip(values.windows(2));
                pairs.try_fold(1, |truth, (own, pair)| {
                    Some(truth & i64::from(own.of_integers(pair[0], pair[1])?))
                })
            }
        }
    }
}

#[derive(Debug)]
pub(crate) struct Shifts {
    /// For each variable, whether the move only adds to it.
    pub is_shifted: Vec<bool>,
    tests: Vec<Test>,
}

impl Shifts {
    /// None if it sees all of every variable. `constant` gives the value of a top-level whole number.
    pub(super) fn of(
        module: &[Statement],
        step: &Function,
        constant: &dyn Fn(&str) -> Option<i64>,
    ) -> Option<Self> {
        let variables = Vec::from_iter(step.parameters.iter().map(|own| own.0.as_str()));
        let mut names =
            Vec::from_iter(walk::expressions(&step.body).into_iter().flat_map(walk::bound_inside));
        let is_plain = variables.iter().all(|own| !names.contains(own))
            && !walk::statements(&step.body)
                .iter()
                .any(|own| matches!(own.kind, StatementKind::Def(_)));
        names.extend(walk::locals(step));
        let is_taken = |name: &str| {
            names.contains(&name)
                || module.iter().any(|own| walk::assigns(own, name))
                || crate::find_function(module, name).is_some()
        };
        let shifts = Self { is_shifted: vec![true; variables.len()], tests: Vec::new() };
        let constant = &|name: &str| constant(name).filter(|_| !names.contains(&name));
        let mut reader = Reader { step, variables, constant, shifts };
        (is_plain && !is_taken("min") && !is_taken("max")).then_some(())?;
        reader.block(&step.body, &mut Vec::new());
        Some(reader.shifts).filter(|own| own.is_shifted.contains(&true))
    }

    /// All that the move sees of a state. None if that overflows.
    pub fn seen(&self, state: &[i64]) -> Option<Vec<i64>> {
        let whole = state.iter().zip(&self.is_shifted).filter(|own| !own.1).map(|own| Some(*own.0));
        whole.chain(self.tests.iter().map(|own| own.of(state))).collect()
    }
}

struct Reader<'a> {
    step: &'a Function,
    variables: Vec<&'a str>,
    constant: &'a dyn Fn(&str) -> Option<i64>,
    shifts: Shifts,
}

impl<'a> Reader<'a> {
    fn place(&self, name: &str) -> Option<usize> {
        self.variables.iter().position(|&own| own == name)
    }

    /// `changed` has the names that may have been assigned by then.
    fn block(&mut self, block: &'a [Statement], changed: &mut Vec<&'a str>) {
        for statement in block {
            let own = std::slice::from_ref(statement);
            let update = as_update(statement, Arithmetic::Add)
                .or(as_update(statement, Arithmetic::Subtract));
            match (&statement.kind, update.filter(|own| self.place(own.0).is_some())) {
                (_, Some((_, amount))) => self.read(amount, changed),
                (StatementKind::Return(Some(state)), _) => self.returned(state, changed),
                (kind, _) => {
                    if matches!(kind, StatementKind::For { .. } | StatementKind::While { .. }) {
                        list_assigned_names(own, changed);
                    }
                    statement.expressions().into_iter().for_each(|own| self.read(own, changed));
                    statement
                        .blocks()
                        .into_iter()
                        .for_each(|inner| self.block(inner, &mut changed.clone()));
                }
            }
            list_assigned_names(own, changed);
        }
    }

    fn returned(&mut self, state: &Expression, changed: &[&str]) {
        match &state.kind {
            ExpressionKind::None => {}
            ExpressionKind::Conditional(parts) => {
                self.read(&parts[0], changed);
                parts[1..].iter().for_each(|own| self.returned(own, changed));
            }
            ExpressionKind::Tuple(values)
                if values.len() == self.variables.len() && !crate::compile::has_star(values) =>
            {
                values.iter().enumerate().for_each(|(at, own)| self.new_value(at, own, changed));
            }
            _ if self.variables.len() == 1 => self.new_value(0, state, changed),
            _ => self.shifts.is_shifted.fill(false),
        }
    }

    fn new_value(&mut self, variable: usize, value: &Expression, changed: &[&str]) {
        match &value.kind {
            ExpressionKind::Name(name) if self.place(name) == Some(variable) => {}
            ExpressionKind::Binary(Arithmetic::Add | Arithmetic::Subtract, pair) => {
                self.new_value(variable, &pair[0], changed);
                self.read(&pair[1], changed);
            }
            _ => {
                self.shifts.is_shifted[variable] = false;
                self.read(value, changed);
            }
        }
    }

    fn read(&mut self, part: &Expression, changed: &[&str]) {
        if let Some(test @ (Test::Extreme(..) | Test::Compare(..))) = self.test(part, changed) {
            return self.shifts.tests.push(test);
        }
        if let Some(at) = walk::mention(part).and_then(|name| self.place(name)) {
            self.shifts.is_shifted[at] = false;
        }
        let mut changed = changed.to_vec();
        // These may run at any later time.
        if matches!(&part.kind, ExpressionKind::Lambda(_))
            || matches!(&part.kind, ExpressionKind::Comprehension(own) if own.collection == Collection::Generator)
        {
            list_assigned_names(&self.step.body, &mut changed);
        }
        part.kind.children().into_iter().for_each(|own| self.read(own, &changed));
    }

    fn test(&self, part: &Expression, changed: &[&str]) -> Option<Test> {
        let all = |parts: &[Expression]| {
            parts.iter().map(|own| self.test(own, changed)).collect::<Option<Vec<_>>>()
        };
        Some(match &part.kind {
            ExpressionKind::Name(name) if changed.contains(&name.as_str()) => return None,
            ExpressionKind::Name(name) => {
                self.place(name).map(Test::Variable).or((self.constant)(name).map(Test::Constant))?
            }
            ExpressionKind::Number(own) if !own.is_float => {
                Test::Constant(own.value.numer().try_into().ok()?)
            }
            ExpressionKind::Binary(operator @ (Arithmetic::Add | Arithmetic::Subtract), pair) => {
                Test::Sum(
                    all(&pair[..])?.try_into().ok()?,
                    if *operator == Arithmetic::Add { 1 } else { -1 },
                )
            }
            ExpressionKind::Call(call)
                if matches!(&call.name[..], "max" | "min")
                    && call.keywords.is_empty()
                    && call.arguments.len() > 1 =>
            {
                Test::Extreme(all(&call.arguments)?, call.name == "max")
            }
            ExpressionKind::Compare(comparisons, operands) => {
                Test::Compare(comparisons.clone(), all(operands)?)
            }
            _ => return None,
        })
    }
}
