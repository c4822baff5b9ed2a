//! The rules of HDU 2176: Nim, and every winning move in input order.

use hdu_referee::{heaps, nim_moves, nim_sum, number, small_enough, Problem, Ruling, Search};

/// Each move is a heap before and after.
fn ruling(winning: impl Iterator<Item = (u64, u64)>) -> Ruling {
    let lines: Vec<String> = winning.map(|(from, to)| format!("\n{from} {to}")).collect();
    match lines.is_empty() {
        true => Ruling::new(false, "No"),
        false => Ruling::new(true, format!("Yes{}", lines.concat())),
    }
}

fn main() {
    // The statement gives no bound, so generated heaps fit the `int` that solutions assume.
    let heap = number("a heap", 1..=u64::MAX).generated(1..=i32::MAX as u64);
    let mut search = Search::default();
    Problem::ended_by("0", heaps(number("m", 1..=200_000), heap))
        .edges([vec![7, 7, 7]])
        .search(move |heaps| {
            // `nim_moves` lists its moves in this order.
            let named = heaps
                .iter()
                .flat_map(|&heap| (0..heap).map(move |left| (heap, left)));
            let loses = |next| !search.wins(next, nim_moves);
            let winning = nim_moves(heaps).into_iter().map(loses);
            ruling(named.zip(winning).filter(|it| it.1).map(|it| it.0))
        })
        .searched_when(|heaps| small_enough(heaps))
        // Bouton: flip the odd binary columns, in any heap with a 1 in the highest of them.
        .formula(|heaps| {
            let odd = nim_sum(heaps.iter().copied());
            let highest = odd.checked_ilog2().map_or(0, |bit| 1 << bit);
            let movable = heaps.iter().filter(|&heap| heap & highest != 0);
            ruling(movable.map(|&heap| (heap, heap ^ odd)))
        })
        .serve();
}
