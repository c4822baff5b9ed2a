//! What we know of each online judge. No other code names a judge's figures.
//!
//! None of it comes from the live sites. A line without a comment is from HDU's FAQ or from public
//! submission clients; one marked "assumed" is from memory or is a cautious guess.

use std::time::Duration;

use itertools::Itertools;

use crate::judge::compare::Comparison;
use crate::judge::diff::Kind;
use crate::run::Limits;

pub struct Judge {
    /// As a manifest and `--judge` spell it.
    pub key: &'static str,
    pub name: &'static str,
    /// The address of the problem with this id, if the id has the judge's form.
    pub statement: fn(&str) -> Option<String>,
    /// Followed by the id. Other judges link to theirs from the statement.
    pub submit_page: Option<&'static str>,
    /// What most of its problems have.
    pub limits: Limits,
    pub comparison: Comparison,
    /// Shown under a difference in white space of this kind.
    pub on_white_space: &'static [(Kind, &'static str)],
    pub source_bytes: usize,
    /// `None` if the stack may take all the memory.
    pub stack_kib: Option<u64>,
    /// `None` leaves `long` as this system has it.
    pub long_bits: Option<u32>,
    /// It has `__int64`, `%I64d` and Windows' library.
    pub is_windows: bool,
    /// Its compilers forgive `void main`, a missing header and a missing `return`.
    pub is_lenient: bool,
    /// The standards of C++ that it offers, in the order to try them.
    pub cpp: &'static [u32],
    /// The language to choose for a file of our C.
    pub c_choice: &'static str,
    pub takes_gcc_pragmas: bool,
    /// `None` if it has no Rust.
    pub rust_edition: Option<u32>,
    /// How many time limits Java gets.
    pub java_times: u32,
    /// Java must have a class `Main`, in no package.
    pub needs_java_main: bool,
    pub forbids_generated_code: bool,
}

const fn limits(seconds: u64, mebibytes: u64) -> Limits {
    Limits::new(Duration::from_secs(seconds), mebibytes << 10)
}

const NAME_THE_JUDGE: &str =
    "if your judge forgives this, name it with --judge, or add --compare tokens";

/// Stands in where no judge is named, or one that is not listed: it takes what any might.
pub const ANY: Judge = Judge {
    key: "",
    name: "the judge",
    statement: |_| None,
    submit_page: None,
    limits: limits(5, 1024),
    comparison: Comparison::Exact,
    on_white_space: &[
        (Kind::Space, NAME_THE_JUDGE),
        (Kind::TrailingSpace, NAME_THE_JUDGE),
    ],
    source_bytes: usize::MAX,
    stack_kib: None,
    long_bits: None,
    is_windows: true,
    is_lenient: true,
    cpp: &[17, 23, 14, 98],
    c_choice: "C or C++",
    takes_gcc_pragmas: true,
    rust_edition: None,
    java_times: 2,
    needs_java_main: false,
    forbids_generated_code: false,
};

/// What is assumed of a judge with recent compilers on 64-bit Linux.
const MODERN: Judge = Judge {
    comparison: Comparison::Tokens,
    on_white_space: &[],
    long_bits: Some(64),
    is_windows: false,
    is_lenient: false,
    cpp: &[17, 23],
    rust_edition: Some(2021),
    java_times: 1,
    ..ANY
};

pub const HDU: Judge = Judge {
    key: "hdu",
    name: "HDU",
    statement: |id| Some(format!("https://acm.hdu.edu.cn/showproblem.php?pid={id}")),
    submit_page: Some("https://acm.hdu.edu.cn/submit.php?pid="),
    limits: limits(1, 32),
    on_white_space: &[(
        Kind::TrailingSpace,
        "HDU's FAQ forgives trailing blanks, but its problem 1073 describes the strict rule",
    )],
    source_bytes: 65_535,
    stack_kib: Some(1024), // assumed
    long_bits: Some(32),
    cpp: &[17, 14, 98], // assumed
    c_choice: "G++",
    needs_java_main: true,
    ..ANY
};

pub const JUDGES: [Judge; 7] = [
    HDU,
    Judge {
        key: "poj",
        name: "POJ",
        statement: |id| Some(format!("http://poj.org/problem?id={id}")),
        submit_page: None,
        limits: limits(1, 64), // assumed, as is all that it takes from HDU
        on_white_space: &[],
        cpp: &[98],
        java_times: 3, // assumed
        ..HDU
    },
    Judge {
        key: "codeforces",
        name: "Codeforces",
        statement: codeforces_page,
        limits: limits(2, 256), // assumed
        source_bytes: 65_535,   // assumed
        long_bits: Some(32),    // assumed
        is_windows: true,       // assumed
        forbids_generated_code: true,
        ..MODERN
    },
    Judge {
        key: "atcoder",
        name: "AtCoder",
        statement: atcoder_page,
        limits: limits(2, 1024), // assumed
        source_bytes: 512 << 10, // assumed
        needs_java_main: true,   // assumed
        ..MODERN
    },
    Judge {
        key: "cses",
        name: "CSES",
        statement: |id| Some(format!("https://cses.fi/problemset/task/{id}")),
        limits: limits(1, 512), // assumed
        source_bytes: 128_000,
        cpp: &[17, 20, 11], // assumed
        ..MODERN
    },
    Judge {
        key: "luogu",
        name: "Luogu",
        statement: |id| Some(format!("https://www.luogu.com.cn/problem/{id}")),
        limits: limits(1, 128), // assumed
        comparison: Comparison::Lines,
        source_bytes: 65_535,   // assumed
        cpp: &[17, 23, 14, 98], // assumed
        takes_gcc_pragmas: false,
        rust_edition: Some(2024),
        needs_java_main: true, // assumed
        ..MODERN
    },
    Judge {
        key: "kattis",
        name: "Kattis",
        statement: |id| Some(format!("https://open.kattis.com/problems/{id}")),
        limits: limits(1, 1024), // assumed
        source_bytes: 128 << 10,
        ..MODERN
    },
];

impl Judge {
    pub fn find(key: &str) -> Option<&'static Self> {
        JUDGES.iter().find(|it| it.key.eq_ignore_ascii_case(key))
    }

    /// For `--judge`, where a slip must not bring the generous limits.
    pub fn parse(key: &str) -> Result<&'static Self, String> {
        Self::find(key).ok_or_else(|| format!("expected one of {}", Self::keys()))
    }

    pub fn keys() -> String {
        JUDGES.iter().map(|it| it.key).join(", ")
    }

    /// The edition in which a single file of Rust is compiled.
    pub fn edition(&self) -> u32 {
        self.rust_edition.unwrap_or(2021)
    }
}

fn codeforces_page(id: &str) -> Option<String> {
    const FIRST_GYM: u32 = 100_000;
    let (contest, letter) = id.split_at(id.find(|it: char| !it.is_ascii_digit())?);
    let letter = letter.trim_start_matches(['-', '_', '/']).to_uppercase();
    Some(match contest.parse().ok()? {
        FIRST_GYM.. => format!("https://codeforces.com/gym/{contest}/problem/{letter}"),
        _ => format!("https://codeforces.com/problemset/problem/{contest}/{letter}"),
    })
}

fn atcoder_page(id: &str) -> Option<String> {
    let id = id.to_lowercase();
    let contest = id.rsplit_once('_')?.0.replace('_', "-");
    Some(format!("https://atcoder.jp/contests/{contest}/tasks/{id}"))
}
