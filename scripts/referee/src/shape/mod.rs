//! The shape of a case with its bounds. Reading, writing, random cases, corners, the whole
//! domain and shrinking all follow from it.

mod custom;
mod form;
mod graph;
mod list;
mod number;
mod sequence;
#[cfg(test)]
mod tests;
mod text;

pub use custom::Shape;
pub(crate) use form::{MOST_LISTED, text_of};
pub use graph::{Graph, acyclic_graph, graph, sources_first, tree};
pub use list::{List, heaps, list, list_with, repeat, until_zero};
pub use number::{Number, length, number, signed};
pub use text::{grid, word};
