//! The least x >= 0 with the given remainders, or -1.
use proconio::input;

fn ext_gcd(a: i128, b: i128) -> (i128, i128, i128) {
    if b == 0 {
        return (a, 1, 0);
    }
    let (g, x, y) = ext_gcd(b, a % b);
    (g, y, x - a / b * y)
}

fn main() {
    input! { rules: [(i128, i128)] }
    let (mut x, mut step) = (0, 1);
    for (r, m) in rules {
        let (g, inverse, _) = ext_gcd(step, m);
        if (r - x) % g != 0 {
            println!("-1");
            std::process::exit(0);
        }
        x += step * ((r - x) / g % m * inverse).rem_euclid(m / g);
        step *= m / g;
    }
    println!("{x}");
}
