//! What each problem says of itself, and scenes changed by typed values.

use heatwalk_core::{Area, Cell, Result, Rule, Scene, Start, View, Walk, scene::TableShape};

use crate::scene;

#[test]
fn each_problem_names_its_cells_in_its_own_way() {
    for (query, cell, described, ticks) in [
        ("base=1", Cell::new(2, 3), "(3, 4)", (3, 4)),
        ("problem=walk", Cell::new(2, 3), "(2, 3)", (2, 3)),
        ("problem=robot&steps=4", Cell::new(2, 5), "(east 1, north 2)", (2, 1)),
        ("problem=snail", Cell::new(0, 5), "5 m", (0, 5)),
    ] {
        let scene = scene(query).unwrap();
        assert_eq!(
            (scene.layout().describe(cell).as_str(), scene.layout().ticks(cell)),
            (described, ticks)
        );
        assert_eq!(scene.layout().named(scene.layout().name(cell)), cell);
    }
}

#[test]
fn each_problem_says_how_it_is_drawn_and_how_a_table_lies_on_it() {
    let area = |top, left, rows, cols| Area { top, left, rows, cols };
    for (query, crop, is_history, shape) in [
        ("size=9", area(0, 0, 9, 9), false, TableShape::Board),
        ("problem=walk&size=1x5", area(0, 0, 1, 5), true, TableShape::Board),
        ("problem=robot&steps=4", area(3, 3, 3, 3), false, TableShape::CentredSquare),
        ("problem=robot&steps=0", area(0, 0, 1, 1), false, TableShape::CentredSquare),
        ("problem=snail&depth=5", area(0, 0, 1, 7), true, TableShape::Heights),
    ] {
        let scene = scene(query).unwrap();
        let found = (scene.layout().crop(1), scene.layout().is_history, scene.table_shape());
        assert_eq!(found, (crop, is_history, shape), "{query}");
    }
}

#[test]
fn only_the_snail_has_a_depth_and_rain() {
    let (snail, line) =
        (scene("problem=snail&depth=7&rain=0").unwrap(), scene("size=1x9").unwrap());
    assert_eq!((snail.depth(), snail.rain()), (Some(7), Some(0.0)));
    assert_eq!((line.depth(), line.rain()), (None, None));
}

type Values = (u32, View, Option<Rule>, Option<[u128; 4]>, Walk);

/// All that a scene's numbers depend on. Its keys must read back as the same.
fn values(scene: Result<Scene>) -> Result<Values> {
    let of = |scene: &Scene| {
        (scene.steps(), scene.view(), scene.rule(), scene.odds(), scene.walk().unwrap().clone())
    };
    let scene = scene?;
    assert_eq!(of(&scene), of(&heatwalk_core::parse(scene.keys().clone()).unwrap()));
    Ok(of(&scene))
}

#[test]
fn a_typed_change_gives_the_scene_or_the_error_that_its_text_gives() {
    for query in [
        "size=3&base=1",
        "size=1000&steps=2",
        "problem=walk&size=3&walls=1,1",
        "problem=robot&odds=1,2,3,4",
        "problem=robot&rule=free&steps=40",
        "problem=snail",
    ] {
        let scene = scene(query).unwrap();
        let same = |typed, key, text: &str| {
            assert_eq!(values(typed), values(scene.with(key, text)), "{query} with {key}={text}");
        };
        for steps in [0, 28, 29, 501, 2501, 10_001] {
            same(scene.with_steps(steps), "steps", &steps.to_string());
        }
        for index in -1..=3 {
            let start = Start::At(Cell::new(index, index));
            same(
                scene.with_start(start),
                "start",
                &format!("{0},{0}", index + scene.layout().base()),
            );
        }
        same(scene.with_start(Start::All), "start", "all");
        same(scene.with_view(View::Backward), "view", "backward");
        same(scene.with_rule(Rule::AvoidStart), "rule", "avoid-start");
        same(scene.with_rule(Rule::SelfAvoiding), "rule", "self-avoiding");
        same(scene.with_odds([40, 0, 20, 10]), "odds", "40,0,20,10");
        same(scene.with_odds([0; 4]), "odds", "0,0,0,0");
    }
}
