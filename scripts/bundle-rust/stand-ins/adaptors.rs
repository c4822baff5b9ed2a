use std::collections::HashSet;
use std::hash::Hash;
use std::iter::Enumerate;

type Hint = (usize, Option<usize>);

// The hint for `outer * inner + rest`.
fn product(outer: Hint, inner: Hint, rest: Hint) -> Hint {
    let most = match (outer.1, inner.1) {
        (Some(0), _) | (_, Some(0)) => Some(0),
        (a, b) => a.zip(b).and_then(|(a, b)| a.checked_mul(b)),
    };
    (
        outer.0.saturating_mul(inner.0).saturating_add(rest.0),
        most.zip(rest.1).and_then(|(a, b)| a.checked_add(b)),
    )
}

// Runs of equal items. The second field holds the start of the next, once one is asked for.
#[derive(Clone)]
pub struct DedupWithCount<I: Iterator>(pub I, pub Option<Option<I::Item>>);

impl<I: Iterator> Iterator for DedupWithCount<I>
where
    I::Item: PartialEq,
{
    type Item = (usize, I::Item);

    fn next(&mut self) -> Option<Self::Item> {
        let first = self.1.get_or_insert_with(|| self.0.next()).take()?;
        let mut count = 1;
        self.1 = Some(self.0.find(|item| {
            let is_same = first == *item;
            count += usize::from(is_same);
            !is_same
        }));
        Some((count, first))
    }

    fn size_hint(&self) -> Hint {
        let (least, most) = self.0.size_hint();
        let held = matches!(self.1, Some(Some(_)));
        let most = most.and_then(|most| most.checked_add(held.into()));
        ((held || least > 0).into(), most)
    }
}

#[derive(Clone)]
pub struct Dedup<Runs>(pub Runs);

impl<T, Runs: Iterator<Item = (usize, T)>> Iterator for Dedup<Runs> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        Some(self.0.next()?.1)
    }

    fn size_hint(&self) -> Hint {
        self.0.size_hint()
    }
}

#[derive(Clone)]
pub struct UniqueBy<I, K, F>(pub I, pub HashSet<K>, pub F);

impl<I: Iterator, K: Eq + Hash, F: FnMut(&I::Item) -> K> Iterator for UniqueBy<I, K, F> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        self.0.find(|item| self.1.insert(self.2(item)))
    }

    fn size_hint(&self) -> Hint {
        let (least, most) = self.0.size_hint();
        ((least > 0 && self.1.is_empty()).into(), most)
    }
}

impl<I, K: Eq + Hash, F> DoubleEndedIterator for UniqueBy<I, K, F>
where
    I: DoubleEndedIterator,
    F: FnMut(&I::Item) -> K,
{
    fn next_back(&mut self) -> Option<I::Item> {
        self.0.rfind(|item| self.1.insert(self.2(item)))
    }
}

#[derive(Clone)]
pub struct Positions<I, P>(pub Enumerate<I>, pub P);

impl<I: Iterator, P: FnMut(I::Item) -> bool> Iterator for Positions<I, P> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        (self.0).find_map(|(place, item)| self.1(item).then_some(place))
    }

    fn size_hint(&self) -> Hint {
        (0, self.0.size_hint().1)
    }
}

impl<I, P: FnMut(I::Item) -> bool> DoubleEndedIterator for Positions<I, P>
where
    I: DoubleEndedIterator + ExactSizeIterator,
{
    fn next_back(&mut self) -> Option<usize> {
        let mut items = self.0.by_ref().rev();
        items.find_map(|(place, item)| self.1(item).then_some(place))
    }
}

#[derive(Clone)]
pub struct Product<I: Iterator, J> {
    pub rows: I,
    pub row: Option<Option<I::Item>>,
    pub rest: J,
    pub columns: J,
}

impl<I: Iterator, J: Iterator + Clone> Iterator for Product<I, J>
where
    I::Item: Clone,
{
    type Item = (I::Item, J::Item);

    fn next(&mut self) -> Option<Self::Item> {
        let column = self.rest.next().or_else(|| {
            self.rest = self.columns.clone();
            let column = self.rest.next()?;
            self.row = Some(self.rows.next());
            Some(column)
        })?;
        let row = self.row.get_or_insert_with(|| self.rows.next());
        Some((row.clone()?, column))
    }

    fn size_hint(&self) -> Hint {
        let rest = match self.row {
            Some(Some(_)) => self.rest.size_hint(),
            _ => (0, Some(0)),
        };
        product(self.rows.size_hint(), self.columns.size_hint(), rest)
    }

    fn fold<A, F: FnMut(A, Self::Item) -> A>(mut self, mut total: A, mut add: F) -> A {
        let mut next = self.row.unwrap_or_else(|| self.rows.next());
        while let Some(row) = next {
            total = (self.rest).fold(total, |total, column| add(total, (row.clone(), column)));
            (next, self.rest) = (self.rows.next(), self.columns.clone());
        }
        total
    }
}

// An odometer. `chosen` is empty before the first reading, and `None` after the last.
#[derive(Clone)]
pub struct MultiProduct<I: Iterator> {
    pub starts: Vec<I>,
    pub wheels: Vec<I>,
    pub chosen: Option<Vec<I::Item>>,
}

impl<I: Iterator + Clone> Iterator for MultiProduct<I>
where
    I::Item: Clone,
{
    type Item = Vec<I::Item>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut chosen = self.chosen.take()?;
        if chosen.is_empty() {
            let first: Option<_> = self.wheels.iter_mut().map(I::next).collect();
            self.chosen = first.clone().filter(|_| !self.wheels.is_empty());
            return first;
        }
        for (slot, wheel) in self.wheels.iter_mut().enumerate().rev() {
            if let Some(item) = wheel.next() {
                chosen[slot] = item;
                return Some(self.chosen.insert(chosen).clone());
            }
            *wheel = self.starts[slot].clone();
            chosen[slot] = wheel.next().unwrap();
        }
        None
    }

    fn size_hint(&self) -> Hint {
        let none = (0, Some(0));
        let wheels = self.starts.iter().zip(&self.wheels);
        match &self.chosen {
            None => none,
            Some(chosen) if chosen.is_empty() => wheels.fold((1, Some(1)), |all, (start, _)| {
                product(all, start.size_hint(), none)
            }),
            Some(_) => wheels.fold(none, |all, (start, wheel)| {
                product(all, start.size_hint(), wheel.size_hint())
            }),
        }
    }

    fn count(self) -> usize {
        let wheels = self.starts.into_iter().zip(self.wheels);
        match self.chosen {
            None => 0,
            Some(chosen) if chosen.is_empty() => wheels.fold(1, |all, (start, _)| match all {
                0 => 0,
                _ => all * start.count(),
            }),
            Some(_) => wheels.fold(0, |all, (start, wheel)| match all {
                0 => wheel.count(),
                _ => all * start.count() + wheel.count(),
            }),
        }
    }
}
