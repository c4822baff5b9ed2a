//! What the checks of a problem found, one line or more each.

use std::fmt;

use anstyle::AnsiColor;
use anyhow::{Error, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Grade {
    Passed,
    /// Nothing is known to be wrong, but a check is weaker than it looks.
    Warning,
    Unchecked,
    Fault,
}

pub struct Finding {
    pub grade: Grade,
    topic: &'static str,
    text: String,
}

#[derive(Default)]
pub struct Findings(pub Vec<Finding>);

impl Findings {
    pub fn add(&mut self, grade: Grade, topic: &'static str, text: impl Into<String>) {
        let text = text.into();
        self.0.push(Finding { grade, topic, text });
    }

    pub fn fault(&mut self, topic: &'static str, error: &Error) {
        self.add(Grade::Fault, topic, format!("{error:#}"));
    }

    /// The value, or else `None` and a fault.
    pub fn attempt<T>(&mut self, topic: &'static str, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.fault(topic, error)).ok()
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for Finding { grade, topic, text } in &self.0 {
            let (word, colour) = match grade {
                Grade::Passed => ("ok", AnsiColor::Green),
                Grade::Warning => ("warn", AnsiColor::Yellow),
                Grade::Unchecked => ("skip", AnsiColor::Yellow),
                Grade::Fault => ("FAIL", AnsiColor::Red),
            };
            let (style, text) = (
                colour.on_default(),
                text.trim_end().replace('\n', "\n       "),
            );
            writeln!(formatter, "  {style}{word:<4}{style:#} {topic:<9} {text}")?;
        }
        Ok(())
    }
}
