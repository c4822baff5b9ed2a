//! Compares every solution with its referee, and tests what the referees share.

mod plumbing;
mod reduction;
mod solutions;
mod workspace;
