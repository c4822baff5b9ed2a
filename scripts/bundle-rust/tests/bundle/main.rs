//! Bundles programs, compiles the files with bare rustc, and compares the
//! stand-ins with the crates that they replace.

#![recursion_limit = "512"]

mod faults;
mod itertools_agrees;
mod meaning;
mod packages;
mod proconio_agrees;
mod pruning;
mod refusals;
mod running;
mod support;

// The stand-ins, where their own paths expect them. `::name` is the real crate.
#[allow(unused, clippy::all)]
mod itertools {
    include!("../../stand-ins/itertools.rs");
    mod adaptors {
        include!("../../stand-ins/adaptors.rs");
    }
    mod choices {
        include!("../../stand-ins/choices.rs");
    }
    mod formats {
        include!("../../stand-ins/formats.rs");
    }
    mod tuples {
        include!("../../stand-ins/tuples.rs");
    }
}
#[allow(unused, clippy::all)]
mod proconio {
    include!("../../stand-ins/input.rs");
    include!("../../stand-ins/proconio.rs");
}
