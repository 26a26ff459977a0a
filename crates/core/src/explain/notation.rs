//! A path as people type it.

use crate::{
    Cell, Scene,
    error::Excerpt,
    problem::Digits,
    scene::text::{entries, integer, pair, pieces, plain},
};

/// Typed numbers, and their sums, are cut down to this: far enough to be off any board, and near
/// enough that adding two cannot overflow.
const FARTHEST: i32 = 1_000_000;

fn clamp(number: i32) -> i32 {
    number.clamp(-FARTHEST, FARTHEST)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TypedMove {
    /// Rows down and columns right.
    By(i32, i32),
    To(Cell),
}

impl TypedMove {
    /// The cell that it points to.
    pub fn aim(self, from: Cell) -> Cell {
        match self {
            Self::By(drow, dcol) => Cell::new(clamp(from.row + drow), clamp(from.col + dcol)),
            Self::To(cell) => cell,
        }
    }
}

pub(super) struct TypedPath {
    pub moves: Vec<TypedMove>,
    /// The entry at which reading stopped, if any did not make sense.
    pub unread: Option<String>,
}

impl TypedPath {
    pub fn read(scene: &Scene, text: &str) -> Self {
        let mut moves = Vec::new();
        for entry in entries(&plain(text).replace("->", " ")) {
            if read_entry(scene, &entry, &mut moves).is_none() {
                return Self { moves, unread: Some(Excerpt(&entry).to_string()) };
            }
        }
        Self { moves, unread: None }
    }
}

/// Adds an entry's moves, up to the first that cannot be read. Then it gives None.
fn read_entry(scene: &Scene, entry: &str, moves: &mut Vec<TypedMove>) -> Option<()> {
    let spelling = scene.path_spelling();
    let has_digits = entry.contains(|c: char| c.is_ascii_digit());
    match if has_digits { spelling.digits } else { Digits::Letters } {
        Digits::Letters => {
            for letter in entry.chars().filter(|letter| !matches!(letter, ',' | '+')) {
                let (drow, dcol) = spelling.letter(letter)?;
                moves.push(TypedMove::By(drow, dcol));
            }
        }
        Digits::Distances => {
            for distance in pieces(entry, ",") {
                moves.push(read_distance(distance)?);
            }
        }
        Digits::Cell => {
            let (first, second) = pair(entry)?;
            moves.push(TypedMove::To(scene.named((clamp(first).into(), clamp(second).into()))));
        }
    }
    Some(())
}

/// A distance along the row. A move that also leaves the row says by how much: `2↓` or `-1↑3`.
fn read_distance(text: &str) -> Option<TypedMove> {
    let (along, across) = text.split_once(['↓', '↑']).unwrap_or((text, "0"));
    let rows = if across.is_empty() { 1 } else { clamp(integer(across)?) };
    Some(TypedMove::By(if text.contains('↑') { -rows } else { rows }, clamp(integer(along)?)))
}
