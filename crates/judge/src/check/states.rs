//! A model's printed layer against the right one.

use heatwalk_base::{Result, number::ValueKind, work::spend};
use heatwalk_explain::state_name;
use heatwalk_process::{Cell, Layer, StateId, View, rules::State};

use super::{
    comparison::{Change, Comparison, Reference, best_of},
    keyed::{self, Keyed, Keying},
    overlay::Fit,
    truth::{Truth, as_float},
};

/// Where terms of both signs cancel, floats leave up to this share of the layer's largest value.
const CANCELLED: f64 = 1e-12;

type Note<'a> = &'a mut dyn FnMut(&State, f64, Option<StateId>, bool);

impl Reference<'_> {
    /// A forward table must have 0 wherever the layer has no state. A backward one may have anything
    /// there: a learner's loop fills in states that no walk reaches, and a memo leaves them empty.
    pub async fn on_states(
        &self,
        keyings: &[Keyed],
        step: u32,
        change: Change<'_>,
    ) -> Result<Comparison> {
        let (layer, process) = (self.truth.layer(self.run, step).await?, self.run.process().await?);
        let (scene, layout) = (self.run.scene(), self.run.scene().layout());
        let sizes = layer.chances().map(f64::abs).filter(|size| size.is_finite());
        let noise = if layer.kind == ValueKind::Number {
            CANCELLED * sizes.fold(0.0, f64::max)
        } else {
            0.0
        };
        let (is_forward, mut forms) = (scene.view() == View::Forward, Vec::new());
        for keyed in keyings {
            let (mut truths, mut found) = (vec![None; keyed.len()], Comparison::new(Fit::Cells));
            let mut note = |key: &State, truth: f64, state, may_be_hole: bool| match keyed.find(key)
            {
                Some(at) if may_be_hole && keyed.numeral(at).is_unset() => {}
                Some(at) => truths[at] = Some((truth, state)),
                None if truth.abs() > noise && !may_be_hole => found.fit = Fit::None,
                None => {}
            };
            self.list(&layer, keyed.keying, &mut note).await?;
            for (at, expected) in truths.into_iter().enumerate() {
                found.checked += u32::from(expected.is_some());
                let Some((truth, state)) = expected.or(is_forward.then_some((0.0, None))) else {
                    continue;
                };
                let (numeral, cell) = (
                    keyed.numeral(at),
                    state.map(|state| layout.cell(state)).or(keyed.cell(scene, at)),
                );
                let value = change(truth, numeral.value);
                let is_right = self.truth.is_printed_as(value, numeral)
                    || (value - numeral.value).abs() <= noise;
                if !is_right
                    && let Some(miss) =
                        found.miss(cell.unwrap_or(Cell::new(-1, -1)), numeral, truth)
                {
                    miss.state = state.map(|state| state_name(&process.variables(state)));
                    miss.label = (keyed.keying == Keying::States || cell.is_none())
                        .then(|| keyed.label(scene, at));
                }
                spend(50).await;
            }
            // A forward layer from which every walk has been lost is all zeros, whatever the table's size.
            if found.fit != Fit::None && (found.checked > 0 || is_forward) {
                forms.push(found);
            }
        }
        Ok(best_of(forms))
    }

    /// Gives each key of a model's layer with its value, its state if it is one, and whether a right memo
    /// may lack it, because a search from the start never comes there.
    async fn list(&self, layer: &Layer, keying: Keying, note: Note<'_>) -> Result<()> {
        let (run, scene, process) = (self.run, self.run.scene(), self.run.process().await?);
        let (layout, by_cell) = (scene.layout(), keying == Keying::Axes);
        let place =
            |state| if by_cell { layout.area.index(layout.cell(state)) } else { state as usize };
        let mut unsearched = Vec::new();
        if let (Some(graph), Some(moves), View::Backward) =
            (run.graph(), scene.moves(), scene.view())
        {
            unsearched = vec![true; if by_cell { layout.area.size() } else { process.count() }];
            for state in graph.reachable_after(moves - layer.step).await? {
                unsearched[place(state)] = false;
                spend(20).await;
            }
        }
        let may_be_hole = |place: usize| unsearched.get(place) == Some(&true);
        if by_cell {
            for cell in layer.window.cells() {
                if layer.value(cell).is_some() {
                    note(
                        &keyed::key_of_cell(scene, cell),
                        layer.chance(cell),
                        None,
                        may_be_hole(layout.area.index(cell)),
                    );
                }
                spend(100).await;
            }
            return Ok(());
        }
        let entries = run.entries(layer.step).await?;
        let residues = if self.truth == Truth::Real {
            None
        } else {
            Some(run.residue_states(layer.step).await?)
        };
        let in_order = Vec::from_iter(residues.iter().flat_map(|own| own.states.chunks(own.width)));
        for at in 0..entries.count() {
            let (state, value) = entries.get(at);
            let variables = process.variables(state);
            let residue = |own: &heatwalk_process::StateLayer<_>| {
                own.values[in_order.binary_search(&&variables[..]).ok()?]
            };
            let value = residues.as_ref().map_or(value, |own| as_float(residue(own)));
            note(&keyed::key(&variables), value.to_f64(), Some(state), may_be_hole(place(state)));
            spend(200).await;
        }
        Ok(())
    }
}
