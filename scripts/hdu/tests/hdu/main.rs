//! Runs the `hdu` binary as a user would.

mod bundle;
mod commands;
mod processes;
mod readme;
mod support;
mod verdicts;
