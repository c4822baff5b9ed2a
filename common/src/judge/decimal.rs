//! Decimal numbers, eight digits at a time: a loop over the digits would
//! mispredict its exit whenever a number's length changes.

const ZEROS: u64 = 0x3030_3030_3030_3030;
const EIGHT_DIGITS: u64 = 100_000_000;

#[inline(always)]
pub(super) fn parse(token: &str) -> Option<u64> {
    let digits = token.as_bytes();
    let quick = match digits.len() {
        1..=8 => parse_short(digits),
        9..=16 => {
            let (high, low) = digits.split_at(digits.len() - 8);
            parse_short(high)
                .zip(parse_short(low))
                .map(|(high, low)| high * EIGHT_DIGITS + low)
        }
        _ => None,
    };
    quick.or_else(|| parse_slowly(token))
}

#[cold]
fn parse_slowly(token: &str) -> Option<u64> {
    token.parse().ok()
}

#[inline(always)]
fn parse_short(digits: &[u8]) -> Option<u64> {
    // Overlapping reads put each digit in its own byte, the last in the highest.
    let length = digits.len();
    let one = |at: usize| u64::from(digits[at] ^ b'0') << (64 - 8 * (length - at));
    let four = |at: usize| {
        let bytes = u32::from_le_bytes(digits[at..at + 4].try_into().unwrap());
        u64::from(bytes ^ ZEROS as u32) << (64 - 8 * (length - at))
    };
    let word = if length < 4 {
        one(0) | one(length / 2) | one(length - 1)
    } else {
        four(0) | four(length - 4)
    };
    let above_nine = (word.wrapping_add(0x7676_7676_7676_7676) | word) & 0x8080_8080_8080_8080;
    let twos = (word.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (above_nine == 0).then_some(fours.wrapping_mul(10_000 << 32 | 1) >> 32)
}

#[inline(always)]
pub(super) fn append(bytes: &mut Vec<u8>, number: u64) {
    if number >= EIGHT_DIGITS {
        return append_long(bytes, number);
    }
    let digits = spread(number);
    let leading_zeros = (digits | 1 << 56).trailing_zeros() / 8;
    let end = bytes.len() + 8 - leading_zeros as usize;
    bytes.extend_from_slice(&((digits | ZEROS) >> (8 * leading_zeros)).to_le_bytes());
    bytes.truncate(end);
}

#[inline(never)]
fn append_long(bytes: &mut Vec<u8>, number: u64) {
    append(bytes, number / EIGHT_DIGITS);
    bytes.extend_from_slice(&(spread(number % EIGHT_DIGITS) | ZEROS).to_le_bytes());
}

/// One digit a byte, the first in the lowest.
#[inline(always)]
fn spread(number: u64) -> u64 {
    let fours = (number / 10_000) | ((number % 10_000) << 32);
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007F_0000_007F;
    let twos = hundreds | ((fours - hundreds * 100) << 16);
    let tens = ((twos * 103) >> 10) & 0x000F_000F_000F_000F;
    tens | ((twos - tens * 10) << 8)
}

#[cfg(test)]
mod tests {
    use super::{append, parse};

    #[test]
    fn numbers_of_every_length_agree_with_std() {
        let around_powers = (0..20).flat_map(|n| [10_u64.pow(n) - 1, 10_u64.pow(n)]);
        let scattered = (0..64_000_u64).map(|n| n.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (n % 64));
        for number in (0..20_000)
            .chain(around_powers)
            .chain(scattered)
            .chain([u64::MAX])
        {
            let mut bytes = b"x".to_vec();
            append(&mut bytes, number);
            assert_eq!(bytes, format!("x{number}").as_bytes());
            assert_eq!(parse(&number.to_string()), Some(number));
        }
    }

    #[test]
    fn any_character_in_any_place_agrees_with_std() {
        for length in 0..22 {
            for place in 0..=length {
                for character in ('!'..='\u{7F}').chain(['°', '¹', '石']) {
                    let mut token = "9".repeat(length);
                    token.insert(place, character);
                    assert_eq!(parse(&token), token.parse().ok(), "{token}");
                }
            }
        }
    }
}
