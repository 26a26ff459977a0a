//! The interpreter: Python's values and operations, and a machine that follows every way that a
//! move can go.

mod comparing;
mod dicts;
mod draws;
mod encoding;
mod formatting;
mod generators;
mod heap;
mod iterators;
mod machine;
mod natives;
mod numbers;
mod operators;
mod sequences;
mod sets;
mod uniform;
mod unrolled;
mod value;
mod writing;

pub(crate) use draws::{Draw, DrawKind};
pub(crate) use encoding::{Decoder, Encoder, Purpose};
pub(crate) use heap::Heap;
pub(crate) use machine::{Effects, Frames, Machine, Progress};
pub(crate) use natives::{Builtin, NATIVES, Signature};
pub(crate) use unrolled::{Program, Returns, unroll};
pub(crate) use value::Value;
