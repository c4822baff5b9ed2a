//! Copies C or C++ written for Windows into what any compiler takes. Line numbers are kept.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bstr::ByteSlice;
use itertools::Itertools;

use super::key_waits::KeyWaits;
use super::long_width::Resize;
use super::place::Place;
use crate::build::tokens::{self, Encoding, Kind, Token};
use crate::problem::judges::Judge;

/// The changes that are made only once an error has shown the need.
#[derive(Clone, Default, PartialEq)]
pub struct Changes {
    /// The user's names that the host's library also has.
    pub clashes: BTreeSet<&'static str>,
    /// Windows also finds `<Stdio.h>` and `<bits\stdc++.h>`.
    pub plain_header_names: bool,
    /// A header that is reached through `-I` too must be the same copy, or `#pragma once` fails.
    pub follows_include_folders: bool,
    /// On Windows `int64_t` is `long long`, which matters to a template such as `max`.
    pub has_windows_int64: bool,
    pub kept_longs: BTreeSet<Site>,
}

/// The part of a line that lies within so many braces.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Site {
    pub file: String,
    pub line: usize,
    pub depth: usize,
}

/// The copies of one solution and of the headers beside it.
pub struct Copies<'a> {
    folder: &'a Path,
    judge: &'a Judge,
    changes: &'a Changes,
    include_folders: Vec<PathBuf>,
    originals: Vec<PathBuf>,
    /// The originals as messages name them.
    pub names: Vec<String>,
    pub key_waits: KeyWaits,
    /// Whether the code names `bitset` or `vector<bool>`.
    pub has_bits: bool,
    /// Where `long` got the judge's width.
    pub resized: Vec<Site>,
}

impl<'a> Copies<'a> {
    pub fn new(
        folder: &'a Path,
        judge: &'a Judge,
        changes: &'a Changes,
        include_folders: Vec<PathBuf>,
    ) -> Self {
        Self {
            folder,
            judge,
            changes,
            include_folders,
            resized: Vec::new(),
            has_bits: false,
            originals: Vec::new(),
            names: Vec::new(),
            key_waits: KeyWaits::default(),
        }
    }

    /// Copies `file` and what it includes, once each, and gives the copy's name.
    pub fn add(&mut self, file: &Path) -> Result<String> {
        let unreadable = || format!("cannot read {}", file.display());
        let original = file.canonicalize().with_context(unreadable)?;
        let known = self.originals.iter().position(|it| *it == original);
        let name = format!("hdu_copy_{}", known.unwrap_or(self.originals.len()));
        if known.is_none() {
            self.originals.push(original);
            let source = tokens::read(file)?;
            let copy = self.rewrite(file, &source)?;
            fs::write(self.folder.join(&name), copy).context("cannot write a temporary file")?;
        }
        Ok(name)
    }

    fn rewrite(&mut self, file: &Path, source: &[u8]) -> Result<Vec<u8>> {
        // DOS editors end a file with Ctrl-Z.
        let source = source.strip_suffix(b"\x1a").unwrap_or(source);
        let encoding = Encoding::of(source);
        let shown = std::path::absolute(file)?.display().to_string();
        let source = self.resize_long(&shown, source, encoding);
        let tokens = tokens::split(&source, encoding);
        let escaped: String = shown.bytes().map(octal).collect();
        let mut copy = format!("#line 1 \"{escaped}\"\n").into_bytes();
        self.names.push(shown);
        self.has_bits |= ["bitset<", "<bool"]
            .iter()
            .any(|it| source.replace(" ", "").contains_str(it));

        let (mut place, mut line, mut argument) = (Place::default(), 1, None);
        for (index, Token { kind, text }) in tokens.iter().enumerate() {
            let mut later = tokens[index + 1..].iter().filter(|it| it.kind.is_code());
            let mut next = || later.next().map_or(&b""[..], |it| it.text);
            match kind {
                Kind::Comment => copy.extend(comment(text, encoding)),
                Kind::Header => copy.extend(self.include(file, text, encoding)?),
                Kind::Literal => copy.extend(literal(text, encoding, self.judge.is_windows)),
                Kind::Word => {
                    let (word, next) = (String::from_utf8_lossy(text), [next(), next()]);
                    if let Some(warning) = self.key_waits.find(&word, next, &place) {
                        let warning = format!("{}:{line}: {warning}", file.display());
                        argument = Some(self.key_waits.skip(warning));
                        copy.extend(b"hdu_skip");
                    } else {
                        copy.extend(self.word(&word, next, &mut place).bytes());
                    }
                }
                _ => {
                    copy.extend(*text);
                    copy.extend(
                        argument
                            .take_if(|_| *text == b"(")
                            .unwrap_or_default()
                            .bytes(),
                    );
                }
            }
            line += text.find_iter("\n").count();
            place.pass(*kind, text);
        }
        copy.push(b'\n');
        Ok(copy)
    }

