//! Finds every state that the rules can reach, breadth first.

mod batches;
mod forecast;

use std::{cell::Cell, collections::HashMap};

use heatwalk_base::{
    Code, Error, Quantity, Reason, Result, bilingual, limits,
    work::{out_of_line, spend},
};
use heatwalk_process::{
    Ask, Model, Scene,
    rules::{Block, CODES, OPERATION_COST, PAUSE_COST, State},
};

use super::{
    Call, Graph, Outcome, Rules, Scoring, Status,
    numbers::{Last, Numbers},
    relays::{Relay, UNNUMBERED},
    room::{MARGIN, make_room},
    states::States,
    structure::Signs,
    too_many,
    weights::{LOST, Recorder},
};
use batches::Batches;
use forecast::Forecast;

/// The rough nanoseconds of filing one outcome, most of which wait for memory.
const OUTCOME_COST: usize = 60;
/// The same of turning to a state.
const STATE_COST: usize = 20;

/// An option with at most so many transitions is searched for the one that an outcome belongs to.
const SEARCHED: usize = 16;

/// What a graph is explored for.
#[derive(Debug, Clone, Copy)]
pub(super) struct Plan<'a> {
    pub ask: Ask,
    /// None is no end.
    pub steps: Option<u32>,
    /// With one, a refusal can name the user's own variables.
    pub model: Option<&'a dyn Model>,
}

/// Which call of the rules is under way.
#[derive(Clone, Copy)]
enum Stage {
    Moving,
    /// The last outcome is yet to be filed.
    Filing,
    /// These two are about a new state.
    AskingDone,
    AskingScore,
    Between,
    Complete,
}

struct Explorer<'a> {
    rules: &'a mut dyn Rules,
    recorder: &'a mut dyn Recorder,
    plan: Plan<'a>,
    width: usize,
    has_done: bool,
    graph: Graph,
    stage: Stage,
    /// The node whose move is being followed. None stands for the start, which is followed like any move.
    node: Option<u32>,
    /// The nodes before this one are complete, and all that their moves lead to is known.
    complete: u32,
    /// The item of the move's decision that is being followed, and its first transition.
    item: u32,
    item_first: usize,
    /// How many outcomes the move under way has had.
    outcomes: u32,
    outcome: Outcome,
    /// The state that the rules are asked about.
    state: State,
    /// For each state, the last transition to it from an option that has many, so that equal outcomes are merged.
    last_transition: Vec<u32>,
    /// The relays so far, each with its halves, and their places in that list.
    relays: Vec<(Relay, [u32; 2])>,
    relay_places: HashMap<Relay, u32>,
    forecast: Forecast,
    /// For each state, its latest node, where the rules read the time.
    last_node: Vec<u32>,
    /// How many transitions then lead to nodes. The later ones still lead to states.
    pointed: usize,
    operations: u64,
    /// Rough nanoseconds that the recorder has taken. Only exact numbers take many.
    recording: u64,
    /// Rough nanoseconds of work since the last chance to pause.
    unspent: usize,
    /// The [size](Self::size) at which the lists are next given room.
    room_due: usize,
}

/// `found` is kept at the number of nodes so far.
pub(super) async fn explore(
    rules: &mut dyn Rules,
    recorder: &mut dyn Recorder,
    plan: Plan<'_>,
    found: &Cell<usize>,
) -> Result<Graph> {
    let mut explorer = Explorer::new(rules, recorder, plan);
    if let Err(error) = out_of_line(explorer.run(found)).await {
        return out_of_line(async { Err(explorer.explained(error).await) }).await;
    }
    out_of_line(explorer.finish(found)).await
}

