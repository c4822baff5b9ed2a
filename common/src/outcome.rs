//! Who wins, and what counts as winning.

/// Who wins a position under perfect play.
///
/// ```
/// use common::{bash, Outcome};
///
/// assert_eq!(bash::outcome(22, 10), Outcome::P);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The **p**revious player wins: whoever is to move loses.
    P,
    /// The **n**ext player, who is to move, wins.
    N,
}

impl Outcome {
    /// `N` if the player to move wins, else `P`. O(1).
    ///
    /// ```
    /// # use common::Outcome;
    /// assert_eq!(Outcome::win_if(7 % 2 == 1), Outcome::N);
    /// ```
    #[inline]
    pub fn win_if(mover_wins: bool) -> Self {
        if mover_wins {
            Self::N
        } else {
            Self::P
        }
    }

    /// The outcome, under normal play, of a position with this Grundy value. O(1).
    ///
    /// ```
    /// # use common::Outcome;
    /// assert_eq!(Outcome::of_grundy(5 ^ 5), Outcome::P);
    /// ```
    #[inline]
    pub fn of_grundy(value: u64) -> Self {
        Self::win_if(value != 0)
    }

    /// `win` if the player to move wins, else `loss`. O(1).
    ///
    /// ```
    /// # use common::Outcome;
    /// assert_eq!(Outcome::N.pick("first", "second"), "first");
    /// ```
    #[inline]
    pub fn pick<T: Copy>(self, win: T, loss: T) -> T {
        // Indexing, because a branch on an outcome is mispredicted half the time.
        [loss, win][usize::from(self == Self::N)]
    }
}

/// What happens to the player who cannot move.
///
/// ```
/// use common::{search, Outcome, Play};
///
/// let no_moves = |_: &u8| None;
/// assert_eq!(search::outcomes([0], Play::Misere, no_moves).unwrap()[&0], Outcome::N);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Play {
    /// They lose: the last move wins.
    Normal,
    /// They win: the last move loses.
    Misere,
}
