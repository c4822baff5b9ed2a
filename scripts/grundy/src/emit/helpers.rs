//! What an expression's functions mean, in each language. The prefix keeps clear of a solution's own names.

use super::Language;

/// The name, the Rust and the C. The C uses no header and no compiler's extension.
const HELPERS: [(&str, &str, &str); 11] = [
    (
        "abs",
        "fn sg_abs(x: i128) -> i128 { x.abs() }\n",
        "static long long sg_abs(long long x) { return x < 0 ? -x : x; }\n",
    ),
    (
        "min",
        "fn sg_min(x: i128, y: i128) -> i128 { x.min(y) }\n",
        "static long long sg_min(long long x, long long y) { return x < y ? x : y; }\n",
    ),
    (
        "max",
        "fn sg_max(x: i128, y: i128) -> i128 { x.max(y) }\n",
        "static long long sg_max(long long x, long long y) { return x > y ? x : y; }\n",
    ),
    (
        "shl",
        "fn sg_shl(x: i128, by: i128) -> i128 { x << by }\n",
        "static long long sg_shl(long long x, long long by) { return x * (1LL << by); }\n",
    ),
    (
        "shr",
        "fn sg_shr(x: i128, by: i128) -> i128 { x >> by.min(127) }\n",
        "static long long sg_shr(long long x, long long by) { return x >> (by < 63 ? by : 63); }\n",
    ),
    (
        "popcount",
        "fn sg_popcount(x: i128) -> i128 { x.count_ones().into() }\n",
        "static long long sg_popcount(long long x) { return x > 0 ? x % 2 + sg_popcount(x / 2) : 0; }\n",
    ),
    (
        "ctz",
        "fn sg_ctz(x: i128) -> i128 { if x == 0 { -1 } else { x.trailing_zeros().into() } }\n",
        "static long long sg_ctz(long long x) { return x == 0 ? -1 : x % 2 ? 0 : 1 + sg_ctz(x / 2); }\n",
    ),
    (
        "ilog2",
        "fn sg_ilog2(x: i128) -> i128 { 127 - i128::from(x.leading_zeros()) }\n",
        "static long long sg_ilog2(long long x) { return x > 0 ? 1 + sg_ilog2(x / 2) : -1; }\n",
    ),
    (
        "gcd",
        "fn sg_gcd(x: i128, y: i128) -> i128 { if y == 0 { x.abs() } else { sg_gcd(y, x % y) } }\n",
        "static long long sg_gcd(long long x, long long y) { return y ? sg_gcd(y, x % y) : x < 0 ? -x : x; }\n",
    ),
    (
        "isqrt",
        "fn sg_isqrt(x: i128) -> i128 {
    let (mut root, mut next) = (x, x - x / 2);
    while 0 < next && next < root {
        root = next;
        next = (root + x / root) / 2;
    }
    root
}
",
        "static long long sg_isqrt(long long x) {
    long long root = x, next = x - x / 2;
    while (0 < next && next < root) {
        root = next;
        next = (root + x / root) / 2;
    }
    return root;
}
",
    ),
    (
        "prime_factors",
        "// By trial division, which is slow past 10^12.
fn sg_prime_factors(mut x: i128) -> i128 {
    let (mut count, mut factor) = (0, 2);
    while factor * factor <= x {
        if x % factor == 0 { x /= factor; count += 1 } else { factor += 1 }
    }
    count + i128::from(x > 1)
}
",
        "/* By trial division, which is slow past 10^12. */
static long long sg_prime_factors(long long x) {
    long long count = 0, factor = 2;
    while (factor <= x / factor) {
        if (x % factor == 0) { x /= factor; count++; } else { factor++; }
    }
    return count + (x > 1);
}
",
    ),
];

pub fn source(language: Language, name: &str) -> &'static str {
    let found = HELPERS.iter().find(|it| it.0 == name);
    let (_, rust, c) = found.expect("every function has a helper");
    language.pick(rust, c)
}