impl<'a> Explorer<'a> {
    #[inline(never)]
    fn new(rules: &'a mut dyn Rules, recorder: &'a mut dyn Recorder, plan: Plan<'a>) -> Box<Self> {
        let graph = Graph {
            states: States::new(rules.variables().len()),
            done: Vec::new(),
            node_states: rules.reads_time().then(Vec::new),
            targets: Vec::new(),
            firsts: Vec::new(),
            first_options: rules.has_decisions().then(Vec::new),
            depth_ends: Vec::new(),
            scoring: if plan.ask == Ask::Moves { Scoring::Zero } else { rules.scoring(plan.ask) },
            losing: Vec::new(),
            signs: Signs::default(),
            most_outcomes: 0,
            relays: Vec::new(),
            other_options: 0,
            is_onward: !rules.reads_time(),
            saved_transitions: 0,
        };
        rules.begin(Call::Start, &[]);
        Box::new(Self {
            width: rules.variables().len(),
            has_done: rules.has_done(),
            rules,
            recorder,
            plan,
            graph,
            stage: Stage::Moving,
            node: None,
            complete: 0,
            item: 0,
            item_first: 0,
            outcomes: 0,
            outcome: Outcome::default(),
            state: State::default(),
            last_transition: Vec::new(),
            relays: Vec::new(),
            relay_places: HashMap::new(),
            forecast: Forecast::FIRST,
            last_node: Vec::new(),
            pointed: 0,
            operations: 0,
            recording: 0,
            unspent: 0,
            room_due: 0,
        })
    }

    async fn run(&mut self, found: &Cell<usize>) -> Result<()> {
        let mut batches = Batches::new();
        while !self.work(&mut batches)? {
            found.set(self.graph.nodes());
            spend(std::mem::take(&mut self.unspent)).await;
            if self.graph.states.is_full() || self.size() >= self.room_due {
                out_of_line(self.make_room()).await?;
            }
        }
        Ok(())
    }

    async fn finish(self: Box<Self>, found: &Cell<usize>) -> Result<Graph> {
        let Self { mut graph, relays, recorder, .. } = *self;
        for _ in &relays {
            recorder.record_relay();
            spend(300).await;
        }
        graph.add_relays(relays).await;
        found.set(graph.nodes());
        Ok(graph)
    }

    /// Goes on until a pause is due. True once the graph is complete. It is not async itself, since
    /// a future for each state would take as long as a simple move.
    #[inline(never)]
    fn work(&mut self, batches: &mut Batches) -> Result<bool> {
        while self.unspent <= PAUSE_COST {
            match self.stage {
                Stage::Filing | Stage::Moving => self.file_outcomes()?,
                Stage::AskingDone => self.learn_done()?,
                Stage::AskingScore => self.learn_score()?,
                Stage::Between => self.begin_next(batches)?,
                Stage::Complete => return Ok(true),
            }
        }
        Ok(false)
    }

    /// No list of the graph or of the recorder grows by much more than this does.
    fn size(&self) -> usize {
        self.graph.targets.len() + self.graph.firsts.len() + self.graph.states.size()
    }

    async fn make_room(&mut self) -> Result<()> {
        self.graph.states.make_room().await;
        for list in [&mut self.graph.targets, &mut self.graph.firsts] {
            make_room(list).await;
        }
        if let Some(node_states) = &mut self.graph.node_states {
            make_room(node_states).await;
        }
        self.recorder.make_room().await;
        self.room_due = self.size() + MARGIN / 2;
        Ok(())
    }

    /// Turns to a new state that the last move found or, if there is none, to the next node's move.
    #[inline(never)]
    fn begin_next(&mut self, batches: &mut Batches) -> Result<()> {
        self.unspent += STATE_COST;
        if self.graph.done.len() < self.graph.states.len() {
            if self.learn_states(batches)? {
                return Ok(());
            } else if self.has_done {
                self.begin_about_new_state(Call::Done);
                self.stage = Stage::AskingDone;
            } else {
                self.file_done(false);
            }
            return Ok(());
        }
        if self.graph.states.len() >= self.forecast.due {
            return self.foresee();
        }
        self.states_to_nodes()?;
        let next = self.node.map_or(0, |node| node + 1);
        self.complete = next;
        self.turn_to(next);
        let graph = &mut self.graph;
        if graph.depth_ends.last().is_none_or(|&end| end == next) {
            let has_more = (next as usize) < graph.nodes();
            if has_more {
                graph.depth_ends.push(graph.nodes() as u32);
            }
            if !has_more || self.plan.steps == Some(graph.depth_ends.len() as u32 - 1) {
                self.stage = Stage::Complete;
                return Ok(());
            }
        }
        let time = graph.depth_ends.len() as u32 - 1;
        if !graph.is_done(next) && !self.file_moves(batches, next, time)? {
            let state = self.graph.states.read(self.graph.state_of(next), &mut self.state);
            self.rules.begin(Call::Move { time }, state);
            self.stage = Stage::Moving;
        }
        Ok(())
    }

