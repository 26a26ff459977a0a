//! One scene's solvers, each made when it is first needed.

use std::{
    cell::{self, OnceCell},
    rc::Rc,
};

use heatwalk_base::{
    Result, limits,
    number::{ExactNumber, Residue, ValueKind, WideFloat},
    work::{Boxed, Shared, out_of_line},
};
use heatwalk_process::{
    Ask, Cell, Entries, Filled, GraphEngine, LongRun, Loops, Measure, Moment, Names, Process,
    Scene, StateId, Table, View,
};

use super::{
    Call, List, Outcome, Scalar, Solver,
    explored::Explored,
    fill::Fill,
    items::Arrows,
    layout, names, rules_of, solvers,
    table::{self, Solved},
};

pub fn new_engine(scene: Scene) -> Box<dyn GraphEngine> {
    let (found, floats, names, prepared) = Default::default();
    let source = Rc::new(Source { scene: Rc::new(scene), found, floats, names, prepared });
    let (ask, prime) = (source.scene.ask(), source.scene.modulus().unwrap_or(0));
    Box::new(Engine {
        floats: Solved::new(source.clone(), |source| {
            Box::pin(async move { source.floats().await.cloned() })
        }),
        exact: [ask, Ask::Paths].map(|ask| {
            Solved::new(source.clone(), move |source| Box::pin(solvers::again(source, ask, 0)))
        }),
        residues: Solved::new(source.clone(), move |source| {
            Box::pin(solvers::again(source, ask, prime))
        }),
        arrows: Shared::default(),
        exact_cost_of_limit: Shared::default(),
        kind: OnceCell::new(),
        source,
    })
}

struct Engine {
    source: Rc<Source>,
    floats: Solved<WideFloat>,
    /// For the scene's own question, and for counting paths.
    exact: [Solved<ExactNumber>; 2],
    residues: Solved<Residue>,
    arrows: Shared<Arrows>,
    exact_cost_of_limit: Shared<u64>,
    kind: OnceCell<ValueKind>,
}

/// What the tables in all kinds of number share.
pub(super) struct Source {
    /// As it was read. It knows neither its layout nor, with no end, its timeline.
    pub scene: Rc<Scene>,
    /// How many nodes have been found so far.
    found: Rc<cell::Cell<usize>>,
    floats: Shared<Rc<Solver<WideFloat>>>,
    names: Shared<Option<Rc<dyn Names>>>,
    prepared: Shared<Rc<Explored>>,
}

impl Source {
    pub async fn floats(&self) -> Result<&Rc<Solver<WideFloat>>> {
        self.floats
            .get(|| Box::pin(solvers::in_floats(self.scene.clone(), self.found.clone())))
            .await
    }

    /// None if all values are whole numbers.
    pub async fn names(&self) -> Result<Option<&Rc<dyn Names>>> {
        let Some(model) = self.scene.model() else { return Ok(None) };
        let graph = &self.floats().await?.graph;
        let found = self.names.get(|| {
            let (model, graph) = (model.clone(), graph.clone());
            Box::pin(async move { Ok(names::of_model(&model, &graph).await) })
        });
        Ok(found.await?.as_ref())
    }

    pub async fn prepared(&self) -> Result<&Rc<Explored>> {
        let (floats, names) = (self.floats().await?, self.names().await?);
        let work = || prepare(Scene::clone(&self.scene), floats.clone(), names.cloned());
        self.prepared.get(|| Box::pin(work())).await
    }

    /// The order of filling and the step that a layer has reached in it, if it has only a part of the limit.
    pub async fn filling(&self, at: Moment) -> Result<Option<(&Fill, u32)>> {
        let Some(step) = at.filter(|_| self.scene.fills()) else { return Ok(None) };
        Ok(self.prepared().await?.fill.as_ref().map(|fill| (fill, step)))
    }

    /// The nodes of one of a solver's layers, with their values.
    pub async fn entries<N: Scalar>(
        &self,
        solver: &Solver<N>,
        view: View,
        at: Moment,
    ) -> Result<table::Entries<N>> {
        let Some((fill, step)) = self.filling(at).await? else {
            return solver.entries(view, at).await;
        };
        let filled = fill.nodes[..fill.at(step).so_far].to_vec();
        Ok(table::Entries::Filled(solver.backward_limit().await?, filled))
    }
}

