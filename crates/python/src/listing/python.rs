//! The program in Python.

use std::cell::Cell;

use heatwalk_listing::{Lines, Listing, Template, indented, paragraphs};
use heatwalk_process::{Ask, Objective, scene::Language};

use super::{
    Harness,
    module::Module,
    names::Names,
    plain::MODULES,
    plan::{Plan, Solver},
    printer::{ITEM, Printer, compound},
    shapes::{Holder, Shapes},
    ways::Layout,
};
use crate::{
    steps::Shape,
    syntax::{
        ast::{Arithmetic, Expression, ExpressionKind as Kind, StatementKind},
        build, walk,
    },
};

const SOLVERS: &str = include_str!("solvers.py.txt");
/// What a program may take from Python's modules, if its text has the first of these.
const IMPORTS: [(&str, &str); 8] = [
    ("defaultdict(", "from collections import defaultdict"),
    ("deque(", "from collections import deque"),
    ("Decimal(", "from decimal import Decimal"),
    ("getcontext(", "from decimal import getcontext"),
    ("Fraction", "from fractions import Fraction"),
    ("@cache", "from functools import cache"),
    ("TopologicalSorter(", "from graphlib import TopologicalSorter"),
    ("sys.", "import sys"),
];

/// What a solver needs to know of the functions that it calls.
pub(super) struct Calls {
    pub layout: Layout,
    /// The arguments for the variable `state`.
    pub state: &'static str,
    /// None if a function gives the first states.
    pub start: Option<String>,
    pub steps: String,
    /// The name of the loop variable, and whether `moves` takes it.
    pub time: (String, bool),
    pub has_fractions: bool,
}

/// The template, with all that it needs for a plan.
pub(super) fn template<'a>(
    plan: &Plan,
    calls: &Calls,
    fresh: &'a dyn Fn(&str) -> String,
) -> Template<'a> {
    let (state, (time, reads_time)) = (calls.state, &calls.time);
    let own_score = converted(plan, calls.has_fractions, format!("score({state})"));
    let score = plan.score(own_score, &format!("bool(done({state}))"));
    let mut conditions = plan.conditions().1;
    let more = [
        ("starts", calls.start.is_none()),
        ("lost", calls.layout.may_lose),
        ("scores", score.is_some()),
        ("earns", plan.has_gains || plan.ask == Ask::Moves),
        ("fractions", calls.has_fractions),
    ];
    conditions.extend(more.into_iter().filter(|own| own.1).map(|own| own.0));
    let start = calls.start.clone().unwrap_or_default();
    let mut parts = calls.layout.parts(plan, ["$dp[$to]", "$later[$to]"]);
    parts.extend([
        ("way", calls.layout.fields().join(", ")),
        (
            "moves",
            format!(
                "$moves({state}{})",
                if *reads_time { format!(", {time}") } else { String::new() }
            ),
        ),
        (
            "first states",
            if calls.start.is_some() {
                format!("[{start}]")
            } else {
                "$to for $to, $p in $starts()".into()
            },
        ),
        ("start", start),
        ("score", score.unwrap_or("0".into())),
        ("state", state.into()),
        ("steps", calls.steps.clone()),
        ("t", time.clone()),
        ("mod", if plan.is_in_residues() { " % $MOD" } else { "" }.into()),
        ("and lost", if calls.layout.may_lose { ", None" } else { "" }.into()),
        ("decide", if plan.objective == Some(Objective::Worst) { "worst" } else { "best" }.into()),
    ]);
    Template { text: SOLVERS, conditions, parts, fresh }
}

/// A number of the model's code, as the solver computes with it.
pub(super) fn converted(plan: &Plan, has_fractions: bool, code: String) -> String {
    match code.parse::<i64>() {
        Err(_) if has_fractions && plan.is_in_residues() => format!("$residue({code})"),
        Err(_) if has_fractions && plan.modulus.is_none() && !plan.counts_paths() => {
            format!("float({code})")
        }
        _ => code,
    }
}

/// The text of the answer, which is in `value`.
fn output(plan: &Plan, harness: Option<&Harness>, reads_input: bool, value: &str) -> String {
    match harness.and_then(|own| own.decimals.map(|places| (places, own.compares_text))) {
        _ if plan.modulus.is_some() => value.to_owned(),
        // Python refuses to print a whole number of thousands of digits.
        _ if plan.has_long_counts => format!("Decimal(int({value}))"),
        _ if plan.counts_paths() => value.to_owned(),
        Some((places, true)) => {
            format!("f\"{{Decimal(f'{{{value}:.{}f}}'):.{places}f}}\"", places + 6)
        }
        Some((places, false)) => format!("f\"{{{value}:.{places}f}}\""),
        None if reads_input => format!("f\"{{{value}:.12f}}\""),
        None => format!("f\"{{float({value}):.12g}}\""),
    }
}

/// The solver, after which `$ans` holds what is to be printed.
pub(super) fn solver(plan: &Plan, template: &Template) -> Lines {
    let mut lines = template.section(plan.conditions().0);
    if plan.modulus.is_some() && !plan.is_in_residues() {
        lines.push(template.with_fresh_names("$ans = $residue($ans)"));
    }
    lines
}

