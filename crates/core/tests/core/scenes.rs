use heatwalk_core::{
    Cell, Code, Run, ValueKind,
    scene::{Look, PICTURE_KEYS, SCENE_KEYS},
    work::finish,
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{run, scene, seeded};

#[test]
fn values_mean_the_same_however_they_are_typed() {
    for (clean, typed) in [
        ("size=4x3", &["size= 4 X 3 ", "size=4×3", "size=４ｘ３", "size=4*3"][..]),
        (
            "start=1,2",
            &[
                "start=(1, 2)",
                "start=1 2",
                "start=[1,2]",
                "base=1&start=2,3",
                "problem= Knight&start=1，2",
            ],
        ),
        (
            "problem=snail&rain=3/4",
            &[
                "problem=snail",
                "problem=snail&rain=.75",
                "problem=snail&rain=75 %",
                "problem=snail&rain=7.5E-1",
            ],
        ),
        (
            "problem=robot&odds=1,2,3,4",
            &["problem=robot&odds=10% 20% 30% 40%", "problem=robot&odds=0.1; 0.2; 3/10; .4"],
        ),
        (
            "problem=walk&walls=1,1 2,3 2,4",
            &[
                "problem=walk&walls=1, 1; 2,3 .. 2,4;",
                "problem=walk&walls=(1, 1), (2, 4)..(2, 3)",
                "problem=walk&walls=1,1\r\n\r\n2,3..2,4\r\n2,4",
            ],
        ),
        (
            "problem=walk&moves=0,1:9 0,-1:10",
            &[
                "problem=walk&moves=0, +1 : 18; 0,−1: 20",
                "problem=walk&moves=(0,1):.9 (0,-1) 1,1:0",
                "problem=walk&moves=0,1:45% 0,-1:1/2",
            ],
        ),
    ] {
        for query in typed {
            assert_eq!(
                scene(query).map(|scene| scene.walk().unwrap().clone()),
                Ok(scene(clean).unwrap().walk().unwrap().clone()),
                "{query}"
            );
        }
    }
}

#[test]
fn a_tenth_is_exactly_a_tenth() {
    assert_eq!(
        finish(run("problem=snail&depth=4&steps=2&rain=0.1").exact_value()).unwrap().to_string(),
        "1/100"
    );
}

#[test]
fn a_refusal_names_the_key_and_what_would_work() {
    let many = |entry: &str, times| entry.repeat(times);
    for (query, code, key, hint) in [
        ("sise=8", Code::Invalid, "sise", "did you mean size?"),
        ("setp=1", Code::Invalid, "setp", "did you mean step?"),
        ("colour=red", Code::Invalid, "colour", "steps, view, size"),
        ("depth=5", Code::Invalid, "depth", "another problem"),
        ("problem=robot&view=forward", Code::Invalid, "view", "another problem"),
        ("size=3&size=4", Code::Invalid, "size", "twice"),
        ("problem=rook", Code::Invalid, "problem", "knight, robot, snail, walk"),
        ("steps=2.5", Code::Invalid, "steps", "0 to 10000"),
        ("steps=", Code::Invalid, "steps", "0 to 10000"),
        ("size=0", Code::Invalid, "size", "at least 1"),
        ("size=4x", Code::Invalid, "size", "4x3"),
        ("base=1&start=0,0", Code::Invalid, "start", "set base=0"),
        ("problem=snail&rain=75", Code::Invalid, "rain", "75%"),
        ("problem=snail&rain=1/0", Code::Invalid, "rain", "3/4"),
        ("problem=robot&odds=1,2,3", Code::Invalid, "odds", "four"),
        ("problem=robot&odds=1,-2,3,4", Code::Invalid, "odds", "\"-2\""),
        ("problem=robot&odds=0,0,0,0", Code::Invalid, "odds", "positive"),
        ("problem=walk&walls=0,0", Code::Invalid, "start", "wall"),
        ("problem=walk&size=1&pits=0,0&start=all", Code::Invalid, "start", "no cell"),
        ("problem=walk&pits=1,1..2,2&goals=2,2", Code::Invalid, "goals", "2,2 with pits"),
        ("problem=walk&walls=1,1,2,2", Code::Invalid, "walls", "\"1,1,2,2\""),
        ("size=1001", Code::TooLarge, "size", "1000"),
        ("steps=1e30", Code::TooLarge, "steps", "10000"),
        ("steps=1e99999999999", Code::TooLarge, "steps", "10000"),
        ("size=1000&steps=10000", Code::TooLarge, "steps", "cells × moves × steps"),
        ("problem=robot&steps=99", Code::TooLarge, "steps", "self-avoiding"),
        ("problem=snail&depth=10001", Code::TooLarge, "depth", "10000"),
        ("problem=snail&rain=1e-999999999", Code::TooLarge, "rain", "36 digits"),
        (&format!("problem=snail&rain=0.{}", many("3", 99)), Code::TooLarge, "rain", "36 digits"),
        (&format!("problem=walk&moves={}", many("0,1 ", 129)), Code::TooLarge, "moves", "128"),
        (&format!("problem=walk&walls={}", many("1,1 ", 5001)), Code::TooLarge, "walls", "5000"),
        (
            &format!("problem=walk&size=1000&walls={}", many("1,1..999,999 ", 5)),
            Code::TooLarge,
            "walls",
            "4000000",
        ),
        (&format!("start={}", many(" ", 100_001)), Code::TooLarge, "start", "100000"),
    ] {
        let error = scene(query).unwrap_err();
        assert_eq!((error.code(), error.key.as_str()), (code, key), "{error}");
        assert!(error.to_string().contains(hint) && error.to_string().len() < 250, "{error}");
    }
}

#[test]
fn the_robots_cell_is_moves_east_and_north() {
    let scene = scene("problem=robot&steps=4&cell=2,1&repeat=2..6&step=9").unwrap();
    let look = Look::parse(&scene, scene.keys()).unwrap();
    assert_eq!((look.cell, look.repeat, look.step), (Some(Cell::new(3, 6)), Some((2, 4)), 4));
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_is_refused_by_key_or_solved(
        problem in "knight|robot|snail|walk",
        pairs in vec(
            (
                select([&SCENE_KEYS[1..], &PICTURE_KEYS[..]].concat()),
                r"([0-9]|-?[0-9],-?[0-9] ?|[-+,;:x/%e.() ]|\.\.|[0-9]{9,40}|all|king|wrap|retry|moves|paths|\PC){0,5}",
            ),
            0..3,
        ),
    ) {
        let keys = pairs.iter().map(|(key, value)| (*key, value.as_str())).chain([("problem", problem.as_str())]);
        match heatwalk_core::parse(keys).and_then(|scene| Look::parse(&scene, scene.keys()).map(|_| scene)) {
            Ok(scene) => {
                let step = scene.steps().min(2);
                let layer = finish(Run::new(scene).layer(step)).unwrap();
                let most = if layer.kind == ValueKind::Chance { 1.0 } else { f64::MAX };
                prop_assert!(layer.chances().all(|value| (0.0..=most).contains(&value)));
            }
            Err(error) => prop_assert!(error.key == "start" || pairs.iter().any(|(key, _)| *key == error.key), "{}", error),
        }
    }
}
