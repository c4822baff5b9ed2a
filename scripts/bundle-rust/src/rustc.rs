//! Asks the compiler what only types can tell. Any other error is left for the proof to report.

use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use cargo_metadata::Edition;

use crate::crates::Crate;
use crate::text::{self, range};
use crate::{differences, stand_ins};

const ITERTOOLS: &str = "pub trait Itertools: Iterator + Sized {";

/// No call fits these, so rustc points at the method that one would have meant.
const NO_CALL_FITS: &str = ", _: (), _: (), _: (), _: (), _: ()) {}";

/// Where edition 2024 gives the same code another meaning.
const EDITION_LINTS: [&str; 3] = [
    "if_let_rescope",
    "tail_expr_drop_order",
    "boxed_slice_into_iter",
];

pub fn check(file: &str, crates: &[Crate], edition: u32) -> Result<()> {
    if file.contains(ITERTOOLS) {
        check_itertools(file)?;
    }
    if crates.iter().any(|it| changes_edition(it, edition)) {
        check_edition(file, crates, edition)?;
    }
    Ok(())
}

fn changes_edition(owner: &Crate, edition: u32) -> bool {
    (owner.edition > Edition::E2021) != (edition > 2021)
}

/// With every method that the stand-in lacks declared, calls resolve as with the real crate.
fn check_itertools(file: &str) -> Result<()> {
    let declare = |(receiver, name)| format!("fn {name}({receiver}{NO_CALL_FITS}");
    let stubs: String = stand_ins::lacking_methods()
        .map(|it| format!("\n{}", declare(it)))
        .collect();
    let whole = file.replace(ITERTOOLS, &format!("{ITERTOOLS}{stubs}"));
    let errors = messages(&whole, &["--cap-lints=allow"])?;
    for method in stand_ins::lacking_methods() {
        if errors.contains(&declare(method)) {
            stand_ins::check_missing("itertools::Itertools", method.1)?;
        }
    }
    let adaptors = text::parse(&stand_ins::modules(stand_ins::InputForms::Plain)?)?;
    let adaptors = adaptors
        .items
        .last()
        .map(|it| quote::quote!(#it))
        .unwrap_or_default();
    let adaptors = text::words_between(&["struct"], adaptors, &[]);
    let mut headlines = errors.lines().filter(|line| line.starts_with("error"));
    if let Some(line) =
        headlines.find(|line| adaptors.iter().any(|it| line.contains(&format!("{it}<"))))
    {
        bail!(
            "the stand-in for itertools lacks something that the crate has, so do without it, \
            for instance by collecting into a `Vec` first\n{line}"
        );
    }
    Ok(())
}

fn check_edition(file: &str, crates: &[Crate], edition: u32) -> Result<()> {
    let mut flags = vec!["--cap-lints=allow", "--error-format=short"];
    flags.extend(EDITION_LINTS.iter().flat_map(|lint| ["--force-warn", lint]));
    let items = text::parse(file)?.items;
    for message in messages(file, &flags)?.lines() {
        let mut fields = message.splitn(4, ':').skip(1);
        let (Some(Ok(line)), Some(said)) = (fields.next().map(str::parse::<usize>), fields.nth(1))
        else {
            continue;
        };
        let end: usize = file.split_inclusive('\n').take(line).map(str::len).sum();
        let item = items.iter().rfind(|item| range(item).start < end);
        if let Some(owner) = item.and_then(|item| differences::owner_of(item, crates))
            && changes_edition(owner, edition)
            && let Some(said) = said.strip_prefix(" warning: ")
        {
            bail!(
                "`{}` is of edition {}, and this line may act otherwise in the file, which is of \
                {edition}: give the temporary value a `let` of its own\n  {}\n  {said}",
                owner.name,
                owner.edition,
                file.lines().nth(line - 1).unwrap_or_default().trim()
            );
        }
    }
    Ok(())
}

fn messages(file: &str, flags: &[&str]) -> Result<String> {
    let folder = tempfile::tempdir().context("cannot create a temporary folder")?;
    fs::write(folder.path().join("bundle.rs"), file)?;
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    rustc.args([
        "bundle.rs",
        "--edition=2021",
        "--emit=metadata",
        "--color=never",
    ]);
    let output = rustc.args(flags).current_dir(&folder).output();
    Ok(String::from_utf8_lossy(&output.context("cannot run rustc")?.stderr).into_owned())
}
