//! What a rule file defines, checked, and the calls of its functions.

use std::collections::HashMap;
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use hdu_referee::Input;
use hdu_tool::Tool;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use crate::form::{Case, Cases, Form};
use crate::marshal::{self, Reader};
use crate::python::{Exceeded, Fault, Python};
use crate::search::Answer;

pub const CALL_TIME: Duration = Duration::from_secs(5);
const MOST_BYTES: u64 = 1 << 20;
const MOST_SHOWN: usize = 300;
const TURN: &str = "turn";

/// Each argument's name, and its marshalled default.
type Signature = Vec<(String, Option<Vec<u8>>)>;

/// What the driver found.
#[derive(Default, Deserialize)]
struct Defined {
    #[serde(rename = "INPUT")]
    input: Value,
    #[serde(rename = "CASES")]
    cases: Value,
    #[serde(rename = "OUTPUT")]
    output: Value,
    moves: Option<Signature>,
    end: Option<Signature>,
    valid: Option<Signature>,
    /// Whether it names `gain`.
    scores: bool,
    lost_return: Option<usize>,
    lines: HashMap<String, usize>,
    names: Vec<String>,
    numbers: Vec<u64>,
}

/// One of the values that make a position.
pub(crate) struct Argument {
    pub name: String,
    pub opening: Opening,
}

pub(crate) enum Opening {
    /// By its place in `INPUT`.
    Item(usize),
    Default(Vec<u8>),
}

/// A rule file that is loaded, with the Python that runs it.
#[derive(Default)]
pub struct RuleFile {
    pub form: Form,
    pub cases: Cases,
    pub(crate) arguments: Vec<Argument>,
    pub(crate) has_turn: bool,
    /// The words for a win, a loss and a draw, or one text with `{score}`, or none.
    pub output: Vec<String>,
    defined: Defined,
    path: String,
    source: Vec<u8>,
    tool: Option<Tool>,
    python: Option<Python>,
}

impl RuleFile {
    pub fn load(path: &Path) -> Result<Self> {
        let mut file = Self {
            path: path.display().to_string(),
            ..Self::default()
        };
        File::open(path)
            .and_then(|it| it.take(MOST_BYTES + 1).read_to_end(&mut file.source))
            .with_context(|| format!("cannot read the rules in {}", file.path))?;
        ensure!(
            file.source.len() as u64 <= MOST_BYTES,
            "{} is past the limit of 1 MiB for a rule file",
            file.path
        );
        file.tool = Some(hdu_tool::python().context("a rule file needs Python 3.8 or later")?);
        file.start()?;
        file.read_texts()?;
        file.read_arguments()?;
        file.bind()?;
        Ok(file)
    }

    fn start(&mut self) -> Result<()> {
        self.python = self.tool.as_ref().map(Python::start).transpose()?;
        let mut arguments = Vec::new();
        marshal::bytes(b'u', self.path.as_bytes(), &mut arguments);
        marshal::bytes(b's', &self.source, &mut arguments);
        let loaded = self.ask("load", (CALL_TIME, 0), 2, &arguments)?;
        let (found, _) = loaded.map_err(|fault| {
            let is_encoding = ["decode", "UTF-8", "null bytes"]
                .iter()
                .any(|it| fault.cause.contains(it));
            let advice = if is_encoding {
                "; save the file as UTF-8"
            } else {
                ""
            };
            self.mistake(fault.line, format_args!("{}{advice}", fault.cause))
        })?;
        self.defined = serde_json::from_slice(&found)
            .with_context(|| format!("cannot understand {}", self.path))?;
        Ok(())
    }

