//! A model: a problem of one's own, written as one random move.

use std::sync::Arc;

use super::{Axes, Descriptor, Digits, Parameters, PathSpelling, StepLimit, TableShape};
use crate::{
    Area, Board, Cell, Edge, Keys, Move, Reason, Result, Scene, Start, Walk,
    graph::{Axis, GRAPHS, Graphs},
    model::{Model, Steps},
    scene::{
        key,
        text::{Parsed, pieces, plain},
    },
};

#[derive(Debug, Clone)]
pub(crate) struct ModelProblem {
    _graphs: Graphs,
    model: Arc<Model>,
    /// The variables that are drawn, by their places in the state. None if `place` is.
    drawn: Vec<usize>,
    /// For each variable, the value that the `slice` key gives it.
    slice: Vec<Option<i64>>,
    /// The rows and the columns, or a history's one axis. None until a run has found the states.
    axes: Arc<[Axis]>,
}

impl Descriptor for ModelProblem {
    fn keys() -> &'static [&'static str] {
        &[
            key::PROBLEM.name,
            key::STEPS.name,
            key::VIEW.name,
            key::ASK.name,
            key::MOD.name,
            key::MODEL.name,
            key::PARAMS.name,
            key::AXES.name,
            key::SLICE.name,
        ]
    }

    fn read(keys: &Keys) -> Result<(Self, Option<u32>)> {
        let Some(_graphs) = GRAPHS else {
            return Err(keys.error(&key::PROBLEM, Reason::NeedsGraphs));
        };
        let given = match keys.get(key::STEPS.name) {
            Some(_) => StepLimit::USUAL.read_or_endless(keys)?.map_or(Steps::Endless, Steps::Given),
            None => Steps::Own,
        };
        let model = Model::read(keys.verbatim(&key::MODEL)?, keys.verbatim(&key::PARAMS)?, given)?;
        let steps = model.steps();
        if steps.is_none() {
            model.check_timeless()?;
        }
        let drawn = keys.read(&key::AXES, |text| read_axes(&model, text))?;
        let slice = keys.read(&key::SLICE, |text| read_slice(&model, text))?;
        Ok((Self { _graphs, model: Arc::new(model), drawn, slice, axes: Arc::new([]) }, steps))
    }

    fn step_limit(&self) -> StepLimit {
        StepLimit::USUAL
    }

    /// Only the board's size means anything: a model's moves are not those of a grid.
    fn build(&self, _steps: u32, _keys: &Keys) -> Result<Walk> {
        let length = |from_last| {
            self.axes.iter().nth_back(from_last).map_or(1, |axis| axis.values.len() as i32)
        };
        let (start, moves) =
            (Start::At(Cell::new(0, 0)), vec![Move { drow: 0, dcol: 0, weight: 1 }]);
        Ok(Walk { board: Board::open(length(1), length(0)), start, moves, edge: Edge::Fall })
    }

    fn start_mut(&mut self) -> Option<&mut Start> {
        None
    }

    fn axes(&self, _steps: u32) -> Axes<'_> {
        Axes::Values { axes: &self.axes, variables: self.model.variables() }
    }

    fn crop(&self, walk: &Walk, _step: u32) -> Area {
        walk.board.area()
    }

    fn is_history(&self) -> bool {
        if self.axes.is_empty() { self.drawn.len() == 1 } else { self.axes.len() == 1 }
    }

    fn path_spelling(&self) -> PathSpelling {
        PathSpelling { letters: &[], digits: Digits::Cell }
    }

    fn table_shape(&self) -> TableShape {
        TableShape::Board
    }
}

fn variable(model: &Model, name: &str) -> Parsed<usize> {
    let found = model.variables().iter().position(|variable| plain(variable) == name);
    found.ok_or_else(|| Reason::NotVariable {
        item: name.to_owned(),
        allowed: model.variables().join(", "),
    })
}

fn read_axes(model: &Model, text: &str) -> Parsed<Vec<usize>> {
    let drawn: Vec<usize> =
        pieces(text, ",;").into_iter().map(|name| variable(model, name)).collect::<Parsed<_>>()?;
    match drawn[..] {
        [] if !model.has_place() => Ok(Vec::from_iter(0..model.variables().len().min(2))),
        [] | [_] => Ok(drawn),
        [first, second] if first != second => Ok(drawn),
        _ => Err(Reason::NotAxes),
    }
}

fn read_slice(model: &Model, text: &str) -> Parsed<Vec<Option<i64>>> {
    let mut slice = vec![None; model.variables().len()];
    for entry in pieces(text, ",;=:").chunks(2) {
        let &[name, value] = entry else { return Err(Reason::NotSlice) };
        slice[variable(model, name)?] = Some(value.parse().map_err(|_| Reason::NotSlice)?);
    }
    Ok(slice)
}

impl Scene {
    #[inline(always)]
    fn model_problem(&self) -> Option<&ModelProblem> {
        match self.parameters() {
            Parameters::Model(own) => Some(own),
            _ => None,
        }
    }

    #[inline(always)]
    pub(crate) fn shared_model(&self) -> Option<&Arc<Model>> {
        self.model_problem().map(|own| &own.model)
    }

    /// Its model, if it is one.
    #[inline(always)]
    pub fn model(&self) -> Option<&Model> {
        self.shared_model().map(Arc::as_ref)
    }

    /// A model's rows and columns, or a history's one axis. Only the scene of a
    /// [prepared](crate::Run::prepare) run has them.
    pub fn value_axes(&self) -> &[Axis] {
        self.model_problem().map_or(&[], |own| &own.axes)
    }

    pub(crate) fn drawn_variables(&self) -> &[usize] {
        self.model_problem().map_or(&[], |own| &own.drawn)
    }

    pub(crate) fn slice(&self) -> &[Option<i64>] {
        self.model_problem().map_or(&[], |own| &own.slice)
    }

    /// The same model on a board with these axes.
    pub(crate) fn with_axes(&self, axes: Vec<Axis>) -> Result<Self> {
        let mut description = self.description().clone();
        if let Parameters::Model(own) = &mut description.parameters {
            own.axes = axes.into();
        }
        Self::build(description, self.keys().clone())
    }
}
