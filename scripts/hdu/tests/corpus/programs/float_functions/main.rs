//! For each of the first n numbers, applies each float function to a few values made from it, and
//! prints a checksum of the exact results of each.

use std::io::stdin;

fn main() {
    let line = stdin().lines().next().unwrap().unwrap();
    let n: u32 = line.trim().parse().unwrap();
    let functions: [fn(f64) -> f64; 24] = [
        f64::ln,
        f64::log2,
        f64::log10,
        f64::ln_1p,
        f64::exp,
        f64::exp2,
        f64::exp_m1,
        f64::cbrt,
        f64::sin,
        f64::cos,
        f64::tan,
        f64::atan,
        f64::tanh,
        f64::sqrt,
        |x| (1.0 / (1.0 + x)).asin() + (1.0 / (1.0 + x)).acos(),
        |x| x.log(3.0),
        |x| x.powf(1.0 / 3.0),
        |x| x.powf(0.5) + x.powi(7),
        |x| 10_f64.powf(x / 9.0),
        |x| 2_f64.powf(x / 9.0),
        |x| x.atan2(2.5) + x.hypot(2.5),
        |x| x.mul_add(x, -1.0) + x % 0.7,
        |x| f64::from((x as f32).ln() + (x as f32).powf(0.3)),
        |x| f64::from((x as f32).sin()),
    ];
    for function in functions {
        let values = (1..=n).flat_map(|it| [f64::from(it), f64::from(it) / 37.0]);
        let mix = |sum: u64, x| sum.wrapping_mul(1_000_003) ^ function(x).to_bits();
        println!("{}", values.fold(0, mix));
    }
}
