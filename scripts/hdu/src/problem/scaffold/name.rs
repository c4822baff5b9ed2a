//! Decides whether a new problem may have a name.

use std::fs;

use anyhow::{Result, ensure};

use crate::problem::Workspace;

const LONGEST: usize = 64;
const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";
/// Rust's own libraries, and the folders that cargo makes beside an executable.
const TAKEN_BY_RUST: &str = "alloc core proc_macro std test build deps examples incremental";

pub fn check(name: &str, workspace: &Workspace) -> Result<()> {
    let is_allowed = |it: char| matches!(it, 'a'..='z' | '0'..='9' | '_');
    ensure!(
        name.starts_with(|it: char| it.is_ascii_lowercase())
            && name.chars().all(is_allowed)
            && name.len() <= LONGEST,
        "bad name {name:?}: use up to {LONGEST} of a-z, 0-9 and _, starting with a letter"
    );
    let is_in = |list: &str| list.split(' ').any(|word| word == name);
    ensure!(!is_in(KEYWORDS), "bad name `{name}`: it is a Rust keyword");
    ensure!(!is_in(TAKEN_BY_RUST), "bad name `{name}`: Rust reserves it");
    let is_port = matches!(
        name.as_bytes(),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    ensure!(
        !is_port && !is_in("con prn aux nul"),
        "bad name `{name}`: Windows reserves it"
    );
    ensure!(
        !name.ends_with("_referee"),
        "bad name `{name}`: that ending is kept for referees"
    );

    // The lock file also has the indirect dependencies, which would make `-p NAME` ambiguous.
    let lock = fs::read_to_string(workspace.root().join("Cargo.lock")).unwrap_or_default();
    let locked = lock.lines().filter_map(|it| it.strip_prefix("name = "));
    let mut names = locked
        .map(|it| it.trim_matches('"'))
        .chain(workspace.names());
    ensure!(
        !names.any(|other| other.replace('-', "_") == name),
        "the name `{name}` is taken by a package of the workspace or by a dependency"
    );
    Ok(())
}