    fn read_texts(&mut self) -> Result<()> {
        let defined = &self.defined;
        // An optional name that is misspelt would silently be left out.
        for (known, others) in [
            ("INPUT", "inputs"),
            ("CASES", "case"),
            ("OUTPUT", "outputs"),
            ("moves", "move"),
            ("end", "ends"),
            ("valid", "is_valid"),
        ] {
            let is_like = |name: &&String| {
                [known, others]
                    .iter()
                    .any(|it| it.eq_ignore_ascii_case(name))
            };
            let is_used = |name: &&String| {
                let words = self
                    .source
                    .split(|it| !it.is_ascii_alphanumeric() && *it != b'_');
                words.filter(|it| *it == name.as_bytes()).count() > 1
            };
            let near = defined.names.iter().filter(is_like).find(|it| !is_used(it));
            if let Some(near) = near.filter(|_| !defined.names.iter().any(|it| it == known)) {
                bail!(self.mistake_in(
                    near,
                    format_args!("nothing uses `{near}`; did you mean `{known}`?")
                ));
            }
        }
        let Some(input) = defined.input.as_str() else {
            bail!(self.mistake_in(
                "INPUT",
                "expected a text such as INPUT = \"n in 1..100; a[n] in 1..1000\""
            ));
        };
        self.form = Form::parse(input).map_err(|error| self.mistake_in("INPUT", error))?;
        self.cases =
            Cases::parse(&defined.cases).map_err(|error| self.mistake_in("CASES", error))?;
        let texts = defined
            .output
            .as_array()
            .map_or(std::slice::from_ref(&defined.output), |it| it);
        let texts: Option<Vec<String>> = texts.iter().map(|it| Some(it.as_str()?.into())).collect();
        let is_score = |text: &String| text.contains("{score}");
        self.output = match texts {
            _ if defined.output.is_null() => Vec::new(),
            Some(texts) if texts.len() == 1 && is_score(&texts[0]) => texts,
            Some(texts) if (2..=3).contains(&texts.len()) && !texts.iter().any(is_score) => texts,
            _ => bail!(self.mistake_in("OUTPUT", "expected the words for a win, a loss and perhaps a draw, as in OUTPUT = \"Alice\", \"Bob\"; or one text with {score}")),
        };
        let known = |text: &String| text.replace("{case}", "").replace("{score}", "");
        if let Some(text) = self.output.iter().find(|it| known(it).contains('{')) {
            bail!(self.mistake_in(
                "OUTPUT",
                format_args!("in {text:?}, only {{case}} and {{score}} may stand in braces")
            ));
        }
        Ok(())
    }

    fn read_arguments(&mut self) -> Result<()> {
        let Some(moves) = &self.defined.moves else {
            bail!(
                "{} has no function `moves`, which gives what each move leaves",
                self.path
            );
        };
        if let Some(line) = self.defined.lost_return {
            bail!(self.mistake(
                Some(line),
                "`moves` also yields, so Python drops what this returns; yield it"
            ));
        }
        let names = self.form.names();
        ensure!(
            !names.contains(&TURN),
            self.mistake_in(
                "INPUT",
                "`turn` says whose turn it is; give this item another name"
            )
        );
        for (name, default) in moves.iter().filter(|it| it.0 != TURN) {
            let opening = match (names.iter().position(|it| it == name), default) {
                (Some(item), _) => Opening::Item(item),
                (None, Some(default)) => {
                    let mut key = Vec::new();
                    let copied = Reader(default).copy(&mut key, &mut 0, true);
                    copied.map_err(|cause| {
                        self.mistake_in("moves", format_args!("the default of `{name}`: {cause}"))
                    })?;
                    Opening::Default(key)
                }
                (None, None) => bail!(self.mistake_in(
                    "moves",
                    format_args!(
                        "`{name}` is not one of INPUT's names ({}), and has no default",
                        names.join(", ")
                    )
                )),
            };
            self.arguments.push(Argument {
                name: name.clone(),
                opening,
            });
        }
        ensure!(
            !self.arguments.is_empty(),
            self.mistake_in(
                "moves",
                format_args!(
                    "`moves` needs the position as its arguments, from {}",
                    names.join(", ")
                )
            )
        );
        self.has_turn = moves
            .iter()
            .chain(self.defined.end.iter().flatten())
            .any(|it| it.0 == TURN);
        Ok(())
    }

