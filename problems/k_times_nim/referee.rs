//! The rules of HDU 2486: take less than the whole heap, and then at most k times the last take.

use hdu_referee::{number, Problem, Ruling, Search, Shape};

/// The heap, the most that may be taken, and k.
type Position = (u64, u64, u64);

fn after(stones: u64, take: u64, k: u64) -> Position {
    (stones - take, (k * take).min(stones - take), k)
}

fn moves(&(stones, most, k): &Position) -> Vec<Position> {
    (1..=most).map(|take| after(stones, take, k)).collect()
}

/// Every losing size up to `largest`: each is the last, plus the least that is a k-th of it or more.
fn losing_sizes(largest: u64, k: u64) -> Vec<u32> {
    let (mut sizes, mut size, mut step) = (Vec::with_capacity(750_000), 1, 0);
    while size <= largest {
        sizes.push(size as u32);
        while k * (sizes[step] as u64) < size {
            step += 1;
        }
        size += sizes[step] as u64;
    }
    sizes
}

fn smallest_part(stones: u64, k: u64) -> u64 {
    let sizes = losing_sizes(stones, k);
    let mut rest = stones as u32;
    while let Err(above) = sizes.binary_search(&rest) {
        rest -= sizes[above - 1];
    }
    rest.into()
}

fn ruling(take: Option<u64>) -> Ruling {
    take.map_or(Ruling::new(false, "lose"), |take| {
        Ruling::new(true, take.to_string())
    })
}

fn main() {
    let case = (
        number("n", 2..=100_000_000).small(60),
        number("k", 1..=100_000).small(5),
    );
    let case = case.adjusted(|draw, (n, k)| {
        if draw.wants_loss() {
            *n = losing_sizes(*n, *k).pop().unwrap().into();
        }
    });
    let mut search = Search::default();
    Problem::counted(case)
        .most_cases(20)
        .bench_cases(1000)
        .heading(|case| format!("Case {case}: "))
        .search(move |&(n, k)| ruling((1..n).find(|&take| !search.wins(after(n, take, k), moves))))
        .searched_when(|&(n, _)| n <= 60)
        .formula(|&(n, k)| ruling(Some(smallest_part(n, k)).filter(|&part| part < n)))
        .serve();
}
