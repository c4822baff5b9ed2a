//! HDU 3980, Paint Chain: paint exactly `run` adjacent bare beads of a ring, no move loses.
//!
//! Every first move leaves the same row, and play on a row is the octal game
//! 0.00...07, with the 7 in place `run`. O(1) a case, after O(beads^2) for each new `run`.

use std::collections::HashMap;

use common::judge::{self, Positive, Within};
use common::octal::{Game, GrowingTable};
use common::{input, Outcome};

fn main() {
    let mut rows_by_run: HashMap<u64, GrowingTable> = HashMap::new();
    judge::counted_cases(|source, out| {
        input! { from source, beads: Within<1, 10_000>, run: Positive }
        let wins = beads.checked_sub(run).is_some_and(|row| {
            let rows = rows_by_run.entry(run).or_insert_with(|| row_game(run));
            rows.grundy(row).expect("the row is short") == 0
        });
        let winner = Outcome::win_if(wins).pick("aekdycoin", "abcdxyzk");
        out.case("Case #", ": ").line(winner);
    });
}

fn row_game(run: u64) -> GrowingTable {
    GrowingTable::new(Game::removing_runs([run]).expect("the run is short"))
}
