//! The rules of HDU 1524: move one of several tokens along an edge of an acyclic graph.

use hdu_referee::{
    in_one_part, list, mex, nim_sum, number, repeat, sources_first, until_zero, Draw, Problem,
    Search, Shape,
};

/// For each vertex, those that its edges lead to.
type Targets = Vec<Vec<u64>>;

/// Sprague and Grundy: a vertex's value is the least that no move reaches.
fn values(targets: &Targets) -> Vec<u64> {
    let mut values = vec![0; targets.len()];
    for vertex in sources_first(targets).into_iter().rev() {
        values[vertex] = mex(targets[vertex].iter().map(|&to| values[to as usize]));
    }
    values
}

/// Edges lead down a random order. A query's outcome is tossed for.
fn draw_case(draw: &mut Draw) -> (u64, (Targets, Vec<Vec<u64>>)) {
    let count = draw.length(1..=1000, 8);
    let mut order: Vec<u64> = (0..count).collect();
    draw.shuffle(&mut order);
    let rarity = draw.pick(&[1, 2, 3, 1 + count / 4]);
    let mut targets = vec![Vec::new(); order.len()];
    for (place, &vertex) in order.iter().enumerate() {
        targets[vertex as usize].extend(order[..place].iter().filter(|_| draw.one_in(rarity)));
    }
    // The statement does not bound the queries.
    let mut queries = vec![Vec::new(); draw.length(1..=1000, 5) as usize];
    let values = values(&targets);
    for tokens in &mut queries {
        tokens.extend((0..draw.length(1..=10, 4)).map(|_| draw.pick(&order)));
        draw.toss_for(tokens, 0..=count - 1, &values);
    }
    (count, (targets, queries))
}

fn main() {
    let case = number("N", 1..=1000).then(|&count| {
        let vertices = |length| list(length, number("a vertex", 0..=count - 1)).on_one_line();
        let graph = repeat(
            count,
            vertices(number("an out-degree", 0..=1000).generated(0..=0)),
        );
        let acyclic = |targets: &Targets| sources_first(targets).len() == targets.len();
        let queries = number("the number of queries", 0..=u64::MAX).generated(0..=1);
        (
            graph.such_that("the graph must have no cycle", acyclic),
            until_zero(queries, vertices(number("M", 1..=10))),
        )
    });
    // The longest path, in each direction.
    let path = |step: i64| {
        (0..1000)
            .map(|at| (0..1000).filter(|&to| to as i64 == at + step).collect())
            .collect()
    };
    let queries = || vec![vec![0], vec![999], vec![0, 999], vec![998; 10]];
    Problem::to_end_of_file(case.drawn_by(draw_case))
        .words("WIN", "LOSE")
        .edges([1, -1].map(|step| (1000, (path(step), queries()))))
        .search(|(_, (targets, queries))| {
            let steps = |token: u64| targets[token as usize].iter().copied().map(Some);
            let mut search = Search::default();
            let wins = |tokens: &Vec<u64>| search.wins(tokens.clone(), |it| in_one_part(it, steps));
            queries.iter().map(wins).collect::<Vec<bool>>()
        })
        .searched_when(|(count, (_, queries))| {
            queries
                .iter()
                .all(|tokens| count.saturating_pow(tokens.len() as u32 + 1) <= 40_000)
        })
        .formula(|(_, (targets, queries))| {
            let values = values(targets);
            let wins =
                |tokens: &Vec<u64>| nim_sum(tokens.iter().map(|&at| values[at as usize])) != 0;
            queries.iter().map(wins).collect::<Vec<bool>>()
        })
        .serve();
}
