use heatwalk_core::{
    Cell, Code, Run, Start,
    explain::{
        Cost, Crowd, Fate, Quiz, Recurrence, Trail, Verdict, binomial_tails, series,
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
    let Start::At(start) = scene.walk().start else { panic!("no single start") };
    Trail::follow(&scene, start, text)
}

fn exact(text: &Option<String>) -> Exact {
    text.as_ref().unwrap().parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn pulled_terms_add_up_to_the_cell_and_equal_those_pushed(rules in rules(4), view in "forward|backward") {
        let run = run(&format!("{}&steps=3&view={view}", rules.query()));
        let cells = || run.scene().walk().board.area().cells();
        for cell in cells() {
            let why = finish(Recurrence::of(&run, 3, cell, true)).unwrap();
            let pulled: Exact = why.terms.iter().map(|term| exact(&term.value.exact) * exact(&term.share.exact)).sum();
            let pushed = cells().flat_map(|other| finish(Recurrence::of(&run, 2, other, false)).unwrap().terms);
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
        prop_assert!(trail.cells.len() > trail.moves as usize && trail.whole.chance <= trail.chance.chance);
        prop_assert!(finish(Quiz::mark(&run(&query), 1, None, &text)).is_ok());
    }
}

#[test]
fn a_self_avoiding_cell_has_no_recurrence() {
    let error =
        finish(Recurrence::of(&run("problem=robot"), 2, Cell::new(9, 11), true)).unwrap_err();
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
            (trail.fate, trail.moves, trail.chance.exact.as_deref()),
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
    let end = scene.named((1, 1));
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
