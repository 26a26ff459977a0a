//! The order in which a hand-written DP fills the table of a walk with no end.
//!
//! The states that are done come first. The others follow as nested loops over the variables would take
//! them, except that a state waits for all that it reads, under any decision. States that read each other
//! are finished together.

use heatwalk_base::{Result, work::spend};
use heatwalk_process::{Cell, Filled, Layout, Scene, StateId};

use super::{
    Graph,
    endless::Components,
    meter::Meter,
    room::{collected, filled},
    sort::sorted,
    states::States,
};

/// A table that would take more steps than this is filled by rows or, failing that, in batches.
const MOST_STEPS: usize = 120;
const FEWEST_ROWS: usize = 8;
const BATCHES: usize = 60;
/// The order of the loops is judged from about so many nodes at most.
const VOTERS: usize = 100_000;
/// Nodes that are looked at between two chances to pause.
const BATCH: usize = 4_000;

pub(super) struct Fill {
    /// All nodes, in the order in which they are finished, and the state of each.
    pub nodes: Vec<u32>,
    states: Vec<StateId>,
    /// For each step, how many are finished after it, and whether its own all read each other.
    steps: Vec<(usize, bool)>,
    /// For each node, the step that finishes it.
    step_of: Vec<u8>,
}

impl Fill {
    pub async fn new(scene: &Scene, graph: &Graph) -> Result<Self> {
        let (transitions, mut meter) =
            (|node| graph.all_transitions(node), Meter::new(u64::MAX, None));
        let components =
            Components::find(graph.vertices(), &graph.targets, &transitions, &mut meter).await?;
        let loops = Loops::of(graph, scene.layout()).await;
        let by_loops = loops.order(graph, scene.layout()).await;
        let (nodes, ends) = in_order(graph, &components, &by_loops).await;
        let steps = in_steps(&ends, |at| loops.row_of(graph, nodes[at])).await;

        let (mut step_of, mut first) = (filled(0, nodes.len()).await, 0);
        for (step, &(end, _)) in steps.iter().enumerate() {
            for batch in nodes[first..end].chunks(BATCH) {
                batch.iter().for_each(|&node| step_of[node as usize] = step as u8);
                spend(5 * batch.len()).await;
            }
            first = end;
        }
        let state = |&node: &u32| match scene.walk() {
            Some(walk) => {
                let [row, col] = [0, 1].map(|at| graph.states.value(node, at) as i32);
                walk.board.area().state(Cell::new(row, col))
            }
            None => node.into(),
        };
        Ok(Self { states: collected(nodes.iter().map(state)).await, nodes, steps, step_of })
    }

    pub fn last_step(&self) -> u32 {
        self.steps.len() as u32 - 1
    }

    pub fn has(&self, node: u32, step: u32) -> bool {
        u32::from(self.step_of[node as usize]) <= step
    }

    pub fn at(&self, step: u32) -> Filled<'_> {
        let step = step.min(self.last_step()) as usize;
        let (first, (so_far, is_system)) =
            (step.checked_sub(1).map_or(0, |before| self.steps[before].0), self.steps[step]);
        Filled { states: &self.states[first..so_far], is_system, so_far, all: self.states.len() }
    }
}

/// Nested loops over the variables: each with whether it counts down, the outermost first.
struct Loops(Vec<(usize, bool)>);

impl Loops {
    /// Those that most often come to a state after the states that it reads. The variables nest as they are
    /// declared, or the other way round.
    async fn of(graph: &Graph, layout: &Layout) -> Self {
        let width = graph.states.width();
        // For each nesting and variable, the moves on which it is the outermost that changes: down, and up.
        let mut votes = [vec![[0u64; 2]; width], vec![[0; 2]; width]];
        // An odd stride, since a variable often alternates from node to node.
        for node in (0..graph.nodes() as u32).step_by((graph.nodes() / VOTERS) | 1) {
            let (own, targets) =
                (graph.variables(node), &graph.targets[graph.all_transitions(node)]);
            for other in targets.iter().map(|&target| graph.variables(graph.first_of(target))) {
                let changes = |at: &usize| own[*at] != other[*at];
                let outermost = [(0..width).find(changes), (0..width).rfind(changes)];
                for (votes, at) in votes.iter_mut().zip(outermost) {
                    let Some(at) = at else { continue };
                    votes[at][usize::from(is_above(layout, other[at], own[at]))] += 1;
                }
            }
            spend(10 + 20 * targets.len()).await;
        }
        let misses =
            votes.each_ref().map(|votes| votes.iter().map(|[down, up]| down.min(up)).sum::<u64>());
        let is_reversed = misses[1] < misses[0];
        let votes = votes[usize::from(is_reversed)].iter();
        let mut loops = Vec::from_iter(votes.map(|[down, up]| up > down).enumerate());
        if is_reversed {
            loops.reverse();
        }
        Self(loops)
    }

