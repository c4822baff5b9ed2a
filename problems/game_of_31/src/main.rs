//! HDU 4155, The Game of 31: from four cards each of 1 to 6, add one to a pile
//! whose sum may not pass 31; no move loses.
//!
//! The order of play does not matter, so a position is how many cards of each
//! value are left: six digits in base 5. O(cards) a case, after a table of all
//! 5^6. An empty line is no case.

use common::judge::{self, Digits};
use common::{dense, Outcome, Play};
use proconio::input;

/// What a card of each value, from 1 to 6, adds to a position.
const PLACES: [usize; 6] = [1, 5, 25, 125, 625, 3125];
const FULL_PACK: usize = 5 * 3125 - 1;

fn main() {
    let table: Vec<Outcome> = dense::outcomes(FULL_PACK + 1, Play::Normal, moves);
    judge::cases_until_end(|source, out| {
        input! { from source, (game, turns): Digits<19> }
        let [mover, other] = [[" A", " B"], [" B", " A"]][turns % 2];
        let winner = table[cards_left(game, turns)].pick(mover, other);
        out.number(game).line(winner);
    });
}

fn moves(left: usize) -> impl Iterator<Item = usize> {
    let count = move |card: usize| left / PLACES[card - 1] % 5;
    let pile: usize = (1..7).map(|card| card * (4 - count(card))).sum();
    let playable = (1..7).filter(move |&card| count(card) > 0 && pile + card <= 31);
    playable.map(move |card| left - PLACES[card - 1])
}

/// The position after the `turns` cards that are the digits of `game`.
fn cards_left(mut game: u64, turns: usize) -> usize {
    let (mut left, mut played, mut pile) = (FULL_PACK, [0_u8; 7], 0);
    for _ in 0..turns {
        let card = (game % 10) as usize;
        if !(1..=6).contains(&card) {
            judge::reject(format_args!("the card {card}"), "cards from 1 to 6");
        }
        if played[card] == 4 {
            judge::reject(format_args!("a fifth {card}"), "at most four of a card");
        }
        played[card] += 1;
        left -= PLACES[card - 1];
        pile += card;
        game /= 10;
    }
    if pile > 31 {
        judge::reject(format_args!("a sum of {pile}"), "at most 31");
    }
    left
}
