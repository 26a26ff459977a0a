//! Lists arms depth first, backwards from the joint, one for each set of symmetric images.

use super::{MOST_STEPS, Pool, Room, Term};

/// With the joint in the middle, no arm reaches the edge of this board.
const SIDE: usize = 2 * (MOST_STEPS - Room::REACH + 1) as usize;
const JOINT: usize = SIDE * SIDE / 2 + SIDE / 2;
/// From a cell to the one that a move east, west, south or north comes from.
const BACKWARDS: [i16; 4] = [-1, 1, -(SIDE as i16), SIDE as i16];

#[derive(Clone, Copy)]
struct Arm {
    /// As it was before the arm took `tip`.
    room: Room,
    tip: u16,
    mix: u16,
    length: u8,
    /// 1 while it is straight, 2 once it also stands for its mirror image.
    walks: u8,
}

pub(super) struct Arms {
    /// Of a full arm.
    length: u32,
    tail: u32,
    strides: [u16; 4],
    pending: Vec<Arm>,
    /// The cells of the arm last grown, from the joint on.
    path: [u16; SIDE / 2],
    /// Where on `path` each cell last was. It is taken if it is still there, so backing up needs no
    /// undoing.
    places: Vec<u8>,
    /// Each cell as the joint's room has it.
    cells: Vec<Room>,
}

impl Arms {
    pub(super) fn new(length: u32, tail: u32, strides: [u16; 4]) -> Self {
        let first = Arm {
            room: Room::open(tail),
            tip: JOINT as u16 - 1,
            mix: strides[0],
            length: 1,
            walks: 1,
        };
        let from_joint = |at: usize| at as i32 - SIDE as i32 / 2;
        Self {
            length,
            tail,
            strides,
            pending: vec![first; usize::from(length > 0)],
            path: [JOINT as u16; SIDE / 2],
            places: vec![0; SIDE * SIDE],
            cells: (0..SIDE * SIDE)
                .map(|cell| Room::cell(from_joint(cell % SIDE), from_joint(cell / SIDE)))
                .collect(),
        }
    }

    pub(super) fn done(&self) -> bool {
        self.pending.is_empty()
    }

    /// The share of arms listed, if every arm could go on in three ways.
    pub(super) fn progress(&self) -> f64 {
        let share =
            |arm: &Arm| u64::from(arm.walks) * 3u64.pow(self.length - u32::from(arm.length));
        let whole = 3u64.pow(self.length.saturating_sub(1));
        1.0 - self.pending.iter().map(share).sum::<u64>() as f64 / whole as f64
    }

    /// Files up to `most` full arms in `pool`, and adds the shorter ones it passes to `folded`.
    pub(super) fn list(&mut self, most: usize, pool: &mut Pool, folded: &mut [u64]) {
        let mixes = (self.length + self.tail + 1).pow(3) as usize;
        let (mut start, end) = (pool.terms.len(), pool.terms.len() + most);
        let mut last_room = Room::default();
        while pool.terms.len() < end
            && let Some(arm) = self.pending.pop()
        {
            let (tip, length) = (usize::from(arm.tip), usize::from(arm.length));
            let room = arm.room.without(self.cells[tip], self.tail);
            if length == self.length as usize {
                if room != last_room && pool.terms.len() > start {
                    pool.file(last_room, start, 0);
                    start = pool.terms.len();
                }
                last_room = room;
                let (mix, walks) = (arm.mix, arm.walks.into());
                pool.terms.push(Term { mix, walks });
                continue;
            }
            folded[length * mixes + usize::from(arm.mix)] += u64::from(arm.walks);
            self.path[length] = arm.tip;
            self.places[tip] = arm.length;
            // Straight arms go east, and never bend north.
            let ways = if arm.walks == 1 { 3 } else { 4 };
            for (way, &offset) in BACKWARDS[..ways].iter().enumerate() {
                let tip = arm.tip.wrapping_add_signed(offset);
                let place = usize::from(self.places[usize::from(tip)]);
                if place > length || self.path[place] != tip {
                    self.pending.push(Arm {
                        room,
                        tip,
                        mix: arm.mix + self.strides[way],
                        length: arm.length + 1,
                        walks: if way == 0 { arm.walks } else { 2 },
                    });
                }
            }
        }
        if pool.terms.len() > start {
            pool.file(last_room, start, 0);
        }
    }
}
