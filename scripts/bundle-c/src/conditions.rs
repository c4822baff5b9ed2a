//! Refuses code that asks which system it is built for, since on its way to C that is WebAssembly.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use proc_macro2::{TokenStream, TokenTree};

use crate::toolchain::Toolchain;

/// Fails at the first condition in `sources` that holds only natively, or only in the C.
pub fn check(toolchain: &Toolchain, sources: &[PathBuf]) -> Result<()> {
    let [native, wasm] = [
        toolchain.ask(["--print=cfg", "-Cpanic=unwind", "-O"]),
        toolchain.ask(["--print=cfg", "--target", toolchain.target(), "-O"]),
    ];
    let differing = &BTreeSet::from_iter(native.lines()) ^ &BTreeSet::from_iter(wasm.lines());
    let is_rust = |path: &&PathBuf| path.extension().is_some_and(|it| it == "rs");
    sources
        .iter()
        .filter(is_rust)
        .try_for_each(|it| check_file(it, &differing))
}

fn check_file(path: &Path, differing: &BTreeSet<&str>) -> Result<()> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    // A file that is only included as text need not be Rust.
    let tokens = text
        .trim_start_matches('\u{feff}')
        .parse()
        .unwrap_or_default();
    // A macro that builds `cfg($condition)` may be given one anywhere.
    let is_anywhere = ["cfg($", "cfg!($", "cfg_attr($"]
        .iter()
        .any(|it| text.contains(it));
    if let Some((line, condition)) = find(tokens, is_anywhere, differing) {
        bail!(
            "{}:{line}: `cfg({condition})` would not mean in the C what it means natively; \
             remove it, or test `cfg(hdu_submission)` instead",
            path.display()
        );
    }
    Ok(())
}

fn find(
    tokens: TokenStream,
    is_condition: bool,
    differing: &BTreeSet<&str>,
) -> Option<(usize, String)> {
    let tokens = Vec::from_iter(tokens);
    (0..tokens.len()).find_map(|at| match &tokens[at..] {
        [TokenTree::Group(group), ..] => {
            let name = tokens[..at]
                .iter()
                .rev()
                .take(2)
                .map(ToString::to_string)
                .find(|it| it != "!");
            let is_cfg = matches!(name.as_deref(), Some("cfg" | "cfg_attr" | "cfg_select"));
            // Such a condition was written with the C in mind.
            let is_meant = is_cfg && group.to_string().contains("hdu_submission");
            find(group.stream(), is_condition || is_cfg, differing).filter(|_| !is_meant)
        }
        [TokenTree::Ident(name), rest @ ..] if is_condition => {
            let condition = match rest {
                [TokenTree::Punct(_), TokenTree::Literal(value), ..] => format!("{name}={value}"),
                _ => name.to_string(),
            };
            differing
                .contains(&*condition)
                .then(|| (name.span().start().line, condition))
        }
        _ => None,
    })
}
