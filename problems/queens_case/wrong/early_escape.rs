//! WA: lets the queen escape as soon as she steps on an exit, before the army has replied.

const TRAPPED: bool = true;

/// Whether the queen wins, or `None` for a draw. Turn 0 is hers.
fn solve(cells: &[u8], width: usize) -> Option<bool> {
    let count = cells.len();
    let steps = |at: usize| {
        let apart =
            |to: usize| (at / width).abs_diff(to / width) + (at % width).abs_diff(to % width);
        Vec::from_iter((0..count).filter(|&to| cells[to] != b'#' && apart(to) <= 1))
    };
    let steps = Vec::from_iter((0..count).map(steps));
    let mut escapes = vec![vec![[None; 2]; count]; count];
    let mut left = vec![vec![[0; 2]; count]; count];
    let mut decided: Vec<[u16; 3]> = Vec::new();
    let floor = || (0..count).filter(|&at| cells[at] != b'#');
    for (queen, army) in floor().flat_map(|queen| floor().map(move |army| (queen, army))) {
        for turn in 0..2 {
            left[queen][army][turn] = steps[[queen, army][turn]].len() as u8;
            if queen == army || cells[queen] == b'E' && (TRAPPED || turn == 0) {
                escapes[queen][army][turn] = Some(queen != army);
                decided.push([queen, army, turn].map(|part| part as u16));
            }
        }
    }
    while let Some([queen, army, turn]) = decided.pop().map(|parts| parts.map(usize::from)) {
        let (result, turn) = (escapes[queen][army][turn], 1 - turn);
        for &from in &steps[[queen, army][turn]] {
            let (queen, army) = [(from, army), (queen, from)][turn];
            left[queen][army][turn] -= 1;
            let settled = result == Some(turn == 0) || left[queen][army][turn] == 0;
            if settled && escapes[queen][army][turn].is_none() {
                escapes[queen][army][turn] = result;
                decided.push([queen, army, turn].map(|part| part as u16));
            }
        }
    }
    let find = |letter| cells.iter().position(|&cell| cell == letter).unwrap();
    escapes[find(b'Q')][find(b'A')][0]
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    while let (Some(width), Some(height)) = (words.next(), words.next()) {
        let rows = words.by_ref().take(height.parse().unwrap());
        let cells = Vec::from_iter(rows.flat_map(str::bytes));
        match solve(&cells, width.parse().unwrap()) {
            Some(true) => println!("Queen can escape."),
            Some(false) => println!("Army can catch Queen."),
            None => println!("Queen can not escape and Army can not catch Queen."),
        }
    }
}
