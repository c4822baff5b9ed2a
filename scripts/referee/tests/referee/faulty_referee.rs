//! A referee with mistakes, for the tests: it prints, panics on 13, exits on 14, and its
//! formula is wrong for 7. A case is n, then n heaps, then queries up to a closing 0.

use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling};

#[derive(Default)]
struct Rules;

impl Referee for Rules {
    type Case = u64;
    const FRAMING: Framing = Framing::ToEndOfFile;

    fn read(input: &mut Input) -> Result<u64, Invalid> {
        let count = input.number("n", 1..=9)?;
        let heaps = input.repeat(count, |input| input.number("a heap", 1..=99))?;
        input.until_zero(|input| input.number("a query", 1..=99))?;
        Ok(heaps[0])
    }

    fn generate(_: &mut Draw) -> String {
        "1\n1\n0".into()
    }

    fn search(&mut self, &heap: &u64) -> Option<Ruling> {
        match heap {
            7 => print!("a student's debugging"),
            13 => panic!("unlucky"),
            14 => std::process::exit(3),
            _ => {}
        }
        Some(Ruling::new(true, "Yes"))
    }

    fn formula(&mut self, &heap: &u64) -> Option<Ruling> {
        Some(Ruling::pick(heap != 7, "Yes", "No"))
    }

    fn heading(number: usize) -> String {
        format!("Case {number}: ")
    }
}

fn main() {
    hdu_referee::serve::<Rules>();
}
