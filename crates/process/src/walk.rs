use crate::{Area, Board, Cell, Ground, View, scene::choice::choices};

/// One of the moves that a walk draws from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    /// Rows down.
    pub drow: i32,
    /// Columns right.
    pub dcol: i32,
    /// Its share, against the other moves' weights.
    pub weight: u128,
}

choices! {
    /// What a move off the board, or onto a wall, does.
    Edge {
        /// The walk is lost.
        Fall = "fall",
        /// The walk stays where it is.
        Stay = "stay",
        /// Only the other moves are drawn; with none it stays.
        Retry = "retry",
        /// The walk goes round the board; onto a wall it stays.
        Wrap = "wrap",
    }
}

/// Where a walk begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// On one cell.
    At(Cell),
    /// Evenly on all open cells.
    All,
}

/// One way out of a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hop {
    /// Where the move ends: off the board or on a wall only if it is `lost`.
    pub to: Cell,
    /// Its share, against the weights of the cell's other hops.
    pub weight: u128,
    /// Whether the walk is lost by it.
    pub lost: bool,
    /// Whether the walk stays on its cell because the move is blocked, or the cell is a goal.
    pub held: bool,
}

/// A walk without memory: the rules that every engine and explanation reads.
#[derive(Debug, Clone, PartialEq)]
pub struct Walk {
    /// Where it walks.
    pub board: Board,
    /// Where it begins: never a wall.
    pub start: Start,
    /// At least one, each with a positive weight, in lowest terms.
    pub moves: Vec<Move>,
    /// What blocked moves do.
    pub edge: Edge,
}

impl Walk {
    /// The sum of the moves' weights.
    pub fn total_weight(&self) -> u128 {
        self.moves.iter().map(|step| step.weight).sum()
    }

    /// The chance that a move is drawn, on a cell where `retry` rules none out.
    pub fn chance_of(&self, step: Move) -> f64 {
        step.weight as f64 / self.total_weight() as f64
    }

    /// Whether the walk may begin on this cell.
    pub fn starts_on(&self, cell: Cell) -> bool {
        match self.start {
            Start::At(start) => cell == start,
            Start::All => self.board.at(cell) == Ground::Open,
        }
    }

    /// How many cells it may begin on.
    pub fn starts(&self) -> usize {
        match self.start {
            Start::At(_) => 1,
            Start::All => self.board.ground().iter().filter(|&&g| g == Ground::Open).count(),
        }
    }

    /// Where a move from a cell aims, before walls and the edge rule are applied.
    pub fn aim(&self, from: Cell, drow: i32, dcol: i32) -> Cell {
        let (row, col) = (from.row + drow, from.col + dcol);
        let Area { rows, cols, .. } = self.board.area();
        match self.edge {
            Edge::Wrap => Cell::new(row.rem_euclid(rows), col.rem_euclid(cols)),
            _ => Cell::new(row, col),
        }
    }

    /// What one move from a cell does, or `None` if `retry` rules it out.
    pub fn hop(&self, from: Cell, step: Move) -> Option<Hop> {
        let to = self.aim(from, step.drow, step.dcol);
        let weight = step.weight;
        match (self.board.at(to), self.edge) {
            (Ground::Wall, Edge::Retry) => None,
            (Ground::Wall, Edge::Stay | Edge::Wrap) => Some(self.hold(from, weight)),
            (Ground::Wall | Ground::Pit, _) => Some(Hop { to, weight, lost: true, held: false }),
            _ => Some(Hop { to, weight, lost: false, held: false }),
        }
    }

    /// Fills `hops` with every way out of a cell, and returns the sum of their weights.
    pub fn hops(&self, from: Cell, hops: &mut Vec<Hop>) -> u128 {
        hops.clear();
        match self.board.at(from) {
            Ground::Wall => return 1,
            Ground::Goal => {}
            _ => hops.extend(self.moves.iter().filter_map(|&step| self.hop(from, step))),
        }
        if hops.is_empty() {
            hops.push(self.hold(from, 1));
        }
        hops.iter().map(|hop| hop.weight).sum()
    }

    fn hold(&self, on: Cell, weight: u128) -> Hop {
        Hop { to: on, weight, lost: self.board.at(on) == Ground::Pit, held: true }
    }

    /// A rectangle that holds every cell reached within `steps` moves.
    pub fn reach(&self, steps: u32) -> Area {
        let board = self.board.area();
        let Start::At(start) = self.start else { return board };
        if self.edge == Edge::Wrap && steps > 0 {
            return board;
        }
        let corner = |furthest: fn(i32, i32) -> i32| {
            let row = self.moves.iter().map(|step| step.drow).fold(0, furthest);
            let col = self.moves.iter().map(|step| step.dcol).fold(0, furthest);
            board.nearest(Cell::new(start.row + row * steps as i32, start.col + col * steps as i32))
        };
        Area::between(corner(i32::min), corner(i32::max))
    }

    /// The part of the board where a layer may hold anything.
    pub fn extent(&self, view: View, step: u32) -> Area {
        match view {
            View::Forward => self.reach(step),
            View::Backward => self.board.area(),
        }
    }

    /// Whether layer 0 holds anything on a cell.
    pub(crate) fn is_initial(&self, view: View, cell: Cell) -> bool {
        match view {
            View::Forward => self.starts_on(cell),
            View::Backward => self.board.succeeds_on(cell),
        }
    }

    /// Whether every move changes the colour of a chessboard's square.
    pub fn changes_colour(&self) -> bool {
        self.moves.iter().all(|step| (step.drow + step.dcol) % 2 != 0)
    }

    /// Whether all sequences of moves are equally likely, and all go on to the last step.
    pub fn paths_are_even(&self) -> bool {
        let even = self.moves.iter().all(|step| step.weight == 1);
        even && self.edge != Edge::Retry && !self.board.has_goals()
    }
}
