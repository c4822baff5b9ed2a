//! Where in a C or C++ file a token stands.

use crate::build::tokens::Kind;

/// What has come before a token.
#[derive(Default)]
pub struct Place<'a> {
    /// The tokens so far, apart from directives.
    pub code: Vec<&'a [u8]>,
    /// The tokens since `#`, if this line is a directive.
    pub directive: Option<Vec<&'a [u8]>>,
    pub depth: usize,
    pub is_in_main: bool,
    /// The depth outside the outermost open lambda, whose `return;` is not main's.
    pub lambda: Option<usize>,
}

impl<'a> Place<'a> {
    pub fn pass(&mut self, kind: Kind, text: &'a [u8]) {
        match (&mut self.directive, text) {
            (_, b"\n") => self.directive = None,
            _ if !kind.is_code() => {}
            (Some(directive), _) => directive.push(text),
            (None, b"#") => self.directive = Some(Vec::new()),
            (None, _) => {
                match text {
                    b"{" => self.depth += 1,
                    b"}" => {
                        self.depth = self.depth.saturating_sub(1);
                        self.is_in_main &= self.depth > 0;
                        self.lambda = self.lambda.filter(|&outside| outside < self.depth);
                    }
                    b"[" if matches!(self.code.last(), Some(&(b"=" | b"(" | b","))) => {
                        self.lambda.get_or_insert(self.depth);
                    }
                    b";" if self.depth == 0 => self.is_in_main = false,
                    _ => {}
                }
                self.code.push(text);
            }
        }
    }
}
