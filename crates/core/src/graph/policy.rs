//! Decisions: which option each node takes.
//!
//! They are made once, on the real values of `ask=value`. Any solver can then follow them, whatever it
//! measures and whatever numbers it has.

use std::rc::Rc;

use crate::work::Boxed;

/// The option that each node takes at one moment. By default, the only one that it has.
#[derive(Clone, Default)]
pub(crate) struct Options(Option<Rc<[u32]>>);

impl Options {
    #[inline(always)]
    pub fn of(&self, node: u32) -> u32 {
        match &self.0 {
            Some(options) => options[node as usize],
            None => node,
        }
    }
}

impl From<Rc<[u32]>> for Options {
    fn from(options: Rc<[u32]>) -> Self {
        Self(Some(options))
    }
}

/// The decisions of a scene.
pub(super) trait Policy {
    /// Each node's option with so many moves left. None is no end.
    fn options(&self, left: Option<u32>) -> Boxed<'_, Options>;
}
