//! The table of keys: one row for each, and their order in [`KEYS`].
//! Only tools read a key's help and its doc, so the build for figures has neither.

use super::{Key, Kind, Role};
use crate::{
    Ask, Edge, Problem, Rule,
    scene::{
        Labels, Language, Panel, Picture, Scale, Theme, Toolbar, Variant, ViewKey, Way,
        choice::Choice,
    },
};

/// Every key, those of the scene first.
pub const KEYS: &[Key] = &[
    PROBLEM, STEPS, VIEW, SIZE, START, BASE, ODDS, RULE, DEPTH, RAIN, MOVES, EDGE, WALLS, PITS,
    GOALS, ASK, MOD, MODEL, PARAMS, MEASURE, INPUT, ENTRY, AXES, SLICE, STEP, CELL, SCALE, LABELS,
    TOOLBAR, PANEL, AUTOPLAY, SPEED, REPEAT, THEME, LANG, ZOOM, HEADING, MARKS, VARIANT, INPUTS,
    GROUP, PATH, FLOW, LISTING, PICTURE, SWEEP, CAPTION, GLOSSARY,
];

/// A [`Key`]. No page shows its help or its documentation, so wasm leaves those out.
macro_rules! key {
    (name: $name:expr, role: $role:expr, kind: $kind:expr, default: $default:expr, help: $help:expr, doc: $doc:expr,) => {
        Key {
            name: $name,
            role: $role,
            kind: $kind,
            default: $default,
            #[cfg(not(target_family = "wasm"))]
            help: $help,
            #[cfg(not(target_family = "wasm"))]
            doc: $doc,
        }
    };
}

#[cfg(not(target_family = "wasm"))]
const BOXES_HELP: &str = "Cells and boxes: \"0,0 2,3..2,7\" ({problems})";

pub const PROBLEM: Key = key! {
    name: "problem",
    role: Role::Scene,
    kind: Kind::Choice(Problem::WORDS),
    default: Some(Problem::WORDS[0]),
    help: Some("{choices}"),
    doc: "Which question is asked.",
};

pub const STEPS: Key = key! {
    name: "steps",
    role: Role::Scene,
    kind: Kind::Number,
    default: Some("10"),
    help: Some(
        "Moves, or the snail's days; inf is no end (not robot) [default: {default}, or a model's own]",
    ),
    doc: "Moves, or the snail's days. A model has its own number, which this overrides. `Infinity` is no end, for all but the robot.",
};

pub const VIEW: Key = key! {
    name: "view",
    role: Role::Scene,
    kind: Kind::Choice(ViewKey::WORDS),
    default: Some(ViewKey::WORDS[0]),
    help: Some("{choices} ({problems})"),
    doc: "Which table a layer holds.",
};

pub const SIZE: Key = key! {
    name: "size",
    role: Role::Scene,
    kind: Kind::Number,
    default: Some("8"),
    help: Some("8, or rows by columns: 4x3 ({problems})"),
    doc: "`8`, or rows by columns as in `\"4x3\"`.",
};

pub const START: Key = key! {
    name: "start",
    role: Role::Scene,
    kind: Kind::Cell,
    default: Some("0,0"),
    help: Some("row,col or all ({problems})"),
    doc: "`\"row,col\"` or `\"all\"`. The default is the top left, whatever the base.",
};

pub const BASE: Key = key! {
    name: "base",
    role: Role::Scene,
    kind: Kind::Choice(&["0", "1"]),
    default: Some("0"),
    help: Some("Count rows and columns from {choices} ({problems})"),
    doc: "Whether keys count from 0 or 1.",
};

pub const ODDS: Key = key! {
    name: "odds",
    role: Role::Scene,
    kind: Kind::Weights,
    default: Some("1,1,1,1"),
    help: Some("Weights of east,west,south,north ({problems})"),
    doc: "The weights of east, west, south and north.",
};

pub const RULE: Key = key! {
    name: "rule",
    role: Role::Scene,
    kind: Kind::Choice(Rule::WORDS),
    default: Some(Rule::WORDS[0]),
    help: Some("{choices} ({problems})"),
    doc: "What makes the robot fail.",
};

pub const DEPTH: Key = key! {
    name: "depth",
    role: Role::Scene,
    kind: Kind::Number,
    default: Some("15"),
    help: Some("Metres ({problems}) [default: {default}]"),
    doc: "The depth of the well, in metres.",
};

pub const RAIN: Key = key! {
    name: "rain",
    role: Role::Scene,
    kind: Kind::Number,
    default: Some("75%"),
    help: Some("75%, 0.75 or 3/4 ({problems})"),
    doc: "The chance of climbing 2 m in a day: `\"75%\"`, `0.75` or `\"3/4\"`.",
};

pub const MOVES: Key = key! {
    name: "moves",
    role: Role::Scene,
    kind: Kind::List,
    default: Some("cross"),
    help: Some("knight, king, cross, or a list of drow,dcol[:weight] ({problems})"),
    doc: "`knight`, `king`, `cross`, or a list of `drow,dcol[:weight]`.",
};

