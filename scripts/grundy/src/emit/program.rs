//! A rule file's guess as a whole program, which reads `CASES` and `INPUT` and prints `OUTPUT`.

use anyhow::{Context, Result, ensure};
use hdu_rules::{Answer, Cases, Cell, Form, Item, RuleFile};
use itertools::Itertools;

use super::formula::Printer;
use super::range::{self, Inputs};
use super::{Language, helpers, indented};
use crate::expression::{Binary, Term, letter_value};
use crate::guess::build::with_number;
use crate::guess::{Goal, Guess, Source};

const MOST_ITEMS: f64 = 5e7;

/// The ranges of a form's items.
pub fn inputs(form: &Form) -> Inputs {
    let mut inputs = Inputs::default();
    for item in &form.items {
        let range = |term: &Term| {
            inputs
                .range(term, f64::INFINITY)
                .unwrap_or((f64::MIN, f64::MAX))
        };
        let values = match &item.cell {
            Cell::Number {
                bounds: [low, high],
                ..
            } => (range(low).0, range(high).1),
            Cell::Letter(letters) => (
                0.0,
                letters
                    .iter()
                    .map(|&it| letter_value(it) as f64)
                    .fold(0.0, f64::max),
            ),
            Cell::Edge { vertices, .. } => (1.0, range(vertices).1),
        };
        inputs.longest = inputs
            .longest
            .max(range(&item.longest.clone().unwrap_or_else(|| length(item))).1);
        inputs.variables.push(values);
    }
    inputs
}

/// How many numbers or letters it has, unless it is a word of no given length.
fn length(item: &Item) -> Term {
    let ends = matches!(item.cell, Cell::Edge { .. }).then_some(Term::Number(2));
    let factors = ends.into_iter().chain(item.sides.iter().cloned());
    factors
        .reduce(|a, b| Term::binary(Binary::Multiply, a, b))
        .unwrap_or(Term::Number(1))
}

struct Program<'a> {
    printer: Printer,
    file: &'a RuleFile,
}

/// Nothing if the guess has no formula.
pub fn program(
    language: Language,
    file: &RuleFile,
    guess: &Guess,
    source: Source,
) -> Result<String> {
    let (form, inputs) = (&file.form, inputs(&file.form));
    let listing = guess
        .recurrence
        .as_ref()
        .filter(|_| guess.losing.formula.is_none() && guess.values.formula.is_none())
        .map(|it| super::recurrence::function(language, it));
    let (term, goal) = match (&guess.losing.formula, &guess.values.formula) {
        (Some(losing), _) => (losing.clone(), Goal::Losing),
        (_, Some(values)) if source.has_losses() => {
            (with_number(Binary::Equal, values.clone(), 0), Goal::Losing)
        }
        (_, Some(values)) => (values.clone(), Goal::Values),
        _ if listing.is_some() => (Term::Variable(0), Goal::Losing),
        _ => return Ok(String::new()),
    };
    let largest = inputs
        .variables
        .iter()
        .map(|&it| range::size(it))
        .fold(0.0, f64::max);
    ensure!(
        largest <= i64::MAX as f64 && inputs.longest <= MOST_ITEMS,
        "--emit needs numbers below 2^63, and lists of at most {MOST_ITEMS} items; narrow the bounds in INPUT"
    );
    let is_ascii = |item: &Item| !matches!(&item.cell, Cell::Letter(letters) if !letters.iter().all(char::is_ascii));
    ensure!(
        language == Language::Rust || form.items.iter().all(is_ascii),
        "C reads only ASCII letters; try --emit rust"
    );
    let types = [
        (i64::MAX as f64, "i64", "long long"),
        (i128::MAX as f64, "i128", "__int128"),
    ];
    let (_, rust, c) = types
        .into_iter()
        .find(|it| inputs.range(&term, it.0).is_some())
        .context("at INPUT's bounds the formula may pass 128 bits")?;

    let mut printer = Printer::new(language, language.pick(rust, c), &form.names());
    printer.room = inputs.longest as u64 + 1;
    let mut program = Program { printer, file };
    for index in 0..form.items.len() {
        let is_used = term.uses(index)
            || form
                .items
                .iter()
                .flat_map(|it| &it.sides)
                .any(|it| it.uses(index));
        match language {
            Language::Rust => program.read_in_rust(index, is_used),
            Language::C => program.read_in_c(index),
        }
    }
    let mut answer = program.printer.formula(&term, goal);
    if listing.is_some() {
        answer = format!(
            "losing({}{})",
            program.printer.names[0],
            language.pick(" as u64", "")
        );
    }
    program.print(&answer, goal, source);
    let code = listing.map_or(String::new(), |it| format!("\n{it}")) + &program.main();
    let helpers = helpers::called_by(&code, language, program.printer.wide);
    let headers = [
        ("stdio", "scanf("),
        ("stdlib", "qsort("),
        ("string", "strlen("),
    ];
    let headers = headers.iter().filter(|it| {
        language == Language::C && [&code, &helpers].iter().any(|code| code.contains(it.1))
    });
    Ok(headers
        .map(|it| format!("#include <{}.h>\n", it.0))
        .join("")
        + &helpers
        + &code)
}

