//! A binomial coefficient under two moduli.
use std::ops::{Div, Mul};

#[derive(Clone, Copy)]
struct ModInt<const M: usize>(usize);

impl<const M: usize> Mul for ModInt<M> {
    type Output = Self;
    fn mul(self, rhs: Self) -> Self {
        Self(self.0 * rhs.0 % M)
    }
}

impl<const M: usize> Div for ModInt<M> {
    type Output = Self;
    fn div(self, rhs: Self) -> Self {
        let squares = std::iter::successors(Some(rhs), |&x| Some(x * x));
        let used = (0..30).zip(squares).filter(|(i, _)| (M - 2) >> i & 1 == 1);
        used.fold(self, |product, (_, x)| product * x)
    }
}

fn choose<const M: usize>(n: usize, k: usize) -> usize {
    let fact = |n| (1..=n).map(ModInt::<M>).fold(ModInt(1), Mul::mul);
    (fact(n) / fact(k) / fact(n - k)).0
}

fn main() {
    proconio::input! { n: usize, k: usize }
    let (a, b) = (choose::<998_244_353>(n, k), choose::<1_000_000_007>(n, k));
    println!("{a} {b}");
}
