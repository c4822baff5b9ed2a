//! The rules of HDU 1079: move to the next day or the next month, and land on 2001-11-04.

use hdu_referee::{number, Problem, Shape};

/// Year, month and day.
type Date = [u64; 3];

const LAST: Date = [2001, 11, 4];

fn exists([year, month, day]: Date) -> bool {
    let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    day <= match month {
        2 => 28 + u64::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// Passing the last day loses at once, so such a move is as good as none.
fn moves(&[year, month, day]: &Date) -> Vec<Date> {
    let next_month = |day| [year + month / 12, month % 12 + 1, day];
    let next_day = Some([year, month, day + 1]).filter(|&date| exists(date));
    let dates = [next_day.unwrap_or(next_month(1)), next_month(day)];
    dates
        .into_iter()
        .filter(|&date| exists(date) && date <= LAST)
        .collect()
}

fn main() {
    let date = [
        number("the year", 1900..=2001).small(2001),
        number("the month", 1..=12).small(12),
        number("the day", 1..=31).small(31),
    ]
    .such_that("there is no such date", |&date| exists(date))
    .such_that("the date is after 2001-11-04", |&date| date <= LAST);
    // Where months meet, in years that are leap and not, and the last days.
    let days = |[year, month]: [u64; 2]| [1, 2, 3, 4, 28, 29, 30, 31].map(|day| [year, month, day]);
    let months = [1900, 1904, 2000, 2001]
        .into_iter()
        .flat_map(|year| (1..=12).map(move |month| [year, month]));
    Problem::counted(date)
        // No count is stated, and a search from one date can visit 37,000 others.
        .modest_cases(20)
        .words("YES", "NO")
        .edges(
            months
                .flat_map(days)
                .filter(|&date| exists(date) && date <= LAST),
        )
        .moves(moves)
        .searched_when(|_| true)
        .losses_in_domain(18_357)
        .serve();
}
