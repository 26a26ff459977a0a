//! Models against their published answers and the grid engine, and what else can be asked of a walk.

use heatwalk_core::{Cell, Measure, Run, work::finish};
use proptest::prelude::*;

use crate::{
    assert_close,
    brute::{self, Exact, Rules},
    cases, model, run, seeded,
};

#[test]
fn the_reference_models_have_their_answers() {
    for case in cases(include_str!("../cases/models.jsonl")) {
        let (name, path) = (case["model"].as_str().unwrap(), env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(format!("{path}/tests/cases/models/{name}")).unwrap();
        let mut keys = vec![("problem", "model".to_owned()), ("model", text)];
        for key in ["params", "steps", "ask", "mod"] {
            keys.extend(
                case.get(key).map(|value| (key, value.to_string().trim_matches('"').to_owned())),
            );
        }
        let run = Run::new(heatwalk_core::parse(keys).unwrap());
        if let Some(residue) = case["residue"].as_u64() {
            assert_eq!(u64::from(finish(run.residue()).unwrap()), residue, "{case}");
        }
        if let Some(answer) = case["answer"].as_f64() {
            assert_close(finish(run.nearest_value()).unwrap(), answer, 1e-12);
        }
        if let Some(exact) = case["exact"].as_str() {
            assert_eq!(finish(run.exact_value()).unwrap().to_string(), exact, "{case}");
        }
    }
}

/// A walk on a grid as a model, written from the manual's rules.
fn as_model(rules: &Rules) -> String {
    let rows = Vec::from_iter(rules.map.chunks(rules.cols as usize).map(String::from_iter));
    let Rules { moves, edge, .. } = rules;
    let score = if rules.map.contains(&'o') { "done(r, c)" } else { "1" };
    format!(
        "board = {rows:?}
moves = {moves:?}
edge = {edge:?}
def at(r, c):
    return board[r][c] if 0 <= r < len(board) and 0 <= c < len(board[0]) else '#'
def start():
    return choice({starts:?})
def step(r, c):
    places, weights = [], []
    for dr, dc, weight in moves:
        there = r + dr, c + dc
        if edge == 'wrap':
            there = there[0] % len(board), there[1] % len(board[0])
        if at(there[0], there[1]) == '#' and edge != 'fall':
            if edge == 'retry':
                continue
            there = r, c
        if weight:
            places.append(there)
            weights.append(weight)
    r, c = choice(places, weights) if places else (r, c)
    return None if at(r, c) in '#x' else (r, c)
def done(r, c):
    return at(r, c) == 'o'
def score(r, c):
    return {score}",
        starts = rules.starts()
    )
}

/// Holds each layer of a model to that of the grid engine, in floats and exactly. A state is a row
/// and a column, or a column of the only row.
fn assert_same_layers(text: &str, query: &str) {
    for view in ["forward", "backward"] {
        let grid = run(&format!("{query}&view={view}"));
        let steps = grid.scene().steps();
        let own = model(text, &[("view", view), ("steps", &steps.to_string())]);
        assert_close(
            finish(own.nearest_value()).unwrap(),
            finish(grid.nearest_value()).unwrap(),
            1e-12,
        );
        assert_eq!(
            finish(own.exact_value()).unwrap().to_string(),
            finish(grid.exact_value()).unwrap().to_string(),
            "{query}"
        );
        for step in 0..=steps {
            let (floats, exact) =
                (finish(own.states(step)).unwrap(), finish(own.exact_states(step)).unwrap());
            let layer = finish(grid.layer(step)).unwrap();
            let fractions = finish(grid.exact_cells(Measure::Chance, step)).unwrap();
            assert_eq!(floats.states, exact.states);
            for (at, state) in floats.states.chunks(floats.width).enumerate() {
                let row = if let [row, _] = state { *row } else { 0 };
                let cell = Cell::new(row as i32, state[state.len() - 1] as i32);
                assert_close(floats.values[at].to_f64(), layer.chance(cell), 1e-12);
                let fraction = fractions.text(cell);
                assert_eq!(
                    exact.values[at].to_string(),
                    fraction,
                    "{query}, {view} {step} {cell:?}"
                );
            }
            if view == "forward" {
                assert_eq!(
                    floats.values.len(),
                    layer.chances().filter(|&chance| chance > 0.0).count()
                );
            }
            let totals = |run: &Run| {
                finish(run.exact_totals(Measure::Chance, step))
                    .unwrap()
                    .map(|part| part.to_string())
            };
            assert_eq!(totals(&own), totals(&grid), "{query}, step {step}");
        }
    }
}

#[test]
fn the_knight_as_a_model_has_the_knights_layers() {
    let text = "start = 1, 2
def step(r, c):
    dr, dc = choice([(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)])
    if 0 <= r + dr < 8 and 0 <= c + dc < 8:
        return r + dr, c + dc";
    assert_same_layers(text, "size=8&start=1,2&steps=12");
}

#[test]
fn the_snail_as_a_model_has_the_snails_layers() {
    let text = "start = 0\ndef step(h): return h + 1 + flip(0.75)\ndef done(h): return h >= 15";
    assert_same_layers(text, "problem=snail&depth=15&steps=10");
    assert_same_layers(text, "problem=snail&depth=15&steps=20");
}

/// The states of each backward layer of a model with one variable.
fn backward_states(text: &str) -> Vec<Vec<i64>> {
    let run = model(text, &[("view", "backward")]);
    (0..=run.scene().steps()).map(|step| finish(run.states(step)).unwrap().states).collect()
}

#[test]
fn a_backward_layer_holds_every_state_once_no_new_one_turns_up() {
    let ring = "start = 0\nsteps = 3\ndef step(x): return (x + 1) % 3";
    assert_eq!(backward_states(ring), [[0, 1, 2]; 4]);
}

#[test]
fn a_backward_layer_holds_what_a_memo_would_while_new_states_turn_up() {
    let ring = "start = 0\nsteps = 2\ndef step(x): return (x + 1) % 3";
    assert_eq!(backward_states(ring), [[2], [1], [0]]);
    let growing = "start = 0\nsteps = 2\ndef step(x): return x + randint(1, 2)";
    assert_eq!(backward_states(growing), [&[2, 3, 4][..], &[1, 2], &[0]]);
}

#[test]
fn a_backward_layer_holds_what_a_memo_would_if_the_model_reads_the_time() {
    let timed = "start = 0\nsteps = 3\ndef step(x): return t % 2";
    assert_eq!(backward_states(timed), [[0], [1], [0], [0]]);
}

#[test]
fn an_answer_needs_no_board() {
    for steps in ["3", "inf"] {
        let run = model(include_str!("../cases/models/rolls.py"), &[("steps", steps)]);
        let last = if steps == "inf" { Run::LIMIT } else { 3 };
        finish(run.value()).unwrap();
        finish(run.exact_value_after(last)).unwrap();
        finish(run.exact_states(last)).unwrap();
        assert!(!run.is_prepared());
    }
}

/// Holds `ask=paths` and `ask=moves` to the listing of every path.
fn assert_listed(rules: &Rules, query: &str, steps: u32) {
    let whole = |exact: Exact| *exact.numer() as f64 / *exact.denom() as f64;
    let truth = |ask, starts: &[(i32, i32)], steps| match ask {
        "moves" => (0..steps).map(|step| rules.list(starts, step, false).alive).sum(),
        _ if rules.map.contains(&'o') => rules.list(starts, steps, true).arrived,
        _ => rules.list(starts, steps, true).alive,
    };
    for ask in ["paths", "moves"] {
        let query = format!("{query}&steps={steps}&ask={ask}");
        let (forward, answer) = (run(&query), truth(ask, &rules.starts(), steps));
        assert_eq!(
            finish(forward.exact_value()).unwrap().to_string(),
            answer.to_string(),
            "{query}"
        );
        assert_close(finish(forward.nearest_value()).unwrap(), whole(answer), 1e-12);
        let has_backward = query.contains("problem=walk");
        let backward = has_backward.then(|| run(&format!("{query}&view=backward")));
        for step in 0..=steps {
            let assert_cells = |run: &Run, cells: &[Exact]| {
                let (layer, exact) = (
                    finish(run.layer(step)).unwrap(),
                    finish(run.exact_cells(Measure::Chance, step)).unwrap(),
                );
                for (cell, &wanted) in layer.area.cells().zip(cells) {
                    assert_eq!(exact.text(cell), wanted.to_string(), "{query}, {step} {cell:?}");
                    assert_close(layer.chance(cell), whole(wanted), 1e-12);
                }
            };
            let ends = rules.list(&rules.starts(), step, ask == "paths");
            assert_cells(&forward, &ends.cells);
            let totals = [ends.alive, ends.arrived, ends.lost];
            let exact = finish(forward.exact_totals(Measure::Chance, step)).unwrap();
            assert_eq!(
                exact.map(|part| part.to_string()),
                totals.map(|part| part.to_string()),
                "{query}"
            );
            for (found, wanted) in
                finish(forward.wide_totals(step)).unwrap().into_iter().zip(totals)
            {
                assert_close(found.to_f64(), whole(wanted), 1e-12);
            }
            if let Some(backward) = &backward {
                let from = |place| {
                    if rules.at(place) == '#' { 0.into() } else { truth(ask, &[place], step) }
                };
                assert_cells(backward, &Vec::from_iter(rules.places().into_iter().map(from)));
            }
        }
    }
}

#[test]
fn the_robots_moves_and_paths_are_those_of_the_listing() {
    for (rule, self_avoiding) in [("self-avoiding", true), ("free", false)] {
        for [east, west, south, north] in [[1, 1, 1, 1], [1, 2, 3, 4], [3, 1, 0, 2]] {
            let rules = Rules {
                rows: 11,
                cols: 11,
                map: vec!['.'; 121],
                moves: vec![(0, 1, east), (0, -1, west), (1, 0, south), (-1, 0, north)],
                edge: "fall",
                start: Some((5, 5)),
                self_avoiding,
            };
            assert_listed(
                &rules,
                &format!("problem=robot&rule={rule}&odds={east},{west},{south},{north}"),
                5,
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_walk_as_a_model_has_the_walks_layers(rules in brute::rules(4), steps in 0..7u32) {
        assert_same_layers(&as_model(&rules), &format!("{}&steps={steps}", rules.query()));
    }

    #[test]
    fn any_walks_moves_and_paths_are_those_of_the_listing(rules in brute::rules(3), steps in 0..4u32) {
        assert_listed(&rules, &rules.query(), steps);
    }
}
