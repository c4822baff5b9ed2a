//! Partisan numbers, against a search for the winner that knows nothing of values.

use common::partisan::Player::{self, Left, Right};
use common::partisan::{self, cutcake, hackenbush, simplest, Dyadic, Error};
use common::{graph, Move, Outcome, Play};
use itertools::{iproduct, Itertools};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{after, in_any_part, on_a_small_stack, seeded, Solved};

type Edge = (usize, usize, Player);

fn other(player: Player) -> Player {
    [Left, Right][usize::from(player == Left)]
}

fn fraction(numerator: i128, exponent: u32) -> Dyadic {
    Dyadic::new(numerator, exponent).unwrap()
}

/// The moves of a game whose positions say whose turn it is.
fn in_turn<T>(moves: impl Fn(&T, Player) -> Vec<T>) -> impl Fn(&(T, Player)) -> Vec<(T, Player)> {
    move |(position, mover)| {
        let all = moves(position, *mover).into_iter();
        all.map(|to| (to, other(*mover))).collect()
    }
}

/// A stalk from the ground up, in which `B` is Left's.
fn stalk(colours: &str) -> Vec<Edge> {
    let edge = |(at, colour)| (at, at + 1, if colour == 'B' { Left } else { Right });
    colours.chars().enumerate().map(edge).collect()
}

fn stalk_value(colours: &str) -> Result<Dyadic, hackenbush::Error> {
    hackenbush::value(colours.len() + 1, &stalk(colours))
}

#[test]
fn arithmetic_is_exact() {
    for (a, b) in iproduct!(-20..20, -20..20) {
        let (x, y) = (fraction(a, 2), fraction(b, 3));
        assert_eq!(x + y, fraction(2 * a + b, 3));
        assert_eq!(x - y, fraction(2 * a - b, 3));
        assert_eq!(-x, fraction(-a, 2));
        assert_eq!(x.cmp(&y), (2 * a).cmp(&b));
        assert_eq!(y.numerator() << (3 - y.exponent()), b);
    }
    let shown = [(0, 900), (12, 2), (-14, 3), (1 << 40, 104)].map(|(n, e)| fraction(n, e));
    assert_eq!(format!("{shown:?}"), "[0, 3, -7/4, 1/18446744073709551616]");
    assert_eq!(format!("{:+6}", fraction(1, 1)), "  +1/2");
}

#[test]
fn the_limits_are_never_passed_in_silence() {
    let (most, least) = (fraction(i128::MAX, 64), fraction(1, 64));
    for (numerator, exponent) in [(1, 65), (1, u32::MAX), (1 << 63, 0), (-1 << 63, 0)] {
        assert_eq!(Dyadic::new(numerator, exponent), None);
    }
    assert_eq!(most.checked_add(least), None);
    assert_eq!((-most).checked_add(-least), None);
    assert!(std::panic::catch_unwind(|| most + least).is_err());
    assert_eq!(simplest([Dyadic::ZERO], [least]), None);
    assert_eq!(simplest([-most], [most]), Some(Dyadic::ZERO));
    let last = fraction(i64::MAX.into(), 0);
    assert_eq!(simplest([last - least], []), Some(last));
    assert_eq!(simplest([last], [most]), Some(last + fraction(1, 1)));
    for bound in [last, most] {
        assert_eq!(
            (simplest([bound], []), simplest([], [-bound])),
            (None, None)
        );
    }
}

#[test]
fn the_simplest_number_is_the_first_born_that_fits() {
    let born =
        iproduct!(0..=4, 0..=64, [1, -1]).map(|(exponent, n, sign)| fraction(sign * n, exponent));
    let born = born.collect_vec();
    let bounds = (-24..=24).map(|n| Some(fraction(n, 3))).chain([None]);
    for (left, right) in iproduct!(bounds.clone(), bounds) {
        let fits = |&x: &Dyadic| left.is_none_or(|it| it < x) && right.is_none_or(|it| x < it);
        assert_eq!(simplest(left, right), born.iter().copied().find(fits));
    }
    let [zero, one, half] = [fraction(0, 0), fraction(1, 0), fraction(1, 1)];
    assert_eq!(simplest([], []), Some(zero));
    assert_eq!(simplest([-one, zero], [one + one, one]), Some(half));
    assert_eq!(simplest([fraction(1, 2)], [one]), Some(half));
    assert_eq!(simplest([Dyadic::from(-3)], [Dyadic::from(5)]), Some(zero));
    assert_eq!(simplest([half], []), Some(one));
}

