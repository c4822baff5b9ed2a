//! What `guess` says.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::guess::{Data, Finding, Guess, MIN_VALUES, Source};

const SHOWN_VALUES: usize = 30;
const SHOWN_LOSSES: usize = 20;

pub struct Report<'a> {
    pub guess: Guess,
    pub data: Data,
    pub names: &'a [&'a str],
    pub source: Source,
    /// The preperiod and period, if the guess was built from their proof.
    pub proof: Option<(u64, u64)>,
}

fn formula(finding: &Finding) -> Option<&str> {
    finding.formula.as_ref().map(|it| it.text.as_str())
}

impl Report<'_> {
    pub fn text(&self) -> String {
        self.lines(true).join("\n")
    }

    pub fn words(&self) -> String {
        self.lines(false).join("\n")
    }

    pub fn json(&self) -> Value {
        json!({
            "status": if self.guess.is_found() { "found" } else { "not-found" },
            "grundy": formula(&self.guess.values),
            "losing": formula(&self.guess.losing),
            "words": self.words(),
            "upto": self.data.upto,
        })
    }

    fn lines(&self, with_formulas: bool) -> Vec<String> {
        let Self { guess, data, .. } = self;
        let range = format!(
            "every {} from {} to {}",
            self.names.join(", "),
            data.from,
            data.upto
        );
        let mut lines = Vec::new();
        if data.points.len() < MIN_VALUES && !guess.is_found() {
            let count = data.points.len();
            lines.push(format!("Too few values to guess from: {count}, where it takes {MIN_VALUES}, and hundreds are better."));
        } else if !guess.is_found() {
            lines.push(format!("No formula found that holds for {range}."));
        }
        for (finding, label) in [(&guess.values, "value: "), (&guess.losing, "losing:")] {
            lines.extend(finding.words.clone());
            let formula = formula(finding).filter(|_| with_formulas);
            lines.extend(formula.map(|text| format!("  {label} {text}")));
        }
        if guess.is_found() {
            lines.push(match self.proof {
                Some((start, period)) => format!("This is proved for every heap: `period` shows period {period} from heap {start}."),
                None => format!("Tested for {range}. This is a guess, not a proof."),
            });
        }
        if self.source != Source::Outcomes && !guess.values.is_found() {
            let opening = if guess.is_found() {
                "No formula found for the values. The first ones"
            } else {
                "The first values"
            };
            lines.push(format!(
                "{opening}{}, to search for at oeis.org:",
                self.order()
            ));
            lines.push(format!("  {}", self.first_values()));
        }
        if !guess.losing.is_found() {
            lines.extend(self.first_losses());
        }
        lines
    }

    fn order(&self) -> &str {
        if self.data.arity == 1 {
            ""
        } else {
            ", by antidiagonals"
        }
    }

    /// The OEIS reads a table by antidiagonals.
    fn first_values(&self) -> String {
        let sum = |point: &[u64; 4]| point.iter().sum::<u64>();
        let whole = self
            .data
            .rows()
            .take(10_000)
            .filter(|row| sum(row.0) <= self.data.upto);
        let rows = whole.sorted_by_key(|&(point, _)| (sum(point), point));
        rows.take(SHOWN_VALUES).map(|row| row.1).join(",")
    }

    fn first_losses(&self) -> Vec<String> {
        let losses = self.data.losses().take(SHOWN_LOSSES).collect_vec();
        if losses.is_empty() {
            return vec!["None of these positions loses.".to_owned()];
        }
        let column = |(place, name): (usize, _)| {
            let numbers = losses.iter().map(|point| point[place]).join(",");
            if self.data.arity == 1 {
                format!("  {numbers}")
            } else {
                format!("  {name}: {numbers}")
            }
        };
        let which = if self.data.losses().nth(SHOWN_LOSSES).is_some() {
            "The first"
        } else {
            "All the"
        };
        let heading = format!("{which} losing positions there, to search for at oeis.org:");
        let columns = self.names.iter().enumerate().map(column);
        [heading].into_iter().chain(columns).collect()
    }
}
