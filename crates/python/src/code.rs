//! Compiled code: instructions on registers.

use std::{cmp::Ordering, ops::Range};

use super::{
    Location, Mistake,
    runtime::{Builtin, DrawKind},
    syntax::ast::{Arithmetic, Comparison, Unary},
};

/// A place for a value. From 0 up it is one of the running function's own. Below 0 it is the
/// complement of a fixed place, which holds a top-level variable or a constant.
pub(crate) type Register = i32;

/// The place of an instruction.
pub(crate) type Address = u32;

/// A run of [`Code::operands`].
#[derive(Debug, Clone, Copy)]
pub(crate) struct Operands {
    pub start: u32,
    pub len: u32,
}

#[derive(Debug, Clone, Copy)]
#[repr(u8)]
pub(crate) enum Instruction {
    Copy {
        to: Register,
        from: Register,
    },
    /// Refuses a variable that has no value yet. `mistake` is a place in [`Code::mistakes`].
    CheckBound {
        variable: Register,
        mistake: u32,
    },
    Unary {
        operator: Unary,
        to: Register,
        operand: Register,
    },
    Binary {
        operator: Arithmetic,
        to: Register,
        left: Register,
        right: Register,
    },
    /// `+=` and the like.
    Update {
        operator: Arithmetic,
        to: Register,
        left: Register,
        right: Register,
    },
    Compare {
        comparison: Comparison,
        to: Register,
        left: Register,
        right: Register,
    },
    /// `max` or `min` of two values: `right` if it compares with `left` as `better`.
    Extreme {
        better: Ordering,
        to: Register,
        left: Register,
        right: Register,
    },
    Jump {
        target: Address,
    },
    /// Goes back to the top of a loop.
    Repeat {
        target: Address,
    },
    JumpIf {
        truth: bool,
        value: Register,
        target: Address,
    },
    JumpIfCompare {
        truth: bool,
        comparison: Comparison,
        left: Register,
        right: Register,
        target: Address,
    },
    /// One turn of a `for`. `items` holds what is looped over, and the next register the turn's number.
    Next {
        to: Register,
        items: Register,
        exit: Address,
    },
    Tuple {
        to: Register,
        items: Operands,
    },
    List {
        to: Register,
        items: Operands,
    },
    Dict {
        to: Register,
    },
    /// Puts a value's items into these registers.
    Unpack {
        value: Register,
        targets: Operands,
    },
    Index {
        to: Register,
        container: Register,
        index: Register,
    },
    SetIndex {
        container: Register,
        index: Register,
        value: Register,
    },
    /// `function` is a place in [`Code::builtins`].
    Builtin {
        to: Register,
        function: u16,
        arguments: Operands,
    },
    /// `function` is a place in [`Code::functions`].
    Call {
        to: Register,
        function: u16,
        arguments: Operands,
    },
    Return {
        value: Register,
    },
    /// Leaves a generator with its next item, or for good if that is unbound.
    Yield {
        item: Register,
    },
    /// Only the first `live` registers are read after it, before they are written again.
    Draw {
        kind: DrawKind,
        live: u16,
        to: Register,
        first: Register,
        second: Register,
    },
    Gain {
        amount: Register,
    },
}

#[derive(Debug, Clone, Default)]
pub(crate) struct CompiledFunction {
    pub start: Address,
    /// How many instructions it has.
    pub len: u32,
    /// How many of the registers are its arguments and other variables. The rest are temporary.
    pub variables: u32,
    pub registers: u32,
    /// How many of its first arguments it never assigns.
    pub steady: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Code {
    pub instructions: Vec<Instruction>,
    /// The source of each instruction.
    pub locations: Vec<Location>,
    pub operands: Vec<Register>,
    pub mistakes: Vec<Mistake>,
    pub builtins: Vec<Builtin>,
    /// In the order of the text. The top level comes last.
    pub functions: Vec<CompiledFunction>,
    /// The loops that have no way out, such as `while True` with no `break` or `return`.
    pub endless_loops: Vec<Range<Address>>,
}

/// The fixed place of `t`, which has a value only while `step` runs.
pub(crate) const TIME: Register = !0;
