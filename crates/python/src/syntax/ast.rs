//! The syntax tree.

use heatwalk_base::{Location, number::Rational};

pub(crate) struct Statement {
    pub kind: StatementKind,
    pub location: Location,
}

pub(crate) enum StatementKind {
    Expression(Expression),
    /// `a = b = value`.
    Assign {
        targets: Vec<Expression>,
        value: Expression,
    },
    /// `target += value`.
    Update {
        target: Expression,
        operator: Arithmetic,
        value: Expression,
    },
    /// The `if` and each `elif`, and the `else`.
    If {
        branches: Vec<(Expression, Vec<Statement>)>,
        otherwise: Vec<Statement>,
    },
    While {
        condition: Expression,
        body: Vec<Statement>,
    },
    For {
        target: Expression,
        items: Expression,
        body: Vec<Statement>,
    },
    Def(Function),
    Return(Option<Expression>),
    Break,
    Continue,
    Pass,
}

pub(crate) struct Function {
    pub name: String,
    /// Each with its default, if it has one.
    pub parameters: Vec<(String, Option<Expression>)>,
    pub body: Vec<Statement>,
}

pub(crate) struct Expression {
    pub kind: ExpressionKind,
    pub location: Location,
    /// Of its tree. It is bounded, so that walking the tree cannot overflow the stack.
    pub height: usize,
}

pub(crate) enum ExpressionKind {
    None,
    Bool(bool),
    Number(Number),
    Text(String),
    Name(String),
    Tuple(Vec<Expression>),
    List(Vec<Expression>),
    /// Each key is followed by its value.
    Dict(Vec<Expression>),
    Unary(Unary, Box<Expression>),
    Binary(Arithmetic, Box<[Expression; 2]>),
    /// `a < b <= c`: one more operand than comparisons.
    Compare(Vec<Comparison>, Vec<Expression>),
    And(Vec<Expression>),
    Or(Vec<Expression>),
    /// The condition, the value if it holds, and the value if not.
    Conditional(Box<[Expression; 3]>),
    /// The container and the index.
    Index(Box<[Expression; 2]>),
    /// The sequence, start, stop and step. What is left out is `None`.
    Slice(Box<[Expression; 4]>),
    Call(Call),
    /// Its first argument is the value before the dot.
    Method(Call),
    Comprehension(Comprehension),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Number {
    pub value: Rational,
    /// Whether it has a point or an exponent.
    pub is_float: bool,
}

pub(crate) struct Call {
    pub name: String,
    pub arguments: Vec<Expression>,
    /// The names of the last arguments, which are given by keyword.
    pub keywords: Vec<String>,
}

pub(crate) struct Comprehension {
    pub collection: Collection,
    /// The item, or a dict's key and value.
    pub produces: Vec<Expression>,
    /// The first is a `for`.
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Collection {
    List,
    Dict,
    Generator,
}

pub(crate) enum Clause {
    For { target: Expression, items: Expression },
    If(Expression),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Unary {
    Minus,
    Plus,
    Invert,
    Not,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Arithmetic {
    Or,
    Xor,
    And,
    ShiftLeft,
    ShiftRight,
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Modulo,
    Power,
}

impl Arithmetic {
    /// Each operator with its sign and how tightly it binds, in the order of the variants.
    pub const ALL: [(Self, &'static str, u8); 12] = [
        (Self::Or, "|", 1),
        (Self::Xor, "^", 2),
        (Self::And, "&", 3),
        (Self::ShiftLeft, "<<", 4),
        (Self::ShiftRight, ">>", 4),
        (Self::Add, "+", 5),
        (Self::Subtract, "-", 5),
        (Self::Multiply, "*", 6),
        (Self::Divide, "/", 6),
        (Self::FloorDivide, "//", 6),
        (Self::Modulo, "%", 6),
        (Self::Power, "**", 8),
    ];

    pub fn sign(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn is_bitwise(self) -> bool {
        matches!(self, Self::Or | Self::Xor | Self::And | Self::ShiftLeft | Self::ShiftRight)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    NotIn,
    Is,
    IsNot,
}

impl ExpressionKind {
    /// The expressions directly inside it.
    pub fn children(&self) -> Vec<&Expression> {
        let direct: &[Expression] = match self {
            Self::None | Self::Bool(_) | Self::Number(_) | Self::Text(_) | Self::Name(_) => &[],
            Self::Tuple(items) | Self::List(items) | Self::Dict(items) => items,
            Self::Compare(_, operands) | Self::And(operands) | Self::Or(operands) => operands,
            Self::Unary(_, operand) => std::slice::from_ref(operand),
            Self::Binary(_, pair) | Self::Index(pair) => &pair[..],
            Self::Conditional(parts) => &parts[..],
            Self::Slice(parts) => &parts[..],
            Self::Call(call) | Self::Method(call) => &call.arguments,
            Self::Comprehension(comprehension) => &comprehension.produces,
        };
        let mut children = Vec::from_iter(direct);
        if let Self::Comprehension(Comprehension { clauses, .. }) = self {
            for clause in clauses {
                match clause {
                    Clause::For { target, items } => children.extend([target, items]),
                    Clause::If(condition) => children.push(condition),
                }
            }
        }
        children
    }
}

impl Expression {
    /// Adds the names that are assigned when this is a target, unless they are listed already.
    pub fn list_bound_names<'a>(&'a self, names: &mut Vec<&'a str>) {
        match &self.kind {
            ExpressionKind::Name(name) if !names.contains(&name.as_str()) => names.push(name),
            ExpressionKind::Tuple(items) | ExpressionKind::List(items) => {
                items.iter().for_each(|item| item.list_bound_names(names));
            }
            _ => {}
        }
    }
}

/// Adds the names that a block assigns, which in Python are local to the whole of its function.
pub(crate) fn list_assigned_names<'a>(block: &'a [Statement], names: &mut Vec<&'a str>) {
    for statement in block {
        match &statement.kind {
            StatementKind::Assign { targets, .. } => {
                targets.iter().for_each(|target| target.list_bound_names(names));
            }
            StatementKind::Update { target, .. } => target.list_bound_names(names),
            StatementKind::For { target, body, .. } => {
                target.list_bound_names(names);
                list_assigned_names(body, names);
            }
            StatementKind::While { body, .. } => list_assigned_names(body, names),
            StatementKind::If { branches, otherwise } => {
                branches.iter().for_each(|(_, body)| list_assigned_names(body, names));
                list_assigned_names(otherwise, names);
            }
            _ => {}
        }
    }
}