/// The whole program, with what its `body` needs above it.
pub(super) fn program(
    plan: &Plan,
    template: &Template,
    mut imports: Lines,
    body: Lines,
    reads: bool,
) -> Listing {
    let has = |lines: &Lines, text: &str| lines.iter().any(|line| line.contains(text));
    let modulus = plan.modulus.map(|own| template.with_fresh_names(&format!("$MOD = {own}")));
    let residue =
        has(&body, &template.with_fresh_names("$residue(")).then(|| template.section("residue"));
    let body = paragraphs([Vec::from_iter(modulus), residue.unwrap_or_default(), body]);
    imports.extend(IMPORTS.iter().filter(|own| has(&body, own.0)).map(|own| own.1.to_owned()));
    Listing::new(Language::Python, paragraphs([imports, body]), reads)
}

/// The program that prints one answer, of a model that has no judge.
pub(super) fn print(plan: &Plan, template: &Template, reads_input: bool) -> String {
    template.with_fresh_names(&format!("print({})", output(plan, None, reads_input, "$ans")))
}

pub(super) fn write(module: &Module, plan: &Plan) -> Listing {
    let mut names = Names::new(&module.statements);
    (names.has_enumerator, names.is_rich) = (module.written.is_none(), module.is_rich);
    let shapes =
        if module.is_rich { Shapes::unknown(false) } else { Shapes::new(&module.statements) };
    let fresh = |name: &str| names.for_solver(name, module.written.as_ref());
    let (layout, needs_as_state) =
        (Layout::of(module, plan, &shapes), Cell::new(module.written.is_none()));
    let printer = Printer {
        names: &names,
        shapes: &shapes,
        module,
        plan,
        layout,
        needs_as_state: &needs_as_state,
        is_in_starts: false,
    };
    let is_one = module.variables.len() == 1 && module.shape != Shape::Starred;
    let time =
        if module.reads_time || !names.is_global("t") { "t".to_owned() } else { names.fresh("t") };
    let calls = Calls {
        layout,
        state: if is_one { "$state" } else { "*$state" },
        start: (!module.has_starts()).then(|| start(&printer)),
        steps: if shapes.held(Holder::Variable("steps")).is_rounded() {
            "int(steps)"
        } else {
            "steps"
        }
        .to_owned(),
        time: (time, module.reads_time),
        has_fractions: module.has_fractions,
    };
    let mut template = template(plan, &calls, &fresh);
    let kinds = [
        ("named", module.has_named_states),
        ("whole", module.shape == Shape::Whole),
        ("several", !is_one),
    ];
    template.conditions.extend(kinds.into_iter().filter(|own| own.1).map(|own| own.0));

    let (reading, each) = module.reading();
    let (reading, model) = (printer.block(reading), definitions(&printer, &template));
    let mut above = Vec::from_iter(needs_as_state.get().then(|| template.section("as_state")));
    above.extend(helpers(&printer, &template));
    let dp = paragraphs([model, adapters(&printer, &calls, &template), solver(plan, &template)]);
    let each = each.map(|own| printer.text(own.expressions()[0], ITEM));
    above.push(in_harness(&printer, &template, reading, dp, each));
    let imports =
        MODULES.split(' ').filter(|own| names.uses_module(own)).map(|own| format!("import {own}"));
    program(plan, &template, imports.collect(), paragraphs(above), module.reads_input)
}

/// The first state, as the solver has it.
fn start(printer: &Printer) -> String {
    let (module, shape) = (printer.module, printer.shapes.held(Holder::Variable("start")));
    let assignments = walk::own_statements(&module.statements)
        .into_iter()
        .filter(|own| walk::assigns(own, "start"));
    let is_tuple =
        |own| build::as_assignment(own).is_some_and(|own| matches!(own.1.kind, Kind::Tuple(_)));
    let has_shape = if module.variables.len() == 1 {
        shape.depth == 0
    } else {
        assignments.into_iter().all(is_tuple)
    };
    if has_shape && !shape.is_rounded() && !module.has_named_states {
        return "start".to_owned();
    }
    printer.needs_as_state.set(true);
    "$as_state(start)".to_owned()
}

/// The model's top level, with a paragraph for each function.
fn definitions(printer: &Printer, template: &Template) -> Lines {
    let (module, mut all) = (printer.module, vec![Lines::new()]);
    for statement in &module.statements[module.reading..] {
        let StatementKind::Def(function) = &statement.kind else {
            all.last_mut().into_iter().for_each(|last| last.extend(printer.statement(statement)));
            continue;
        };
        let place = module.written.iter().flatten().position(|own| *own == function.name);
        let mut lines = Printer { is_in_starts: place == Some(1), ..*printer }.function(function);
        if place.is_some() {
            lines.insert(1, format!("  {} = []", printer.names.fresh("ways")));
            lines.push(format!("  return {}", printer.names.fresh("ways")));
        }
        if place == Some(0) {
            lines.splice(0..0, heading(printer, template));
        }
        all.extend([lines, Lines::new()]);
    }
    paragraphs(all)
}

