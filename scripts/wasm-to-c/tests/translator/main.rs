//! The translator on its own: small modules, run as C and compared with `wasmi`.

mod control;
mod data;
mod generator;
mod harness;
mod host;
mod instructions;
mod memory;
mod operators;
mod parts;
mod random_programs;
mod recursion;
mod refusals;
mod values;
