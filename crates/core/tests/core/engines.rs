use heatwalk_core::{Cell, Measure, Run, View, picture::Timeline, work, work::finish};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use proptest::prelude::*;

use crate::{
    assert_close,
    brute::{Ends, Exact, Rules, rules},
    cases, run, seeded,
};

fn float(exact: Exact) -> f64 {
    *exact.numer() as f64 / *exact.denom() as f64
}

fn parts(fraction: &impl ToString) -> (BigUint, BigUint) {
    let text = fraction.to_string();
    let (above, below) = text.split_once('/').unwrap_or((&text, "1"));
    (above.parse().unwrap(), below.parse().unwrap())
}

/// The float of a fraction as it is printed.
pub fn approximate(fraction: &impl ToString) -> f64 {
    let (numerator, denominator) = parts(fraction);
    let top = |number: &BigUint| {
        let shift = number.bits().saturating_sub(64);
        ((number >> shift).to_f64().unwrap(), shift as i32)
    };
    let ((above, up), (below, down)) = (top(&numerator), top(&denominator));
    above / below * 2f64.powi(up - down)
}

fn assert_matches_listing(run: &Run, rules: &Rules, step: u32) {
    for (measure, counting) in [(Measure::Chance, false), (Measure::Paths, true)] {
        let Ends { cells, alive, arrived, lost } = rules.list(&rules.starts(), step, counting);
        let (exact, tally) = (
            finish(run.exact_cells(measure, step)).unwrap(),
            finish(run.exact_totals(measure, step)).unwrap(),
        );
        let layer = finish(run.layer(step)).unwrap();
        let found = layer.area.cells().map(|cell| exact.text(cell)).chain([
            tally[0].to_string(),
            tally[1].to_string(),
            tally[2].to_string(),
        ]);
        let floats =
            layer.chances().chain([layer.tally.alive, layer.tally.arrived, layer.tally.lost]);
        for ((found, chance), truth) in
            found.zip(floats).zip(cells.into_iter().chain([alive, arrived, lost]))
        {
            assert_eq!(found.to_string(), truth.to_string());
            if !counting {
                assert_close(chance, float(truth), 1e-13);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn forward_layers_equal_a_listing_of_paths(rules in rules(4)) {
        let run = run(&format!("{}&steps=4", rules.query()));
        for step in 0..=4 {
            assert_matches_listing(&run, &rules, step);
        }
    }

    #[test]
    fn a_backward_cell_is_the_answer_of_a_walk_from_there(rules in rules(4), step in 0..4u32) {
        let run = run(&format!("{}&steps=3&view=backward", rules.query()));
        let layer = finish(run.layer(step)).unwrap();
        for (row, col) in rules.places() {
            let truth = |counting| match rules.list(&[(row, col)], step, counting) {
                _ if rules.at((row, col)) == '#' => 0.into(),
                ends if rules.map.contains(&'o') => ends.arrived,
                ends => ends.alive,
            };
            let cell = Cell::new(row, col);
            let exact = |measure| finish(run.exact_cells(measure, step)).unwrap().text(cell);
            prop_assert_eq!(exact(Measure::Chance), truth(false).to_string());
            prop_assert_eq!(exact(Measure::Paths), truth(true).to_string());
            assert_close(layer.chance(cell), float(truth(false)), 1e-13);
        }
        assert_close(layer.tally.lost, float(rules.list(&rules.starts(), step, false).lost), 1e-13);
    }

    #[test]
    fn floats_equal_exact_values_in_any_order_of_steps(
        rules in rules(11),
        view in "forward|backward",
        steps in proptest::collection::vec(0..=40u32, 3),
    ) {
        let run = run(&format!("{}&steps=40&view={view}", rules.query()));
        for step in steps {
            let (layer, exact) = (finish(run.layer(step)).unwrap(), finish(run.exact_cells(Measure::Chance, step)).unwrap());
            for cell in layer.area.cells() {
                assert_close(layer.chance(cell), approximate(&exact.text(cell)), 1e-13);
                prop_assert_eq!(finish(run.chance(step, cell)).unwrap(), layer.chance(cell));
            }
        }
    }

    #[test]
    fn mass_is_conserved(rules in rules(20), step in 1..=300u32) {
        let run = run(&format!("{}&steps=300", rules.query()));
        let layer = finish(run.layer(step)).unwrap();
        let tally = layer.tally;
        assert_close(tally.alive + tally.arrived + tally.lost, 1.0, 1e-12);
        assert_close(layer.chances().sum::<f64>() + 1e-200, tally.alive + tally.arrived + 1e-200, 1e-12);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn what_is_lost_or_arrives_is_what_a_listing_of_one_move_gives(rules in rules(12)) {
        let run = run(&format!("{}&steps=100", rules.query()));
        let walking = rules.places().into_iter().filter(|&place| matches!(rules.at(place), '.' | 'x'));
        let one_move = Vec::from_iter(walking.map(|(row, col)| {
            let Ends { lost, arrived, .. } = rules.list(&[(row, col)], 1, false);
            (Cell::new(row, col), float(lost), float(arrived))
        }));
        let (mut lost, mut arrived) = (0.0, float(rules.list(&rules.starts(), 0, false).arrived));
        for step in 1..=100 {
            let before = finish(run.layer(step - 1)).unwrap();
            let losing: f64 = one_move.iter().map(|&(cell, lost, _)| before.chance(cell) * lost).sum();
            let arriving: f64 = one_move.iter().map(|&(cell, _, arrived)| before.chance(cell) * arrived).sum();
            (lost, arrived) = (lost + losing, arrived + arriving);
            let tally = finish(run.tally(step)).unwrap();
            assert_close(tally.losing, losing, 1e-12);
            assert_close(tally.lost, lost, 1e-12);
            assert_close(tally.arriving, arriving, 1e-12);
            assert_close(tally.arrived, arrived, 1e-12);
        }
    }

    #[test]
    fn each_rule_of_the_robot_equals_a_listing_of_paths(
        [east, west, south, north] in [0..4i128, 0..4, 0..4, 1..4],
        rule in "self-avoiding|avoid-start|free",
        step in 0..=6u32,
    ) {
        let mut map = vec!['.'; 13 * 13];
        map[13 * 6 + 6] = if rule == "avoid-start" { 'x' } else { '.' };
        let moves = vec![(0, 1, east), (0, -1, west), (1, 0, south), (-1, 0, north)];
        let rules = Rules { rows: 13, cols: 13, map, moves, edge: "fall", start: Some((6, 6)), self_avoiding: rule == "self-avoiding" };
        let run = run(&format!("problem=robot&steps=6&rule={rule}&odds={east},{west},{south},{north}"));
        assert_matches_listing(&run, &rules, step);
    }
}

/// Boards whose rows are open, of one kind, striped or random, and often repeat.
fn dense_rules() -> impl Strategy<Value = Rules> {
    let line = prop_oneof![
        r"\.{45}",
        "#{45}|x{45}|o{45}",
        r"(\.#){23}|(x\.){23}|(\.o){23}",
        "[.#xo]{45}",
        "[.#]{45}",
        "[.x]{45}"
    ];
    let bands = proptest::collection::vec((line, 1..=6usize), 1..4);
    let rules = (rules(1), bands, 30..=45usize, any::<prop::sample::Index>(), any::<bool>());
    let rules = rules.prop_map(|(rules, bands, cols, start, has_goals)| {
        let lines = bands.iter().map(|(line, rows)| line[..cols].repeat(*rows));
        let map = lines.collect::<String>().replace('o', if has_goals { "o" } else { "." });
        let (at, cols) = (start.index(map.len()) as i32, cols as i32);
        let start = rules.start.map(|_| (at / cols, at % cols));
        Rules { rows: map.len() as i32 / cols, cols, map: map.chars().collect(), start, ..rules }
    });
    rules.prop_filter("it can start", |rules| {
        rules.starts().first().is_some_and(|&start| rules.at(start) != '#')
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn dense_terrain_equals_a_listing_of_paths(rules in dense_rules()) {
        let run = run(&format!("{}&steps=2", rules.query()));
        for step in 0..=2 {
            assert_matches_listing(&run, &rules, step);
        }
    }

    #[test]
    fn floats_equal_exact_values_on_dense_terrain_with_long_weights(
        mut rules in dense_rules(),
        heavier in prop::sample::select(vec![0, 5_000_000_000, 10i128.pow(22)]),
        view in "forward|backward",
        step in 8..=20u32,
    ) {
        rules.moves[0].2 += heavier;
        // Any more steps would bring the lightest paths under the least chance that is shown.
        let step = if heavier > 0 { step / 2 } else { step };
        let run = run(&format!("{}&steps=20&view={view}", rules.query()));
        let (layer, exact) = (finish(run.layer(step)).unwrap(), finish(run.exact_cells(Measure::Chance, step)).unwrap());
        for cell in layer.area.cells() {
            assert_close(layer.chance(cell), approximate(&exact.number(cell).unreduced_text()), 1e-13);
        }
        let tally = finish(run.exact_totals(Measure::Chance, step)).unwrap();
        let (mut above, mut below) = (BigUint::ZERO, BigUint::from(1u8));
        for (float, exact) in [layer.tally.alive, layer.tally.arrived, layer.tally.lost].into_iter().zip(tally) {
            assert_close(float, approximate(&exact), 1e-13);
            let (numerator, denominator) = parts(&exact);
            (above, below) = (above * &denominator + numerator * &below, below * denominator);
        }
        prop_assert_eq!(above, below, "the exact totals add up to 1");
    }
}

#[test]
fn exact_progress_rises_from_nothing_to_all() {
    let run = run("size=40&start=20,20&steps=100");
    let progress = |step| run.exact_progress(View::Forward, Measure::Chance, step);
    let mut seen = vec![progress(100)];
    crate::in_slices(run.exact_value_after(50), || seen.push(progress(100))).unwrap();
    assert_eq!(progress(50), 1.0);
    assert!(progress(100) < 0.5, "the later steps have more cells and longer numbers");
    crate::in_slices(run.exact_value(), || seen.push(progress(100))).unwrap();
    assert_eq!((seen[0], progress(100)), (0.0, 1.0));
    assert!(seen.is_sorted() && seen.iter().any(|done| (0.6..0.9).contains(done)), "{seen:?}");
}

#[test]
fn a_robot_that_only_goes_east_ends_in_the_last_column() {
    let ends = |odds, cell| {
        finish(run(&format!("problem=robot&steps=3&odds={odds}")).chance(3, cell)).unwrap()
    };
    assert_eq!(ends("1,0,0,0", Cell::new(3, 6)), 1.0);
    assert_eq!(ends("0,0,0,1", Cell::new(0, 3)), 1.0);
}

#[test]
fn twenty_steps_leave_the_published_number_of_self_avoiding_walks() {
    // OEIS A001411.
    let run = run("problem=robot&steps=20");
    assert_eq!(finish(run.exact_totals(Measure::Paths, 20)).unwrap()[0].to_string(), "897697164");
    assert_close(finish(run.nearest_value()).unwrap(), 897_697_164.0 / 4f64.powi(20), 1e-13);
}

#[test]
#[ignore = "takes seconds even with --release"]
fn twenty_two_to_twenty_six_steps_leave_the_published_numbers_of_self_avoiding_walks() {
    // OEIS A001411. In rising order each length is counted anew, not read from a longer count.
    for (steps, walks) in [
        (22, 6_444_560_484_u64),
        (23, 17_266_613_812),
        (24, 46_146_397_316),
        (25, 123_481_354_908),
        (26, 329_712_786_220),
    ] {
        let run = run(&format!("problem=robot&steps={steps}"));
        let paths = finish(run.exact_totals(Measure::Paths, steps)).unwrap();
        assert_eq!(paths[0].to_string(), walks.to_string(), "{steps} steps");
        assert_close(
            finish(run.nearest_value()).unwrap(),
            walks as f64 / 4f64.powi(steps as i32),
            1e-13,
        );
    }
}

#[test]
fn related_problems_have_their_published_figures() {
    for case in cases(include_str!("../cases/walks.jsonl")) {
        let keys = case["scene"].as_object().unwrap().iter();
        let query: String = keys
            .map(|(key, value)| format!("{key}={}&", value.to_string().trim_matches('"')))
            .collect();
        let (run, why) = (run(&query), case["why"].as_str().unwrap());
        assert_eq!(finish(run.exact_value()).unwrap().to_string(), case["exact"], "{why}");
        let last = run.scene().steps();
        let paths = finish(run.exact_totals(Measure::Paths, last)).unwrap();
        let figure = match &why[9..12] {
            "576" => format!("{} paths leave", paths[2]),
            "935" => format!("{} paths", paths[0]),
            "126" => format!(
                "{} paths end in cell 0",
                finish(run.exact_cells(Measure::Paths, last)).unwrap().text(Cell::new(0, 0))
            ),
            _ => format!("{:.5}", finish(run.nearest_value()).unwrap()),
        };
        assert!(why.contains(&format!(": {figure}")), "{why} does not say {figure}");
    }
}

#[test]
fn gamblers_ruin_has_its_closed_form() {
    let (win, lose, stake, target): (f64, f64, i32, i32) = (18.0 / 38.0, 20.0 / 38.0, 7, 20);
    let run = run(
        "problem=walk&size=1x21&start=0,7&moves=0,1:18 0,-1:20&pits=0,0&goals=0,20&steps=10000",
    );
    let reaches = (1.0 - (lose / win).powi(stake)) / (1.0 - (lose / win).powi(target));
    assert_close(finish(run.nearest_value()).unwrap(), reaches, 1e-10);
    let duration = (f64::from(stake) - f64::from(target) * reaches) / (lose - win);
    assert_close(finish(Timeline::of(&run)).unwrap().expected_moves, duration, 1e-10);
}

#[test]
fn work_that_is_interleaved_or_dropped_changes_no_answer() {
    let query = "size=120&start=60,60&steps=200";
    let (shared, alone) = (run(query), run(query));
    let mut dropped = Box::pin(shared.nearest_value());
    for _ in 0..4 {
        assert!(work::advance(dropped.as_mut(), crate::hurried_clock).is_pending());
    }
    drop(dropped);
    let mut other = Box::pin(shared.layer(199));
    let mut pending = true;
    let early = crate::in_slices(shared.layer(150), || {
        pending = pending && work::advance(other.as_mut(), crate::hurried_clock).is_pending()
    });
    assert!(early.unwrap().chances().eq(finish(alone.layer(150)).unwrap().chances()));
    assert_eq!(finish(shared.nearest_value()).unwrap(), finish(alone.nearest_value()).unwrap());
}
