//! HDU 2188, Volunteer Selection: add 1 to `most` to a total, reaching `target`
//! or more wins.
//!
//! Overshooting is never needed, so this is Bash's game on what is still to
//! give. O(1) a case.

use common::judge::{self, Positive};
use common::{bash, input};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, target: Positive, most: Positive }
        out.line(bash::outcome(target, most).pick("Grass", "Rabbit"));
    });
}
