//! The rules of HDU 3094: cut an edge of a rooted tree, and discard what falls off.

use hdu_referee::{paired, Size};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

const LARGEST: u64 = 100_000;

/// Each vertex's parent, which comes before it. The root is first, and is its own parent.
type Tree = Vec<usize>;

/// Numbers the vertices outward from vertex 1. Those that it cannot reach are missing.
fn rooted(edges: &[(u64, u64)]) -> Tree {
    let mut neighbours = vec![Vec::new(); edges.len() + 2];
    for &(a, b) in edges {
        neighbours[a as usize].push(b as usize);
        neighbours[b as usize].push(a as usize);
    }
    let mut seen = vec![false; neighbours.len()];
    seen[1] = true;
    let (mut labels, mut parents, mut place) = (vec![1], vec![0], 0);
    while let Some(&label) = labels.get(place) {
        for &next in &neighbours[label] {
            if !std::mem::replace(&mut seen[next], true) {
                labels.push(next);
                parents.push(place);
            }
        }
        place += 1;
    }
    parents
}

/// The colon principle: the branches at a vertex are worth one stalk, the xor of their own.
fn grundy_value(parents: &Tree) -> usize {
    let mut values = vec![0; parents.len()];
    for vertex in (1..parents.len()).rev() {
        values[parents[vertex]] ^= values[vertex] + 1;
    }
    values[0]
}

/// A path, a deep tree, a bushy one or a wide one.
fn draw_tree(draw: &mut Draw, vertices: u64) -> Tree {
    let shape = draw.any(0..=3);
    let parent = |before: u64| match shape {
        0 => before,
        1 => draw.any(before.saturating_sub(2)..=before),
        2 => draw.any(0..=before),
        _ => draw.any(0..=before.min(2)),
    };
    let parents = (0..vertices - 1).map(parent);
    [0].into_iter()
        .chain(parents)
        .map(|parent| parent as usize)
        .collect()
}

/// Joins another tree at the root.
fn graft(tree: &mut Tree, other: &Tree) {
    let offset = tree.len() - 1;
    tree.extend(
        other[1..]
            .iter()
            .map(|&parent| if parent == 0 { 0 } else { parent + offset }),
    );
}

fn path(edges: usize) -> Tree {
    [0].into_iter().chain(0..edges).collect()
}

/// A loss, for an odd number of vertices: a tree, the path that cancels it, and two twins.
fn draw_balanced_tree(draw: &mut Draw, vertices: u64) -> Tree {
    let mut tree = draw_tree(draw, vertices.div_ceil(2));
    let stalk = path(grundy_value(&tree));
    graft(&mut tree, &stalk);
    let twin = draw_tree(draw, (vertices - tree.len() as u64) / 2 + 1);
    graft(&mut tree, &twin);
    graft(&mut tree, &twin);
    tree
}

#[derive(Default)]
struct Rules;

impl Referee for Rules {
    type Case = Tree;
    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: usize = 100;

    fn read(input: &mut Input) -> Result<Tree, Invalid> {
        let count = input.number("N", 1..=LARGEST)?;
        let vertex = |input: &mut Input| input.number("a vertex", 1..=count);
        let tree = rooted(&input.repeat(count - 1, |input| Ok((vertex(input)?, vertex(input)?)))?);
        input.require(tree.len() as u64 == count, "the edges must form a tree")?;
        Ok(tree)
    }

    fn generate(draw: &mut Draw) -> String {
        let mut count = draw.length(1..=LARGEST, 14);
        // An odd number of edges always wins.
        if count % 2 == 0 && (draw.wants_loss() || draw.one_in(2)) {
            count -= 1;
        }
        let tree = if draw.wants_loss() && draw.size() != Size::Small {
            draw_balanced_tree(draw, count)
        } else {
            draw_tree(draw, count)
        };
        let mut labels: Vec<u64> = (1..=count).collect();
        draw.shuffle(&mut labels[1..]);
        let edge = |vertex: usize| {
            let (a, b) = (labels[vertex], labels[tree[vertex]]);
            if draw.one_in(2) {
                (a, b)
            } else {
                (b, a)
            }
        };
        let mut edges: Vec<_> = (1..tree.len()).map(edge).collect();
        draw.shuffle(&mut edges);
        paired(&[count], &edges)
    }

    /// No edge, one edge, and the greatest depth.
    fn edges() -> Vec<String> {
        let path = |count: u64| {
            paired(
                &[count],
                &(1..count).map(|at| (at, at + 1)).collect::<Vec<_>>(),
            )
        };
        [1, 2, LARGEST].map(path).into()
    }

    /// A position has a bit for each vertex that still stands.
    fn search(&mut self, parents: &Tree) -> Option<Ruling> {
        let cut_below = |standing: u32, cut: usize| {
            (cut..parents.len()).fold(standing, |standing, vertex| {
                let falls = vertex == cut || standing >> parents[vertex] & 1 == 0;
                standing & !(u32::from(falls) << vertex)
            })
        };
        let moves = |&standing: &u32| {
            let cuts = (1..parents.len()).filter(|vertex| standing >> vertex & 1 == 1);
            cuts.map(|cut| cut_below(standing, cut)).collect()
        };
        (parents.len() <= 14)
            .then(|| ruling(Search::default().wins((1 << parents.len()) - 1, moves)))
    }

    fn formula(&mut self, tree: &Tree) -> Option<Ruling> {
        Some(ruling(grundy_value(tree) != 0))
    }
}

fn ruling(wins: bool) -> Ruling {
    Ruling::pick(wins, "Alice", "Bob")
}

fn main() {
    hdu_referee::serve::<Rules>();
}
