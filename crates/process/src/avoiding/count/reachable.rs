//! The cells that a walk can still reach, as a bitboard.

/// The free cells within reach of a walk's head. Walks with the same set can go on in the same
/// ways.
///
/// Turned by 45°, the cells an odd number of moves away form an 8×8 square, and the others a 7×7
/// square between them. Each move crosses from one square to the other.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Reachable {
    /// The cell `x` east and `y` south of the head is bit `(9x + 7y + 63) / 2`.
    odd: u64,
    /// That cell is bit `(9x + 7y + 54) / 2`. The head itself is not free.
    even: u64,
}

const HEAD: u64 = 1 << 27;
/// How many bits up a move east, west, south or north leads from `even` to `odd`.
const SHIFTS: [u32; 4] = [9, 0, 8, 1];

impl Reachable {
    /// The most moves whose cells fit.
    pub(super) const REACH: u32 = 7;

    /// Everything within `moves` moves.
    pub(super) fn open(moves: u32) -> Self {
        Self { odd: !0, even: !0 }.within(moves)
    }

    /// The one cell `x` east and `y` south of the head, or nothing if it is out of reach.
    pub(super) fn cell(x: i32, y: i32) -> Self {
        let near = u64::from(x.unsigned_abs() + y.unsigned_abs() <= Self::REACH);
        let odd = (x + y) as u64 & 1;
        let bit = |offset| ((9 * x + 7 * y + offset) / 2) as u32;
        Self { odd: (near & odd).wrapping_shl(bit(63)), even: (near & !odd).wrapping_shl(bit(54)) }
    }

    /// What `moves` moves can reach once `taken` is no longer free.
    #[inline(always)]
    pub(super) fn without(self, taken: Self, moves: u32) -> Self {
        let odd = self.odd & !taken.odd;
        let even = self.even & !taken.even;
        let rest = Self { odd, even };
        if rest == self { self } else { rest.within(moves) }
    }

    /// What is left after the first of `moves` moves, if it may go that `way`.
    #[inline(always)]
    pub(super) fn after(self, way: usize, moves: u32) -> Option<Self> {
        let odd = self.even << (9 - SHIFTS[way]);
        let even = self.odd >> SHIFTS[way];
        (even & HEAD != 0).then(|| Self { odd, even }.within(moves - 1))
    }

    /// A flood fill. It never spreads from the rim, so nothing wraps from one row to the next.
    #[inline(always)]
    fn within(self, moves: u32) -> Self {
        let (mut odd, mut even) = (0, 0);
        for made in 0..moves {
            if made % 2 == 0 {
                let from = even | HEAD;
                let pairs = from | from << 1;
                odd = (pairs | pairs << 8) & self.odd;
            } else {
                let pairs = odd | odd >> 1;
                even = (pairs | pairs >> 8) & self.even;
            }
        }
        let even = even & !HEAD;
        Self { odd, even }
    }

    /// The top bits are the well mixed ones.
    pub(super) fn hash(self) -> u64 {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        (self.odd.wrapping_mul(GOLDEN).rotate_left(32) ^ self.even).wrapping_mul(GOLDEN)
    }
}
