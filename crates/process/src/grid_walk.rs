//! A walk on a board as a process. Its states are its cells, numbered row by row.

use fastrand::Rng;
use heatwalk_base::{
    number::{Amount, ExactNumber, WideFloat},
    work::Boxed,
};

use crate::{Area, Cell, Edge, Fate, Ground, Measure, Move, Process, StateId, Walk, Way, Weight};

#[derive(Debug)]
pub struct GridWalk {
    pub walk: Walk,
    pub(crate) counts_paths: bool,
    pub(crate) self_avoiding: bool,
    /// A robot that must avoid its start has a pit there, and falling into that is a revisit.
    pub(crate) fate_on_pit: Fate,
}

/// A lost walk may go on past the board. Such a cell's number has this bit, its row and its column.
const OFF_BOARD: StateId = 1 << 63;

impl Area {
    /// The state that is a cell of this board.
    pub fn state(self, cell: Cell) -> StateId {
        match self.contains(cell) {
            true => self.index(cell) as StateId,
            false => OFF_BOARD | (cell.row as StateId) << 32 | StateId::from(cell.col as u32),
        }
    }

    /// The inverse of [`state`](Self::state).
    pub fn cell_of(self, state: StateId) -> Cell {
        match state & OFF_BOARD {
            0 => self.cell(state as usize),
            _ => Cell::new((state >> 31) as i32 >> 1, state as i32),
        }
    }
}

impl GridWalk {
    fn ground(&self, state: StateId) -> Ground {
        self.walk.board.at(self.walk.board.area().cell_of(state))
    }

    /// What becomes of a walk whose move ends on a cell.
    #[inline(always)]
    fn fate_on(&self, cell: Cell) -> Fate {
        let Walk { board, edge, .. } = &self.walk;
        match board.at(cell) {
            Ground::Open => Fate::Alive,
            Ground::Goal => Fate::Arrived,
            Ground::Pit => self.fate_on_pit,
            Ground::Wall if *edge == Edge::Fall && !board.area().contains(cell) => Fate::Off,
            Ground::Wall => Fate::Wall,
        }
    }

    /// What one move from a cell does. Its weight is 1, or 0 if it cannot be drawn there.
    #[inline(always)]
    fn way(&self, from: Cell, step: Move) -> Way {
        let aim = self.walk.aim(from, step.drow, step.dcol);
        let (to, fate) = match self.fate_on(aim) {
            // Only a blocked move depends on the rule for edges.
            Fate::Wall => match self.walk.hop(from, step) {
                Some(hop) => (hop.to, self.fate_on(hop.to)),
                None => (aim, Fate::Impossible),
            },
            fate => (aim, fate),
        };
        let to = Some(self.walk.board.area().state(to));
        Way { to, aim: Some(aim), weight: f64::from(fate != Fate::Impossible), fate }
    }

    /// The whole weight of each of a state's ways.
    pub fn weights<'a>(&'a self, ways: &'a [Way]) -> impl Iterator<Item = u128> + Clone + 'a {
        ways.iter().zip(&self.walk.moves).map(|(way, step)| match way.aim {
            Some(_) if way.fate == Fate::Impossible => 0,
            Some(_) => step.weight,
            None => 1,
        })
    }
}

impl Process for GridWalk {
    fn count(&self) -> usize {
        self.walk.board.area().size()
    }

    fn variables(&self, state: StateId) -> Vec<i64> {
        let Cell { row, col } = self.walk.board.area().cell_of(state);
        vec![row.into(), col.into()]
    }

    fn is_done(&self, state: StateId) -> bool {
        self.ground(state) == Ground::Goal
    }

    fn score(&self, state: StateId) -> WideFloat {
        WideFloat::new(self.walk.board.succeeds_on(self.walk.board.area().cell_of(state)).into())
    }

    fn starts(&self, ways: &mut Vec<Way>) {
        let (walk, board) = (&self.walk, self.walk.board.area());
        let weight = if self.counts_paths { 1.0 } else { 1.0 / walk.starts() as f64 };
        let way = |cell| Way { to: Some(board.state(cell)), aim: None, weight, fate: Fate::Alive };
        ways.clear();
        ways.extend(walk.reach(0).cells().filter(|&cell| walk.starts_on(cell)).map(way));
    }

    fn items(&self, state: StateId) -> u32 {
        u32::from(self.ground(state) != Ground::Wall)
    }

    /// There is one for each of the walk's moves, in their order, unless none can be drawn. A typed path
    /// goes on after it is lost, so even a cell off the board has them.
    fn ways(&self, from: StateId, _item: u32, ways: &mut Vec<Way>) {
        let cell = self.walk.board.area().cell_of(from);
        ways.clear();
        if self.walk.board.at(cell) != Ground::Goal {
            ways.extend(self.walk.moves.iter().map(|&step| self.way(cell, step)));
        }
        let total: u128 = self.weights(ways).sum();
        if total == 0 {
            *ways = vec![Way { to: Some(from), aim: None, weight: 1.0, fate: self.fate_on(cell) }];
        } else if !self.counts_paths {
            let per_weight = 1.0 / total as f64;
            for (way, step) in ways.iter_mut().zip(&self.walk.moves) {
                way.weight *= step.weight as f64 * per_weight;
            }
        }
    }

    fn weigh<'a>(
        &'a self,
        from: Option<(StateId, u32)>,
        groups: &'a [Vec<usize>],
        measure: Measure,
    ) -> Boxed<'a, Vec<Weight>> {
        let mut ways = Vec::new();
        let mut weights = match from {
            Some((from, item)) => {
                self.ways(from, item, &mut ways);
                Vec::from_iter(self.weights(&ways))
            }
            None => vec![1; self.walk.starts()],
        };
        let mut total = weights.iter().sum();
        if measure == Measure::Paths {
            weights.iter_mut().for_each(|weight| *weight = 1.min(*weight));
            total = 1;
        }
        let sum = |group: &Vec<usize>| {
            let weight: u128 = group.iter().map(|&at| weights[at]).sum();
            Amount::from(ExactNumber::new(weight, total)).into()
        };
        Box::pin(std::future::ready(Ok(groups.iter().map(sum).collect())))
    }

    /// Where every move can be drawn, only the one that is drawn need be worked out.
    fn draw(&self, from: StateId, random: &mut Rng) -> Option<Way> {
        if self.walk.edge == Edge::Retry || self.is_done(from) {
            return None;
        }
        let mut rest = random.u128(..self.walk.total_weight());
        let is_drawn =
            |step: &&Move| rest.checked_sub(step.weight).map(|less| rest = less).is_none();
        let step = self.walk.moves.iter().find(is_drawn)?;
        Some(self.way(self.walk.board.area().cell_of(from), *step))
    }

    fn sources(&self, to: StateId) -> Option<Vec<StateId>> {
        let (board, moves) = (self.walk.board.area(), self.walk.moves.iter());
        let back = moves.map(|step| self.walk.aim(board.cell_of(to), -step.drow, -step.dcol));
        // A goal, or a blocked move, keeps a walk where it is.
        let mut sources = Vec::new();
        for source in back.map(|cell| board.state(cell)).chain([to]) {
            if self.items(source) > 0 && !sources.contains(&source) {
                sources.push(source);
            }
        }
        Some(sources)
    }

    fn fate_after(&self, path: &[StateId], way: &Way) -> Fate {
        let revisits = || way.weight > 0.0 && way.to.is_some_and(|to| path.contains(&to));
        if self.self_avoiding && revisits() { Fate::Revisit } else { way.fate }
    }
}
