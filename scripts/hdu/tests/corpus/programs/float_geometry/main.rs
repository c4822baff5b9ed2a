//! A polygon's perimeter in thousandths, its area, the bearing of its farthest corner in
//! degrees, and the perimeter's natural logarithm, all rounded.
use itertools::Itertools;

fn main() {
    proconio::input! { n: usize, points: [(i32, i32); n] }
    let points = points
        .iter()
        .map(|&(x, y)| (x as f64, y as f64))
        .collect_vec();
    let (mut length, mut area) = (0.0, 0.0);
    for (a, b) in points.iter().circular_tuple_windows() {
        length += ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt();
        area += (a.0 * b.1 - a.1 * b.0) / 2.0;
    }
    let far = points
        .iter()
        .max_by(|a, b| a.0.hypot(a.1).total_cmp(&b.0.hypot(b.1)))
        .unwrap();
    let bearing = far.1.atan2(far.0).to_degrees();
    let answers = [length * 1e3, area.abs(), bearing, length.ln()];
    println!("{}", answers.map(|x| x.round() as i64).iter().join(" "));
}