    /// Tells the driver how to call each function, given a position `at` and a `turn`.
    fn bind(&mut self) -> Result<()> {
        let state = self.arguments.iter().map(|it| &*it.name).collect_vec();
        let opening = [self.form.names(), state.clone()].concat();
        let call = |function: &str, signature: &Option<Signature>, names: &[&str]| {
            let Some(signature) = signature else {
                return Ok("None".to_owned());
            };
            let argument = |(name, default): &(String, Option<Vec<u8>>)| match names
                .iter()
                .position(|it| it == name)
            {
                _ if name == TURN => Some(Ok("turn=turn".to_owned())),
                Some(_) if names.len() == 1 => Some(Ok(format!("{name}=at"))),
                Some(index) => Some(Ok(format!("{name}=at[{index}]"))),
                None if default.is_some() => None,
                None => {
                    let known = names.iter().unique().join(", ");
                    let advice = if opening.contains(&&**name) {
                        "; `moves` must take it and give it back"
                    } else {
                        ""
                    };
                    Some(Err(self.mistake_in(
                        function,
                        format_args!(
                            "`{function}` may take {known} and turn, but not `{name}`{advice}"
                        ),
                    )))
                }
            };
            let arguments: Vec<String> = signature.iter().filter_map(argument).try_collect()?;
            anyhow::Ok(format!(
                "lambda at, turn: {function}({})",
                arguments.join(", ")
            ))
        };
        let calls = [
            call("moves", &self.defined.moves, &state)?,
            call("end", &self.defined.end, &state)?,
            call("valid", &self.defined.valid, &opening)?,
        ];
        let mut text = Vec::new();
        marshal::bytes(b'u', calls.join(", ").as_bytes(), &mut text);
        self.ask("bind", (CALL_TIME, 0), 1, &text)?
            .map_err(|fault| self.mistake(fault.line, fault.cause))?;
        Ok(())
    }

    pub(crate) fn ask(
        &mut self,
        method: &str,
        limits: (Duration, u64),
        count: usize,
        arguments: &[u8],
    ) -> Result<Result<(Vec<u8>, u64), Fault>> {
        self.idle_python()?.send(method, limits, count, arguments);
        Ok(self.python()?.receive())
    }

    pub(crate) fn python(&mut self) -> Result<&mut Python> {
        self.python.as_mut().context("no Python")
    }

    /// A reply that nobody wanted is dropped, and a Python that a limit ended is started again.
    pub(crate) fn idle_python(&mut self) -> Result<&mut Python> {
        let python = self.python()?;
        if python.awaited.is_some() {
            let _ = python.receive();
        }
        if python.has_ended {
            self.start()?;
            self.bind()?;
        }
        self.python()
    }

    /// Whether `valid` allows the case.
    pub fn allows(&mut self, case: &Case) -> Result<bool> {
        if self.defined.valid.is_none() {
            return Ok(true);
        }
        let (mut values, mut argument) = (Vec::new(), Vec::new());
        marshal::start(b'(', case.len() + self.arguments.len(), &mut values);
        (0..case.len()).for_each(|item| self.form.marshal(case, item, &mut values));
        self.write_arguments(case, &mut values);
        marshal::bytes(b's', &values, &mut argument);
        match self.ask("allows", (CALL_TIME, 0), 1, &argument)? {
            Ok((verdict, _)) => Ok(verdict == [1]),
            Err(Fault { line, cause, .. }) => {
                // The driver falls back on the line of `moves`.
                let line = line
                    .filter(|&it| Some(it) != self.line("moves"))
                    .or(self.line("valid"));
                Err(self.mistake(
                    line,
                    format_args!("{cause}\n  at {}", abridged(self.form.show(case))),
                ))
            }
        }
    }

    /// One case as a person typed it, which the statement must allow.
    pub fn read(&mut self, text: &str) -> Result<Case> {
        let mut input = Input::new(text);
        let case = self
            .form
            .read(&mut input)
            .and_then(|case| input.finish().map(|()| case));
        let form = self.defined.input.as_str().unwrap_or_default();
        let case = case.map_err(|error| {
            anyhow!(
                "bad case, {error}\n  expected one case of {}: {form}",
                self.path
            )
        })?;
        ensure!(
            self.allows(&case)?,
            self.mistake_in(
                "valid",
                format_args!("`valid` does not allow {}", abridged(self.form.show(&case)))
            )
        );
        Ok(case)
    }

    fn write_arguments(&self, case: &Case, out: &mut Vec<u8>) {
        for argument in &self.arguments {
            match &argument.opening {
                Opening::Item(item) => self.form.marshal(case, *item, out),
                Opening::Default(value) => out.extend(value),
            }
        }
    }

