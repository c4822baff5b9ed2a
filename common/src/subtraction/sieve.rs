//! A subtraction game's Grundy values, however large, computed a value at a time.

/// Makes `values` those of `0..count`, for ascending `moves`.
///
/// Going up through the heaps that have no value yet, each takes the present value unless a move
/// leads to a heap that has it. Sets of heaps are bits, so one `|` bars up to 64 of them.
pub(super) fn fill(values: &mut Vec<u32>, moves: &[usize], count: usize) {
    let words = count.div_ceil(64);
    let shifted: Vec<_> = (0..64).map(|heap| as_words(moves, heap)).collect();
    values.resize(count, 0);
    let mut solved: Vec<u64> = vec![0; words];
    solved[words - 1] = !(u64::MAX >> (64 * words - count));
    let mut value = 0;
    while solved.iter().any(|&word| word != u64::MAX) {
        let mut barred = solved.clone();
        for word in 0..words {
            let barred = &mut barred[word..];
            while barred[0] != u64::MAX {
                let bit = barred[0].trailing_ones() as usize;
                values[64 * word + bit] = value;
                solved[word] |= 1 << bit;
                for &(offset, heaps) in &shifted[bit] {
                    match barred.get_mut(offset) {
                        Some(barred) => *barred |= heaps,
                        None => break,
                    }
                }
            }
        }
        value += 1;
    }
}

/// `heap` and the heaps with a move to it, as the index and the bits of each word that has any.
fn as_words(moves: &[usize], heap: usize) -> Vec<(usize, u64)> {
    let mut words = Vec::new();
    let mut last = (0, 1 << heap);
    for above in moves.iter().map(|taken| heap + taken) {
        if above / 64 != last.0 {
            words.push(std::mem::replace(&mut last, (above / 64, 0)));
        }
        last.1 |= 1 << (above % 64);
    }
    words.push(last);
    words
}
