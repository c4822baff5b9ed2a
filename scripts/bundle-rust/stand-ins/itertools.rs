use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::fmt::Display;
use std::hash::Hash;
use std::vec::IntoIter;

pub trait Itertools: Iterator + Sized {
    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: Display,
    {
        let texts: Vec<String> = self.map(|item| item.to_string()).collect();
        texts[..].join(separator)
    }

    fn format(self, separator: &str) -> formats::Format<'_, Self> {
        formats::Format(Some(self).into(), separator)
    }

    fn sorted(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items = Vec::from_iter(self);
        items.sort();
        items.into_iter()
    }

    fn sorted_by<F>(self, compare: F) -> IntoIter<Self::Item>
    where
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        let mut items = Vec::from_iter(self);
        items.sort_by(compare);
        items.into_iter()
    }

    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(self, key: F) -> IntoIter<Self::Item> {
        let mut items = Vec::from_iter(self);
        items.sort_by_key(key);
        items.into_iter()
    }

    fn sorted_unstable(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items = Vec::from_iter(self);
        items.sort_unstable();
        items.into_iter()
    }

    fn sorted_unstable_by<F>(self, compare: F) -> IntoIter<Self::Item>
    where
        F: FnMut(&Self::Item, &Self::Item) -> Ordering,
    {
        let mut items = Vec::from_iter(self);
        items.sort_unstable_by(compare);
        items.into_iter()
    }

    fn sorted_unstable_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> IntoIter<Self::Item> {
        let mut items = Vec::from_iter(self);
        items.sort_unstable_by_key(key);
        items.into_iter()
    }

    fn sorted_by_cached_key<K: Ord, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> IntoIter<Self::Item> {
        let mut items = Vec::from_iter(self);
        items.sort_by_cached_key(key);
        items.into_iter()
    }

    fn dedup(self) -> adaptors::Dedup<adaptors::DedupWithCount<Self>> {
        adaptors::Dedup(adaptors::DedupWithCount(self, None))
    }

    fn dedup_with_count(self) -> adaptors::DedupWithCount<Self> {
        adaptors::DedupWithCount(self, None)
    }

    fn unique(self) -> adaptors::UniqueBy<Self, Self::Item, fn(&Self::Item) -> Self::Item>
    where
        Self::Item: Clone,
    {
        adaptors::UniqueBy(self, HashSet::new(), Clone::clone)
    }

    fn unique_by<K, F: FnMut(&Self::Item) -> K>(self, key: F) -> adaptors::UniqueBy<Self, K, F> {
        adaptors::UniqueBy(self, HashSet::new(), key)
    }

    fn counts(self) -> HashMap<Self::Item, usize>
    where
        Self::Item: Eq + Hash,
    {
        let mut counts = HashMap::new();
        self.for_each(|item| *counts.entry(item).or_default() += 1);
        counts
    }

    fn all_equal(&mut self) -> bool
    where
        Self::Item: PartialEq,
    {
        self.next()
            .map_or(true, |first| self.all(|item| first == item))
    }

    fn all_unique(&mut self) -> bool
    where
        Self::Item: Eq + Hash,
    {
        let mut seen = HashSet::new();
        self.all(|item| seen.insert(item))
    }

    fn positions<P: FnMut(Self::Item) -> bool>(self, wanted: P) -> adaptors::Positions<Self, P> {
        adaptors::Positions(self.enumerate(), wanted)
    }

    fn position_max(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        Some(self.enumerate().max_by(|a, b| a.1.cmp(&b.1))?.0)
    }

    fn position_min(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        Some(self.enumerate().min_by(|a, b| a.1.cmp(&b.1))?.0)
    }

    fn tuples<T: tuples::Tuple<Self::Item>>(self) -> tuples::Tuples<Self, T> {
        tuples::Tuples(self.fuse(), None)
    }

    fn next_tuple<T: tuples::Tuple<Self::Item>>(&mut self) -> Option<T> {
        T::take_from(self)
    }

    fn collect_tuple<T: tuples::Tuple<Self::Item>>(mut self) -> Option<T> {
        T::take_from(&mut self).filter(|_| self.next().is_none())
    }

    fn tuple_windows<T: tuples::Tuple<Self::Item>>(self) -> tuples::TupleWindows<Self, T> {
        tuples::TupleWindows(self, None)
    }

    fn circular_tuple_windows<T>(self) -> tuples::CircularTupleWindows<Self, T>
    where
        Self: Clone + ExactSizeIterator,
        T: tuples::Tuple<Self::Item>,
    {
        tuples::CircularTupleWindows(self.len(), tuples::TupleWindows(self.cycle(), None))
    }

    fn cartesian_product<J: IntoIterator>(self, other: J) -> adaptors::Product<Self, J::IntoIter>
    where
        J::IntoIter: Clone,
    {
        let columns = other.into_iter();
        adaptors::Product {
            rows: self,
            row: None,
            rest: columns.clone(),
            columns,
        }
    }

    fn multi_cartesian_product(
        self,
    ) -> adaptors::MultiProduct<<Self::Item as IntoIterator>::IntoIter>
    where
        Self::Item: IntoIterator,
        <Self::Item as IntoIterator>::IntoIter: Clone,
    {
        let starts = Vec::from_iter(self.map(IntoIterator::into_iter));
        adaptors::MultiProduct {
            wheels: starts.clone(),
            starts,
            chosen: Some(Vec::new()),
        }
    }

    fn combinations(self, k: usize) -> choices::Choices<Self> {
        choices::start(self, k, choices::next_combination, choices::binomial)
    }

    fn combinations_with_replacement(self, k: usize) -> choices::Choices<Self> {
        let total = |n: usize, k| choices::binomial(n.checked_add(k)?.saturating_sub(1), k);
        choices::start(self, k, choices::next_with_replacement, total)
    }

    fn powerset(self) -> choices::Choices<Self> {
        let total = |n, _| 1_usize.checked_shl(u32::try_from(n).ok()?);
        choices::start(self, 0, choices::next_subset, total)
    }

    fn permutations(self, k: usize) -> choices::Choices<Self> {
        choices::start(self, k, choices::next_permutation, choices::arrangements)
    }
}

