//! The commands of release 4a06065, as a script written against it uses them: their arguments, the
//! output that a program would read, and their exit codes. Sentences for people may change.

use assert_cmd::Command;
use serde_json::{Value, json};

/// What `layers knight --size 3 --steps 2 --format csv` saved in the release.
const CSV: &str = "step,row,col,probability
0,0,0,1\n0,0,1,0\n0,0,2,0\n0,1,0,0\n0,1,1,0\n0,1,2,0\n0,2,0,0\n0,2,1,0\n0,2,2,0
1,0,0,0\n1,0,1,0\n1,0,2,0\n1,1,0,0\n1,1,1,0\n1,1,2,0.125\n1,2,0,0\n1,2,1,0.125\n1,2,2,0
2,0,0,0.03125\n2,0,1,0\n2,0,2,0.015625\n2,1,0,0\n2,1,1,0\n2,1,2,0\n2,2,0,0.015625\n2,2,1,0\n2,2,2,0
";

struct Outcome {
    code: i32,
    out: String,
    errors: String,
}

/// The arguments are split on spaces, so lists in them are parted by `;`.
fn heatwalk(args: &str, input: &str) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_heatwalk"));
    let output = command.args(args.split_whitespace()).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

#[track_caller]
fn printed(args: &str, input: &str) -> String {
    let Outcome { code, out, errors } = heatwalk(args, input);
    assert_eq!((code, errors.as_str()), (0, ""), "{args}");
    out
}

#[track_caller]
fn json(args: &str) -> Value {
    serde_json::from_str(&printed(&format!("{args} --format json"), "")).unwrap()
}

#[test]
fn help_and_version_succeed() {
    for flag in ["--version", "-V"] {
        assert!(printed(flag, "").starts_with("heatwalk "));
    }
    for command in ["judge", "layers", "check"] {
        assert!(printed("--help", "").contains(command));
        for args in [format!("{command} -h"), format!("help {command}")] {
            assert!(printed(&args, "").contains(&format!("heatwalk {command}")));
        }
    }
}

#[test]
fn each_judge_prints_its_answer_as_a_decimal_or_exactly() {
    for (judge, input, decimal, exact) in [
        ("boj15488", "8 1 1 1\n", "0.25\n", "1/4\n"),
        ("boj15488", "3 1 1 7", "0.00006103515625\n", "1/16384\n"),
        ("boj15488", "3 2 2 1", "0.0\n", "0\n"),
        ("lc688", "1 0 0 0", "1.0\n", "1\n"),
        (
            "lc688",
            "Input: n = 3, k = 2, row = 0, column = 0\nOutput: 0.06250",
            "0.0625\n",
            "1/16\n",
        ),
        ("LC688", "3\n2\n0\n0\n", "0.0625\n", "1/16\n"),
        ("boj1405", "2 25 25 25 25", "0.75\n", "3/4\n"),
        ("boj1405", "2 10 20 30 40", "0.72\n", "18/25\n"),
        ("snail", "2\r\n5 4\r\n3 2\r\n", "0.9960937500\n0.9375000000\n", "255/256\n15/16\n"),
    ] {
        assert_eq!(printed(&format!("judge {judge}"), input), decimal);
        assert_eq!(printed(&format!("judge {judge} --exact"), input), exact);
    }
}

#[test]
fn layers_in_a_pipe_are_plain_numbers() {
    let every_step = "step 0: alive 1, arrived 0, lost 0\n1 0\n\n\
                      step 1: alive 0.25, arrived 0, lost 0.75\n0 0.25\n";
    assert_eq!(printed("layers walk --size 1x2 --steps 1", ""), every_step);
    assert_eq!(printed("layers --format TEXT --size=1x2 --steps=1 walk", ""), every_step);
    assert_eq!(
        printed("layers knight --size 3 --step 2 --exact", ""),
        "step 2: alive 1/16, arrived 0, lost 15/16\n1/32 0 1/64\n0 0 0\n1/64 0 0\n"
    );
}

#[test]
fn csv_is_as_released() {
    assert_eq!(printed("layers knight --size 3 --steps 2 --format csv", ""), CSV);
    assert_eq!(printed("layers knight --size 3 --steps 2 --base 1 --format CSV", ""), CSV);
    assert_eq!(
        printed("layers snail --depth 1 --step 1 --exact --format csv", ""),
        "step,row,col,probability\n1,0,0,0\n1,0,1,1/4\n1,0,2,3/4\n"
    );
}

#[test]
fn json_is_as_released() {
    assert_eq!(
        json("layers walk --size 1x2 --steps 1"),
        json!({ "rows": 1, "cols": 2, "answer": 0.25, "layers": [
            { "step": 0, "alive": 1, "arrived": 0, "lost": 0, "cells": [[1, 0]] },
            { "step": 1, "alive": 0.25, "arrived": 0, "lost": 0.75, "cells": [[0, 0.25]] },
        ]})
    );
    // The answer is that of the last step, whichever layer is asked for.
    assert_eq!(
        json("layers snail --depth 2 --steps 2 --step 1 --exact"),
        json!({ "rows": 1, "cols": 4, "answer": "1", "layers": [
            { "step": 1, "alive": "1/4", "arrived": "3/4", "lost": "0",
              "cells": [["0", "1/4", "3/4", "0"]] },
        ]})
    );
}

