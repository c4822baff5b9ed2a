use crate::run;

#[track_caller]
fn assert_refused(line: &str, reasons: &[&str]) {
    let (code, stdout, stderr) = run(line, "");
    assert!(
        code == 2 && stdout.is_empty() && reasons.iter().all(|it| stderr.contains(it)),
        "{line}: {stderr}"
    );
}

#[test]
fn a_mistake_gets_its_place_and_an_example() {
    let deep = format!("check nim --losing '{}n'", "(".repeat(5000));
    for (line, column) in [
        ("table ''", 1),
        ("table nimm", 1),
        ("table take", 5),
        ("table take:", 6),
        ("table take:1,0", 8),
        ("table take:5..2", 6),
        ("table take:1-10", 7),
        ("table take:cubes", 6),
        ("table take:99999999999999999999", 6),
        ("table octal:0.78", 10),
        ("table octal:1.7", 7),
        ("table octal:0.七", 9),
        ("table steps:1,0/0,0", 11),
        ("table steps:1", 8),
        ("solve nim 3 -4", 1),
        ("solve nim 1e5", 2),
        ("check nim --losing 'n = 0'", 3),
        ("check nim --losing 'a'", 1),
        ("check nim --losing '(n'", 3),
        ("check nim --losing '1 % n'", 3),
        ("check nim --losing '1 << 500'", 3),
        (&deep, 201),
        ("table 'n -> n-k'", 8),
        ("table 'n => n-1'", 3),
        ("table 'n ->'", 5),
        ("table 'n -> n-1, n-2'", 6),
        ("table 'a, b -> a-1'", 9),
        ("table 'a,b,c,d,e -> 0,0,0,0,0'", 9),
        ("table 'n, N -> 0, 0'", 4),
        ("table 'for -> 0'", 1),
        ("table 'gcd -> 0'", 1),
        ("table 'n, outcome -> 0, 0'", 4),
        ("table 'n -> 0 for n in 1..2'", 12),
        ("table 'n -> n-k for k 1..n'", 16),
        ("table 'n -> n-k for k in 1..j, j in 1..n'", 22),
        ("table 'n -> n-k if k > 1 for k in 1..n'", 19),
        ("table 'n -> n-1 n-2'", 10),
        ("table 'n → n－1；；'", 9),
        ("check 'x -> x-1' --losing n", 1),
        ("check nim --grundy 'ilog2(n - 1)'", 1),
    ] {
        assert_refused(line, &[&format!("column {column}:"), "For example"]);
    }
}

#[test]
fn what_cannot_be_answered_is_refused_with_the_reason() {
    for (line, reason) in [
        ("solve wythoff 1 2 3", "two numbers"),
        ("period wythoff", "single heaps"),
        ("period kayles --misere", "misère"),
        ("check nim --misere --grundy n", "misère"),
        ("solve kayles 1000 --misere", "40 stones"),
        ("solve take:1,2 5000 5000 --misere", "positions"),
        ("solve take:squares 1000000000000", "limit"),
        ("solve take:primes 9000000", "limit"),
        ("table grundy --upto 1000000000", "limit"),
        ("table wythoff --upto 1000000", "limit"),
        ("period kayles --limit 1000000000", "--limit"),
        ("period take:squares --emit c", "proved"),
        (
            "table nim --upto 100000000000 --svg unwritten.svg",
            "points",
        ),
        ("table nim --svg no/such/folder.svg", "cannot write"),
        ("table nim --only-losing --upto 1000000000000", "goes up to"),
        ("table staircase", "solve or play"),
        ("period staircase", "solve or play"),
        ("solve staircase 18446744073709551615 1", "stones in all"),
        ("solve euclid 1 2 3", "2 numbers (a, b)"),
        ("check nim --losing 1 --from 6 --upto 5", "nothing to test"),
        ("table 'a,b,c -> a-1,b,c' --svg unwritten.svg", "one or two"),
        ("table @no-such-file", "cannot read"),
        // What a shell leaves of a rule without its quotes.
        ("table n -", "double quotes"),
        ("table n-", "double quotes"),
        ("solve a, b - 3 4", "double quotes"),
    ] {
        assert_refused(line, &[reason]);
    }
}

#[test]
fn a_rule_that_does_not_end_or_is_too_large_is_refused() {
    for (line, reason) in [
        ("solve 'n -> n-1; 4 if n == 3' 3", ": 3 -> 4 -> 3\n"),
        ("table 'n -> n/2'", ": 0 -> 0\nAn `if`"),
        (
            "solve 'a, b -> b, a' 1 2 --misere",
            ": 1, 2 -> 2, 1 -> 1, 2",
        ),
        ("solve 'n -> n and 0 if n' 1 --misere", ": 1 -> 1"),
        ("table 'n -> (n+1) % 50'", "19 -> (30 more) -> 0"),
        ("solve 'n -> 2*n' 1", "limit of 18446744073709551615"),
        ("table 'n -> 0 for k in 1..1<<100 if 0'", "120000000 moves"),
        (
            "table 'n -> n-k for k in 1..n' --upto 99999",
            "300000000 moves",
        ),
        ("table 'a,b,c -> a-1,b,c' --upto 215", "goes up to 214"),
        (
            "table 'n -> n/k - 9 for k in -1..1'",
            "column 7: at n = 0, k = 0",
        ),
    ] {
        assert_refused(line, &[reason]);
    }
}

/// Each try is costly, so the limit on moves comes long before the one on positions.
#[test]
fn growth_is_an_error_even_when_no_size_was_asked_for() {
    let rule = "n -> n+100 if n > 5 && prime_factors(1 << 32)";
    assert_refused(
        &format!("check '{rule}' --losing 1"),
        &["limit", "without end"],
    );
}

#[test]
fn a_picture_replaces_only_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |name: &str, held: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, held).unwrap();
        let (code, ..) = run(&format!("table take:1,3 --svg '{}'", path.display()), "");
        (code, std::fs::read_to_string(path).unwrap())
    };
    for (name, held) in [
        ("mine.cpp", "int main() { puts(\"<svg></svg>\"); }"),
        ("rule.svg", "n -> n-1"),
        ("page.html", "<html><svg></svg></html>"),
    ] {
        assert_eq!(draw(name, held), (2, held.to_owned()));
    }
    let (code, picture) = draw("empty", "");
    assert!(code == 0 && picture.starts_with("<svg"));
    for held in [&*picture, "\u{feff}<?xml?>\r\n<!-- mine -->\r\n<svg/>"] {
        assert_eq!(draw("earlier.svg", held), (0, picture.clone()));
    }
}
