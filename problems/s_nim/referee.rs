//! The rules of HDU 1536: Nim in which the amount taken must be in a set S.

use hdu_referee::{
    grundy_values, in_one_part, list, nim_sum, number, Draw, Problem, Search, Shape, Size,
};

/// The set S, and the positions asked about.
type Case = (Vec<u64>, Vec<Vec<u64>>);

fn leaves(takes: &[u64], heap: u64) -> impl Iterator<Item = [u64; 1]> + '_ {
    takes
        .iter()
        .filter_map(move |&take| Some([heap.checked_sub(take)?]))
}

fn values((takes, positions): &Case) -> Vec<u64> {
    let largest = positions.iter().flatten().copied().max().unwrap_or(0);
    grundy_values(largest, |heap| leaves(takes, heap))
}

/// Gives the set one of three scales, and tosses for the outcome of each position.
fn adjust(draw: &mut Draw, case: &mut Case) {
    let most = draw.pick(&[100, 1000, 10_000]);
    for take in &mut case.0 {
        *take = (*take - 1) % most + 1;
    }
    if draw.size() == Size::Max {
        // No repeats: a third of these sets are all of 1 to 100, which has the largest values.
        let mut takes: Vec<u64> = (1..=most).collect();
        draw.shuffle(&mut takes);
        case.0 = takes[..case.0.len()].to_vec();
    }
    let values = values(case);
    for heaps in &mut case.1 {
        draw.toss_for(heaps, 0..=values.len() as u64 - 1, &values);
    }
}

fn main() {
    let takes = list(
        number("k", 1..=100).small(4),
        number("a member of S", 1..=10_000).small(8),
    );
    let heaps = list(
        number("l", 1..=100).small(3),
        number("a heap", 0..=10_000).small(12),
    );
    let positions = list(number("m", 1..=100).small(4), heaps.on_one_line());
    Problem::ended_by("0", (takes.on_one_line(), positions).adjusted(adjust))
        // No count is stated, and a case can cost a million steps.
        .most_cases(50)
        .modest_cases(3)
        .bench_cases(200)
        .words("W", "L")
        .between_queries("")
        // An unsorted set, and the largest Grundy value.
        .edges([(vec![5, 2, 5], vec![vec![2], vec![4], vec![5, 12]])])
        .edges([(
            (1..=100).rev().collect(),
            vec![vec![100, 9998], vec![100, 64, 36]],
        )])
        .search(|(takes, positions)| {
            let moves = |heaps: &Vec<u64>| in_one_part(heaps, |heap| leaves(takes, heap));
            // The set changes with the case, so nothing is worth keeping.
            let mut search = Search::default();
            positions
                .iter()
                .map(|heaps| search.wins(heaps.clone(), moves))
                .collect::<Vec<bool>>()
        })
        .searched_when(|(takes, positions)| {
            let states =
                |heaps: &Vec<u64>| heaps.iter().map(|&heap| heap as f64 + 1.0).product::<f64>();
            positions.iter().map(states).sum::<f64>() * takes.len() as f64 <= 40_000.0
        })
        .formula(|case| {
            let values = values(case);
            let wins =
                |heaps: &Vec<u64>| nim_sum(heaps.iter().map(|&heap| values[heap as usize])) != 0;
            case.1.iter().map(wins).collect::<Vec<bool>>()
        })
        .serve();
}