    /// Begins a node's first option.
    #[inline(always)]
    fn turn_to(&mut self, node: u32) {
        let graph = &mut self.graph;
        (self.node, self.outcomes) = (Some(node), 0);
        if let Some(first_options) = &mut graph.first_options {
            first_options.push(graph.firsts.len() as u32);
        }
        self.begin_item(0);
    }

    /// Begins its next option.
    #[inline(always)]
    fn begin_item(&mut self, item: u32) {
        (self.item, self.item_first) = (item, self.graph.targets.len());
        self.graph.firsts.push(self.item_first as u32);
    }

    /// The option under way can lose the walk.
    fn note_loss(&mut self) {
        self.graph.losing.resize(self.graph.firsts.len() - 1, false);
        self.graph.losing.push(true);
    }

    #[inline(always)]
    fn begin_about_new_state(&mut self, call: Call) {
        let graph = &self.graph;
        self.rules.begin(call, graph.states.read(graph.done.len() as u32, &mut self.state));
    }

    /// Files the outcomes of the move under way, unless it must stop early for a pause.
    /// Until the move is over, its transitions lead to states rather than nodes.
    #[inline(never)]
    fn file_outcomes(&mut self) -> Result<()> {
        while self.unspent <= PAUSE_COST {
            let status = match std::mem::replace(&mut self.stage, Stage::Moving) {
                Stage::Filing => Status::Outcome,
                _ => self.rules.next(&mut self.outcome)?,
            };
            match status {
                Status::Finished => {
                    self.recorder.end_option(self.option());
                    return self.end_call();
                }
                Status::Paused => self.unspent += PAUSE_COST + 1,
                Status::Outcome => self.file_outcome()?,
            }
        }
        Ok(())
    }

    /// The option under way. None is the start.
    #[inline(always)]
    fn option(&self) -> Option<u32> {
        self.node.map(|_| self.graph.firsts.len() as u32 - 1)
    }

    /// The number of a state. None if room must be made for it first.
    #[inline(always)]
    fn number_of(
        states: &mut States,
        state: &[i64],
    ) -> std::result::Result<Option<u32>, (Quantity, usize)> {
        let (count, number) = (states.len(), states.insert(state));
        if states.len() > count {
            let late_codes = CODES.start + limits::NAMED_VALUES as i64..CODES.end;
            if states.len() > limits::STATES {
                return Err((Quantity::States, limits::STATES));
            } else if state.iter().any(|value| late_codes.contains(value)) {
                return Err((Quantity::NamedValues, limits::NAMED_VALUES));
            }
        }
        Ok(number)
    }

    /// The relay of the block that begins at this state, which is made if it is new. None if a pause must come first.
    #[inline(never)]
    fn relay_of(&mut self, mut state: State, block: Block) -> Result<Option<u32>> {
        let first = Self::number_of(&mut self.graph.states, &state[..self.width]);
        let first = first.map_err(|(quantity, limit)| self.over(quantity, limit as u64))?;
        let Some(first) = first.filter(|_| block.level > 0) else { return Ok(first) };
        let (relay, half) = (Relay { first, block }, Block { level: block.level - 1, ..block });
        if let Some(place) = self.relay_places.get(&relay) {
            return Ok(Some(UNNUMBERED + place));
        }
        if self.unspent > PAUSE_COST {
            return Ok(None);
        }
        let Some(low) = self.relay_of(state, half)? else { return Ok(None) };
        state[usize::from(block.variable)] += 1 << half.level;
        let Some(high) = self.relay_of(state, half)? else { return Ok(None) };
        self.unspent += 4 * OUTCOME_COST;
        self.relay_places.insert(relay, self.relays.len() as u32);
        self.relays.push((relay, [low, high]));
        Ok(Some(UNNUMBERED + self.relays.len() as u32 - 1))
    }

