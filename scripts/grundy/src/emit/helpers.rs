//! What an expression's functions mean, in each language. The prefix keeps clear of a solution's own names.

use super::Language;

/// The name, the Rust and the C. The C uses no compiler's extension, and only to sort a header.
/// A view in C works in place, and gives the new length.
const HELPERS: [(&str, &str, &str); 19] = [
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
        "fn sg_shr(x: i128, by: i128) -> i128 { x >> by.min(i128::from(i128::BITS - 1)) }\n",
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
        "fn sg_ilog2(x: i128) -> i128 { x.checked_ilog2().map_or(-1, i128::from) }\n",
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
    (
        "pow",
        "fn sg_pow(x: i128, power: i128) -> i128 { x.pow(power as u32) }\n",
        "static long long sg_pow(long long x, long long power) { return power > 0 ? x * sg_pow(x, power - 1) : 1; }\n",
    ),
    (
        "sorted",
        "fn sg_sorted(mut items: Vec<i128>) -> Vec<i128> {
    items.sort_unstable();
    items
}
",
        "static int sg_compare(const void *left, const void *right) {
    long long x = *(const long long *)left, y = *(const long long *)right;
    return (x > y) - (x < y);
}

static int sg_sorted(long long *items, int length) {
    qsort(items, length, sizeof *items, sg_compare);
    return length;
}
",
    ),
    (
        "distinct",
        "fn sg_distinct(items: Vec<i128>) -> Vec<i128> {
    let mut items = sg_sorted(items);
    items.dedup();
    items
}
",
        "static int sg_distinct(long long *items, int length) {
    int kept = 0;
    sg_sorted(items, length);
    for (int i = 0; i < length; i++) if (kept == 0 || items[i] != items[kept - 1]) items[kept++] = items[i];
    return kept;
}
",
    ),
    (
        "runs",
        "fn sg_runs(items: Vec<i128>) -> Vec<i128> {
    let mut runs = Vec::new();
    for i in 0..items.len() {
        if i == 0 || items[i] != items[i - 1] { runs.push(0) }
        *runs.last_mut().unwrap() += 1;
    }
    runs
}
",
        "static int sg_runs(long long *items, int length) {
    int runs = 0;
    for (int start = 0, end = 0; start < length; start = end) {
        while (end < length && items[end] == items[start]) end++;
        items[runs++] = end - start;
    }
    return runs;
}
",
    ),
    (
        "counts",
        "fn sg_counts(items: Vec<i128>) -> Vec<i128> { sg_runs(sg_sorted(items)) }\n",
        "static int sg_counts(long long *items, int length) { return sg_runs(items, sg_sorted(items, length)); }\n",
    ),
    (
        "gaps",
        "fn sg_gaps(mut items: Vec<i128>) -> Vec<i128> {
    for i in (1..items.len()).rev() { items[i] -= items[i - 1] }
    items
}
",
        "static int sg_gaps(long long *items, int length) {
    for (int i = length - 1; i > 0; i--) items[i] -= items[i - 1];
    return length;
}
",
    ),
    (
        "blocks",
        "fn sg_blocks(items: Vec<i128>) -> Vec<i128> {
    items.split(|&x| x == 0).map(|block| block.len() as i128).filter(|&size| size > 0).collect()
}
",
        "static int sg_blocks(long long *items, int length) {
    int blocks = 0;
    for (int start = 0, end = 0; start < length; start = ++end) {
        while (end < length && items[end]) end++;
        if (end > start) items[blocks++] = end - start;
    }
    return blocks;
}
",
    ),
    (
        "places",
        "fn sg_places(items: Vec<i128>) -> Vec<i128> {
    (1..).zip(items).filter(|&(_, x)| x != 0).map(|(place, _)| place).collect()
}
",
        "static int sg_places(long long *items, int length) {
    int places = 0;
    for (int i = 0; i < length; i++) if (items[i]) items[places++] = i + 1;
    return places;
}
",
    ),
];

/// Those that `code` calls, and those that they call, each after an empty line. Their numbers are of type `wide`.
pub fn called_by(code: &str, language: Language, wide: &str) -> String {
    let mut helpers = String::new();
    for (name, rust, c) in HELPERS.iter().rev() {
        if [code, &helpers]
            .iter()
            .any(|it| it.contains(&format!("sg_{name}(")))
        {
            helpers = format!("\n{}{helpers}", language.pick(rust, c));
        }
    }
    helpers.replace(language.wide(), wide)
}
