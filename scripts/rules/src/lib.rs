//! Rule files: a game as a few lines of Python, which `grundy` explores and `hdu` tests against.
//!
//! Python only runs the user's functions (`python`, with `driver.py`). `file` checks what the file
//! defines. `form` reads, writes, draws, lists and shrinks the cases that `INPUT` describes, and
//! `search` solves them. `sizes` finds how large a case may be, and `referee` serves `hdu`.
//!
//! Like every referee this shares nothing with `common`, which is what it checks.

mod file;
mod form;
mod marshal;
mod python;
mod referee;
mod search;
mod sizes;

pub use file::RuleFile;
pub use form::{Case, Cases, Cell, Form, Item, Reach};
pub use python::Exceeded;
pub use referee::serve;
pub use search::{Answer, Budget, Game, Move, Position, Step};
pub use sizes::Sizes;

/// Whether `path` names a rule file.
pub fn is_rule_file(path: &std::path::Path) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("py"))
}
