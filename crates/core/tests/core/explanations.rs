use heatwalk_core::{
    Cell, Code, Fate, Run, Start,
    explain::{
        Cost, Crowd, Quiz, Recurrence, Terms, Trail, Verdict, binomial_tails, series,
        walks_ending_on,
    },
    work::finish,
};
use proptest::prelude::*;

use crate::{
    assert_close,
    brute::{Exact, rules},
    run, scene, seeded,
};

fn follow(query: &str, text: &str) -> Trail {
    let scene = scene(query).unwrap();
    let Start::At(start) = scene.walk().unwrap().start else { panic!("no single start") };
    finish(Trail::follow(&Run::new(scene), start, text)).unwrap()
}

fn exact(text: &Option<String>) -> Exact {
    text.as_ref().unwrap().parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn pulled_terms_add_up_to_the_cell_and_equal_those_pushed(rules in rules(4), view in "forward|backward") {
        let run = run(&format!("{}&steps=3&view={view}", rules.query()));
        let cells = || run.scene().layout().area.cells();
        for cell in cells() {
            let why = finish(Recurrence::explain(&run, 3, cell, Terms::Pull, None)).unwrap();
            let pulled: Exact = why.terms.iter().map(|term| exact(&term.value.exact) * exact(&term.share.exact)).sum();
            let pushed = cells().flat_map(|other| finish(Recurrence::explain(&run, 2, other, Terms::Push, None)).unwrap().terms);
            let pushed: Exact = pushed.filter(|term| term.cell == cell && !term.lost).map(|term| exact(&term.product.exact)).sum();
            prop_assert_eq!((pulled, pushed), (exact(&why.own.exact), exact(&why.own.exact)));
        }
    }

    #[test]
    fn any_text_is_a_path_or_an_answer_without_panic(
        problem in "knight|robot|snail|walk&size=1x5&edge=wrap|walk&edge=retry",
        text in r"([EWSN12]|-?[0-9]{1,12}|[,. /%e]|\PC){0,14}",
    ) {
        let query = format!("problem={problem}");
        let trail = follow(&query, &text);
        prop_assert!(trail.places.len() > trail.moves as usize && trail.whole.chance <= trail.weight.chance);
        prop_assert!(finish(Quiz::mark(&run(&query), 1, None, &text)).is_ok());
    }
}

#[test]
fn a_self_avoiding_cell_has_no_recurrence() {
    let error =
        finish(Recurrence::explain(&run("problem=robot"), 2, Cell::new(9, 11), Terms::Pull, None))
            .unwrap_err();
    assert_eq!(error.code(), Code::Unsupported);
}

#[test]
fn the_knights_corner_is_empty_after_every_odd_move() {
    assert_eq!(
        finish(series(&run("size=3&steps=3"), Cell::new(0, 0))).unwrap(),
        [1.0, 0.0, 2.0 / 64.0, 0.0]
    );
}

#[test]
fn a_path_has_its_chance_and_its_first_failure() {
    for (query, text, fate, moves, chance) in [
        ("problem=robot&odds=10,20,30,40", "w, w, 남 ↑ E", Fate::Revisit, 4, "3/625"),
        ("problem=robot&rule=avoid-start", "WWWWSNE", Fate::Alive, 7, "1/16384"),
        ("problem=robot&rule=avoid-start", "ENWS", Fate::Revisit, 4, "1/256"),
        ("problem=robot&odds=1,0,0,1", "EW", Fate::Impossible, 2, "0"),
        ("size=8&base=1", "(1, 1) -> (2, 3) -> (0, 4)", Fate::Off, 2, "1/64"),
        ("size=8", "1,1", Fate::Impossible, 1, "0"),
        ("problem=snail&depth=5", "212", Fate::Arrived, 3, "9/64"),
        ("problem=walk&edge=retry&pits=0,2", "RR", Fate::Pit, 2, "1/6"),
        ("problem=walk&size=1x3&moves=0,1:2 0,-1&edge=stay", "-1 +1", Fate::Alive, 2, "2/9"),
    ] {
        let trail = follow(query, text);
        assert_eq!(
            (trail.fate, trail.moves, trail.weight.exact.as_deref()),
            (fate, moves, Some(chance)),
            "{text}"
        );
    }
    assert_eq!(follow("problem=robot", "EN qq S").unread.as_deref(), Some("qq"));
    assert!(follow("problem=robot&steps=2", "EEE").cut);
}

