use std::iter::{Cycle, Fuse, once};

pub trait Tuple<T>: Sized {
    const LENGTH: usize;
    fn take_from(items: &mut impl Iterator<Item = T>) -> Option<Self>;
    fn shifted(self, last: T) -> Self;
}

macro_rules! tuples {
    () => {};
    ($first:ident $one:ident $($name:ident $kind:ident)*) => {
        impl<T> Tuple<T> for (T, $($kind),*) {
            const LENGTH: usize = [stringify!($first), $(stringify!($name)),*].len();
            fn take_from(items: &mut impl Iterator<Item = T>) -> Option<Self> {
                Some((items.next()?, $({ let $name = items.next()?; $name }),*))
            }
            fn shifted(self, last: T) -> Self {
                let (_, $($name),*) = self;
                ($($name,)* last,)
            }
        }
        tuples!($($name $kind)*);
    };
}
tuples!(a T b T c T d T e T f T g T h T i T j T k T l T);

// The second field only names the type.
#[derive(Clone)]
pub struct Tuples<I, T>(pub Fuse<I>, pub Option<T>);

impl<I: Iterator, T: Tuple<I::Item>> Iterator for Tuples<I, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        T::take_from(&mut self.0)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.0.size_hint();
        (least / T::LENGTH, most.map(|most| most / T::LENGTH))
    }
}

impl<I: ExactSizeIterator, T: Tuple<I::Item>> ExactSizeIterator for Tuples<I, T> {}

#[derive(Clone)]
pub struct TupleWindows<I, T>(pub I, pub Option<T>);

impl<I: Iterator, T: Tuple<I::Item> + Clone> Iterator for TupleWindows<I, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let item = self.0.next()?;
        self.1 = match self.1.take() {
            Some(window) => Some(window.shifted(item)),
            None => T::take_from(&mut once(item).chain(&mut self.0)),
        };
        self.1.clone()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.0.size_hint();
        let unfilled = if self.1.is_none() { T::LENGTH - 1 } else { 0 };
        let most = most.map(|most| most.saturating_sub(unfilled));
        (least.saturating_sub(unfilled), most)
    }
}

impl<I: ExactSizeIterator, T: Tuple<I::Item> + Clone> ExactSizeIterator for TupleWindows<I, T> {}

// The first field counts the windows that are left.
#[derive(Clone)]
pub struct CircularTupleWindows<I, T>(pub usize, pub TupleWindows<Cycle<I>, T>);

impl<I: Iterator + Clone, T: Tuple<I::Item> + Clone> Iterator for CircularTupleWindows<I, T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0 = self.0.checked_sub(1)?;
        self.1.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0, Some(self.0))
    }
}

impl<I, T> ExactSizeIterator for CircularTupleWindows<I, T> where Self: Iterator {}
