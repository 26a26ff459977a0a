//! A layer, or a history, as levels of colour.

use heatwalk_base::{
    Result,
    number::{TINY, ValueKind, WideFloat},
    work::{self, spend},
};
use heatwalk_process::{Area, Cell, CellRole, Estimate, Layer, Run, Scene, View, scene::Scale};

use super::{
    Ends, Span,
    certainty::{Shown, correct_cells, is_near_one},
    clip,
    shades::{Shades, largest_size, without_pits},
    shows_score,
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

impl Viewport {
    /// The place of the block that shows one of its tiles, in a picture so many blocks wide.
    #[inline(always)]
    fn block_of(self, tile: Cell, cols: i32) -> usize {
        let (row, col) = (tile.row - self.area.top, tile.col - self.area.left);
        (row / self.block_rows * cols + col / self.block_cols) as usize
    }
}

/// A picture, before it has colours.
#[derive(Debug, Clone)]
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
    /// In [`flags`](Self::flags): the block's level is that of a value below 0.
    pub const NEGATIVE: u8 = 1;
    /// It has a value that is not defined, since `score` fails in a state that it leads to, or is not filled in yet.
    pub const UNDEFINED: u8 = 2;
    /// It has no state: none at all or, in the backward view, none in this layer.
    pub const NO_STATE: u8 = 4;
    /// The walk stops in all the states of one of its cells.
    pub const DONE: u8 = 8;
    /// It has a state that scores. This is left out where all the model's states do.
    pub const SCORES: u8 = 16;
    /// It has a state that does not score.
    pub const MISSES: u8 = 32;

    /// The picture at a step, with `ends` in place of the viewport's scale if they are given. A history is
    /// the same at every step.
    pub async fn new(run: &Run, step: u32, viewport: Viewport, ends: Option<Ends>) -> Result<Self> {
        run.prepare().await?;
        let (scene, kind) = (run.scene(), run.layer_kind());
        // A grid gives all values below `TINY` as that, so such an end is not the true one.
        let ends = ends.filter(|ends| ends.high > TINY && ends.high.is_finite());
        let top = match (viewport.scale, kind) {
            (Scale::Fixed, ValueKind::Chance) => WideFloat::ONE,
            // A state keeps the colour that it is filled in with.
            _ if ends.is_none() && (viewport.scale == Scale::Fixed || scene.fills()) => {
                largest_size(&run.layer(scene.steps()).await?)
            }
            _ => WideFloat::ZERO,
        };
        let (mut heat, viewport) = Self::blank(scene, kind, viewport);
        heat.mark_roles(scene, step, viewport).await;
        for (step, cells) in scene.layout().layers_in(step, viewport.area) {
            heat.draw(scene, run.layer(step).await?, cells, viewport, (top, ends)).await;
        }
        if kind == ValueKind::Chance {
            heat.correct_values(run, step, viewport.area).await?;
            if ends.is_none() && viewport.scale != Scale::Fixed && !scene.fills() {
                let (area, all) = (viewport.area, scene.layout().tiles(scene.steps()));
                heat.correct_spans(
                    area.rows == all.rows && (scene.layout().is_history || area.cols == all.cols),
                );
            }
        }
        Ok(heat)
    }

    /// Where an estimate's walks end.
    pub fn of_estimate(estimate: &Estimate, viewport: Viewport) -> Self {
        let (mut heat, viewport) = Self::blank(&estimate.scene, ValueKind::Chance, viewport);
        let top = WideFloat::new((viewport.scale == Scale::Fixed).into());
        work::finish(heat.draw(
            &estimate.scene,
            estimate.layer(),
            viewport.area,
            viewport,
            (top, None),
        ));
        let ends = heat.spans.iter_mut().flat_map(|span| [&mut span.low, &mut span.high]);
        ends.chain(&mut heat.values).for_each(|chance| *chance *= estimate.whole);
        heat
    }

    /// A picture of zeros, and the viewport clipped to the tiles that exist.
    fn blank(scene: &Scene, kind: ValueKind, viewport: Viewport) -> (Self, Viewport) {
        let area = clip(scene, viewport.area);
        let (block_rows, block_cols) =
            (viewport.block_rows.clamp(1, area.rows), viewport.block_cols.clamp(1, area.cols));
        let viewport = Viewport { area, block_rows, block_cols, ..viewport };
        let (rows, cols) = ((area.rows - 1) / block_rows + 1, (area.cols - 1) / block_cols + 1);
        let values = vec![0.0; if area.size() <= MOST_VALUES { area.size() } else { 0 }];
        let levels = vec![0; (rows * cols) as usize];
        let is_plain = kind == ValueKind::Chance && scene.model().is_none() && !scene.fills();
        let (powers, flags) =
            if is_plain { Default::default() } else { (vec![0; values.len()], levels.clone()) };
        (
            Self { rows, cols, levels, values, spans: Vec::new(), powers, flags, exceeds: false },
            viewport,
        )
    }

    pub(super) fn flags_of(role: CellRole, shows_score: bool) -> u8 {
        (u8::from(role.has_states && !role.goes_on) * Self::DONE)
            | (u8::from(shows_score && role.scores) * Self::SCORES)
            | (u8::from(role.misses) * Self::MISSES)
    }

    /// Flags what holds of a model's cells at every step.
    async fn mark_roles(&mut self, scene: &Scene, step: u32, viewport: Viewport) {
        let (layout, shows_score) = (scene.layout(), shows_score(scene));
        let first = layout.layers_in(step, viewport.area).next();
        let Some((step, cells)) = first.filter(|_| !layout.roles.is_empty()) else { return };
        self.flags.fill(Self::NO_STATE);
        for row in cells.row_range() {
            let roles = &layout.roles[layout.area.index(Cell::new(row, cells.left))..];
            for (col, &role) in cells.col_range().zip(roles).filter(|(_, role)| role.has_states) {
                let flags = &mut self.flags
                    [viewport.block_of(layout.tile(step, Cell::new(row, col)), self.cols)];
                *flags |= Self::flags_of(role, shows_score);
                // A backward layer tells for itself which states it has.
                if scene.view() == View::Forward {
                    *flags &= !Self::NO_STATE;
                }
            }
            spend(20 * cells.cols as usize).await;
        }
        if layout.is_history {
            for row in self.flags.chunks_mut(self.cols as usize) {
                let first = row[0];
                row.fill(first);
            }
        }
    }

    /// Draws some cells of a layer, and adds its legend. A fixed scale runs up to at least `top`.
    async fn draw(
        &mut self,
        scene: &Scene,
        layer: Layer,
        cells: Area,
        viewport: Viewport,
        (top, ends): (WideFloat, Option<Ends>),
    ) {
        let (layout, step, window) = (scene.layout(), layer.step, layer.window);
        let cells = cells.within(window);
        if !self.values.is_empty() || !self.flags.is_empty() {
            self.read_values(scene, &layer, cells, viewport).await;
        }
        let shades = Shades::new(without_pits(scene, layer), viewport.scale, top, ends);
        self.spans.push(shades.span);
        self.exceeds |= shades.exceeds;
        spend(3 * shades.amounts.len()).await;

        // The strongest amount in each column, over the rows of one block.
        let mut peaks = vec![0.0; cells.cols as usize];
        for row in cells.row_range() {
            let line = &shades.amounts[window.index(Cell::new(row, cells.left))..];
            let tile = layout.tile(step, Cell::new(row, cells.left));
            let (down, across) = (tile.row - viewport.area.top, tile.col - viewport.area.left);
            let is_one_row = layout.is_history || viewport.block_rows == 1;
            if !is_one_row {
                peaks
                    .iter_mut()
                    .zip(line)
                    .for_each(|(peak, &amount)| *peak = stronger(*peak, amount));
            }
            if row + 1 == cells.top + cells.rows || (down + 1) % viewport.block_rows == 0 {
                // A history's cells run upwards.
                let (size, first, stride) = match layout.is_history {
                    true => (viewport.block_rows, down % viewport.block_rows + 1, -self.cols),
                    false => {
                        (viewport.block_cols, viewport.block_cols - across % viewport.block_cols, 1)
                    }
                };
                let amounts = if is_one_row { &line[..peaks.len()] } else { &peaks };
                self.raise(
                    &shades,
                    amounts,
                    (viewport.block_of(tile, self.cols), stride),
                    (first, size),
                );
                peaks.fill(0.0);
            }
            spend(5 * peaks.len()).await;
        }
    }

    /// Colours a line of blocks that lie `stride` apart. The first has `left` of the amounts, and each of the
    /// others `size`.
    #[inline(never)]
    fn raise(
        &mut self,
        shades: &Shades,
        amounts: &[f64],
        (mut block, stride): (usize, i32),
        (mut left, size): (i32, i32),
    ) {
        let mut peak = 0.0;
        for (at, &amount) in amounts.iter().enumerate() {
            (peak, left) = (stronger(peak, amount), left - 1);
            if left > 0 && at + 1 < amounts.len() {
                continue;
            }
            let level = shades.level(peak);
            if level > self.levels[block] {
                self.levels[block] = level;
                if let Some(flags) = self.flags.get_mut(block) {
                    *flags = *flags & !Self::NEGATIVE | u8::from(peak < 0.0);
                }
            }
            (block, peak, left) = (block.wrapping_add_signed(stride as isize), 0.0, size);
        }
    }

    /// Takes the values of some cells for their labels, and the flags that come from them.
    async fn read_values(&mut self, scene: &Scene, layer: &Layer, cells: Area, viewport: Viewport) {
        for row in cells.row_range() {
            for (at, col) in
                (layer.window.index(Cell::new(row, cells.left))..).zip(cells.col_range())
            {
                let Some(value) = layer.value_at(at) else { continue };
                let tile = scene.layout().tile(layer.step, Cell::new(row, col));
                if let Some(flags) = self.flags.get_mut(viewport.block_of(tile, self.cols)) {
                    *flags = *flags & !Self::NO_STATE
                        | (u8::from(value.to_f64().is_nan()) * Self::UNDEFINED);
                }
                if !self.values.is_empty() {
                    let (at, shown) = (viewport.area.index(tile), layer.kind.decimal(value));
                    self.values[at] = shown.value;
                    self.powers.get_mut(at).into_iter().for_each(|power| *power = shown.power);
                }
            }
            spend(30 * cells.cols as usize).await;
        }
    }

    async fn correct_values(&mut self, run: &Run, step: u32, area: Area) -> Result<()> {
        let (layout, mut near_one) = (run.scene().layout(), Vec::new());
        let place = |step, cell| area.index(layout.tile(step, cell));
        if self.values.iter().any(|&value| is_near_one(value)) {
            for (step, cells) in layout.layers_in(step, area) {
                let shown = cells.cells().map(|cell| Shown {
                    step,
                    cell,
                    value: self.values[place(step, cell)],
                });
                near_one.extend(shown.filter(|own| is_near_one(own.value)));
            }
        }
        correct_cells(run, &mut near_one).await?;
        near_one.into_iter().for_each(|own| self.values[place(own.step, own.cell)] = own.value);
        Ok(())
    }

    /// A legend that ends near 1 takes the largest value of its layer, if the picture has all of
    /// those. Otherwise it runs up to 1.
    fn correct_spans(&mut self, has_all: bool) {
        let layers = self.spans.len();
        for (at, span) in self.spans.iter_mut().enumerate() {
            if is_near_one(span.high) {
                let values = self.values.iter().skip(at).step_by(layers);
                let largest = values.copied().fold(0.0, stronger);
                span.high = if has_all && is_near_one(largest) { largest } else { 1.0 };
            }
        }
    }
}

/// The one that is further from 0.
#[inline(always)]
fn stronger(a: f64, b: f64) -> f64 {
    if a.abs() < b.abs() { b } else { a }
}