#[test]
fn sample_walks_are_self_avoiding_and_end_where_asked() {
    let scene = scene("problem=robot&steps=14").unwrap();
    let end = scene.layout().named((1, 1));
    assert_eq!(finish(walks_ending_on(&scene, 2, end, 3, 1)).len(), 2);
    let walks = finish(walks_ending_on(&scene, 14, end, 3, 1));
    assert_eq!(walks.len(), 3);
    for walk in walks {
        assert_eq!((walk.len(), walk[14]), (15, end));
        assert!(
            walk.windows(2)
                .all(|pair| (pair[0].row - pair[1].row).abs() + (pair[0].col - pair[1].col).abs()
                    == 1)
        );
        assert!((0..15).all(|at| !walk[..at].contains(&walk[at])));
    }
}

#[test]
fn checking_before_a_move_saves_calls() {
    let cost = finish(Cost::of(&run("problem=robot&steps=14"))).unwrap();
    assert_eq!((cost.before[14].as_str(), cost.after[14].as_str()), ("3770841", "5585589"));
}

#[test]
fn the_binomial_tail_is_the_snails_dp() {
    assert_close(
        finish(binomial_tails(&scene("problem=snail&depth=300&steps=171").unwrap()))[171],
        0.488_281_115_700_437_7,
        1e-12,
    );
    for rain in ["0", "1", "0.75", "1/1000", "1e-30"] {
        let run = run(&format!("problem=snail&depth=700&steps=800&rain={rain}"));
        for (day, tail) in (0..).zip(finish(binomial_tails(run.scene()))) {
            assert_close(tail, finish(run.tally(day)).unwrap().arrived, 1e-11);
        }
    }
}

#[test]
fn walkers_converge_and_their_interval_covers_the_truth() {
    for (query, truth) in [
        ("size=8", 101.0 / 1024.0),
        ("problem=robot", 100.0 / 256.0),
        ("problem=snail&depth=7", 189.0 / 256.0),
    ] {
        let run = run(query);
        let release = |size, seed| finish(Crowd::release(&run, 4, size, seed)).unwrap();
        let covered = (0..200)
            .map(|seed| release(400, seed).interval)
            .filter(|(low, high)| (low..=high).contains(&&truth))
            .count();
        assert!((180..200).contains(&covered), "{query}: {covered} of 200");
        let large = release(100_000, 1);
        assert!(
            large.bins.len() > 3
                && large
                    .bins
                    .iter()
                    .all(|bin| (bin.found - bin.chance).abs() < 4.5 * (bin.chance / 1e5).sqrt())
        );
        assert_eq!(release(300, 1).walkers, large.walkers);
    }
}

#[test]
fn a_walk_that_runs_out_of_moves_short_of_its_goal_has_failed() {
    for (query, text, fate) in [
        ("problem=snail&depth=5&steps=3", "11", Fate::Alive),
        ("problem=snail&depth=5&steps=3", "112", Fate::Missed),
        ("problem=snail&depth=5&steps=3", "122", Fate::Arrived),
        ("problem=walk&goals=2,2&steps=2", "RRD", Fate::Missed),
        ("problem=walk&steps=2", "RR", Fate::Alive),
    ] {
        assert_eq!(follow(query, text).fate, fate, "{query} {text}");
    }
}

#[test]
fn a_path_may_be_as_long_as_its_scene() {
    let trail = follow("problem=snail&depth=300&steps=200&rain=1/2", &"2".repeat(150));
    assert_eq!((trail.fate, trail.moves, trail.cut), (Fate::Arrived, 150, false));
    assert_eq!(trail.whole.exact.unwrap(), "1/1427247692705959881058285969449495136382746624");

    let trail = follow("problem=walk&steps=10000", &"RL".repeat(5000));
    assert_eq!((trail.fate, trail.moves, trail.whole.exact), (Fate::Alive, 10_000, None));
    let trail = follow("problem=walk&size=1x3&steps=10000", &"999999 ".repeat(10_000));
    assert_eq!((trail.fate, trail.places.len()), (Fate::Impossible, 10_001));
}

