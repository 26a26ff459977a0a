//! What the bars, the diagram, the tree and the curve show, and what a model writes on its board.

use heatwalk_core::{
    Cell, Ground, Run,
    chart::{self, BarAxis, Bars, Colouring, Diagram, Durations, Tree},
    explain::Value,
    scene::{Picture, Scale},
    work::finish,
};

use crate::{assert_close, model, run};

const COLOURS: Colouring = Colouring { scale: Scale::Layer, ends: None };
const DICE: &str = "start = 0\nsteps = 2\ndef step(total):\n    return total + randint(1, 6)\ndef score(total):\n    return 9 <= total <= 10";
const STREAK: &str = "n = 2\nstart = 0\ndef step(heads):\n    gain(1)\n    return heads + 1 if flip(1 / 2) else 0\ndef done(heads):\n    return heads == n";

fn exact(value: &Value) -> &str {
    value.exact.as_deref().unwrap()
}

fn prepared(text: &str, keys: &[(&str, &str)]) -> Run {
    let run = model(text, keys);
    finish(run.prepare()).unwrap();
    run
}

#[test]
fn the_bars_of_two_dice_are_a_triangle_round_seven() {
    let run = model(DICE, &[]);
    let (axis, bars) =
        (finish(BarAxis::of(&run)).unwrap(), finish(Bars::at(&run, 2, COLOURS)).unwrap());
    for (bar, value) in axis.bars.iter().zip(&bars.values) {
        let total: i32 = bar.first.parse().unwrap();
        let ways = (6 - (total - 7).abs()).max(0);
        assert_close(value.as_ref().unwrap().chance, f64::from(ways) / 36.0, 1e-12);
        assert_eq!(bar.scores, (9..=10).contains(&total));
    }
    assert_close(bars.mean.unwrap().0, 7.0, 1e-12);
}

#[test]
fn past_240_values_a_bar_stands_for_several() {
    for (faces, count) in [(239, 240), (240, 121)] {
        let run = model(
            &format!("start = 0\nsteps = 1\ndef step(x):\n    return randint(1, {faces})"),
            &[],
        );
        let bars = finish(Bars::at(&run, 1, COLOURS)).unwrap();
        assert_eq!(bars.values.len(), count);
        assert_close(bars.values.iter().flatten().map(|value| value.chance).sum(), 1.0, 1e-12);
        assert_close(bars.mean.unwrap().0, f64::from(faces + 1) / 2.0, 1e-12);
    }
}

#[test]
fn the_wait_for_two_heads_follows_the_fibonacci_numbers() {
    let found = finish(Durations::of(&model(STREAK, &[]), COLOURS)).unwrap();
    for (flips, ways) in [0, 0, 1, 1, 2, 3, 5, 8, 13].into_iter().enumerate() {
        assert_close(found.chances[flips], f64::from(ways) / f64::from(1 << flips), 1e-12);
    }
    // More than n flips are needed with chance F(n + 2) / 2^n: 8/16 for 4, 233/2048 for 11, 377/4096 for 12.
    assert_eq!((found.median, found.ninety), (Some(4), Some(12)));
    assert_close(found.mean.chance, 6.0, 1e-9);
}

fn edges_of(diagram: &Diagram) -> Vec<String> {
    let name = |node: u32| diagram.nodes[node as usize].state.as_deref().unwrap();
    let mut edges = Vec::from_iter(diagram.edges.iter().map(|edge| {
        format!("{}>{} {}", name(edge.from), edge.to.map_or("lost", name), exact(&edge.share))
    }));
    edges.sort();
    edges
}

#[test]
fn a_diagram_has_every_move_with_its_chance() {
    let whole = |text: &str| edges_of(&finish(Diagram::of(&model(text, &[]), None, None)).unwrap());
    assert_eq!(whole(STREAK), ["0>0 1/2", "0>1 1/2", "1>0 1/2", "1>2 1/2"]);
    let losing = "start = 0\ndef step(x):\n    if flip(1 / 3):\n        return 1\ndef done(x):\n    return x";
    assert_eq!(whole(losing), ["0>1 1/3", "0>lost 2/3"]);
}

#[test]
fn past_64_states_a_diagram_has_the_neighbours_of_the_selected_one() {
    let line = |last| {
        let text = format!(
            "start = 0\ndef step(x):\n    return max(0, x + choice([-1, 1]))\ndef done(x):\n    return x == {last}"
        );
        finish(Diagram::of(&model(&text, &[]), Some(Cell::new(0, 30)), Some("30"))).unwrap()
    };
    assert_eq!((line(63).nodes.len(), line(63).centre), (64, None));
    let near = line(64);
    assert_eq!(near.nodes[near.centre.unwrap() as usize].state.as_deref(), Some("30"));
    assert!(near.nodes.len() < 10);
    assert!(
        ["29>30 1/2", "30>29 1/2", "30>31 1/2"]
            .iter()
            .all(|edge| edges_of(&near).contains(&(*edge).into()))
    );
}

#[test]
fn a_knights_twelve_paths_of_two_moves_merge_into_ten_cells() {
    let tree = finish(Tree::of(&run("size=8"), COLOURS)).unwrap();
    let counts = tree.generations.iter().map(|own| (own.paths.len(), own.states.len()));
    assert_eq!(Vec::from_iter(counts)[..3], [(1, 1), (2, 2), (12, 10)]);
    let twice = tree.generations[2].states.iter().filter(|(_, own)| own.value.chance == 2.0 / 64.0);
    assert_eq!(
        Vec::from_iter(twice.map(|(node, _)| node.cell)),
        [Cell::new(0, 0), Cell::new(3, 3)]
    );
}

