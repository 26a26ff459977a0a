use heatwalk_core::{Code, Run, Scene, judge::Judge, work::finish};
use proptest::prelude::*;

use crate::{assert_close, cases, seeded};

#[test]
fn every_reference_input_gets_its_answer() {
    for case in cases(include_str!("../cases/judges.jsonl")) {
        let judge = Judge::named(case["judge"].as_str().unwrap()).unwrap();
        let scenes = judge.read(case["input"].as_str().unwrap()).unwrap();
        assert_eq!(scenes.len(), case["answers"].as_array().unwrap().len());
        for (at, keys) in scenes.into_iter().enumerate() {
            let run = Run::new(heatwalk_core::parse(keys).unwrap());
            assert_close(
                finish(run.nearest_value()).unwrap(),
                case["answers"][at].as_f64().unwrap(),
                1e-12,
            );
            if let Some(exact) = case["exact"][at].as_str() {
                assert_eq!(finish(run.exact_value()).unwrap().to_string(), exact);
            }
        }
    }
}

#[test]
fn a_cases_scene_is_the_one_that_its_keys_give() {
    for case in cases(include_str!("../cases/judges.jsonl")) {
        let judge = Judge::named(case["judge"].as_str().unwrap()).unwrap();
        let input = case["input"].as_str().unwrap();
        let values = |scene: Scene| {
            (scene.steps(), scene.layout().base(), scene.rule(), scene.walk().unwrap().clone())
        };
        let typed = judge.scenes(input).unwrap().map(|scene| values(scene.unwrap()));
        let keys = judge.read(input).unwrap().into_iter();
        assert!(typed.eq(keys.map(|keys| values(heatwalk_core::parse(keys).unwrap()))), "{input}");
    }
}

fn written(judge: Judge, input: &str) -> Vec<String> {
    finish(judge.answers(input).unwrap().written()).unwrap()
}

#[test]
fn cases_that_are_answered_together_get_the_reference_answers() {
    for case in cases(include_str!("../cases/judges.jsonl")) {
        let judge = Judge::named(case["judge"].as_str().unwrap()).unwrap();
        let answers = written(judge, case["input"].as_str().unwrap());
        assert_eq!(answers.len(), case["answers"].as_array().unwrap().len());
        for (at, answer) in answers.iter().enumerate() {
            let error = answer.parse::<f64>().unwrap() - case["answers"][at].as_f64().unwrap();
            assert!(error.abs() < 6e-11, "{case}");
        }
    }
}

#[test]
fn an_answer_below_the_floor_has_its_true_value() {
    // Counted in Python's whole numbers. On 3×3, two of the eight moves stay on: 4^-10000.
    assert_eq!(written(Judge::Lc688, "n = 4, k = 1000, row = 0, column = 0"), ["3.331963749e-412"]);
    assert_eq!(written(Judge::Boj15488, "3 1 1 10000"), ["2.512388058e-6021"]);
}

#[test]
fn the_snails_pairs_need_no_count() {
    let counted = Judge::Snail.read("2\n5 4\n3 2");
    for input in ["5 4\n3 2", "n m\r\n5, 4\r\n\r\n3, 2", "5 4 3 2"] {
        assert_eq!(Judge::Snail.read(input), counted, "{input}");
    }
    let cut_short = Judge::Snail.read("2\n5 4\n3").unwrap_err();
    assert!(cut_short.to_string().contains("(5 numbers), and has 4"), "{cut_short}");
}

#[test]
fn answers_are_plain_decimals() {
    let written = [0.0, 1.0, 0.75, 6.103515625e-5, 0.009_919_275_575_680_003, 1e-20]
        .map(|answer| Judge::Boj1405.write(answer));
    assert_eq!(
        written,
        ["0.0", "1.0", "0.75", "0.00006103515625", "0.00991927557568", "0.00000000000000000001"]
    );
    assert_eq!(Judge::Snail.write(0.5625), "0.5625000000");
}

#[test]
fn the_snails_answer_rounds_a_tie_to_even_as_printf_does() {
    // 1/2048 is 0.00048828125, and 3/2048 is 0.00146484375.
    assert_eq!(Judge::Snail.write(1.0 / 2048.0), "0.0004882812");
    assert_eq!(Judge::Snail.write(3.0 / 2048.0), "0.0014648438");
}

#[test]
fn input_is_read_however_it_was_typed_or_copied() {
    let clean = Judge::Lc688.read("8 30 6 4").unwrap();
    for input in [
        "\u{feff}  8\t30\r\n6\r\n\r\n4\r\n",
        "8,30,6,4",
        "８　３０　６　４",
        "n k row column\n8 30 6 4",
        "예제 입력 1 복사\n8 30 6 4\n예제 출력 1\n0.0001",
        "n = 8, k = 30, row = 6, column = 4",
        "Example 1:\n\nInput: N=8, K=30, col=4, row=6\nOutput: 0.00019\nExplanation: 2 moves",
        "n =\n8\nk =\n30\nrow =\n6\ncolumn =\n4",
    ] {
        assert_eq!(Judge::Lc688.read(input).as_ref(), Ok(&clean), "{input}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (judge, input, cause) in [
        (
            Judge::Lc688,
            "3 1 3 0",
            "row \"3\" is off a 3×3 board: this judge is 0-based, from 0 to 2",
        ),
        (Judge::Boj15488, "8 0 1 1", "x \"0\" is off a 8×8 board: this judge is 1-based"),
        (Judge::Boj15488, "8 1 1", "N x y K (4 numbers), and has 3"),
        (Judge::Boj15488, "8 1 one 2", "y \"one\" is not a whole number"),
        (Judge::Boj15488, "", "and has 0"),
        (Judge::Boj1405, "2 25 25 25 20", "add up to 95"),
        (Judge::Snail, "3\n5 4\n5 3", "(7 numbers), and has 5"),
        (Judge::Snail, "1\n5 -4", "m \"-4\""),
    ] {
        let error = judge.read(input).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error.code(), Code::Invalid);
    }
}

#[test]
fn inputs_past_the_judges_limits_are_answered_up_to_ours() {
    assert!(Judge::Boj15488.read("200 1 1 300").is_ok());
    assert!(Judge::Boj1405.read("24 25 25 25 25").is_ok());
    for (judge, input) in [
        (Judge::Boj1405, "99 25 25 25 25"),
        (Judge::Lc688, "1000 10000 0 0"),
        (Judge::Snail, "1 99999999999999999999 1"),
    ] {
        assert_eq!(judge.read(input).unwrap_err().code(), Code::TooLarge);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_input_is_refused_or_is_a_sound_scene(input in r"(([0-9]{1,2}|-?[0-9]{1,24}|n|k|row|=|:|%|\PC)[ ,\n]){0,13}") {
        for judge in [Judge::Boj15488, Judge::Lc688, Judge::Boj1405, Judge::Snail] {
            for case in judge.read(&input).unwrap_or_default() {
                prop_assert!(heatwalk_core::parse(case).is_ok());
            }
        }
    }
}

#[test]
fn leetcodes_older_names_are_read() {
    assert_eq!(Judge::Lc688.read("N = 4, K = 2, r = 0, c = 1"), Judge::Lc688.read("4 2 0 1"));
    assert!(Judge::Lc688.read("4 2 0 1").is_ok());
}
