//! How the moves of a typed path are written.

use crate::scene::moves::CROSS;

#[derive(Debug, Clone, Copy)]
pub struct PathSpelling {
    /// For each move, the lower-case characters that stand for it, and its rows down and columns
    /// right.
    pub letters: &'static [(&'static str, (i32, i32))],
    /// What an entry with a digit in it means.
    pub digits: Digits,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Digits {
    /// It names the cell that the move aims at: `1,2`.
    Cell,
    /// It lists distances along a one-row board: `2,1,-1`.
    Distances,
    /// Each digit is one of the [`letters`](PathSpelling::letters): `1221`.
    Letters,
}

impl PathSpelling {
    /// East, west, south and north: by compass, by hand, in Korean or as arrows.
    pub const DIRECTIONS: &[(&str, (i32, i32))] =
        &[("er동→", CROSS[0]), ("wl서←", CROSS[1]), ("sd남↓", CROSS[2]), ("nu북↑", CROSS[3])];

    /// The move that a character stands for, as rows down and columns right.
    pub fn letter(self, letter: char) -> Option<(i32, i32)> {
        self.letters.iter().find(|(names, _)| names.contains(letter)).map(|&(_, offset)| offset)
    }
}