    fn resize_long(&mut self, file: &str, source: &[u8], encoding: Encoding) -> Vec<u8> {
        let Some(resize) = Resize::to(self.judge.long_bits) else {
            return source.to_vec();
        };
        resize.apply(source, encoding, |line, depth| {
            let file = file.to_owned();
            let site = Site { file, line, depth };
            let is_kept = self.changes.kept_longs.contains(&site);
            self.resized.extend((!is_kept).then_some(site));
            is_kept
        })
    }

    /// `header` has its quotes or angle brackets.
    fn include(&mut self, file: &Path, header: &[u8], encoding: Encoding) -> Result<Vec<u8>> {
        self.key_waits.has_conio |= header[1..].to_ascii_lowercase().starts_with(b"conio.h");
        let mut folders = Vec::new();
        if header.starts_with(b"\"") {
            folders.extend(std::path::absolute(file)?.parent().map(PathBuf::from));
        }
        if self.changes.follows_include_folders {
            folders.extend_from_slice(&self.include_folders);
        }
        // A short GBK name, such as 头, may be valid UTF-8 too.
        let names = [encoding, Encoding::Gbk].map(|it| it.decode(header));
        let mut places = folders.iter().cartesian_product(&names);
        let found =
            places.find_map(|(folder, name)| header_in(folder, name.trim_matches(['"', '<', '>'])));
        let name = match found {
            Some(header) => format!("\"{}\"", self.add(&header)?),
            None if self.changes.plain_header_names => names[0]
                .to_ascii_lowercase()
                .replace('\\', "/")
                .replace(' ', ""),
            None => names[0].clone(),
        };
        Ok(name.into_bytes())
    }

    fn word(&self, word: &str, next: [&[u8]; 2], place: &mut Place) -> String {
        let at_top = self.judge.is_lenient && place.depth == 0 && place.directive.is_none();
        match (word, next) {
            ("void", [b"main", b"("]) if at_top => "int ".into(),
            ("main", [b"(", _]) if at_top => {
                place.is_in_main = true;
                let is_untyped = matches!(place.code.last(), None | Some(&(b";" | b"}")));
                if is_untyped { "int main" } else { "main" }.into()
            }
            ("return", [b";", _]) if place.is_in_main && place.lambda.is_none() => {
                "return 0".into()
            }
            _ if !self.judge.is_windows => word.into(),
            // The user's own typedef, for systems that lack the type.
            ("__int64" | "_int64", [b";", _]) if place.directive.is_none() => {
                "hdu_own_int64".into()
            }
            ("int64_t" | "uint64_t", _) if self.changes.has_windows_int64 => {
                format!("hdu_{}", word.trim_end_matches("_t"))
            }
            // A cast such as `__int64(x)` needs a type of one word.
            ("__int64" | "_int64", [b"(", _]) if !place.code.ends_with(&[b"unsigned"]) => {
                "hdu_int64".into()
            }
            _ if word.starts_with(|it: char| it.is_ascii_digit()) => {
                let digits = word.strip_suffix("i64").or(word.strip_suffix("I64"));
                digits.map_or(word.into(), |digits| format!("{digits}LL"))
            }
            _ if self.changes.clashes.contains(word)
                && !place.code.ends_with(&[b"std", b":", b":"]) =>
            {
                format!("{word}_of_yours")
            }
            _ => word.into(),
        }
    }
}

