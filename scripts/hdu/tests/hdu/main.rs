//! Runs the `hdu` binary as a user would.

mod any_problem;
mod bad_index;
mod bundle;
mod commands;
mod compilers;
mod docs;
mod finding;
mod java;
mod judges;
mod new;
mod own_solution;
mod practice;
mod processes;
mod proof;
mod readme;
mod rules;
mod sanitize;
mod stack;
mod stress;
mod stress_any;
mod support;
mod verdicts;
mod verify;
