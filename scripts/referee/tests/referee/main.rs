//! Tests what the referees share, through some of them.

mod plumbing;
mod reduction;
mod shipped;
mod workspace;
