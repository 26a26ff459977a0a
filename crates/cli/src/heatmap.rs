//! A layer in a terminal's colours.

use anstyle::{RgbColor, Style};
use heatwalk_core::{
    Area, Axis, Cell, Ground, Measure, Result, Run, TINY, ValueKind, WideFloat, export,
    picture::{self, Decision, Heat, Viewport},
    scene::{Labels, Look, Theme},
};

/// The fewest columns for a row's number.
const MARGIN: usize = 5;
const LONGEST_NAME: usize = 40;

pub async fn draw(run: &Run, look: &Look, step: u32) -> Result<String> {
    let scene = run.scene();
    let board = scene.layout().area;
    let history = scene.layout().is_history;
    let cells = scene.layout().crop(step);
    let side = |from_last| scene.layout().value_axes().iter().nth_back(from_last);
    let [row_names, col_names] =
        [side(1), side(0)].map(|own| own.and_then(|own| own.names.as_ref().and(Some(own))));
    let tick =
        |axis: Option<&Axis>, value: i64| axis.map_or(value.to_string(), |own| own.name(value));
    let margin = MARGIN.max(1 + longest_name(row_names));
    let columns = terminal_size::terminal_size()
        .map_or(80, |(width, _)| usize::from(width.0))
        .saturating_sub(margin)
        .max(2);

    // A one-row board's layer is a column of its history, the last cell first.
    let area =
        if history { Area { top: 0, left: step as i32, rows: board.cols, cols: 1 } } else { cells };
    let mut labels = labels(run, look.labels, step, cells, columns).await?;
    for Decision { tile, name, .. } in picture::decisions(run, step, area).await? {
        let cell = if history { Cell::new(0, board.cols - 1 - tile.row) } else { tile };
        if let Some(label) =
            cells.contains(cell).then(|| labels.get_mut(cells.index(cell))).flatten()
        {
            *label += &format!(" {}", name.replace(char::is_control, " "));
        }
    }
    let width = labels.iter().map(|label| label.chars().count() + 2).max().unwrap_or(2);
    let name_width = 1 + longest_name(col_names);
    let width = if labels.is_empty() { width } else { width.max(name_width) };
    let block =
        if labels.is_empty() { (2 * cells.cols as usize).div_ceil(columns) as i32 } else { 1 };
    let mut heat = Heat::new(
        run,
        step,
        Viewport { area, block_rows: block, block_cols: block, scale: look.scale },
        look.top.map(|high| picture::Ends { low: 0.0, high }),
    )
    .await?;
    if history {
        heat.levels.reverse();
        heat.flags.reverse();
        heat.cols = heat.rows;
    }

    let palette = picture::palette(look.theme != Theme::Light);
    let negative_palette = picture::negative_palette(look.theme != Theme::Light);
    let bold = Style::new().bold();
    let [alive, arrived, lost] =
        run.quick_totals(step).await?.map(|part| brief(part, run.totals_kind()));
    let name = scene.step_name(step);
    let mut text = format!(
        "{bold}step {name}{bold:#}  alive {alive}  arrived {arrived}  lost {lost}\n{:margin$}",
        ""
    );
    let every = if width < 5 { 5 } else { 1 };
    let every = if col_names.is_some() { name_width.div_ceil(width) } else { every };
    for col in (0..heat.cols).step_by(every) {
        let number =
            tick(col_names, scene.layout().ticks(Cell::new(0, cells.left + col * block)).1);
        text += &if every == 1 {
            format!("{number:^width$}")
        } else {
            format!("{number:<0$}", width * every)
        };
    }
    text.truncate(text.trim_end().len());
    for (row, levels) in (0..).zip(heat.levels.chunks(heat.cols as usize)) {
        let number = tick(row_names, scene.layout().ticks(Cell::new(cells.top + row * block, 0)).0);
        text += &format!("\n{number:>0$} ", margin - 1);
        for (col, &level) in (0..).zip(levels) {
            let cell = Cell::new(cells.top + row * block, cells.left + col * block);
            let label = match (level, scene.walk().map_or(Ground::Open, |walk| walk.board.at(cell)))
            {
                (0, Ground::Wall) => "##",
                (0, Ground::Pit) => "x",
                (0, Ground::Goal) => "o",
                (0, Ground::Open) => "·",
                _ => labels.get(cells.index(cell)).map_or("", String::as_str),
            };
            let flags = heat.flags.get((row * heat.cols + col) as usize).copied().unwrap_or(0);
            let colours = if flags & Heat::NEGATIVE == 0 { &palette } else { &negative_palette };
            let style =
                if level == 0 { Style::new().dimmed() } else { on(colours[usize::from(level)]) };
            text += &format!("{style}{label:^width$}{style:#}");
        }
    }

    let span = heat.spans[0];
    let end = |value, power| match power {
        0 => brief(WideFloat::new(value), run.layer_kind()),
        _ => format!("{value:.1}e{power}"),
    };
    let low = if span.low == 0.0 { ">0".to_owned() } else { end(span.low, span.low_power) };
    let ramp: String =
        palette[1..].iter().step_by(11).map(|&colour| format!("{0} {0:#}", on(colour))).collect();
    let note = if block > 1 {
        format!("  (the largest of every {block} cells across)")
    } else {
        String::new()
    };
    let (at_least, high) = (if heat.exceeds { "≥" } else { "" }, end(span.high, span.high_power));
    Ok(format!("{text}\n{:margin$}{low} {ramp} {at_least}{high}{note}\n\n", ""))
}

