//! The later problems, on input outside their statements' bounds.

use crate::assert_answers;
use crate::bad_input::assert_refused;

const MAX: u64 = u64::MAX;

#[test]
fn a_position_that_the_rules_do_not_define() {
    for (problem, input, earlier_answers, complaint) in [
        (
            "chess_game",
            "1\n0\n1 0\n0\n2\n1 1\n1 0\n1 0\n0\n",
            "LOSE\n",
            "line 7: found a cycle through vertex 0",
        ),
        (
            "chess_game",
            "2\n1 2\n0\n",
            "",
            "line 2: found \"2\", expected a whole number from 0 to 1",
        ),
        ("chess_game", "2\n1 1\n0\n1 2\n", "", "line 4: found \"2\""),
        (
            "tree_game",
            "2\n2\n1 2\n4\n1 2\n3 4\n4 3\n",
            "Alice\n",
            "line 7: found edges with a cycle",
        ),
        ("tree_game", "1\n2\n0 1\n", "", "line 3: found \"0\""),
        ("euclids_game", "0 5\n", "", "line 1: found \"0\""),
        ("northcott_game", "1 5\n3 3\n", "", "line 2: found 3 twice"),
        ("northcott_game", "1 5\n3 6\n", "", "line 2: found \"6\""),
        (
            "stone_game",
            "1\n3 3\n1\n3 4\n",
            "Case 1:\nNo\n",
            "line 4: found \"4\"",
        ),
        ("meeting_mingxia", "7 4 2\n", "", "line 1: found \"2\""),
        ("paint_chain", "1\n5 0\n", "", "line 2: found \"0\""),
        ("paint_chain", "1\n10001 2\n", "", "line 2: found \"10001\""),
        ("switch_lights", "1\n1\n0 1\n", "", "line 3: found \"0\""),
        ("climbing_the_hill", "2 3\n1 2\n", "", "line 1: found \"3\""),
        (
            "climbing_the_hill",
            "2 2\n4 4\n",
            "",
            "line 2: found 4, expected a cell past 4",
        ),
        ("stone_row", "1 0\n1 5\n", "", "line 1: found \"0\""),
        ("stone_row", "1 1\n1 10001\n", "", "line 2: found \"10001\""),
        ("simple_game", "1\n1\n5 0\n", "", "line 3: found \"0\""),
        (
            "nim_or_not_nim",
            "1\n100000000000\n",
            "",
            "line 2: found \"100000000000\"",
        ),
    ] {
        assert_refused(problem, input, earlier_answers, complaint);
    }
}

#[test]
fn closed_forms_answer_for_all_of_u64() {
    // The largest Fibonacci number that fits.
    assert_answers(
        "fibonacci_nim",
        format!("12200160415121876738 {MAX}"),
        "Second win\nFirst win\n",
    );
    assert_answers(
        "euclids_game",
        format!("{MAX} {MAX} {MAX} {}", MAX - 1),
        "Stan wins\nOllie wins\n",
    );
    assert_answers("northcott_game", format!("1 {MAX} 1 {MAX}"), "I WIN!\n");
    // 2^32 - 1 stones can grow to 2^64 - 2^32, and from there the box fills at once.
    let boxes = format!("1 {MAX} 4294967295  1 {MAX} 4294967296  1 {MAX} 0");
    assert_answers(
        "stone_game",
        boxes,
        "Case 1:\nNo\nCase 2:\nYes\nCase 3:\nNo\n",
    );
    assert_answers(
        "meeting_mingxia",
        format!("{MAX} {MAX} {MAX} {MAX} 1 {MAX}"),
        "LOST\nWIN\n",
    );
    assert_answers(
        "nim_or_not_nim",
        format!("2 1 {MAX} 2 {MAX} {MAX}"),
        "Alice\nBob\n",
    );
    assert_answers(
        "climbing_the_hill",
        format!("2 2 {} {MAX}", MAX - 1),
        "Bob\n",
    );
    assert_answers("play_a_game", format!("{MAX}"), "ailyanlu\n");
    assert_answers("gg_and_mm", format!("1 {MAX} 1"), "MM\n");
}

#[test]
fn tables_reach_ten_times_the_stated_bound() {
    // Removing one at a time, the number of moves is fixed.
    assert_answers(
        "paint_chain",
        "2 10000 1 9999 1",
        "Case #1: abcdxyzk\nCase #2: aekdycoin\n",
    );
    assert_answers("stone_row", format!("2 1 {MAX} 2 10000 9999"), "2\n1\n");
}
