//! The rules of HDU 1079: move to the next day or the next month, and land on 2001-11-04.

use hdu_referee::spaced;
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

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

fn dates_of(year: u64) -> impl Iterator<Item = Date> {
    let dates = (1..=12).flat_map(move |month| (1..=31).map(move |day| [year, month, day]));
    dates.filter(|&date| exists(date) && date <= LAST)
}

#[derive(Default)]
struct Rules(Search<Date>);

impl Referee for Rules {
    type Case = Date;
    const FRAMING: Framing = Framing::Counted;

    fn read(input: &mut Input) -> Result<Date, Invalid> {
        let year = input.number("the year", 1900..=2001)?;
        let date = [
            year,
            input.number("the month", 1..=12)?,
            input.number("the day", 1..=31)?,
        ];
        input.require(exists(date), "there is no such date")?;
        input.require(date <= LAST, "the date is after 2001-11-04")?;
        Ok(date)
    }

    fn generate(draw: &mut Draw) -> String {
        // Counted back from the end, so that a small input has short games.
        let year = 2001 - draw.number(0..=101, 1);
        spaced(&[year, draw.any(1..=12), draw.any(1..=31)])
    }

    /// Where months meet, in years that are leap and not, and the last days.
    fn edges() -> Vec<String> {
        let dates = [1900, 1904, 2000, 2001].into_iter().flat_map(dates_of);
        let edge = |date: &Date| date[2] == 1 || date[2] >= 28 || *date >= [2001, 10, 1];
        dates.filter(edge).map(|date| spaced(&date)).collect()
    }

    fn whole_domain() -> Vec<String> {
        (1900..=2001)
            .flat_map(dates_of)
            .map(|date| spaced(&date))
            .collect()
    }

    fn search(&mut self, &date: &Date) -> Option<Ruling> {
        Some(Ruling::pick(self.0.wins(date, moves), "YES", "NO"))
    }
}

fn main() {
    hdu_referee::serve::<Rules>();
}
