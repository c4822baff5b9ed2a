//! Decimal numbers, eight digits at a time: a loop over the digits would
//! mispredict its exit whenever a number's length changes.

use std::cell::Cell;
use std::io::BufRead;

use proconio::source::Source;

const ZEROS: u64 = 0x3030_3030_3030_3030;
const EIGHT_DIGITS: u64 = 100_000_000;
const POWERS_OF_TEN: [u32; 8] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

thread_local! {
    // proconio hands a marker nothing but the token's text, and parsing that
    // again nearly doubles the cost of a number. So `Input` leaves the value here.
    static PARSED: Cell<Option<u64>> = const { Cell::new(None) };
}

/// The next token of any source, and its value if it is a number.
#[inline(always)]
pub fn next_number<R: BufRead>(source: &mut impl Source<R>) -> (&str, Option<u64>) {
    PARSED.with(|parsed| parsed.set(None));
    let token = source.next_token().unwrap_or("");
    match PARSED.with(Cell::get) {
        Some(number) => (token, Some(number)),
        None => (token, parse_slowly(token)),
    }
}

#[inline(never)]
fn parse_slowly(token: &str) -> Option<u64> {
    token.parse().ok()
}

/// As [`scan`], and failing that the length of any word whose end is well within `bytes`.
#[inline(always)]
pub fn scan_word(bytes: &[u8]) -> Option<usize> {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    scan(bytes).or_else(|| {
        bytes.chunks_exact(8).enumerate().find_map(|(at, chunk)| {
            let word = u64::from_le_bytes(chunk.try_into().ok()?);
            // The first byte that is at most a space is the first to borrow.
            let blanks = word.wrapping_sub(0x21 * EACH) & !word & (0x80 * EACH);
            (blanks != 0).then(|| 8 * at + blanks.trailing_zeros() as usize / 8)
        })
    })
}

/// If `bytes` begins with 1 to 15 digits and a blank, leaves their value for
/// [`next_number`] and gives their number.
#[inline(always)]
pub fn scan(bytes: &[u8]) -> Option<usize> {
    let window: &[u8; 16] = bytes.get(..16)?.try_into().ok()?;
    let word = |at: usize| u64::from_le_bytes(window[at..at + 8].try_into().unwrap());
    let (length, number) = match leading_digits(word(0)) {
        0 => return None,
        8 => {
            let more = leading_digits(word(8));
            let scale = u64::from(*POWERS_OF_TEN.get(more)?);
            // In two steps, since there may be no more digits and a shift by 64 is an overflow.
            (
                8 + more,
                gather(word(0)) * scale + gather(word(8) << 8 << (56 - 8 * more)),
            )
        }
        length => (length, gather(word(0) << (64 - 8 * length))),
    };
    if window[length] > b' ' {
        return None;
    }
    PARSED.with(|parsed| parsed.set(Some(number)));
    Some(length)
}

#[inline(always)]
fn leading_digits(word: u64) -> usize {
    // A carry or a borrow can only disturb bytes after the first that is no digit.
    let (above, below) = (
        word.wrapping_add(0x4646_4646_4646_4646),
        word.wrapping_sub(ZEROS),
    );
    ((above | below) & 0x8080_8080_8080_8080).trailing_zeros() as usize / 8
}

/// The value of eight digits, one a byte and the first in the lowest.
#[inline(always)]
fn gather(digits: u64) -> u64 {
    let twos = (digits & 0x0F0F_0F0F_0F0F_0F0F).wrapping_mul(10 << 8 | 1) >> 8;
    let fours = (twos & 0x00FF_00FF_00FF_00FF).wrapping_mul(100 << 16 | 1) >> 16;
    (fours & 0x0000_FFFF_0000_FFFF).wrapping_mul(10_000 << 32 | 1) >> 32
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
    use super::{scan, write, PARSED};

    /// The quick way must take every plain number of up to 15 digits, and nothing else.
    fn check_scan(token: &str) {
        let plain = token.len() < 16 && token.bytes().all(|byte| byte.is_ascii_digit());
        let scanned = scan(format!("{token}\n1234567890123456").as_bytes());
        let expected = plain.then(|| (token.len(), token.parse().ok()));
        assert_eq!(
            scanned.map(|length| (length, PARSED.get())),
            expected,
            "{token}"
        );
    }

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
            check_scan(&number.to_string());
        }
    }

    #[test]
    fn any_character_in_any_place_agrees_with_std() {
        for length in 0..22 {
            for place in 0..=length {
                for character in ('!'..='\u{7F}').chain(['°', '¹', '石']) {
                    let mut token = "9".repeat(length);
                    token.insert(place, character);
                    check_scan(&token);
                }
            }
        }
    }
}