/// In characters. A longer one runs over.
fn longest_name(axis: Option<&Axis>) -> usize {
    let names = axis.into_iter().flat_map(|axis| axis.values.iter().map(|&value| axis.name(value)));
    names.map(|name| name.chars().count()).max().unwrap_or(0).min(LONGEST_NAME)
}

/// One for each cell, or none. Labels that were asked for are kept even if they run over the width.
async fn labels(
    run: &Run,
    style: Labels,
    step: u32,
    cells: Area,
    columns: usize,
) -> Result<Vec<String>> {
    let layer = run.layer(step).await?;
    let written = |write: &dyn Fn(Cell) -> String| cells.cells().map(write).collect();
    let exact = async |measure| {
        let layer = run.exact_cells(measure, step).await?;
        Ok(written(&|cell| layer.text(cell)))
    };
    match style {
        Labels::None => Ok(Vec::new()),
        Labels::Auto if cells.cols as usize * 9 > columns => Ok(Vec::new()),
        Labels::Decimal if layer.kind == ValueKind::Chance => Ok(written(&|cell| {
            let chance = layer.chance(cell);
            if chance < 1e-4 { small(chance) } else { format!("{chance:.5}") }
        })),
        Labels::Fraction => exact(Measure::Chance).await,
        Labels::Paths => exact(Measure::Paths).await,
        Labels::Residue if run.scene().modulus().is_some() => {
            let residues = run.residue_cells(step).await?;
            let residue = |cell| residues[layer.area.index(cell)];
            Ok(written(&|cell| residue(cell).map_or("-".to_owned(), |own| own.to_string())))
        }
        _ => Ok(written(&|cell| brief(layer.value(cell).unwrap_or_default(), layer.kind))),
    }
}

/// A value in a few digits.
fn brief(value: WideFloat, kind: ValueKind) -> String {
    let (float, decimal) = (kind.float(value), value.decimal());
    match float.abs() {
        _ if kind == ValueKind::Chance => percent(float),
        1e-3..1e7 => export::float(format!("{float:.3}").parse().unwrap_or(float)),
        _ if value.is_zero() || !value.is_finite() => export::float(float),
        _ if decimal.power == 0 => format!("{float:.2e}"),
        _ => decimal
            .bound()
            .map_or_else(|| format!("{:.2}e{}", decimal.value, decimal.power), String::from),
    }
}

fn small(chance: f64) -> String {
    match chance {
        0.0 => "0".to_owned(),
        TINY => format!("<{TINY:e}"),
        _ => format!("{chance:.1e}"),
    }
}

fn percent(chance: f64) -> String {
    match chance {
        1.0 => "100%".to_owned(),
        0.999_95.. => ">99.99%".to_owned(),
        ..1e-4 => small(chance),
        _ => format!("{:.2}%", chance * 100.0),
    }
}

/// A background, with text that reads on it.
fn on([red, green, blue]: [u8; 3]) -> Style {
    let bright = 2 * u32::from(red) + 7 * u32::from(green) + u32::from(blue) > 1100;
    let text = if bright { RgbColor(0, 0, 0) } else { RgbColor(255, 255, 255) };
    text.on(RgbColor(red, green, blue))
}
