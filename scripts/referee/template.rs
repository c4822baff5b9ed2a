//! The referee: this problem's rules, from the statement alone. See docs/your-own-problem.md.
//!
//! As it stands it plays an example: one heap of n stones, take 1 or 2, the last stone wins.
//! Write your problem in its place, without looking at the solution.

use hdu_referee::{Problem, number};

fn main() {
    // One case, with the stated bounds. What is `small` is searched.
    let case = number("n", 1..=1_000_000_000).small(30);
    // Or `Problem::ended_by("0", case)`, `Problem::to_end_of_file` or `Problem::single`.
    Problem::counted(case)
        // Delete this line when the rest describes your problem.
        .not_filled_in()
        // Delete this line if the statement gives no limit.
        .most_cases(100)
        .words("Yes", "No")
        // Every position that one turn can leave, exactly as the statement says.
        .moves(|&stones| (1..=stones.min(2)).map(|take| stones - take).collect())
        // Optional: lets the search go beyond what is `small`.
        .searched_when(|&stones| stones <= 10_000)
        // Optional: answers what is too large to search. `cargo hdu verify` compares the two.
        .formula(|&stones| stones % 3 != 0)
        .serve();
}
