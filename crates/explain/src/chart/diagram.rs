//! States and the moves between them: all that a walk can reach or, if those are too many, the ones near one.

use heatwalk_base::{Result, work::spend};
use heatwalk_process::{Cell, Run, StateId, Way};

use super::Node;
use crate::{Value, chain::Chain};

/// A larger graph is not drawn whole.
const MOST_STATES: usize = 64;
const MOST_EDGES: usize = 600;
/// A neighbourhood has at most so many of the states that its centre leads to, and of those that lead to it.
const MOST_NEIGHBOURS: [usize; 2] = [12, 8];
/// It grows by further rings while it has fewer states than this.
const SMALL_NEIGHBOURHOOD: usize = 6;
const MOST_RINGS: usize = 3;
/// The most items of one decision that are drawn.
const MOST_ITEMS: u32 = 12;

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Transition {
    /// Places among the nodes. It leads to none if it loses.
    pub from: u32,
    pub to: Option<u32>,
    /// Its chance or, where paths are counted, its number of ways.
    pub share: Value,
    /// The place and the name of the item that it belongs to, where its state decides.
    pub item: Option<(u32, String)>,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Diagram {
    /// In the order of their variables.
    pub nodes: Vec<Node>,
    pub edges: Vec<Transition>,
    /// The nodes on which a walk can start.
    pub starts: Vec<u32>,
    /// The nodes that have moves which are not drawn.
    pub cut: Vec<u32>,
    /// The node whose neighbourhood it is. None if it has every state that can be reached.
    pub centre: Option<u32>,
}

impl Diagram {
    /// A neighbourhood is that of the state in `cell` with this `name`, or else of a start.
    pub async fn of(run: &Run, cell: Option<Cell>, name: Option<&str>) -> Result<Self> {
        let (chain, mut ways) = (Chain::of(run).await?, Vec::new());
        chain.process.starts(&mut ways);
        let starts =
            Vec::from_iter(ways.iter().filter(|way| way.weight > 0.0).filter_map(Way::target));
        let (mut states, centre) = match reachable(chain, &starts).await {
            Some(states) => (states, None),
            None => {
                let centre = find(chain, cell, name).await.unwrap_or(starts[0]);
                (neighbourhood(chain, centre).await, Some(centre))
            }
        };
        chain.sort(&mut states, |&state| state);
        let place =
            |state: StateId| states.iter().position(|&own| own == state).map(|at| at as u32);
        let mut diagram = Self {
            nodes: states.iter().map(|&state| chain.node(state)).collect(),
            edges: Vec::new(),
            starts: starts.into_iter().filter_map(place).collect(),
            cut: Vec::new(),
            centre: centre.and_then(place),
        };
        for (from, &state) in
            (0..).zip(&states).filter(|&(_, &state)| !chain.process.is_done(state))
        {
            if !diagram.add_edges(chain, from, state, &place).await? {
                diagram.cut.push(from);
            }
        }
        Ok(diagram)
    }

    /// Says whether those were all of the state's moves.
    async fn add_edges(
        &mut self,
        chain: Chain<'_>,
        from: u32,
        state: StateId,
        place: &dyn Fn(StateId) -> Option<u32>,
    ) -> Result<bool> {
        let (items, mut ways) = (chain.process.items(state), Vec::new());
        let names = if items > 1 {
            chain.process.item_names(state, items.min(MOST_ITEMS)).await?
        } else {
            Vec::new()
        };
        let mut is_whole = items <= MOST_ITEMS;
        for item in 0..items.min(MOST_ITEMS) {
            chain.process.ways(state, item, &mut ways);
            let (mut ends, mut groups) = (Vec::<Option<u32>>::new(), Vec::<Vec<usize>>::new());
            for (at, way) in ways.iter().enumerate().filter(|(_, way)| way.weight > 0.0) {
                let end = way.target().map(place);
                match ends.iter().position(|&own| own == end.flatten()) {
                    _ if end == Some(None) => is_whole = false,
                    Some(group) => groups[group].push(at),
                    None => {
                        ends.push(end.flatten());
                        groups.push(vec![at]);
                    }
                }
            }
            let weights =
                chain.process.weigh(Some((state, item)), &groups, chain.measure()).await?;
            self.edges.extend(ends.into_iter().zip(weights).map(|(to, weight)| Transition {
                from,
                to,
                share: chain.value(&weight.amount.reduced(), chain.run.totals_kind()),
                item: names.get(item as usize).map(|name| (item, name.clone())),
            }));
        }
        Ok(is_whole)
    }
}

/// The states that one leads to under any decision. Each may come several times.
fn successors(chain: Chain<'_>, state: StateId) -> Vec<StateId> {
    let (mut found, mut ways) = (Vec::new(), Vec::new());
    for item in 0..chain.process.items(state) {
        chain.process.ways(state, item, &mut ways);
        found.extend(ways.iter().filter(|way| way.weight > 0.0).filter_map(Way::target));
    }
    found
}

/// Adds at most `most` states that the list lacks.
fn add_new(states: &mut Vec<StateId>, found: impl IntoIterator<Item = StateId>, most: usize) {
    let limit = states.len() + most;
    for state in found {
        if states.len() < limit && !states.contains(&state) {
            states.push(state);
        }
    }
}

/// None if they are too many to draw.
async fn reachable(chain: Chain<'_>, starts: &[StateId]) -> Option<Vec<StateId>> {
    let (mut states, mut edges, mut at) = (Vec::new(), 0, 0);
    add_new(&mut states, starts.iter().copied(), MOST_STATES + 1);
    while let Some(&state) = states.get(at) {
        let next = successors(chain, state);
        (edges, at) = (edges + next.len(), at + 1);
        if states.len() > MOST_STATES || edges > MOST_EDGES {
            return None;
        }
        add_new(&mut states, next, MOST_STATES + 1);
        spend(2_000).await;
    }
    Some(states)
}

async fn find(chain: Chain<'_>, cell: Option<Cell>, name: Option<&str>) -> Option<StateId> {
    let (layout, cell) = (chain.scene.layout(), cell?);
    for state in chain.states() {
        let is_meant = || {
            name.map_or(layout.shows(state), |name| {
                chain.place(state).state.as_deref() == Some(name)
            })
        };
        if layout.cell(state) == cell && is_meant() {
            return Some(state);
        }
        spend(15).await;
    }
    None
}

async fn neighbourhood(chain: Chain<'_>, centre: StateId) -> Vec<StateId> {
    let (mut states, mut first) = (vec![centre], 0);
    for _ in 0..MOST_RINGS {
        let ring = states[first..].to_vec();
        first = states.len();
        add_new(
            &mut states,
            ring.iter().flat_map(|&state| successors(chain, state)),
            MOST_NEIGHBOURS[0],
        );
        let near: Option<Vec<_>> = ring.iter().map(|&state| chain.process.sources(state)).collect();
        let mut sources = Vec::new();
        for state in near.map_or_else(|| chain.states().collect(), |near| near.concat()) {
            let next = successors(chain, state);
            if sources.len() < MOST_STATES && next.iter().any(|target| ring.contains(target)) {
                sources.push(state);
            }
            spend(100 + 10 * next.len()).await;
        }
        add_new(&mut states, sources, MOST_NEIGHBOURS[1]);
        if states.len() >= SMALL_NEIGHBOURHOOD {
            break;
        }
    }
    states
}
