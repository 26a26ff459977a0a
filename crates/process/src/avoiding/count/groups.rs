//! Walks of one length, grouped by the cells that they can still reach.

use super::Reachable;

const SLOT_BITS: u32 = 15;
const NO_RANGE: u32 = u32::MAX;

/// Walks that have the same mix of moves.
#[derive(Clone, Copy)]
pub(super) struct Term {
    /// The moves east, west and south as digits in base `steps + 1`, lowest first. The rest of the
    /// moves go north.
    pub(super) mix: u16,
    /// Never 0 once it is in a group.
    pub(super) walks: u32,
}

/// A range of terms, each followed by the same move. All moves out of one group share a range.
struct TermRange {
    start: u32,
    end: u32,
    /// What the move adds to [`Term::mix`].
    stride: u16,
    /// The range before this one in its group.
    previous: u32,
}

/// Walks that can reach the same cells.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub(super) reachable: Reachable,
    last_range: u32,
}

pub(super) struct Groups {
    pub(super) terms: Vec<Term>,
    ranges: Vec<TermRange>,
    groups: Vec<Group>,
    /// By the hash of its reachable cells, the index of the last group added. A collision only
    /// loses a merge, so unlike a hash map this is never probed, grown or cleared.
    slots: Vec<u32>,
}

impl Groups {
    pub(super) fn new() -> Self {
        Self {
            terms: Vec::new(),
            ranges: Vec::new(),
            groups: Vec::new(),
            slots: vec![0; 1 << SLOT_BITS],
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.terms.clear();
        self.ranges.clear();
        self.groups.clear();
    }

    /// Adds the terms from `start` on to the group of `reachable`, with `stride` added to their
    /// mix.
    #[inline(always)]
    pub(super) fn insert(&mut self, reachable: Reachable, start: usize, stride: u16) {
        let last_range = self.ranges.len() as u32;
        let slot = &mut self.slots[(reachable.hash() >> (u64::BITS - SLOT_BITS)) as usize];
        let previous = match self.groups.get_mut(*slot as usize) {
            Some(group) if group.reachable == reachable => {
                std::mem::replace(&mut group.last_range, last_range)
            }
            _ => {
                *slot = self.groups.len() as u32;
                self.groups.push(Group { reachable, last_range });
                NO_RANGE
            }
        };
        self.ranges.push(TermRange {
            start: start as u32,
            end: self.terms.len() as u32,
            stride,
            previous,
        });
    }

    pub(super) fn pop(&mut self) -> Option<Group> {
        self.groups.pop()
    }

    /// A group's terms, each range with its stride.
    pub(super) fn ranges(&self, group: Group) -> impl Iterator<Item = (&[Term], u16)> {
        let mut link = group.last_range;
        std::iter::from_fn(move || {
            let range = self.ranges.get(link as usize)?;
            link = range.previous;
            Some((&self.terms[range.start as usize..range.end as usize], range.stride))
        })
    }
}
