//! What every other crate needs: numbers, work that can pause, text in two languages, errors and limits.

#![forbid(unsafe_code)]

pub mod checkpoints;
mod error;
pub mod limits;
pub mod number;
pub mod numeral;
pub mod spelling;
pub mod text;
pub mod work;

pub use error::{Code, Error, Excerpt, Location, Quantity, Reason, Result};
pub use text::Bilingual;
