//! HDU 3590, PP and QQ: cut an edge of one of several rooted trees and discard what
//! falls off; the last cut loses.
//!
//! Public solutions apply the SJ theorem to the trees' Hackenbush values, and so does
//! this. That is NOT the literal misère game: it is the game that stops once every
//! tree has value 0. O(vertices) a case. The rules are unconfirmed.

use common::judge::{self, Between, Input, Number, Within};
use common::{hackenbush, sj_theorem};
use proconio::input;

fn main() {
    judge::cases_until_end(|source, out| {
        input! { from &mut *source, trees: Number }
        let values = (0..trees).map(|_| read_tree_value(source));
        out.line(sj_theorem::outcome(values).pick("PP", "QQ"));
    });
}

fn read_tree_value(source: &mut Input) -> u64 {
    input! { from &mut *source, vertices: Within<1, 1_000_000> }
    let vertex = Between(1, vertices);
    let read_edge = |_| {
        input! { from &mut *source, a: with vertex, b: with vertex }
        (a as usize - 1, b as usize - 1)
    };
    let edges: Vec<(usize, usize)> = (1..vertices).map(read_edge).collect();
    hackenbush::tree_grundy(vertices as usize, &edges)
        .unwrap_or_else(|fault| judge::reject(fault, "a tree"))
}