pub const EDGE: Key = key! {
    name: "edge",
    role: Role::Scene,
    kind: Kind::Choice(Edge::WORDS),
    default: Some(Edge::WORDS[0]),
    help: Some("{choices} ({problems})"),
    doc: "What a move off the board or onto a wall does.",
};

pub const WALLS: Key = key! {
    name: "walls",
    role: Role::Scene,
    kind: Kind::List,
    default: None,
    help: Some(BOXES_HELP),
    doc: "Cells and boxes that cannot be landed on, as in `\"0,0 2,3..2,7\"`.",
};

pub const PITS: Key = key! {
    name: "pits",
    role: Role::Scene,
    kind: Kind::List,
    default: None,
    help: Some(BOXES_HELP),
    doc: "Cells and boxes on which a move loses.",
};

pub const GOALS: Key = key! {
    name: "goals",
    role: Role::Scene,
    kind: Kind::List,
    default: None,
    help: Some(BOXES_HELP),
    doc: "Cells and boxes that keep what reaches them.",
};

pub const ASK: Key = key! {
    name: "ask",
    role: Role::Scene,
    kind: Kind::Choice(Ask::WORDS),
    default: Some(Ask::WORDS[0]),
    help: Some("{choices}: the answer, the expected number of moves, or the number of paths"),
    doc: "The question: the problem's own answer, the expected number of moves, or the number of paths.",
};

pub const MOD: Key = key! {
    name: "mod",
    role: Role::Scene,
    kind: Kind::Number,
    default: None,
    help: Some("A prime below 2^31, such as 998244353, for values as residues. Counts take any modulus"),
    doc: "A prime below 2^31 or, with `ask: \"paths\"`, any number from 2 to there. Values are then also given as residues, as judges ask for them.",
};

pub const MODEL: Key = key! {
    name: "model",
    role: Role::Scene,
    kind: Kind::Text,
    default: None,
    help: Some("A model's text, in place of a .py file ({problems})"),
    doc: "The model, in Python: a simulation, or one random move.",
};

pub const PARAMS: Key = key! {
    name: "params",
    role: Role::Scene,
    kind: Kind::Assignments,
    default: None,
    help: Some("Top-level assignments to replace: \"n=10; start=0, 3\" ({problems})"),
    doc: "Replaces the model's top-level assignments, as in `\"n=10; start=0, 3\"` or `{ n: 10, start: [0, 3] }`.",
};

pub const MEASURE: Key = key! {
    name: "measure",
    role: Role::Scene,
    kind: Kind::Text,
    default: None,
    help: Some("What a simulation measures: wins, or \"play(10) > 3\" ({problems})"),
    doc: "What a simulation measures in each trial: a counter of its sampling loop, as in `\"wins\"`, or an expression, as in `\"play(10) > 3\"`. Left out, it is the one thing that the script measures.",
};

pub const INPUT: Key = key! {
    name: "input",
    role: Role::Scene,
    kind: Kind::Text,
    default: None,
    help: Some("A judge's input, for a problem of the library or a model that reads it with input()"),
    doc: "A judge's input, which the model reads with `input()` or `sys.stdin`.",
};

pub const ENTRY: Key = key! {
    name: "entry",
    role: Role::Scene,
    kind: Kind::Text,
    default: None,
    help: None,
    doc: "The library's problem that the model comes from. The playground then shows its question and its judge.",
};

pub const AXES: Key = key! {
    name: "axes",
    role: Role::Scene,
    kind: Kind::Text,
    default: None,
    help: Some("The one or two variables that are drawn: twos,threes ({problems})"),
    doc: "The one or two variables that are drawn. Left out, they are the first two.",
};

pub const SLICE: Key = key! {
    name: "slice",
    role: Role::Scene,
    kind: Kind::Assignments,
    default: None,
    help: Some("The other variables' values, in the backward view: ones=2 ({problems})"),
    doc: "The other variables' values in the backward view, as in `\"ones=2\"`. Left out, they are the start's.",
};

pub const STEP: Key = key! {
    name: "step",
    role: Role::Picture,
    kind: Kind::Number,
    default: Some("0"),
    help: Some("The one layer to use; with no end, inf is the limit"),
    doc: "The step shown.",
};

pub const CELL: Key = key! {
    name: "cell",
    role: Role::Picture,
    kind: Kind::Cell,
    default: None,
    help: None,
    doc: "The cell selected.",
};

pub const SCALE: Key = key! {
    name: "scale",
    role: Role::Picture,
    kind: Kind::Choice(Scale::WORDS),
    default: Some(Scale::WORDS[0]),
    help: Some("A terminal's colours: layer, fixed or log; or the value that gets the strongest"),
    doc: "How values become colours. A number is the value that gets the strongest.",
};

