//! The second step: makes a program, from a problem's package or from a user's own file.

mod attempt;
mod c;
pub mod compiler;
mod java;
mod own_file;
mod package;
mod python;
mod tokens;

pub use self::own_file::*;
pub use self::package::*;
