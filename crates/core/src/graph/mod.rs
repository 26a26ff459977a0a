//! The engine for any rules: it finds the graph of states, and solves the DP on that.
//!
//! `explore` runs the [`Rules`] from each state, and leaves a [`Graph`] and its `weights`. A
//! [`Solver`] steps forward and backward on those, in floats, fractions or residues, and follows the
//! decisions of a `policy`. Those, and sums that may cancel, are computed in `checked` numbers, with as
//! much `precision` as they need. Walks with no end are solved in `endless`. A [`Layout`] puts the states on a
//! board, so that the rest of the crate can draw them.

mod checked;
mod decider;
mod endless;
mod explore;
mod grid_rules;
mod items;
mod layout;
mod limit;
mod meter;
mod optimum;
mod optional;
mod policy;
mod precision;
mod questions;
mod reach;
mod room;
mod rules;
mod scalar;
mod solver;
mod solvers;
mod sort;
mod states;
mod structure;
mod table;
mod timeline;
mod too_many;
mod weights;

use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
};

use items::Arrows;
pub(crate) use items::item_names;
pub(crate) use layout::Layout;
pub use layout::{Axis, CellRole};
pub(crate) use optional::{GRAPHS, Graphs, HAS_GRAPHS, text_with_graphs, with_graphs};
pub(crate) use policy::Options;
pub(crate) use rules::{Call, Outcome, Rules, Scoring, State, Status, copy_state};
pub(crate) use scalar::Scalar;
pub(crate) use solver::{Solver, Totals};
pub(crate) use structure::{Graph, Loops};
pub use table::StateLayer;

use crate::{
    Ask, Measure, Result, Scene, ValueKind,
    model::UnrolledRules,
    number::{ExactNumber, Residue, WideFloat},
    work::Shared,
};

pub(crate) struct GraphEngine {
    /// As it was read. It knows neither its board nor, with no end, its timeline.
    scene: Rc<Scene>,
    /// How many nodes have been found so far.
    found: Rc<Cell<usize>>,
    floats: Shared<Rc<Solver<WideFloat>>>,
    /// For the scene's own question, and for counting paths.
    exact: [Shared<Rc<Solver<ExactNumber>>>; 2],
    residues: Shared<Rc<Solver<Residue>>>,
    layout: Shared<Layout>,
    arrows: Shared<Arrows>,
    kind: OnceCell<ValueKind>,
}

/// The rules of a scene without memory.
pub(crate) fn rules_of(scene: &Scene) -> Box<dyn Rules> {
    match scene.shared_model() {
        Some(model) => Box::new(UnrolledRules::new(model.clone())),
        None => Box::new(grid_rules::GridRules::new(scene.clone())),
    }
}

impl GraphEngine {
    pub fn new(scene: Scene) -> Self {
        Self {
            scene: Rc::new(scene),
            found: Rc::default(),
            floats: Shared::default(),
            exact: Default::default(),
            residues: Shared::default(),
            layout: Shared::default(),
            arrows: Shared::default(),
            kind: OnceCell::new(),
        }
    }

    pub async fn floats(&self) -> Result<&Rc<Solver<WideFloat>>> {
        self.floats
            .get(|| Box::pin(solvers::in_floats(self.scene.clone(), self.found.clone())))
            .await
    }

    pub async fn exact(&self, measure: Measure) -> Result<&Rc<Solver<ExactNumber>>> {
        let floats = self.floats().await?;
        let ask = if measure == Measure::Paths { Ask::Paths } else { self.scene.ask() };
        self.exact[usize::from(ask == Ask::Paths)]
            .get(|| Box::pin(solvers::in_fractions(self.scene.clone(), ask, floats.clone())))
            .await
    }

    /// The scene must have a modulus.
    pub async fn residues(&self) -> Result<&Rc<Solver<Residue>>> {
        let floats = self.floats().await?;
        self.residues
            .get(|| Box::pin(solvers::in_residues(self.scene.clone(), floats.clone())))
            .await
    }

    pub async fn layout(&self) -> Result<&Layout> {
        let floats = self.floats().await?;
        self.layout.get(|| Box::pin(Layout::new(self.scene.clone(), floats.clone()))).await
    }

    pub async fn arrows(&self) -> Result<&Arrows> {
        let (floats, layout) = (self.floats().await?, self.layout().await?);
        let board = layout.scene.walk().board.area();
        let find = || Arrows::new(self.scene.clone(), floats.clone(), board, layout.cells.clone());
        self.arrows.get(|| Box::pin(find())).await
    }

    /// The layout, if it has been made.
    pub fn known_layout(&self) -> Option<&Layout> {
        self.layout.known()
    }

    /// What the answer is, if the states have been found.
    pub fn known_kind(&self) -> Option<ValueKind> {
        let solver = self.known_floats()?;
        Some(*self.kind.get_or_init(|| solver.answer_kind(&self.scene)))
    }

    pub fn known_floats(&self) -> Option<&Rc<Solver<WideFloat>>> {
        self.floats.known()
    }

    /// How many steps of the prepared scene have their totals ready, counting step 0.
    pub fn reached(&self, scene: &Scene) -> u32 {
        self.known_floats().map_or(0, |solver| {
            let has_limit = solver.limit.get().is_some() && solver.reached() >= scene.steps();
            if has_limit { scene.steps() + 1 } else { solver.reached() }
        })
    }

    /// How much of the answer's work is done. Nobody knows how many states there are until all are
    /// found, so exploring only nears its share.
    pub fn progress(&self) -> f64 {
        const EXPLORING: f64 = 0.7;
        let Some(solver) = self.known_floats() else {
            let found = self.found.get() as f64;
            return EXPLORING * found / (found + 500_000.0);
        };
        let stepped = match solver.steps {
            Some(steps) => f64::from(solver.reached()) / f64::from(steps + 1),
            None => 1.0,
        };
        EXPLORING + (1.0 - EXPLORING) * stepped
    }

    pub fn exact_progress(&self, measure: Measure, step: u32) -> f64 {
        let solver = self.exact
            [usize::from(measure == Measure::Paths || self.scene.ask() == Ask::Paths)]
        .known();
        solver.map_or(0.0, |solver| (f64::from(solver.reached()) / f64::from(step + 1)).min(1.0))
    }

    /// The answer after the last step. It is an error if a walk can end where `score` fails.
    async fn checked_answer(&self) -> Result<WideFloat> {
        let solver = self.floats().await?;
        let answer = solver.answer_at(solver.steps).await?;
        if answer.is_finite() {
            return Ok(answer);
        }
        let last = solver.forward_at(solver.steps).await?;
        if let Some(&node) = last.nodes.iter().find(|&&node| !solver.score(node).is_finite()) {
            let mut rules = rules_of(&self.scene);
            rules.begin(Call::Score, solver.graph.states.get(solver.graph.state_of(node)));
            rules.next_outcome(&mut Outcome::default()).await?;
        }
        Ok(answer)
    }
}

impl Solver<WideFloat> {
    fn answer_kind(&self, scene: &Scene) -> ValueKind {
        let is_chance =
            |score: &WideFloat| !score.is_finite() || !score.is_negative() && score.to_f64() <= 1.0;
        match scene.ask() {
            Ask::Paths => ValueKind::Count,
            Ask::Value
                if !scene.model().is_some_and(|model| model.has_gains())
                    && self.weights.scores.iter().all(is_chance) =>
            {
                ValueKind::Chance
            }
            _ => ValueKind::Number,
        }
    }
}
