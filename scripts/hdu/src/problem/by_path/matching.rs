//! Reads from a file's path which problem it solves.

use std::collections::HashSet;
use std::path::Path;

use itertools::Itertools;

use super::words::Name;
use crate::problem::Problem;

/// What students call each judge. The first word is its name in a manifest.
const JUDGES: [&str; 18] = [
    "hdu hdoj hduoj 杭电 杭电oj 杭電",
    "poj pku 北大",
    "codeforces cf",
    "luogu 洛谷",
    "leetcode lc 力扣",
    "nowcoder 牛客",
    "atcoder",
    "acwing",
    "bzoj",
    "cses",
    "loj",
    "nyoj",
    "spoj",
    "timus ural",
    "uoj",
    "uva",
    "zoj zju",
    "51nod",
];
/// Programs that are kept beside a solution.
const TOOLS: [&str; 6] = ["gen", "generator", "checker", "validator", "duipai", "对拍"];
/// A shorter number is a week or a version, unless it stands alone or beside its judge.
const SHORTEST_BARE_ID: usize = 3;

/// What in a name points to a problem, weakest first. A longer text is the better sign.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    Words { length: usize, is_package: bool },
    Number { length: usize, kind: Numbering },
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Numbering {
    OtherJudge,
    Course,
    Hdu,
}

/// The problems that fit best. The file's own name is read first, then its folders', from within.
pub fn problems_for<'a>(path: &Path, problems: &'a [Problem]) -> Vec<&'a Problem> {
    let path = path.with_extension("");
    let names = path.iter().rev().map(|it| Name::new(&it.to_string_lossy()));
    let names = names.collect_vec();
    if (names.iter().take(1).flat_map(Name::runs)).any(|it| TOOLS.contains(&it.0.as_str())) {
        return Vec::new();
    }
    let mut inner_judge = None;
    for (depth, name) in names.iter().enumerate() {
        let own = judge_in(name, problems);
        inner_judge = inner_judge.or(own.map(|it| it.0));
        let judge = inner_judge.or_else(|| {
            let mut folders = names[depth + 1..].iter();
            folders.find_map(|it| judge_of_folder(it, problems))
        });
        // `hdu4387 Stone Game` is not our Stone Game, and no folder can make it so.
        let is_numbered = own.is_some_and(|it| it.1);
        let runs = name.runs().map(|it| it.0).collect();
        let fits = problems.iter().filter_map(|problem| {
            let sign = match judge {
                Some(judge) if judge != problem.origin.judge => None,
                _ if is_numbered => number(name, &runs, problem, judge),
                _ => number(name, &runs, problem, judge).or_else(|| words(&runs, problem)),
            };
            Some((sign?, problem))
        });
        let best = fits.max_set_by(|a, b| (&a.0, b.1.is_supplied).cmp(&(&b.0, a.1.is_supplied)));
        if is_numbered || !best.is_empty() {
            return best.into_iter().map(|it| it.1).collect();
        }
    }
    Vec::new()
}

/// The judge that `name` mentions, and whether a number follows it.
fn judge_in<'a>(name: &Name, problems: &'a [Problem]) -> Option<(&'a str, bool)> {
    let mentions = (name.runs()).filter_map(|it| Some((judge_called(&it.0, problems)?, it.1)));
    mentions.min_by_key(|(_, is_numbered)| !is_numbered)
}

/// The course is held on HDU, so a folder such as `hdu-course` does not rule out its numbers.
fn judge_of_folder<'a>(name: &Name, problems: &'a [Problem]) -> Option<&'a str> {
    let other = judge_in(name, problems).filter(|it| it.0 != "hdu");
    (other.map(|it| it.0)).or_else(|| judge_called(&name.joined(), problems))
}

fn judge_called<'a>(word: &str, problems: &'a [Problem]) -> Option<&'a str> {
    let names_it = |names: &&str| names.split(' ').any(|it| it == word);
    let mut in_use = problems.iter().map(|it| it.origin.judge.as_str());
    // A manifest may spell its judge in any of the ways.
    match JUDGES.into_iter().find(names_it) {
        Some(names) => in_use
            .find(|judge| names.split(' ').contains(judge))
            .or(names.split(' ').next()),
        None => in_use.find(|judge| *judge == word),
    }
}

