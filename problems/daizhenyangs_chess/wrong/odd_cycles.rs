//! WA: looks for augmenting paths as in a bipartite graph, and ignores odd cycles.

const TRAPPED: bool = true;
const NONE: usize = usize::MAX;

/// Matches `root` if an augmenting path starts there.
fn augment(near: &[Vec<usize>], mate: &mut [usize], root: usize) -> bool {
    let mut parent = vec![NONE; near.len()];
    let mut base = Vec::from_iter(0..near.len());
    let (mut even, mut next) = (vec![root], 0);
    while let Some(&from) = even.get(next) {
        next += 1;
        for &to in &near[from] {
            if !even.contains(&to) && parent[to] == NONE {
                parent[to] = from;
                if mate[to] == NONE {
                    let mut odd = to;
                    while odd != NONE {
                        mate[odd] = parent[odd];
                        odd = std::mem::replace(&mut mate[parent[odd]], odd);
                    }
                    return true;
                }
                even.push(mate[to]);
            } else if !TRAPPED && even.contains(&to) && base[from] != base[to] {
                let above = |&at: &usize| (at != root).then(|| base[parent[mate[at]]]);
                let climb = |at: usize| std::iter::successors(Some(base[at]), above);
                let top = climb(from).find(|&at| climb(to).any(|it| it == at));
                let (top, mut cycle) = (top.unwrap(), Vec::new());
                for (mut at, mut other) in [(from, to), (to, from)] {
                    while base[at] != top {
                        cycle.extend([base[at], base[mate[at]]]);
                        parent[at] = other;
                        (at, other) = (parent[mate[at]], mate[at]);
                    }
                }
                for (at, base) in base.iter_mut().enumerate() {
                    if cycle.contains(base) {
                        *base = top;
                        even.extend((!even.contains(&at)).then_some(at));
                    }
                }
            }
        }
    }
    false
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    for case in 1..=words.next().unwrap().parse().unwrap() {
        let [rows, columns] = [(); 2].map(|_| words.next().unwrap().parse::<usize>().unwrap());
        let cells = Vec::from_iter(words.by_ref().take(rows).flat_map(str::bytes));
        let neighbours = |from: usize| {
            let is_move = |to: usize| {
                let down = (from / columns).abs_diff(to / columns);
                let across = (from % columns).abs_diff(to % columns);
                matches!((down, across), (0, 1) | (1, 0) | (1 | 2, 1 | 2))
            };
            Vec::from_iter((0..cells.len()).filter(|&to| cells[to] == b'.' && is_move(to)))
        };
        let near = Vec::from_iter((0..cells.len()).map(neighbours));
        let mut mate = vec![NONE; cells.len()];
        for (at, &cell) in cells.iter().enumerate() {
            if cell == b'.' && mate[at] == NONE {
                augment(&near, &mut mate, at);
            }
        }
        let king = cells.iter().position(|&cell| cell == b'K').unwrap();
        let wins = augment(&near, &mut mate, king);
        let result = if wins { "win" } else { "lose" };
        println!("Case #{case}: daizhenyang {result}");
    }
}