    /// A position's key is what a move to it gives, marshalled, and then any turn as a byte.
    pub(crate) fn opening(&self, case: &Case) -> Vec<u8> {
        let mut key = Vec::new();
        if self.arguments.len() > 1 {
            marshal::start(b'(', self.arguments.len(), &mut key);
        }
        self.write_arguments(case, &mut key);
        key.extend(self.has_turn.then_some(0));
        key
    }

    /// The case that opens at this position, if any would, whatever the bounds. Items that are no
    /// part of a position are as in `like`.
    pub(crate) fn case_at(&self, key: &[u8], like: &Case) -> Option<Case> {
        let (mut reader, mut case) = (Reader(key), like.clone());
        if self.arguments.len() > 1 {
            reader.header();
        }
        for argument in &self.arguments {
            if let (Opening::Item(item), value) = (&argument.opening, reader.json()) {
                self.form.assign(&mut case, *item, &value)?;
            }
        }
        (self.form.is_consistent(&case) && self.opening(&case) == key).then_some(case)
    }

    /// Whether `INPUT` and `valid` both allow the case.
    pub fn opens(&mut self, case: &Case) -> Result<bool> {
        let read = self.form.read(&mut Input::new(&self.form.write(case)));
        Ok(read.is_ok_and(|it| it == *case) && self.allows(case)?)
    }

    /// The size of each whole number that the file's code holds.
    pub fn numbers(&self) -> &[u64] {
        &self.defined.numbers
    }

    /// As in `a = [1, 2], last = 0`.
    pub(crate) fn show(&self, key: &[u8]) -> String {
        let mut reader = Reader(key);
        if self.arguments.len() > 1 {
            reader.header();
        }
        let shown = self
            .arguments
            .iter()
            .map(|it| format!("{} = {}", it.name, spaced(&reader.json())));
        let turn = key
            .last()
            .filter(|_| self.has_turn)
            .map(|it| format!("turn = {it}"));
        abridged(shown.chain(turn).join(", "))
    }

    /// The expected output, with any `{case}` left in it.
    pub fn printed(&self, answer: &Answer) -> String {
        let word = answer.fate.map(|fate| [1, 2, 0][(fate + 1) as usize]);
        match (&self.output[..], word, answer.score) {
            ([], _, Some(score)) => score.to_string(),
            ([text], _, Some(score)) => text.replace("{score}", &score.to_string()),
            (words, word, _) => {
                let word = word.unwrap_or_default();
                words
                    .get(word)
                    .map_or(["First", "Second", "Draw"][word], |it| it)
                    .to_owned()
            }
        }
    }

    pub fn names_a_winner(&self) -> bool {
        self.output.len() > 1
    }

    /// Whether the game is for points, if its text tells.
    pub(crate) fn is_for_points(&self) -> Option<bool> {
        let scores = self.defined.scores || self.output.len() == 1;
        (scores || !self.has_end()).then_some(scores)
    }

    pub(crate) fn has_end(&self) -> bool {
        self.defined.end.is_some()
    }

    pub(crate) fn line(&self, name: &str) -> Option<usize> {
        self.defined.lines.get(name).copied()
    }

    pub(crate) fn mistake(&self, line: Option<usize>, cause: impl Display) -> Error {
        match line {
            Some(line) => anyhow!("{}, line {line}: {cause}", self.path),
            None => anyhow!("{}: {cause}", self.path),
        }
    }

    pub(crate) fn mistake_in(&self, name: &str, cause: impl Display) -> Error {
        self.mistake(self.line(name), cause)
    }

    pub(crate) fn mistake_at(&self, line: Option<usize>, key: &[u8], cause: impl Display) -> Error {
        self.mistake(
            line.or(self.line("moves")),
            format_args!("{cause}\n  at {}", self.show(key)),
        )
    }

    pub(crate) fn exceeded(
        &self,
        line: Option<usize>,
        key: &[u8],
        cause: impl Display,
        looks_endless: bool,
    ) -> Error {
        let message = self.mistake_at(line, key, cause).to_string();
        Exceeded {
            message,
            looks_endless,
        }
        .into()
    }
}

pub(crate) fn spaced(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", items.iter().map(spaced).join(", ")),
        _ => value.to_string(),
    }
}

fn abridged(text: String) -> String {
    match text.char_indices().nth(MOST_SHOWN) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}
