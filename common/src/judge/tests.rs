//! Sessions at a terminal. Each answer must show before the next line is typed.

use std::sync::Mutex;
use std::{panic, thread};

use proconio::input;
use proconio::marker::Usize1;

use super::back_end::process::{tell, KEYBOARD, SCREEN};
use super::*;

/// All that the screen shows, then the exit code.
fn session(typed: &'static str, solution: fn()) -> String {
    static PANIC_HOOK: Mutex<()> = Mutex::new(());
    let _only_user = PANIC_HOOK.lock();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| tell(format_args!("panicked"))));
    let process = thread::spawn(move || {
        KEYBOARD.set(typed);
        let code = panic::catch_unwind(solution)
            .map_or_else(|exit| *exit.downcast_ref().unwrap_or(&101), |()| 0);
        format!("{}exit {code}", String::from_utf8_lossy(&SCREEN.take()))
    });
    let screen = process.join();
    panic::set_hook(usual_hook);
    screen.unwrap()
}

#[track_caller]
fn assert_refused(typed: &'static str, solution: fn(), error: &str) {
    assert_eq!(
        session(typed, solution),
        format!("{typed}error: {error}\nexit 2")
    );
}

#[test]
fn bad_input_and_bugs_are_told_apart() {
    let solution = || {
        cases_until_end(|source, out| {
            input! { from source, index: Usize1, _ignored: i8 }
            out.line(["one", "two"][index]);
        });
    };
    assert_refused(
        "2 300\n",
        solution,
        "line 1: found \"300\", expected a value of type i8",
    );
    assert_refused(
        "\n0 1\n",
        solution,
        "line 2: found \"0\", expected a number counted from 1",
    );
    assert_refused(
        "2\n",
        solution,
        "line 1: found the end of the input, expected the rest of the case",
    );
    assert_eq!(
        session("1 -5 3 1\n", solution),
        "1 -5 3 1\npanicked\none\nexit 101"
    );
}

#[test]
fn cases_are_numbered_and_one_digit_is_enough_to_be_answered() {
    let solution = || {
        cases_until_zeros(1, |source, out| {
            input! { from source, number: Number }
            out.case("Case #", ": ").numbers([number]);
        });
    };
    assert_eq!(
        session("1\n7\n0\n8\n", solution),
        "1\nCase #1: 1\n7\nCase #2: 7\n0\nexit 0"
    );
}

#[test]
fn a_single_case_of_signed_numbers() {
    let solution = || {
        single_case(|source, out| {
            input! { from source, any: Signed, small: Signed<-5, 5> }
            out.signed(any).text(" ").signed(small).line("!");
        });
    };
    for (typed, shown) in [
        ("", ""),
        ("-9223372036854775808 +5\n", "-9223372036854775808 5!\n"),
        ("9223372036854775807 -5\n", "9223372036854775807 -5!\n"),
        (
            "-0 0 x\n",
            "0 0!\nwarning: line 1: ignored the data after the last case, from \"x\" on\n",
        ),
    ] {
        assert_eq!(session(typed, solution), format!("{typed}{shown}exit 0"));
    }
    for (typed, found) in [
        ("0 -6\n", "-6"),
        ("0 6\n", "6"),
        ("0 -\n", "-"),
        ("0 18446744073709551615\n", "18446744073709551615"),
    ] {
        let error = format!("line 1: found {found:?}, expected a whole number from -5 to 5");
        assert_refused(typed, solution, &error);
    }
}

#[test]
fn a_grid_has_its_shape_and_its_cells() {
    let solution = || {
        single_case(|source, out| {
            input! { from source, rows: Number, columns: Number, grid: with Grid(rows, columns, "01") }
            out.line(&String::from_utf8_lossy(&grid.join(&b'/')));
        });
    };
    assert!(session("2 3\n001\r\n\n100\n", solution).ends_with("\n001/100\nexit 0"));
    assert_eq!(
        session("99999999999 0\n", solution),
        "99999999999 0\n\nexit 0"
    );
    for (typed, place) in [
        ("2 3\n001\n10\n", "line 3: found \"10\""),
        ("2 3\n0010\n", "line 2: found \"0010\""),
        ("2 3\n0x1\n", "line 2: found \"0x1\""),
        ("99999999999 3\n001\n", "line 2: found the end of the input"),
    ] {
        let error = format!("{place}, expected a row of length 3, made of \"01\"");
        assert_refused(typed, solution, &error);
    }
}

#[test]
fn a_fixed_word_has_its_length_and_is_parsed() {
    let solution = || {
        cases_until_end(|source, out| {
            let last = source.fixed_word("a code", |[_, _, last]| last.checked_sub(b'a'));
            out.numbers([last.into()]);
        });
    };
    assert_eq!(
        session("abc  abd\r\nabe\n", solution),
        "abc  abd\r\n2\n3\nabe\n4\nexit 0"
    );
    for (typed, found) in [
        ("a c\n", "a"),
        ("abcd\n", "abcd"),
        ("ab1\n", "ab1"),
        ("ab石\n", "ab石"),
    ] {
        let error = format!("line 1: found {found:?}, expected a code");
        assert_refused(typed, solution, &error);
    }
}
