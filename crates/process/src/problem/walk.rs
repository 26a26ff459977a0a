//! A walk of one's own: any board, moves, edge and terrain.

use heatwalk_base::{Quantity, Reason, Result, limits};

use super::{Axes, Descriptor, Digits, OnBoard, PathSpelling, StepLimit, TableShape};
use crate::{
    Area, Board, Edge, Ground, Keys, Move, Plugins, Start, Walk,
    scene::{
        Key,
        cells::{self, Naming},
        choice::{self, Choice},
        key, moves,
    },
};

const TERRAIN: [(Key, Ground); 3] =
    [(key::WALLS, Ground::Wall), (key::PITS, Ground::Pit), (key::GOALS, Ground::Goal)];

#[derive(Debug, Clone)]
pub(crate) struct CustomWalk {
    pub naming: Naming,
    pub start: Start,
    pub moves: Vec<Move>,
    pub edge: Edge,
    /// The boxes of each kind of [`TERRAIN`].
    pub terrain: [Vec<Area>; 3],
}

impl CustomWalk {
    /// Parses `base`, `steps` and `size`.
    pub(super) fn read_board(keys: &Keys) -> Result<(Naming, Option<u32>)> {
        let base = keys.read(&key::BASE, |text| choice::position(text, key::BASE.choices()))?;
        let steps = StepLimit::USUAL.read_or_endless(keys)?;
        let board = keys.read(&key::SIZE, cells::size)?;
        Ok((Naming { board, base: base as i32 }, steps))
    }

    pub(super) fn read_start(keys: &Keys, naming: Naming) -> Result<Start> {
        keys.read_or(key::START.name, &naming.top_left(), |text| match text.trim() {
            "all" => Ok(Start::All),
            cell => naming.cell(cell).map(Start::At),
        })
    }

    pub(super) fn check_work(board: Area, moves: usize, steps: u32, keys: &Keys) -> Result<()> {
        let step_work = board.size() as u64 * moves as u64;
        Quantity::StepWork
            .check(step_work, limits::STEP_WORK)
            .map_err(|over| keys.error(&key::MOVES, over))?;
        Quantity::Work
            .check(step_work * u64::from(steps), limits::WORK)
            .map_err(|over| over.at(key::STEPS.name, &steps))
    }

    fn board(&self, keys: &Keys) -> Result<Board> {
        let Naming { board: area, base } = self.naming;
        let mut board = Board::open(area.rows, area.cols);
        for ((key, ground), boxes) in TERRAIN.iter().zip(&self.terrain) {
            for &part in boxes {
                if let Err(cell) = board.fill(part, *ground) {
                    let other = if board.at(cell) == Ground::Wall { key::WALLS } else { key::PITS };
                    let (row, col) = (cell.row + base, cell.col + base);
                    return Err(keys.error(key, Reason::TwoKinds { row, col, other: other.name }));
                }
            }
        }
        Ok(board)
    }
}

impl Descriptor for CustomWalk {
    fn keys() -> &'static [&'static str] {
        &[
            key::PROBLEM.name,
            key::STEPS.name,
            key::VIEW.name,
            key::SIZE.name,
            key::START.name,
            key::BASE.name,
            key::MOVES.name,
            key::EDGE.name,
            key::WALLS.name,
            key::PITS.name,
            key::GOALS.name,
            key::ASK.name,
            key::MOD.name,
        ]
    }

    fn read(keys: &Keys, _plugins: Option<&Plugins>) -> Result<(Self, Option<u32>)> {
        let (naming, steps) = Self::read_board(keys)?;
        let moves = keys.read(&key::MOVES, moves::parse)?;
        // Too much work is refused before the lists of boxes, which may be long, are read.
        Self::check_work(naming.board, moves.len(), steps.unwrap_or(0), keys)?;
        let edge = keys.read(&key::EDGE, Edge::parse)?;
        let start = Self::read_start(keys, naming)?;
        let [walls, pits, goals] =
            TERRAIN.map(|(key, _)| keys.read(&key, |text| naming.boxes(text)));
        Ok((Self { naming, start, moves, edge, terrain: [walls?, pits?, goals?] }, steps))
    }

    fn start_mut(&mut self) -> Option<&mut Start> {
        Some(&mut self.start)
    }

    fn on_board(&self) -> Option<&dyn OnBoard> {
        Some(self)
    }
}

impl OnBoard for CustomWalk {
    fn build(&self, steps: u32, keys: &Keys) -> Result<Walk> {
        let Self { naming, start, edge, .. } = *self;
        Self::check_work(naming.board, self.moves.len(), steps, keys)?;
        let walk = Walk { board: self.board(keys)?, start, moves: self.moves.clone(), edge };
        let reason = match start {
            Start::At(cell) if !naming.board.contains(cell) => naming.off_board(cell),
            Start::At(cell) if walk.board.at(cell) == Ground::Wall => Reason::StartOnWall,
            Start::All if walk.starts() == 0 => Reason::NoOpenCell,
            _ => return Ok(walk),
        };
        Err(keys.error_or(key::START.name, &naming.top_left(), reason))
    }

    fn axes(&self, _steps: u32) -> Axes {
        Axes::RowsAndColumns { base: self.naming.base }
    }

    fn path_spelling(&self) -> PathSpelling {
        let digits = if self.naming.board.rows == 1 { Digits::Distances } else { Digits::Cell };
        PathSpelling { letters: PathSpelling::DIRECTIONS, digits }
    }

    fn table_shape(&self) -> TableShape {
        TableShape::Board
    }
}
