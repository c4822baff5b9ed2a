//! A solution in the style that contestants write. Its comment holds */ and 石子.

mod game;

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use proconio::input;
use proconio::marker::Chars;

fn main() {
    input! { cases: usize }
    let mut memo = HashMap::new();
    for case in 1..=cases {
        input! { word: Chars, mut heaps: [u64] }
        heaps.sort_unstable();
        let mut letters = BTreeMap::new();
        for letter in word {
            *letters.entry(letter).or_insert(0) += 1;
        }
        let wins = game::wins(heaps[0], &mut memo);
        eprintln!("case {case}");
        print!("Case #{case}: ");
        println!("{wins} {letters:?} {}", heaps.iter().join("<"));
    }
}
