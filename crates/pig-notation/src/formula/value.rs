//! A formula that is ready to be worked out. Numbers and yes-or-no tests are different types.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variable {
    Turn,
    Rolls,
    Own,
    Other,
    Goal,
    Seat,
}

/// The value of each [`Variable`].
type Values = [u32; 6];

#[derive(Clone, Copy, Debug)]
pub(super) enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Comparison {
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
}

#[derive(Clone, Debug)]
pub(super) enum Number {
    Constant(f64),
    Variable(Variable),
    Function(fn(f64) -> f64, Box<Number>),
    /// Worked out from left to right.
    Chain(Box<Number>, Vec<(Operation, Number)>),
    If(Box<Test>, Box<[Number; 2]>),
}

#[derive(Clone, Debug)]
pub(super) enum Test {
    /// Each neighbouring pair must pass, as in `10 <= own < 50`.
    Compare(Number, Vec<(Comparison, Number)>),
    All(Vec<Test>),
    Any(Vec<Test>),
    Not(Box<Test>),
    If(Box<[Test; 3]>),
}

impl Number {
    /// Most operands are leaves, which this spares a call.
    #[inline(always)]
    fn value(&self, values: &Values) -> f64 {
        match *self {
            Number::Constant(number) => number,
            Number::Variable(variable) => values[variable as usize].into(),
            _ => self.compound_value(values),
        }
    }

    fn compound_value(&self, values: &Values) -> f64 {
        match self {
            Number::Constant(_) | Number::Variable(_) => self.value(values),
            Number::Function(function, inner) => function(inner.value(values)),
            Number::Chain(first, rest) => rest
                .iter()
                .fold(first.value(values), |so_far, (operation, next)| {
                    operation.apply(so_far, next.value(values))
                }),
            Number::If(test, choices) => choices[usize::from(!test.holds(values))].value(values),
        }
    }
}

impl Test {
    pub(super) fn holds(&self, values: &Values) -> bool {
        match self {
            Test::Compare(first, rest) => {
                let mut left = first.value(values);
                rest.iter().all(|(comparison, next)| {
                    let right = next.value(values);
                    comparison.apply(std::mem::replace(&mut left, right), right)
                })
            }
            Test::All(tests) => tests.iter().all(|test| test.holds(values)),
            Test::Any(tests) => tests.iter().any(|test| test.holds(values)),
            Test::Not(test) => !test.holds(values),
            Test::If(parts) => parts[if parts[0].holds(values) { 1 } else { 2 }].holds(values),
        }
    }
}

impl Operation {
    #[inline(always)]
    fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }
}

impl Comparison {
    #[inline(always)]
    fn apply(self, left: f64, right: f64) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
        }
    }
}
