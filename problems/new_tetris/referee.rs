//! The rules of HDU 1760: cover a 2 x 2 block of free cells.

use hdu_referee::{grid, number, Draw, Problem, Search, Shape, Size};

type Board = Vec<Vec<u8>>;

fn is_allowed(board: &Board) -> bool {
    let cells = board.concat();
    cells.len() < 50 && cells.iter().filter(|&&cell| cell == b'0').count() <= 40
}

/// A position has a bit for each cell covered so far.
fn wins(board: &Board) -> bool {
    let (width, mut blocks) = (board[0].len(), Vec::<u64>::new());
    for y in 1..board.len() {
        for x in 1..width {
            let cells = [(y - 1, x - 1), (y - 1, x), (y, x - 1), (y, x)];
            if cells.iter().all(|&(y, x)| board[y][x] == b'0') {
                blocks.push(cells.iter().map(|(y, x)| 1 << (y * width + x)).sum());
            }
        }
    }
    Search::default().wins(0, |covered: &u64| {
        let fitting = blocks.iter().filter(|&block| block & covered == 0);
        fitting.map(|block| block | covered).collect()
    })
}

/// A board with few blocked cells, since one with many has no move.
fn board(draw: &mut Draw) -> Board {
    let height = match draw.size() {
        Size::Max => draw.any(2..=7),
        _ => draw.length(1..=49, 5),
    };
    let width = draw.length(1..=49 / height, 5);
    let mut cells = vec![b'1'; (height * width) as usize];
    let free = (height * width).min(40);
    cells[..draw.number(free * 3 / 4..=free, 40) as usize].fill(b'0');
    draw.shuffle(&mut cells);
    cells.chunks(width as usize).map(Vec::from).collect()
}

fn main() {
    let shape = grid(number("N", 1..=49), number("M", 1..=49), "01")
        .drawn_by(board)
        .such_that("at most 49 cells, and 40 free ones", is_allowed);
    let empty = |(height, width)| vec![vec![b'0'; width]; height];
    Problem::to_end_of_file(shape)
        // No count is known, and a case can have thousands of positions.
        .most_cases(200)
        .modest_cases(10)
        .bench_cases(2000)
        .edges([(1, 40), (40, 1), (2, 20), (20, 2), (4, 10), (5, 8)].map(empty))
        .search(wins)
        .searched_when(|_| true)
        .serve();
}
