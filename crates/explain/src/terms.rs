//! Finds the terms of one state's recurrence.

use heatwalk_base::{
    Result,
    number::{Amount, ValueKind},
    work::spend,
};
use heatwalk_process::{Ask, Moment, Options, Run, StateId, View, Way, Weight};

use crate::{
    Basis, Item, Recurrence, SelfTerm, Term, Terms,
    chain::{Chain, MOST_LISTED},
};

/// Where moves are asked for, the worths of a decision's items come from the model's own answer, which
/// is solved again only for a graph of at most so many nodes and transitions.
const SOLVED_AGAIN: u64 = 200_000;

pub(crate) struct TermFinder<'a> {
    pub chain: Chain<'a>,
    pub state: StateId,
    pub step: u32,
    /// The state's value at that step.
    pub own: Amount,
    pub kind: Terms,
    pub why: Recurrence,
}

impl TermFinder<'_> {
    pub async fn find(mut self) -> Result<Recurrence> {
        let Chain { run, scene, process } = self.chain;
        let (moment, pulls) =
            (run.moment(self.step).await?, matches!(self.kind, Terms::Pull | Terms::PullByMove));
        let (left, is_done) = (run.moves_left(moment), process.is_done(self.state));
        let is_settled = is_done || self.own.is_zero() || run.layer_kind() == ValueKind::Count;
        // The limit's values are made of one another.
        let before = if moment.is_some() { self.step.saturating_sub(1) } else { self.step };
        let has_move =
            process.items(self.state) > 0 && (is_done || left != Some(0) || !scene.has_decisions());
        let is_leap = scene.long_steps().is_some() && scene.is_jump(self.step);
        match (scene.view(), pulls) {
            (_, false) if is_leap => self.why.basis = Basis::Last,
            (view, true) if is_leap && !(is_done && view == View::Backward) => {
                self.why.basis = Basis::Leap;
                return Ok(self.why);
            }
            (View::Forward, _) if moment.is_none() && is_settled => self.why.basis = Basis::Limit,
            (View::Forward, true) if moment == Some(0) => self.start().await?,
            (View::Forward, true) => {
                self.ways_in(&self.chain.options_after(before).await?, before, true).await?
            }
            (View::Forward, false) if has_move => {
                self.ways_out(&process.options(left).await?, None).await?
            }
            (View::Backward, true) if left == Some(0) || is_done && self.is_brief() => {
                (self.why.basis, self.why.lines) =
                    (Basis::Score, process.exact_score(self.state).await?.lines);
            }
            (View::Backward, true) if has_move => {
                let options = process.options(left).await?;
                self.ways_out(&options, Some(before)).await?;
                if let Some(gain) = self.gain(&options).await? {
                    self.why.gain = Some(self.chain.value(&gain.amount, ValueKind::Number));
                    self.why.lines = gain.lines;
                }
            }
            (View::Backward, true) => {}
            (View::Backward, false) if process.is_closed() || left != scene.moves() => {
                let readers = if process.is_closed() { self.step } else { self.step + 1 };
                self.ways_in(&process.options(left.map(|left| left + 1)).await?, readers, false)
                    .await?;
            }
            (_, false) => self.why.basis = Basis::Last,
        }
        if left != Some(0) && !is_done && has_move {
            let options = process.options(left).await?;
            self.list_items(&options, left).await?;
            match moment {
                Some(_) if scene.view() == View::Forward => self.earn(&options).await?,
                None if pulls => self.move_own_term(&options).await?,
                _ => {}
            }
        }
        Ok(self.why)
    }

    /// Whether the terms are written as an equation, which leaves out those of 0 and has one for all
    /// losses. A plain walk has every move, since its arrows show where each one goes.
    fn is_brief(&self) -> bool {
        let scene = self.chain.scene;
        matches!(self.kind, Terms::Pull | Terms::Push)
            && (!scene.is_plain() || scene.modulus().is_some())
    }

    fn most_terms(&self) -> usize {
        if self.chain.scene.model().is_some() { MOST_LISTED } else { usize::MAX }
    }

    async fn start(&mut self) -> Result<()> {
        let Chain { scene, process, .. } = self.chain;
        self.why.basis = Basis::Start;
        let Some(model) = scene.model() else { return Ok(()) };
        self.why.lines = match model.parameters().iter().find(|own| own.name == "start") {
            Some(own) if own.location.in_params => Vec::new(),
            Some(own) => (own.location.line..=own.location.end_line).collect(),
            None => {
                let mut starts = Vec::new();
                process.starts(&mut starts);
                let group =
                    [Vec::from_iter(starts.iter().position(|way| way.to == Some(self.state)))];
                process.weigh(None, &group, self.chain.measure()).await?.remove(0).lines
            }
        };
        Ok(())
    }

    /// Adds a term for each state of a layer that leads to this one. If it `pulls`, that state's value is
    /// passed on, and otherwise this one's.
    async fn ways_in(&mut self, options: &Options, layer: u32, pulls: bool) -> Result<()> {
        let (chain, Chain { run, process, .. }, state) = (self.chain, self.chain, self.state);
        let enters = |way: &Way| way.target() == Some(state);
        let (near, mut sources, mut ways) = (process.sources(state), Vec::new(), Vec::new());
        let all = if near.is_some() { None } else { Some(run.entries(layer).await?) };
        let in_layer = all.iter().flat_map(|all| (0..all.count()).map(|at| all.get(at)));
        let near = near.into_iter().flatten().map(|source| (source, false));
        for (source, is_zero) in
            near.chain(in_layer.map(|(source, value)| (source, value.is_zero())))
        {
            // Backward, a state where the walk stops has its score, and reads no value.
            let is_left_out =
                if pulls { is_zero } else { self.is_brief() && process.is_done(source) };
            match !is_left_out
                && process.leads_to(source, process.item(options, source), state, &mut ways)
            {
                true if sources.len() < self.most_terms() => sources.push(source),
                true => self.why.more += 1,
                false => {}
            }
            spend(100 + 10 * ways.len()).await;
        }
        chain.sort(&mut sources, |&source| source);
        let amounts = if pulls {
            run.amounts(layer, &sources).await?
        } else {
            vec![self.own.clone(); sources.len()]
        };
        for (source, amount) in sources.into_iter().zip(amounts) {
            if !(pulls && self.is_brief() && amount.is_zero()) {
                let weight = chain.weigh(options, source, &enters).await?;
                self.why.terms.push(chain.term(source, &amount, weight));
            }
        }
        Ok(())
    }

    /// Adds a term for each place where the state's move ends. Given a layer, the value that this has
    /// there is passed on, and otherwise the state's own.
    async fn ways_out(&mut self, options: &Options, layer: Option<u32>) -> Result<()> {
        let (chain, mut ways) = (self.chain, Vec::new());
        let item = chain.ways(options, self.state, &mut ways);
        let by_move = matches!(self.kind, Terms::PullByMove | Terms::PushByMove);
        let (mut groups, mut losses) = (Vec::<Vec<usize>>::new(), Vec::new());
        for (at, way) in ways.iter().enumerate().filter(|(_, way)| by_move || way.weight > 0.0) {
            let is_same = |group: &Vec<usize>| !by_move && ways[group[0]].to == way.to;
            match groups.iter().position(is_same) {
                _ if way.fate.is_lost() && (self.is_brief() || way.to.is_none()) => losses.push(at),
                Some(group) => groups[group].push(at),
                None if groups.len() < self.most_terms() => groups.push(vec![at]),
                None => self.why.more += 1,
            }
        }
        let end = |group: &Vec<usize>| ways[group[0]].to.unwrap_or(self.state);
        if !by_move {
            chain.sort(&mut groups, end);
        }
        let ends = Vec::from_iter(groups.iter().map(end));
        let values = match layer {
            Some(layer) => chain.run.amounts(layer, &ends).await?,
            None => Vec::new(),
        };
        groups.extend((!losses.is_empty()).then_some(losses));
        let weights =
            chain.process.weigh(Some((self.state, item)), &groups, chain.measure()).await?;
        for (at, (group, weight)) in groups.iter().zip(weights).enumerate() {
            let (lost, zero) = (ways[group[0]].fate.is_lost(), Amount::whole(0));
            let amount = match layer {
                Some(_) => values.get(at).filter(|_| !lost).unwrap_or(&zero),
                None => &self.own,
            };
            let term = chain.term(ends.get(at).copied().unwrap_or(self.state), amount, weight);
            let is_drawn = at < ends.len();
            let state = term.state.filter(|_| is_drawn);
            self.why.terms.push(Term { lost, drawn: term.drawn && is_drawn, state, ..term });
        }
        Ok(())
    }

    /// The expected gain of the state's move, unless it is 0, and the lines that call `gain`.
    async fn gain(&self, options: &Options) -> Result<Option<Weight>> {
        let scene = self.chain.scene;
        Ok(match scene.model() {
            _ if self.chain.process.is_done(self.state) => None,
            _ if scene.ask() == Ask::Moves => Some(Amount::whole(1).into()),
            Some(model) if scene.has_gains() => {
                let Weight { gain, .. } = self.chain.weigh(options, self.state, &|_| true).await?;
                (!gain.is_zero())
                    .then(|| Weight { lines: model.gain_lines().to_vec(), ..gain.into() })
            }
            _ => None,
        })
    }

    /// Finds what the next move adds to the answer.
    async fn earn(&mut self, options: &Options) -> Result<()> {
        if let Some(gain) = self.gain(options).await? {
            let (chain, amount) = (self.chain, gain.amount.clone());
            self.why.earning = Some(Term {
                share: chain.value(&amount, ValueKind::Number),
                product: chain.value(&chain.product(&self.own, &amount), ValueKind::Number),
                ..chain.term(self.state, &self.own, gain)
            });
        }
        Ok(())
    }

    /// With no end, a move that may stay puts the state's value on both sides of its equation.
    async fn move_own_term(&mut self, options: &Options) -> Result<()> {
        let (chain, kind) = (self.chain, self.chain.run.layer_kind());
        if self.why.basis == Basis::Terms && self.own.float.is_finite() && kind != ValueKind::Count
        {
            let stays = |way: &Way| way.target() == Some(self.state);
            let stay = chain.weigh(options, self.state, &stays).await?.amount;
            let leave = stay.complement();
            self.why.self_term = (!stay.is_zero() && !leave.is_zero()).then(|| SelfTerm {
                stay: chain.value(&stay, ValueKind::Chance),
                leave: chain.value(&leave, ValueKind::Chance),
                rest: chain.value(&chain.product(&self.own, &leave), kind),
            });
        }
        Ok(())
    }

    /// Lists a few of the items of the state's decision, the one taken among them.
    async fn list_items(&mut self, options: &Options, left: Moment) -> Result<()> {
        let Chain { run, scene, process } = self.chain;
        let count = process.items(self.state);
        let worths = match scene.ask() {
            _ if count < 2 => return Ok(()),
            Ask::Value => run.worths(self.state, left).await?,
            _ if run.graph().is_some_and(|graph| graph.size() > SOLVED_AGAIN) => return Ok(()),
            _ => Run::new(scene.with("ask", "value")?).worths(self.state, left).await?,
        };
        let taken = process.item(options, self.state) as usize;
        let first =
            taken.saturating_sub(MOST_LISTED / 2).min(worths.len().saturating_sub(MOST_LISTED));
        let names = process.item_names(self.state, count).await?;
        for (at, (name, worth)) in
            names.into_iter().zip(&worths).enumerate().skip(first).take(MOST_LISTED)
        {
            let worth = self.chain.value(worth, ValueKind::Number);
            self.why.items.push(Item { name, worth, taken: at == taken });
        }
        self.why.more_items = (worths.len() - self.why.items.len()) as u32;
        Ok(())
    }
}
