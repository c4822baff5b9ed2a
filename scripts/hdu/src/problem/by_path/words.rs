//! A file's or a folder's name as words, however they are joined.

use itertools::Itertools;

/// Lower-case words, numbers without leading zeros, and single Chinese characters.
pub struct Name(Vec<String>);

impl Name {
    pub fn new(text: &str) -> Self {
        let letters = text.chars().filter(|it| !"'’".contains(*it)).collect_vec();
        let mut spaced = String::new();
        for (at, &letter) in letters.iter().enumerate() {
            if at > 0 && starts_word(letters[at - 1], letter, letters.get(at + 1)) {
                spaced.push(' ');
            }
            spaced.push(letter);
        }
        let words = spaced.split(|it: char| !it.is_alphanumeric());
        let plain =
            |word: &str| (word.parse()).map_or(word.to_lowercase(), |it: u64| it.to_string());
        Self(words.filter(|it| !it.is_empty()).map(plain).collect())
    }

    pub fn words(&self) -> &[String] {
        &self.0
    }

    /// The words run together, so that `s_nim`, `S-Nim` and `snim` are the same.
    pub fn joined(&self) -> String {
        join(&self.0)
    }

    /// Each run of whole words, joined, and whether a number comes next.
    pub fn runs(&self) -> impl Iterator<Item = (String, bool)> {
        let spans = (0..=self.0.len()).array_combinations();
        spans.map(|[start, end]| {
            let next = self.0.get(end);
            (
                join(&self.0[start..end]),
                next.is_some_and(|it| is_number(it)),
            )
        })
    }
}

fn starts_word(before: char, letter: char, after: Option<&char>) -> bool {
    let is_hump = before.is_lowercase() || after.is_some_and(|it| it.is_lowercase());
    !before.is_ascii()
        || !letter.is_ascii()
        || before.is_ascii_digit() != letter.is_ascii_digit()
        || (letter.is_uppercase() && is_hump)
}

fn is_number(word: &str) -> bool {
    word.ends_with(|it: char| it.is_ascii_digit())
}

/// Numbers stay apart, or the date 10-01 would be exercise 101.
fn join(words: &[String]) -> String {
    words.iter().fold(String::new(), |text, word| {
        let gap = if is_number(&text) && is_number(word) {
            " "
        } else {
            ""
        };
        text + gap + word
    })
}
