//! Lists.

use std::iter::{repeat_n, repeat_with};
use std::ops::RangeInclusive;
use std::rc::Rc;

use itertools::Itertools;

use super::custom::Shape;
use super::form::{Form, MOST_LISTED, Offer, all, end_line, write_token};
use super::number::{Number, number};
use crate::draw::Draw;
use crate::input::{Input, Invalid};

/// The shape of a `Vec`. Its length ends a line; numbers and words then share the next, and
/// other items have a line each.
pub struct List<S> {
    length: Number,
    ending: Ending,
    /// The shape of an item, in a list of a given length.
    item: Box<dyn Fn(u64) -> Rc<S>>,
    /// Whether a line ends before the first item, and before each of the others.
    line_breaks: [bool; 2],
    distinct: bool,
}

/// How a reader knows where a list ends.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Counted,
    Known(u64),
    Zero,
}

/// A length, and then that many items.
pub fn list<S: Shape>(length: Number, item: S) -> List<S> {
    let item = Rc::new(item);
    List::new(length, Ending::Counted, Box::new(move |_| item.clone()))
}

/// Like [`list`], with items whose bounds depend on the length.
pub fn list_with<S: Shape>(length: Number, item: impl Fn(u64) -> S + 'static) -> List<S> {
    List::new(
        length,
        Ending::Counted,
        Box::new(move |length| item(length).into()),
    )
}

/// So many items, with no length before them: see [`Shape::then`].
pub fn repeat<S: Shape>(times: u64, item: S) -> List<S> {
    List {
        ending: Ending::Known(times),
        ..list(number("the length", times..=times), item)
    }
}

/// Items up to a closing `0`.
pub fn until_zero<S: Shape>(length: Number, item: S) -> List<S> {
    List {
        ending: Ending::Zero,
        ..list(length, item)
    }
}

/// A list of heaps for a game like Nim, drawn by [`Draw::heaps`].
pub fn heaps(length: Number, heap: Number) -> impl Shape<Value = Vec<u64>> {
    let bounds: [RangeInclusive<u64>; 2] = [&length, &heap].map(Number::generated_bounds);
    list(length.small(5), heap.small(7))
        .drawn_by(move |draw| draw.heaps(bounds[0].clone(), bounds[1].clone()))
}

impl<S: Shape> List<S> {
    fn new(mut length: Number, ending: Ending, item: Box<dyn Fn(u64) -> Rc<S>>) -> Self {
        length.is_length = true;
        Self {
            length,
            ending,
            item,
            line_breaks: [true, !S::IS_TOKEN],
            distinct: false,
        }
    }

    /// Writes the items on the line of their length.
    pub fn on_one_line(mut self) -> Self {
        self.line_breaks = [false; 2];
        self
    }

    /// Gives each item a line, even a number.
    pub fn one_to_a_line(mut self) -> Self {
        self.line_breaks = [true; 2];
        self
    }

    /// No two items are equal.
    pub fn distinct(mut self) -> Self {
        self.distinct = true;
        self
    }

    fn allows(&self, items: &[S::Value]) -> bool {
        !self.distinct || items.iter().all_unique()
    }
}

impl<S: Shape> Form for List<S> {
    type Value = Vec<S::Value>;

    fn read(&self, input: &mut Input) -> Result<Self::Value, Invalid> {
        let (length, count) = match self.ending {
            Ending::Counted => (Some(self.length.read(input)?), Some(input.last_token())),
            Ending::Known(times) => (Some(times), Some(input.count_of(times))),
            Ending::Zero => (None, None),
        };
        let item = (self.item)(length.unwrap_or(0));
        let items = input.items(count, length, |input| item.read(input))?;
        if self.ending == Ending::Zero {
            self.length.confirm(items.len() as u64, input)?;
        }
        input.require(self.allows(&items), "the items of a list must be distinct")?;
        Ok(items)
    }

    fn write(&self, items: &Self::Value, text: &mut String) {
        if self.ending == Ending::Counted {
            write_token(items.len(), text);
        }
        let shape = (self.item)(items.len() as u64);
        for (place, item) in items.iter().enumerate() {
            if self.line_breaks[place.min(1)] {
                end_line(text);
            }
            shape.write(item, text);
        }
        end_line(text);
        if self.ending == Ending::Zero {
            text.push_str("0\n");
        }
    }

    fn draw(&self, draw: &mut Draw) -> Self::Value {
        let length = self.length.draw(draw) as usize;
        let item = (self.item)(length as u64);
        let items = repeat_with(|| item.draw(draw));
        match self.distinct {
            // There may be too few values for this length.
            true => items.take(30 * length).unique().take(length).collect(),
            false => items.take(length).collect(),
        }
    }

    /// Each corner of the length, with all items at their least or all at their greatest.
    fn corners(&self) -> Vec<Self::Value> {
        let of_length = |length: u64| {
            let items = (self.item)(length).corners();
            let ends = items.first().into_iter().chain(items.last());
            ends.map(|item| vec![item.clone(); length as usize])
                .collect_vec()
        };
        self.length
            .corners()
            .into_iter()
            .flat_map(of_length)
            .collect()
    }

    fn count(&self) -> u64 {
        let mut count: u64 = 0;
        for length in self.length.bounds() {
            let lists = (self.item)(length)
                .count()
                .saturating_pow(length.min(64) as u32);
            count = count.saturating_add(lists.max(1));
            if count > MOST_LISTED {
                return u64::MAX;
            }
        }
        count
    }

    fn each(&self, visit: &mut dyn FnMut(Self::Value)) {
        for length in self.length.bounds() {
            let items = if length == 0 {
                Vec::new()
            } else {
                all(&*(self.item)(length))
            };
            let lists = repeat_n(items, length as usize).multi_cartesian_product();
            lists
                .filter(|items| self.allows(items))
                .for_each(&mut *visit);
        }
    }

    fn shrink(&self, items: &Self::Value, offer: Offer<Self::Value>) -> bool {
        let shape = (self.item)(items.len() as u64);
        items.iter().enumerate().any(|(place, item)| {
            shape.shrink(item, &mut |item| {
                let mut smaller = items.clone();
                smaller[place] = item;
                offer(smaller)
            })
        })
    }
}
