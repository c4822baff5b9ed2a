//! One shape after another: tuples, arrays, and a shape that depends on what came before.

use std::array::from_fn;

use itertools::Itertools;

use super::form::{Form, MOST_LISTED, Offer, all};
use crate::draw::Draw;
use crate::input::{Input, Invalid};

macro_rules! tuple {
    ($($shape:ident $place:tt),+) => {
        impl<$($shape: Form),+> Form for ($($shape,)+) {
            type Value = ($($shape::Value,)+);

            fn read(&self, input: &mut Input) -> Result<Self::Value, Invalid> {
                Ok(($(self.$place.read(input)?,)+))
            }

            fn write(&self, value: &Self::Value, text: &mut String) {
                $(self.$place.write(&value.$place, text);)+
            }

            fn draw(&self, draw: &mut Draw) -> Self::Value {
                ($(self.$place.draw(draw),)+)
            }

            fn corners(&self) -> Vec<Self::Value> {
                itertools::iproduct!($(self.$place.corners()),+).collect()
            }

            fn count(&self) -> u64 {
                1_u64$(.saturating_mul(self.$place.count()))+
            }

            /// The first part changes fastest: it is usually the heap and the rest the rule, so
            /// the search stays in one corner of its memo.
            fn each(&self, visit: &mut dyn FnMut(Self::Value)) {
                let parts = ($(all(&self.$place),)+);
                for index in 0..1$(* parts.$place.len())+ {
                    let mut rest = index;
                    let mut digit = |base: usize| (rest % base, rest /= base).0;
                    visit(($(parts.$place[digit(parts.$place.len())].clone(),)+));
                }
            }

            fn shrink(&self, value: &Self::Value, offer: Offer<Self::Value>) -> bool {
                $(self.$place.shrink(&value.$place, &mut |part| {
                    let mut smaller = value.clone();
                    smaller.$place = part;
                    offer(smaller)
                }))||+
            }
        }
    };
}

tuple!(A 0, B 1);
tuple!(A 0, B 1, C 2);
tuple!(A 0, B 1, C 2, D 3);

impl<S: Form, const N: usize> Form for [S; N] {
    type Value = [S::Value; N];

    fn read(&self, input: &mut Input) -> Result<Self::Value, Invalid> {
        let values = self.iter().map(|shape| shape.read(input));
        let array = values.process_results(|mut values| values.next_array())?;
        Ok(array.expect("there is a value for each shape"))
    }

    fn write(&self, values: &Self::Value, text: &mut String) {
        self.iter()
            .zip(values)
            .for_each(|(shape, value)| shape.write(value, text));
    }

    fn draw(&self, draw: &mut Draw) -> Self::Value {
        self.each_ref().map(|shape| shape.draw(draw))
    }

    /// Of a long array, only those in which all items are at the same corner.
    fn corners(&self) -> Vec<Self::Value> {
        let corners = self.each_ref().map(Form::corners);
        if N <= 3 {
            return products(corners).collect();
        }
        let shared = corners.iter().map(Vec::len).min().unwrap_or(0);
        (0..shared)
            .map(|corner| from_fn(|place| corners[place][corner].clone()))
            .collect()
    }

    fn count(&self) -> u64 {
        self.iter().map(Form::count).fold(1, u64::saturating_mul)
    }

    fn each(&self, visit: &mut dyn FnMut(Self::Value)) {
        products(self.each_ref().map(all)).for_each(visit);
    }

    fn shrink(&self, values: &Self::Value, offer: Offer<Self::Value>) -> bool {
        (0..N).any(|place| {
            self[place].shrink(&values[place], &mut |item| {
                let mut smaller = values.clone();
                smaller[place] = item;
                offer(smaller)
            })
        })
    }
}

fn products<T: Clone, const N: usize>(choices: [Vec<T>; N]) -> impl Iterator<Item = [T; N]> {
    let products = choices.into_iter().multi_cartesian_product();
    products.filter_map(|items| items.try_into().ok())
}

pub struct Then<S, F>(pub S, pub F);

impl<S: Form, Next: Form, F: Fn(&S::Value) -> Next + 'static> Form for Then<S, F> {
    type Value = (S::Value, Next::Value);

    fn read(&self, input: &mut Input) -> Result<Self::Value, Invalid> {
        let first = self.0.read(input)?;
        let rest = self.1(&first).read(input)?;
        Ok((first, rest))
    }

    fn write(&self, (first, rest): &Self::Value, text: &mut String) {
        self.0.write(first, text);
        self.1(first).write(rest, text);
    }

    fn draw(&self, draw: &mut Draw) -> Self::Value {
        let first = self.0.draw(draw);
        let rest = self.1(&first).draw(draw);
        (first, rest)
    }

    fn corners(&self) -> Vec<Self::Value> {
        let rests = |first: S::Value| {
            let rests = self.1(&first).corners().into_iter();
            rests.map(move |rest| (first.clone(), rest))
        };
        self.0.corners().into_iter().flat_map(rests).collect()
    }

    fn count(&self) -> u64 {
        if self.0.count() > MOST_LISTED {
            return u64::MAX;
        }
        let mut count: u64 = 0;
        self.0.each(&mut |first| {
            if count <= MOST_LISTED {
                count = count.saturating_add(self.1(&first).count());
            }
        });
        count
    }

    fn each(&self, visit: &mut dyn FnMut(Self::Value)) {
        self.0
            .each(&mut |first| self.1(&first).each(&mut |rest| visit((first.clone(), rest))));
    }

    fn shrink(&self, (first, rest): &Self::Value, offer: Offer<Self::Value>) -> bool {
        self.0
            .shrink(first, &mut |first| offer((first, rest.clone())))
            || self.1(first).shrink(rest, &mut |rest| offer((first.clone(), rest)))
    }
}
