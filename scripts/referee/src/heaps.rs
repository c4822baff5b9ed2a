//! Games of several heaps, in which a turn changes one of them.
//!
//! One function states such a game for both [`in_one_part`] and [`grundy_values`]: for each move
//! in a heap it gives the heaps that take its place, as an array or as `Some(heap)`.

/// The moves of a game in which a turn changes one part, such as one heap of several.
///
/// `moves` gives, for each move in a part, the parts that take its place. Results come part by
/// part, in that order. Each is sorted, so that the search meets it in one form only.
pub fn in_one_part<T, Moves>(parts: &[T], moves: impl Fn(T) -> Moves) -> Vec<Vec<T>>
where
    T: Copy + Ord,
    Moves: IntoIterator<Item: IntoIterator<Item = T>>,
{
    let mut positions = Vec::new();
    for (index, &part) in parts.iter().enumerate() {
        for replacement in moves(part) {
            let mut next = parts.to_vec();
            next.swap_remove(index);
            next.extend(replacement);
            next.sort_unstable();
            positions.push(next);
        }
    }
    positions
}

/// Whether heaps that only shrink can be searched in a moment.
pub fn small_enough(heaps: &[u64]) -> bool {
    let product = |product: u64, &heap: &u64| product.saturating_mul(heap.saturating_add(1));
    let positions = heaps.iter().fold(1, product);
    let moves = heaps
        .iter()
        .fold(0, |sum: u64, &heap| sum.saturating_add(heap));
    positions.saturating_mul(moves) <= 1_200_000
}

/// The moves of Nim.
pub fn nim_moves(heaps: &impl AsRef<[u64]>) -> Vec<Vec<u64>> {
    in_one_part(heaps.as_ref(), |heap| (0..heap).map(Some))
}

/// The binary columns whose sum is odd. A sum of games is lost when its values leave none.
pub fn nim_sum(values: impl IntoIterator<Item = u64>) -> u64 {
    values.into_iter().fold(0, |odd, value| odd ^ value)
}

/// Bouton's rule for Nim in which the last move loses: as in Nim while two heaps exceed 1. One
/// such heap lets the opener choose how many single heaps are left.
pub fn wins_misere_nim(heaps: &[u64]) -> bool {
    let odd = nim_sum(heaps.iter().copied()) != 0;
    match heaps.iter().filter(|&&heap| heap > 1).count() {
        0 => !odd,
        1 => true,
        _ => odd,
    }
}

/// The least number that is not among `values`.
pub fn mex(values: impl IntoIterator<Item = u64>) -> u64 {
    let mut reached: Vec<bool> = Vec::new();
    values.into_iter().for_each(|value| {
        if reached.len() <= value as usize {
            reached.resize((value as usize + 1).next_power_of_two(), false);
        }
        reached[value as usize] = true;
    });
    reached.iter().take_while(|&&seen| seen).count() as u64
}

/// Sprague and Grundy: the value of each heap up to `largest` is the least that no move reaches.
/// Moves must make a heap smaller.
pub fn grundy_values<Moves>(largest: u64, moves: impl Fn(u64) -> Moves) -> Vec<u64>
where
    Moves: IntoIterator<Item: IntoIterator<Item = u64>>,
{
    let mut values: Vec<u64> = Vec::new();
    for heap in 0..=largest {
        let value = |part: u64| values[part as usize];
        let reached = moves(heap).into_iter();
        values.push(mex(
            reached.map(|parts| nim_sum(parts.into_iter().map(value)))
        ));
    }
    values
}

/// The rows on the two sides of `run` adjacent stones, wherever in `row` they are taken.
/// Of two mirror images only one is given.
pub fn around_run(row: u64, run: u64) -> impl Iterator<Item = impl Iterator<Item = u64>> {
    let lefts = 0..(row + 2).saturating_sub(run) / 2;
    lefts.map(move |left| {
        [left, row - run - left]
            .into_iter()
            .filter(|&side| side > 0)
    })
}
