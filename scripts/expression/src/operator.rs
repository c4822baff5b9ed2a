//! The operators and functions, and what each computes. `None` is a result out of range.

/// Trial division is quick enough up to here.
const MAX_FACTORED: u64 = 1 << 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    Not,
    Complement,
    Negate,
    Abs,
    Isqrt,
    Popcount,
    Ctz,
    Ilog2,
    PrimeFactors,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Or,
    And,
    BitOr,
    Xor,
    BitAnd,
    Equal,
    Unequal,
    ShiftLeft,
    ShiftRight,
    AtMost,
    AtLeast,
    Less,
    Greater,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
    Gcd,
    Pow,
}

impl Unary {
    /// Each with its symbol, or its name if it is a function.
    pub const ALL: [(Self, &str); 9] = [
        (Self::Not, "!"),
        (Self::Complement, "~"),
        (Self::Negate, "-"),
        (Self::Abs, "abs"),
        (Self::Isqrt, "isqrt"),
        (Self::Popcount, "popcount"),
        (Self::Ctz, "ctz"),
        (Self::Ilog2, "ilog2"),
        (Self::PrimeFactors, "prime_factors"),
    ];

    pub fn symbol(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn is_function(self) -> bool {
        self.symbol().starts_with(char::is_alphabetic)
    }

    #[inline]
    pub fn apply(self, a: i128) -> Option<i128> {
        match self {
            Self::Not => Some((a == 0).into()),
            Self::Complement => Some(!a),
            Self::Negate => a.checked_neg(),
            Self::Abs => a.checked_abs(),
            Self::Isqrt => a.checked_isqrt(),
            Self::Popcount => (a >= 0).then(|| a.count_ones().into()),
            Self::Ctz | Self::Ilog2 if a == 0 => Some(-1),
            Self::Ctz => Some(a.trailing_zeros().into()),
            Self::Ilog2 => a.checked_ilog2().map(i128::from),
            Self::PrimeFactors => prime_factors(a.try_into().ok()?),
        }
    }
}

impl Binary {
    /// Each with its symbol and C's level, loosest first; a function has level 0. A symbol comes
    /// before any that begins it.
    pub const ALL: [(Self, &str, u8); 22] = [
        (Self::Or, "||", 1),
        (Self::And, "&&", 2),
        (Self::BitOr, "|", 3),
        (Self::Xor, "^", 4),
        (Self::BitAnd, "&", 5),
        (Self::Equal, "==", 6),
        (Self::Unequal, "!=", 6),
        (Self::ShiftLeft, "<<", 8),
        (Self::ShiftRight, ">>", 8),
        (Self::AtMost, "<=", 7),
        (Self::AtLeast, ">=", 7),
        (Self::Less, "<", 7),
        (Self::Greater, ">", 7),
        (Self::Add, "+", 9),
        (Self::Subtract, "-", 9),
        (Self::Multiply, "*", 10),
        (Self::Divide, "/", 10),
        (Self::Remainder, "%", 10),
        (Self::Min, "min", 0),
        (Self::Max, "max", 0),
        (Self::Gcd, "gcd", 0),
        (Self::Pow, "pow", 0),
    ];

    pub fn symbol(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn level(self) -> u8 {
        Self::ALL[self as usize].2
    }

    pub fn is_function(self) -> bool {
        self.level() == 0
    }

    pub fn is_bitwise(self) -> bool {
        (3..=5).contains(&self.level())
    }

    pub fn is_comparison(self) -> bool {
        (6..=7).contains(&self.level())
    }

    #[inline]
    pub fn apply(self, a: i128, b: i128) -> Option<i128> {
        Some(match self {
            Self::Or => (a != 0 || b != 0).into(),
            Self::And => (a != 0 && b != 0).into(),
            Self::BitOr => a | b,
            Self::Xor => a ^ b,
            Self::BitAnd => a & b,
            Self::Equal => (a == b).into(),
            Self::Unequal => (a != b).into(),
            Self::ShiftLeft => a.checked_mul(2_i128.checked_pow(b.try_into().ok()?)?)?,
            Self::ShiftRight => a >> u32::try_from(b).ok()?.min(127),
            Self::AtMost => (a <= b).into(),
            Self::AtLeast => (a >= b).into(),
            Self::Less => (a < b).into(),
            Self::Greater => (a > b).into(),
            Self::Add => a.checked_add(b)?,
            Self::Subtract => a.checked_sub(b)?,
            Self::Multiply => a.checked_mul(b)?,
            Self::Divide => a.checked_div(b)?,
            Self::Remainder => a.checked_rem(b)?,
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Gcd => gcd(a.checked_abs()?, b.checked_abs()?),
            Self::Pow => a.checked_pow(b.try_into().ok()?)?,
        })
    }
}

pub fn functions() -> impl Iterator<Item = &'static str> {
    let symbols = Unary::ALL.map(|it| it.1).into_iter();
    let symbols = symbols.chain(Binary::ALL.map(|it| it.1));
    symbols.filter(|it| it.starts_with(char::is_alphabetic))
}

fn gcd(mut a: i128, mut b: i128) -> i128 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// With repeats, and 0 at 0.
fn prime_factors(mut number: u64) -> Option<i128> {
    if number > MAX_FACTORED {
        return None;
    }
    let (mut count, mut factor) = (0, 2);
    while factor * factor <= number {
        if number.is_multiple_of(factor) {
            (number, count) = (number / factor, count + 1);
        } else {
            factor += 1 + factor % 2;
        }
    }
    Some(count + i128::from(number > 1))
}