pub const LABELS: Key = key! {
    name: "labels",
    role: Role::Picture,
    kind: Kind::Choice(Labels::WORDS),
    default: Some(Labels::WORDS[0]),
    help: Some("A terminal's numbers: {choices}"),
    doc: "What is written in cells.",
};

pub const TOOLBAR: Key = key! {
    name: "toolbar",
    role: Role::Picture,
    kind: Kind::Choice(Toolbar::WORDS),
    default: Some(Toolbar::WORDS[0]),
    help: None,
    doc: "Which controls a figure has.",
};

pub const PANEL: Key = key! {
    name: "panel",
    role: Role::Picture,
    kind: Kind::Choice(Panel::WORDS),
    default: Some(Panel::WORDS[0]),
    help: None,
    doc: "The panel that is open.",
};

pub const AUTOPLAY: Key = key! {
    name: "autoplay",
    role: Role::Picture,
    kind: Kind::Switch,
    default: None,
    help: None,
    doc: "Whether a figure plays when first seen.",
};

pub const SPEED: Key = key! {
    name: "speed",
    role: Role::Picture,
    kind: Kind::Number,
    default: Some("1"),
    help: None,
    doc: "Steps a second.",
};

pub const REPEAT: Key = key! {
    name: "repeat",
    role: Role::Picture,
    kind: Kind::Switch,
    default: None,
    help: None,
    doc: "The steps to loop over: `2..6`, or empty for all.",
};

pub const THEME: Key = key! {
    name: "theme",
    role: Role::Picture,
    kind: Kind::Choice(Theme::WORDS),
    default: Some(Theme::WORDS[0]),
    help: Some("A terminal's background: dark or light"),
    doc: "Light or dark.",
};

pub const LANG: Key = key! {
    name: "lang",
    role: Role::Picture,
    kind: Kind::Text,
    default: None,
    help: None,
    doc: "The language of a figure's words.",
};

pub const ZOOM: Key = key! {
    name: "zoom",
    role: Role::Picture,
    kind: Kind::Text,
    default: Some("1"),
    help: None,
    doc: "How many times the picture is enlarged, and round which tile: `4`, or `4,50,50`.",
};

pub const HEADING: Key = key! {
    name: "heading",
    role: Role::Picture,
    kind: Kind::Text,
    default: None,
    help: None,
    doc: "The figure's title, in the author's words.",
};

pub const MARKS: Key = key! {
    name: "marks",
    role: Role::Picture,
    kind: Kind::Text,
    default: None,
    help: None,
    doc: "Cells and boxes to point at, with notes: `2,3; 4,0..4,7: the last row`.",
};

pub const VARIANT: Key = key! {
    name: "variant",
    role: Role::Picture,
    kind: Kind::Choice(Variant::WORDS),
    default: Some(Variant::WORDS[0]),
    help: None,
    doc: "How much of a figure there is round its board.",
};

pub const INPUTS: Key = key! {
    name: "inputs",
    role: Role::Picture,
    kind: Kind::Text,
    default: None,
    help: None,
    doc: "What the reader may change: `size=3..12 steps=1..30`.",
};

pub const GROUP: Key = key! {
    name: "group",
    role: Role::Picture,
    kind: Kind::Text,
    default: None,
    help: None,
    doc: "Figures of one group share their step, selected cell and colour scale.",
};

pub const PATH: Key = key! {
    name: "path",
    role: Role::Picture,
    kind: Kind::Text,
    default: None,
    help: None,
    doc: "What is typed in the path panel.",
};

pub const FLOW: Key = key! {
    name: "flow",
    role: Role::Picture,
    kind: Kind::Choice(Way::WORDS),
    default: Some(Way::WORDS[0]),
    help: None,
    doc: "Which way the cell panel writes the recurrence.",
};

pub const LISTING: Key = key! {
    name: "listing",
    role: Role::Picture,
    kind: Kind::Choice(Language::WORDS),
    default: Some(Language::WORDS[0]),
    help: None,
    doc: "The language of the code panel's listing.",
};

pub const PICTURE: Key = key! {
    name: "picture",
    role: Role::Picture,
    kind: Kind::Choice(Picture::WORDS),
    default: Some(Picture::WORDS[0]),
    help: None,
    doc: "What is drawn.",
};

pub const SWEEP: Key = key! {
    name: "sweep",
    role: Role::Picture,
    kind: Kind::Text,
    default: None,
    help: None,
    doc: "What a curve varies, a parameter or a key, as in `n=1..60`. Left out, it is the steps.",
};

pub const CAPTION: Key = key! {
    name: "caption",
    role: Role::Picture,
    kind: Kind::Text,
    default: None,
    help: None,
    doc: "The words beside the final answer, as in `flips, on average`.",
};

pub const GLOSSARY: Key = key! {
    name: "glossary",
    role: Role::Picture,
    kind: Kind::Text,
    default: None,
    help: None,
    doc: "What the figure calls a model's variables and a decision's items, as in `run=heads in a row; stop=keep it`.",
};
