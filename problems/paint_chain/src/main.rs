//! HDU 3980, Paint Chain: paint exactly `run` adjacent bare beads of a ring, no move loses.
//!
//! Every first move leaves the same row, and play on a row is the octal game
//! 0.00...07, with the 7 in place `run`. O(1) a case, after O(beads^2) for each new `run`.

use common::judge::{self, Positive, Within};
use common::octal::{Game, Table};
use common::Outcome;
use proconio::input;

const MAX_BEADS: u64 = 10_000;

fn main() {
    let mut rows_by_run: Vec<Vec<Outcome>> = vec![Vec::new(); MAX_BEADS as usize + 1];
    let mut case: u64 = 0;
    judge::counted_cases(|source, out| {
        input! { from source, beads: Within<1, MAX_BEADS>, run: Positive }
        let wins = beads.checked_sub(run).is_some_and(|row| {
            let rows = &mut rows_by_run[run as usize];
            if rows.len() as u64 <= row {
                // Growing by half at least keeps the rebuilds few.
                *rows = solve_rows(
                    run as usize,
                    row.max(rows.len() as u64 * 3 / 2).min(MAX_BEADS),
                );
            }
            rows[row as usize] == Outcome::P
        });
        case += 1;
        out.text("Case #").number(case);
        out.line(Outcome::win_if(wins).pick(": aekdycoin", ": abcdxyzk"));
    });
}

fn solve_rows(run: usize, longest: u64) -> Vec<Outcome> {
    let mut digits: Vec<u8> = vec![0; run + 1];
    digits[run] = 7;
    let table = Game::from_digits(&digits).and_then(|game| Table::new(&game, longest));
    let table = table.expect("the code and the rows are short");
    (0..=longest).map(|row| table.outcome(&[row])).collect()
}
