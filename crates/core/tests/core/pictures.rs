use heatwalk_core::{
    Area, Cell, Measure, Run,
    picture::{self, Headline, Heat, Reading, Timeline, Viewport},
    scene::Scale,
    work::finish,
};

use crate::{assert_close, run};

fn heat(query: &str, step: u32, block: i32, scale: Scale) -> Heat {
    let run = run(query);
    let viewport = Viewport {
        area: run.scene().layout().tiles(run.scene().steps()),
        block_rows: block,
        block_cols: block,
        scale,
    };
    finish(Heat::new(&run, step, viewport, None)).unwrap()
}

#[test]
fn each_scale_has_its_own_ends() {
    // After two moves the corner holds 2/64, and two cells 1/64.
    let at = |scale| {
        let heat = heat("size=3", 2, 1, scale);
        (heat.levels[0], heat.levels[2], heat.levels[4], heat.spans[0].low, heat.spans[0].high)
    };
    assert_eq!(at(Scale::Layer), (255, 128, 0, 0.0, 2.0 / 64.0));
    assert_eq!(at(Scale::Fixed), (9, 5, 0, 0.0, 1.0));
    assert_eq!(at(Scale::Log), (255, 1, 0, 1.0 / 64.0, 2.0 / 64.0));
}

#[test]
fn the_picture_after_ten_thousand_moves_is_the_settled_one() {
    let (settled, late) =
        (heat("steps=200", 200, 1, Scale::Layer), heat("steps=10000", 10_000, 1, Scale::Layer));
    assert_eq!(late.levels, settled.levels);
    assert_eq!(late.levels.iter().filter(|&&level| level > 0).count(), 32);
}

#[test]
fn a_reduced_picture_loses_no_possible_cell() {
    let query = "size=41&start=20,20&steps=9";
    let (full, reduced) = (heat(query, 9, 1, Scale::Layer), heat(query, 9, 4, Scale::Layer));
    let mut peaks = vec![0; 11 * 11];
    for (at, &level) in full.levels.iter().enumerate() {
        let block = &mut peaks[at / 41 / 4 * 11 + at % 41 / 4];
        *block = level.max(*block);
    }
    assert_eq!(reduced.levels, peaks);
}

#[test]
fn the_snails_history_has_days_across_and_heights_up() {
    let query = "problem=snail&depth=2&steps=1";
    assert_eq!(heat(query, 1, 1, Scale::Layer).values, [0.0, 0.0, 0.0, 0.75, 0.0, 0.25, 1.0, 0.0]);
    let area = Area { top: 1, left: 0, rows: 3, cols: 2 };
    assert_eq!(
        finish(picture::exact_labels(&run(query), Measure::Chance, 1, area)).unwrap(),
        ["0", "3/4", "0", "1/4", "1", "0"]
    );
}

#[test]
fn six_of_a_cornered_knights_moves_fly_off() {
    let flows = finish(picture::flows(&run("size=8"), 0)).unwrap();
    let kept: Vec<Cell> = flows.iter().filter(|flow| !flow.lost).map(|flow| flow.to).collect();
    assert_eq!((flows.len(), kept), (8, vec![Cell::new(1, 2), Cell::new(2, 1)]));
}

#[test]
fn paths_are_out_of_a_total_only_when_equally_likely() {
    let paths = |query| finish(Headline::exact(&run(query), 4)).unwrap().paths.unwrap();
    assert_eq!(
        (paths("size=8").alive.as_str(), paths("size=8").all.as_deref()),
        ("404", Some("4096"))
    );
    for uneven in
        ["problem=robot&odds=1,2,3,4", "problem=walk&edge=retry", "problem=snail&rain=0.5&depth=3"]
    {
        assert_eq!(paths(uneven).all, None);
    }
}

#[test]
fn going_backward_a_pit_keeps_its_number_but_has_no_colour() {
    // From the middle of a 3×3 board every move stays on it.
    let board = heat("problem=walk&size=3&pits=1,1&view=backward", 1, 1, Scale::Layer);
    assert_eq!((board.levels[4], board.values[4]), (0, 1.0));
    // The best of the other cells keep two moves of four.
    assert_eq!((board.levels[0], board.spans[0].high), (255, 0.5));
    let history = heat("problem=walk&size=1x3&pits=0,1&view=backward&steps=1", 1, 1, Scale::Layer);
    assert_eq!((&history.levels[2..4], &history.values[2..4]), (&[0, 0][..], &[1.0, 0.5][..]));
}

fn model(text: &str, query: &str) -> Run {
    let keys = query.split('&').filter_map(|pair| pair.split_once('='));
    Run::new(heatwalk_core::parse(keys.chain([("problem", "model"), ("model", text)])).unwrap())
}

/// Compares the picture's chances with their fractions, and counts those that are certain and those
/// that are only very near it.
fn check_certainty(run: &Run, name: &str) -> [usize; 2] {
    let mut counts = [0; 2];
    let mut check = |chance: f64, fraction: &str, step| {
        assert_eq!(chance == 1.0, fraction == "1", "{name}, step {step}: {chance} for {fraction}");
        counts[usize::from(fraction != "1")] += usize::from(chance > 1.0 - 1e-15);
    };
    for step in 0..=finish(run.last_step()).unwrap() {
        let headline = finish(Headline::exact(run, step)).unwrap();
        check(headline.chance, &headline.fraction.unwrap(), step);
        let totals = finish(run.exact_totals(Measure::Chance, step)).unwrap();
        let parts = [headline.tally.alive, headline.tally.arrived, headline.tally.lost];
        parts
            .into_iter()
            .zip(totals)
            .for_each(|(part, total)| check(part, &total.to_string(), step));

        let (area, board) =
            (run.scene().layout().tiles(run.scene().steps()), run.scene().layout().area);
        let viewport = Viewport { area, block_rows: 1, block_cols: 1, scale: Scale::Layer };
        let values = finish(Heat::new(run, step, viewport, None)).unwrap().values;
        let fractions = finish(picture::exact_labels(run, Measure::Chance, step, area)).unwrap();
        assert_eq!(values.len(), fractions.len());
        for (value, fraction) in values.into_iter().zip(fractions) {
            if !fraction.is_empty() {
                check(value, &fraction, step);
            }
        }
        for cell in board.cells() {
            let reading = finish(Reading::exact(run, step, cell)).unwrap();
            check(reading.chance, &reading.fraction.unwrap(), step);
        }
    }
    counts
}

