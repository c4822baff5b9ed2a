//! Games that the statements' bounds leave out and their rules still define.

use crate::assert_answers;

const MAX: u64 = u64::MAX;

#[test]
fn closed_forms_answer_for_all_of_u64() {
    // MAX = 2^64 - 1 is odd, and a multiple of 3.
    assert_answers(
        "brave_game",
        format!("3 {MAX} {MAX} {MAX} 2 {MAX} 1"),
        "first\nsecond\nfirst\n",
    );
    assert_answers(
        "volunteer_selection",
        format!("2 {MAX} {MAX} {MAX} 2"),
        "Grass\nRabbit\n",
    );
    assert_answers("good_luck_in_cet4", format!("{MAX}"), "Cici\n");
    assert_answers("kikis_game", format!("{MAX} {MAX}"), "What a pity!\n");
    assert_answers(
        "public_sale",
        format!("{MAX} {MAX} {MAX} 1"),
        &format!("{MAX}\n1\n"),
    );
    assert_answers(
        "nim_moves",
        format!("2 {MAX} 1"),
        &format!("Yes\n{MAX} 1\n"),
    );
    assert_answers("john", format!("1 2 {MAX} {MAX}"), "Brother\n");
    assert_answers("wythoff_game", format!("{MAX} 11400714819323198485"), "0\n");
    assert_answers("wythoff_moves", format!("{MAX} 0"), "1\n0 0\n");
    // The last range that u64 completes ends at 18^15, and the next is the opener's.
    let end = 18_u64.pow(15);
    assert_answers(
        "multiplication_game",
        format!("{end} {} {MAX}", end + 1),
        "Ollie wins.\nStan wins.\nStan wins.\n",
    );
}

#[test]
fn an_empty_heap_is_data() {
    assert_answers("brave_game", "1 0 5", "second\n");
    assert_answers(
        "fibonacci_again_and_again",
        "0 0 1  0 1 1  0 0 0",
        "Fibo\nNacci\n",
    );
    assert_answers("be_the_winner", "2 0 1", "No\n");
}

#[test]
fn tables_reach_ten_times_the_stated_bound() {
    assert_answers(
        "fibonacci_again_and_again",
        "10000 10000 0  10000 1 10000",
        "Nacci\nFibo\n",
    );
    assert_answers("s_nim", format!("2 1 {MAX}  2  1 100000  1 99999"), "LW\n");
    // "1" loses, so a string that can be cut back to it wins.
    assert_answers("digital_deletions", "1099999 0999999 1", "Yes\nYes\nNo\n");
    let bids: Vec<String> = (1..=11_000).map(|bid| bid.to_string()).collect();
    assert_answers("public_sale", "1 11000", &(bids.join(" ") + "\n"));
}

#[test]
fn the_calendar_goes_back_before_1900() {
    // 1900-01-01 wins and so does 1900-01-31, and this date moves only to them.
    assert_answers(
        "calendar_game",
        "3 1900 1 1  1900 1 31  1899 12 31",
        "YES\nYES\nNO\n",
    );
}

#[test]
fn wythoff_moves_come_in_the_documented_order_without_repeats() {
    assert_answers(
        "wythoff_moves",
        "10 13  7 5  2 2",
        "1\n4 7\n6 10\n8 13\n1\n3 5\n4 7\n1\n0 0\n1 2\n",
    );
}