#[test]
fn the_search_names_where_it_stops() {
    let switch = |&at: &i32, mover| match (at, mover) {
        (9, _) => vec![8],
        (8, Left) => vec![1],
        (8, Right) => vec![-1],
        (1, Left) | (-1, Right) => vec![0],
        _ => vec![],
    };
    let (position, left, right) = (8, Dyadic::from(1), Dyadic::from(-1));
    let expected = Error::NotANumber {
        position,
        left,
        right,
    };
    assert_eq!(partisan::values([9, 1], switch), Err(expected));
    assert_eq!(
        partisan::values([0], |&n: &u8, _| [(n + 1) % 3]),
        Err(Error::Cycle(common::search::Cycle { position: 0 }))
    );
    // Position n is worth 1 / 2^(n - 1).
    let halves = |&n: &u32, mover| match mover {
        Left => (n > 0).then_some(0),
        Right => (n > 1).then(|| n - 1),
    };
    assert_eq!(
        partisan::values([65], halves).unwrap()[&65],
        fraction(1, 64)
    );
    assert_eq!(partisan::values([99], halves), Err(Error::TooFine(66)));
}

fn cuts(&(x, y): &(u64, u64), mover: Player) -> Vec<[(u64, u64); 2]> {
    match mover {
        Left => (1..x).map(|a| [(a, y), (x - a, y)]).collect(),
        Right => (1..y).map(|b| [(x, b), (x, y - b)]).collect(),
    }
}

#[test]
fn cutcake_agrees_with_play() {
    let cut = |cakes: &[(u64, u64)], Move { index, to }: Move<[(u64, u64); 2]>| {
        let all = [&cakes[..index], &to, &cakes[index + 1..]].concat();
        all.into_iter()
            .filter(|&cake| cake != (1, 1))
            .sorted()
            .collect_vec()
    };
    let moves = in_turn(|cakes: &Vec<(u64, u64)>, mover| {
        let in_cake = |index| {
            cuts(&cakes[index], mover)
                .into_iter()
                .map(move |to| Move { index, to })
        };
        (0..cakes.len())
            .flat_map(in_cake)
            .map(|it| cut(cakes, it))
            .collect()
    });
    let starts = [
        vec![(4, 4)],
        vec![(6, 2), (1, 3)],
        vec![(2, 7)],
        vec![(3, 2), (2, 3)],
    ];
    let solved = Solved::new(iproduct!(starts, [Left, Right]), Play::Normal, moves);
    for ((cakes, mover), &outcome) in &solved.labels {
        assert_eq!(cutcake::outcome(cakes, *mover), outcome, "{cakes:?}");
        let left = cutcake::winning_move(cakes, *mover).map(|best| {
            assert!(cuts(&cakes[best.index], *mover).contains(&best.to));
            solved.labels[&(cut(cakes, best), other(*mover))]
        });
        assert_eq!(left, outcome.pick(Some(Outcome::P), None), "{cakes:?}");
    }
}

#[test]
fn cutcake_follows_the_simplicity_rule() {
    let value = |(x, y)| fraction(cutcake::value(x, y), 0);
    for cake in iproduct!(1..40, 1..40) {
        let options = |mover| {
            cuts(&cake, mover)
                .into_iter()
                .map(|[a, b]| value(a) + value(b))
        };
        assert_eq!(simplest(options(Left), options(Right)), Some(value(cake)));
    }
    assert_eq!(cutcake::value(1, u64::MAX), 2 - (1 << 64));
    assert_eq!(cutcake::value(0, 5), 0);
    assert_eq!(cutcake::outcome(&[(u64::MAX, 1); 3], Left), Outcome::N);
}

#[test]
fn stalks_have_their_known_values() {
    let values = ["", "BR", "BRR", "BRB", "BBR", "RRB"].map(|it| stalk_value(it).unwrap());
    assert_eq!(format!("{values:?}"), "[0, 1/2, 1/4, 3/4, 3/2, -3/2]");
    let under_reds = |base: &str, reds| stalk_value(&(base.to_owned() + &"R".repeat(reds)));
    assert_eq!(under_reds("B", 64), Ok(fraction(1, 64)));
    assert_eq!(under_reds("BB", 65), Err(hackenbush::Error::TooFine(1)));
}

#[test]
fn a_winning_cut_may_leave_a_value_past_the_limit() {
    // On one blue edge stand 70 blue leaves and 70 red, but the blue share a stem.
    let mut edges = stalk("BB");
    edges.extend((3..72).map(|leaf| (2, leaf, Left)));
    edges.extend((72..142).map(|leaf| (1, leaf, Right)));
    assert!(hackenbush::winning_moves(142, &edges, Left)
        .unwrap()
        .eq(0..71));
}

