//! Makes one Rust file of a solution, for judges that take no crates.
//!
//! Every step edits source text by spans, so comments and literals survive:
//!
//! 1. `load` inlines a crate's module files, and `cfg` resolves its conditions;
//! 2. `link` turns each crate into a module of the solution, and `stand_ins`
//!    adds the replacements for proconio and itertools;
//! 3. `index` lists the items, `reach` finds those that the solution needs, and
//!    `prune` removes the rest.

mod cfg;
mod imports;
mod index;
mod link;
mod load;
mod mentions;
mod prune;
mod reach;
mod stand_ins;
mod text;

use std::path::{Path, PathBuf};

use anyhow::Result;

use link::Role;
use stand_ins::InputForms;

/// A crate that the solution depends on by path.
#[derive(Clone, Debug)]
pub struct Library {
    /// The name that code calls it by, such as `common`.
    pub name: String,
    /// Its `lib.rs`.
    pub root: PathBuf,
}

/// The solution whose root file is `main`, then the parts of `libraries` that it reaches.
///
/// # Errors
///
/// If a file cannot be read or parsed, or the solution needs a crate or an item
/// that has no stand-in. The message names it.
pub fn bundle(main: &Path, libraries: &[Library]) -> Result<String> {
    let mut crates: Vec<&str> = libraries.iter().map(|library| &*library.name).collect();
    crates.extend(stand_ins::CRATES);

    let solution = link::link(&load::load(main, Role::Solution)?, Role::Solution, &crates)?;
    let mut modules = String::new();
    for library in libraries {
        let role = Role::Library(&library.name);
        let body = link::link(&load::load(&library.root, role)?, role, &crates)?;
        modules += &link::module(&library.name, &body)?;
    }
    let needed_by = |solution: &str, forms| {
        prune::needed(solution, &(modules.clone() + &stand_ins::modules(forms)?))
    };

    // What the first pass reaches decides which stand-ins the later ones get.
    let needed = needed_by(&solution, InputForms::All)?;
    let forms = InputForms::used_in(&format!("{solution}\n{needed}"))?;
    let solution = stand_ins::guard_main(&solution, &needed_by(&solution, forms)?)?;
    let needed = needed_by(&solution, forms)?;
    text::tidy(&format!("{solution}\n\n{}", text::with_tabs(&needed)?))
}
