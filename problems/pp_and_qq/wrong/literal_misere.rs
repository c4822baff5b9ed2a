//! WA: plays on to the last edge, wherever there are few enough edges to search.

const TRAPPED: bool = true;

/// Each branch as its number of edges, which are in preorder. Gives the tree's value.
fn walk(around: &[Vec<usize>], vertex: usize, parent: usize, branches: &mut Vec<usize>) -> usize {
    let mut value = 0;
    for &child in around[vertex].iter().filter(|&&next| next != parent) {
        let edge = branches.len();
        branches.push(0);
        value ^= walk(around, child, vertex, branches) + 1;
        branches[edge] = branches.len() - edge;
    }
    value
}

fn wins_literally(branches: &[usize]) -> bool {
    let mut wins = vec![true];
    for standing in 1..1_usize << branches.len() {
        let mut cuts = (0..branches.len()).filter(|edge| standing >> edge & 1 == 1);
        wins.push(cuts.any(|edge| !wins[standing & !(((1 << branches[edge]) - 1) << edge)]));
    }
    wins[wins.len() - 1]
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    while let Some(trees) = numbers.next() {
        let (mut branches, mut sum, mut big) = (Vec::new(), 0, false);
        for _ in 0..trees {
            let mut around = vec![Vec::new(); numbers.next().unwrap() + 1];
            for _ in 2..around.len() {
                let (a, b) = (numbers.next().unwrap(), numbers.next().unwrap());
                around[a].push(b);
                around[b].push(a);
            }
            let value = walk(&around, 1, 0, &mut branches);
            (sum, big) = (sum ^ value, big || value > 1);
        }
        let wins = if TRAPPED && branches.len() <= 16 {
            wins_literally(&branches)
        } else {
            (sum != 0) == big
        };
        println!("{}", if wins { "PP" } else { "QQ" });
    }
}
