//! A model as the rules of a graph: it calls the model's functions, and checks what they return.

use std::rc::Rc;

use heatwalk_base::{
    Bilingual, Error, Result,
    number::{Rational, WideFloat},
};
use heatwalk_process::{
    Ask, Model,
    rules::{Call, Outcome, Rules, Scoring, State, Status, copy_state},
};

use super::{
    Excess, Mistake, ModelError, Script, Start, label,
    runtime::{Effects, Heap, Machine, Progress, Value},
};

pub(crate) struct Simulator {
    model: Rc<Script>,
    pub machine: Machine,
    call: Call,
    state: State,
    /// The gain or the score of the last outcome.
    amount: Value,
    /// What `label` or `ground` last said.
    text: Option<Bilingual>,
    /// For a `start` that is a plain value: whether it has been given out.
    has_started: bool,
}

/// Reads a whole number, or a tuple or list of them. False unless that fills `integers` exactly.
#[inline(always)]
pub(super) fn read_integers(heap: &Heap, value: &Value, integers: &mut [i64]) -> bool {
    let values = match *value {
        Value::Tuple(items) => heap.values(items),
        Value::List(_) => heap.values(heap.stored_items(*value).unwrap_or_default()),
        _ => std::slice::from_ref(value),
    };
    let mut at = 0;
    while at < values.len() && at < integers.len() {
        integers[at] = match values[at] {
            Value::Int(integer) | Value::Ratio(integer, 1) => integer,
            Value::Bool(truth) => truth.into(),
            _ => return false,
        };
        at += 1;
    }
    values.len() == integers.len()
}

/// Why [`read_integers`] could not read a state.
#[cold]
pub(super) fn not_state(heap: &Heap, value: Value, variables: &[String]) -> Mistake {
    let values =
        heap.stored_items(value).map_or(std::slice::from_ref(&value), |items| heap.values(items));
    if values.iter().any(|&value| heap.whole(value).is_some() && value.small_whole().is_none()) {
        return Excess::Bits.over(63);
    }
    Mistake::NotState(heap.quote(value), variables.join(", "))
}

impl Simulator {
    pub fn new(model: Rc<Script>) -> Self {
        let machine = model.machine.clone();
        Self {
            model,
            machine,
            call: Call::Start,
            state: State::default(),
            amount: Value::Int(0),
            text: None,
            has_started: false,
        }
    }

    #[cold]
    fn error(&mut self, mut error: ModelError) -> Error {
        // An error quotes the text, and `score` may fail in every state.
        self.machine.heap.operations += 1_000 + self.model.text.len() / 8;
        error.location.get_or_insert(self.machine.last_location());
        error.state = match self.call {
            Call::Start => None,
            Call::Move { time } if self.model.reads_time() => {
                Some(format!("{}, t={time}", self.model.describe_state(&self.state)))
            }
            _ => Some(self.model.describe_state(&self.state)),
        };
        self.model.error(error)
    }

    /// Fills in an outcome from what a function returned.
    #[inline(always)]
    fn read(&mut self, outcome: &mut Outcome) -> std::result::Result<(), Mistake> {
        let (heap, variables) = (&self.machine.heap, &self.model.variables);
        let value = self.machine.returned();
        outcome.lost = false;
        match self.call {
            Call::Start | Call::Move { .. } => {
                outcome.lost = matches!((self.call, value), (Call::Move { .. }, Value::None));
                if !outcome.lost
                    && !read_integers(heap, value, &mut outcome.state[..variables.len()])
                {
                    return Err(not_state(heap, *value, variables));
                }
                self.machine.gain.copy_to(&mut self.amount);
            }
            Call::Done if matches!(value, Value::Bool(_)) => value.copy_to(&mut self.amount),
            Call::Done => self.amount = Value::Bool(heap.is_true(*value)),
            Call::Score if value.is_number() => value.copy_to(&mut self.amount),
            Call::Score => return Err(Mistake::NotScore(heap.quote(*value))),
            Call::Place if read_integers(heap, value, &mut outcome.state[..2]) => {
                self.amount = Value::Int(0)
            }
            Call::Place => return Err(Mistake::NotPlace(heap.quote(*value))),
            Call::Label => self.text = label::read(heap, *value)?,
            Call::Ground => {
                self.text = label::read_ground(heap, *value);
                outcome.lost = self.text.is_some() || *value == Value::None;
                if !outcome.lost
                    && !read_integers(heap, value, &mut outcome.state[..variables.len()])
                {
                    return Err(Mistake::NotGround(heap.quote(*value)));
                }
            }
        }
        (outcome.chance, outcome.item) = (self.machine.chance, self.machine.decided_item());
        outcome.amount = match self.amount {
            Value::Int(0) | Value::Bool(false) => WideFloat::ZERO,
            Value::Int(1) | Value::Bool(true) => WideFloat::ONE,
            _ => heap.float(self.amount),
        };
        Ok(())
    }
}

