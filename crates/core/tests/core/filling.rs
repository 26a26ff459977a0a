//! `view=fill`: the order in which a table is filled, and what its layers hold.

use std::collections::BTreeSet;

use heatwalk_core::{Code, Run, chart::Filling, work::finish};
use proptest::prelude::*;

use crate::{model, run, scene, seeded};

const FILL: [(&str, &str); 1] = [("view", "fill")];

/// For each step, the states that it finishes, and whether they are one system.
fn steps_of(run: &Run) -> Vec<(Vec<String>, bool)> {
    let step = |step| {
        let Filling { nodes, is_system, .. } = finish(Filling::at(run, step)).unwrap();
        (nodes.into_iter().map(|node| node.state.unwrap()).collect(), is_system)
    };
    (0..=finish(run.last_step()).unwrap()).map(step).collect()
}

fn order_of(text: &str) -> String {
    let steps = steps_of(&model(text, &FILL)).into_iter();
    let written = steps.map(|(states, is_system)| match is_system {
        true => format!("[{}]", states.join(" ")),
        false => states.join(" "),
    });
    Vec::from_iter(written).join(" | ")
}

fn layer(run: &Run, step: u32) -> Vec<(i64, String)> {
    let layer = finish(run.exact_states(step)).unwrap();
    layer.states.iter().copied().zip(layer.values.iter().map(ToString::to_string)).collect()
}

fn rolls(n: u32) -> String {
    format!(
        "start = 0\ndef step(x):\n    gain(1)\n    return min(x + randint(1, 6), {n})\ndef done(x):\n    return x == {n}"
    )
}

#[test]
fn a_row_is_filled_from_its_end_with_final_values() {
    assert_eq!(order_of(&rolls(3)), "3 | 2 | 1 | 0");
    let run = model(&rolls(3), &FILL);
    let expected = [(0, "49/36"), (1, "7/6"), (2, "1"), (3, "0")].map(|(x, e)| (x, e.to_owned()));
    for step in 0..4 {
        assert_eq!(layer(&run, step), expected[3 - step as usize..]);
    }
}

#[test]
fn a_state_that_reads_itself_is_alone_and_states_that_read_each_other_come_together() {
    let stays = "start = 0\ndef step(x):\n    gain(1)\n    return x + flip(1 / 2)\ndef done(x):\n    return x == 2";
    assert_eq!(order_of(stays), "2 | 1 | 0");
    let returns = stays.replace("x + flip(1 / 2)", "x + 1 if flip(1 / 2) else 0");
    assert_eq!(order_of(&returns), "2 | [1 0]");
}

#[test]
fn two_variables_are_filled_as_nested_loops_would() {
    let text = "start = 2, 2\ndef step(a, b):\n    gain(1)\n    return (a - 1, b) if flip(1 / 2) else (a, b - 1)\ndef done(a, b):\n    return a * b == 0";
    assert_eq!(order_of(text), "0,1 0,2 1,0 2,0 | 1,1 | 1,2 | 2,1 | 2,2");
}

#[test]
fn a_long_table_is_filled_in_batches_and_a_large_board_by_rows() {
    let last_step = |text: &str| finish(model(text, &FILL).last_step()).unwrap();
    // Past 120 steps there are at most 60 batches: 121 states make 41 batches of up to 3.
    assert_eq!([120, 121, 6000].map(|n| last_step(&rolls(n))), [120, 41, 60]);
    let board = "start = 20, 30\ndef step(a, b):\n    gain(1)\n    return (a - 1, b) if flip(1 / 2) else (a, b - 1)\ndef done(a, b):\n    return a * b == 0";
    assert_eq!(last_step(board), 20);
}

/// Past 200,000 states, the order of the loops is judged from only some of them.
#[test]
fn a_large_table_is_filled_as_nested_loops_too() {
    for rows in [30, 500] {
        let text = format!(
            "start = {rows}, -1500\ndef step(a, b):\n    return (a - 1, b) if flip(1 / 2) else (a, b + 3)\ndef done(a, b):\n    return a * b == 0"
        );
        let run = model(&text, &FILL);
        let (process, last) = (finish(run.process()).unwrap(), finish(run.last_step()).unwrap());
        let filled = (1..=last).flat_map(|step| run.graph().unwrap().filled(step).unwrap().states);
        let loops = (1..=rows).flat_map(|a| (1..=500).map(move |b| vec![a, -3 * b]));
        assert!(filled.map(|&state| process.variables(state)).eq(loops), "{rows}");
    }
}

#[test]
fn a_board_ends_on_its_backward_limit() {
    // From cell i of a fair walk between a pit at 0 and a goal at 4, the chance is i/4.
    let run = run(
        "problem=walk&size=1x5&start=0,1&moves=0,1 0,-1&pits=0,0&goals=0,4&steps=inf&view=fill",
    );
    let last = finish(run.last_step()).unwrap();
    let cell = |step, col| finish(run.chance(step, heatwalk_core::Cell::new(0, col))).unwrap();
    for col in 1..5 {
        crate::assert_close(cell(last, col), f64::from(col) / 4.0, 1e-12);
    }
    assert!(cell(0, 2).is_nan());
}

#[test]
fn a_walk_with_a_number_of_steps_is_refused() {
    let error = scene("size=3&steps=2&view=fill").unwrap_err();
    assert_eq!(error.code(), Code::Unsupported);
    assert!(error.to_string().contains("steps=inf"), "{error}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_state_comes_after_all_that_it_reads_and_only_with_those_that_read_it(
        edges in prop::collection::vec(prop::collection::vec(0..9usize, 1..3), 8),
    ) {
        let text = format!("edges = {edges:?}\ndef start():\n    return randint(0, 8)\ndef step(v):\n    return choice(edges[v])\ndef done(v):\n    return v == 8");
        let reach = |from: usize| {
            let mut seen = BTreeSet::from([from]);
            for _ in 0..9 {
                seen.extend(seen.clone().into_iter().filter_map(|v| edges.get(v)).flatten());
            }
            seen
        };
        let (run, limit) = (model(&text, &FILL), model(&text, &[("view", "backward")]));
        let truth = layer(&limit, finish(limit.last_step()).unwrap());
        let mut finished = BTreeSet::new();
        for (step, (states, _)) in (0..).zip(steps_of(&run)) {
            let states = BTreeSet::from_iter(states.iter().map(|state| state.parse::<usize>().unwrap()));
            finished.extend(&states);
            for &state in &states {
                prop_assert!(reach(state).is_subset(&finished));
                prop_assert!(states.is_subset(&reach(state)));
            }
            let expected = Vec::from_iter(finished.iter().map(|&state: &usize| truth[state].clone()));
            prop_assert_eq!(layer(&run, step), expected);
        }
        prop_assert_eq!(finished.len(), 9);
    }
}
