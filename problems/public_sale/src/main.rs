//! HDU 2149, Public Sale: raise a price from 0 by 1 to `most`, reaching `cost`
//! or more wins. List the winning opening bids.
//!
//! If one bid can reach the cost, every such bid wins. Otherwise this is Bash's
//! game on what is still to bid, which has at most one winning move. O(bids) a case.

use common::judge::{self, Positive};
use common::{bash, input};

const MAX_BIDS: u64 = 1_000_000;

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, cost: Positive, most: Positive }
        if most >= cost {
            let bids = most - cost + 1;
            if bids > MAX_BIDS {
                judge::reject(
                    format_args!("{cost} {most}, which has {bids} winning bids"),
                    format_args!("at most {MAX_BIDS} to print"),
                );
            }
            out.numbers((0..bids).map(|extra| cost + extra));
        } else if let Some(left) = bash::winning_moves(cost, most).next() {
            out.numbers([cost - left]);
        } else {
            out.line("none");
        }
    });
}
