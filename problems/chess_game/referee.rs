//! The rules of HDU 1524: move one of several tokens along an edge of an acyclic graph.

use hdu_referee::{in_one_part, spaced, Size};
use hdu_referee::{Draw, Framing, Input, Invalid, Referee, Ruling, Search};

struct Case {
    targets: Vec<Vec<u64>>,
    queries: Vec<Vec<u64>>,
}

/// The vertices, each after all that lead to it. Those on or behind a cycle are missing.
fn sources_first(targets: &[Vec<u64>]) -> Vec<usize> {
    let mut entering = vec![0; targets.len()];
    for &target in targets.iter().flatten() {
        entering[target as usize] += 1;
    }
    let mut free: Vec<usize> = (0..targets.len()).filter(|&at| entering[at] == 0).collect();
    let mut order = Vec::new();
    while let Some(vertex) = free.pop() {
        order.push(vertex);
        for &target in &targets[vertex] {
            entering[target as usize] -= 1;
            if entering[target as usize] == 0 {
                free.push(target as usize);
            }
        }
    }
    order
}

/// Sprague and Grundy: a vertex's value is the least that no move reaches.
fn grundy_values(targets: &[Vec<u64>]) -> Vec<u64> {
    let mut values = vec![0; targets.len()];
    for vertex in sources_first(targets).into_iter().rev() {
        let mut reached = vec![false; targets.len()];
        for &target in &targets[vertex] {
            reached[values[target as usize] as usize] = true;
        }
        values[vertex] = reached.iter().take_while(|&&seen| seen).count() as u64;
    }
    values
}

fn sum(values: &[u64], tokens: &[u64]) -> u64 {
    tokens
        .iter()
        .fold(0, |sum, &token| sum ^ values[token as usize])
}

/// Tokens with the outcome tossed for, if moving one at a time soon finds it.
fn draw_query(draw: &mut Draw, values: &[u64]) -> Vec<u64> {
    let vertex = |draw: &mut Draw| draw.any(0..=values.len() as u64 - 1);
    let mut tokens: Vec<u64> = (0..draw.length(1..=10, 4)).map(|_| vertex(draw)).collect();
    let lost = draw.one_in(2);
    for place in (0..tokens.len()).cycle().take(5 * values.len()) {
        if (sum(values, &tokens) == 0) == lost {
            break;
        }
        tokens[place] = vertex(draw);
    }
    tokens
}

fn text(targets: &[Vec<u64>], queries: &[Vec<u64>]) -> String {
    let line = |list: &Vec<u64>| spaced(&[&[list.len() as u64], &list[..]].concat()) + "\n";
    let lines: String = targets.iter().chain(queries).map(line).collect();
    format!("{}\n{lines}0", targets.len())
}

#[derive(Default)]
struct Rules;

impl Referee for Rules {
    type Case = Case;
    const FRAMING: Framing = Framing::ToEndOfFile;

    fn read(input: &mut Input) -> Result<Case, Invalid> {
        let count = input.number("N", 1..=1000)?;
        let vertex = |input: &mut Input| input.number("a vertex", 0..=count - 1);
        let targets = input.repeat(count, |input| input.list("an out-degree", 0..=1000, vertex))?;
        let acyclic = sources_first(&targets).len() == targets.len();
        input.require(acyclic, "the graph must have no cycle")?;
        let queries = input.until_zero(|input| input.list("M", 1..=10, vertex))?;
        Ok(Case { targets, queries })
    }

    fn generate(draw: &mut Draw) -> String {
        let mut order: Vec<u64> = (0..draw.length(1..=1000, 8)).collect();
        draw.shuffle(&mut order);
        let rarity = [1, 2, 3, 1 + order.len() as u64 / 4][draw.any(0..=3) as usize];
        let mut targets = vec![Vec::new(); order.len()];
        for (place, &vertex) in order.iter().enumerate() {
            let earlier = order[..place].iter().filter(|_| draw.one_in(rarity));
            targets[vertex as usize].extend(earlier);
        }
        let values = grundy_values(&targets);
        // The statement does not bound the queries.
        let count = if draw.size() == Size::Max {
            1000
        } else {
            draw.any(1..=5)
        };
        let queries: Vec<_> = (0..count).map(|_| draw_query(draw, &values)).collect();
        text(&targets, &queries)
    }

    /// One vertex, no query, and the longest path in each direction.
    fn edges() -> Vec<String> {
        let up: Vec<Vec<u64>> = (1..=1000)
            .map(|next| (next..1000).take(1).collect())
            .collect();
        let down: Vec<Vec<u64>> = (0..1000)
            .map(|at| (0..at).rev().take(1).collect())
            .collect();
        let queries = [vec![0], vec![999], vec![0, 999], vec![998; 10]];
        vec![
            "1\n0\n1 0\n0".into(),
            "2\n1 1\n0\n0".into(),
            text(&up, &queries),
            text(&down, &queries),
        ]
    }

    fn search(&mut self, Case { targets, queries }: &Case) -> Option<Ruling> {
        let states = |tokens: &Vec<u64>| (targets.len() as f64).powi(tokens.len() as i32 + 1);
        if queries.iter().any(|tokens| states(tokens) > 40_000.0) {
            return None;
        }
        let steps = |token: u64| targets[token as usize].iter().copied().map(Some);
        let moves = |tokens: &Vec<u64>| in_one_part(tokens, steps);
        let mut search = Search::default();
        Some(ruling(
            queries
                .iter()
                .map(|tokens| search.wins(tokens.clone(), moves)),
        ))
    }

    fn formula(&mut self, Case { targets, queries }: &Case) -> Option<Ruling> {
        let values = grundy_values(targets);
        Some(ruling(
            queries.iter().map(|tokens| sum(&values, tokens) != 0),
        ))
    }
}

fn ruling(wins: impl Iterator<Item = bool>) -> Ruling {
    let wins: Vec<bool> = wins.collect();
    let word = |&won: &bool| if won { "WIN" } else { "LOSE" };
    Ruling::of_queries(&wins, wins.iter().map(word).collect::<Vec<_>>().join("\n"))
}

fn main() {
    hdu_referee::serve::<Rules>();
}
