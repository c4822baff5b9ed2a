use std::iter::Fuse;

// Choices of k items, which are drawn only as they are needed.
#[derive(Clone)]
pub struct Choices<I: Iterator> {
    undrawn: Fuse<I>,
    pool: Vec<I::Item>,
    k: usize,
    // The first k are the present choice. There is none before the first step.
    places: Option<Vec<usize>>,
    given: usize,
    step: Option<fn(&mut Self) -> Option<()>>,
    total: Total,
}

// How many choices of k there are among n, unless that overflows.
type Total = fn(usize, usize) -> Option<usize>;

pub fn start<I: Iterator>(
    items: I,
    k: usize,
    step: fn(&mut Choices<I>) -> Option<()>,
    total: Total,
) -> Choices<I> {
    Choices {
        undrawn: items.fuse(),
        pool: Vec::new(),
        k,
        places: None,
        given: 0,
        step: Some(step),
        total,
    }
}

impl<I: Iterator> Choices<I> {
    fn draw_up_to(&mut self, size: usize) -> Option<()> {
        while self.pool.len() < size {
            self.pool.push(self.undrawn.next()?);
        }
        Some(())
    }

    fn choose_first(&mut self) -> Option<()> {
        self.places = Some((0..self.k).collect());
        self.draw_up_to(self.k)
    }

    fn left_after(&self, undrawn: usize) -> Option<usize> {
        let total = (self.total)(undrawn.checked_add(self.pool.len())?, self.k)?;
        Some(total.saturating_sub(self.given))
    }
}

impl<I: Iterator> Iterator for Choices<I>
where
    I::Item: Clone,
{
    type Item = Vec<I::Item>;

    fn next(&mut self) -> Option<Self::Item> {
        let step = self.step.take()?;
        step(self)?;
        (self.step, self.given) = (Some(step), self.given + 1);
        let places = &self.places.as_ref()?[..self.k];
        Some(places.iter().map(|&at| self.pool[at].clone()).collect())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let (least, most) = self.undrawn.size_hint();
        let most = most.and_then(|most| self.left_after(most));
        (self.left_after(least).unwrap_or(usize::MAX), most)
    }

    fn count(mut self) -> usize {
        let undrawn = self.undrawn.by_ref().count();
        self.left_after(undrawn).unwrap()
    }
}

pub fn next_combination<I: Iterator>(all: &mut Choices<I>) -> Option<()> {
    let Some(places) = &all.places else {
        return all.choose_first();
    };
    all.draw_up_to(places.last()? + 2);
    let (places, spare) = (all.places.as_mut()?, all.pool.len() - all.k);
    let slot = (0..all.k).rfind(|&slot| places[slot] < slot + spare)?;
    places[slot] += 1;
    (slot + 1..all.k).for_each(|slot| places[slot] = places[slot - 1] + 1);
    Some(())
}

pub fn next_subset<I: Iterator>(all: &mut Choices<I>) -> Option<()> {
    next_combination(all).or_else(|| {
        all.k += 1;
        all.choose_first()
    })
}

pub fn next_with_replacement<I: Iterator>(all: &mut Choices<I>) -> Option<()> {
    if all.places.is_none() {
        all.places = Some(vec![0; all.k]);
        return all.draw_up_to(all.k.min(1));
    }
    all.draw_up_to(all.pool.len() + 1);
    let places = all.places.as_mut()?;
    let slot = places.iter().rposition(|at| at + 1 < all.pool.len())?;
    let next = places[slot] + 1;
    places[slot..].fill(next);
    Some(())
}

// The places after the first k are those not chosen, ascending.
pub fn next_permutation<I: Iterator>(all: &mut Choices<I>) -> Option<()> {
    if all.places.is_none() {
        return all.choose_first();
    }
    let (k, last) = (all.k, all.k.checked_sub(1)?);
    all.draw_up_to(all.pool.len() + 1);
    let order = all.places.as_mut()?;
    order.extend(order.len()..all.pool.len());
    let larger = k + order[k..].partition_point(|&at| at < order[last]);
    if larger < order.len() {
        order.swap(last, larger);
        return Some(());
    }
    order[k..].reverse();
    let rise = order[..k].windows(2).rposition(|pair| pair[0] < pair[1])?;
    let larger = order.iter().rposition(|&at| at > order[rise])?;
    order.swap(rise, larger);
    order[rise + 1..].reverse();
    Some(())
}

pub fn binomial(n: usize, k: usize) -> Option<usize> {
    let Some(others) = n.checked_sub(k) else {
        return Some(0);
    };
    (0..k.min(others)).try_fold(1, |ways, taken| {
        usize::try_from(ways as u128 * (n - taken) as u128 / (taken as u128 + 1)).ok()
    })
}

pub fn arrangements(n: usize, k: usize) -> Option<usize> {
    let mut options = (0..k).rev().map(|taken| n.saturating_sub(taken));
    options.try_fold(1, usize::checked_mul)
}