async fn prepare(
    mut scene: Scene,
    solver: Rc<Solver<WideFloat>>,
    names: Option<Rc<dyn Names>>,
) -> Result<Rc<Explored>> {
    if scene.model().is_some() {
        let layout = layout::of_model(&scene, &solver, names.as_ref()).await?;
        scene = scene.with_layout(layout);
    }
    let fill = if scene.fills() { Some(Fill::new(&scene, &solver.graph).await?) } else { None };
    if let Some(fill) = &fill {
        scene = scene.with_timeline(fill.last_step() - 1);
    } else if scene.jumps() {
        let moves = solver.timeline(scene.layout().area.size()).await?;
        scene = scene.with_timeline(moves);
    }
    Ok(Rc::new(Explored::new(scene, solver, fill)))
}

impl Engine {
    fn exact(&self, measure: Measure) -> &Solved<ExactNumber> {
        &self.exact[usize::from(measure == Measure::Paths || self.source.scene.ask() == Ask::Paths)]
    }

    /// Fails with the model's own error, if a walk can end where `score` fails.
    async fn check_last_scores(&self, solver: &Solver<WideFloat>) -> Result<()> {
        let last = solver.forward_at(solver.steps).await?;
        if let Some(&node) = last.nodes.iter().find(|&&node| !solver.score(node).is_finite()) {
            let mut rules = rules_of(&self.source.scene);
            rules.begin(Call::Score, &solver.graph.variables(node));
            rules.next_outcome(&mut Outcome::default()).await?;
        }
        Ok(())
    }
}

