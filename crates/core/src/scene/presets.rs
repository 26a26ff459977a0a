//! Each problem as a [`Walk`].

use super::{
    Keys, Rule, cells,
    cells::Naming,
    moves::{self, CROSS, weighted},
    text::{choice, whole},
    weight,
};
use crate::{Area, Board, Cell, Edge, Ground, Quantity, Reason, Result, Start, Walk, limits};

const TERRAIN: [(&str, Ground); 3] =
    [("walls", Ground::Wall), ("pits", Ground::Pit), ("goals", Ground::Goal)];

/// The knight, or a walk of one's own.
pub(super) fn on_a_board(keys: &Keys, default_moves: &str, steps: u32, base: i32) -> Result<Walk> {
    let area = keys.read("size", "8", cells::size)?;
    let moves = keys.read("moves", default_moves, moves::parse)?;
    let step_work = area.size() as u64 * moves.len() as u64;
    Quantity::StepWork
        .check(step_work, limits::STEP_WORK)
        .map_err(|over| keys.blame("moves", default_moves, over))?;
    Quantity::Work
        .check(step_work * u64::from(steps), limits::WORK)
        .map_err(|over| over.at("steps", &steps))?;

    let edges =
        [("fall", Edge::Fall), ("stay", Edge::Stay), ("retry", Edge::Retry), ("wrap", Edge::Wrap)];
    let edge = keys.read("edge", "fall", |text| choice(text, &edges))?;
    let naming = Naming { board: area, base };
    let top_left = format!("{base},{base}");
    let start = keys.read("start", &top_left, |text| match text.trim() {
        "all" => Ok(Start::All),
        cell => naming.cell(cell).map(Start::At),
    })?;
    let walk = Walk { board: terrain(keys, naming)?, start, moves, edge };
    let reason = match start {
        Start::At(cell) if walk.board.at(cell) == Ground::Wall => Reason::StartOnWall,
        Start::All if walk.starts() == 0 => Reason::NoOpenCell,
        _ => return Ok(walk),
    };
    Err(keys.blame("start", &top_left, reason))
}

fn terrain(keys: &Keys, naming: Naming) -> Result<Board> {
    let mut lists = Vec::new();
    for (key, _) in TERRAIN {
        lists.push(keys.read(key, "", |text| naming.boxes(text))?);
    }
    let mut board = Board::open(naming.board.rows, naming.board.cols);
    for ((key, ground), list) in TERRAIN.into_iter().zip(lists) {
        for part in list {
            if let Err(cell) = board.lay(part, ground) {
                let other = if board.at(cell) == Ground::Wall { "walls" } else { "pits" };
                let (row, col) = (cell.row + naming.base, cell.col + naming.base);
                return Err(keys.blame(key, "", Reason::TwoKinds { row, col, other }));
            }
        }
    }
    Ok(board)
}

/// The robot without its memory: only `avoid-start` shows on the board, as a pit.
pub(super) fn robot(odds: [u128; 4], rule: Rule, steps: u32) -> Walk {
    let steps = steps as i32;
    let start = Cell::new(steps, steps);
    let ground = if rule == Rule::AvoidStart { Ground::Pit } else { Ground::Open };
    let board = Board::open(2 * steps + 1, 2 * steps + 1).with(Area::between(start, start), ground);
    Walk { board, start: Start::At(start), moves: weighted(&CROSS, &odds), edge: Edge::Fall }
}

pub(super) fn snail(keys: &Keys) -> Result<Walk> {
    let depth =
        keys.read("depth", "15", |text| whole(text, 1, limits::DEPTH, Quantity::Metres))? as i32;
    let rain = keys.read("rain", "75%", weight::chance)?;
    let outside = Area { top: 0, left: depth, rows: 1, cols: 2 };
    Ok(Walk {
        board: Board::open(1, depth + 2).with(outside, Ground::Goal),
        start: Start::At(Cell::new(0, 0)),
        moves: weighted(&[(0, 1), (0, 2)], &[rain.below - rain.above, rain.above]),
        edge: Edge::Fall,
    })
}
