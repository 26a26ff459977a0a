//! A layer, or a history, as levels of colour.

use std::borrow::Cow;

use super::{
    certainty::{Shown, correct_cells, is_near_one},
    clip, is_history, shown, tiles,
};
use crate::{
    Area, Cell, Ground, Layer, Result, Run, Scene, TINY, ValueKind, View, graph::with_graphs,
    layer::binary_exponent, scene::Scale, work::spend,
};

/// The most tiles whose values come along with their levels: more could not be labelled.
const MOST_VALUES: usize = 4_096;

/// Which tiles to draw, and how.
#[derive(Debug, Clone, Copy)]
#[cfg_attr(feature = "boundary", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub struct Viewport {
    /// The tiles.
    pub area: Area,
    /// Rows of tiles drawn as one.
    pub block_rows: i32,
    /// Columns of tiles drawn as one.
    pub block_cols: i32,
    /// How values become levels.
    pub scale: Scale,
}

/// Another name for [`Viewport`].
pub type Lens = Viewport;

/// The values that get the weakest and the strongest colour, where the picture does not set them itself.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ends {
    /// Above 0, colours go by powers.
    pub low: f64,
    /// Larger values get the same colour.
    pub high: f64,
}

impl Ends {
    pub(super) fn is_logarithmic(self) -> bool {
        self.low > 0.0 && self.low < self.high * (1.0 - 1e-9)
    }

    /// By more than rounding.
    pub(super) fn is_exceeded_by(self, value: f64) -> bool {
        value > self.high * (1.0 + 1e-9)
    }
}

/// The sizes of the values at the two ends of a legend.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Span {
    /// At level 1: 0 stands for "just above 0".
    pub low: f64,
    /// At level 255.
    pub high: f64,
    /// The power of ten that `low` is multiplied by. It is 0 for all that a float can hold.
    pub low_power: i32,
    /// The same for `high`.
    pub high_power: i32,
}

impl Span {
    fn of_floats(low: f64, high: f64) -> Self {
        Self { low, high, low_power: 0, high_power: 0 }
    }
}

/// A picture, before it has colours.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Heat {
    /// Rows of blocks.
    pub rows: i32,
    /// Columns of blocks.
    pub cols: i32,
    /// For each block, 0 if all its tiles are exactly zero, else the level of its *largest*, from
    /// 1 to 255. So no possible cell vanishes, and every colour is that of a real value. In
    /// the backward view a pit counts as zero, though it keeps its number in `values`.
    pub levels: Vec<u8>,
    /// Each tile's value, if there are few enough to label. Only a certain chance is 1.
    pub values: Vec<f64>,
    /// The legend: one, or in a history one for each step drawn.
    pub spans: Vec<Span>,
    /// The power of ten that each of `values` is multiplied by. It may be empty if all are 0.
    pub powers: Vec<i32>,
    /// For each block, the sum of what holds of it: [`NEGATIVE`](Self::NEGATIVE) and the constants
    /// after that. Empty for the chances of a grid.
    pub flags: Vec<u8>,
    /// Whether some value is above the [`Ends`] that were asked for.
    pub exceeds: bool,
}

impl Heat {
    /// The picture at a step. A history is the same at every step.
    pub async fn of(run: &Run, step: u32, viewport: Viewport) -> Result<Self> {
        Self::between(run, step, viewport, None).await
    }

    /// The same, with `ends` in place of the viewport's scale, if they are given.
    pub async fn between(
        run: &Run,
        step: u32,
        viewport: Viewport,
        ends: Option<Ends>,
    ) -> Result<Self> {
        // A grid gives all values below `TINY` as that, so such an end is not the true one.
        let ends = ends.filter(|ends| ends.high > TINY && ends.high.is_finite());
        let mut heat = if run.scene().is_general() {
            with_graphs(Self::of_values(run, step, viewport, ends)).await?
        } else {
            Self::of_grid(run, step, viewport, ends).await?
        };
        if run.layer_kind() == ValueKind::Chance {
            let area = clip(run.scene(), viewport.area);
            heat.correct_values(run, step, area).await?;
            if ends.is_none() && viewport.scale != Scale::Fixed {
                let all = tiles(run.scene());
                let has_cols = is_history(run.scene()) || area.cols == all.cols;
                heat.correct_spans(area.rows == all.rows && has_cols);
            }
        }
        Ok(heat)
    }

