//! The keys that only change the picture.

use super::{
    Keys, Problem, Scene,
    cells::Naming,
    text::{Parsed, choice, cut, integer, pair, whole},
    weight::weight,
};
use crate::{Cell, Quantity, Reason, Result, limits};

/// Declares the values of a key, the default first.
macro_rules! values {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[cfg_attr(feature = "boundary", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
        #[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
        pub enum $name {
            $($(#[$about])* $variant,)+
        }

        impl $name {
            /// Reads the key's value, or takes the default.
            pub fn read(keys: &Keys, key: &str) -> Result<Self> {
                let options = [$(($word, Self::$variant),)+];
                keys.read(key, options[0].0, |text| choice(text, &options))
            }
        }
    };
}

values! {
    /// How values become colours.
    Scale {
        /// From 0 to the layer's largest value.
        Layer = "layer",
        /// From 0 to 1.
        Fixed = "fixed",
        /// By powers, from the layer's smallest positive value to its largest.
        Log = "log",
    }
}

values! {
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
    }
}

values! {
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

values! {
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

values! {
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

/// How a scene is shown.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Look {
    /// The step shown. One past the scene's last is the last, so that `steps` can be lowered alone.
    pub step: u32,
    /// The cell selected.
    pub cell: Option<Cell>,
    /// How values become colours.
    pub scale: Scale,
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
}

impl Look {
    /// Reads the picture keys for a scene.
    pub fn parse(scene: &Scene, keys: &Keys) -> Result<Self> {
        let last = scene.steps();
        let step = keys.read("step", "0", |text| whole(text, 0, limits::STEPS, Quantity::Steps))?;
        Ok(Self {
            step: step.min(last),
            cell: keys.read("cell", "", |text| cell(scene, text))?,
            scale: Scale::read(keys, "scale")?,
            labels: Labels::read(keys, "labels")?,
            toolbar: Toolbar::read(keys, "toolbar")?,
            panel: Panel::read(keys, "panel")?,
            autoplay: keys.get("autoplay").is_some(),
            speed: keys.read("speed", "1", speed)?,
            repeat: match keys.get("repeat") {
                Some(_) => Some(keys.read("repeat", "", |text| range(text, last))?),
                None => None,
            },
            theme: Theme::read(keys, "theme")?,
        })
    }
}

fn cell(scene: &Scene, text: &str) -> Parsed<Option<Cell>> {
    let board = scene.walk().board.area();
    if text.trim().is_empty() {
        Ok(None)
    } else if scene.problem() == Problem::Robot {
        let cell = scene.named(pair(text).ok_or(Reason::NotCell)?);
        board
            .contains(cell)
            .then_some(Some(cell))
            .ok_or(Reason::OutOfReach { steps: scene.steps() })
    } else {
        Naming { board, base: scene.base() }.cell(text).map(Some)
    }
}

fn speed(text: &str) -> Parsed<f64> {
    let speed = weight(text).ok().filter(|speed| speed.above > 0).ok_or(Reason::NotSpeed)?.to_f64();
    Quantity::Speed.check(speed.ceil() as u64, limits::SPEED.into())?;
    Ok(speed)
}

fn range(text: &str, last: u32) -> Parsed<(u32, u32)> {
    // Frameworks write a bare attribute as "true".
    if matches!(text.trim(), "" | "true" | "repeat") {
        return Ok((0, last));
    }
    let (from, to) = cut(text, "..").or(text.split_once(['-', '~'])).ok_or(Reason::NotRange)?;
    match (integer(from), integer(to)) {
        (Some(from), Some(to)) if (0..=to).contains(&from) => {
            Ok(((from as u32).min(last), (to as u32).min(last)))
        }
        _ => Err(Reason::NotRange),
    }
}
