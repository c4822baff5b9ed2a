//! Runs the `hdu` binary as a user would.

mod bundle;
mod commands;
mod finding;
mod new;
mod own_solution;
mod processes;
mod proof;
mod readme;
mod stack;
mod stress;
mod support;
mod verdicts;
mod verify;
