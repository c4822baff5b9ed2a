//! The rules of HDU 1517: multiply p by 2 to 9, and make it n or more to win.

use hdu_referee::{number, Problem, Search};

/// The product so far, and n.
type Position = (u64, u64);

fn moves(&(product, goal): &Position) -> Vec<Position> {
    (2..=9)
        .filter(|_| product < goal)
        .map(|factor| (product * factor, goal))
        .collect()
}

fn main() {
    // Where the answer changes, and where `i32` ends.
    let changes = (1..=14).map(|turns| 9_u64.pow(turns - turns / 2) << (turns / 2));
    let mut search = Search::default();
    Problem::to_end_of_file(number("n", 2..=4_294_967_294).small(400))
        .words("Stan wins.", "Ollie wins.")
        .edges(changes.chain([1 << 31]).flat_map(|n| n - 1..=n + 2))
        .search(move |&goal| search.wins((1, goal), moves))
        .searched_when(|_| true)
        // For large inputs. Stan wins just when 18^k < n <= 9 * 18^k for some k.
        .formula(|&goal| goal <= 9 * 18_u64.pow((goal - 1).ilog(18)))
        .serve();
}
