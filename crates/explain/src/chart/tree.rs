//! Every path of the first few moves, and the states that those paths merge into.

use heatwalk_base::{Result, number::Amount};
use heatwalk_process::{Cell, Options, Run, StateId, Way};

use super::{Colouring, Node};
use crate::{Value, chain::Chain};

const MOST_MOVES: u32 = 6;
/// The most paths of one length that are drawn, and the most for the first few moves.
const MOST_PATHS: usize = 32;
const MOST_EARLY_PATHS: usize = 64;
const EARLY_MOVES: u32 = 3;
/// More are allowed until the first two have merged, since that is what the picture is for.
const MOST_UNMERGED: usize = 400;

/// A path, or a state with all the paths that end in it.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Branch {
    /// Its chance or, where paths are counted, its number of ways.
    pub value: Value,
    pub level: u16,
}

/// The paths of one length that are not lost.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Generation {
    /// Each with the place of the path that it continues, and that of the state that it ends in.
    pub paths: Vec<(u32, u32, Branch)>,
    /// In the order of their variables.
    pub states: Vec<(Node, Branch)>,
    /// Whether any path was lost on this move.
    pub loses: bool,
    pub clash: Option<Clash>,
}

/// Why two paths that end on one cell cannot merge: the first may not go on to `next`, and the second may.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Clash {
    /// Their places among the paths, and their cells.
    pub paths: [(u32, Vec<Cell>); 2],
    pub next: Cell,
}

/// It has no generation at all if even the starts are too many.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Tree {
    pub generations: Vec<Generation>,
}

struct Path {
    parent: u32,
    states: Vec<StateId>,
    amount: Amount,
}

impl Path {
    fn end(&self) -> StateId {
        self.states[self.states.len() - 1]
    }
}

impl Tree {
    pub async fn of(run: &Run, colouring: Colouring) -> Result<Self> {
        let (last, chain) = (run.last_step().await?, Chain::of(run).await?);
        let (mut generations, mut most) = (Vec::new(), MOST_UNMERGED);
        let mut paths = vec![Path { parent: 0, states: Vec::new(), amount: Amount::whole(1) }];
        for moves in 0..=(last - u32::from(chain.scene.jumps())).min(MOST_MOVES) {
            let options = if moves == 0 {
                Options::default()
            } else {
                chain.options_after(moves - 1).await?
            };
            let Some((longer, loses)) = lengthened(chain, &paths, &options, most).await? else {
                break;
            };
            paths = longer;
            let generation = Generation::of(chain, &paths, loses, colouring).await;
            if generation.states.len() < paths.len() {
                most = if moves < EARLY_MOVES { MOST_EARLY_PATHS } else { MOST_PATHS };
            }
            generations.push(generation);
        }
        Ok(Self { generations })
    }
}

/// The paths after one more move, and whether any is lost on it. None if there are none, or more than `most`.
async fn lengthened(
    chain: Chain<'_>,
    paths: &[Path],
    options: &Options,
    most: usize,
) -> Result<Option<(Vec<Path>, bool)>> {
    let (mut longer, mut loses, mut ways) = (Vec::new(), false, Vec::new());
    for (parent, path) in (0..).zip(paths) {
        let from = match path.states.last() {
            Some(&state) => Some((state, chain.ways(options, state, &mut ways))),
            None => {
                chain.process.starts(&mut ways);
                None
            }
        };
        let goes_on =
            |way: &Way| from.is_none() || !chain.process.fate_after(&path.states, way).is_lost();
        let possible = (0..ways.len()).filter(|&at| ways[at].weight > 0.0);
        let (mut kept, lost): (Vec<_>, Vec<_>) = possible.partition(|&at| goes_on(&ways[at]));
        if longer.len() + kept.len() > most {
            return Ok(None);
        }
        loses |= !lost.is_empty();
        let end = |at: usize| ways[at].to.unwrap_or_default();
        chain.sort(&mut kept, |&at| end(at));
        let groups = Vec::from_iter(kept.iter().map(|&at| vec![at]));
        for (at, weight) in
            kept.into_iter().zip(chain.process.weigh(from, &groups, chain.measure()).await?)
        {
            let states = [&path.states[..], &[end(at)]].concat();
            longer.push(Path { parent, states, amount: path.amount.times(&weight.amount) });
        }
    }
    Ok((!longer.is_empty()).then_some((longer, loses)))
}

impl Generation {
    async fn of(chain: Chain<'_>, paths: &[Path], loses: bool, colouring: Colouring) -> Self {
        let (kind, mut states) = (chain.run.totals_kind(), Vec::<(StateId, Amount)>::new());
        for path in paths {
            match states.iter_mut().find(|(state, _)| *state == path.end()) {
                Some((_, sum)) => *sum = sum.plus(&path.amount),
                None => states.push((path.end(), path.amount.clone())),
            }
        }
        chain.sort(&mut states, |&(state, _)| state);
        let amounts =
            paths.iter().map(|path| &path.amount).chain(states.iter().map(|(_, sum)| sum));
        let levels = colouring
            .levels(amounts.clone().map(|amount| Some(amount.float)).collect(), kind)
            .await;
        let mut branches = amounts
            .zip(levels)
            .map(|(amount, level)| Branch { value: chain.value(amount, kind), level });
        let state_of = |path: &Path| {
            states.iter().position(|&(state, _)| state == path.end()).unwrap_or(0) as u32
        };
        Self {
            paths: paths
                .iter()
                .zip(&mut branches)
                .map(|(path, branch)| (path.parent, state_of(path), branch))
                .collect(),
            states: states
                .iter()
                .zip(branches)
                .map(|(&(state, _), branch)| (chain.node(state), branch))
                .collect(),
            loses,
            clash: if chain.scene.has_memory() { Clash::among(chain, paths) } else { None },
        }
    }
}

impl Clash {
    fn among(chain: Chain<'_>, paths: &[Path]) -> Option<Self> {
        let (layout, mut ways) = (chain.scene.layout(), Vec::new());
        let described = |at: usize| {
            (at as u32, paths[at].states.iter().map(|&state| layout.cell(state)).collect())
        };
        for (first, blocked) in paths.iter().enumerate() {
            chain.process.ways(blocked.end(), 0, &mut ways);
            for (second, free) in
                paths.iter().enumerate().filter(|(_, other)| other.end() == blocked.end())
            {
                let loses =
                    |path: &Path, way| chain.process.fate_after(&path.states, way).is_lost();
                if let Some(way) = ways
                    .iter()
                    .find(|way| way.weight > 0.0 && loses(blocked, way) && !loses(free, way))
                {
                    return Some(Self {
                        paths: [described(first), described(second)],
                        next: layout.cell(way.to?),
                    });
                }
            }
        }
        None
    }
}
