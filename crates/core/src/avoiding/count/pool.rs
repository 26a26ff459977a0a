//! Walks of one length, grouped by the room they leave.

use super::Room;

const SLOT_BITS: u32 = 15;
const NO_RUN: u32 = u32::MAX;

/// Walks that have the same mix of moves.
#[derive(Clone, Copy)]
pub(super) struct Term {
    /// The moves east, west and south as digits in base `steps + 1`, lowest first. The rest of the
    /// moves go north.
    pub(super) mix: u16,
    /// Never 0 once filed.
    pub(super) walks: u32,
}

/// A range of terms, each followed by the same move. The moves from one room share their range.
struct Run {
    start: u32,
    end: u32,
    /// What the move adds to [`Term::mix`].
    stride: u16,
    /// The run before this one in its group.
    previous: u32,
}

/// Walks that leave the same room.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub(super) room: Room,
    last_run: u32,
}

pub(super) struct Pool {
    pub(super) terms: Vec<Term>,
    runs: Vec<Run>,
    groups: Vec<Group>,
    /// By hash, a guess at a room's group. A wrong guess only loses a merge, so unlike a hash map
    /// this is never probed, grown or cleared.
    slots: Vec<u32>,
}

impl Pool {
    pub(super) fn new() -> Self {
        Self {
            terms: Vec::new(),
            runs: Vec::new(),
            groups: Vec::new(),
            slots: vec![0; 1 << SLOT_BITS],
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.terms.clear();
        self.runs.clear();
        self.groups.clear();
    }

    /// Files the terms from `start` on under `room`, with `stride` added to their mix.
    #[inline(always)]
    pub(super) fn file(&mut self, room: Room, start: usize, stride: u16) {
        let last_run = self.runs.len() as u32;
        let slot = &mut self.slots[(room.hash() >> (u64::BITS - SLOT_BITS)) as usize];
        let previous = match self.groups.get_mut(*slot as usize) {
            Some(group) if group.room == room => std::mem::replace(&mut group.last_run, last_run),
            _ => {
                *slot = self.groups.len() as u32;
                self.groups.push(Group { room, last_run });
                NO_RUN
            }
        };
        self.runs.push(Run { start: start as u32, end: self.terms.len() as u32, stride, previous });
    }

    pub(super) fn pop(&mut self) -> Option<Group> {
        self.groups.pop()
    }

    /// A group's terms, each range with its stride.
    pub(super) fn runs(&self, group: Group) -> impl Iterator<Item = (&[Term], u16)> {
        let mut link = group.last_run;
        std::iter::from_fn(move || {
            let run = self.runs.get(link as usize)?;
            link = run.previous;
            Some((&self.terms[run.start as usize..run.end as usize], run.stride))
        })
    }
}
