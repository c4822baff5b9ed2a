//! Pictures: a plot of Grundy values, or the grid of a game on pairs.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use common::{Outcome, Play};

use crate::rule::{Moves, Rule};
use crate::solver::Solver;

const MAX_MARKS: usize = 100_000;
const MARGIN: f64 = 60.0;
const P_COLOUR: &str = "#d1361e";
const N_COLOUR: &str = "#2c6fbb";

struct Axis<'a> {
    label: &'a str,
    last: u64,
    pixels: f64,
}

impl Axis<'_> {
    fn cell(&self) -> f64 {
        self.pixels / (self.last as f64 + 1.0)
    }

    fn offset(&self, value: u64) -> f64 {
        (value as f64 + 0.5) * self.cell()
    }

    fn ticks(&self) -> impl Iterator<Item = u64> {
        let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
        let step = steps
            .find(|step| self.last / step <= 10)
            .unwrap_or(self.last);
        (0..=self.last / step).map(move |tick| tick * step)
    }
}

/// Replaces only a picture or an empty file, whatever its name.
pub fn save(path: &Path, picture: &str) -> Result<()> {
    if path.is_file() {
        let held = fs::read(path)?;
        ensure!(
            held.is_empty() || is_svg(&String::from_utf8_lossy(&held)),
            "it holds something other than an SVG picture; name another file"
        );
    }
    Ok(fs::write(path, picture)?)
}

/// Whether the first element, after any declarations and comments, is `<svg>`.
fn is_svg(text: &str) -> bool {
    let mut tags = text.trim_start_matches('\u{feff}').split('<');
    tags.next().is_some_and(|before| before.trim().is_empty())
        && (tags.find(|tag| !tag.starts_with(['?', '!']))).is_some_and(|it| it.starts_with("svg"))
}

pub fn draw(rule: &Rule, solver: &dyn Solver, upto: u64, only_losing: bool) -> Result<String> {
    let marks: Vec<(u64, u64, Outcome)> = if rule.is_on_pairs() {
        let lost = itertools::iproduct!(0..=upto, 0..=upto)
            .filter(|&(a, b)| rule.opens(&[a, b]) && solver.outcome(&[a, b]) == Outcome::P);
        lost.map(|(a, b)| (a, b, Outcome::P))
            .take(MAX_MARKS + 1)
            .collect()
    } else {
        let mark = |heap| {
            let outcome = solver.outcome(&[heap]);
            let height = solver.grundy(&[heap]).unwrap_or(outcome.pick(1, 0));
            (heap, height, outcome)
        };
        let shown = (0..=upto)
            .filter(|&heap| rule.opens(&[heap]))
            .map(mark)
            .filter(|mark| !only_losing || mark.2 == Outcome::P);
        shown.take(MAX_MARKS + 1).collect()
    };
    ensure!(
        marks.len() <= MAX_MARKS,
        "a picture holds at most {MAX_MARKS} points; use a smaller --upto"
    );

    let axis = |label, last, pixels| Axis {
        label,
        last,
        pixels,
    };
    // Names are letters, digits and underscores, so they need no escaping.
    let names = rule.variables();
    let is_written = matches!(rule.moves, Moves::Written(..));
    let (x, y) = if rule.is_on_pairs() {
        (axis(names[0], upto, 560.0), axis(names[1], upto, 560.0))
    } else {
        let label = match rule.play {
            Play::Normal => "Grundy value",
            Play::Misere => "0 is P, 1 is N",
        };
        let highest = marks.iter().map(|mark| mark.1).max().unwrap_or(0);
        let across = if is_written { names[0] } else { "heap" };
        (axis(across, upto, 760.0), axis(label, highest, 300.0))
    };
    let place = |across, up| (MARGIN + x.offset(across), MARGIN + y.pixels - y.offset(up));
    let title = format!("{rule}: P-positions in red");
    // A written rule may be long, and a letter is about half as wide as it is high.
    let fitting = 2 * x.pixels as usize / title.chars().count();
    let size = if is_written { fitting.clamp(4, 17) } else { 17 };
    let mut svg = frame(&title, size, &x, &y);
    if let Some((preperiod, period)) = solver.period().filter(|&(preperiod, _)| preperiod <= upto) {
        let (start, bottom) = (MARGIN + preperiod as f64 * x.cell(), MARGIN + y.pixels);
        svg += &format!(
            "<path d='M{start:.1} {MARGIN}V{bottom}' stroke='#555' stroke-dasharray='5'/>\n\
             <text x='{start:.1}' y='{}'>period {period} from {preperiod}</text>\n",
            MARGIN - 6.0
        );
    }
    let radius = (x.cell().min(y.cell()) * 0.45).clamp(1.5, 9.0);
    for (across, up, outcome) in marks {
        let ((cx, cy), colour) = (place(across, up), outcome.pick(N_COLOUR, P_COLOUR));
        svg += &format!("<circle cx='{cx:.1}' cy='{cy:.1}' r='{radius:.1}' fill='{colour}'/>\n");
    }
    Ok(svg + "</svg>\n")
}

fn frame(title: &str, title_size: usize, x: &Axis, y: &Axis) -> String {
    let title = title.replace('&', "&amp;").replace('<', "&lt;");
    let (right, bottom) = (MARGIN + x.pixels, MARGIN + y.pixels);
    let (width, height) = (right + MARGIN, bottom + MARGIN);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='sans-serif' font-size='13' text-anchor='middle'>\n<title>{title}</title>\n\
         <rect width='{width}' height='{height}' fill='white'/>\n\
         <text x='{}' y='35' font-size='{title_size}'>{title}</text>\n\
         <text x='{}' y='{}'>{}</text>\n<text transform='translate(16 {}) rotate(-90)'>{}</text>\n",
        width / 2.0,
        width / 2.0,
        bottom + 42.0,
        x.label,
        height / 2.0,
        y.label,
    );
    for tick in x.ticks() {
        let at = MARGIN + x.offset(tick);
        svg += &format!(
            "<path d='M{at:.1} {MARGIN}V{bottom}' stroke='#ddd'/><text x='{at:.1}' y='{}'>{tick}</text>\n",
            bottom + 20.0
        );
    }
    for tick in y.ticks() {
        let at = bottom - y.offset(tick);
        svg += &format!(
            "<path d='M{MARGIN} {at:.1}H{right}' stroke='#ddd'/><text x='{}' y='{:.1}' text-anchor='end'>{tick}</text>\n",
            MARGIN - 8.0,
            at + 4.0
        );
    }
    svg + &format!("<path d='M{MARGIN} {MARGIN}V{bottom}H{right}' fill='none' stroke='#555'/>\n")
}
