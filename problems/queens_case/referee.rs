//! The rules of HDU 3514: a queen makes for an exit of a maze, and an army chases her.

use hdu_referee::{length, number, repeat, word, Draw, Problem, Ruling, Search, Shape};

type Map = Vec<Vec<u8>>;
type Case = ((u64, u64), Map);
type Cell = (usize, usize);

fn cells_of(map: &Map, letters: &[u8]) -> Vec<Cell> {
    let all = (0..map.len()).flat_map(|y| (0..map[0].len()).map(move |x| (y, x)));
    all.filter(|&(y, x)| letters.contains(&map[y][x])).collect()
}

/// Staying, and the steps to a side that are not into a wall.
fn steps(map: &Map, (y, x): Cell) -> impl Iterator<Item = Cell> + '_ {
    let all = [
        (y, x),
        (y + 1, x),
        (y, x + 1),
        (y.wrapping_sub(1), x),
        (y, x.wrapping_sub(1)),
    ];
    all.into_iter()
        .filter(|&(y, x)| y < map.len() && x < map[0].len() && map[y][x] != b'#')
}

/// Whether the queen wins. The move to `None` claims a win: the other player has no reply.
fn search(map: &Map) -> Option<bool> {
    let start = (cells_of(map, b"Q")[0], cells_of(map, b"A")[0], true);
    Search::default().wins_with_cycles(Some(start), |&position| match position {
        None => vec![],
        Some((queen, army, true)) if queen == army => vec![],
        Some((queen, army, false)) if queen == army => vec![None],
        Some(((y, x), _, true)) if map[y][x] == b'E' => vec![None],
        Some((queen, army, true)) => steps(map, queen)
            .map(|to| Some((to, army, false)))
            .collect(),
        Some((queen, army, false)) => steps(map, army).map(|to| Some((queen, to, true))).collect(),
    })
}

fn ruling(escapes: Option<bool>) -> Ruling {
    let text = match escapes {
        Some(true) => "Queen can escape.",
        Some(false) => "Army can catch Queen.",
        None => "Queen can not escape and Army can not catch Queen.",
    };
    Ruling::new(escapes == Some(true), text)
}

fn is_palace((_, map): &Case) -> bool {
    let [mut open, armies, exits] = [b"Q", b"A", b"E"].map(|letter| cells_of(map, letter));
    let (pieces, mut unseen) = ((open.len(), armies.len()), map.clone());
    while let Some((y, x)) = open.pop() {
        unseen[y][x] = b'#';
        open.extend(steps(&unseen, (y, x)));
    }
    pieces == (1, 1) && !exits.is_empty() && cells_of(&unseen, b"AE").is_empty()
}

/// Digs a maze with no loops, in which the army can corner her, or with some, or with no walls.
fn dig(draw: &mut Draw, (_, map): &mut Case) {
    map.iter_mut().for_each(|row| row.fill(b'.'));
    let (hall, loop_once_in) = (map.clone(), draw.pick(&[1, 8, u64::MAX]));
    map.iter_mut().for_each(|row| row.fill(b'#'));
    let mut walls = vec![draw.pick(&cells_of(map, b"#"))];
    while let Some((y, x)) = walls.pop() {
        if map[y][x] == b'#' && (steps(map, (y, x)).count() < 2 || draw.one_in(loop_once_in)) {
            map[y][x] = b'.';
            let old = walls.len();
            walls.extend(steps(&hall, (y, x)));
            draw.shuffle(&mut walls[old..]);
        }
    }
    let mut cells = cells_of(map, b".");
    draw.shuffle(&mut cells);
    for ((y, x), letter) in cells
        .into_iter()
        .zip(draw.pick(&["QAE", "QAEE", "QAEEE"]).bytes())
    {
        map[y][x] = letter;
    }
}

fn main() {
    let side = |name| length(name, 1..=30).small(5);
    let row = |width| word(number("a row", width..=width), ".#QAE");
    let case = (side("W"), side("H"))
        .then(move |&(width, height)| repeat(height, row(width)).one_to_a_line())
        .adjusted(dig)
        .such_that(
            "one Q and one A must both reach every E, and there must be one",
            is_palace,
        );
    Problem::to_end_of_file(case)
        // No count is stated, and a case has up to 1.62 million positions.
        .most_cases(5)
        .modest_cases(2)
        .bench_cases(5)
        .search(|(_, map)| ruling(search(map)))
        .searched_when(|_| true)
        .serve();
}
