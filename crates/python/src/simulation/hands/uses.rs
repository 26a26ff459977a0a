//! Follows a list through a script's variables and calls, to see whether its order can matter, and what is asked of
//! its items. Any use that is not known to be safe ends the search.

use std::collections::BTreeMap;

use crate::{
    compile::has_star,
    find_function, library,
    simulation::{
        build::{self, as_assignment, as_call, unwritten},
        slicing::Slicer,
        totals::{Addition, addition},
    },
    syntax::{
        ast::{
            Arithmetic, Call, Clause, Collection, Comparison, Comprehension, Expression,
            ExpressionKind, Function, Statement, StatementKind,
        },
        walk,
    },
};

/// The passes over the script within which what is known of its variables must settle.
const MOST_PASSES: usize = 10;
/// The variable that stands for what a function returns.
const RESULT: &str = "";

/// How a value depends on the order of the hand.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// It does not.
    Plain,
    /// Only the order of its items does. They are the hand's own items if that is true.
    Items(bool),
    /// The same for the keys of a dict, whose values are plain.
    Counts(bool),
    /// It is one of the hand's items.
    Item,
}

/// What a script sees of which items are equal.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Eq, Ord)]
pub(super) enum Equality {
    #[default]
    Nothing,
    /// How many different ones there are.
    Distinct,
    /// How often each comes.
    Counts,
}

#[derive(Default)]
pub(super) struct Seen {
    /// What is asked of an item, under the loop variables that it is given to.
    pub questions: Vec<(Expression, Expression)>,
    /// Whether anything at all may be asked of it.
    pub is_whole: bool,
    pub equality: Equality,
    /// Whether its items come into one list with others.
    is_mixed: bool,
}

pub(super) struct Uses<'a> {
    pub module: &'a [Statement],
    hand: &'a Expression,
    pub function: &'a Function,
    /// Whether the items are still drawn in order, so that all that matters is what is asked of them.
    is_ordered: bool,
    /// By function and variable, for those that are not plain.
    kinds: BTreeMap<(&'a str, &'a str), Kind>,
    pub seen: Seen,
}

impl<'a> Uses<'a> {
    /// None if the order may matter.
    pub fn of(module: &'a [Statement], hand: &'a Expression, is_ordered: bool) -> Option<Seen> {
        let function = walk::functions(module).next()?;
        let mut uses = Self {
            module,
            hand,
            function,
            is_ordered,
            kinds: BTreeMap::new(),
            seen: Seen::default(),
        };
        for _ in 0..MOST_PASSES {
            let before = uses.kinds.clone();
            uses.seen = Seen::default();
            for function in walk::functions(module) {
                uses.function = function;
                function.body.iter().try_for_each(|own| uses.statement(own))?;
            }
            if before == uses.kinds {
                // The top level could keep a function under another name.
                let main = module.iter().flat_map(|own| match own.kind {
                    StatementKind::Def(_) => walk::parts(own.expressions()),
                    _ => walk::expressions(std::slice::from_ref(own)),
                });
                let is_hidden =
                    main.filter_map(walk::mention).any(|name| before.contains_key(&(name, RESULT)));
                let mut seen = uses.seen;
                seen.is_whole |= seen.is_mixed && seen.equality > Equality::Nothing;
                return (!is_hidden).then_some(seen);
            }
        }
        None
    }

    fn kind_of(&self, function: &str, variable: &str) -> Kind {
        self.kinds.get(&(function, variable)).copied().unwrap_or(Kind::Plain)
    }

    pub(super) fn give(&mut self, function: &'a str, variable: &'a str, kind: Kind) -> Option<()> {
        let joined = match (self.kind_of(function, variable), kind) {
            (known, Kind::Plain) => {
                // What is asked of its other values might fail for a card.
                self.seen.is_whole |= known == Kind::Item;
                return Some(());
            }
            (Kind::Plain, kind) | (Kind::Item, kind @ Kind::Item) => kind,
            (Kind::Items(one), Kind::Items(other)) => Kind::Items(one || other),
            (Kind::Counts(one), Kind::Counts(other)) => Kind::Counts(one || other),
            _ => return None,
        };
        self.kinds.insert((function, variable), joined);
        Some(())
    }

    pub(super) fn plain(
        &mut self,
        parts: impl IntoIterator<Item = &'a Expression>,
    ) -> Option<Kind> {
        parts.into_iter().all(|own| self.kind(own) == Some(Kind::Plain)).then_some(Kind::Plain)
    }

