//! The rules of HDU 4155: play one of four cards each of 1 to 6, keeping the sum within 31.
//!
//! The statement allows an empty line, which is taken as no case.

use hdu_referee::{number, word, Draw, Problem, Ruling, Search, Shape};

/// How many cards of each value have been played.
type Pile = [u8; 6];

fn pile(digits: &[u8]) -> Pile {
    b"123456".map(|card| digits.iter().filter(|&&digit| digit == card).count() as u8)
}

fn is_legal(pile: &Pile) -> bool {
    let sum: u8 = (1..).zip(pile).map(|(card, count)| card * count).sum();
    sum <= 31 && pile.iter().all(|&count| count <= 4)
}

fn moves(pile: &Pile) -> Vec<Pile> {
    let with = |card: usize| std::array::from_fn(|at| pile[at] + u8::from(at == card));
    (0..6).map(with).filter(is_legal).collect()
}

/// The start of a game played from a shuffled pack.
fn game(draw: &mut Draw) -> Vec<u8> {
    let mut pack = b"123456".repeat(4);
    draw.shuffle(&mut pack);
    pack.truncate(draw.number(1..=13, 13) as usize);
    while !is_legal(&pile(&pack)) {
        pack.pop();
    }
    pack
}

fn main() {
    let line = word(number("a game", 1..=13), "123456").drawn_by(game);
    let rule = "at most four cards of a value, and a sum of at most 31";
    let mut search = Search::default();
    Problem::to_end_of_file(line.such_that(rule, |digits| is_legal(&pile(digits))))
        // The longest game, one that is stuck at 30, and one in which the 3s and 4s run out.
        .edges(["1111222233336", "111166653", "34343434"].map(Vec::from))
        .search(move |digits| {
            let a_wins = search.wins(pile(digits), moves) == (digits.len() % 2 == 0);
            let winner = if a_wins { 'A' } else { 'B' };
            Ruling::new(a_wins, format!("{} {winner}", digits.escape_ascii()))
        })
        .searched_when(|_| true)
        .serve();
}
