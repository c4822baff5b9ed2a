//! Runs the `hdu` binary as a user would.

mod commands;
mod processes;
mod readme;
mod support;
mod verdicts;
