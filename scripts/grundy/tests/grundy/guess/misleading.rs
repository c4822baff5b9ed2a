//! Rules whose first positions suggest a false formula.

use super::says;
use crate::json;

#[test]
fn the_table_passes_every_number_in_the_rule_or_there_is_no_formula() {
    let capped = "'n -> n-k for k in 1..min(n,20000)'";
    assert_eq!(json(&format!("guess {capped}"))["grundy"], "n % 20001");
    for rule in [
        &format!("{capped} --upto 5000"),
        "'n -> n-k for k in 1..min(n,1000*1000*1000)'",
        "steps:1,0/0,1/1000,1000 --upto 200",
    ] {
        let report = json(&format!("guess {rule}"));
        assert_eq!(report["status"], "not-found");
        says(&report, "before the rule's own number");
    }
}

#[test]
fn a_formula_that_fails_only_far_past_the_table_is_dropped() {
    // No number here is large, but the second move opens at 2^20.
    let report = json("guess 'n -> n-1; n-2 if ilog2(n) >= 20' --upto 300");
    assert_eq!(report["status"], "not-found", "{report}");
    let report = json("guess 'n -> n-1; n-2 if m != 77 where m in 1..' --upto 200");
    assert_ne!(report["grundy"], "n % 3", "{report}");
    // The same for a parameter.
    let report = json("guess 'n -> n-1; n-2 if ilog2(k) >= 9 where k in 1..' --upto 60");
    assert_eq!(report["status"], "not-found", "{report}");
}

#[test]
fn a_short_table_that_cannot_be_tested_further_gives_no_formula() {
    for rule in ["octal:0.6 --misere", "grundy --misere"] {
        let report = json(&format!("guess {rule}"));
        assert_eq!(report["status"], "not-found");
        says(&report, "too few");
    }
}

#[test]
fn a_subtraction_game_is_proved_however_it_is_written() {
    for rule in [
        "'n -> n-1; n-3; n-4'",
        "'heap -> heap-k for k in 1..4 if k != 2'",
    ] {
        says(&json(&format!("guess {rule}")), "period 7 from heap 0");
        assert_eq!(json(&format!("period {rule}"))["period"], 7);
    }
}

#[test]
fn losses_that_end_are_counted() {
    // Winning Ways lists these 42.
    says(
        &json("guess grundy --upto 5000"),
        "There are 42 in all. The last is 1222",
    );
}