/// Finds a header as Windows would: in any case, and with either slash.
fn header_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let name = name.replace('\\', "/");
    let mut path = folder.to_owned();
    for part in Path::new(&name) {
        if path.join(part).exists() {
            path.push(part);
        } else {
            let mut entries = path.read_dir().ok()?.flatten();
            path = (entries.find(|it| it.file_name().eq_ignore_ascii_case(part))?).path();
        }
    }
    path.is_file().then_some(path)
}

fn octal(byte: u8) -> String {
    format!("\\{byte:03o}")
}

/// Each character of `text`, which in GBK may be two bytes.
fn characters(mut text: &[u8], encoding: Encoding) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || text.split_off(..encoding.step(text)))
}

/// Hides GBK characters, lest one that ends in a backslash swallow the next line.
fn comment(text: &[u8], encoding: Encoding) -> Vec<u8> {
    let hidden = characters(text, encoding).map(|it| if it.len() == 2 { b"__" } else { it });
    hidden.flatten().copied().collect()
}

/// Keeps GBK characters byte for byte, as escapes, and turns `%I64d` into `%lld`.
fn literal(text: &[u8], encoding: Encoding, is_for_windows: bool) -> Vec<u8> {
    let mut copy = Vec::new();
    // A macro may hold "I64d" alone, to be joined to a "%".
    let mut in_format = matches!(text, [b'"', b'I', b'6', b'4', _, b'"']);
    for character in characters(text, encoding) {
        let &[byte] = character else {
            copy.extend(character.iter().flat_map(|&it| octal(it).into_bytes()));
            in_format = false;
            continue;
        };
        if is_for_windows && in_format && b"diouxX".contains(&byte) {
            for (size, standard) in [(b"I64", "ll"), (b"I32", "")] {
                if copy.ends_with(size) {
                    copy.splice(copy.len() - size.len().., standard.bytes());
                }
            }
        }
        in_format = match byte {
            b'%' => !in_format,
            _ => in_format && b"\"-+ #.*0123456789I".contains(&byte),
        };
        copy.push(byte);
    }
    copy
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(source: &[u8], expected: &str) {
        let changes = Changes {
            clashes: ["next", "array"].into(),
            plain_header_names: true,
            ..Changes::default()
        };
        let mut copies = Copies::new(
            Path::new(""),
            &crate::problem::judges::ANY,
            &changes,
            Vec::new(),
        );
        let copy = copies.rewrite(Path::new("a.cpp"), source).unwrap();
        let copy = String::from_utf8(copy).unwrap();
        assert_eq!(copy.split_once('\n').unwrap().1.trim_end(), expected);
    }

    #[test]
    fn only_real_formats_change() {
        check(br#""%I64d %-20I64u %I32x""#, r#""%lld %-20llu %x""#);
        check(br#""%" "I64d""#, r#""%" "lld""#);
        check(
            br#""%%I64d I64d" R"(")" 1'0"#,
            r#""%%I64d I64d" R"(")" 1'0"#,
        );
    }

    #[test]
    fn a_gbk_backslash_is_not_an_escape() {
        check(b"//\xd5\\\nx \"\xd5\\\"", "//__\nx \"\\325\\134\"");
    }

    #[test]
    fn main_returns_zero_and_nothing_else_does() {
        check(
            b"void main(){f([]{return;});return;} void f(){return;}",
            "int  main(){f([]{return;});return 0;} void f(){return;}",
        );
        check(b"#define A b\nmain(){}", "#define A b\nint main(){}");
    }

    #[test]
    fn header_names_are_made_plain() {
        check(
            b"#include <Bits\\stdc++.H > // A\n#include \"Math.h\"\nA<B",
            "#include <bits/stdc++.h> // A\n#include \"math.h\"\nA<B",
        );
    }

    #[test]
    fn the_library_keeps_its_own_names() {
        check(
            b"#include <array>\nnext std::next \"next\"",
            "#include <array>\nnext_of_yours std::next \"next\"",
        );
    }
}