    fn statement(&mut self, statement: &'a Statement) -> Option<()> {
        let function = self.function.name.as_str();
        match (&statement.kind, as_assignment(statement)) {
            (_, Some((name, value))) => {
                let kind = self.kind(value)?;
                return self.give(function, name, kind);
            }
            (StatementKind::Assign { targets, value }, _) if self.kind(value)? == Kind::Item => {
                let [target @ Expression { kind: ExpressionKind::Tuple(_), .. }] = &targets[..]
                else {
                    return None;
                };
                return self.unpack(target);
            }
            (StatementKind::Return(Some(value)), _) => {
                let kind = self.kind(value)?;
                return self.give(function, RESULT, kind);
            }
            (StatementKind::Def(_), _) => {
                let parts = walk::expressions(std::slice::from_ref(statement));
                let is_apart = |own: &&Expression| {
                    let is_other = |name| {
                        self.kind_of(function, name) == Kind::Plain
                            && self.kind_of(name, RESULT) == Kind::Plain
                    };
                    !std::ptr::eq(*own, self.hand) && walk::mention(own).is_none_or(is_other)
                };
                return parts.iter().all(is_apart).then_some(());
            }
            (StatementKind::For { target, items, body, .. }, _) => match self.kind(items)? {
                Kind::Items(true) if self.is_ordered => self.unpack(target)?,
                Kind::Items(are_own) | Kind::Counts(are_own) if !self.is_ordered => {
                    self.in_any_order(statement, target, body)?;
                    self.plain([target])?;
                    if are_own {
                        self.ask_in_block(target, body);
                    }
                }
                kind => self.give_plain(target, kind)?,
            },
            (StatementKind::If { .. } | StatementKind::While { .. }, _) => {
                statement.expressions().into_iter().try_for_each(|own| {
                    self.kind(own).filter(|&own| own != Kind::Item).map(drop)
                })?;
            }
            _ => match addition(statement) {
                Some((name, Addition::Item(item)))
                    if self.is_ordered && self.kind(item)? == Kind::Item =>
                {
                    self.is_own(name, &Addition::Item(item)).then_some(())?;
                    self.give(function, name, Kind::Items(true))?;
                }
                // What is added to a list or a dict in no known order changes nothing of that.
                Some((name, own @ (Addition::Item(_) | Addition::Keyed(..)))) => {
                    let is_sound = matches!(
                        (self.kind_of(function, name), &own),
                        (Kind::Items(false), Addition::Item(_))
                            | (Kind::Counts(false) | Kind::Plain, _)
                    );
                    is_sound.then_some(())?;
                    match own {
                        Addition::Keyed(key, amount) => self.plain([key, amount])?,
                        Addition::Item(item) => self.plain([item])?,
                        Addition::Amount(_) => return None,
                    };
                }
                _ => drop(self.plain(statement.expressions())?),
            },
        }
        statement.blocks().into_iter().flatten().try_for_each(|own| self.statement(own))
    }

    pub(super) fn kind(&mut self, part: &'a Expression) -> Option<Kind> {
        if let Some(kind) = self.is_ordered.then(|| self.in_order(part)).flatten() {
            return kind;
        }
        if std::ptr::eq(part, self.hand) {
            self.plain(part.kind.children())?;
            if super::is_collection(part, Collection::Set) {
                self.sees(Equality::Distinct);
            }
            return (!super::is_collection(part, Collection::Generator))
                .then_some(Kind::Items(true));
        }
        match &part.kind {
            ExpressionKind::Name(name) if self.kind_of(name, RESULT) != Kind::Plain => None,
            ExpressionKind::Name(name) => Some(self.kind_of(&self.function.name, name)),
            ExpressionKind::Comprehension(own) => self.comprehension(own),
            ExpressionKind::Call(call) if !has_star(&call.arguments) => self.call(call),
            ExpressionKind::Method(call) => self.method(call),
            ExpressionKind::Compare(comparisons, operands)
                if matches!(comparisons[..], [Comparison::In | Comparison::NotIn]) =>
            {
                self.plain([&operands[0]])?;
                let kind = self.kind(&operands[1])?;
                Some(self.looks_for(kind, Comparison::Equal, &operands[0]))
            }
            ExpressionKind::Compare(comparisons, operands)
                if comparisons.len() == 1 && operands.iter().all(|own| self.is_set(own)) =>
            {
                for at in 0..2 {
                    let kind = self.kind(&operands[at])?;
                    self.looks_for(kind, Comparison::In, &operands[1 - at]);
                }
                Some(Kind::Plain)
            }
            ExpressionKind::Binary(operator @ (Arithmetic::Add | Arithmetic::And), pair) => {
                match (operator, self.kind(&pair[0])?, self.kind(&pair[1])?) {
                    (_, Kind::Plain, Kind::Plain) => Some(Kind::Plain),
                    (_, Kind::Counts(_) | Kind::Item, _) | (_, _, Kind::Counts(_) | Kind::Item) => {
                        None
                    }
                    (Arithmetic::Add, left, right) => {
                        self.seen.is_mixed = true;
                        Some(Kind::Items([left, right].contains(&Kind::Items(true))))
                    }
                    (_, left, right) => Some(self.shared([(left, &pair[1]), (right, &pair[0])])),
                }
            }
            ExpressionKind::Slice(parts)
                if parts[1..].iter().all(|own| matches!(own.kind, ExpressionKind::None)) =>
            {
                self.kind(&parts[0])
            }
            ExpressionKind::Index(pair) => {
                self.plain([&pair[1]])?;
                match self.kind(highest_count(pair).unwrap_or(&pair[0]))? {
                    Kind::Items(_) => None,
                    _ if highest_count(pair).is_some() => Some(Kind::Plain),
                    kind => Some(self.looks_for(kind, Comparison::Equal, &pair[1])),
                }
            }
            kind => self.plain(kind.children()),
        }
    }