#[test]
fn two_paths_of_the_robot_end_on_one_cell_and_differ_in_what_may_follow() {
    let tree = finish(Tree::of(&run("problem=robot&steps=5"), COLOURS)).unwrap();
    // The numbers of self-avoiding walks.
    assert_eq!(
        Vec::from_iter(tree.generations.iter().map(|own| own.paths.len()))[..4],
        [1, 4, 12, 36]
    );
    for generation in &tree.generations[2..] {
        let clash = generation.clash.as_ref().unwrap();
        let [(_, blocked), (_, free)] = &clash.paths;
        let end = free[free.len() - 1];
        assert_eq!(blocked.last(), Some(&end));
        assert_eq!((end.row - clash.next.row).abs() + (end.col - clash.next.col).abs(), 1);
        assert!(blocked.contains(&clash.next) && !free.contains(&clash.next));
    }
}

#[test]
fn a_sweep_has_the_answer_for_each_value_and_none_where_the_scene_is_refused() {
    let run = model(STREAK, &[]);
    let sweep = chart::read_sweep(run.scene(), "n=1..5").unwrap();
    assert_eq!((&sweep.values[..], sweep.at), (&[1.0, 2.0, 3.0, 4.0, 5.0][..], 1));
    let answers = finish(chart::answers(run.scene(), "n", true, &sweep.values));
    for (answer, n) in answers.into_iter().zip(1..) {
        assert_close(answer, f64::from((2 << n) - 2), 1e-9);
    }
    let knight = crate::run("size=3&steps=2&start=2,2");
    let answers = finish(chart::answers(knight.scene(), "size", false, &[2.0, 3.0]));
    assert!(answers[0].is_nan() && answers[1] == 0.0625);
    assert_eq!(chart::read_sweep(run.scene(), "n=0..1000").unwrap().values.len(), 201);
    assert!(
        ["n", "n=3..3", "n=1..2 steps=1..2"].iter().all(|text| chart::read_sweep(
            run.scene(),
            text
        )
        .is_err())
    );
}

#[test]
fn auto_draws_a_short_chain_as_a_diagram_a_sum_as_bars_and_a_board_as_a_table() {
    assert_eq!(chart::suited(&prepared(STREAK, &[])), Picture::Diagram);
    assert_eq!(chart::suited(&prepared(DICE, &[])), Picture::Bars);
    assert_eq!(
        chart::suited(&prepared(STREAK, &[("params", "n=40"), ("view", "fill")])),
        Picture::Table
    );
    assert_eq!(chart::suited(&run("size=3")), Picture::Table);
}

#[test]
fn a_picture_that_does_not_suit_is_refused_with_one_that_does() {
    for (query, picture, other) in [
        ("problem=robot", Picture::Diagram, Picture::Tree),
        ("view=backward", Picture::Tree, Picture::Table),
        ("steps=inf&view=fill", Picture::Bars, Picture::Table),
        ("steps=inf&view=fill", Picture::Curve, Picture::Table),
    ] {
        let run = run(query);
        let refusal = chart::check(run.scene(), picture, false).unwrap_err().at("picture", &"");
        assert!(
            refusal.to_string().ends_with(&format!("picture={other:?}").to_lowercase()),
            "{refusal}"
        );
        assert!(chart::check(run.scene(), other, false).is_ok());
    }
}

#[test]
fn a_label_may_be_text_a_tuple_or_one_for_each_language() {
    let text = format!(
        "{STREAK}\ndef label(heads):\n    return [None, ('H', heads), {{'en': 'done', 'ko': '끝'}}][heads]"
    );
    let run = prepared(&text, &[]);
    let labels = run.scene().layout().signs.labels.iter();
    let names =
        Vec::from_iter(labels.map(|own| (own.state[0], &own.text.en[..], &own.text.ko[..])));
    assert_eq!(names, [(1, "H1", "H1"), (2, "done", "끝")]);
}

#[test]
fn a_label_that_the_model_calls_is_its_own_function() {
    let text = "start = 0\nsteps = 1\ndef label(a, b):\n    return a + b\ndef step(x):\n    return label(x, 1)";
    assert!(prepared(text, &[]).scene().layout().signs.labels.is_empty());
}

#[test]
fn ground_tells_walls_pits_and_jumps_apart() {
    let text = "start = 0\ndef step(x):\n    return {0: 1, 1: 5, 5: 6}[x]\ndef done(x):\n    return x == 6\ndef ground(x):\n    return {2: 'wall', 3: 'pit', 4: 6}.get(x)";
    let run = prepared(text, &[]);
    let signs = &run.scene().layout().signs;
    assert_eq!(signs.ground[1..4], [Ground::Open, Ground::Wall, Ground::Pit]);
    assert_eq!(signs.jumps, [(Cell::new(0, 4), Cell::new(0, 6))]);
}

#[test]
fn values_that_no_state_has_are_left_out_of_an_axis() {
    let text = "start = 12\ndef step(x):\n    return choice([d for d in range(1, x) if x % d == 0])\ndef done(x):\n    return x == 1";
    assert_eq!(prepared(text, &[]).scene().layout().value_axes()[0].values, [1, 2, 3, 4, 6, 12]);
}
