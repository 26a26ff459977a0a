//! Chances near the ends of what a float holds.

use heatwalk_core::{
    Cell, Code, ExactNumber, Measure, TINY, WideFloat, export::wide_float, work::finish,
};
use num_bigint::BigUint;

use crate::{assert_close, engines::approximate, run};

#[test]
fn a_knight_on_three_by_three_survives_with_a_quarter_each_move() {
    let run = run("size=3&steps=2000");
    assert_close(finish(run.tally(400)).unwrap().alive, 0.25f64.powi(400), 1e-12);
    // 4^-2000, by Python's decimal.
    assert_eq!(wide_float(finish(run.value()).unwrap()), "7.586078703467e-1205");
    assert_eq!(
        finish(run.exact_value()).unwrap().to_string(),
        format!("1/{}", BigUint::from(4u8).pow(2000))
    );
    assert_eq!(finish(run.chance(2000, Cell::new(1, 1))).unwrap(), 0.0);
}

#[test]
fn the_all_dry_snail_is_never_impossible() {
    let run = run("problem=snail&depth=5000&steps=2000");
    assert_close(finish(run.chance(400, Cell::new(0, 400))).unwrap(), 0.25f64.powi(400), 1e-12);
    for day in [540, 1000, 2000] {
        assert_eq!(finish(run.chance(day, Cell::new(0, day as i32))).unwrap(), TINY);
        assert_eq!(finish(run.chance(day, Cell::new(0, day as i32 - 1))).unwrap(), 0.0);
    }
}

#[test]
fn a_tiny_loss_is_summed_and_not_taken_from_one() {
    let run = run("problem=walk&size=1x1&moves=0,0:1 0,1:1e-30&steps=5");
    assert_close(finish(run.tally(5)).unwrap().lost, 5e-30, 1e-12);
    let robot = crate::run("problem=robot&odds=1,1e-30,0,0&steps=2");
    assert_close(finish(robot.tally(2)).unwrap().lost, 2e-30, 1e-12);
}

#[test]
fn the_lightest_weights_keep_their_cells_positive() {
    for view in ["forward", "backward"] {
        let run = run(&format!(
            "problem=walk&size=1x60&moves=0,0:1e36 0,1:1&goals=0,59&steps=59&view={view}"
        ));
        let far = Cell::new(0, if view == "forward" { 59 } else { 0 });
        assert_eq!(finish(run.chance(59, far)).unwrap(), TINY);
        assert_eq!(finish(run.chance(58, far)).unwrap(), 0.0);
        assert_eq!(wide_float(finish(run.value()).unwrap()), "1e-2124");
    }
    let robot = run("problem=robot&odds=1e36,0,0,1&steps=12");
    assert_eq!(finish(robot.chance(12, Cell::new(0, 12))).unwrap(), TINY);
}

#[test]
fn the_smallest_chances_are_those_of_the_exact_table() {
    #[track_caller]
    fn assert_same(found: WideFloat, truth: ExactNumber) {
        let truth = truth.to_float();
        assert_eq!(found.is_zero(), truth.is_zero());
        assert!(
            truth.is_zero() || ((found / truth).to_f64() - 1.0).abs() < 1e-12,
            "{found:?} {truth:?}"
        );
    }
    // Each passes 1e-250, the end of the floats, and the size below which the quick engine is not trusted.
    for query in [
        "problem=walk&size=1x20&moves=0,0:1e30 0,1:1&goals=0,19&steps=22",
        "problem=walk&size=2x18&moves=0,0:1e30 0,1:1 1,1:2&edge=retry&pits=1,17&walls=1,5&steps=20",
        "problem=walk&size=3x4&moves=1,0:1e28 0,1:1 0,-1:3&edge=wrap&pits=1,0..1,3&start=all&steps=20",
        "problem=robot&odds=1e36,0,1,1&steps=12",
    ] {
        let views: &[_] = if query.contains("robot") { &[""] } else { &["", "&view=backward"] };
        for run in views.iter().map(|view| run(&format!("{query}{view}"))) {
            for step in 0..=run.scene().steps() {
                let exact = finish(run.exact_cells(Measure::Chance, step)).unwrap();
                let (layer, floats) = (
                    finish(run.true_layer(step)).unwrap(),
                    finish(run.layer(step)).unwrap().nearest_floats(),
                );
                for (cell, float) in layer.area.cells().zip(floats) {
                    let truth = exact.number(cell);
                    let nearest = match truth.to_float() {
                        size if size.is_zero() || size.to_f64().is_normal() => size.to_f64(),
                        _ => 5e-324,
                    };
                    assert_close(float, nearest, 1e-12);
                    assert_same(layer.value(cell).unwrap(), truth);
                }
                let totals = finish(run.exact_totals(Measure::Chance, step)).unwrap();
                for (found, truth) in finish(run.wide_totals(step)).unwrap().into_iter().zip(totals)
                {
                    assert_same(found, truth);
                }
                assert_same(
                    finish(run.value_after(step)).unwrap(),
                    finish(run.exact_value_after(step)).unwrap(),
                );
            }
        }
    }
}

#[test]
fn long_runs_keep_their_digits() {
    for (query, step, tolerance) in [
        ("size=8&steps=1000", 1000, 1e-12),
        ("size=8&steps=1000&view=backward", 1000, 1e-12),
        ("problem=snail&depth=900&rain=0.1&steps=1000", 800, 1e-12),
        ("problem=walk&size=3x4&moves=king&edge=retry&pits=2,3&steps=3000", 3000, 1e-10),
    ] {
        let run = run(query);
        let (layer, exact) = (
            finish(run.layer(step)).unwrap(),
            finish(run.exact_cells(Measure::Chance, step)).unwrap(),
        );
        for cell in layer.area.cells() {
            let truth = exact.text(cell);
            let floor = if truth == "0" { 0.0 } else { TINY };
            assert_close(layer.chance(cell), approximate(&truth).max(floor), tolerance);
        }
    }
}

#[test]
fn exact_values_can_be_too_large_where_floats_still_work() {
    let run = run("problem=snail&depth=10000&steps=10000");
    assert_eq!(finish(run.exact_value()).unwrap_err().code(), Code::TooLarge);
    assert_eq!(finish(run.exact_value_after(3)).unwrap().to_string(), "0");
    assert_eq!(finish(run.nearest_value()).unwrap(), 1.0);
}