    fn sees(&mut self, equality: Equality) {
        self.seen.equality = self.seen.equality.max(equality);
    }

    /// Something compares each item with a value, or looks for each in it.
    fn looks_for(&mut self, items: Kind, comparison: Comparison, value: &Expression) -> Kind {
        self.seen.is_whole |= items == Kind::Item;
        if let Kind::Items(true) | Kind::Counts(true) = items {
            let item = build::name(&unwritten("item", "asked"), value.location);
            let question =
                ExpressionKind::Compare(vec![comparison], vec![item.clone(), value.clone()]);
            self.ask(&item, &Expression::new(question, value.location), false);
        }
        Kind::Plain
    }

    /// The items that two sets share. Each comes with the other's code.
    fn shared(&mut self, sides: [(Kind, &Expression); 2]) -> Kind {
        for (kind, other) in sides {
            self.looks_for(kind, Comparison::In, other);
        }
        Kind::Items(sides.iter().any(|own| own.0 == Kind::Items(true)))
    }

    /// Whether it is plainly a set, so that comparing it does not look at any order.
    fn is_set(&self, part: &Expression) -> bool {
        let is_made = |own: &Expression| {
            matches!(own.kind, ExpressionKind::Set(_))
                || super::is_collection(own, Collection::Set)
                || as_call(own, &["set", "frozenset"]).is_some()
        };
        let Some(name) = walk::as_name(part) else { return is_made(part) };
        let is_local = walk::locals(self.function).contains(&name);
        let block = if is_local { &self.function.body } else { self.module };
        let mut changes = walk::own_statements(block)
            .into_iter()
            .filter(|own| walk::assigns(own, name) && !matches!(own.kind, StatementKind::If { .. }))
            .peekable();
        self.function.parameters.iter().all(|own| own.0 != name)
            && changes.peek().is_some()
            && changes.all(|own| as_assignment(own).is_some_and(|own| is_made(own.1)))
    }

    fn comprehension(&mut self, own: &'a Comprehension) -> Option<Kind> {
        let Clause::For { target, items } = &own.clauses[0] else { return None };
        let mut rest = Vec::new();
        for clause in &own.clauses[1..] {
            match clause {
                Clause::For { target, items } => rest.extend([items, target]),
                Clause::If(condition) => rest.push(condition),
            }
        }
        if self.is_ordered {
            match self.kind(items)? {
                Kind::Items(true) => self.unpack(target)?,
                kind => self.give_plain(target, kind)?,
            }
            self.plain(rest.into_iter().chain(&own.produces[1..]))?;
            return match self.kind(&own.produces[0])? {
                Kind::Item
                    if matches!(own.collection, Collection::List | Collection::Generator) =>
                {
                    Some(Kind::Items(true))
                }
                kind => Some(kind).filter(|&own| own == Kind::Plain),
            };
        }
        self.plain(rest.iter().copied().chain(&own.produces).chain([target]))?;
        let are_own = match self.kind(items)? {
            Kind::Plain => return Some(Kind::Plain),
            Kind::Items(are_own) | Kind::Counts(are_own) => are_own,
            Kind::Item => return None,
        };
        let slicer = Slicer { module: self.module, variables: walk::locals(self.function) };
        (rest.iter().copied().chain(&own.produces).all(|own| slicer.is_harmless(own))
            && own.collection != Collection::Dict)
            .then_some(())?;
        let is_filter = walk::as_name(target).is_some()
            && walk::as_name(target) == walk::as_name(&own.produces[0])
            && own.collection != Collection::Set
            && walk::loop_variables(&own.clauses[1..]).is_empty();
        if are_own {
            self.seen.is_whole |= walk::loop_variables(&own.clauses[1..])
                .iter()
                .any(|name| build::has_name(target, name));
            for (at, part) in
                rest.into_iter().chain(own.produces.iter().filter(|_| !is_filter)).enumerate()
            {
                self.ask(target, part, at > 0);
            }
        }
        Some(if own.collection == Collection::Set {
            Kind::Plain
        } else {
            Kind::Items(are_own && is_filter)
        })
    }