    /// All nodes, as the loops come to them. They are sorted by one variable at a time, from the innermost.
    async fn order(&self, graph: &Graph, layout: &Layout) -> Vec<u32> {
        let all = || 0..graph.nodes() as u32;
        let (mut nodes, mut moved) = (collected(all()).await, filled(0, graph.nodes()).await);
        for &(variable, counts_down) in self.0.iter().rev() {
            let values = || all().map(|node| graph.states.value(node, variable));
            let seen = States::of_values(values()).await;
            let numbers = collected(values().map(|value| seen.find(&[value]).unwrap_or(0))).await;
            let is_before =
                |a, b| is_above(layout, seen.value(a, 0), seen.value(b, 0)) == counts_down;

            // For each value, how many nodes have it, and then where the next of them goes.
            let mut places = filled(0, seen.len()).await;
            for batch in numbers.chunks(BATCH) {
                batch.iter().for_each(|&number| places[number as usize] += 1);
                spend(3 * batch.len()).await;
            }
            let mut first = 0;
            for number in sorted(seen.len(), &is_before).await {
                first += std::mem::replace(&mut places[number as usize], first);
            }
            for batch in nodes.chunks(BATCH) {
                for &node in batch {
                    let place = &mut places[numbers[node as usize] as usize];
                    moved[*place] = node;
                    *place += 1;
                }
                spend(20 * batch.len()).await;
            }
            std::mem::swap(&mut nodes, &mut moved);
        }
        nodes
    }

    fn row_of(&self, graph: &Graph, node: u32) -> i64 {
        graph.states.value(node, self.0[0].0)
    }
}

fn is_above(layout: &Layout, a: i64, b: i64) -> bool {
    layout.names.as_ref().map_or(a > b, |names| names.rank(a) > names.rank(b))
}

/// The nodes as a memoised recursion finishes them when it is called for each in turn, and where each group
/// of them ends: first those that are done, and then one component at a time.
async fn in_order(graph: &Graph, components: &Components, turns: &[u32]) -> (Vec<u32>, Vec<usize>) {
    let (mut component_of, mut turn_of) =
        (filled(0, graph.vertices()).await, filled(0, turns.len()).await);
    for component in 0..components.len() {
        components
            .members(component)
            .iter()
            .for_each(|&node| component_of[node as usize] = component);
        spend(10).await;
    }
    let mut nodes = Vec::with_capacity(turns.len());
    for (turn, &node) in turns.iter().enumerate() {
        turn_of[node as usize] = turn;
        nodes.extend(graph.is_done(node).then_some(node));
        if turn.is_multiple_of(BATCH) {
            spend(20 * BATCH.min(turns.len())).await;
        }
    }
    let reads = |component| {
        components
            .members(component)
            .iter()
            .flat_map(|&node| &graph.targets[graph.all_transitions(node)])
    };

    let (mut ends, mut calls) = (Vec::with_capacity(components.len() + 1), Vec::new());
    let mut is_seen = filled(false, components.len()).await;
    ends.push(nodes.len());
    for &turn in turns {
        let mut next = Some(turn);
        while next.is_some() || !calls.is_empty() {
            match next {
                Some(node) => {
                    let component = component_of[node as usize];
                    if !graph.is_done(node) && !std::mem::replace(&mut is_seen[component], true) {
                        calls.push((component, reads(component)));
                    }
                }
                None => {
                    let first = nodes.len();
                    let members =
                        calls.pop().map_or(&[][..], |(component, _)| components.members(component));
                    nodes.extend(members.iter().filter(|&&own| graph.is_node(own)));
                    nodes[first..].sort_unstable_by_key(|&node| turn_of[node as usize]);
                    ends.extend((nodes.len() > first).then_some(nodes.len()));
                }
            }
            next = calls.last_mut().and_then(|(_, left)| left.next().copied());
            spend(20).await;
        }
    }
    (nodes, ends)
}

/// Joins groups into steps. The first group stays alone, and there is always a second step.
async fn in_steps(ends: &[usize], row_at: impl Fn(usize) -> i64) -> Vec<(usize, bool)> {
    let last = ends.len() - 1;
    let mut row_ends = Vec::new();
    for (group, &end) in ends.iter().enumerate().skip(1) {
        if group == last || row_at(end - 1) != row_at(end) {
            row_ends.push(group);
        }
        if row_ends.len() > MOST_STEPS {
            break;
        }
        spend(30).await;
    }
    let last_groups: Vec<usize> = match row_ends.len() {
        _ if last <= MOST_STEPS => (1..=last).collect(),
        FEWEST_ROWS..=MOST_STEPS => row_ends,
        _ => (0..last).step_by(last.div_ceil(BATCHES)).skip(1).chain([last]).collect(),
    };
    let (mut steps, mut before) = (vec![(ends[0], false)], 0);
    for group in last_groups {
        steps.push((ends[group], group == before + 1 && ends[group] - ends[before] > 1));
        before = group;
    }
    if last == 0 {
        steps.push(steps[0]);
    }
    steps
}
