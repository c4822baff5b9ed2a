//! WA: reads the heaps as f64, and multiplies by the golden ratio.

const TRAPPED: bool = true;

/// Whether x^2 + xy > y^2, for x = a + shift and y = b + shift: that is, x > (y - x) * phi.
fn above(a: &str, b: &str, shift: i64) -> bool {
    let [x, y] = [a, b].map(|heap| {
        let mut digits: Vec<i64> = heap.bytes().rev().map(|it| i64::from(it - b'0')).collect();
        digits.resize(b.len(), 0);
        digits[0] += shift;
        digits
    });
    let mut columns = vec![0; 2 * b.len()];
    for i in 0..b.len() {
        for j in 0..b.len() {
            columns[i + j] += x[i] * (x[j] + y[j]) - y[i] * y[j];
        }
    }
    // Whether it is at least 0 after 1 is taken off.
    columns[0] -= 1;
    columns
        .iter()
        .fold(0, |carry, column| (carry + column).div_euclid(10))
        >= 0
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    while let (Some(a), Some(b)) = (words.next(), words.next()) {
        let (a, b) = if (a.len(), a) < (b.len(), b) {
            (a, b)
        } else {
            (b, a)
        };
        let loses = if TRAPPED {
            let [a, b] = [a, b].map(|heap| heap.parse::<f64>().unwrap());
            a == ((b - a) * (1.0 + 5_f64.sqrt()) / 2.0).floor()
        } else {
            !above(a, b, 0) && above(a, b, 1)
        };
        println!("{}", u8::from(!loses));
    }
}
