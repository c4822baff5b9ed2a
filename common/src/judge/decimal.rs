//! Decimal numbers, eight digits at a time: a loop over the digits would
//! mispredict its exit whenever a number's length changes.

const ZEROS: u64 = 0x3030_3030_3030_3030;
const EIGHT_DIGITS: u64 = 100_000_000;

#[inline(always)]
pub(super) fn parse(token: &str) -> Option<u64> {
    let digits = token.as_bytes();
    let quick = if (1..=8).contains(&digits.len()) {
        parse_short(digits)
    } else {
        None
    };
    match quick {
        Some(number) => Some(number),
        None => parse_long(token),
    }
}

/// Out of line, or it would be repeated for each value in a submission.
#[inline(never)]
fn parse_long(token: &str) -> Option<u64> {
    let quick = (9..=16).contains(&token.len()).then(|| {
        let (high, low) = token.as_bytes().split_at(token.len() - 8);
        Some(parse_short(high)? * EIGHT_DIGITS + parse_short(low)?)
    });
    quick.flatten().or_else(|| token.parse().ok())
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

/// Writes `number` at the start of `room`, which needs 20 bytes, and gives its length.
#[inline(always)]
pub(super) fn write(room: &mut [u8], number: u64) -> usize {
    if number >= EIGHT_DIGITS {
        return write_long(room, number);
    }
    let digits = spread(number);
    let leading_zeros = (digits | 1 << 56).trailing_zeros() / 8;
    room[..8].copy_from_slice(&((digits | ZEROS) >> (8 * leading_zeros)).to_le_bytes());
    8 - leading_zeros as usize
}

#[inline(never)]
fn write_long(room: &mut [u8], number: u64) -> usize {
    let length = write(room, number / EIGHT_DIGITS);
    room[length..length + 8]
        .copy_from_slice(&(spread(number % EIGHT_DIGITS) | ZEROS).to_le_bytes());
    length + 8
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
    use super::{parse, write};

    #[test]
    fn numbers_of_every_length_agree_with_std() {
        let around_powers = (0..20).flat_map(|n| [10_u64.pow(n) - 1, 10_u64.pow(n)]);
        let scattered = (0..64_000_u64).map(|n| n.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (n % 64));
        for number in (0..20_000)
            .chain(around_powers)
            .chain(scattered)
            .chain([u64::MAX])
        {
            let mut room = [0; 20];
            let length = write(&mut room, number);
            assert_eq!(&room[..length], number.to_string().as_bytes());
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
