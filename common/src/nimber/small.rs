//! Products below 2^16, from 511 bytes of 8-bit logarithms made by the compiler.

/// Its powers are all the nimbers from 1 to 255.
const GENERATOR: u8 = 18;

static POWERS: [u8; 255] = powers();
static LOGARITHMS: [u8; 256] = logarithms();

/// One step of Karatsuba's method, with 256 * 256 = 256 + 128.
pub(super) fn product(a: u16, b: u16) -> u16 {
    let ([a_low, a_high], [b_low, b_high]) = (a.to_le_bytes(), b.to_le_bytes());
    let low = byte_product(a_low, b_low);
    let middle = byte_product(a_low ^ a_high, b_low ^ b_high);
    let high = byte_product(byte_product(a_high, b_high), 128);
    u16::from_le_bytes([low ^ high, low ^ middle])
}

#[inline]
fn byte_product(a: u8, b: u8) -> u8 {
    if a == 0 || b == 0 {
        return 0;
    }
    let sum = usize::from(LOGARITHMS[usize::from(a)]) + usize::from(LOGARITHMS[usize::from(b)]);
    POWERS[sum % 255]
}

const fn powers() -> [u8; 255] {
    let mut powers = [1; 255];
    let mut exponent = 1;
    while exponent < 255 {
        powers[exponent] = by_halves(powers[exponent - 1], GENERATOR, 4);
        exponent += 1;
    }
    powers
}

const fn logarithms() -> [u8; 256] {
    let powers = powers();
    let mut logarithms = [0; 256];
    let mut exponent = 0;
    while exponent < 255 {
        logarithms[powers[exponent] as usize] = exponent as u8;
        exponent += 1;
    }
    logarithms
}

/// The product of two nimbers of `2 * half` bits, without tables.
const fn by_halves(a: u8, b: u8, half: u32) -> u8 {
    if half == 0 {
        return a & b;
    }
    let (mask, quarter) = ((1 << half) - 1, half / 2);
    let low = by_halves(a & mask, b & mask, quarter);
    let middle = by_halves((a & mask) ^ (a >> half), (b & mask) ^ (b >> half), quarter);
    let high = by_halves(a >> half, b >> half, quarter);
    ((low ^ middle) << half) ^ low ^ by_halves(high, 1 << (half - 1), quarter)
}
