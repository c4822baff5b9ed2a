//! What every shape can do.

use std::fmt::{Display, Write};
use std::hash::Hash;

use crate::draw::Draw;
use crate::input::{Input, Invalid};

/// Takes a smaller value, and says whether it has had enough.
pub type Offer<'a, T> = &'a mut dyn FnMut(T) -> bool;

/// Not exported, so that it may change: users see only [`Shape`](super::Shape).
pub trait Form: 'static {
    /// What is read.
    type Value: Clone + Ord + Hash;

    /// Whether a list of these goes on one line.
    const IS_TOKEN: bool = false;

    fn read(&self, input: &mut Input) -> Result<Self::Value, Invalid>;

    /// Writes any value, valid or not.
    fn write(&self, value: &Self::Value, text: &mut String);

    /// A random value. One that is invalid is drawn again.
    fn draw(&self, draw: &mut Draw) -> Self::Value;

    /// Values at the bounds, from the least to the greatest. Some may be invalid.
    fn corners(&self) -> Vec<Self::Value>;

    /// No fewer than the values there are, or else anything above [`MOST_LISTED`].
    fn count(&self) -> u64;

    /// Shows every valid value. Called only when `count` is modest.
    fn each(&self, visit: &mut dyn FnMut(Self::Value));

    /// Offers smaller values, beyond the lower numbers and shorter lists that editing the text
    /// finds. True if `offer` has had enough.
    fn shrink(&self, _value: &Self::Value, _offer: Offer<Self::Value>) -> bool {
        false
    }
}

/// The most cases in a whole domain.
pub const MOST_LISTED: u64 = 5_000_000;

pub fn text_of<S: Form>(shape: &S, value: &S::Value) -> String {
    let mut text = String::new();
    shape.write(value, &mut text);
    text.truncate(text.trim_end().len());
    text
}

pub fn all<S: Form>(shape: &S) -> Vec<S::Value> {
    let mut values = Vec::new();
    shape.each(&mut |value| values.push(value));
    values
}

pub fn write_token(token: impl Display, text: &mut String) {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push(' ');
    }
    let _ = write!(text, "{token}");
}

pub fn end_line(text: &mut String) {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
}
