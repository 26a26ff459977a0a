//! Says why a model has too many states, as far as those found so far can tell.

use heatwalk_base::{
    Bilingual, Code, Error, Quantity, Reason, bilingual, text::grouped, work::spend,
};

use super::{Graph, Rules};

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
    let counter = move_counter(graph, expanded).await;
    let furthest = (0..first.len()).max_by_key(|&at| newest[at].abs_diff(first[at]));
    let at = counter.or(furthest).unwrap_or(0);
    let (variable, value) = (&rules.variables()[at], newest[at]);

    let (Bilingual { en, ko }, grouped) = (quantity.text(), grouped(limit));
    let mut text =
        bilingual!("the model has more than {limit} {en}. ", "{ko} {grouped} 이하여야 해요. ");
    if rules.has_done() && !graph.done.contains(&true) {
        text = text
            + bilingual!(
                "done has not been true for any state so far, so check its condition. ",
                "지금까지 done이 참인 상태가 하나도 없었으니 조건을 확인해 주세요. "
            );
    }
    let trend = match value {
        _ if counter.is_some() => bilingual!(
            "{variable} has reached {value}, rising by 1 on every move. If it only counts the moves, take it out of the state and call gain(1) on each move. Otherwise use",
            "{variable} 값이 이동할 때마다 1씩 늘어 {value}까지 갔어요. 이동 횟수를 세는 변수라면 상태에서 빼고, 이동할 때마다 gain(1)을 호출해 주세요. 아니라면 "
        ),
        _ if value >= first[at] => bilingual!(
            "{variable} has reached {value}. If it can grow for ever, bound it with min(…) or done. Otherwise use",
            "{variable} 값이 {value}까지 커졌어요. 한없이 커질 수 있다면 min(…)이나 done으로 범위를 제한해 주세요. 아니라면 "
        ),
        0.. => bilingual!("Use", ""),
        _ => bilingual!(
            "{variable} has fallen to {value}. If it can fall for ever, bound it with max(…) or done. Otherwise use",
            "{variable} 값이 {value}까지 작아졌어요. 한없이 작아질 수 있다면 max(…)나 done으로 범위를 제한해 주세요. 아니라면 "
        ),
    };
    let smaller = match has_steps {
        true => bilingual!(
            " smaller numbers or fewer steps",
            "더 작은 수를 쓰거나 steps를 줄여 주세요."
        ),
        false => bilingual!(" smaller numbers", "더 작은 수를 써 주세요."),
    };
    Reason::Model { text: text + trend + smaller, code: Code::TooLarge, location: None }
        .at("model", &"")
}

/// A variable that rises by 1 on every move. A model's only variable is its progress, and no counter.
async fn move_counter(graph: &Graph, expanded: u32) -> Option<usize> {
    let state = |node| graph.variables(node);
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