impl Program<'_> {
    fn read_in_rust(&mut self, index: usize, is_used: bool) {
        let (item, printer) = (&self.file.form.items[index], &mut self.printer);
        let (wide, name) = (
            printer.wide,
            format!("{}{}", if is_used { "" } else { "_" }, printer.names[index]),
        );
        let mut count = |term: &Term| printer.number(term).operand() + " as usize";
        let value = |letters: &[char]| match letters.iter().any(char::is_ascii_digit) {
            true => "letter.to_digit(10).unwrap_or(letter.into()).into()",
            false => "u32::from(letter).into()",
        };
        let statement = match (&item.cell, &item.sides[..]) {
            (_, []) => format!("let {name}: {wide} = words.next().unwrap().parse().unwrap();"),
            (Cell::Letter(letters), sides) => {
                let count = match sides {
                    [rows, _] => count(rows),
                    [length] if item.longest.is_none() => format!("({}).min(1)", count(length)),
                    _ => "1".into(),
                };
                format!(
                    "let letters = words.by_ref().take({count}).flat_map(str::chars);\nlet {name}: Vec<{wide}> = letters.map(|letter| {}).collect();",
                    value(letters)
                )
            }
            _ => format!(
                "let {name}: Vec<{wide}> = words.by_ref().take({}).map(|word| word.parse().unwrap()).collect();",
                count(&length(item))
            ),
        };
        printer.statements.push(statement);
        printer
            .lengths
            .push((!item.sides.is_empty()).then(String::new));
    }

    fn read_in_c(&mut self, index: usize) {
        let (form, printer) = (&self.file.form, &mut self.printer);
        let (item, name, room, i) = (
            &form.items[index],
            printer.names[index].clone(),
            printer.room,
            printer.local("i"),
        );
        let mut count = printer.number(&length(item)).0;
        let may_end = index == 0 && matches!(self.file.cases, Cases::UntilEnd | Cases::UntilZeros);
        let scan = |format: &str, place: String| match may_end {
            true => format!("if (scanf(\"{format}\", {place}) != 1) return 0;"),
            false => format!("scanf(\"{format}\", {place});"),
        };
        let each =
            |count: &str, step: String| format!("for (int {i} = 0; {i} < {count}; {i}++) {step}");
        let (kind, mut lines) = match &item.cell {
            _ if item.sides.is_empty() => (
                "",
                vec![
                    format!("long long {name};"),
                    scan("%lld", format!("&{name}")),
                ],
            ),
            Cell::Letter(_) if item.longest.is_some() => {
                count = format!("{name}_length");
                (
                    "char",
                    vec![
                        scan("%s", name.clone()),
                        format!("int {count} = (int)strlen({name});"),
                    ],
                )
            }
            Cell::Letter(_) => (
                "char",
                vec![each(&count, scan(" %c", format!("&{name}[{i}]")))],
            ),
            _ => (
                "long long",
                vec![each(&count, scan("%lld", format!("&{name}[{i}]")))],
            ),
        };
        if !kind.is_empty() {
            lines.insert(0, format!("static {kind} {name}[{room}];"));
        }
        let zeros = form.zeros().split(' ').count();
        if matches!(self.file.cases, Cases::UntilZeros) && index + 1 == zeros {
            lines.extend(
                match kind {
                    "" => Some(
                        printer.names[..zeros]
                            .iter()
                            .map(|it| format!("{it} == 0"))
                            .join(" && "),
                    ),
                    _ => item
                        .longest
                        .as_ref()
                        .map(|_| format!("strcmp({name}, \"0\") == 0")),
                }
                .map(|test| format!("if ({test}) return 0;")),
            );
        }
        if matches!(&item.cell, Cell::Letter(letters) if letters.iter().any(char::is_ascii_digit)) {
            lines.push(each(
                &count,
                format!("if ('0' <= {name}[{i}] && {name}[{i}] <= '9') {name}[{i}] -= '0';"),
            ));
        }
        printer.statements.extend(lines);
        printer.lengths.push((!kind.is_empty()).then_some(count));
    }

    /// A statement that prints one of `OUTPUT`'s texts.
    fn printing(&self, text: &str) -> String {
        let is_alone = matches!(self.file.cases, Cases::One);
        let text = text.replace("{case}", if is_alone { "1" } else { "{case}" });
        if self.printer.language == Language::Rust {
            let text = text
                .replace('}', "}}")
                .replace("{case}}", "{case}")
                .replace("{score}}", "{score}");
            return if is_alone {
                format!("println!({text:?});")
            } else {
                format!("writeln!(out, {text:?}).unwrap();")
            };
        }
        let arguments = text
            .match_indices('{')
            .map(|(at, _)| {
                if text[at..].starts_with("{case}") {
                    ", test"
                } else {
                    ", score"
                }
            })
            .join("");
        let escaped = |byte: u8| match byte {
            b'%' => "%%".into(),
            b' '..=b'~' if !b"\"\\?".contains(&byte) => char::from(byte).to_string(),
            _ => format!("\\{byte:03o}"),
        };
        let format = text
            .bytes()
            .map(escaped)
            .join("")
            .replace("{case}", "%d")
            .replace("{score}", "%lld");
        format!("printf(\"{format}\\n\"{arguments});")
    }

    fn print(&mut self, answer: &str, goal: Goal, source: Source) {
        let (file, language) = (self.file, self.printer.language);
        let [loss, draw, win] = [-1, 0, 1].map(|fate| {
            self.printing(&file.printed(&Answer {
                fate: Some(fate),
                grundy: None,
                score: None,
            }))
        });
        let name = if source == Source::Scores {
            "score"
        } else {
            "result"
        };
        let mut lines = vec![language.pick(
            format!("let {name}: {} = {answer};", self.printer.wide),
            format!("long long {name} = {answer};"),
        )];
        let branches = match goal {
            Goal::Losing => {
                lines.clear();
                vec![(answer.to_owned(), loss)]
            }
            _ if source == Source::Scores && !file.names_a_winner() => Vec::new(),
            _ => vec![
                (format!("{name} < 0"), loss),
                (format!("{name} == 0"), draw),
            ],
        };
        let last = if branches.is_empty() {
            self.printing(file.output.first().map_or("{score}", |it| it))
        } else {
            win
        };
        let branch = |(test, print): &(String, String)| {
            language.pick(
                format!("if {test} {{\n    {print}\n}} else "),
                format!("if ({test}) {print}\nelse "),
            )
        };
        let last = if language == Language::Rust && !branches.is_empty() {
            format!("{{\n    {last}\n}}")
        } else {
            last
        };
        lines.push(branches.iter().map(branch).join("") + &last);
        self.printer.statements.extend(lines);
    }

    fn main(&self) -> String {
        let (file, case) = (self.file, &self.printer.statements);
        let is_numbered = file.output.iter().any(|it| it.contains("{case}"));
        let repeated = |head: String| vec![format!("{head} {{\n{}}}", indented(case))];
        if self.printer.language == Language::C {
            let body = match file.cases {
                Cases::One => case.clone(),
                Cases::Counted(_) => repeated(
                    "int tests;\nscanf(\"%d\", &tests);\nfor (int test = 1; test <= tests; test++)"
                        .into(),
                ),
                _ => repeated(
                    if is_numbered {
                        "for (int test = 1;; test++)"
                    } else {
                        "for (;;)"
                    }
                    .into(),
                ),
            };
            return format!(
                "\nint main(void) {{\n{}    return 0;\n}}\n",
                indented(&body)
            );
        }
        let counter = if is_numbered { "case" } else { "_" };
        let until = |end: String| {
            let stop = format!("if {end} {{\n    break;\n}}");
            vec![format!(
                "for {counter} in 1_u64.. {{\n{}{}}}",
                indented(&[stop]),
                indented(case)
            )]
        };
        let mut body = vec!["let input = std::io::read_to_string(std::io::stdin()).unwrap();\nlet mut words = input.split_whitespace();".to_owned()];
        let is_alone = matches!(file.cases, Cases::One);
        body.extend(
            (!is_alone)
                .then(|| "let mut out = std::io::BufWriter::new(std::io::stdout().lock());".into()),
        );
        body.extend(match file.cases {
            Cases::One => case.clone(),
            Cases::Counted(_) => repeated(format!("let tests: u64 = words.next().unwrap().parse().unwrap();\nfor {counter} in 1..=tests")),
            Cases::UntilEnd => until("words.clone().next().is_none()".into()),
            Cases::UntilZeros => until(format!("words.clone().take({}).all(|word| word == \"0\")", file.form.zeros().split(' ').count())),
        });
        format!(
            "{}\nfn main() {{\n{}}}\n",
            if is_alone {
                ""
            } else {
                "\nuse std::io::Write;\n"
            },
            indented(&body)
        )
    }
}
