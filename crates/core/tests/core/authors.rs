//! The keys with which an author tells a story.

use heatwalk_core::{
    Area, Code, Result, Run,
    picture::{Ends, Heat, Viewport},
    scene::{Language, Look, Scale},
    work::finish,
};

use crate::{run, scene};

fn look(query: &str) -> Result<Look> {
    let run = Run::new(scene(query)?);
    finish(run.prepare())?;
    Look::parse(run.scene(), run.scene().keys())
}

/// Each mark as `top,left,rows,cols@step:note`.
fn marks(query: &str) -> Vec<String> {
    let text = |Area { top, left, rows, cols }: &Area| format!("{top},{left},{rows},{cols}");
    Vec::from_iter(look(query).unwrap().marks.iter().map(|mark| {
        let step = mark.step.map_or(String::new(), |step| format!("@{step}"));
        format!("{}{step}:{}", Vec::from_iter(mark.boxes.iter().map(text)).join(" "), mark.note)
    }))
}

const DIE: &str = "problem=model&model=n = 7\nP = 0.5\nsteps = 2\nstart = 3\n\
                   def step(x): return x + randint(1, 6)";

#[test]
fn marks_mean_the_same_however_they_are_typed() {
    for typed in [
        "2,3; 4,0..4,7: The last row",
        "(2, 3);(4, 7) .. (4, 0):The last row;",
        " ;２，３；\r\n4,0..4,7： The last row ",
    ] {
        assert_eq!(marks(&format!("marks={typed}")), ["2,3,1,1:", "4,0,1,8:The last row"]);
    }
}

#[test]
fn a_note_keeps_its_signs_and_may_be_about_several_cells() {
    assert_eq!(
        marks("marks=1,2 2,1@1: <b>Odds</b>: 1/8; 2 of them; 0,0: 시작"),
        ["1,2,1,1 2,1,1,1@1:<b>Odds</b>: 1/8; 2 of them", "0,0,1,1:시작"]
    );
}

#[test]
fn a_mark_names_its_cells_as_the_problem_does() {
    assert_eq!(marks("base=1&marks=1,1"), ["0,0,1,1:"]);
    assert_eq!(marks("problem=robot&steps=2&marks=-1,2"), ["0,1,1,1:"]);
    assert_eq!(marks("problem=snail&marks=3..5"), ["0,3,1,3:"]);
    assert_eq!(marks(&format!("{DIE}&marks=5..6")), ["0,2,1,2:"]);
}

#[test]
fn a_glossary_means_the_same_however_it_is_typed() {
    for typed in ["x=눈의 합; roll=a = b", " ;x ＝ 눈의 합\r\n roll = a = b；"] {
        let names = look(&format!("glossary={typed}")).unwrap().glossary;
        let pairs = Vec::from_iter(names.iter().map(|(word, name)| (&word[..], &name[..])));
        assert_eq!(pairs, [("x", "눈의 합"), ("roll", "a = b")]);
    }
}

#[test]
fn a_bad_value_is_refused_with_its_cause() {
    for (query, cause) in [
        ("marks=here: a note", "\"here: a note\", which is no mark"),
        ("marks=: a note", "which is no mark"),
        ("marks=1,1@x", "which is no mark"),
        ("marks=8,0", "is off a 8×8 board"),
        ("inputs=size=12..3", "\"size=12..3\", which is no range"),
        ("inputs=size=3", "which is no range"),
        ("inputs=depth=1..3", "name some of steps, view, size"),
        ("inputs=problem", "a reader cannot change"),
        ("glossary=wins", "write word=name"),
        ("glossary=a=", "write word=name"),
        ("scale=0", "a number above 0"),
        ("variant=tiny", "card, compact, board"),
    ] {
        let message = look(query).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(look(&format!("marks={}", "0,0;".repeat(201))).unwrap_err().code(), Code::TooLarge);
}

#[test]
fn where_the_reader_may_shrink_the_board_what_falls_off_it_is_left_out() {
    let query = "size=3&inputs=size=3..8&cell=5,5&marks=1,1; 7,7: the corner";
    assert_eq!(marks(query), ["1,1,1,1:"]);
    assert_eq!(look(query).unwrap().cell, None);
}

/// Each input as `name text least most value stops`, with a star for a parameter.
fn inputs(query: &str) -> Vec<String> {
    Vec::from_iter(look(query).unwrap().inputs.iter().map(|input| {
        let slider = input.slider.map(|own| [own.least, own.most, own.value, own.stops]);
        let star = if input.is_parameter { "*" } else { "" };
        format!("{}{star} {} {:?}", input.name, input.text, Vec::from_iter(slider).concat())
    }))
}

#[test]
fn inputs_have_the_scenes_values_and_the_authors_ranges() {
    for typed in ["size=3..12 view", " Size = 3 .. 12, VIEW;", "size=1..2\r\nsize=3~12 view"] {
        assert_eq!(
            inputs(&format!("view=Backward&inputs={typed}")),
            ["size 8 [3.0, 12.0, 8.0, 1.0]", "view backward []"]
        );
    }
    assert_eq!(inputs("problem=snail&inputs=rain=0..1"), ["rain 75% [0.0, 1.0, 0.75, 100.0]"]);
    assert_eq!(
        inputs(&format!("{DIE}&params=n=-2&inputs=n=-5..5 P=0.5..0.52 steps")),
        ["n* -2 [-5.0, 5.0, -2.0, 1.0]", "P* 0.5 [0.5, 0.52, 0.5, 1000.0]", "steps* 2 []"]
    );
    assert_eq!(inputs(&format!("{DIE}&steps=1&inputs=steps")), ["steps 1 []"]);
}

#[test]
fn a_scale_may_be_a_number_and_a_listing_cpp_by_its_own_name() {
    let look = look("scale=25%&listing=C++").unwrap();
    assert_eq!((look.scale, look.top, look.listing), (Scale::Fixed, Some(0.25), Language::Cpp));
}

/// After two moves on 3×3 the corner has 2/64, and (0, 2) has 1/64. `ask=moves` takes the graph engine.
#[test]
fn given_ends_set_the_colours_in_both_engines() {
    for query in ["size=3", "size=3&ask=moves"] {
        let run = run(query);
        let area = run.scene().layout().tiles(run.scene().steps());
        let viewport = Viewport { area, block_rows: 1, block_cols: 1, scale: Scale::Layer };
        let levels = |low, high| {
            let heat = finish(Heat::new(&run, 2, viewport, Some(Ends { low, high }))).unwrap();
            assert_eq!((heat.spans[0].low, heat.spans[0].high), (low, high));
            (heat.levels[0], heat.levels[2], heat.exceeds)
        };
        assert_eq!(levels(0.0, 4.0 / 64.0), (128, 65, false), "{query}");
        assert_eq!(levels(0.0, 1.0 / 64.0), (255, 255, true), "{query}");
        assert_eq!(levels(1.0 / 64.0, 4.0 / 64.0), (128, 1, false), "{query}");
    }
}
