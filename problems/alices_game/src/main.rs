//! HDU 3544, Alice's Game: Alice cuts a rectangle so as to split its X, and Bob its Y;
//! no move loses.
//!
//! This is Cutcake: halve both sides until one is 1, and the piece is worth X - Y spare
//! moves to Alice. She opens, so she needs a sum above 0. O(pieces) a case.

use common::input;
use common::judge::{self, List, Pair, Positive};
use common::partisan::{cutcake, Player};

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, pieces: List<Pair<Positive, Positive>> }
        let winner = cutcake::outcome(&pieces, Player::Left).pick("Alice", "Bob");
        out.case("Case ", ": ").line(winner);
    });
}
