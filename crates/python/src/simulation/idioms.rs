//! Long or unusual ways to write something, replaced by the one way that the later stages know.

use super::build::{self, as_assignment};
use crate::syntax::{
    ast::{
        Arithmetic, Call, Comparison, Expression, ExpressionKind, Function, Statement,
        StatementKind,
    },
    walk,
};

pub(super) fn simplify(module: &mut [Statement]) {
    let whole = module.to_vec();
    for (at, statement) in module.iter_mut().enumerate() {
        if let Some((name, Expression { kind: ExpressionKind::Lambda(function), .. })) =
            as_assignment(statement)
            && whole.iter().enumerate().all(|(other, own)| other == at || !walk::assigns(own, name))
        {
            statement.kind =
                StatementKind::Def(Function { name: name.to_owned(), ..(**function).clone() });
        }
    }
    in_block(module);
}

fn in_block(block: &mut [Statement]) {
    for statement in block {
        if let Some(kind) = as_count(statement) {
            statement.kind = kind;
        }
        statement.blocks_mut().into_iter().for_each(|inner| in_block(inner));
    }
}

/// `if key in counts: counts[key] += 1`, with an `else` that sets it to 1, as `counts[key] = counts.get(key, 0) + 1`.
fn as_count(statement: &Statement) -> Option<StatementKind> {
    let StatementKind::If { branches, otherwise } = &statement.kind else { return None };
    let [(Expression { kind: ExpressionKind::Compare(comparisons, operands), .. }, body)] =
        &branches[..]
    else {
        return None;
    };
    let ([known], [new]) = (match comparisons[..] {
        [Comparison::In] => (&body[..], &otherwise[..]),
        [Comparison::NotIn] => (&otherwise[..], &body[..]),
        _ => return None,
    }) else {
        return None;
    };
    let (key, counts) = (walk::as_name(&operands[0])?, walk::as_name(&operands[1])?);
    let is_entry = |own: &Expression| matches!(&own.kind, ExpressionKind::Index(pair) if pair.each_ref().map(walk::as_name) == [Some(counts), Some(key)]);
    let StatementKind::Assign { targets, value } = &new.kind else { return None };
    let (total, super::totals::Addition::Keyed(own, amount)) = super::totals::addition(known)?
    else {
        return None;
    };
    let is_same = total == counts
        && walk::as_name(own) == Some(key)
        && matches!(&targets[..], [only] if is_entry(only))
        && [amount, value].map(build::as_int) == [Some(1); 2];
    let arguments = vec![operands[1].clone(), operands[0].clone(), build::int(0, new.location)];
    let before =
        ExpressionKind::Method(Call { name: "get".to_owned(), arguments, keywords: Vec::new() });
    let value =
        build::binary(Arithmetic::Add, Expression::new(before, new.location), amount.clone());
    is_same.then(|| StatementKind::Assign { targets: targets.clone(), value })
}
