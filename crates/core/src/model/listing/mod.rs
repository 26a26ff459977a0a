//! A plain DP for a model, in Python.
//!
//! `program` writes the loop over layers or the memo, and `loops` turns the draws of a move into
//! `for` loops. Where `effects` or `loops` find that this cannot be done, the model's functions stay
//! as they are, and `enumerator.py` runs them once for each way that their draws can go. So do the
//! `equations`, which serve decisions and states that lead back to themselves.

mod effects;
mod equations;
mod loops;
mod names;
mod printer;
mod program;
mod shapes;

use names::Names;
use printer::{Gains, Printer};
use program::Program;
use shapes::{Holder, Shapes};

use super::{Model, parameters, syntax};
use crate::{
    Ask, Result, Run, Scene,
    graph::{Loops, with_graphs},
    scene::key,
};

impl Run {
    /// A Python program that prints the answer of this run's model, with `params` and `steps` in
    /// place. It is a loop over layers in the forward view, and a memo in the backward view, with
    /// decisions or with no end. Where states lead back to each other, it is value iteration.
    ///
    /// None if the scene is no model, if its answer is infinite, and for the moves of a model that
    /// decides.
    ///
    /// ```
    /// use heatwalk_core::{Run, Scene, work::finish};
    ///
    /// let text = "start = 0\nsteps = 2\ndef step(total): return total + randint(1, 6)";
    /// let run = Run::new(Scene::parse([("problem", "model"), ("model", text)])?);
    /// assert!(finish(run.listing())?.unwrap().contains("for roll in range(1, 7):"));
    /// # Ok::<(), heatwalk_core::Error>(())
    /// ```
    pub async fn listing(&self) -> Result<Option<String>> {
        let Some((engine, model)) = self.graph().zip(self.scene().model()) else { return Ok(None) };
        with_graphs(async {
            let (scene, solver) = (self.scene(), engine.floats().await?);
            let mut loops = Loops::None;
            if scene.is_endless() {
                let values = &solver.backward_limit().await?.values;
                if values.iter().any(|value| !value.is_finite()) {
                    return Ok(None);
                }
                loops = solver.graph.loops().await;
            }
            let is_listed = !model.has_decisions() || scene.ask() == Ask::Value;
            Ok(is_listed.then(|| scene.listing(model, loops)).flatten())
        })
        .await
    }
}

impl Scene {
    fn listing(&self, model: &Model, loops: Loops) -> Option<String> {
        let mut module = syntax::parse(&model.text, false).ok()?;
        parameters::replace(&mut module, syntax::parse(&model.params, true).ok()?).ok()?;
        if let Some(steps) = model.steps.filter(|_| self.keys().get(key::STEPS.name).is_some()) {
            parameters::set_steps(&mut module, steps);
        }
        let sources = [&model.text, &model.params].map(|text| syntax::Source::new(text));
        let write = |has_enumerator: bool| {
            let mut names = Names::new(&module);
            if !has_enumerator && !effects::are_plain(&module, &names, model.reads_time()) {
                return None;
            }
            names.has_enumerator = has_enumerator;
            let shapes = Shapes::new(&module);
            if self.ask() == Ask::Paths {
                // A count may be too large to be multiplied by a float.
                shapes.decides(shapes.held(Holder::Result("score")));
            }
            let (names, shapes, sources) = (&names, &shapes, &sources);
            let printer =
                Printer { names, shapes, sources, replaced: Vec::new(), gains: Gains::Kept };
            Program::new(self, model, &module, printer).write(loops)
        };
        let is_plain = loops == Loops::None && !model.has_decisions();
        is_plain.then(|| write(false)).flatten().or_else(|| write(true))
    }
}
