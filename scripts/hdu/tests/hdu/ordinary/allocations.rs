//! Grows, shrinks and frees blocks of every size. Each is filled with its own mark,
//! so an overlap shows, and far more passes through than the memory could hold at once.

#[derive(Clone, Copy)]
#[repr(align(128))]
struct Aligned(u8);

fn main() {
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
            let aligned = std::hint::black_box(vec![Aligned(7); 1 + below(80)]);
            assert!(aligned.as_ptr().is_aligned() && aligned[aligned.len() - 1].0 == 7);
        }
    }
    println!("intact");
}