    async fn correct_values(&mut self, run: &Run, step: u32, area: Area) -> Result<()> {
        let mut cells = Vec::new();
        let mut rows =
            Vec::from_iter(self.values.chunks_mut(area.cols as usize).map(<[_]>::iter_mut));
        // Column by column, so that a history's steps rise.
        for col in area.col_range() {
            for (row, values) in area.row_range().zip(&mut rows) {
                let (step, cell) = shown(run.scene(), step, Cell::new(row, col));
                cells.extend(values.next().map(|value| Shown { step, cell, value }));
            }
        }
        correct_cells(run, cells).await
    }

    /// A legend that ends near 1 takes the largest value of its layer, if the picture has all of
    /// those. Otherwise it runs up to 1.
    fn correct_spans(&mut self, has_all: bool) {
        let layers = self.spans.len();
        for (at, span) in self.spans.iter_mut().enumerate() {
            if is_near_one(span.high) {
                let values = self.values.iter().skip(at).step_by(layers);
                let largest = values.copied().fold(0.0, larger);
                span.high = if has_all && is_near_one(largest) { largest } else { 1.0 };
            }
        }
    }

    async fn of_grid(run: &Run, step: u32, viewport: Viewport, ends: Option<Ends>) -> Result<Self> {
        if !is_history(run.scene()) {
            return Ok(Self::of_layer(run.scene(), &run.layer(step).await?, viewport, ends).await);
        }
        let (mut heat, viewport) = Self::blank(run.scene(), viewport);
        for step in viewport.area.col_range() {
            let layer = run.layer(step as u32).await?;
            heat.draw_column(run.scene(), &layer, viewport, ends);
            spend(3 * layer.amounts.len()).await;
        }
        Ok(heat)
    }

    pub(crate) async fn of_layer(
        scene: &Scene,
        layer: &Layer,
        viewport: Viewport,
        ends: Option<Ends>,
    ) -> Self {
        let (mut heat, viewport) = Self::blank(scene, viewport);
        heat.draw(scene, layer, viewport, ends).await;
        heat
    }

    /// A picture of zeros, and the viewport clipped to the tiles that exist.
    pub(super) fn blank(scene: &Scene, viewport: Viewport) -> (Self, Viewport) {
        let area = clip(scene, viewport.area);
        let (block_rows, block_cols) =
            (viewport.block_rows.clamp(1, area.rows), viewport.block_cols.clamp(1, area.cols));
        let viewport = Viewport { area, block_rows, block_cols, ..viewport };
        let (rows, cols) = ((area.rows - 1) / block_rows + 1, (area.cols - 1) / block_cols + 1);
        let values = vec![0.0; if area.size() <= MOST_VALUES { area.size() } else { 0 }];
        let levels = vec![0; (rows * cols) as usize];
        let (spans, powers, flags, exceeds) = Default::default();
        (Self { rows, cols, levels, values, spans, powers, flags, exceeds }, viewport)
    }

    /// Adds a layer's legend, and gives its ramp.
    fn add_ramp(&mut self, layer: &Layer, scale: Scale, ends: Option<Ends>) -> Ramp {
        let ramp = ends.map_or_else(|| Ramp::new(layer, scale), |ends| Ramp::between(layer, ends));
        self.exceeds |=
            ends.is_some_and(|ends| ends.is_exceeded_by(layer.worth(largest(&layer.amounts))));
        self.spans.push(ramp.span);
        ramp
    }

    async fn draw(&mut self, scene: &Scene, layer: &Layer, viewport: Viewport, ends: Option<Ends>) {
        let coloured = coloured(scene, layer);
        let ramp = self.add_ramp(&coloured, viewport.scale, ends);
        let area = viewport.area;
        let mut peaks = vec![0.0; area.cols as usize];
        for (top, levels) in area
            .row_range()
            .step_by(viewport.block_rows as usize)
            .zip(self.levels.chunks_mut(self.cols as usize))
        {
            peaks.fill(0.0);
            for row in top..(top + viewport.block_rows).min(area.top + area.rows) {
                let line = &coloured.amounts[layer.area.index(Cell::new(row, area.left))..];
                peaks
                    .iter_mut()
                    .zip(line)
                    .for_each(|(peak, &amount)| *peak = larger(*peak, amount));
            }
            for (level, block) in levels.iter_mut().zip(peaks.chunks(viewport.block_cols as usize))
            {
                *level = ramp.level(largest(block));
            }
            spend(5 * peaks.len() * viewport.block_rows as usize).await;
        }
        self.values
            .iter_mut()
            .zip(area.cells())
            .for_each(|(value, cell)| *value = layer.chance(cell));
    }