impl GraphEngine for Engine {
    fn prepare(&self) -> Boxed<'_, &Scene> {
        Box::pin(async { Ok(&self.source.prepared().await?.scene) })
    }

    fn prepared(&self) -> Option<&Scene> {
        self.source.prepared.known().map(|explored| &explored.scene)
    }

    fn process(&self) -> Option<&dyn Process> {
        self.source.prepared.known().map(|explored| &**explored as &dyn Process)
    }

    fn answer_kind(&self) -> Option<ValueKind> {
        let solver = self.source.floats.known()?;
        Some(*self.kind.get_or_init(|| solver.answer_kind(&self.source.scene)))
    }

    fn can_lose(&self) -> Option<bool> {
        self.source.floats.known().map(|solver| solver.graph.can_lose())
    }

    fn reached(&self) -> u32 {
        let steps = self.prepared().unwrap_or(&self.source.scene).steps();
        self.source.floats.known().map_or(0, |solver| {
            let has_limit = match self.source.scene.fills() {
                true => self.prepared().is_some(),
                false => solver.limit.get().is_some() && solver.reached() >= steps,
            };
            match self.source.scene.jumps() {
                _ if has_limit => steps + 1,
                true => solver.reached().min(steps),
                false => solver.reached(),
            }
        })
    }

    /// Nobody knows how many states there are until all are
    /// found, so exploring only nears its share.
    fn progress(&self) -> f64 {
        const EXPLORING: f64 = 0.7;
        let Some(solver) = self.source.floats.known() else {
            let found = self.source.found.get() as f64;
            return EXPLORING * found / (found + 500_000.0);
        };
        let stepped = if solver.steps.is_some_and(|steps| steps > 0) {
            solver.stepped_share.get()
        } else {
            1.0
        };
        EXPLORING + (1.0 - EXPLORING) * stepped
    }

    fn exact_progress(&self, measure: Measure, step: u32) -> f64 {
        let reached = self.exact(measure).solver.known().map_or(0, |solver| solver.reached());
        (f64::from(reached) / (f64::from(step) + 1.0)).min(1.0)
    }

    fn answer(&self) -> Boxed<'_, WideFloat> {
        Box::pin(async {
            let solver = self.source.floats().await?;
            let answer = self.floats.answer(solver.steps).await?;
            if !answer.is_finite() {
                out_of_line(self.check_last_scores(solver)).await?;
            }
            Ok(answer)
        })
    }

    fn floats(&self) -> &dyn Table<WideFloat> {
        &self.floats
    }

    fn fractions(&self, measure: Measure) -> &dyn Table<ExactNumber> {
        self.exact(measure)
    }

    fn residues(&self) -> &dyn Table<Residue> {
        &self.residues
    }

    fn exact_cost(&self, at: Moment) -> Boxed<'_, u64> {
        Box::pin(async move {
            let solver = self.source.floats().await?;
            let of_limit = || -> Boxed<'static, u64> {
                let solver = solver.clone();
                Box::pin(async move { solver.exact_cost(None).await })
            };
            match at {
                Some(_) => solver.exact_cost(at).await,
                None => self.exact_cost_of_limit.get(of_limit).await.copied(),
            }
        })
    }

    fn size(&self) -> u64 {
        let graph = self.source.floats.known().map(|solver| &solver.graph);
        graph.map_or(0, |graph| {
            (graph.nodes() + graph.targets.len()) as u64 + graph.saved_transitions
        })
    }

    fn visits(&self, view: View, steps: u32) -> u64 {
        self.source.floats.known().map_or(0, |solver| match view {
            View::Backward if solver.graph.is_closed() => self.size() * u64::from(steps),
            _ => solver.graph.work(steps),
        })
    }

    fn entries(&self, view: View, at: Moment) -> Boxed<'_, Box<dyn Entries>> {
        Box::pin(async move {
            let entries =
                self.source.entries(self.floats.solver_for(view, at).await?, view, at).await?;
            Ok(Box::new(entries) as Box<dyn Entries>)
        })
    }

    fn reachable_after(&self, moves: u32) -> Boxed<'_, Vec<StateId>> {
        Box::pin(async move {
            let reached = self.source.floats().await?.reachable_after(moves).await;
            Ok(reached.nodes.iter().map(|&node| node.into()).collect())
        })
    }

    fn decisions(&self, at: Moment) -> Boxed<'_, Vec<Option<String>>> {
        Box::pin(async move { super::items::decisions(&self.source, at).await })
    }

    fn arrow<'a>(&'a self, item: &'a str) -> Boxed<'a, Option<Cell>> {
        Box::pin(async move {
            let explored = self.source.prepared().await?;
            Ok(self.arrows.get(|| Box::pin(Arrows::new(explored.clone()))).await?.of(item))
        })
    }

    fn filled(&self, step: u32) -> Option<Filled<'_>> {
        Some(self.source.prepared.known()?.fill.as_ref()?.at(step))
    }

    fn long_run(&self) -> Boxed<'_, LongRun> {
        Box::pin(async {
            self.floats.solver_for(View::Forward, None).await?.long_run(&self.source.scene).await
        })
    }

    fn loops(&self) -> Boxed<'_, Option<Loops>> {
        Box::pin(async {
            let solver = self.floats.solver_for(View::Backward, None).await?;
            let is_finite =
                solver.backward_limit().await?.values.iter().all(|value| value.is_finite());
            Ok(if is_finite { Some(solver.graph.loops().await) } else { None })
        })
    }
}

impl Solver<WideFloat> {
    fn answer_kind(&self, scene: &Scene) -> ValueKind {
        let is_chance =
            |score: &WideFloat| !score.is_finite() || !score.is_negative() && score.to_f64() <= 1.0;
        match scene.ask() {
            Ask::Paths => ValueKind::Count,
            Ask::Value if !scene.has_gains() && self.weights.scores.all(is_chance) => {
                ValueKind::Chance
            }
            _ => ValueKind::Number,
        }
    }

    async fn exact_cost(&self, step: Option<u32>) -> Result<u64> {
        let graph = &self.graph;
        let size = (graph.nodes() + graph.targets.len()) as u64;
        let (work, depth, eliminating) = match step {
            Some(step) if step > self.last_shown() && self.squared_steps.is_some() => {
                return Ok(limits::EXACT_WORK);
            }
            Some(step) => (graph.work(step), step.into(), 0),
            None => (size, graph.depth_ends.len() as u64, self.exact_elimination_cost().await?),
        };
        let stepping = work.saturating_mul(600 + 4 * depth);
        Ok((2_000 * size).saturating_add(stepping).saturating_add(eliminating))
    }
}
