//! What `guess` says.

use itertools::Itertools;
use serde_json::{Value, json};

use super::losses;
use crate::expression::{Binary, Function, Term};
use crate::guess::trial::Trial;
use crate::guess::{Data, Finding, Goal, Guess, MIN_VALUES, Source, partial_patterns, words};
use crate::proof::{Verdict, WinningMove};

/// A table of more characters fills the screen.
const LONGEST_SHOWN: usize = 2000;

pub struct Report {
    pub guess: Guess,
    pub data: Data,
    pub source: Source,
    /// What the table holds, in words.
    pub covered: String,
    pub upto: Option<u64>,
    /// The preperiod and period, if the guess was built from their proof.
    pub period: Option<(u64, u64)>,
    pub trial: Trial,
    /// Why no formula could be trusted.
    pub obstacle: Option<String>,
    pub proofs: Vec<Proof>,
    pub winning_move: Option<WinningMove>,
    /// Whether the claims could be saved, if that was asked.
    pub saved: anyhow::Result<()>,
}

pub struct Proof {
    pub goal: Goal,
    pub verdict: Verdict,
    /// What it is proved for.
    pub scope: Option<String>,
}

pub struct Line {
    pub text: String,
    pub is_formula: bool,
}

impl Report {
    pub fn of(data: Data, source: Source) -> Self {
        Self {
            guess: Guess::default(),
            data,
            source,
            covered: String::new(),
            upto: None,
            period: None,
            trial: Trial::default(),
            obstacle: None,
            proofs: Vec::new(),
            winning_move: None,
            saved: Ok(()),
        }
    }

