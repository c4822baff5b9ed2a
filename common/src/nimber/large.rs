//! 64-bit products: two steps of Karatsuba's method over 16-bit logarithms.
//!
//! With H = 2^15, X = 2^16 and Y = 2^32, X * X = X + H and Y * Y = Y + H * X.

use std::sync::OnceLock;

use super::small;

/// Its powers are all the nimbers from 1 to 65535, and its cube is H, so that
/// multiplying by H is adding 3 to a logarithm.
const GENERATOR: u16 = 10279;
const TIMES_H: usize = 3;
const ORDER: usize = 65535;
/// Room for any two logarithms and H twice, so that no sum needs reducing.
const POWERS: usize = 2 * (ORDER + TIMES_H) + 1;

// On the heap, so that the tables take no room in a program or a submission.
struct Tables {
    logarithms: Box<[u16; ORDER + 1]>,
    powers: Box<[u16; POWERS]>,
}

pub(super) fn product(a: u64, b: u64) -> u64 {
    static TABLES: OnceLock<Tables> = OnceLock::new();
    let tables = TABLES.get_or_init(Tables::new);
    let (a_high, b_high) = ((a >> 32) as u32, (b >> 32) as u32);
    let low = tables.product_32(a as u32, b as u32);
    if a_high | b_high == 0 {
        return low.into();
    }
    let middle = tables.product_32(a as u32 ^ a_high, b as u32 ^ b_high);
    let high = tables.product_32_times_hx(a_high, b_high);
    (u64::from(low ^ middle) << 32) | u64::from(low ^ high)
}

impl Tables {
    #[cold]
    fn new() -> Self {
        // Multiplying by the generator is linear, so each byte is looked up by itself.
        let mut by_byte = [[0; 256]; 2];
        for index in 0..512 {
            let (place, byte) = (index / 256, index % 256);
            by_byte[place][byte] = small::product((byte as u16) << (8 * place), GENERATOR);
        }
        let (mut logarithms, mut powers) = (zeros(), zeros());
        let mut power = 1;
        for (exponent, slot) in powers.iter_mut().enumerate() {
            *slot = power;
            if exponent < ORDER {
                logarithms[usize::from(power)] = exponent as u16;
            }
            power = by_byte[0][usize::from(power & 255)] ^ by_byte[1][usize::from(power >> 8)];
        }
        Self { logarithms, powers }
    }

    /// The product of `a`, `b` and the generator to the power `extra`.
    #[inline]
    fn product_16(&self, a: u16, b: u16, extra: usize) -> u32 {
        if a == 0 || b == 0 {
            return 0;
        }
        let logarithm = |value: u16| usize::from(self.logarithms[usize::from(value)]);
        self.powers[logarithm(a) + logarithm(b) + extra].into()
    }

    #[inline]
    fn product_32(&self, a: u32, b: u32) -> u32 {
        let (a_high, b_high) = ((a >> 16) as u16, (b >> 16) as u16);
        let low = self.product_16(a as u16, b as u16, 0);
        let middle = self.product_16(a as u16 ^ a_high, b as u16 ^ b_high, 0);
        ((low ^ middle) << 16) | (low ^ self.product_16(a_high, b_high, TIMES_H))
    }

    /// H * X is folded into the logarithms, which saves a fourth 32-bit product.
    #[inline]
    fn product_32_times_hx(&self, a: u32, b: u32) -> u32 {
        let (a_high, b_high) = ((a >> 16) as u16, (b >> 16) as u16);
        let middle = |extra| self.product_16(a as u16 ^ a_high, b as u16 ^ b_high, extra);
        let low = self.product_16(a as u16, b as u16, 2 * TIMES_H);
        let high = self.product_16(a_high, b_high, 2 * TIMES_H);
        ((middle(TIMES_H) ^ high) << 16) | (middle(2 * TIMES_H) ^ low)
    }
}

/// Through a `Vec`, because `Box::new` would first build the array on the stack.
fn zeros<const LENGTH: usize>() -> Box<[u16; LENGTH]> {
    let Ok(array) = vec![0; LENGTH].into_boxed_slice().try_into() else {
        unreachable!()
    };
    array
}