#[test]
fn only_trees_are_valued() {
    let refusal = |vertices, ends: &[(usize, usize)]| {
        let edges = ends.iter().map(|&(a, b)| (a, b, Left)).collect_vec();
        hackenbush::value(vertices, &edges).unwrap_err()
    };
    let not_a_tree = graph::Error::NotATree.into();
    assert_eq!(refusal(0, &[]), not_a_tree);
    assert_eq!(refusal(2, &[(1, 1)]), not_a_tree);
    assert_eq!(refusal(4, &[(0, 1), (1, 0), (2, 3)]), not_a_tree);
    assert_eq!(refusal(2, &[(0, 2)]), graph::Error::NoSuchVertex(2).into());
    assert_eq!(refusal(usize::MAX, &[]), graph::Error::TooLarge.into());
}

#[test]
fn nothing_recurses() {
    on_a_small_stack(|| {
        let countdown = |&n: &i32, mover| (mover == Right && n > 0).then_some(n - 1);
        let values = partisan::values([20_000], countdown).unwrap();
        assert_eq!(values[&20_000], Dyadic::from(-20_000));
        let edges = stalk(&("B".repeat(50_000) + "R"));
        assert_eq!(hackenbush::value(50_002, &edges), Ok(fraction(99_999, 1)));
        assert!(hackenbush::winning_moves(50_002, &edges, Left)
            .unwrap()
            .eq(0..50_000));
    });
}

/// The edges that stand after a cut. Each leads up from a parent, and comes after the parent's.
fn after_cut(edges: &[Edge], cut: usize) -> Vec<Edge> {
    let mut standing: Vec<Edge> = Vec::new();
    for (index, &edge) in edges.iter().enumerate() {
        if index != cut && (edge.0 == 0 || standing.iter().any(|below| below.1 == edge.0)) {
            standing.push(edge);
        }
    }
    standing
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn trees_agree_with_play(drawn in vec((0..3_usize, any::<bool>()), 0..9)) {
        let edge = |(at, &(back, blue)): (usize, &(usize, bool))| {
            (at.saturating_sub(back), at + 1, if blue { Left } else { Right })
        };
        let edges = drawn.iter().enumerate().map(edge).collect_vec();
        let moves = |edges: &Vec<Edge>, mover| {
            let own = edges.iter().positions(|edge| edge.2 == mover);
            own.map(|cut| after_cut(edges, cut)).collect_vec()
        };
        let starts = [Left, Right].map(|mover| (edges.clone(), mover));
        let solved = Solved::new(starts.clone(), Play::Normal, in_turn(moves));
        // The library gets the tree with its numbers, and so its order, reversed.
        let count = edges.len() + 1;
        let renamed = |&(a, b, owner): &Edge| (count - b, (count - a) % count, owner);
        let given = edges.iter().map(renamed).collect_vec();
        for start @ (_, mover) in &starts {
            let wins = hackenbush::winning_moves(count, &given, *mover).unwrap();
            let wins = wins.map(|cut| (after_cut(&edges, cut), other(*mover)));
            solved.check(start, hackenbush::outcome(count, &given, *mover).unwrap(), wins);
        }
        let searched = partisan::values([edges.clone()], moves).unwrap();
        prop_assert_eq!(hackenbush::value(count, &given), Ok(searched[&edges]));
    }

    #[test]
    fn sums_of_random_games_agree_with_play(masks in vec(any::<[u8; 4]>(), 7)) {
        // A position moves to about a quarter of the lower ones.
        let moves = |&at: &usize, mover| {
            let [a, b, c, d] = masks[at];
            let mask = if mover == Left { a & b } else { c & d };
            (0..at).filter(|to| mask >> to & 1 == 1).collect_vec()
        };
        let numbers = (0..7).filter(|&at| partisan::values([at], moves).is_ok()).collect_vec();
        let values = partisan::values(numbers.clone(), moves).unwrap();
        let sum = numbers.into_iter().rev().take(3).collect_vec();
        let in_sum = in_turn(|parts: &Vec<usize>, mover| in_any_part(|at| moves(at, mover))(parts));
        let solved = Solved::new(iproduct!([sum], [Left, Right]), Play::Normal, in_sum);
        for position @ (parts, mover) in solved.labels.keys() {
            let total = parts.iter().map(|at| values[at]).sum();
            let wins = partisan::winning_moves(parts, *mover, |at| values[at], moves);
            let wins = wins.map(|best| (after(parts, best), other(*mover)));
            solved.check(position, partisan::outcome(total, *mover), wins);
        }
    }
}
