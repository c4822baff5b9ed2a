//! HDU 4155, The Game of 31: from four cards each of 1 to 6, add one to a pile
//! whose sum may not pass 31; no move loses.
//!
//! The order of play does not matter, so a position is how many cards of each
//! value are left. O(cards) a case, after a table of all 5^6. An empty line is no case.

use common::dense::{self, Positions};
use common::judge::{self, Digits};
use common::{input, Outcome, Play};

/// How many cards are left of each value, from 1 to 6.
type Pack = [usize; 6];
const PACKS: Pack = [5; 6];

fn main() {
    let table: Vec<Outcome> = dense::outcomes(PACKS, Play::Normal, moves);
    judge::cases_until_end(|source, out| {
        input! { from source, (game, turns): Digits<19> }
        let [mover, other] = [[" A", " B"], [" B", " A"]][turns % 2];
        let winner = table[PACKS.number(cards_left(game, turns))].pick(mover, other);
        out.number(game).line(winner);
    });
}

fn moves(left: Pack) -> impl Iterator<Item = Pack> {
    let pile: usize = (1..).zip(left).map(|(card, left)| card * (4 - left)).sum();
    let playable = (1..7).filter(move |card| left[card - 1] > 0 && pile + card <= 31);
    playable.map(move |card| {
        let mut left = left;
        left[card - 1] -= 1;
        left
    })
}

/// What is left after the `turns` cards that are the digits of `game`.
fn cards_left(mut game: u64, turns: usize) -> Pack {
    let (mut left, mut pile): (Pack, usize) = ([4; 6], 0);
    for _ in 0..turns {
        let card = usize::from((game % 10) as u8);
        match left.get_mut(card.wrapping_sub(1)) {
            None => judge::reject(format_args!("the card {card}"), "cards from 1 to 6"),
            Some(0) => judge::reject(format_args!("a fifth {card}"), "at most four of a card"),
            Some(count) => *count -= 1,
        }
        (pile, game) = (pile + card, game / 10);
    }
    if pile > 31 {
        judge::reject(format_args!("a sum of {pile}"), "at most 31");
    }
    left
}