    fn call(&mut self, call: &'a Call) -> Option<Kind> {
        let is_variable = walk::locals(self.function).contains(&call.name.as_str());
        if let Some((_, called, _)) = find_function(self.module, &call.name)
            .filter(|own| !is_variable && own.1.rest.is_none())
        {
            for (at, (name, _)) in called.parameters.iter().enumerate() {
                let kind = walk::argument(call, at, name)
                    .map_or(Some(Kind::Plain), |own| self.kind(own))?;
                self.give(&called.name, name, kind)?;
            }
            return Some(self.kind_of(&called.name, RESULT));
        }
        (self.kind_of(&call.name, RESULT) == Kind::Plain).then_some(())?;
        let Some((first, others)) = call.arguments.split_first() else { return Some(Kind::Plain) };
        self.plain(others)?;
        // A generator of draws that is read at once is as good as their list.
        let is_drawn =
            std::ptr::eq(first, self.hand) && super::is_collection(first, Collection::Generator);
        let kind = if is_drawn {
            self.plain(first.kind.children()).map(|_| Kind::Items(true))?
        } else {
            self.kind(first)?
        };
        let (Kind::Items(are_own) | Kind::Counts(are_own)) = kind else {
            return Some(kind).filter(|&own| own == Kind::Plain);
        };
        let is_plain_call = others.len() == call.keywords.len()
            && call.keywords.iter().all(|own| own == "reverse" || own == "default");
        (is_plain_call && build::is_of_library(self.module, self.function, &call.name))
            .then_some(())?;
        match library::short(&call.name) {
            "len" => Some(Kind::Plain),
            "list" | "tuple" => Some(Kind::Items(are_own)),
            "set" | "frozenset" if are_own => {
                self.sees(Equality::Distinct);
                Some(Kind::Items(true))
            }
            "collections.Counter" if kind == Kind::Items(are_own) => {
                self.sees(if are_own { Equality::Counts } else { Equality::Nothing });
                Some(Kind::Counts(are_own))
            }
            "all" | "any" | "frozenset" | "max" | "min" | "set" | "sorted" | "sum"
            | "math.prod" => {
                self.seen.is_whole |= are_own;
                Some(Kind::Plain)
            }
            _ => None,
        }
    }

    fn method(&mut self, call: &'a Call) -> Option<Kind> {
        let owner = self.kind(&call.arguments[0])?;
        if let ("intersection", [own, other]) = (&call.name[..], &call.arguments[..]) {
            let kind = self.kind(other)?;
            if [owner, kind] == [Kind::Plain; 2] {
                return Some(Kind::Plain);
            }
            self.sees(Equality::Distinct);
            self.seen.is_whole |= !self.is_set(own) || owner != Kind::Plain && !self.is_set(other);
            return Some(self.shared([(owner, other), (kind, own)]));
        }
        self.plain(&call.arguments[1..])?;
        match (owner, &call.name[..]) {
            (Kind::Plain, _) => Some(Kind::Plain),
            (Kind::Item, _) => None,
            (_, "count") | (Kind::Counts(_), "get") => {
                Some(self.looks_for(owner, Comparison::Equal, call.arguments.get(1)?))
            }
            (_, "copy") => Some(owner),
            (Kind::Counts(_), "values") => Some(Kind::Items(false)),
            (Kind::Counts(are_own), "keys") => Some(Kind::Items(are_own)),
            (Kind::Counts(are_own), "items") => {
                self.seen.is_whole |= are_own;
                Some(Kind::Items(false))
            }
            _ => None,
        }
    }
}

/// The counts of `counts.most_common(1)[0][1]`, which is the same whichever key comes first.
fn highest_count(pair: &[Expression; 2]) -> Option<&Expression> {
    let ExpressionKind::Index(entry) = &pair[0].kind else { return None };
    let ExpressionKind::Method(call) = &entry[0].kind else { return None };
    let are_numbers =
        call.arguments[1..].iter().chain([&entry[1]]).all(|own| build::as_int(own).is_some());
    (call.name == "most_common" && are_numbers && build::as_int(&pair[1]) == Some(1))
        .then(|| &call.arguments[0])
}
