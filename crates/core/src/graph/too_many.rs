//! Says why a model has too many states, as far as those found so far can tell.

use super::{Graph, Rules};
use crate::{Error, Quantity, Reason, Trend, work::spend};

/// `graph` is unfinished: only the moves of its first `expanded` nodes are complete.
pub(super) async fn explain(
    graph: &Graph,
    expanded: u32,
    rules: &dyn Rules,
    (quantity, limit): (Quantity, u64),
    has_steps: bool,
) -> Error {
    let states = &graph.states;
    let (first, newest) = (states.get(0), states.get(states.len() as u32 - 1));
    let (at, trend) = match move_counter(graph, expanded).await {
        Some(at) => (at, Trend::CountsMoves),
        None => {
            let furthest = (0..first.len()).max_by_key(|&at| newest[at].abs_diff(first[at]));
            let at = furthest.unwrap_or(0);
            let trend = match newest[at] {
                value if value >= first[at] => Trend::Rises,
                0.. => Trend::Falls,
                _ => Trend::FallsBelowZero,
            };
            (at, trend)
        }
    };
    let reason = Reason::TooManyStates {
        limit,
        quantity,
        variable: rules.variables()[at].clone(),
        value: newest[at].to_string(),
        trend,
        never_done: rules.has_done() && !graph.done.contains(&true),
        has_steps,
    };
    reason.at("model", &"")
}

/// A variable that rises by 1 on every move. A model's only variable is its progress, and no counter.
async fn move_counter(graph: &Graph, expanded: u32) -> Option<usize> {
    let state = |node| graph.states.get(graph.state_of(node));
    let width = graph.states.get(0).len();
    if width < 2 || expanded == 0 {
        return None;
    }
    let mut counters = Vec::from_iter(0..width);
    for node in 0..expanded {
        let (from, targets) = (state(node), &graph.targets[graph.all_transitions(node)]);
        // A walk that stops may go to one final state, whatever its count.
        for to in targets.iter().filter(|&&to| !graph.is_done(to)).map(|&to| state(to)) {
            counters.retain(|&at| to[at].checked_sub(from[at]) == Some(1));
        }
        counters.first()?;
        spend(10 + 20 * targets.len()).await;
    }
    counters.first().copied()
}
