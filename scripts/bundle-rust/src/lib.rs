//! Makes one Rust file of a solution, for judges that take no crates.
//!
//! Every step edits source text by spans, so comments and literals survive:
//!
//! 1. `cargo` tells which crates the build has, and with which features;
//! 2. `load` inlines a crate's module files, and `cfg` resolves its conditions;
//! 3. `exported` and `link` turn each crate into a module of the solution, and `stand_ins`
//!    adds the replacements for proconio and itertools;
//! 4. `index` lists the items, `reach` finds those that the solution needs, and
//!    `prune` removes the rest;
//! 5. `differences` and `rustc` refuse a file that may answer otherwise than the program.

mod cargo;
mod cfg;
mod crates;
mod differences;
mod exported;
mod fastout;
mod imports;
mod index;
mod link;
mod load;
mod mentions;
mod prune;
mod reach;
mod rustc;
mod stand_ins;
mod text;

use std::path::Path;

use anyhow::{Result, ensure};

pub use crates::Crate;
use stand_ins::InputForms;

/// What [`bundle_package`] makes.
#[derive(Clone, Debug)]
pub struct Bundle {
    /// The file.
    pub code: String,
    /// Where the file may differ from the build.
    pub warnings: Vec<String>,
}

/// Bundles the `binary` of the package whose `Cargo.toml` is `manifest`, with the
/// libraries and features of a release build of that package alone. It runs that build. The judge
/// compiles the file in this `edition`.
///
/// # Errors
///
/// As [`join`], and if cargo or rustc cannot be run.
pub fn bundle_package(manifest: &Path, binary: &str, edition: u32) -> Result<Bundle> {
    let build = cargo::ask(manifest, binary)?;
    ensure!(
        !build.checks_overflow,
        "the release profile sets `overflow-checks`, which a source file cannot: where the \
         program stops at an overflow, the file would wrap round and go on. Remove that key"
    );
    let code = join(build.crates.clone())?;
    rustc::check(&code, &build.crates, edition)?;
    let warnings = build.warnings(&code);
    Ok(Bundle { code, warnings })
}

/// The solution, which is the first of `crates`, and then the parts of the others that it reaches.
///
/// # Errors
///
/// If a file cannot be read or parsed, or the solution needs a crate or an item
/// that has no stand-in. The message names it.
pub fn join(mut crates: Vec<Crate>) -> Result<String> {
    let sources = load::used(&mut crates)?;
    let crates = &crates[..];
    let sources = exported::localise(crates, &sources)?;
    let (mut solution, mut modules) = (String::new(), String::new());
    for (owner, source) in crates.iter().zip(&sources) {
        crates::check_names(owner, source, crates, &sources)?;
        let macros = exported::brought_in(owner, source, crates, &sources)?;
        let body = link::link(source, owner, &macros)?;
        match &owner.module {
            Some(name) => modules += &text::module(name, &body)?,
            None => solution = body,
        }
    }
    let needed_by = |solution: &str, forms| {
        prune::needed(solution, &(modules.clone() + &stand_ins::modules(forms)?))
    };

    // The stand-ins depend on what is reached. Each pass is slow, so start with the likeliest.
    let mut forms = InputForms::used_in(&solution)?;
    let guarded = stand_ins::guard_main(&solution)?;
    let mut is_guarded = forms == InputForms::All;
    let mut needed = needed_by(if is_guarded { &guarded } else { &solution }, forms);
    if forms == InputForms::Plain
        && needed
            .as_ref()
            .map_or(Ok(InputForms::All), |it| InputForms::used_in(it))?
            != forms
    {
        forms = InputForms::All;
        needed = needed_by(&solution, forms);
    }
    let mut needed = needed?;
    if is_guarded != stand_ins::may_run_out(&needed) {
        is_guarded = !is_guarded;
        needed = needed_by(if is_guarded { &guarded } else { &solution }, forms)?;
    }
    let solution = if is_guarded { guarded } else { solution };
    let needed = text::with_tabs(&needed)?;
    let (before, after) = solution.split_at(place_for(&needed, &solution)?);
    let file = format!("{before}\n\n{needed}\n\n{after}");
    differences::check(&file, crates)?;
    text::tidy(&fastout::expand(&file)?)
}

/// The libraries go last, unless a macro of the solution would then replace one that they call.
fn place_for(libraries: &str, solution: &str) -> Result<usize> {
    let defined = text::words_between(&["macro_rules", "!"], text::tokens(solution)?, &[]);
    let called = text::words_between(&[], text::tokens(libraries)?, &["!"]);
    let items = text::parse(solution)?.items;
    let first = items.first().filter(|_| !defined.is_disjoint(&called));
    Ok(first.map_or(solution.len(), |item| text::range(item).start))
}
