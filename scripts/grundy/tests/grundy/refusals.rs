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
    ] {
        assert_refused(line, &[reason]);
    }
}