    fn draw_column(
        &mut self,
        scene: &Scene,
        layer: &Layer,
        viewport: Viewport,
        ends: Option<Ends>,
    ) {
        let coloured = coloured(scene, layer);
        let ramp = self.add_ramp(&coloured, viewport.scale, ends);
        let area = viewport.area;
        let col = (layer.step as i32 - area.left) as usize;
        let below_top = layer.amounts.len() - area.top as usize;
        let seen = below_top - area.rows as usize..below_top;
        let levels = self.levels[col / viewport.block_cols as usize..]
            .iter_mut()
            .step_by(self.cols as usize);
        let blocks = coloured.amounts[seen.clone()].rchunks(viewport.block_rows as usize);
        for (level, block) in levels.zip(blocks) {
            *level = ramp.level(largest(block)).max(*level);
        }
        let values = self.values.iter_mut().skip(col).step_by(area.cols as usize);
        values
            .zip(layer.amounts[seen].iter().rev())
            .for_each(|(value, &amount)| *value = layer.worth(amount));
    }
}

/// The layer that gives the colours. Going backward, a pit holds the chance of a walk that starts
/// there, but any walk that lands there is lost, so it must not look safe.
fn coloured<'a>(scene: &Scene, layer: &'a Layer) -> Cow<'a, Layer> {
    let mut coloured = Cow::Borrowed(layer);
    if scene.view() == View::Backward {
        for (at, ground) in scene.walk().board.ground().iter().enumerate() {
            if matches!(ground, Ground::Pit) {
                coloured.to_mut().amounts[at] = 0.0;
            }
        }
    }
    coloured
}

/// `f64::max` also handles NaN, which costs a call in wasm.
#[inline(always)]
fn larger(a: f64, b: f64) -> f64 {
    if a < b { b } else { a }
}

#[inline(always)]
fn largest(amounts: &[f64]) -> f64 {
    amounts.iter().copied().fold(0.0, larger)
}

/// Maps one layer's amounts to levels. It reads amounts rather than chances, so the picture
/// is right even where every chance is below [`TINY`].
struct Ramp {
    span: Span,
    logarithmic: bool,
    origin: f64,
    per_unit: f64,
}

impl Ramp {
    fn new(layer: &Layer, scale: Scale) -> Self {
        let high = largest(&layer.amounts);
        let linear = |high, per_unit| Self {
            span: Span::of_floats(0.0, high),
            logarithmic: false,
            origin: 0.0,
            per_unit,
        };
        match scale {
            Scale::Layer => linear(layer.worth(high), 1.0 / high),
            Scale::Fixed => linear(1.0, layer.unit.worth(1.0)),
            Scale::Log => {
                let positive = layer.amounts.iter().filter(|&&amount| amount > 0.0);
                let low =
                    positive.fold(high, |low, &amount| if amount < low { amount } else { low });
                let low = larger(low, high * TINY);
                if low >= high * (1.0 - 1e-9) {
                    return Self::new(layer, Scale::Layer);
                }
                let span = Span::of_floats(layer.worth(low), layer.worth(high));
                Self {
                    span,
                    logarithmic: true,
                    origin: log2(low),
                    per_unit: 1.0 / (log2(high) - log2(low)),
                }
            }
        }
    }

    fn between(layer: &Layer, ends: Ends) -> Self {
        let (unit, logarithmic) = (layer.unit.worth(1.0), ends.is_logarithmic());
        let (low, origin, per_unit) = if logarithmic {
            (ends.low, log2(ends.low) - log2(unit), 1.0 / (log2(ends.high) - log2(ends.low)))
        } else {
            (0.0, 0.0, unit / ends.high)
        };
        Self { span: Span::of_floats(low, ends.high), logarithmic, origin, per_unit }
    }

    #[inline(always)]
    fn level(&self, amount: f64) -> u8 {
        if amount == 0.0 {
            return 0;
        }
        let along = if self.logarithmic { log2(amount) - self.origin } else { amount };
        ((along * self.per_unit * 254.0 + 1.5) as i32).clamp(1, 255) as u8
    }
}

/// Within 0.002 and rising with its argument, which is all that 255 levels need.
#[inline(always)]
pub(super) fn log2(amount: f64) -> f64 {
    let over = f64::from_bits(amount.to_bits() << 12 >> 12 | 1f64.to_bits()) - 1.0;
    f64::from(binary_exponent(amount)) + over * (1.422_865 + over * (-0.582_085 + over * 0.159_22))
}
