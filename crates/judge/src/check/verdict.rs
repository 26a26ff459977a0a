//! A printout against its layers. Of all its readings, the one with the most right counts.

use heatwalk_base::{Bilingual, Result, bilingual};
use heatwalk_process::{Run, Scene, scene::TableShape};

use super::{
    Check,
    comparison::{Comparison, Reference},
    diagnosis::Diagnosis,
    overlay::Fit,
    placed::{Placed, Reading},
    thorough::Thorough,
    truth::Truth,
};
use crate::bugs::{Cause, Finding};

/// One reading, compared.
struct Attempt<'a> {
    reference: Reference<'a>,
    layers: &'a [Box<dyn Placed>],
    /// The place of the first layer that is wrong, or else of the last, and how it compares.
    at: usize,
    first: Comparison,
    /// Over all the layers.
    checked: u32,
    wrong: u32,
}

impl<'a> Attempt<'a> {
    async fn of(reference: Reference<'a>, layers: &'a [Box<dyn Placed>]) -> Result<Self> {
        let mut attempt = Self {
            reference,
            layers,
            at: 0,
            first: Comparison::new(Fit::None),
            checked: 0,
            wrong: 0,
        };
        for (at, table) in layers.iter().enumerate() {
            let found = table.compare(&attempt.reference, layers.len() == 1).await?;
            let is_first = attempt.wrong == 0;
            attempt.checked += found.checked;
            attempt.wrong += found.wrong;
            if is_first {
                (attempt.at, attempt.first) = (at, found);
            }
        }
        Ok(attempt)
    }

    fn fit(&self) -> Fit {
        self.first.fit
    }

    /// Whether it should replace a plainer reading. Of two that are both wrong, it must be far less so.
    fn is_better_than(&self, plainer: &Self) -> bool {
        let rank = |own: &Self, weight: f64| {
            let share = weight * f64::from(own.wrong) / f64::from(own.checked.max(1));
            let has_margin = own.fit() == Fit::Margin;
            (own.fit() == Fit::None, own.wrong > 0 && has_margin, share, has_margin)
        };
        rank(self, 1.5) < rank(plainer, 1.0)
    }
}

pub(super) async fn of(
    run: &Run,
    readings: &[Reading],
    thorough: Option<&Thorough>,
) -> Result<Check> {
    let mut best: Option<Attempt> = None;
    for layers in readings {
        let numerals = layers.iter().flat_map(|table| table.numerals());
        for (at, truth) in Truth::candidates(run, numerals).into_iter().enumerate() {
            let attempt = Attempt::of(Reference::new(run, truth, thorough), layers).await?;
            if (at == 0 || attempt.first.agrees())
                && best.as_ref().is_none_or(|best| attempt.is_better_than(best))
            {
                best = Some(attempt);
            }
        }
    }
    let Attempt { reference, layers, at, mut first, checked, .. } =
        best.expect("there is a reading");
    let (table, diagnosis) = (&layers[at], Diagnosis::new(&reference, layers, at));
    let ((rows, cols), step, is_model) =
        (table.size(), table.step(), run.scene().model().is_some());
    let is_wrong = first.wrong > 0 || is_model && first.fit == Fit::None;
    let mut finding = if is_wrong { diagnosis.finding().await } else { None };
    let is_explained = finding.as_ref().is_some_and(|own| own.cause != Cause::Zeros);
    let padded = first.fit == Fit::Margin && (first.wrong == 0 || is_explained);
    // A table that does not fit has no cells to mark. Its cause is its size, unless it is one of the bugs
    // that change a table's size. In a model any bug may, since each layer has its own states.
    if first.fit != Fit::Cells && !padded {
        let is_resized = |own: &Finding| {
            is_model || matches!(own.cause, Cause::Transposed | Cause::Turned | Cause::Step)
        };
        let size = bilingual!("{rows}×{cols}", "{rows}×{cols}");
        finding = finding.filter(is_resized).or_else(|| Some(wrong_size(run.scene(), step, size)));
        first = Comparison::new(first.fit);
    }
    let mut check = Check {
        rows,
        cols,
        layers: layers.len() as u32,
        padded,
        residues: reference.truth != Truth::Real,
        checked,
        wrong: first.wrong,
        misses: first.misses,
        ..Check::new(step, finding)
    };
    if check.wrong > 0 && check.cause.is_none() {
        check.advice = diagnosis.remark();
    }
    Ok(check)
}

pub(super) fn wrong_size(scene: &Scene, step: u32, size: Bilingual) -> Finding {
    if let Some(model) = scene.model() {
        let advice = bilingual!(
            "The table lacks states that this step has. Print one layer, indexed by {names}.",
            "표에 이 단계의 상태가 빠져 있어요. {names} 값을 인덱스로 해서 한 층을 출력해 주세요.",
            names = model.variables().join(", ")
        );
        return Finding { advice, ..Cause::Size.into() };
    }
    let (board, side) = (scene.layout().area, 2 * step + 1);
    let (rows, cols, top) = (board.rows, board.cols, board.cols - 1);
    let right = match scene.table_shape() {
        TableShape::CentredSquare => bilingual!(
            "a robot's is a square of odd side, at least {side}×{side}, with the start in its middle.",
            "로봇의 표는 출발 칸이 가운데에 있고 한 변이 {side} 이상의 홀수인 정사각형이어야 해요."
        ),
        TableShape::Heights => bilingual!(
            "a snail's is one row, of heights 0 to {top}.",
            "달팽이의 표는 높이 0부터 {top}까지의 한 줄이어야 해요."
        ),
        TableShape::Board => {
            bilingual!("the board is {rows}×{cols}.", "판의 크기는 {rows}×{cols}.")
        }
    };
    let Bilingual { en, ko } = size;
    Finding::with(Cause::Size, bilingual!("The table is {en}, and ", "표의 크기는 {ko}, ") + right)
}