    /// The place, among those of the option under way, of the transition to a state or a relay. It is added if it is new.
    #[inline(always)]
    fn transition_to(&mut self, target: u32) -> usize {
        let (targets, first) = (&mut self.graph.targets, self.item_first);
        let mut at = first;
        while at < targets.len().min(first + SEARCHED) {
            if targets[at] == target {
                return at - first;
            }
            at += 1;
        }
        if at == first + SEARCHED && target < UNNUMBERED {
            if self.last_transition.len() <= target as usize {
                self.last_transition.resize(target as usize + 1, 0);
            }
            let last = &mut self.last_transition[target as usize];
            if *last as usize > first {
                return *last as usize - first;
            }
            *last = targets.len() as u32;
        }
        targets.push(target);
        self.graph.is_onward &= self.node.is_none_or(|node| target > node);
        targets.len() - 1 - first
    }

    #[inline(always)]
    fn file_outcome(&mut self) -> Result<()> {
        let Outcome { lost, block, item, chance, amount, .. } = self.outcome;
        let target = match block {
            _ if lost => None,
            Block { level: 0, .. } => {
                let number =
                    Self::number_of(&mut self.graph.states, &self.outcome.state[..self.width]);
                number.map_err(|(quantity, limit)| self.over(quantity, limit as u64))?
            }
            _ => self.relay_of(self.outcome.state, block)?,
        };
        if target.is_none() && !lost {
            (self.stage, self.unspent) = (Stage::Filing, self.unspent.max(PAUSE_COST + 1));
            return Ok(());
        }
        self.unspent += OUTCOME_COST;
        self.outcomes += 1 << block.level;
        if item != self.item {
            self.recorder.end_option(self.option());
            self.begin_item(item);
        }
        self.check_transitions()?;
        let graph = &mut self.graph;
        graph.most_outcomes = graph.most_outcomes.max(self.outcomes);
        graph.saved_transitions += (1 << block.level) - 1;
        if self.plan.ask == Ask::Paths && self.rules.is_merged() && self.rules.ways().is_none() {
            return Err(endless_ways());
        }
        if self.plan.ask == Ask::Value {
            graph.signs.note(amount);
        }
        let transition = match target {
            None => {
                self.note_loss();
                LOST
            }
            Some(_) if chance == 0.0 => return Ok(()),
            Some(target) => self.transition_to(target) as u32,
        };
        let cost = self.recorder.record(transition, Last(&self.outcome, self.rules));
        self.count_recording(cost)
    }

    #[inline(always)]
    fn check_transitions(&self) -> Result<()> {
        if self.graph.firsts.len().max(self.graph.targets.len()) > limits::TRANSITIONS {
            return Err(self.over(Quantity::Transitions, limits::TRANSITIONS as u64));
        }
        Ok(())
    }

    #[inline(always)]
    fn count_recording(&mut self, cost: u64) -> Result<()> {
        self.unspent += cost.min(PAUSE_COST as u64 + 1) as usize;
        self.recording += cost;
        if self.recording > limits::EXACT_WORK {
            return Err(self.over(Quantity::ExactGraphWork, limits::EXACT_WORK));
        }
        Ok(())
    }

    #[inline(never)]
    fn learn_done(&mut self) -> Result<()> {
        if self.rules.next(&mut self.outcome)? == Status::Paused {
            self.unspent += PAUSE_COST + 1;
            return Ok(());
        }
        self.end_call()?;
        self.file_done(!self.outcome.amount.is_zero());
        Ok(())
    }