#[test]
fn a_chance_is_one_exactly_where_its_fraction_is() {
    const GRIDS: [&str; 8] = [
        "problem=snail&depth=6&steps=7&rain=0.3",
        "problem=snail&depth=12&steps=9&rain=0.9999999",
        "problem=walk&size=7&moves=0,1 1,0 0,-1 -1,0 1,1 -1,-1&steps=4",
        "problem=walk&size=1x6&start=0,0&moves=0,0:999999 0,1&edge=wrap&pits=0,4&steps=6",
        "problem=walk&size=1x6&start=0,0&moves=0,0 0,1:999999&goals=0,2&steps=7&mod=7",
        "problem=walk&size=3&moves=0,1 1,0 1,1&edge=retry&goals=2,2&walls=0,2&steps=5",
        "problem=walk&size=3&edge=retry&goals=2,2&steps=inf",
        "problem=walk&size=1x6&start=0,4&moves=0,-1 0,1:999999&pits=0,0&goals=0,5&steps=inf",
    ];
    const MODELS: [&str; 7] = [
        "start = 0\nsteps = 4\ndef step(s): return s + randint(1, 7)\ndef score(s): return s > 2",
        "start = 0\nsteps = 5\ndef step(s): return s + flip(1/10**9)\ndef score(s): return s < 3",
        "start = 0\nsteps = 5\ndef step(s): return s + randint(0, t) % 3\ndef score(s): return s < 7",
        "start = 0\ndef step(s): return min(s + randint(1, 7), 9)\ndef done(s): return s == 9",
        "start = 0\ndef step(s): return randint(1, 3) if s < 3 else 3 + flip(1/10**20)\ndef score(s): return s == 3",
        "start = 0\nsteps = 4\ndef step(s): return min(s + randint(best([0, 1]), 6), 3)\ndef done(s): return s == 3",
        "start = 0\nsteps = 4\ndef step(s): return min(s + worst([0, 1]) + flip(1 - 1/10**20), 3)\ndef done(s): return s == 3",
    ];
    let mut found = [0; 2];
    for view in ["view=forward", "view=backward"] {
        let grids = GRIDS.map(|query| (run(&format!("{query}&{view}")), query));
        for (run, name) in grids.into_iter().chain(MODELS.map(|text| (model(text, view), text))) {
            let [certain, near] = check_certainty(&run, &format!("{name}, {view}"));
            found = [found[0] + certain, found[1] + near];
        }
    }
    assert!(found[0] > 100 && found[1] > 100, "{found:?}");
}

#[test]
fn with_decisions_the_backward_answer_is_what_the_start_is_worth() {
    let die = "start = 0\nsteps = 4\ndef step(face):\n    if best(['roll', 'stop']) == 'roll':\n        return randint(1, 6)\n    gain(face)\ndef score(face): return face";
    let run = model(die, "view=backward&mod=11");
    // With one more roll, each face is kept if it beats the worth of the rolls that are left.
    let worths = [(0.0, "0", 0), (3.5, "7/2", 9), (4.25, "17/4", 7), (14.0 / 3.0, "14/3", 1)];
    finish(run.reach_last_step()).unwrap();
    let bars = finish(Timeline::of(&run)).unwrap().success;
    for (step, (worth, fraction, residue)) in (0..).zip(worths) {
        let headline = finish(Headline::exact(&run, step)).unwrap();
        assert_close(headline.chance, worth, 1e-14);
        assert_close(bars[step as usize], worth, 1e-14);
        assert_eq!(headline.fraction.as_deref(), Some(fraction));
        assert_eq!(finish(picture::headline_residue(&run, step)).unwrap(), residue);
    }
}

#[test]
fn a_pit_tells_how_many_walks_it_has_taken() {
    let taken = |query: &str, step, col| {
        let run = run(&format!("problem=walk&size=1x8&moves=0,1 0,-1&{query}"));
        let step = finish(run.last_step()).unwrap().min(step);
        let reading = finish(Reading::of_pit(&run, step, Cell::new(0, col))).unwrap();
        reading.map(|reading| reading.fraction.unwrap())
    };
    // A fair gambler with 1 of 7 coins is ruined 6 times in 7, and within three bets 1/2 + 1/8 of the time.
    let ruin = "start=0,1&pits=0,0&goals=0,7&steps=inf";
    assert_eq!([u32::MAX, 3].map(|step| taken(ruin, step, 0).unwrap()), ["6/7", "5/8"]);
    let both = "start=1,2&base=1&pits=1,1 1,8&steps=inf";
    assert_eq!([0, 7].map(|col| taken(both, u32::MAX, col).unwrap()), ["6/7", "1/7"]);
    assert_eq!(taken("start=0,0&pits=0,0&steps=3", 3, 0), None);
}
