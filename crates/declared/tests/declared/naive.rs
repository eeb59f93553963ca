//! A generator that walks the squares one by one, against which the tables are checked.

use std::collections::BTreeMap;

use fastrand::Rng;
use oddboard_declared::{Notation, Start, VariantsFile};

use crate::moves;

type Point = (i32, i32);
/// Each square's letter. A hole is `*`, an empty square `.`, and what is off the board is missing.
type Board = BTreeMap<Point, char>;

/// Each letter, and its moves. [`targets`] says the same in code.
const PIECES: [(char, &str); 9] = [
    ('c', "mRcpR"),
    ('g', "gQ"),
    ('h', "nN"),
    ('r', "NN"),
    ('y', "[F?R]"),
    ('m', "[W-B]"),
    ('s', "fR3bF"),
    ('v', "pB"),
    ('d', "mWcDD"),
];

fn images(long: i32, short: i32) -> Vec<Point> {
    let all = (-3..=3).flat_map(|x| (-3..=3).map(move |y: i32| (x, y)));
    all.filter(|&(x, y): &Point| (x.abs().max(y.abs()), x.abs().min(y.abs())) == (long, short))
        .collect()
}

/// The places in a line, split after each piece or hole.
fn stretches(board: &Board, from: Point, (x, y): Point) -> Vec<Vec<Point>> {
    let line = (1..).map(|steps| (from.0 + steps * x, from.1 + steps * y));
    let line: Vec<_> = line.take_while(|at| board.contains_key(at)).collect();
    let mut stretches: Vec<_> =
        line.split_inclusive(|at| board[at] != '.').map(<[_]>::to_vec).collect();
    stretches.resize(2, Vec::new());
    stretches
}

/// Where the piece on `from` could capture, or else where it could move.
fn targets(board: &Board, from: Point, capturing: bool) -> Vec<Point> {
    let forward = if board[&from].is_uppercase() { 1 } else { -1 };
    let shifted = |(x, y): Point| (from.0 + x, from.1 + y);
    let is_empty = |step| board.get(&shifted(step)) == Some(&'.');
    let ride = |steps: Vec<Point>, stretch: usize, most: usize| -> Vec<Point> {
        let line = |step| stretches(board, from, step).swap_remove(stretch).into_iter().take(most);
        steps.into_iter().flat_map(line).collect()
    };
    let bent = |leap: Point, slides: [Point; 2]| {
        let slides = slides.into_iter().filter(move |_| is_empty(leap));
        slides.flat_map(move |step| stretches(board, shifted(leap), step).swap_remove(0))
    };
    let compass = [images(1, 0), images(1, 1)].concat();
    match board[&from].to_ascii_lowercase() {
        'k' => ride(compass, 0, 1),
        'c' => ride(images(1, 0), usize::from(capturing), 99),
        'g' => ride(compass, 1, 1),
        'h' => {
            ride(images(2, 1).into_iter().filter(|(x, y)| is_empty((x / 2, y / 2))).collect(), 0, 1)
        }
        'r' => ride(images(2, 1), 0, 99),
        'y' => {
            let slides = images(1, 1).into_iter().flat_map(|(x, y)| bent((x, y), [(x, 0), (0, y)]));
            slides.chain(ride(images(1, 1), 0, 1)).collect()
        }
        'm' => {
            let slides = |(x, y)| bent((x, y), [(x + y, y + x), (x - y, y - x)]);
            images(1, 0).into_iter().flat_map(slides).collect()
        }
        's' => [ride(vec![(0, forward)], 0, 3), ride(vec![(1, -forward), (-1, -forward)], 0, 1)]
            .concat(),
        'v' => ride(images(1, 1), 1, 99),
        _ if capturing => ride(images(2, 0), 0, 99),
        _ => ride(images(1, 0), 0, 1),
    }
}