impl Rules for Simulator {
    fn variables(&self) -> &[String] {
        &self.model.variables
    }

    fn reads_time(&self) -> bool {
        self.model.reads_time()
    }

    fn has_decisions(&self) -> bool {
        self.model.has_decisions()
    }

    fn has_done(&self) -> bool {
        self.model.has_done()
    }

    fn scoring(&self, ask: Ask) -> Scoring {
        match ask {
            _ if self.model.has_score() => Scoring::Own,
            Ask::Value if self.model.has_gains() => Scoring::Zero,
            _ if self.model.has_done() => Scoring::Done,
            _ => Scoring::One,
        }
    }

    fn begin(&mut self, call: Call, state: &[i64]) {
        let model = &self.model;
        (self.call, self.has_started) = (call, false);
        copy_state(state, &mut self.state);
        let (function, effects, time) = match (call, &model.start) {
            (Call::Start, &Start::Function(start)) => (Some(start), Effects::Draws, None),
            (Call::Start, Start::State(_)) => (None, Effects::None, None),
            (Call::Move { time }, _) => (Some(model.step), Effects::Move, Some(time)),
            (Call::Done, _) => (model.done, Effects::None, None),
            (Call::Score, _) => (model.score, Effects::None, None),
            (Call::Place, _) => (model.place, Effects::None, None),
            (Call::Label, _) => (model.label, Effects::None, None),
            (Call::Ground, _) => (model.ground, Effects::None, None),
        };
        // A plain start runs no code, but the machine must still forget its last call.
        self.machine.begin(function.unwrap_or(model.step), state, effects, time);
    }

    fn next(&mut self, outcome: &mut Outcome) -> Result<Status> {
        if let (Call::Start, Start::State(start)) = (self.call, &self.model.start) {
            *outcome = Outcome::certain(start);
            self.amount = Value::Int(0);
            return Ok(if std::mem::replace(&mut self.has_started, true) {
                Status::Finished
            } else {
                Status::Outcome
            });
        }
        match self.machine.advance() {
            Ok(Progress::Returned) => match self.read(outcome) {
                Ok(()) => Ok(Status::Outcome),
                Err(mistake) => {
                    Err(self.error(ModelError { location: None, state: None, mistake }))
                }
            },
            Ok(Progress::Paused) => Ok(Status::Paused),
            Ok(Progress::Finished) => Ok(Status::Finished),
            Err(error) => Err(self.error(*error)),
        }
    }

    fn exact_chance(&self) -> Rational {
        self.machine.exact_chance()
    }

    fn small_chance(&self) -> Option<(i64, i64)> {
        self.machine.small_chance()
    }

    fn exact_amount(&self) -> Rational {
        self.machine.heap.rational(self.amount)
    }

    fn operations(&self) -> usize {
        self.machine.heap.operations
    }

    fn add_lines(&self, lines: &mut Vec<u32>) {
        let machine = &self.machine;
        let returned = machine.draws().next().is_none().then(|| machine.last_location());
        for location in machine.draws().map(|(_, location, _)| location).chain(returned) {
            for line in location.line..=location.end_line {
                if let Err(at) = lines.binary_search(&line) {
                    lines.insert(at, line);
                }
            }
        }
    }

    fn text(&self) -> Option<Bilingual> {
        self.text.clone()
    }

    fn item_name(&self) -> Option<String> {
        let quoted = self.machine.heap.quote(self.machine.decision()?);
        Some(quoted.trim_matches(['\'', '"']).to_owned())
    }
}
