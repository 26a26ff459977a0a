//! The interpreter: Python's values and operations, and a machine that follows every way that a
//! move can go.

mod builtins;
mod comparing;
mod dicts;
mod draws;
mod generators;
mod heap;
mod iterators;
mod machine;
mod numbers;
mod operators;
mod quick;
mod sequences;
mod unrolled;
mod value;

pub(crate) use builtins::{BUILTINS, Builtin, METHODS, Signature};
pub(crate) use draws::{Draw, DrawKind};
pub(crate) use heap::Heap;
pub(crate) use machine::{Effects, Machine, Progress};
pub(crate) use unrolled::{Program, Returns, Way, unroll};
pub(crate) use value::Value;
