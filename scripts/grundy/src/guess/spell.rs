//! Pieces of expressions, as text. Spare parentheses go when the whole is parsed and printed.

use itertools::Itertools;

/// More cases than this never fit in an expression.
const MAX_CASES: usize = 100;
/// Stands for what no expression can say. It does not parse.
pub const TOO_LONG: &str = "#";

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Readable,
    /// Tables may be packed into the bits of long numbers.
    Packed,
}

/// The form that is easiest to read, unless another is clearly shorter.
pub fn prefer(plain: String, others: impl IntoIterator<Item = String>) -> String {
    let shorter = others
        .into_iter()
        .filter(|it| it.len() + 4 < plain.len() * 7 / 8);
    shorter.min_by_key(String::len).unwrap_or(plain)
}

pub fn plus(text: &str, constant: i128) -> String {
    match (text.parse::<i128>(), constant) {
        (Ok(number), _) => (number + constant).to_string(),
        (_, 0) => text.to_owned(),
        (_, ..0) => format!("{text} - {}", -constant),
        _ => match text.strip_prefix('-') {
            Some(rest) => format!("{constant} - {rest}"),
            None => format!("{text} + {constant}"),
        },
    }
}

pub fn times(factor: i128, text: &str) -> String {
    match factor {
        0 => "0".to_owned(),
        1 => text.to_owned(),
        -1 => format!("-({text})"),
        _ => format!("{factor} * ({text})"),
    }
}

pub fn over(text: &str, divisor: i128) -> String {
    match divisor {
        1 => text.to_owned(),
        _ => format!("({text}) / {divisor}"),
    }
}

pub fn any(conditions: impl IntoIterator<Item = String>) -> String {
    connect(conditions, " || ", "0", "1")
}

pub fn all(conditions: impl IntoIterator<Item = String>) -> String {
    connect(conditions, " && ", "1", "0")
}

fn connect(
    conditions: impl IntoIterator<Item = String>,
    symbol: &str,
    idle: &str,
    decisive: &str,
) -> String {
    let conditions = conditions.into_iter().filter(|it| it != idle).collect_vec();
    let bracket = |it: &String| match it.contains('?') || symbol == " && " && it.contains("||") {
        true => format!("({it})"),
        false => it.clone(),
    };
    match &conditions[..] {
        [] => idle.to_owned(),
        [only] => only.clone(),
        _ if conditions.iter().any(|it| it == decisive) => decisive.to_owned(),
        _ => conditions.iter().map(bracket).join(symbol),
    }
}

/// A chain of `?:` from conditions and results.
pub fn cases(cases: impl IntoIterator<Item = (String, String)>, otherwise: &str) -> String {
    let tests = cases
        .into_iter()
        .map(|(test, result)| match test.contains('?') {
            true => format!("({test}) ? {result} : "),
            false => format!("{test} ? {result} : "),
        });
    tests.chain([otherwise.to_owned()]).collect()
}

/// A function of `x`, which is known to be one of the `values.len()` numbers from `from` on.
pub struct Table<'a> {
    pub x: &'a str,
    pub from: i128,
    pub values: &'a [i128],
}

