//! One state's equation: the terms that it is made of, or that it adds to other states.

use heatwalk_base::{
    Reason, Result,
    number::{Amount, WideFloat},
    work::spend,
};
use heatwalk_process::{Cell, Run, StateId, View};

use crate::{
    Term, Value,
    chain::{Chain, MOST_LISTED},
    terms::TermFinder,
};

/// One of a model's states in a layer.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct StateValue {
    /// Its variables' values: `3` or `1,2`.
    pub name: String,
    /// What the layer has for it.
    pub value: Value,
}

/// One item of a model's decision.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct Item {
    /// As the model has it.
    pub name: String,
    /// The model's own answer from this state, if it takes the item now and decides well after that.
    pub worth: Value,
    /// Whether it is the one that is taken.
    pub taken: bool,
}

/// With no end, how the equation `x = rest + stay · x` is solved: `leave · x = rest`.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
pub struct SelfTerm {
    /// The chance that the move stays in the state.
    pub stay: Value,
    /// One less that.
    pub leave: Value,
    /// The gain and all the other terms.
    pub rest: Value,
}

/// What a value rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub enum Basis {
    /// Its terms, and its gain.
    Terms,
    /// It is the weight of starting there.
    Start,
    /// It is the state's score, since the walk stops there or has no move left.
    Score,
    /// It is the weight of stopping there, or else 0, in the forward view with no end.
    Limit,
    /// It is found after very many moves, and the step before it is not kept.
    Leap,
    /// It is passed on to nothing, since no step follows.
    Last,
    /// The layer has no state in the cell.
    Absent,
}

/// Which terms a [`Recurrence`] lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub enum Terms {
    /// Those from the step before that add up to the cell's value. Step 0 has none.
    Pull,
    /// Those that the cell adds to others in the next step.
    Push,
    /// As `Pull`, but where the terms follow the moves out of the cell, as in the backward view,
    /// there is one for each move, in the scene's order: what a program's loop goes through.
    PullByMove,
    /// As `Push`, with one term for each move in the same way, which is so in the forward view.
    PushByMove,
}

/// One state's place in the DP.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "boundary", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "boundary", serde(rename_all = "camelCase"))]
pub struct Recurrence {
    /// The cell's value or, in a model, that of its [`state`](Self::state).
    pub own: Value,
    /// In the order of the states' variables, or of the moves.
    pub terms: Vec<Term>,
    /// How many more terms there are. A board has all of its terms listed.
    pub more: u32,
    /// What the value rests on.
    pub basis: Basis,
    /// The move's expected gain, which a backward value adds to its terms. None if it is 0.
    pub gain: Option<Value>,
    /// Going forward, what the next move adds to the answer: the value times that gain.
    pub earning: Option<Term>,
    /// The lines of a model that give the gain, the start or the score.
    pub lines: Vec<u32>,
    /// The model's state that is explained.
    pub state: Option<StateValue>,
    /// Where the cell has several states, a few of them: going forward, the largest.
    pub states: Vec<StateValue>,
    /// How many more it has.
    pub more_states: u32,
    /// The sum of them all, which is what a forward cell shows.
    pub sum: Option<Value>,
    /// Where the state's move decides, the first of its items. The terms are those of the one taken.
    pub items: Vec<Item>,
    /// How many more items it has.
    pub more_items: u32,
    /// Where the value is among its own terms.
    pub self_term: Option<SelfTerm>,
}

impl Recurrence {
    fn new(own: Value, basis: Basis) -> Self {
        Self {
            own,
            terms: Vec::new(),
            more: 0,
            basis,
            gain: None,
            earning: None,
            lines: Vec::new(),
            state: None,
            states: Vec::new(),
            more_states: 0,
            sum: None,
            items: Vec::new(),
            more_items: 0,
            self_term: None,
        }
    }

    /// The value at a step of one of a cell's states, and its terms of one kind. That is the state with
    /// the `picked` [name](StateValue::name) if it lies in the cell, in any slice, and otherwise the first
    /// of the cell's [`states`](Self::states).
    pub async fn explain(
        run: &Run,
        step: u32,
        cell: Cell,
        kind: Terms,
        picked: Option<&str>,
    ) -> Result<Self> {
        if run.scene().has_memory() {
            return Err(Reason::NeedsMemoryless.at("rule", &"self-avoiding"));
        }
        run.moment(step).await?;
        let (chain, layer_kind) = (Chain::of(run).await?, run.layer_kind());
        let found = Occupants::of(chain, step, cell, picked).await?;
        let Some(state) = found.chosen else {
            return Ok(Self::new(chain.value(&Amount::whole(0), layer_kind), Basis::Absent));
        };
        let mut amounts = run.amounts(step, &[&found.listed[..], &[state]].concat()).await?;
        let own = amounts.swap_remove(found.listed.len());
        let describe = |state, amount: &Amount| {
            Some(StateValue {
                name: chain.place(state).state?,
                value: chain.value(amount, layer_kind),
            })
        };
        let mut why = Self::new(chain.value(&own, layer_kind), Basis::Terms);
        why.state = describe(state, &own);
        if found.count > 1 {
            let listed = found.listed.iter().zip(&amounts);
            why.states = listed.filter_map(|(&state, amount)| describe(state, amount)).collect();
            why.more_states = (found.count - found.listed.len()) as u32;
            why.sum =
                (chain.scene.view() == View::Forward).then(|| Value::of(found.sum, layer_kind));
        }
        TermFinder { chain, state, step, own, kind, why }.find().await
    }
}

/// The states of a layer that one cell shows.
#[derive(Default)]
struct Occupants {
    chosen: Option<StateId>,
    /// Going forward the largest few, and going backward the first few.
    listed: Vec<StateId>,
    count: usize,
    sum: WideFloat,
}

impl Occupants {
    async fn of(chain: Chain<'_>, step: u32, cell: Cell, picked: Option<&str>) -> Result<Self> {
        let (layout, mut found) = (chain.scene.layout(), Self::default());
        if let Some(state) = layout.state(cell) {
            return Ok(Self {
                chosen: Some(state).filter(|&state| chain.process.items(state) > 0),
                ..found
            });
        }
        let (entries, mut values) = (chain.run.entries(step).await?, Vec::new());
        let is_backward = chain.scene.view() == View::Backward;
        for at in 0..entries.count() {
            let (state, value) = entries.get(at);
            spend(15).await;
            if layout.cell(state) != cell {
                continue;
            }
            if picked.is_some() && chain.place(state).state.as_deref() == picked {
                found.chosen = Some(state);
            }
            if layout.shows(state) {
                (found.count, found.sum) = (found.count + 1, found.sum + value);
                let rank = values
                    .partition_point(|other: &WideFloat| is_backward || !other.is_below(value));
                values.insert(rank, value);
                found.listed.insert(rank, state);
                values.truncate(MOST_LISTED);
                found.listed.truncate(MOST_LISTED);
            }
            spend(300).await;
        }
        Ok(Self { chosen: found.chosen.or(found.listed.first().copied()), ..found })
    }
}

/// One cell's value at every step. It is empty for a graph so large that this would take long.
pub async fn series(run: &Run, cell: Cell) -> Result<Vec<f64>> {
    run.prepare().await?;
    let mut chances = Vec::new();
    if run.affords_all_layers() {
        for step in 0..=run.scene().steps() {
            chances.push(run.chance(step, cell).await?);
        }
    }
    Ok(chances)
}
