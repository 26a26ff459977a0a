//! Unrolling a draw: the rest of the function is followed once for each outcome.

use num_integer::Integer;

use super::{
    program::{DRAWS, Slot, Step},
    terms::Term,
    unroller::{Flow, Path, Unroller},
};
use crate::{
    code::Register,
    runtime::{DrawKind, Value, draws::check_dicts},
    syntax::ast::{Arithmetic, Comparison},
};

const ONE: Term = Term::whole(1);

impl Unroller<'_> {
    pub(super) fn draw(
        &mut self,
        path: &mut Path,
        kind: DrawKind,
        to: Register,
        first: Term,
        second: Term,
    ) -> Option<Flow> {
        if path.draws as usize == DRAWS || kind == DrawKind::Decision && path.draws > 0 {
            return None;
        }
        let (outcomes, total) = match kind {
            DrawKind::Randint => return self.randint(path, to, &first, &second),
            DrawKind::Flip => self.flip(path, first)?,
            DrawKind::Choice => {
                // Only a constant can be a dict, so any other value may stand for the rest.
                let known = |term: &Term| term.constant().unwrap_or(Value::Int(0));
                check_dicts(known(&first), known(&second)).ok()?;
                self.choice(path, &first, &second)?
            }
            DrawKind::Decision => (self.choice(path, &first, &Term::Constant(Value::None))?.0, ONE),
        };
        let total = self.slot(&total)?;
        for (at, (item, weight)) in outcomes.into_iter().enumerate() {
            let weight = self.slot(&weight)?;
            let weighing = self.weigh(path, weight, total);
            self.follow(path, |path| {
                path.draws += 1;
                path.write(to, item);
                if kind == DrawKind::Decision {
                    path.item = at as u32;
                }
            });
            self.land(weighing);
        }
        Some(Flow::Ended)
    }

    fn weigh(&mut self, path: &Path, weight: Slot, total: Slot) -> usize {
        self.emit(Step::Weigh { draws: path.draws, weight, total, target: 0 })
    }

    /// Its ends need not be constant, so it stays a loop.
    fn randint(&mut self, path: &mut Path, to: Register, low: &Term, high: &Term) -> Option<Flow> {
        if low.may_be_float() || high.may_be_float() {
            return None;
        }
        let span = self.arithmetic(path, Arithmetic::Subtract, high, low)?;
        let count = self.arithmetic(path, Arithmetic::Add, &span, &ONE)?;
        let [count, low, high] = [self.slot(&count)?, self.slot(low)?, self.slot(high)?];
        let [number, one] = [path.new_slot()?, self.slot(&ONE)?];
        self.weigh(path, one, count);
        let top = self.emit(Step::Draw { number, low, high, end: 0 }) + 1;
        self.follow(path, |path| {
            path.draws += 1;
            path.write(to, Term::Integer(number));
        });
        self.land(top - 1);
        self.emit(Step::Add { to: number, left: number, right: one });
        let comparison = Comparison::LessOrEqual;
        self.emit(Step::JumpIf { comparison, left: number, right: high, target: top as u16 });
        Some(Flow::Ended)
    }

    /// Each outcome with its weight, and the sum of the weights.
    fn flip(&mut self, path: &mut Path, chance: Term) -> Option<(Vec<(Term, Term)>, Term)> {
        let (above, below) = match chance {
            Term::Quotient(above, below) => (Term::Integer(above), Term::Integer(below)),
            Term::Constant(Value::Ratio(above, below)) => {
                (Term::whole(above), Term::whole(below.into()))
            }
            whole => (whole, ONE),
        };
        let against = self.arithmetic(path, Arithmetic::Subtract, &below, &above)?;
        let [no, yes] = [false, true].map(|truth| Term::Constant(Value::Bool(truth)));
        Some((vec![(no, against), (yes, above)], below))
    }

    /// The same, for items with these weights.
    fn choice(
        &mut self,
        path: &mut Path,
        items: &Term,
        weights: &Term,
    ) -> Option<(Vec<(Term, Term)>, Term)> {
        let items = self.items(items).filter(|items| !items.is_empty())?;
        let weights = match weights.constant() {
            Some(Value::Unbound | Value::None) => vec![ONE; items.len()].into(),
            _ => self.items(weights).filter(|weights| weights.len() == items.len())?,
        };
        let scale = common_denominator(&weights)?;
        let (mut outcomes, mut total) = (Vec::new(), Term::whole(0));
        for (item, weight) in items.iter().zip(weights.iter()) {
            let weight = match scale {
                1 => weight.clone(),
                _ => self.arithmetic(path, Arithmetic::Multiply, weight, &Term::whole(scale))?,
            };
            total = self.arithmetic(path, Arithmetic::Add, &total, &weight)?;
            outcomes.push((item.clone(), weight));
        }
        Some((outcomes, total))
    }
}

/// What makes all of these weights whole, if it is small.
fn common_denominator(weights: &[Term]) -> Option<i64> {
    let scale = weights.iter().try_fold(1u32, |scale, weight| match weight.constant() {
        Some(Value::Ratio(_, below)) => (scale / scale.gcd(&below)).checked_mul(below),
        _ => Some(scale),
    });
    scale.map(i64::from)
}