fn army(board: &Board, white: bool) -> Vec<Point> {
    let is_ours = |letter: char| letter.is_alphabetic() && letter.is_uppercase() == white;
    board.keys().copied().filter(|at| is_ours(board[at])).collect()
}

fn is_checked(board: &Board, white: bool) -> bool {
    let mut attacked = army(board, !white).into_iter().flat_map(|from| targets(board, from, true));
    attacked.any(|at| board[&at] == if white { 'K' } else { 'k' })
}

fn after(board: &Board, from: Point, to: Point) -> Board {
    let mut next = board.clone();
    next.extend([(from, '.'), (to, board[&from])]);
    next
}

fn legal(board: &Board, white: bool) -> BTreeMap<String, (Point, Point)> {
    let name = |(file, rank): Point| format!("{}{}", char::from(b'a' + file as u8), rank + 1);
    let enemies = army(board, !white);
    let mut moves = BTreeMap::new();
    for from in army(board, white) {
        let steps = targets(board, from, false).into_iter().filter(|to| board[to] == '.');
        let captures = targets(board, from, true).into_iter().filter(|to| enemies.contains(to));
        for to in steps.chain(captures).filter(|&to| !is_checked(&after(board, from, to), white)) {
            moves.insert(name(from) + &name(to), (from, to));
        }
    }
    moves
}

fn random_board(rng: &mut Rng, size: i32) -> Board {
    let mut points: Vec<_> = (0..size).flat_map(|x| (0..size).map(move |y| (x, y))).collect();
    rng.shuffle(&mut points);
    let pieces = PIECES.iter().flat_map(|&(letter, _)| [letter, letter.to_ascii_uppercase()]);
    let letters = "Kk***".chars().chain(pieces).chain(std::iter::repeat('.'));
    points.into_iter().zip(letters).collect()
}

fn declare(board: &Board, size: i32) -> Start {
    let row = |rank| {
        let letters: Vec<_> = (0..size).map(|file| board[&(file, rank)]).collect();
        let run =
            |run: &[char]| if run[0] == '.' { run.len().to_string() } else { run[0].to_string() };
        letters.chunk_by(|a, b| [*a, *b] == ['.'; 2]).map(run).collect::<String>()
    };
    let fen = (0..size).rev().map(row).collect::<Vec<_>>().join("/");
    let mut text =
        format!("[test]\nking = k\nmaxFile = {size}\nmaxRank = {size}\nstartFen = {fen}\n");
    for (number, (letter, betza)) in (1..).zip(PIECES) {
        text += &format!("customPiece{number} = {letter}:{betza}\n");
    }
    VariantsFile::parse(&text).unwrap().game(None).unwrap()
}

/// Plays a random game on both generators, and counts the positions in check.
fn compare(mut position: impl Notation, mut board: Board, rng: &mut Rng) -> usize {
    let mut checks = 0;
    for white in [true, false].into_iter().cycle().take(24) {
        let expected = legal(&board, white);
        assert_eq!(
            moves(&position),
            Vec::from_iter(expected.keys().cloned()),
            "{}",
            position.position_text()
        );
        assert_eq!(position.count_moves(), expected.len());
        checks += usize::from(is_checked(&board, white));
        let Some((text, &(from, to))) = rng.choice(&expected) else { break };
        position.play_text(text).unwrap();
        board = after(&board, from, to);
    }
    checks
}

#[test]
fn hoppers_lame_leapers_and_bent_riders_move_as_the_naive_ones_do() {
    let mut rng = Rng::with_seed(1);
    let mut checks = 0;
    for size in [6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 8, 8, 11, 13, 16] {
        let boards = std::iter::repeat_with(|| random_board(&mut rng, size));
        let board = boards.into_iter().find(|board| !is_checked(board, false)).unwrap();
        checks += match declare(&board, size) {
            Start::Narrow(start) => compare(start, board, &mut rng),
            Start::Wide(start) => compare(start, board, &mut rng),
        };
    }
    assert!(checks >= 20, "the games had only {checks} checks");
}
