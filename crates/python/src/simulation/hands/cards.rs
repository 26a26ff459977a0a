//! What is asked of one card: in a loop over a hand, or once it has been dealt.

use super::{
    cannot_fail,
    uses::{Kind, Uses},
};
use crate::{
    simulation::build::{self, unwritten},
    syntax::{
        ast::{Collection, Expression, ExpressionKind, Statement},
        walk,
    },
};

impl<'a> Uses<'a> {
    pub(super) fn ask_in_block(&mut self, target: &Expression, body: &[Statement]) {
        let mut names = Vec::new();
        target.list_bound_names(&mut names);
        self.seen.is_whole |=
            names.iter().any(|name| body.iter().any(|own| walk::assigns(own, name)));
        for (at, statement) in walk::statements(body).into_iter().enumerate() {
            for (place, part) in statement.expressions().into_iter().enumerate() {
                self.ask(target, part, at + place > 0);
            }
        }
    }

    /// Notes the largest parts of an expression that depend on nothing but the item. Where other code decides whether it
    /// is worked out, only what cannot fail is taken.
    pub(super) fn ask(&mut self, target: &Expression, part: &Expression, is_guarded: bool) {
        let (mut names, mut needs) = (Vec::new(), Vec::new());
        target.list_bound_names(&mut names);
        walk::free_mentions(part, &mut needs);
        if !needs.iter().any(|own| names.contains(own)) {
            return;
        }
        let mut variables = walk::locals(self.function);
        variables.extend(build::inner_names(self.function));
        let is_closed = needs.iter().all(|own| names.contains(own) || !variables.contains(own))
            && !build::expression_draws(self.module, part)
            && !matches!(part.kind, ExpressionKind::Lambda(_) | ExpressionKind::Starred(_))
            && !super::is_collection(part, Collection::Generator);
        if is_closed && (!is_guarded || cannot_fail(part)) {
            return self.seen.questions.push((target.clone(), part.clone()));
        }
        self.seen.is_whole |=
            walk::as_call(part).is_some_and(|call| names.contains(&call.name.as_str()));
        let may_skip = !walk::bound_inside(part).is_empty()
            || matches!(
                part.kind,
                ExpressionKind::And(_) | ExpressionKind::Or(_) | ExpressionKind::Conditional(_)
            );
        part.kind
            .children()
            .into_iter()
            .for_each(|own| self.ask(target, own, is_guarded || may_skip));
    }

    /// For a loop over items that must be plain.
    pub(super) fn give_plain(&mut self, target: &'a Expression, items: Kind) -> Option<()> {
        let mut names = Vec::new();
        target.list_bound_names(&mut names);
        names.into_iter().try_for_each(|name| self.give(&self.function.name, name, Kind::Plain))?;
        (items == Kind::Plain).then_some(())
    }

    /// Gives an item to a name, or its parts to several.
    pub(super) fn unpack(&mut self, target: &'a Expression) -> Option<()> {
        if let Some(name) = walk::as_name(target) {
            return self.give(&self.function.name, name, Kind::Item);
        }
        for name in target.kind.children() {
            if build::count(&self.function.body, walk::as_name(name)?) > 1 {
                self.seen.questions.push((target.clone(), name.clone()));
            }
        }
        Some(())
    }

    /// The kind of an expression that takes a card from a list, puts cards in a list, or asks something of one card.
    /// None if it does nothing of the sort.
    pub(super) fn in_order(&mut self, part: &'a Expression) -> Option<Option<Kind>> {
        let children = part.kind.children();
        if cannot_fail(part)
            && !children.is_empty()
            && !matches!(part.kind, ExpressionKind::List(_) | ExpressionKind::Tuple(_))
        {
            let mut names =
                walk::parts(vec![part]).into_iter().filter(|own| walk::as_name(own).is_some());
            let only = names
                .next()
                .filter(|first| names.all(|own| walk::as_name(own) == walk::as_name(first)));
            if let Some(card) = only.filter(|own| self.kind(own) == Some(Kind::Item)) {
                self.seen.questions.push((card.clone(), part.clone()));
                return Some(Some(Kind::Plain));
            }
        }
        let taken = match &part.kind {
            ExpressionKind::Index(_) => Kind::Item,
            ExpressionKind::Call(call)
                if matches!(&call.name[..], "builtins._deal" | "builtins.next") =>
            {
                Kind::Item
            }
            ExpressionKind::Method(call) if call.name == "pop" => Kind::Item,
            ExpressionKind::Slice(_) => Kind::Items(true),
            ExpressionKind::List(items) => {
                let kinds = Vec::from_iter(items.iter().map(|own| self.kind(own)));
                let are_all = |kind| kinds.iter().all(|&own| own == Some(kind));
                return Some(if are_all(Kind::Plain) {
                    Some(Kind::Plain)
                } else {
                    are_all(Kind::Item).then_some(Kind::Items(true))
                });
            }
            _ => return None,
        };
        match self.kind(children[0]) {
            Some(Kind::Items(true)) => {
                Some(self.plain(children[1..].iter().copied()).map(|_| taken))
            }
            // A part of a card that has just been dealt.
            Some(Kind::Item)
                if children[1..].iter().all(|own| {
                    cannot_fail(own)
                        && walk::parts(vec![own]).iter().all(|own| walk::mention(own).is_none())
                }) =>
            {
                let (mut question, card) =
                    (part.clone(), build::name(&unwritten("item", "asked"), part.location));
                *question.kind.children_mut()[0] = card.clone();
                let is_safe = cannot_fail(&question);
                self.seen.questions.push((card, question));
                Some(is_safe.then_some(Kind::Plain))
            }
            Some(Kind::Plain) => Some(self.plain(children[1..].iter().copied())),
            _ => Some(None),
        }
    }
}
