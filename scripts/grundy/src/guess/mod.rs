//! Looks for a short description of a table. It knows nothing of rules or of printing.

mod data;
mod synthesis;
