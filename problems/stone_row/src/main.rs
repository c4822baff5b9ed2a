//! HDU 2999, Stone Game, Why are you always there?: remove from a row a run of
//! adjacent stones whose length is in a set; gaps stay, and no move loses.
//!
//! This is the octal game with a 7 in each place that the set names.
//! O(longest row^2) a case. The statement is unconfirmed: the rules, the format
//! and the bounds are all inferred from public solutions.

use common::input;
use common::judge::{self, List, Positive, Within};
use common::octal::{Game, Table};

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, runs: List<Positive>, rows: List<Within<0, 10_000>> }
        let longest = rows.iter().copied().max().unwrap_or(0);
        let game = Game::removing_runs(runs.into_iter().filter(|&run| run <= longest));
        let table = game.and_then(|game| Table::new(&game, longest));
        let table = table.expect("the code and the rows are short");
        for row in rows {
            out.line(table.outcome(&[row]).pick("1", "2"));
        }
    });
}
