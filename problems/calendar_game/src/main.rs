//! HDU 1079, Calendar Game: move a date on by a day or by a month, landing on
//! 2001-11-04 wins and passing it loses.
//!
//! The target has an odd `month + day`, and from an even sum some move makes it
//! odd. From an odd sum every move makes it even, except that 30 September and
//! 30 November step to an odd first of the month. O(1) a case.

use common::judge::{self, Positive, Within};
use common::{input, Outcome};

const TARGET: (u64, u64, u64) = (2001, 11, 4);

fn main() {
    judge::counted_cases(|source, out| {
        input! { from source, year: Positive, month: Within<1, 12>, day: Within<1, 31> }
        if day > days_in(year, month) || (year, month, day) > TARGET {
            judge::reject(
                format_args!("{year} {month} {day}"),
                "a date that exists, no later than 2001 11 4",
            );
        }
        let exception = matches!((month, day), (9 | 11, 30));
        out.line(Outcome::win_if((month + day) % 2 == 0 || exception).pick("YES", "NO"));
    });
}

fn days_in(year: u64, month: u64) -> u64 {
    let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    match month {
        2 => 28 + u64::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