    /// What JSON and emitted code call the values.
    pub fn key(&self) -> &'static str {
        match self.source {
            Source::Scores => "score",
            Source::Results => "result",
            _ => "grundy",
        }
    }

    fn formula(&self, finding: &Finding) -> Option<String> {
        finding
            .formula
            .as_ref()
            .map(|it| it.display(&self.data.names()))
    }

    /// For each number of a position, what a winning move leaves of it.
    pub fn move_terms(&self) -> Vec<Term> {
        let Some(((_, last), others)) = self.winning_move.as_ref().and_then(|it| it.split_last())
        else {
            return Vec::new();
        };
        let chain = |at: usize| {
            others.iter().rfold(last[at].clone(), |rest, (test, left)| {
                match left[at] == rest {
                    true => rest,
                    false => Term::choose(test.clone(), left[at].clone(), rest),
                }
            })
        };
        (0..last.len()).map(chain).collect()
    }

    fn listed(&self, terms: &[Term]) -> String {
        terms
            .iter()
            .map(|it| it.display(&self.data.names()))
            .join(", ")
    }

    /// Whether all that it says is.
    fn is_proved(&self) -> bool {
        self.period.is_some()
            || !self.proofs.is_empty() && self.proofs.iter().all(|it| it.verdict.is_proved())
    }

    pub fn json(&self, words: &str) -> Value {
        let status = if self.guess.is_found() {
            "found"
        } else {
            "not-found"
        };
        let mut json = json!({"status": status, "grundy": null, "losing": self.formula(&self.guess.losing), "result": null, "score": null, "words": words, "upto": self.upto});
        json[self.key()] = json!(self.formula(&self.guess.values));
        json["move"] = json!(
            self.winning_move
                .as_ref()
                .map(|_| self.listed(&self.move_terms()))
        );
        json["proved"] = json!(self.is_proved());
        let is_bounded = self
            .proofs
            .iter()
            .any(|it| matches!(it.verdict, Verdict::Proved { is_bounded: true }));
        json["bits"] = json!((self.is_proved() && is_bounded).then_some(64));
        json
    }

    pub fn lines(&self) -> Vec<Line> {
        let Self {
            guess,
            data,
            covered,
            ..
        } = self;
        let mut lines = Vec::new();
        let mut say = |text: String, is_formula| lines.push(Line { text, is_formula });
        match (&self.obstacle, data.len()) {
            _ if guess.is_found() => {}
            (Some(obstacle), _) => say(obstacle.clone(), false),
            (_, count @ ..MIN_VALUES) => say(
                format!(
                    "Too few values to guess from: {count}, where it takes {MIN_VALUES}, and hundreds are better."
                ),
                false,
            ),
            _ => say(format!("No formula found that holds for {covered}."), false),
        }
        let label = if self.source.has_losses() {
            "value"
        } else {
            self.key()
        };
        for (finding, label, goal) in [
            (&guess.values, label, Goal::Values),
            (&guess.losing, "losing", Goal::Losing),
        ] {
            self.sentence(finding, goal)
                .into_iter()
                .for_each(|it| say(it, false));
            if let Some(text) = self.formula(finding) {
                let text = if text.len() > LONGEST_SHOWN {
                    "a long table, which --emit and --format json give"
                } else {
                    &text
                };
                say(format!("  {:7} {text}", format!("{label}:")), true);
            }
        }
        if let Some(cases) = &self.winning_move {
            let case = |(test, left): &(Term, Vec<Term>)| match (
                test,
                if left.len() > 1 {
                    format!("({})", self.listed(left))
                } else {
                    self.listed(left)
                },
            ) {
                (Term::Number(_), left) if cases.len() > 1 => format!("and otherwise {left}"),
                (Term::Number(_), left) => left,
                (_, left) => format!("{left} if {}", words::condition(test, data)),
            };
            say(
                format!(
                    "A winning move leaves {}.",
                    cases.iter().map(case).join(", ")
                ),
                false,
            );
        }
        let evidence = guess.is_found().then(|| self.evidence());
        evidence
            .into_iter()
            .chain(self.help())
            .for_each(|it| say(it, false));
        lines
    }

    fn sentence(&self, finding: &Finding, goal: Goal) -> Option<String> {
        let own = finding
            .words
            .clone()
            .filter(|_| self.source.has_losses() || finding.formula.is_none());
        let (None, Some(formula)) = (&own, &finding.formula) else {
            return own;
        };
        if let [_, _, Term::Call(Function::Again, step, _)] = formula.operands()
            && let (Some(Binary::Divide), [_, Term::Number(ratio)]) =
                (step[0].infix(), step[0].operands())
            && goal == Goal::Losing
            && self.data.arity() == 1
        {
            let blocks = losses::runs(&self.data.losses().map(|it| it[0]).collect_vec(), 4);
            let blocks = blocks.trim_end_matches(", ...");
            return Some(format!(
                "The losses come in blocks that grow {ratio} times: {blocks}, ..."
            ));
        }
        let sentence = words::sentence(formula, goal, self.source, &self.data);
        // A rule file's answer is always said. Elsewhere, bare arithmetic needs no echo.
        let is_echo = sentence.contains(&self.formula(finding)?) && self.data.form.items.is_empty();
        (!is_echo).then_some(sentence)
    }

    fn evidence(&self) -> String {
        if let Some((start, period)) = self.period {
            return format!(
                "Proved for every {}: `period` shows period {period} from heap {start}.",
                self.data.names[0]
            );
        }
        let noun = |proof: &Proof| {
            if proof.goal == Goal::Values {
                "the values"
            } else {
                "the losses"
            }
        };
        let proved = self
            .proofs
            .iter()
            .filter_map(|it| Some((it.scope.as_ref()?, noun(it))))
            .collect_vec();
        let each = proved
            .iter()
            .map(|(scope, noun)| format!("Proved for {scope}: {noun}."));
        match &proved[..] {
            [(scope, _), ..] if self.is_proved() && proved.iter().all(|it| it.0 == *scope) => {
                return format!("Proved for {scope}.");
            }
            _ if self.is_proved() => return { each }.join("\n"),
            _ => {}
        }
        let Trial {
            count,
            largest,
            longest,
            ..
        } = self.trial;
        let numbers = if largest < 10_000 {
            largest.to_string()
        } else {
            format!("10^{}", largest.ilog10())
        };
        let has_numbers = self.data.form.items.is_empty() || self.data.form.has_values();
        let sizes = [
            (longest > 1).then(|| format!("lengths up to {longest}")),
            has_numbers.then(|| format!("numbers up to {numbers}")),
        ];
        let far = match count {
            0 => String::new(),
            _ => format!(
                ";\nand by one move from {count} positions with {}",
                sizes.into_iter().flatten().join(" and ")
            ),
        };
        let on = if self.upto.is_some() { "for" } else { "on" };
        let doubt = self.proofs.iter().find(|it| !it.verdict.is_proved());
        let subject = doubt
            .filter(|_| !proved.is_empty())
            .map_or("This".into(), |it| format!("The formula for {}", noun(it)));
        let tested = format!(
            "Tested {on} {}{far}.\n{subject} is a guess, not a proof{}.",
            self.covered,
            doubt.map_or(String::new(), |it| it.verdict.excuse())
        );
        each.chain([tested]).join("\n")
    }

    /// For what has no formula.
    fn help(&self) -> Vec<String> {
        let Self {
            guess,
            data,
            source,
            ..
        } = self;
        let mut lines = Vec::new();
        if data.len() == 0 {
            return lines;
        }
        let noun = if source.has_losses() {
            "value"
        } else {
            self.key()
        };
        if *source != Source::Outcomes && !guess.values.is_found() {
            let opening = if guess.is_found() {
                "No formula found for the values. The first ones".to_owned()
            } else {
                format!("The first {noun}s")
            };
            if !data.has_cases() && data.parameters == 0 {
                let order = if data.arity() == 1 {
                    ""
                } else {
                    ", by antidiagonals"
                };
                lines.extend([
                    format!("{opening}{order}, to search for at oeis.org:"),
                    format!("  {}", losses::first_values(data)),
                ]);
            } else if !source.has_losses() {
                lines.push(format!("{opening}, of ({}):", data.form.brief_names()));
                lines.extend(losses::cases(data, None));
            }
        }
        if source.has_losses() && !guess.losing.is_found() {
            lines.extend(losses::losses(data));
        }
        if !guess.is_found() && self.obstacle.is_none() {
            let parts = partial_patterns(data, *source);
            lines.extend(
                (!parts.is_empty()).then(|| "These parts of the table have a pattern:".to_owned()),
            );
            lines.extend(parts.iter().map(|it| format!("  {it}")));
        }
        lines
    }
}
