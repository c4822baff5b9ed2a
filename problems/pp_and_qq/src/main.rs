//! HDU 3590, PP and QQ: cut an edge of one of several rooted trees and discard what
//! falls off; the last cut loses.
//!
//! Public solutions apply the SJ theorem to the trees' Hackenbush values, and so does
//! this. That is NOT the literal misère game: it is the game that stops once every
//! tree has value 0. O(vertices) a case. The rules are unconfirmed.

use common::judge::{self, Index, Input, Number, Size};
use common::{hackenbush, input, sj_theorem};

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from source, trees: Number }
        let values = (0..trees).map(|_| read_tree_value(source));
        out.line(sj_theorem::outcome(values).pick("PP", "QQ"));
    });
}

fn read_tree_value(source: &mut Input) -> u64 {
    input! { from source, vertices: Size<1, 1_000_000> }
    let read_edge = |_| {
        input! { from source, a: with Index(1..=vertices), b: with Index(1..=vertices) }
        (a, b)
    };
    let edges: Vec<(usize, usize)> = (1..vertices).map(read_edge).collect();
    hackenbush::tree_grundy(vertices, &edges).unwrap_or_else(|fault| judge::reject(fault, "a tree"))
}
