//! Grows, shrinks and frees blocks of every size. Each is filled with its own mark,
//! so an overlap shows, and far more passes through than the memory could hold at once.

use std::hint::black_box;

#[derive(Clone, Copy)]
#[repr(align(128))]
struct Aligned(u8);

/// Most of the 32 MiB limit for our own heap. C's, which serves a 64-bit `usize`, wastes more.
const HEAP: usize = if usize::BITS == 32 { 22 << 20 } else { 8 << 20 };

/// Nearly fills the heap with blocks, so that the memory of the last size must serve for this one.
fn fill(size: usize) {
    let count = HEAP / (size + size / 4 + size_of::<Box<[u8]>>());
    let block = |mark: usize| vec![mark as u8; size].into_boxed_slice();
    let mut blocks: Vec<_> = black_box((0..count).map(block).collect());
    // Holes that cannot merge are cut up for smaller blocks.
    for length in [0, size / 2] {
        for mark in (0..count).step_by(2) {
            blocks[mark] = vec![mark as u8; length].into_boxed_slice();
        }
    }
    for (mark, block) in blocks.iter().enumerate() {
        assert!(block[0] == mark as u8 && block[block.len() - 1] == mark as u8);
    }
}

fn main() {
    // In a fresh heap of our own, two blocks of one size are neighbours.
    for size in (65..10_000).filter(|_| usize::BITS == 32) {
        let [first, second] = black_box([vec![0_u8; size], vec![0; size]]);
        let room = first.as_ptr().addr().abs_diff(second.as_ptr().addr());
        assert!(size <= room && room <= size + size / 4);
    }
    for size in [65, 129, 1040, 97, 4097, 8193, 300] {
        fill(size);
    }
    let mut whole = black_box(vec![1_u8; HEAP]);
    whole.truncate(HEAP / 4 * 3);
    whole.shrink_to_fit();
    drop(black_box(whole));

    let mut state = 1846_u64;
    let mut below = |bound: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let mut blocks = vec![Vec::new(); 50];
    for round in 0..20_000 {
        let (mark, scale) = (below(50), below(19));
        let (block, length) = (&mut blocks[mark], below(1 << scale));
        assert!(
            block
                .iter()
                .fold(true, |all, &byte| all & (byte == mark as u8))
        );
        match below(3) {
            0 => *block = vec![mark as u8; length],
            1 => block.resize(length, mark as u8),
            _ => block.shrink_to_fit(),
        }
        if round % 20 == 0 {
            let aligned = black_box(vec![Aligned(7); 1 + below(80)]);
            assert!(aligned.as_ptr().is_aligned() && aligned[aligned.len() - 1].0 == 7);
        }
    }
    println!("intact");
}
