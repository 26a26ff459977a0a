//! Judging: the judges' formats, a learner's table against the truth, and a learner's program against both.

#![forbid(unsafe_code)]

pub mod bugs;
pub mod check;
pub mod judge;
pub mod testing;
