//! The order in which a hand-written DP fills the table of a walk with no end.
//!
//! The states that are done come first. The others follow as nested loops over the variables would take
//! them, except that a state waits for all that it reads, under any decision. States that read each other
//! are finished together.

use heatwalk_base::{Result, work::spend};
use heatwalk_process::{Cell, Filled, Layout, Scene, StateId};

use super::{Graph, endless::Components, meter::Meter, sort::sorted};

/// A table that would take more steps than this is filled by rows or, failing that, in batches.
const MOST_STEPS: usize = 120;
const FEWEST_ROWS: usize = 8;
const BATCHES: usize = 60;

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
        let by_loops =
            sorted(graph.nodes(), &|a, b| loops.is_before(graph, scene.layout(), a, b)).await;
        let (nodes, ends) = in_order(graph, &components, &by_loops).await;
        let steps = in_steps(&ends, |at| loops.row_of(graph, nodes[at]));

        let (mut step_of, mut first) = (vec![0; nodes.len()], 0);
        for (step, &(end, _)) in steps.iter().enumerate() {
            nodes[first..end].iter().for_each(|&node| step_of[node as usize] = step as u8);
            first = end;
        }
        let state = |&node: &u32| match (scene.walk(), &*graph.variables(node)) {
            (Some(walk), &[row, col]) => walk.board.area().state(Cell::new(row as i32, col as i32)),
            _ => node.into(),
        };
        Ok(Self { states: nodes.iter().map(state).collect(), nodes, steps, step_of })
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
        for node in 0..graph.nodes() as u32 {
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

    fn is_before(&self, graph: &Graph, layout: &Layout, a: u32, b: u32) -> bool {
        let values = |at| (graph.states.value(a, at), graph.states.value(b, at));
        let outermost = self
            .0
            .iter()
            .map(|&(at, counts_down)| (values(at), counts_down))
            .find(|((a, b), _)| a != b);
        outermost.is_some_and(|((a, b), counts_down)| is_above(layout, a, b) == counts_down)
    }

    fn row_of(&self, graph: &Graph, node: u32) -> i64 {
        graph.variables(node)[self.0[0].0]
    }
}

fn is_above(layout: &Layout, a: i64, b: i64) -> bool {
    layout.names.as_ref().map_or(a > b, |names| names.rank(a) > names.rank(b))
}

/// The nodes as a memoised recursion finishes them when it is called for each in turn, and where each group
/// of them ends: first those that are done, and then one component at a time.
async fn in_order(graph: &Graph, components: &Components, turns: &[u32]) -> (Vec<u32>, Vec<usize>) {
    let (mut component_of, mut turn_of) = (vec![0; graph.vertices()], vec![0; turns.len()]);
    for component in 0..components.len() {
        components
            .members(component)
            .iter()
            .for_each(|&node| component_of[node as usize] = component);
        spend(10).await;
    }
    turns.iter().zip(0u32..).for_each(|(&node, turn)| turn_of[node as usize] = turn);
    let reads = |component| {
        components
            .members(component)
            .iter()
            .flat_map(|&node| &graph.targets[graph.all_transitions(node)])
    };

    let mut nodes = Vec::from_iter(turns.iter().copied().filter(|&node| graph.is_done(node)));
    let (mut ends, mut is_seen, mut calls) =
        (vec![nodes.len()], vec![false; components.len()], Vec::new());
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
fn in_steps(ends: &[usize], row_at: impl Fn(usize) -> i64) -> Vec<(usize, bool)> {
    let last = ends.len() - 1;
    let ends_row =
        |group: &usize| *group == last || row_at(ends[*group] - 1) != row_at(ends[*group]);
    let last_groups: Vec<usize> = match (1..=last).filter(ends_row).count() {
        _ if last <= MOST_STEPS => (1..=last).collect(),
        FEWEST_ROWS..=MOST_STEPS => (1..=last).filter(ends_row).collect(),
        _ => (1..=last)
            .filter(|&group| group % last.div_ceil(BATCHES) == 0 || group == last)
            .collect(),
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
