//! A term's values at a few dozen points, and the operators on them in 32 bits, for speed.
//! Nothing rests on this arithmetic: `Term::evaluate` has the last word on every formula.

use std::sync::LazyLock;

use crate::expression::{Binary, Unary};

pub const LANES: usize = 64;
pub type Lanes = [i32; LANES];
/// A bit for each lane.
pub type Mask = u64;

/// Stands for an error, or a value too large to follow. It is never an operand.
pub const INVALID: i32 = i32::MIN;

static PRIME_FACTORS: LazyLock<Vec<i8>> = LazyLock::new(|| {
    let mut counts = vec![0; 1 << 18];
    for factor in 2..counts.len() {
        if counts[factor] == 0 {
            // A multiple's count is right once its last prime has been by.
            for times in 1..counts.len().div_ceil(factor) {
                counts[times * factor] = counts[times] + 1;
            }
        }
    }
    counts
});

pub fn narrow(value: impl TryInto<i32>) -> i32 {
    value.try_into().unwrap_or(INVALID)
}

#[inline]
pub fn unary(operator: Unary, a: i32) -> i32 {
    match operator {
        Unary::Not => (a == 0).into(),
        Unary::Complement => !a,
        Unary::Negate => -a,
        Unary::Abs => a.abs(),
        Unary::Ctz | Unary::Ilog2 if a == 0 => -1,
        Unary::Ctz => a.trailing_zeros() as i32,
        _ if a < 0 => INVALID,
        Unary::Isqrt => f64::from(a).sqrt() as i32,
        Unary::Popcount => a.count_ones() as i32,
        Unary::Ilog2 => a.ilog2() as i32,
        Unary::PrimeFactors => {
            (PRIME_FACTORS.get(a as usize)).map_or(INVALID, |&count| count.into())
        }
    }
}

#[inline(always)]
pub fn binary(operator: Binary, a: i32, b: i32) -> i32 {
    match operator {
        Binary::Or => (a != 0 || b != 0).into(),
        Binary::And => (a != 0 && b != 0).into(),
        Binary::BitOr => a | b,
        Binary::Xor => a ^ b,
        Binary::BitAnd => a & b,
        Binary::Equal => (a == b).into(),
        Binary::Unequal => (a != b).into(),
        Binary::ShiftLeft if (0..32).contains(&b) => narrow(i64::from(a) << b),
        Binary::ShiftRight if b >= 0 => a >> b.min(31),
        Binary::ShiftLeft | Binary::ShiftRight => INVALID,
        Binary::AtMost => (a <= b).into(),
        Binary::AtLeast => (a >= b).into(),
        Binary::Less => (a < b).into(),
        Binary::Greater => (a > b).into(),
        Binary::Add => a.checked_add(b).unwrap_or(INVALID),
        Binary::Subtract => a.checked_sub(b).unwrap_or(INVALID),
        Binary::Multiply => a.checked_mul(b).unwrap_or(INVALID),
        Binary::Divide => a.checked_div(b).unwrap_or(INVALID),
        Binary::Remainder => a.checked_rem(b).unwrap_or(INVALID),
        Binary::Min => a.min(b),
        Binary::Max => a.max(b),
        Binary::Gcd => gcd(a, b),
        Binary::Pow => operator.apply(a.into(), b.into()).map_or(INVALID, narrow),
    }
}

pub fn gcd(mut a: i32, mut b: i32) -> i32 {
    while b != 0 {
        (a, b) = (b, a.wrapping_rem(b));
    }
    a.wrapping_abs()
}

/// Compiles `$body` once for each operator of the search, so that its loops do not choose again.
macro_rules! specialized {
    ($operator:ident, $body:expr) => {
        specialized!($operator, $body, Add Subtract Multiply Divide Remainder Xor BitAnd BitOr
            Min Max ShiftLeft ShiftRight Equal Unequal Less AtMost)
    };
    ($operator:ident, $body:expr, $($name:ident)*) => {
        match $operator {
            $(Binary::$name => {
                let $operator = Binary::$name;
                $body
            })*
            _ => $body,
        }
    };
}
pub(super) use specialized;

pub fn combine(operator: Binary, left: &Lanes, right: &Lanes) -> Lanes {
    let mut lanes = [0; LANES];
    specialized!(operator, {
        for lane in 0..LANES {
            lanes[lane] = binary(operator, left[lane], right[lane]);
        }
    });
    lanes
}

pub fn mask(holds: impl Fn(usize) -> bool) -> Mask {
    (0..LANES).fold(0, |mask, lane| mask | Mask::from(holds(lane)) << lane)
}

/// The lanes of a mask, lowest first.
pub fn members(mut mask: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

pub fn fingerprint(lanes: &Lanes) -> u64 {
    use std::hash::BuildHasher;
    rustc_hash::FxBuildHasher.hash_one(lanes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_expressions() {
        let numbers = || (-9..70).chain([1 << 17, 262_143, 30_030, -40_000]);
        for a in numbers() {
            for (operator, _) in Unary::ALL {
                let exact = operator.apply(a.into()).map_or(INVALID, narrow);
                assert_eq!(unary(operator, a), exact, "{operator:?} {a}");
            }
            for ((operator, ..), b) in itertools::iproduct!(Binary::ALL, numbers()) {
                let exact = operator.apply(a.into(), b.into()).map_or(INVALID, narrow);
                let given_up = operator == Binary::ShiftLeft && b >= 32;
                let expected = if given_up { INVALID } else { exact };
                assert_eq!(binary(operator, a, b), expected, "{a} {operator:?} {b}");
            }
        }
    }
}
