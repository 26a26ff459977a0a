//! Decisions: which option each node takes.
//!
//! They are made once, on the real values of `ask=value`. Any solver can then follow them, whatever it
//! measures and whatever numbers it has.

use heatwalk_base::work::Boxed;
pub(crate) use heatwalk_process::Options;

/// The decisions of a scene.
pub(super) trait Policy {
    /// Each node's option with so many moves left. None is no end.
    fn options(&self, left: Option<u32>) -> Boxed<'_, Options>;
}
