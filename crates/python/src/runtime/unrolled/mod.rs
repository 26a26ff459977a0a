//! A faster way to run the functions whose variables are all small integers.
//!
//! Once the top level has run, much of a function is constant. So it is followed once, with unknown
//! arguments, down every branch and every outcome of its draws. Calls, loops over constants and tuples
//! disappear, and a short list of steps on plain integers is left. Where those steps cannot do what the
//! machine would, as at an error or an overflow, they give up, and the machine runs the function instead.

mod draws;
mod instructions;
mod line;
mod program;
mod terms;
mod unroller;

pub(crate) use program::Program;
pub(crate) use unroller::{Returns, unroll};
