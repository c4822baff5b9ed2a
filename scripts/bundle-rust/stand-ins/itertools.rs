use std::cmp::Ordering;
use std::collections::{HashMap, HashSet, VecDeque};
use std::fmt::Display;
use std::hash::Hash;
use std::iter::{from_fn, successors};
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

    fn dedup(self) -> impl Iterator<Item = Self::Item>
    where
        Self::Item: PartialEq,
    {
        self.dedup_with_count().map(|(_, item)| item)
    }

    fn dedup_with_count(self) -> impl Iterator<Item = (usize, Self::Item)>
    where
        Self::Item: PartialEq,
    {
        let mut items = self.peekable();
        from_fn(move || {
            let first = items.next()?;
            Some((1 + from_fn(|| items.next_if_eq(&first)).count(), first))
        })
    }

    fn unique(self) -> impl Iterator<Item = Self::Item>
    where
        Self::Item: Clone + Eq + Hash,
    {
        self.unique_by(|item| item.clone())
    }

    fn unique_by<K: Eq + Hash, F>(self, mut key: F) -> impl Iterator<Item = Self::Item>
    where
        F: FnMut(&Self::Item) -> K,
    {
        let mut seen = HashSet::new();
        self.filter(move |item| seen.insert(key(item)))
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

    fn positions<P: FnMut(Self::Item) -> bool>(self, mut wanted: P) -> impl Iterator<Item = usize> {
        self.enumerate()
            .filter_map(move |(place, item)| wanted(item).then_some(place))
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

    fn tuples<T: Tuple<Self::Item>>(mut self) -> impl Iterator<Item = T> {
        from_fn(move || T::take(&mut self))
    }

    fn collect_tuple<T: Tuple<Self::Item>>(mut self) -> Option<T> {
        T::take(&mut self).filter(|_| self.next().is_none())
    }

    fn tuple_windows<T: Tuple<Self::Item>>(self) -> impl Iterator<Item = T>
    where
        Self::Item: Clone,
    {
        let mut window = VecDeque::new();
        self.filter_map(move |item| {
            if window.len() == T::LENGTH {
                window.pop_front();
            }
            window.push_back(item);
            T::take(&mut window.iter().cloned())
        })
    }

    fn cartesian_product<J: IntoIterator>(
        self,
        other: J,
    ) -> impl Iterator<Item = (Self::Item, J::Item)>
    where
        Self::Item: Clone,
        J::IntoIter: Clone,
    {
        let other = other.into_iter();
        self.flat_map(move |a| other.clone().map(move |b| (a.clone(), b)))
    }

    fn multi_cartesian_product(
        self,
    ) -> impl Iterator<Item = Vec<<Self::Item as IntoIterator>::Item>>
    where
        Self::Item: IntoIterator,
        <Self::Item as IntoIterator>::IntoIter: Clone,
        <Self::Item as IntoIterator>::Item: Clone,
    {
        let starts = Vec::from_iter(self.map(IntoIterator::into_iter));
        let (mut wheels, mut chosen, mut started) = (starts.clone(), Vec::new(), false);
        let odometer = from_fn(move || {
            if std::mem::replace(&mut started, true) {
                let mut turns = wheels.iter_mut().enumerate().rev();
                let (slot, item) = turns.find_map(|(slot, wheel)| Some((slot, wheel.next()?)))?;
                chosen.splice(slot.., [item]);
            }
            for slot in chosen.len()..wheels.len() {
                wheels[slot] = starts[slot].clone();
                chosen.push(wheels[slot].next()?);
            }
            Some(chosen.clone())
        });
        odometer.fuse()
    }

    fn combinations(self, k: usize) -> impl Iterator<Item = Vec<Self::Item>>
    where
        Self::Item: Clone,
    {
        choose(self.collect(), k, 1)
    }

    fn combinations_with_replacement(self, k: usize) -> impl Iterator<Item = Vec<Self::Item>>
    where
        Self::Item: Clone,
    {
        choose(self.collect(), k, 0)
    }

    fn powerset(self) -> impl Iterator<Item = Vec<Self::Item>>
    where
        Self::Item: Clone,
    {
        let pool = Vec::from_iter(self);
        (0..=pool.len()).flat_map(move |k| choose(pool.clone(), k, 1))
    }

    fn permutations(self, k: usize) -> impl Iterator<Item = Vec<Self::Item>>
    where
        Self::Item: Clone,
    {
        let pool = Vec::from_iter(self);
        let first = (k <= pool.len()).then(|| Vec::from_iter(0..pool.len()));
        let orders = successors(first, move |order| {
            // With the unused places descending, the next whole order changes the first k.
            let mut order = order.clone();
            order[k..].reverse();
            let rise = order.windows(2).rposition(|pair| pair[0] < pair[1])?;
            let larger = order.iter().rposition(|&place| place > order[rise])?;
            order.swap(rise, larger);
            order[rise + 1..].reverse();
            Some(order)
        });
        orders.map(move |order| order[..k].iter().map(|&at| pool[at].clone()).collect())
    }
}

impl<I: Iterator> Itertools for I {}

// Every choice of k items whose places rise by at least `gap`.
fn choose<T: Clone>(pool: Vec<T>, k: usize, gap: usize) -> impl Iterator<Item = Vec<T>> {
    let size = pool.len();
    let fits = k == 0 || (k - 1) * gap < size;
    let first = fits.then(|| Vec::from_iter((0..k).map(|slot| slot * gap)));
    let choices = successors(first, move |places| {
        let slot = (0..k).rfind(|&slot| places[slot] + 1 + (k - 1 - slot) * gap < size)?;
        let moved = (0..k - slot).map(|step| places[slot] + 1 + step * gap);
        Some(places[..slot].iter().copied().chain(moved).collect())
    });
    choices.map(move |places| places.iter().map(|&at| pool[at].clone()).collect())
}

pub trait Tuple<T>: Sized {
    const LENGTH: usize;
    fn take(items: &mut impl Iterator<Item = T>) -> Option<Self>;
}

impl<T> Tuple<T> for (T, T) {
    const LENGTH: usize = 2;
    fn take(items: &mut impl Iterator<Item = T>) -> Option<Self> {
        Some((items.next()?, items.next()?))
    }
}

impl<T> Tuple<T> for (T, T, T) {
    const LENGTH: usize = 3;
    fn take(items: &mut impl Iterator<Item = T>) -> Option<Self> {
        Some((items.next()?, items.next()?, items.next()?))
    }
}

impl<T> Tuple<T> for (T, T, T, T) {
    const LENGTH: usize = 4;
    fn take(items: &mut impl Iterator<Item = T>) -> Option<Self> {
        Some((items.next()?, items.next()?, items.next()?, items.next()?))
    }
}

macro_rules! iproduct {
    ($a:expr $(,)?) => {
        IntoIterator::into_iter($a).map(|a| (a,))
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
        $crate::itertools::izip!(@ $all.zip($next), ($pattern, last), ($($name,)* last) $(, $rest)*)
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
    ($first:expr $(, $rest:expr)* $(,)?) => {
        IntoIterator::into_iter($first)$(.chain($rest))*
    };
}
pub(crate) use chain;