#[test]
fn a_move_off_a_one_row_board_can_be_written() {
    for (text, row, col) in [("2↓", 1, 2), ("-1↑2", -2, -1)] {
        let trail = follow("problem=walk&size=1x5&moves=knight", text);
        assert_eq!((trail.fate, trail.places[1].cell), (Fate::Off, Cell::new(row, col)));
    }
}

#[test]
fn the_quiz_accepts_what_the_rounded_labels_give() {
    let knight = run("size=3&start=0,0&moves=knight&problem=walk");
    let mark = |text| finish(Quiz::mark(&knight, 2, Some(Cell::new(1, 2)), text)).unwrap();
    // (1, 2) is fed by 2/64 and 1/64, labelled 3.1% and 1.6%: 0.5875% for the true 0.5859375%.
    for text in ["0.5875%", "0.588%", "0.047/8", "0.586%"] {
        assert_eq!(mark(text), Verdict::Right, "{text}");
    }
    assert_eq!(["0.60%", "0.57%"].map(mark), [Verdict::High, Verdict::Low]);
    // 1/64, 2/64 and 1/64 each lose 6/8: 4.725% by the labels, for the true 4.6875%.
    assert_eq!(finish(Quiz::mark(&knight, 2, None, "4.725%")), Ok(Verdict::Right));

    // The far corner is fed by 1/64 from each side, labelled 1.6%.
    let king = run("problem=walk&size=3&moves=king&walls=1,1");
    let mark = |text| finish(Quiz::mark(&king, 2, Some(Cell::new(2, 2)), text)).unwrap();
    assert_eq!(
        ["0.40%", "0.40", "0.41%"].map(mark),
        [Verdict::Right, Verdict::Percent, Verdict::High]
    );
}

#[test]
fn the_quiz_accepts_any_notation_and_names_usual_mistakes() {
    let knight: Run = run("size=8");
    let mark = |cell, text| finish(Quiz::mark(&knight, 3, cell, text)).unwrap();
    let cell = Some(Cell::new(2, 2));
    for right in ["1/256", " 16 / 4096", "0.00390625", "0.0039", ".39 %", "3.9e-3", "０．３９％"]
    {
        assert_eq!(mark(cell, right), Verdict::Right, "{right}");
    }
    let wrong = [
        ("0.004", Verdict::Rough),
        ("16/512", Verdict::Unshared),
        ("16", Verdict::Paths),
        ("0", Verdict::Stale),
        ("0.39", Verdict::Percent),
        ("1/255", Verdict::High),
        ("0.0038", Verdict::Low),
        ("some", Verdict::Unreadable),
    ];
    for (text, verdict) in wrong {
        assert_eq!(mark(cell, text), verdict, "{text}");
    }
    for (text, verdict) in [
        ("27/1024", Verdict::Right),
        ("90.1%", Verdict::Total),
        ("27/128", Verdict::Conditional),
        ("101/1024", Verdict::Remainder),
    ] {
        assert_eq!(mark(None, text), verdict, "{text}");
    }
    let quiz = finish(Quiz::set(&knight, 1, 0)).unwrap();
    assert_eq!(
        (quiz.change, quiz.leaks.iter().map(|term| term.product.chance).sum()),
        (Some(1.0 / 16.0), 1.0 / 16.0)
    );
}

#[test]
fn the_work_of_very_many_starts_is_counted_for_step_0_alone() {
    let cost = finish(Cost::of(&run("problem=walk&size=1000&start=all&walls=0,0..0,9"))).unwrap();
    assert_eq!(cost.cells, [999_990]);
    assert_eq!([cost.paths, cost.before, cost.after], [["999990"]; 3]);
}
