//! Reading a crate's files into one text.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use quote::ToTokens;
use syn::{Expr, Item, ItemMod, Lit, ext::IdentExt};

use crate::cfg;
use crate::crates::Crate;
use crate::text::{self, Edits, range};

/// The text of each crate, once those that nothing names are dropped, as rustc drops them.
pub fn used(crates: &mut Vec<Crate>) -> Result<Vec<String>> {
    let mut unused = crates.split_off(1);
    let mut sources: Vec<String> = Vec::new();
    while let Some(user) = crates.get(sources.len()) {
        let source = load(user)?;
        let names = user
            .dependencies
            .iter()
            .filter(|(name, _)| source.contains(*name));
        let modules: Vec<String> = names.map(|(_, module)| module.clone()).collect();
        let is_named = |it: &mut Crate| it.module.as_ref().is_some_and(|it| modules.contains(it));
        crates.extend(unused.extract_if(.., is_named));
        sources.push(source);
    }
    let is_common =
        |it: &Crate| it.module.is_some() && ["hdu-common", "common"].contains(&&*it.name);
    let mut others = crates.iter().zip(&sources).filter(|(it, _)| !is_common(it));
    let buffers = ["BufWriter", "LineWriter", "fastout"];
    if others.any(|(_, source)| buffers.iter().any(|word| source.contains(word)))
        && let Some(place) = crates.iter().position(is_common)
    {
        crates[place].cfg.insert(cfg::OWN_BUFFER.into());
        sources[place] = load(&crates[place])?;
    }
    Ok(sources)
}

pub fn load(owner: &Crate) -> Result<String> {
    let root = &owner.root;
    let mut loader = Loader {
        owner,
        open_files: Vec::new(),
    };
    Ok(loader.file(root, folder_of(root))?.unwrap_or_default())
}

struct Loader<'a> {
    owner: &'a Crate,
    open_files: Vec<PathBuf>,
}

impl Loader<'_> {
    /// `children` is the folder of the file's own modules. `None` if `cfg` turns it off.
    fn file(&mut self, path: &Path, children: &Path) -> Result<Option<String>> {
        let unreadable = || format!("cannot read {}", path.display());
        let source = fs::read_to_string(path).with_context(unreadable)?;
        let source = source.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
        let identity = path.canonicalize().with_context(unreadable)?;
        ensure!(
            !self.open_files.contains(&identity),
            "{} is a module of itself",
            path.display()
        );
        let place = || format!("in {}", path.display());
        let Some(source) = cfg::resolve(&source, self.owner).with_context(place)? else {
            return Ok(None);
        };
        let mut edits = Edits::new(&source);
        let items = text::parse(&source).with_context(place)?.items;
        self.open_files.push(identity);
        self.inline(&items, folder_of(path), children, &mut edits)
            .with_context(place)?;
        self.open_files.pop();
        Ok(Some(edits.apply()))
    }

    /// `base` is the folder that `#[path]` starts from.
    fn inline(
        &mut self,
        items: &[Item],
        base: &Path,
        children: &Path,
        edits: &mut Edits,
    ) -> Result<()> {
        for item in items {
            let Item::Mod(module) = item else { continue };
            let name = module.ident.unraw().to_string();
            let mut open = module
                .attrs
                .iter()
                .filter(|it| it.path().is_ident("cfg_attr"));
            ensure!(
                !open.any(|it| text::words(it.to_token_stream()).contains("path")),
                "the file of module `{name}` depends on the judge's machine: \
                give each file a `mod` of its own, with `#[cfg(..)]` and `#[path]`"
            );
            let explicit = take_path_attribute(module, edits).map(|path| base.join(path));
            let folder = children.join(&name);
            if let Some((_, items)) = &module.content {
                let folder = explicit.unwrap_or(folder);
                self.inline(items, &folder, &folder, edits)?;
                continue;
            }
            let (flat, nested) = (children.join(format!("{name}.rs")), folder.join("mod.rs"));
            let body = match explicit {
                Some(path) => self.file(&path, folder_of(&path))?,
                None if flat.exists() => self.file(&flat, &folder)?,
                None if nested.exists() => self.file(&nested, &folder)?,
                None => bail!(
                    "module `{name}` is in neither {} nor {}",
                    flat.display(),
                    nested.display()
                ),
            };
            let Some(body) = body else {
                edits.remove_with_comments(range(module));
                continue;
            };
            let column = syn::spanned::Spanned::span(module).start().column;
            let (body, margin) = (text::indent(&body, column + 4)?, " ".repeat(column));
            edits.replace(range(&module.semi), format!(" {{\n{body}\n{margin}}}\n"));
        }
        Ok(())
    }
}

fn take_path_attribute(module: &ItemMod, edits: &mut Edits) -> Option<String> {
    let attribute = module
        .attrs
        .iter()
        .find(|attribute| attribute.path().is_ident("path"))?;
    edits.remove(range(attribute));
    match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(syn::ExprLit {
            lit: Lit::Str(path),
            ..
        }) => Some(path.value()),
        _ => None,
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}
