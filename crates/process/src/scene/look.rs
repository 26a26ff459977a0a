//! The keys that only change the picture.

use heatwalk_base::{Quantity, Reason, Result, limits};

use super::{
    Input, Key, Keys, Mark, Scene, Sweep,
    choice::{Choice, choices},
    inputs::inputs,
    key,
    marks::marks,
    text::{Parsed, integer, is_infinity, pieces, plain, whole},
    weight::weight,
};
use crate::Cell;

/// [`choices!`], with a way to read the key without a scene.
macro_rules! picture_choices {
    ($(#[$doc:meta])* $name:ident { $($variants:tt)+ }) => {
        choices! { $(#[$doc])* $name { $($variants)+ } }

        impl $name {
            /// Reads the key's value, or takes the default.
            pub fn read(keys: &Keys, key: &str) -> Result<Self> {
                keys.read_or(key, Self::WORDS[0], Self::parse)
            }
        }
    };
}

picture_choices! {
    /// What is drawn.
    Picture {
        /// A board, or a history.
        Table = "table",
        /// The distribution of one variable, or of the number of moves.
        Bars = "bars",
        /// States as nodes, and moves as edges.
        Diagram = "diagram",
        /// The paths of the first moves, and the states that they merge into.
        Tree = "tree",
        /// The answer against the steps, or against what `sweep` names.
        Curve = "curve",
        /// The one that suits the scene.
        Auto = "auto",
    }
}

picture_choices! {
    /// How values become colours.
    Scale {
        /// From 0 to the layer's largest value.
        Layer = "layer",
        /// From 0 to 1.
        Fixed = "fixed",
        /// By powers, from the layer's smallest positive value to its largest.
        Log = "log",
        /// A colour for each item that a model decides on. Where it decides nothing, as `Layer`.
        Decision = "decision",
    }
}

picture_choices! {
    /// What is written in cells.
    Labels {
        /// Percents where they fit with room to spare.
        Auto = "auto",
        /// Nothing.
        None = "none",
        /// `6.25%`.
        Percent = "percent",
        /// `0.0625`.
        Decimal = "decimal",
        /// `1/16`.
        Fraction = "fraction",
        /// The number of paths.
        Paths = "paths",
        /// The value modulo the prime of `mod`. Without one, as `Auto`.
        Residue = "residue",
    }
}

picture_choices! {
    /// Which controls a figure has.
    Toolbar {
        /// Buttons and the timeline.
        Player = "player",
        /// Also the picture's options and the panels' tabs.
        Full = "full",
        /// None.
        None = "none",
    }
}

picture_choices! {
    /// The explanation that is open.
    Panel {
        /// None.
        None = "none",
        /// The selected cell's recurrence.
        Cell = "cell",
        /// One path and its chance.
        Path = "path",
        /// A solution to copy and step through.
        Code = "code",
        /// Listing paths against the DP.
        Cost = "cost",
        /// Random walkers.
        Sample = "sample",
        /// Questions on the next layer.
        Quiz = "quiz",
        /// The learner's own table.
        Check = "check",
    }
}

picture_choices! {
    /// Light or dark.
    Theme {
        /// As the host page is.
        Auto = "auto",
        /// Light.
        Light = "light",
        /// Dark.
        Dark = "dark",
    }
}

picture_choices! {
    /// How much of a figure there is round its board.
    Variant {
        /// A title, the answer, where the rest went, the board and the player.
        Card = "card",
        /// The answer, the board and a slim player.
        Compact = "compact",
        /// The board alone.
        Board = "board",
    }
}

picture_choices! {
    /// Which way the cell panel writes the recurrence.
    Way {
        /// From the cells of the step before.
        Pull = "pull",
        /// To the cells of the next step.
        Push = "push",
    }
}

picture_choices! {
    /// The language of the code panel's listing.
    Language {
        /// Python.
        Python = "python",
        /// C++.
        Cpp = "cpp",
        /// Java.
        Java = "java",
    }
}

/// The part of a large picture that is looked at.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Zoom {
    /// How many times it is enlarged. 1 shows all of it.
    pub factor: f64,
    /// The [tile](crate::Layout) in the middle, as far as the picture's edges allow.
    pub centre: Cell,
}

/// How a scene is shown.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Look {
    /// The step shown. A step past the scene's last means the last, so that `steps` can be lowered
    /// without changing it.
    pub step: u32,
    /// What is drawn.
    pub picture: Picture,
    /// What a curve varies, if not the steps.
    pub sweep: Option<Sweep>,
    /// The cell selected.
    pub cell: Option<Cell>,
    /// How values become colours.
    pub scale: Scale,
    /// Where the key `scale` is a number: the value that gets the strongest colour. The scale is
    /// then [`Scale::Fixed`].
    pub top: Option<f64>,
    /// What is written in cells.
    pub labels: Labels,
    /// Which controls there are.
    pub toolbar: Toolbar,
    /// The panel that is open.
    pub panel: Panel,
    /// Whether it plays when first seen.
    pub autoplay: bool,
    /// Steps a second.
    pub speed: f64,
    /// The first and last step of the loop, if it loops.
    pub repeat: Option<(u32, u32)>,
    /// Light or dark.
    pub theme: Theme,
    /// The part that is looked at.
    pub zoom: Zoom,
    /// The author's title. Empty for none.
    pub heading: String,
    /// The author's words for the final answer. Empty for none.
    pub caption: String,
    /// Words of a model, each with what the figure calls it.
    pub glossary: Vec<(String, String)>,
    /// The cells that the author points at.
    pub marks: Vec<Mark>,
    /// How much there is round the board.
    pub variant: Variant,
    /// What the reader may change.
    pub inputs: Vec<Input>,
    /// The name of the figures that share its step, cell and colour scale. Empty for none.
    pub group: String,
    /// What is typed in the path panel.
    pub path: String,
    /// Which way the cell panel writes the recurrence.
    pub flow: Way,
    /// The language of the code panel's listing.
    pub listing: Language,
}

impl Look {
    /// Reads the picture keys for a scene.
    pub fn parse(scene: &Scene, keys: &Keys) -> Result<Self> {
        let last = scene.steps();
        let step = keys.read(&key::STEP, step)?.min(last);
        let inputs = keys.read_verbatim(&key::INPUTS, |text| inputs(scene, text))?;
        // A reader who shrinks the board must not break the figure.
        let skips_missing = !inputs.is_empty();
        // A model has no cells until a run has found its states.
        let has_cells = scene.layout().is_known();
        let cell = keys.read_verbatim(&key::CELL, |text| {
            if has_cells { cell(scene, text, skips_missing) } else { Ok(None) }
        })?;
        let marks = keys.read_verbatim(&key::MARKS, |text| {
            if has_cells { marks(scene, text, skips_missing) } else { Ok(Vec::new()) }
        })?;
        let (scale, top) = keys.read(&key::SCALE, scale)?;
        let (picture, sweep) = picture(scene, keys, skips_missing)?;
        Ok(Self {
            step,
            picture,
            sweep,
            cell,
            scale,
            top,
            labels: keys.read(&key::LABELS, Labels::parse)?,
            toolbar: keys.read(&key::TOOLBAR, Toolbar::parse)?,
            panel: keys.read(&key::PANEL, Panel::parse)?,
            autoplay: is_on(keys, &key::AUTOPLAY),
            speed: keys.read(&key::SPEED, speed)?,
            repeat: is_on(keys, &key::REPEAT)
                .then(|| keys.read(&key::REPEAT, |text| range(text, last)))
                .transpose()?,
            theme: keys.read(&key::THEME, Theme::parse)?,
            zoom: keys.read(&key::ZOOM, |text| zoom(text, focus(scene, step, cell)))?,
            heading: keys.verbatim(&key::HEADING)?.trim().to_owned(),
            caption: keys.verbatim(&key::CAPTION)?.trim().to_owned(),
            glossary: keys.read_verbatim(&key::GLOSSARY, glossary)?,
            marks,
            variant: keys.read(&key::VARIANT, Variant::parse)?,
            inputs,
            group: keys.verbatim(&key::GROUP)?.trim().to_owned(),
            path: keys.verbatim(&key::PATH)?.to_owned(),
            flow: keys.read(&key::FLOW, Way::parse)?,
            listing: keys.read(&key::LISTING, |text| Language::parse(&text.replace('+', "p")))?,
        })
    }
}

/// With `skips_missing`, a picture that does not suit the scene gives way to the table.
fn picture(scene: &Scene, keys: &Keys, skips_missing: bool) -> Result<(Picture, Option<Sweep>)> {
    let picture = keys.read(&key::PICTURE, Picture::parse)?;
    let plugins = || scene.plugins().ok_or(Reason::NeedsPlugins);
    let sweep = keys.read_verbatim(&key::SWEEP, |text| match text.trim() {
        "" => Ok(None),
        text => (plugins()?.read_sweep)(scene, text).map(Some),
    })?;
    if matches!(picture, Picture::Table | Picture::Auto) {
        return Ok((picture, sweep));
    }
    match plugins().and_then(|plugins| (plugins.check_picture)(scene, picture, sweep.is_some())) {
        Ok(()) => Ok((picture, sweep)),
        Err(Reason::Picture(_)) if skips_missing => Ok((Picture::Table, sweep)),
        Err(reason) => Err(keys.error(&key::PICTURE, reason)),
    }
}

/// A switch is on when present, unless its value says otherwise, as a framework's `false` does.
fn is_on(keys: &Keys, key: &Key) -> bool {
    keys.get(key.name)
        .is_some_and(|value| !matches!(plain(value).trim(), "false" | "off" | "no" | "0"))
}

/// `inf` is the last step, which with no end is the limit.
fn step(text: &str) -> Parsed<u32> {
    if is_infinity(text) { Ok(u32::MAX) } else { whole(text, 0, limits::STEPS, Quantity::Steps) }
}

/// The tile of the selected cell, or else of the start, or else of the board's middle.
fn focus(scene: &Scene, step: u32, selected: Option<Cell>) -> Cell {
    let (layout, start) = (scene.layout(), scene.walk().and(scene.layout().start));
    let middle = Cell::new(layout.area.rows / 2, layout.area.cols / 2);
    layout.tile(step, selected.or(start).unwrap_or(middle))
}

fn zoom(text: &str, focus: Cell) -> Parsed<Zoom> {
    let (factor, centre) = match pieces(text, ",;")[..] {
        [factor] => (factor, Some(focus)),
        [factor, row, col] => {
            (factor, integer(row).zip(integer(col)).map(|(row, col)| Cell::new(row, col)))
        }
        _ => return Err(Reason::NotZoom),
    };
    match (weight(factor).map(|factor| factor.to_f64()), centre) {
        (Ok(factor), Some(centre)) if factor >= 1.0 => Ok(Zoom { factor, centre }),
        _ => Err(Reason::NotZoom),
    }
}

fn glossary(text: &str) -> Parsed<Vec<(String, String)>> {
    let mut names = Vec::new();
    for item in text.split([';', '；', '\n']).filter(|item| !item.trim().is_empty()) {
        match item.split_once(['=', '＝']).map(|(word, name)| (word.trim(), name.trim())) {
            Some((word, name)) if !word.is_empty() && !name.is_empty() => {
                names.push((word.to_owned(), name.to_owned()));
            }
            _ => return Err(Reason::NotGlossary),
        }
    }
    Ok(names)
}

fn scale(text: &str) -> Parsed<(Scale, Option<f64>)> {
    match (Scale::parse(text), weight(text)) {
        (Ok(scale), _) => Ok((scale, None)),
        (_, Ok(top)) if top.numerator > 0 => Ok((Scale::Fixed, Some(top.to_f64()))),
        _ => Err(Reason::NotScale),
    }
}

fn cell(scene: &Scene, text: &str, skips_missing: bool) -> Parsed<Option<Cell>> {
    let (text, _) = scene.layout().typed(text, "");
    if text.trim().is_empty() {
        return Ok(None);
    }
    match scene.layout().parse_box(&text, &text) {
        Err(reason) if skips_missing && !matches!(reason, Reason::NotCell) => Ok(None),
        found => Ok(found?.map(|own| Cell::new(own.top, own.left))),
    }
}

fn speed(text: &str) -> Parsed<f64> {
    let speed =
        weight(text).ok().filter(|speed| speed.numerator > 0).ok_or(Reason::NotSpeed)?.to_f64();
    Quantity::Speed.check(speed.ceil() as u64, limits::SPEED.into())?;
    Ok(speed)
}

fn range(text: &str, last: u32) -> Parsed<(u32, u32)> {
    // Frameworks write a bare attribute as "true".
    if matches!(text.trim(), "" | "true" | "repeat") {
        return Ok((0, last));
    }
    let (from, to) =
        text.split_once("..").or(text.split_once(['-', '~'])).ok_or(Reason::NotRange)?;
    match (integer(from), integer(to)) {
        (Some(from), Some(to)) if (0..=to).contains(&from) => {
            Ok(((from as u32).min(last), (to as u32).min(last)))
        }
        _ => Err(Reason::NotRange),
    }
}
