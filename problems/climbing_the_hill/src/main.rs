//! HDU 4315, Climbing the Hill: move one climber up, passing nobody; moving the
//! king, who is k-th from the top, onto the summit wins.
//!
//! A move hands part of one gap to the gap below it, which is staircase Nim. A
//! king who is first wins at once. With a king who is second, nobody may bring
//! the first to the summit, so the top gap is one shorter. O(climbers) a case.

use common::judge::{self, Between, Positive, Within, MAX_LENGTH};
use common::{input, staircase, Outcome};

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, count: Within<1, MAX_LENGTH>, king: with Between(1, count) }
        let (mut gaps, mut above) = (Vec::new(), 0);
        for _ in 0..count {
            input! { from source, cell: Positive }
            if cell <= above {
                judge::reject(cell, format_args!("a cell past {above}"));
            }
            gaps.push(cell - above - 1);
            above = cell;
        }
        // The summit has room for everyone, so it counts as a free cell.
        gaps[0] += u64::from(king != 2);
        gaps.reverse();
        let outcome = if king == 1 {
            Outcome::N
        } else {
            staircase::outcome(&gaps)
        };
        out.line(outcome.pick("Alice", "Bob"));
    });
}