impl<I: Iterator> Itertools for I {}

macro_rules! iproduct {
    () => {
        std::iter::once(())
    };
    ($a:expr $(,)?) => {
        Iterator::map(IntoIterator::into_iter($a), |a| (a,))
    };
    ($a:expr, $b:expr $(,)?) => {
        $crate::itertools::Itertools::cartesian_product(IntoIterator::into_iter($a), $b)
    };
    ($a:expr, $b:expr, $($rest:expr),+ $(,)?) => {
        $crate::itertools::iproduct!(@ $crate::itertools::iproduct!($a, $b), (a, b), $($rest),+)
    };
    (@ $all:expr, ($($name:ident),*), $next:expr $(, $rest:expr)*) => {
        $crate::itertools::iproduct!(
            @ $crate::itertools::iproduct!($all, $next).map(|(($($name),*), last)| ($($name,)* last)),
            ($($name,)* last) $(, $rest)*
        )
    };
    (@ $all:expr, $names:tt) => {
        $all
    };
}
pub(crate) use iproduct;

macro_rules! izip {
    (@ $all:expr, $pattern:pat, ($($name:ident),*), $next:expr $(, $rest:expr)*) => {
        $crate::itertools::izip!(@ Iterator::zip($all, $next), ($pattern, last), ($($name,)* last) $(, $rest)*)
    };
    (@ $all:expr, $pattern:pat, $names:tt) => {
        $all.map(|$pattern| $names)
    };
    ($first:expr $(,)?) => {
        IntoIterator::into_iter($first)
    };
    ($first:expr $(, $rest:expr)+ $(,)?) => {
        $crate::itertools::izip!(@ IntoIterator::into_iter($first), first, (first) $(, $rest)+)
    };
}
pub(crate) use izip;

macro_rules! chain {
    () => {
        std::iter::empty()
    };
    ($first:expr $(, $rest:expr)* $(,)?) => {{
        let all = IntoIterator::into_iter($first);
        $(let all = Iterator::chain(all, $rest);)*
        all
    }};
}
pub(crate) use chain;