#[test]
fn every_scene_key_is_a_flag() {
    for (scene, answer) in [
        ("knight --size 3 --steps 2", "1/16"),
        ("knight --size 4x3 --base 1 --start 2,1 --steps 1", "3/8"),
        ("knight --size 3 --start all --steps 1", "2/9"),
        ("robot --steps 2 --odds 10,20,30,40", "18/25"),
        ("robot --steps 3 --rule self-avoiding", "9/16"),
        ("robot --steps 3 --rule avoid-start", "3/4"),
        ("robot --steps 3 --rule free", "1"),
        ("snail --depth 5 --steps 4", "255/256"),
        ("snail --depth 4 --steps 2 --rain 10%", "1/100"),
        ("walk --size 2x2 --steps 1 --moves king", "3/8"),
        ("walk --size 3 --steps 1 --moves knight", "1/4"),
        ("walk --size 2x2 --steps 1 --moves cross --walls 0,1 --edge fall", "1/4"),
        ("walk --size 1x3 --steps 1 --goals 0,1..0,2 --edge stay", "1/4"),
        ("walk --size 1x3 --steps 1 --goals 0,1..0,2 --edge wrap", "1/2"),
        ("walk --size 1x3 --steps 1 --goals 0,1..0,2 --edge retry", "1"),
        ("walk --size 2 --steps 1 --moves -1,0;1,0:3", "3/4"),
        (
            "walk --size 1x4 --start 0,1 --moves 0,1:2;0,-1 --pits 0,0 --goals 0,3 --steps 4",
            "44/81",
        ),
    ] {
        assert_eq!(json(&format!("layers {scene} --exact"))["answer"], answer, "{scene}");
    }
    assert_eq!(
        json("layers knight --size 3 --view backward --step 1")["layers"][0]["cells"],
        json!([[0.25, 0.25, 0.25], [0.25, 0, 0.25], [0.25, 0.25, 0.25]])
    );
}

#[test]
fn keys_that_are_left_out_keep_their_defaults() {
    for (problem, defaults) in [
        ("knight", "--size 8 --start 0,0 --base 0 --view forward"),
        ("robot", "--odds 1,1,1,1 --rule self-avoiding"),
        ("snail", "--depth 15 --rain 75%"),
        ("walk", "--size 8 --start 0,0 --moves cross --edge fall"),
    ] {
        let spelled_out = json(&format!("layers {problem} --steps 10 {defaults}"));
        assert_eq!(json(&format!("layers {problem}")), spelled_out);
    }
}

#[test]
fn the_picture_flags_are_taken_and_change_no_number() {
    let scene = "knight --size 3 --steps 2 --scale log --labels paths --theme light";
    assert_eq!(printed(&format!("layers {scene} --format csv"), ""), CSV);
    printed(&format!("check {scene} --step 2 -"), CSV);
}

#[test]
fn check_exits_with_0_for_a_right_table() {
    for (scene, table) in [
        ("knight --size 3 --step 2", "[[0.03, 0, 0.02], [0, 0, 0], [0.02, 0, 0]]"),
        ("knight --size 3 --step 1", "dp[1]:\r\n0 0 0\r\n0 0 1/8\r\n0 12.5% 0\r\n"),
        ("knight --size 3 --step 1", "0;0;0\n0;0;0,125\n0;0,125;0"),
        ("knight --size 3 --step 1", "   0  1  2\n0  0  0  0\n1  0  0  0.125\n2  0  0.125  0"),
        ("robot --odds 1,2,3,4 --step 1", "0 0.4 0\n0.2 0 0.1\n0 0.3 0"),
        ("snail --depth 5 --step 2", "0 0 0.0625 0.375 0.5625"),
    ] {
        printed(&format!("check {scene} -"), table);
    }
}

#[test]
fn check_reads_a_file_that_the_release_exported() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, CSV).unwrap();
    for step in ["0", "1", "2"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_heatwalk"));
        command.args(["check", "knight", "--size", "3", "--step", step]).arg(file.path());
        command.assert().code(0);
    }
}

#[test]
fn check_exits_with_1_for_a_wrong_table() {
    let Outcome { code, out, errors } =
        heatwalk("check knight --size 3 --step 2 -", "[[2, 0, 1], [0, 0, 0], [1, 0, 0]]");
    assert_eq!((code, errors.as_str()), (1, ""));
    assert!(out.contains("(0, 0)") && out.contains("0.03125"), "{out}");
    assert_eq!(heatwalk("check knight --size 3 --step 2 -", "0.5 0\n0 0.25").code, 1);
}

#[test]
fn bad_input_exits_with_2_and_is_named_on_standard_error() {
    for (args, input, named) in [
        ("", "", "heatwalk"),
        ("judge boj1", "", "boj1"),
        ("judge lc688", "3 1 3 0", "row \"3\""),
        ("judge boj1405", "2 25 25 25 24", "100"),
        ("layers bishop", "", "problem \"bishop\""),
        ("layers knight --size 3 --start 3,1", "", "start \"3,1\""),
        ("layers knight --steps -1", "", "steps \"-1\""),
        ("layers knight --step 11", "", "step \"11\""),
        ("layers knight --depth 3", "", "depth \"3\""),
        ("layers knight --size 999999999", "", "size \"999999999\""),
        ("layers knight --scale huge", "", "scale \"huge\""),
        ("layers knight --toolbar full", "", "--toolbar"),
        ("layers knight --format xml", "", "xml"),
        ("layers knight --sise 3", "", "--sise"),
        ("check knight --size 3 --step 1 -", "0 0 0\n0 0.125\n0 0.125 0\n", "line 2"),
        ("check knight --step 1 no-such-file.txt", "", "no-such-file.txt"),
    ] {
        let Outcome { code, out, errors } = heatwalk(args, input);
        assert_eq!((code, out.as_str()), (2, ""), "{args}");
        assert!(errors.contains(named), "{args}: {errors}");
    }
}
