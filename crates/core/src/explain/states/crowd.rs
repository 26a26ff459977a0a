//! Random walkers on a graph of states.

use fastrand::Rng;

use super::{StateGraph, Turn, ways::Ways};
use crate::{
    Ask, Quantity, Result, Run, WideFloat,
    explain::{Crowd, Walker, crowd::Census},
    work::spend,
};

/// After this many rough nanoseconds no more walkers are released, once there are [`LEAST_WALKERS`].
const MOST_WORK: u64 = 1_500_000_000;
const LEAST_WALKERS: u32 = 30;
/// The most moves that one walker makes on its way to the limit.
const MOST_MOVES: u32 = 20_000_000;

pub(in crate::explain) async fn release(
    run: &Run,
    step: u32,
    size: u32,
    seed: u64,
) -> Result<Crowd> {
    let (moves, states) = (run.moment(step).await?, StateGraph::of(run).await?);
    let (graph, ask) = (states.graph, run.scene().ask());
    // The graph has only a move's average gain, so a model that gains is really run.
    let has_gains = ask == Ask::Value && run.scene().model().is_some_and(|own| own.has_gains());
    let (mut ways, mut census) = (Ways::new(&states), Census::new(run, step).await?);
    let (mut seeds, mut work) = (Rng::with_seed(seed), 0);
    let never_ends =
        moves.is_none() && !states.solver.forward_limit().await?.totals.alive.is_zero();
    for id in 0..size {
        if work > MOST_WORK && id >= LEAST_WALKERS {
            break;
        }
        let mut random = seeds.fork();
        let (start, mut paths) = pick(&states, None, random.f64());
        // A walk that never ends is looked at long after the timeline, and at a random time, since it
        // may have a period.
        let moves = moves.or(never_ends.then(|| random.u32(10 * step..=20 * step)));
        let (mut here, mut gains, mut made) = (start.unwrap_or(0), WideFloat::ZERO, 0);
        let (mut from, mut lost) = (here, false);
        spend(200 + graph.starts().len()).await;
        while !lost && !graph.is_done(here) && moves != Some(made) {
            if made == MOST_MOVES {
                return Err(Quantity::Steps.over(MOST_MOVES.into()).at("steps", &"inf"));
            }
            let turn = states.turn_after(made).await?;
            let (next, cost) = if has_gains {
                let question = states.move_of(&turn, here);
                let (state, gain, outcomes) = ways.draw(question, random.f64()).await?;
                let mut targets = states.targets(&turn, here).iter().copied();
                gains = gains + gain;
                (targets.find(|&to| Some(graph.state_of(to)) == state), 200 * outcomes)
            } else {
                let (next, choices) = pick(&states, Some((&turn, here)), random.f64());
                let cost = 60 + 3 * states.targets(&turn, here).len();
                paths = paths * choices;
                spend(cost).await;
                (next, cost)
            };
            (from, here, lost, made) = (here, next.unwrap_or(here), next.is_none(), made + 1);
            work += cost as u64;
        }
        let score = if lost { WideFloat::ZERO } else { *states.solver.score(here) };
        let moved_last = moves == Some(made);
        let from = states.cell(if moved_last { from } else { here });
        let walker = Walker { id, from, to: states.cell(here), lost };
        let worth = match ask {
            Ask::Value => gains + score,
            Ask::Moves => WideFloat::new(made.into()),
            Ask::Paths => paths * score,
        };
        census.add(walker, moved_last, worth);
    }
    Ok(census.crowd(size))
}

/// The node on which a number from 0 to 1 falls, among those that a move or the start leads to, and
/// the weight of them all. None is a lost walk. Where paths are counted, a walk is lost only if it
/// has no other way.
fn pick(states: &StateGraph, from: Option<(&Turn, u32)>, share: f64) -> (Option<u32>, WideFloat) {
    let (graph, weights) = (states.graph, &states.solver.weights);
    let mut transitions =
        from.map_or(graph.starts(), |(turn, node)| states.transitions(turn, node));
    let lost = from.filter(|_| states.run.scene().ask() != Ask::Paths);
    let lost = lost.map_or(0.0, |(turn, node)| states.lost(turn, node));
    let total = lost + transitions.clone().map(|at| weights.transitions[at].to_f64()).sum::<f64>();
    let mut rest = share * total - lost;
    let last = transitions.clone().next_back().filter(|_| rest >= 0.0);
    let taken = last.map(|last| {
        let falls_on = |&at: &usize| {
            rest -= weights.transitions[at].to_f64();
            rest < 0.0
        };
        graph.targets[transitions.find(falls_on).unwrap_or(last)]
    });
    (taken, WideFloat::new(total))
}