    #[inline(always)]
    fn file_done(&mut self, is_done: bool) {
        if self.graph.scoring == Scoring::Own {
            self.begin_about_new_state(Call::Score);
            self.stage = Stage::AskingScore;
        }
        self.graph.done.push(is_done);
    }

    /// `score` need only work where a walk can end, as in a ratio that is 0/0 at the start.
    fn learn_score(&mut self) -> Result<()> {
        let is_done = self.graph.done.last() == Some(&true);
        let has_score = match self.rules.next(&mut self.outcome) {
            Ok(Status::Paused) => {
                self.unspent += PAUSE_COST + 1;
                return Ok(());
            }
            Err(error) if is_done || error.code() == Code::TooLarge => return Err(error),
            result => result.is_ok(),
        };
        if has_score {
            self.graph.signs.note(self.outcome.amount);
        }
        let outcome: &dyn Numbers = &Last(&self.outcome, self.rules);
        self.recorder.record_score(has_score.then_some(outcome));
        self.end_call()
    }

    /// Where the rules read the time, points the last moves' transitions at nodes of the next step.
    #[inline(never)]
    fn states_to_nodes(&mut self) -> Result<()> {
        let Graph { node_states: Some(node_states), targets, depth_ends, done, .. } =
            &mut self.graph
        else {
            return Ok(());
        };
        let step_start = depth_ends.last().copied().unwrap_or(0);
        self.last_node.resize(done.len(), u32::MAX);
        let first = std::mem::replace(&mut self.pointed, targets.len());
        for target in &mut targets[first..] {
            let last = &mut self.last_node[*target as usize];
            if *last == u32::MAX || *last < step_start && !done[*target as usize] {
                *last = node_states.len() as u32;
                node_states.push(*target);
            }
            *target = *last;
        }
        if node_states.len() > limits::TIMED_STATES {
            return Err(self.over(Quantity::TimedStates, limits::TIMED_STATES as u64));
        }
        Ok(())
    }

    #[inline(always)]
    fn end_call(&mut self) -> Result<()> {
        self.stage = Stage::Between;
        self.count_operations(self.rules.operations())
    }

    #[inline(always)]
    fn count_operations(&mut self, operations: usize) -> Result<()> {
        self.operations += operations as u64;
        self.unspent += OPERATION_COST * operations.min(PAUSE_COST);
        if self.operations > limits::MODEL_OPERATIONS {
            return Err(self.over(Quantity::ModelOperations, limits::MODEL_OPERATIONS));
        }
        Ok(())
    }

    /// Where a model has too many states, says what is known of the cause.
    async fn explained(&self, error: Error) -> Error {
        match (&error.reason, self.plan.model) {
            (&Reason::Over { quantity, limit }, Some(model))
                if ![Quantity::ExactGraphWork, Quantity::GraphWork].contains(&quantity)
                    && self.graph.states.len() > 0 =>
            {
                too_many::explain(&self.graph, self.complete, model, quantity, limit).await
            }
            _ => error,
        }
    }

    #[cold]
    fn over(&self, quantity: Quantity, limit: u64) -> Error {
        quantity.over(limit).at("steps", &steps_text(self.plan.steps))
    }
}

#[cold]
fn endless_ways() -> Error {
    let text = bilingual!(
        "ask \"paths\" cannot be counted, since a loop in one move can draw any number of times, and so has endless ways to go: bound that loop, or leave ask out",
        "ask \"paths\": 한 번의 이동 안에 몇 번이든 다시 뽑을 수 있는 반복문이 있어서 경로가 끝없이 많아요. 반복 횟수를 제한하거나 ask를 빼 주세요."
    );
    Reason::Message { text, code: Code::Unsupported, location: None }.at("ask", &"paths")
}

pub(super) fn steps_text(steps: Option<u32>) -> String {
    match steps {
        None => "inf".to_owned(),
        Some(Scene::MOST_MOVES) => format!("over {}", Scene::MOST_MOVES - 1),
        Some(steps) => steps.to_string(),
    }
}
