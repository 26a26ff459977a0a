//! Probability DP on grids, layer by layer.
//!
//! Data flows one way: [`Keys`] → [`Scene`] → [`Run`] → [`Layer`]s → [`picture`].
//! Long work is `async`, so that it can be paused and dropped; see [`work`].
//!
//! ```
//! use heatwalk_core::{Run, Scene, work::finish};
//!
//! let run = Run::new(Scene::parse([("size", "3"), ("steps", "2")])?);
//! assert_eq!(finish(run.answer()), 0.0625);
//! assert_eq!(finish(run.exact_answer())?.to_string(), "1/16");
//! # Ok::<(), heatwalk_core::Error>(())
//! ```
//!
//! This crate serves the `heatwalk` binary and the wasm module. Its own interface is stable too:
//! exported functions and types keep their names and signatures. Types that are marked
//! `#[non_exhaustive]` may gain variants or fields, and the lists of keys may grow.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod avoiding;
mod board;
pub mod bugs;
pub mod check;
mod error;
mod exact;
pub mod explain;
pub mod export;
mod graph;
mod grid;
pub mod judge;
mod layer;
pub mod limits;
pub mod model;
mod number;
mod numeral;
pub mod picture;
mod problem;
mod residues;
mod run;
pub mod scene;
mod spelling;
pub mod testing;
mod transition;
mod values;
mod walk;
pub mod work;

pub use avoiding::{Estimate, Guess};
pub use board::{Area, Board, Cell, Ground};
pub use error::{Code, Error, Quantity, Reason, Result, Trend};
pub use exact::{ExactLayer, ExactTally, Fraction, Measure};
pub use graph::{Axis, CellRole, StateLayer};
pub use layer::{Layer, TINY, Tally};
pub use number::{Decimal, ExactNumber, WideFloat};
pub use run::Run;
pub use scene::{Ask, Keys, Problem, Rule, Scene, View};
pub use values::{ExactCells, ValueKind};
pub use walk::{Edge, Hop, Move, Start, Walk};
