//! Works back from the targets: given one operand of the outer operator, what must the other be?

use itertools::Itertools;

use super::bank::{Bank, Id};
use super::judge::Judge;
use super::lanes::{self, LANES, Lanes};
use crate::expression::{Binary, Term};
use crate::guess::build::with_number;

/// `x`, `x + y`, `x - y`, `x ^ y`, `x * y`, and `x % c`, `x / c` and `c * x + d` for any numbers.
pub fn values(bank: &Bank, targets: &Lanes, judge: &mut Judge) {
    if let Some(id) = bank.find(targets) {
        judge.offer(bank.term(id));
    }
    for x in bank.ids() {
        if !judge.wants_whole(bank.costs[x] + 3) {
            break;
        }
        judge.work.spend(500);
        let known = &bank.values[x];
        let divides = (0..LANES).all(|lane| {
            targets[lane]
                .checked_rem(known[lane])
                .unwrap_or(targets[lane])
                == 0
        });
        let quotients = divides.then(|| lanes::combine(Binary::Divide, targets, known));
        for (operator, needed) in [
            (
                Binary::Add,
                Some(lanes::combine(Binary::Subtract, targets, known)),
            ),
            (
                Binary::Subtract,
                Some(lanes::combine(Binary::Add, targets, known)),
            ),
            (
                Binary::Xor,
                Some(lanes::combine(Binary::Xor, targets, known)),
            ),
            (Binary::Multiply, quotients),
        ] {
            let y = needed.and_then(|needed| bank.find(&needed));
            if let Some(y) = y.filter(|&y| judge.wants_whole(bank.costs[x] + bank.costs[y] + 2)) {
                judge.offer(bank.join(operator, y, x));
            }
        }
        if let Some(modulus) =
            common_divisor((0..LANES).map(|lane| known[lane].wrapping_sub(targets[lane])))
            && (0..LANES).all(|lane| known[lane] % modulus == targets[lane])
        {
            judge.offer(with_number(Binary::Remainder, bank.term(x), modulus));
        }
        if let Some(divisor) = divisor(known, targets) {
            judge.offer(with_number(Binary::Divide, bank.term(x), divisor));
        }
        if let Some((slope, offset)) = line(known, targets) {
            let scaled = match slope.abs() {
                1 => bank.term(x),
                steep => with_number(Binary::Multiply, bank.term(x), steep),
            };
            judge.offer(match offset {
                _ if slope < 0 => Term::binary(Binary::Subtract, Term::Number(offset), scaled),
                0 => scaled,
                1.. => with_number(Binary::Add, scaled, offset),
                _ => with_number(Binary::Subtract, scaled, -offset),
            });
        }
    }
}

/// The greatest, if it is above 1.
fn common_divisor(mut numbers: impl Iterator<Item = i32>) -> Option<i32> {
    let common = numbers.try_fold(0, |common, number| {
        Some(lanes::gcd(number, common)).filter(|&next| next != 1)
    });
    common.filter(|&common| common > 1)
}

fn divisor(known: &Lanes, targets: &Lanes) -> Option<i32> {
    let (mut least, mut most) = (2, i32::MAX);
    for (&value, &target) in known.iter().zip(targets) {
        least = least.max((value / target.max(0).saturating_add(1)).saturating_add(1));
        most = most.min(value.checked_div(target).unwrap_or(most));
        if least > most || target < 0 {
            return None;
        }
    }
    Some(least)
}

/// The slope and the offset.
fn line(known: &Lanes, targets: &Lanes) -> Option<(i128, i128)> {
    let mut pairs = (0..LANES).map(|lane| (i128::from(known[lane]), i128::from(targets[lane])));
    let (x, y) = pairs.next()?;
    let (other_x, other_y) = pairs.clone().find(|&(other, _)| other != x)?;
    let slope = (other_y - y) / (other_x - x);
    let offset = y - slope * x;
    (slope != 0 && pairs.all(|(x, y)| slope * x + offset == y)).then_some((slope, offset))
}

/// `x == y`, and `x <= c` and `x % c == d` for any numbers, and the opposite of each.
pub fn conditions(bank: &Bank, targets: &Lanes, judge: &mut Judge) {
    let losses = lanes::mask(|lane| targets[lane] != 0);
    if losses == 0 || !losses == 0 {
        return judge.offer(Term::Number(targets[0].into()));
    }
    if let Some(id) = bank.find(targets) {
        judge.offer(bank.term(id));
    }
    for (inside, equal, at_most) in [
        (losses, Binary::Equal, Binary::AtMost),
        (!losses, Binary::Unequal, Binary::Greater),
    ] {
        let [inside, outside] =
            [inside, !inside].map(|mask| lanes::members(mask.into()).collect_vec());
        let mut by_inside = Vec::new();
        for x in bank.ids() {
            if !judge.wants_whole(bank.costs[x] + 4) {
                break;
            }
            judge.work.spend(350);
            let known = &bank.values[x];
            let mut masked = [0; LANES];
            inside.iter().for_each(|&lane| masked[lane] = known[lane]);
            by_inside.push((lanes::fingerprint(&masked), x));

            let first = known[inside[0]];
            let most = inside
                .iter()
                .fold(first, |most, &lane| most.max(known[lane]));
            if outside.iter().all(|&lane| known[lane] > most) {
                judge.offer(with_number(at_most, bank.term(x), most));
            }
            if let Some(modulus) =
                common_divisor(inside.iter().map(|&lane| known[lane].wrapping_sub(first)))
                && inside
                    .iter()
                    .all(|&lane| known[lane] % modulus == first % modulus)
                && outside
                    .iter()
                    .all(|&lane| known[lane] % modulus != first % modulus)
            {
                let residue = with_number(Binary::Remainder, bank.term(x), modulus);
                judge.offer(with_number(equal, residue, first % modulus));
            }
        }
        by_inside.sort_unstable();
        for alike in by_inside.chunk_by(|a, b| a.0 == b.0) {
            let differ = |x: Id, y: Id| {
                outside
                    .iter()
                    .all(|&lane| bank.values[x][lane] != bank.values[y][lane])
            };
            for (place, &(_, x)) in alike.iter().enumerate() {
                for &(_, y) in &alike[..place.min(24)] {
                    judge.work.spend(10);
                    if judge.wants_whole(bank.costs[x] + bank.costs[y] + 3) && differ(x, y) {
                        judge.offer(bank.join(equal, x, y));
                    }
                }
            }
        }
    }
}
