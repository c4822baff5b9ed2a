//! `solve --why`, `table --only-losing` and `check --from`.

use serde_json::json as value;

use crate::{json, run};

#[test]
fn a_value_is_the_mex_of_the_moves_and_each_reply_wins() {
    for game in [
        "kayles 4 1",
        "wythoff 3 5",
        "lasker 3 3",
        "euclid 2 3",
        "staircase 1 2 1",
        "'n -> n-1; n-3; n-4' 7",
    ] {
        let why = json(&format!("solve {game} --why"))["why"].take();
        for part in why["parts"].as_array().unwrap() {
            let moves = part["moves"].as_array().unwrap();
            let values = moves.iter().map(|it| it["grundy"].as_u64().unwrap());
            assert_eq!(part["mex"], common::mex(values), "{game}");
        }
        let rule = game.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
        let replies = why["replies"].as_array().unwrap();
        assert!(!replies.is_empty(), "{game}");
        for reply in replies {
            let left = itertools::join(reply["leaves"].as_array().unwrap(), " ");
            let winning = json(&format!("solve {rule} {left}"))["moves"].take();
            assert!(
                winning.as_array().unwrap().contains(&reply["reply"]),
                "{game}"
            );
        }
    }
}

#[test]
fn misere_play_has_outcomes_and_a_last_move_needs_no_reply() {
    let only_move = value!({"leaves": [0], "grundy": null, "outcome": "N"});
    let part = value!({"position": [1], "moves": [only_move], "more_moves": false, "values": null, "mex": null});
    let why = value!({"parts": [part], "replies": [{"leaves": [0], "reply": null}], "more_replies": false});
    assert_eq!(json("solve nim 1 --misere --why")["why"], why);
}

#[test]
fn long_lists_are_cut_short() {
    let (_, shown, _) = run("solve nim 1000000000000 1000000000000 --why --moves 3", "");
    assert_eq!(shown.matches("and more").count(), 2, "{shown}");
    assert!(
        shown.contains("after 999999999997 1000000000000, leave 999999999997 999999999997\n  and")
    );
    assert!(
        run("solve nim 50 --why", "")
            .1
            .ends_with("mex {0..49} = 50\n")
    );
}

#[test]
fn only_the_losing_positions_are_listed_or_drawn() {
    let (_, shown, _) = run("table wythoff --upto 5 --only-losing", "");
    assert!(shown.ends_with(".\n0 0\n1 2\n2 1\n3 5\n5 3\n"), "{shown}");
    assert!(
        run("table nim --upto 0 --misere --only-losing", "")
            .1
            .ends_with("none.\n")
    );
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("losing.svg");
    run(
        &format!(
            "table take:1..2 --upto 8 --only-losing --svg '{}'",
            picture.display()
        ),
        "",
    );
    assert_eq!(
        std::fs::read_to_string(picture)
            .unwrap()
            .matches("<circle")
            .count(),
        3
    );
}

#[test]
fn a_check_can_skip_the_start() {
    let check = |from| {
        json(&format!(
            "check nim --losing 'n == 3' --upto 9 --from {from}"
        ))
    };
    assert_eq!(check(3)["counterexample"], value!([3]));
    assert_eq!(
        check(4),
        value!({"status": "holds", "upto": 9, "proved": false, "from": 4})
    );
    assert_eq!(
        json("check wythoff --losing 0 --from 3")["counterexample"],
        value!([3, 5])
    );
    assert_eq!(json("check nim --grundy n --from 20000")["upto"], 30_000);
}
