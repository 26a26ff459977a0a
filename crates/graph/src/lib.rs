//! The engine for any rules: it finds the graph of states, and solves the DP on that.
//!
//! `explore` runs the rules from each state, and leaves a `Graph`, with `relays` for its wide draws, and its `weights`. A `Solver` steps
//! forward and backward on those, in floats, fractions or residues, and follows the decisions of a
//! `policy`. Those, and sums that may cancel, are computed in `checked` numbers, with as much `precision`
//! as they need. Very many steps are one `leap`, and walks with no end are solved in `endless`. Other crates see a model's graph as a
//! process (`explored`), each solver as a `table`, the states' places as a `layout`, and their values that
//! are no whole numbers by their `names`.

#![forbid(unsafe_code)]

mod checked;
mod decider;
mod endless;
mod engine;
mod explore;
mod explored;
mod fill;
mod grid_rules;
mod items;
mod layout;
mod leap;
mod limit;
mod lists;
mod literal;
mod long_run;
mod meter;
mod names;
mod numbers;
mod optimum;
mod packing;
mod policy;
mod precision;
mod reach;
mod relays;
mod room;
mod scalar;
mod signs;
mod slice;
mod solver;
mod solvers;
mod sort;
mod states;
mod structure;
mod table;
mod timeline;
mod too_many;
mod weighing;
mod weights;

pub use engine::new_engine;
use heatwalk_process::{
    Scene,
    rules::{Call, Outcome, Rules, Scoring, Status},
};
use lists::List;
use scalar::Scalar;
pub use slice::read_slice;
use solver::{Solver, Totals};
use structure::Graph;

/// The rules of a scene without memory.
fn rules_of(scene: &Scene) -> Box<dyn Rules> {
    match (scene.grid(), scene.model()) {
        (Some(grid), _) => Box::new(grid_rules::GridRules::new(grid.clone(), scene.view())),
        (None, model) => model.expect("a scene that is no walk is a model").clone().rules(),
    }
}
