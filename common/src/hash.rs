//! A quick hash. With std's, a search spends most of its time hashing.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

pub(crate) type Map<K, V> = HashMap<K, V, BuildHasherDefault<Scramble>>;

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
        self.0 = stir(self.0 ^ word);
    }

    /// Twice stirred, every bit of a mask reaches the low bits, which choose the bucket.
    #[inline]
    fn finish(&self) -> u64 {
        stir(self.0)
    }
}

#[inline]
fn stir(word: u64) -> u64 {
    let product = word.wrapping_mul(0xd6e8_feb8_6659_fd93);
    product ^ product >> 32
}