impl Table<'_> {
    /// True where the value is `wanted`.
    pub fn equals(&self, wanted: i128, style: Style) -> String {
        let (mut inside, mut outside) = (Vec::new(), Vec::new());
        let (x, end) = (self.x, self.from + self.values.len() as i128);
        let mut low = self.from;
        for run in self
            .values
            .chunk_by(|a, b| (*a == wanted) == (*b == wanted))
        {
            let past = low + run.len() as i128;
            let bounds = |at_low: &str, at_past: &str| {
                let low = (low > self.from).then(|| format!("{x} {at_low} {low}"));
                let past = (past < end).then(|| format!("{x} {at_past} {}", past - 1));
                low.into_iter().chain(past)
            };
            let is_lone = run.len() == 1 && self.values.len() > 1;
            match (run[0] == wanted, is_lone) {
                (true, true) => inside.push(format!("{x} == {low}")),
                (true, false) => inside.push(all(bounds(">=", "<="))),
                (false, true) => outside.push(format!("{x} != {low}")),
                (false, false) => outside.push(any(bounds("<", ">"))),
            }
            low = past;
        }
        let bits = self.values.iter().map(|it| (*it == wanted).into());
        let values = &bits.collect_vec();
        let packed = Table { values, ..*self }.packed(style);
        prefer(any(inside), [all(outside)].into_iter().chain(packed))
    }

    pub fn lookup(&self, style: Style) -> String {
        let forms = [self.pieces(), self.grouped("0"), self.packed(style)];
        let forms = forms.into_iter().flatten();
        forms
            .min_by_key(String::len)
            .unwrap_or(TOO_LONG.repeat(10_000))
    }

    /// `base` plus the value, with one case for each value and the commonest last.
    pub fn grouped(&self, base: &str) -> Option<String> {
        let counts = self.values.iter().copied().counts();
        if counts.len() > MAX_CASES {
            return None;
        }
        let by_count = counts.into_iter().map(|(value, count)| (count, value));
        let mut values = by_count.sorted().map(|it| it.1);
        let otherwise = plus(base, values.next_back()?);
        let case = |value| (self.equals(value, Style::Readable), plus(base, value));
        Some(cases(values.map(case), &otherwise))
    }

    /// One case for each stretch that is constant, a staircase or a sawtooth.
    fn pieces(&self) -> Option<String> {
        let (mut done, mut earlier) = (0, Vec::new());
        while earlier.len() < MAX_CASES {
            let (length, piece) = piece(self.x, self.from + done as i128, &self.values[done..]);
            done += length;
            if done == self.values.len() {
                return Some(cases(earlier, &piece));
            }
            earlier.push((format!("{} < {}", self.x, self.from + done as i128), piece));
        }
        None
    }

    fn packed(&self, style: Style) -> Option<String> {
        let (least, most) = self.values.iter().copied().minmax().into_option()?;
        let bits = (most - least).checked_ilog2()? as usize + 1;
        // A word fits in C's `long long`.
        let each = 62 / bits;
        if style == Style::Readable || each == 0 {
            return None;
        }
        let pack = |word: &[i128]| word.iter().rfold(0, |sum, it| sum << bits | (it - least));
        let mut words = self.values.chunks(each).map(|it| pack(it).to_string());
        let last = words.next_back()?;
        let ends = (1..).map(|count| format!("{} < {}", self.x, self.from + count * each as i128));
        let word = cases(ends.zip(words), &last);
        let place = format!("({}) % {each}", plus(self.x, -self.from));
        let (shift, mask) = (times(bits as i128, &place), (1_u64 << bits) - 1);
        Some(plus(&format!("(({word}) >> {shift} & {mask})"), least))
    }
}

/// How many of the first values one short expression gives, and that expression.
fn piece(x: &str, from: i128, values: &[i128]) -> (usize, String) {
    let first = values[0];
    let width = values.iter().take_while(|it| **it == first).count();
    let constant = (width, first.to_string());
    let Some(rise) = values.get(width).map(|next| next - first) else {
        return constant;
    };
    let reach = |steps: usize| {
        let fits =
            |(at, value): &(usize, &i128)| **value == first + rise * (at / width % steps) as i128;
        values.iter().enumerate().take_while(fits).count()
    };
    let straight = reach(usize::MAX);
    let steps = straight.div_ceil(width);
    let (length, wide) = (reach(steps), width as i128);
    if length < width + 2 {
        constant
    } else if length > straight {
        let aligned = plus(x, (-from).rem_euclid(wide * steps as i128));
        let step = format!("({}) % {steps}", over(&aligned, wide));
        (length, plus(&times(rise, &step), first))
    } else {
        let shift = (-from).rem_euclid(wide);
        let step = over(&plus(x, shift), wide);
        (
            length,
            plus(&times(rise, &step), first - rise * ((from + shift) / wide)),
        )
    }
}

/// "1, 2 or 3", with this last word.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, word: &str) -> String {
    let items = items.into_iter().map(|it| it.to_string()).collect_vec();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The first `most` items, and dots if there are more.
pub fn some(items: impl IntoIterator<Item = impl ToString>, most: usize) -> String {
    let mut items = items.into_iter().map(|it| it.to_string());
    let shown = items.by_ref().take(most).join(", ");
    shown + items.next().map_or("", |_| ", ...")
}
