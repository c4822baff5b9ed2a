use std::io::{self, BufReader};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock};

use source::Source;
use source::line::LineSource;

pub mod source {
    use std::io::BufRead;

    pub trait Source<R: BufRead> {
        fn next_token(&mut self) -> Option<&str>;
        fn is_empty(&mut self) -> bool;
        fn next_token_unwrap(&mut self) -> &str {
            self.next_token().unwrap()
        }
    }

    impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
        fn next_token(&mut self) -> Option<&str> {
            S::next_token(self)
        }
        fn is_empty(&mut self) -> bool {
            S::is_empty(self)
        }
        fn next_token_unwrap(&mut self) -> &str {
            S::next_token_unwrap(self)
        }
    }

    pub trait Readable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
    }

    impl<T: std::str::FromStr> Readable for T {
        type Output = T;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
            let value = source.next_token_unwrap().parse();
            value.ok().expect("a value of the type asked for")
        }
    }

    pub trait RuntimeReadable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
    }

    pub mod line {
        use std::io::{BufRead, BufReader};

        pub struct LineSource<R> {
            reader: R,
            pub(super) line: String,
            position: usize,
        }

        impl<R: BufRead> LineSource<R> {
            pub fn new(reader: R) -> Self {
                Self {
                    reader,
                    line: String::new(),
                    position: 0,
                }
            }
        }

        impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
            fn from(text: &'a str) -> Self {
                Self::new(BufReader::new(text.as_bytes()))
            }
        }

        fn is_blank(character: char) -> bool {
            character.is_whitespace() || character == '\x1A'
        }

        impl<R: BufRead> super::Source<R> for LineSource<R> {
            fn next_token(&mut self) -> Option<&str> {
                if self.is_empty() {
                    return None;
                }
                let token = self.line[self.position..].split(is_blank).next()?;
                self.position += token.len();
                Some(token)
            }

            fn is_empty(&mut self) -> bool {
                loop {
                    let rest = self.line[self.position..].trim_start_matches(is_blank);
                    self.position = self.line.len() - rest.len();
                    if !rest.is_empty() {
                        return false;
                    }
                    self.line.clear();
                    self.position = 0;
                    if self.reader.read_line(&mut self.line).unwrap() == 0 {
                        return true;
                    }
                }
            }

            fn next_token_unwrap(&mut self) -> &str {
                let token = self.next_token();
                token.unwrap_or_else(|| super::ran_out::<R>())
            }
        }
    }

    pub mod once {
        use std::io::{self, BufRead, BufReader};
        use std::marker::PhantomData;

        use super::line::LineSource;

        pub struct OnceSource<R>(LineSource<io::Empty>, PhantomData<R>);

        impl<R: BufRead> OnceSource<R> {
            pub fn new(mut reader: R) -> Self {
                let mut all = LineSource::new(io::empty());
                reader.read_to_string(&mut all.line).unwrap();
                Self(all, PhantomData)
            }
        }

        impl<'a> From<&'a str> for OnceSource<BufReader<&'a [u8]>> {
            fn from(text: &'a str) -> Self {
                Self::new(BufReader::new(text.as_bytes()))
            }
        }

        impl<R: BufRead> super::Source<R> for OnceSource<R> {
            fn next_token(&mut self) -> Option<&str> {
                self.0.next_token()
            }

            fn is_empty(&mut self) -> bool {
                self.0.is_empty()
            }

            fn next_token_unwrap(&mut self) -> &str {
                self.next_token().unwrap_or_else(|| super::ran_out::<R>())
            }
        }
    }

    pub mod auto {
        pub use super::once::OnceSource as AutoSource;
    }

    // Running out of a string is a bug, and not the end of the judge's data.
    fn ran_out<R>() -> ! {
        assert!(
            std::any::type_name::<R>().contains("Stdin"),
            "no token is left"
        );
        super::end_of_input()
    }
}

pub mod marker {
    use std::io::BufRead;

    use super::source::{Readable, Source};

    pub enum Chars {}

    impl Readable for Chars {
        type Output = Vec<char>;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<char> {
            source.next_token_unwrap().chars().collect()
        }
    }

    pub enum Bytes {}

    impl Readable for Bytes {
        type Output = Vec<u8>;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<u8> {
            source.next_token_unwrap().into()
        }
    }

    pub enum Usize1 {}

    impl Readable for Usize1 {
        type Output = usize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
            usize::read(source).checked_sub(1).expect("at least 1")
        }
    }

    pub enum Isize1 {}

    impl Readable for Isize1 {
        type Output = isize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
            isize::read(source)
                .checked_sub(1)
                .expect("above isize::MIN")
        }
    }
}

type StdinLines = LineSource<BufReader<io::Stdin>>;

fn stdin_lines() -> MutexGuard<'static, StdinLines> {
    static LINES: OnceLock<Mutex<StdinLines>> = OnceLock::new();
    let start = || Mutex::new(LineSource::new(BufReader::new(io::stdin())));
    LINES.get_or_init(start).lock().unwrap()
}

pub fn is_stdin_empty() -> bool {
    stdin_lines().is_empty()
}

// Holds a copy of the last token, so that no lock outlives a read.
#[derive(Default)]
pub struct StdinTokens(String);

impl Source<io::Empty> for StdinTokens {
    fn next_token(&mut self) -> Option<&str> {
        stdin_lines().next_token()?.clone_into(&mut self.0);
        Some(&self.0)
    }

    fn is_empty(&mut self) -> bool {
        is_stdin_empty()
    }

    fn next_token_unwrap(&mut self) -> &str {
        self.next_token().unwrap_or_else(|| end_of_input())
    }
}

static ENDED: AtomicBool = AtomicBool::new(false);

// Unwinding flushes the solution's own buffers on the way to `QuietEnd`.
pub fn end_of_input() -> ! {
    ENDED.store(true, Ordering::SeqCst);
    // The solution may catch this and go on. A later panic is its own, unless it only
    // passes this one on from a thread.
    std::panic::set_hook(Box::new(|panic| {
        let text = panic.to_string();
        if !text.ends_with("Any { .. }") && !text.ends_with("a scoped thread panicked") {
            ENDED.store(false, Ordering::SeqCst);
            eprintln!("{text}");
        }
    }));
    std::panic::resume_unwind(Box::new(()))
}

// A judge's data may be cut short, and the answers so far still count.
pub struct QuietEnd;

impl Drop for QuietEnd {
    fn drop(&mut self) {
        if std::thread::panicking() && ENDED.load(Ordering::SeqCst) {
            std::process::exit(0);
        }
    }
}
