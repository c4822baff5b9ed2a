//! A quick hash. With std's, a search spends most of its time hashing and missing the cache.

use std::hash::Hasher;

/// Keys that differ only in these bits of their last word lie side by side in the table.
const NEAR: u64 = 4095;

#[derive(Default)]
pub(crate) struct Scramble(u64);

impl Hasher for Scramble {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let word = chunk.iter().rev();
            self.write_u64(word.fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = stir(self.0) ^ word;
    }

    /// Twice stirred, every bit of a mask reaches the low bits, which choose the slot.
    #[inline]
    fn finish(&self) -> u64 {
        let near = self.0 & NEAR;
        stir(stir(self.0 - near)).wrapping_add(near)
    }
}

#[inline]
fn stir(word: u64) -> u64 {
    let product = word.wrapping_mul(0xd6e8_feb8_6659_fd93);
    product ^ product >> 32
}
