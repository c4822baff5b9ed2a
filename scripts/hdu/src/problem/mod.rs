//! The first step: finds a problem, with its judge, its limits and its cases. `scaffold` adds one.

mod by_name;
pub mod by_path;
pub mod cases;
pub mod judges;
mod manifest;
mod origin;
pub mod scaffold;
pub mod statement;
mod workspace;

pub use self::manifest::Problem;
pub use self::origin::Origin;
pub use self::workspace::{DRAFT_NOTE, LazyWorkspace, Named, Workspace};