/// What stands above `moves`. A state's ways are the same in every layer, unless they depend on the time.
fn heading(printer: &Printer, template: &Template) -> Lines {
    let comment = format!("# The ways out of a state, each as {}.", printer.layout.description());
    let is_cached = matches!(printer.plan.solver, Solver::Forward | Solver::Backward)
        && !printer.module.reads_time;
    [template.with_fresh_names(&comment)]
        .into_iter()
        .chain(is_cached.then(|| "@cache".to_owned()))
        .collect()
}

/// What the model's code needs above it.
fn helpers(printer: &Printer, template: &Template) -> Vec<Lines> {
    let (module, names) = (printer.module, printer.names);
    let is_power = |part: &Expression| matches!(&part.kind, Kind::Binary(Arithmetic::Power, pair) if printer.calls_power(&pair[1]));
    let lines = [
        (
            module.needs_index,
            "Fraction.__index__ = Fraction.__trunc__  # a whole Fraction may stand for an int",
        ),
        (
            walk::expressions(&module.statements).into_iter().any(is_power),
            "def $power(a, b): return a ** b if b >= 0 else Fraction(a) ** b",
        ),
    ];
    let mut all = vec![Vec::from_iter(
        lines.iter().filter(|own| own.0).map(|own| template.with_fresh_names(own.1)),
    )];
    if module.written.is_none() {
        let called = ["randint", "flip", "gain"].into_iter().filter(|name| names.is_called(name));
        let sections = ["outcomes"]
            .into_iter()
            .chain(called)
            .chain(printer.plan.objective.map(|_| "decision"));
        all.extend(sections.map(|name| template.section(name)));
    }
    all
}

/// `moves` and `starts`, where the enumerator runs the model's own functions.
fn adapters(printer: &Printer, calls: &Calls, template: &Template) -> Lines {
    let (module, plan) = (printer.module, printer.plan);
    if module.written.is_some() {
        return Lines::new();
    }
    let number = |name: &str| converted(plan, module.has_fractions, name.to_owned());
    let chance = if plan.counts_paths() { "1".to_owned() } else { number("$p") };
    let way = calls.layout.way(["$to".into(), chance.clone(), number("$reward"), "$option".into()]);
    let each = "for $to, $p, $reward, $option in $outcomes";
    let mut moves = heading(printer, template);
    moves.push("def $moves(*$state):".into());
    if module.reads_time {
        moves.push("  *$state, globals()[\"t\"] = $state".into());
    }
    moves.push(format!("  return [{way} {each}(step, *$state)]"));
    let starts = vec!["def $starts():".into(), format!("  return [($to, {chance}) {each}(start)]")];
    let all = paragraphs([if calls.start.is_none() { starts } else { Lines::new() }, moves]);
    all.iter().map(|line| template.with_fresh_names(line)).collect()
}

/// The DP between a judge's input and its output. `each` has the values of a parameter, one for each number to print.
fn in_harness(
    printer: &Printer,
    template: &Template,
    reading: Lines,
    mut dp: Lines,
    each: Option<String>,
) -> Lines {
    let (module, plan, names) = (printer.module, printer.plan, printer.names);
    let (fresh, harness) = (|text: &str| template.with_fresh_names(text), module.harness.as_ref());
    if let Some((method, arguments)) = module.method() {
        let decimals = arguments
            .iter()
            .map(|name| (names.variable(name), printer.shapes.held(Holder::Variable(name))));
        let exact = decimals.filter(|own| module.has_fractions && own.1.is_rounded()).map(
            |(name, shape)| match shape.depth {
                0 => format!("{name} = Fraction(str({name}))"),
                _ => format!("{name} = [Fraction(str(x)) for x in {name}]"),
            },
        );
        dp.splice(0..0, exact);
        dp.push(fresh("return $ans"));
        let arguments =
            Vec::from_iter(arguments.iter().map(|name| names.variable(name))).join(", ");
        return compound(
            "class Solution",
            [vec![format!("def {method}(self, {arguments}):")], indented(dp)].concat(),
        );
    }
    let Some(harness) = harness.filter(|own| own.has_cases || each.is_some()) else {
        dp.push(fresh(&format!("print({})", output(plan, harness, module.reads_input, "$ans"))));
        return paragraphs([reading, dp]);
    };
    dp.push(fresh(&format!("return {}", output(plan, Some(harness), true, "$ans"))));
    let parameter = harness.each.as_ref().map(|own| names.variable(&own.0)).unwrap_or_default();
    let solve = [vec![fresh(&format!("def $solve({parameter}):"))], indented(dp)].concat();
    let print = match each {
        Some(items) => {
            fresh("print(*[$solve(")
                + &format!("{parameter}) for {parameter} in {items}], sep={:?})", harness.separator)
        }
        None => fresh("print($solve())"),
    };
    let case = [reading, vec![print]].concat();
    paragraphs([
        solve,
        if harness.has_cases { compound("for _ in range(int(input()))", case) } else { case },
    ])
}
