//! The rules of HDU 1847: n cards, take a power of two, the last card wins.

use hdu_referee::{number, Problem};

fn main() {
    Problem::to_end_of_file(number("n", 1..=1000).small(40))
        .words("Kiki", "Cici")
        .moves(|&cards| {
            (0..10)
                .filter_map(|power| cards.checked_sub(1 << power))
                .collect()
        })
        .searched_when(|_| true)
        .serve();
}
