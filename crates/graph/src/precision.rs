//! Asks a question in more and more digits, until its answer is sure.
//!
//! Two things need that. Options may differ by far less than a float's last digit, and still lead to
//! very different walks. And gains or scores of both signs may cancel, leaving nothing but rounding.

use std::rc::Rc;

use heatwalk_base::{
    Code, Error, Reason, Result,
    number::{DoubleFloat, LongFloat, WideFloat},
    work::{Boxed, Shared, spend},
};

use super::{
    Solver,
    checked::{Checked, Precise},
    policy::{Options, Policy},
};

/// The precisions that are tried, in bits.
const BITS: [u32; 8] =
    [DoubleFloat::BITS, LongFloat::FEWEST_BITS, 1_024, 2_048, 4_096, 8_192, 16_384, 65_536];

/// The same solver in each precision. Each is made when a question first needs it.
pub(super) struct Precisions<T: ?Sized> {
    solvers: [Shared<Rc<T>>; BITS.len()],
    make: Box<dyn Fn(u32) -> Boxed<'static, Rc<T>>>,
    /// What is said when no precision within the limits is enough.
    refusal: Error,
}

impl<T: ?Sized> Precisions<T> {
    pub fn new(refusal: Error, make: impl Fn(u32) -> Boxed<'static, Rc<T>> + 'static) -> Self {
        Self { solvers: Default::default(), make: Box::new(make), refusal }
    }

    async fn ask<A>(&self, question: impl Fn(&T) -> Boxed<'_, A>) -> Result<A> {
        for (solver, bits) in self.solvers.iter().zip(BITS) {
            let answer = match solver.get(|| (self.make)(bits)).await {
                Ok(solver) => question(solver).await,
                Err(error) => Err(error),
            };
            match answer {
                Err(error) if error == self.refusal || error.reason == Reason::Cancels => {}
                Err(error) if error.code() == Code::TooLarge && bits > BITS[0] => break,
                answer => return answer,
            }
        }
        Err(self.refusal.clone())
    }
}

impl Policy for Precisions<dyn Policy> {
    fn options(&self, left: Option<u32>) -> Boxed<'_, Options> {
        Box::pin(self.ask(move |policy| policy.options(left)))
    }
}

/// Some values in which terms may cancel. A step of None is the limit.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    /// The one answer after a step.
    Answer(Option<u32>),
    /// The backward layer with so many moves left.
    Layer(Option<u32>),
    /// The worth of each option of a node, with so many moves left.
    Worths(u32, Option<u32>),
}

/// Gives values whose digits are all right.
pub(super) trait Values<N> {
    fn get(&self, wanted: Wanted) -> Boxed<'_, Vec<N>>;
}

impl<N> dyn Values<N> {
    pub async fn answer(&self, step: Option<u32>) -> Result<N> {
        Ok(self.get(Wanted::Answer(step)).await?.swap_remove(0))
    }
}

pub(super) fn cancels() -> Error {
    Reason::Cancels.at("model", &"")
}

impl Values<WideFloat> for Precisions<dyn Values<WideFloat>> {
    fn get(&self, wanted: Wanted) -> Boxed<'_, Vec<WideFloat>> {
        Box::pin(self.ask(move |solver| solver.get(wanted)))
    }
}

impl<F: Precise> Values<WideFloat> for Solver<Checked<F>> {
    fn get(&self, wanted: Wanted) -> Boxed<'_, Vec<WideFloat>> {
        Box::pin(async move {
            let roundings = match wanted {
                // Each squaring doubles the error so far.
                Wanted::Answer(step) | Wanted::Layer(step)
                    if step == self.steps && self.squared_steps.is_some() =>
                {
                    8.0 * self.squared_steps.unwrap_or_default() as f64
                        * (self.graph.nodes() as f64 + f64::from(self.graph.most_outcomes))
                }
                Wanted::Answer(Some(step)) => self.graph.roundings(Some(step)),
                _ => self.graph.backward_roundings(self.steps).await,
            };
            match wanted {
                Wanted::Answer(step) => {
                    sure_floats(&[self.answer_at(step).await?], roundings).await
                }
                Wanted::Layer(left) => {
                    sure_floats(&self.backward_at(left).await?.values, roundings).await
                }
                Wanted::Worths(node, left) => {
                    sure_floats(&self.worths(node, left).await?, roundings).await
                }
            }
        })
    }
}

async fn sure_floats<F: Precise>(values: &[Checked<F>], roundings: f64) -> Result<Vec<WideFloat>> {
    let mut floats = Vec::new();
    for value in values {
        floats.push(value.sure_float(roundings).ok_or_else(cancels)?);
        spend(60).await;
    }
    Ok(floats)
}
