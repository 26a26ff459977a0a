//! Makes a scene's solver in each kind of number, with the decisions that it follows.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use heatwalk_base::{
    Error, Quantity, Reason, Result, limits,
    number::{DoubleFloat, LongFloat, WideFloat},
    work::out_of_line,
};
use heatwalk_process::{Ask, Objective, Scene};

use super::{
    Scalar, Solver,
    checked::Checked,
    decider::{Decider, Weigher, too_close},
    engine::Source,
    explore::{Plan, explore, steps_text},
    policy::Policy,
    precision::{Precisions, Values, cancels},
    rules_of,
    weights::Weights,
};

/// Runs the rules. Every kind of number and every question finds the same graph.
async fn explored<N: Scalar>(
    scene: &Scene,
    ask: Ask,
    setting: u32,
    found: &Cell<usize>,
) -> Result<Solver<N>> {
    if ask == Ask::Paths && objective(scene).is_some() {
        return Err(Reason::NeedsNoDecisions.at("ask", &"paths"));
    }
    let steps = scene.moves();
    let plan = Plan { ask, steps, model: scene.model().map(|model| &**model) };
    let mut weights = Weights::new(ask, setting);
    let graph = explore(&mut *rules_of(scene), &mut weights, plan, found).await?;
    let all_steps = scene.long_steps().unwrap_or(steps.unwrap_or(0).into());
    let squares = graph.plan_steps(all_steps)?;
    let mut solver = Solver::new(Rc::new(graph), Rc::new(weights), steps);
    solver.squared_steps = squares.then_some(all_steps);
    Ok(solver)
}

fn objective(scene: &Scene) -> Option<Objective> {
    scene.model().and_then(|model| model.objective())
}

/// What is needed to solve a scene again in other numbers, once floats have found its graph.
#[derive(Clone)]
struct Again {
    scene: Rc<Scene>,
    transitions: u64,
    steps: Option<u32>,
    policy: Option<Rc<dyn Policy>>,
}

impl Again {
    fn after(scene: Rc<Scene>, floats: &Solver<WideFloat>) -> Self {
        let (transitions, steps) = (floats.graph.targets.len() as u64, floats.steps);
        Self { scene, transitions, steps, policy: floats.policy.clone() }
    }

    async fn solver<N: Scalar>(&self, ask: Ask, setting: u32) -> Result<Solver<N>> {
        // Only numbers of any length have a budget.
        if N::BUDGET < u64::MAX {
            let fits =
                Quantity::ExactTransitions.check(self.transitions, limits::EXACT_TRANSITIONS);
            fits.map_err(|over| over.at("steps", &steps_text(self.steps)))?;
        }
        let mut solver = explored(&self.scene, ask, setting, &Cell::default()).await?;
        solver.policy = self.policy.clone();
        Ok(solver)
    }

    fn decisions(self, objective: Objective) -> Precisions<dyn Policy> {
        let guess = Rc::<RefCell<Vec<u32>>>::default();
        Precisions::new(too_close(), move |bits| {
            let (again, guess) = (self.clone(), guess.clone());
            Box::pin(async move {
                Ok::<Rc<dyn Policy>, _>(if bits == DoubleFloat::BITS {
                    let solver = again.solver::<Checked<DoubleFloat>>(Ask::Value, bits).await?;
                    Rc::new(Decider::new(solver, objective, guess))
                } else {
                    let solver = again.solver::<Checked<LongFloat>>(Ask::Value, bits).await?;
                    Rc::new(Decider::new(solver, objective, guess))
                })
            })
        })
    }

    fn values(self) -> Precisions<dyn Values<WideFloat>> {
        Precisions::new(cancels(), move |bits| {
            let (again, ask) = (self.clone(), self.scene.ask());
            Box::pin(async move {
                Ok::<Rc<dyn Values<WideFloat>>, _>(if bits == DoubleFloat::BITS {
                    Rc::new(again.solver::<Checked<DoubleFloat>>(ask, bits).await?)
                } else {
                    Rc::new(again.solver::<Checked<LongFloat>>(ask, bits).await?)
                })
            })
        })
    }
}

/// With no end it has its answer too, so that a scene without one is refused as a whole.
pub(super) async fn in_floats(
    scene: Rc<Scene>,
    found: Rc<Cell<usize>>,
) -> Result<Rc<Solver<WideFloat>>> {
    let solver = out_of_line(explored(&scene, scene.ask(), 0, &found)).await?;
    let solver = out_of_line(completed(&scene, solver)).await?;
    if scene.is_endless() {
        out_of_line(solver.answer_at(None)).await.map_err(|error| blame_board(&scene, error))?;
    }
    Ok(solver)
}

/// Gives it its policy, and longer numbers where its sums may cancel.
async fn completed(
    scene: &Rc<Scene>,
    mut solver: Solver<WideFloat>,
) -> Result<Rc<Solver<WideFloat>>> {
    if let Some(objective) = objective(scene) {
        solver.policy = Some(Rc::new(Again::after(scene.clone(), &solver).decisions(objective)));
        let numbers = Solver::new(solver.graph.clone(), solver.weights.clone(), solver.steps);
        solver.optimum = out_of_line(Weigher::new(numbers, objective).optimum()).await?;
    }
    if solver.graph.signs.may_cancel() {
        solver.precise = Some(Box::new(Again::after(scene.clone(), &solver).values()));
    }
    Ok(Rc::new(solver))
}

/// On a grid, it is the board that makes too many equations.
fn blame_board(scene: &Scene, error: Error) -> Error {
    match (&error.reason, scene.keys().get("size")) {
        (Reason::Over { quantity: Quantity::Fill | Quantity::Elimination, .. }, Some(size)) => {
            Reason::BoardWithoutEnd.at("size", &size)
        }
        _ => error,
    }
}

/// Solves the scene again in fractions, or in residues modulo the prime that is the `setting`.
pub(super) async fn again<N: Scalar>(
    source: Rc<Source>,
    ask: Ask,
    setting: u32,
) -> Result<Rc<Solver<N>>> {
    let again = Again::after(source.scene.clone(), source.floats().await?);
    again.solver(ask, setting).await.map(Rc::new)
}