fn number(
    name: &Name,
    runs: &HashSet<String>,
    problem: &Problem,
    judge: Option<&str>,
) -> Option<Sign> {
    let sign = |id: &str, kind| {
        let id = Name::new(id).joined();
        let length = id.len();
        let is_telling = judge.is_some() || length >= SHORTEST_BARE_ID || name.words().len() == 1;
        (is_telling && runs.contains(&id)).then_some(Sign::Number { length, kind })
    };
    let kind = match problem.origin.is_hdu() {
        true => Numbering::Hdu,
        false => Numbering::OtherJudge,
    };
    let course = problem.course.filter(|_| judge.is_none());
    sign(&problem.origin.id, kind).or_else(|| sign(&course?.to_string(), Numbering::Course))
}

fn words(runs: &HashSet<String>, problem: &Problem) -> Option<Sign> {
    // A title of one word, such as "Game", would fit too much.
    let title = Some(Name::new(&problem.title)).filter(|it| it.words().len() > 1);
    let names = [(Some(Name::new(&problem.name)), true), (title, false)];
    let signs = names.into_iter().filter_map(|(name, is_package)| {
        let length = runs.get(&name?.joined())?.len();
        Some(Sign::Words { length, is_package })
    });
    signs.max()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::{Origin, Workspace};

    #[test]
    fn paths_are_read_as_students_mean_them() {
        let workspace = Workspace::load(None).unwrap();
        let model = workspace.problems()[0].clone();
        let problem = |(name, judge, id, course, title): (&str, &str, &str, _, &str)| Problem {
            name: name.into(),
            origin: Origin::new(Some(judge), id, None),
            course,
            title: title.into(),
            is_supplied: name != "my_john",
            ..model.clone()
        };
        let problems = [
            ("brave_game", "hdu", "1846", Some(1001), "Brave Game"),
            ("kikis_game", "hdu", "2147", Some(1008), "kiki's game"),
            ("s_nim", "hdu", "1536", None, "S-Nim"),
            ("nim_or_not_nim", "hdu", "3032", None, "Nim or not Nim?"),
            ("box_game", "hdu", "3389", None, "Game"),
            ("stone_game", "hdu", "1729", None, "Stone Game"),
            ("stone_row", "hdu", "2999", None, "Stone Game, Why?"),
            ("wythoff", "hdu", "1527", None, "取石子游戏"),
            ("fibonacci", "hdu", "2516", None, "取石子游戏"),
            ("john", "hdu", "1907", None, "John"),
            ("my_john", "hdu", "1907", None, "John"),
            ("sticks", "cses", "1729", None, "Stick Game"),
            ("divisors", "codeforces", "1536D", None, "Deleting Divisors"),
        ]
        .map(problem);
        let brave = "1846.cpp|hdu1846_v2.cpp|HDU-1846 Brave Game.cpp|1846/main.cpp|week1/1001.cpp|\
            brave_game.py|BraveGame.java|bravegame2.c|杭电1846.cpp|2024/1846.cpp|1536/1846.cpp|\
            s_nim/1001.c|P1846.java|1008_1846.c|john_1846.c|hdu-course/1001.c|poj/hdu1846.c|\
            01846.c|1846.v2.cpp|1846 (1).cpp|1846/src/main.rs|1846/hdu.c";
        let nothing = "hdu1001.cpp|poj1846.cpp|POJ/1846.cpp|1846_poj.c|hdu/1001.c|1846/hdu1000.c|\
            18460.c|18-46.c|this_nim.c|my_game.c|hdu4387 Stone Game.c|1846/gen.py|main.c|洛谷P1846.c";
        for (paths, expected) in [
            (brave, "brave_game"),
            (nothing, ""),
            ("kiki's game.c|KikisGame.java", "kikis_game"),
            ("S-Nim.c|SNim.java|snim.c", "s_nim"),
            ("nim_or_not_nim.c", "nim_or_not_nim"),
            ("1729.c|stone game.c", "stone_game"),
            ("Stone Game, Why.c", "stone_row"),
            ("取石子游戏.c", "wythoff fibonacci"),
            ("1846-1536.c", "brave_game s_nim"),
            ("1907.c", "my_john"),
            ("cses1729.c|CSES/1729.c|stick_game.c", "sticks"),
            ("1536D.c|cf1536d.c|CodeForces/1536_D.c", "divisors"),
        ] {
            for path in paths.split('|') {
                let found = problems_for(path.as_ref(), &problems);
                let found = found.iter().map(|it| &it.name).join(" ");
                assert_eq!(found, expected, "{path}");
            }
        }
    }
}
