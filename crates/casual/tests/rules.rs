//! The rules against known counts, a naive generator and the inventor's sample game.

use oddboard_casual::chess::pieces::{PAWN, pawn_step};
use oddboard_casual::{Casual, FACES, Game, Notation};
use oddboard_game::{Dice, Duel, Faces, Side};
use oddboard_geometry::{Cell, Geometry, grid::Grid};
use oddboard_testkit::{Suite, check_inspect, check_perft_suite, naive_targets};

const PERFT: &str = include_str!("../../../fixtures/perft/casual.epd");
const SAMPLE_GAME: &str = include_str!("../../../fixtures/games/casual-sample.txt");
const BOARD: Grid = Grid::new(8, 8);
const CASTLING: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const CHECK: &str = "4k3/8/8/8/8/8/3B4/r3K3 w - - 0 1";

fn at(text: &str) -> Casual {
    text.parse().unwrap()
}

/// The cells that the piece on `from` could move to, were they empty.
fn naive_way(position: &Casual, from: Cell) -> Vec<Cell> {
    let occupied = |cell| position.duel().piece_at(cell).is_some();
    let (side, piece) = position.duel().piece_at(from).unwrap();
    if piece != PAWN {
        return naive_targets(&BOARD, piece, from, occupied);
    }
    let (forward, home) = if side == Side::White { (1, 1) } else { (-1, 6) };
    let mut way = BOARD.step(from, pawn_step(forward)).to_vec();
    if BOARD.coordinates(from).1 == home && !occupied(way[0]) {
        way.extend(BOARD.step(way[0], pawn_step(forward)));
    }
    way
}

fn naive_moves(position: &Casual) -> Vec<String> {
    let chess = position.duel();
    let mut texts = Vec::new();
    for mv in chess.legal_moves() {
        let text = chess.long_move(mv);
        let from = chess.move_ends(mv).0;
        let allows = |letter| match chess.is_castling(mv) {
            true => "KR".contains(letter),
            false => (0..64).any(|cell| {
                let found = chess.piece_at(cell).map(|(side, piece)| (side, piece.letter));
                found == Some((chess.side(), letter))
                    && (cell == from || naive_way(position, cell).contains(&from))
            }),
        };
        if chess.in_check() {
            texts.push(text);
        } else {
            let rolls = "KQRBNP".chars().filter(|&letter| allows(letter));
            texts.extend(rolls.map(|letter| format!("{letter}:{text}")));
        }
    }
    texts.sort();
    texts
}

/// Every legal capture but en passant is among the threats, with its gain and its faces.
fn check_survey(position: &Casual) {
    let chess = position.duel();
    let mut threats = Vec::new();
    position.survey(|it| threats.push((it.side, it.from, it.to, it.gain, it.faces)));
    position.for_each_plain_move(|plain, faces: Faces| {
        let facts = chess.facts(plain);
        let text = chess.long_move(plain);
        let takes = chess.piece_at(facts.to.into()).is_some() && text.len() == 4;
        if !chess.in_check() && (takes || text.ends_with('q')) {
            let threat = (chess.side(), facts.from, facts.to, facts.gain, faces);
            assert!(threats.contains(&threat), "{text} in {}", position.position_text());
        }
    });
}

#[test]
fn every_perft_count_matches_and_the_game_conforms() {
    let starts = check_perft_suite(&Casual::start(), PERFT, u64::MAX);
    Suite { games: 3, plies: 100 }.run(&starts, |position| {
        let mut moves: Vec<_> =
            position.legal_moves().iter().map(|&mv| position.long_move(mv)).collect();
        moves.sort();
        assert_eq!(moves, naive_moves(position), "{}", position.position_text());
        check_inspect(position);
        check_survey(position);
    });
}

#[test]
fn the_sample_game_plays_through() {
    let mut position = Casual::start();
    for text in SAMPLE_GAME.split_whitespace() {
        let mv = position.parse_move(text).unwrap();
        assert_eq!(position.long_move(mv), text);
        position.play_unchecked(mv);
    }
    let end = "8/1ppk2rp/p4p2/1n4N1/1PP2P2/3P4/1P4P1/4RK2 w - - 0 26";
    assert_eq!(position.position_text(), end);
}

#[test]
fn all_six_faces_can_come_up_at_the_start() {
    let start = Casual::start();
    let moves = start.legal_moves();
    assert!(FACES.iter().all(|&face| moves.iter().any(|&mv| start.face(mv) == Some(face))));
}

#[test]
fn moves_are_read_with_and_without_their_roll() {
    let start = Casual::start();
    let castling = at(CASTLING);
    let check = at(CHECK);
    for (position, typed, long, short) in [
        (&start, "(R) Nc3", "R:b1c3", "(R) Nc3"),
        (&start, "(rook)Nb1-c3!", "R:b1c3", "(R) Nc3"),
        (&start, "r: Nc3", "R:b1c3", "(R) Nc3"),
        (&start, "b1c3", "N:b1c3", "Nc3"),
        (&start, "(P) e4", "P:e2e4", "e4"),
        (&castling, "0-0", "K:e1g1", "O-O"),
        (&castling, "(R) O-O", "R:e1g1", "(R) O-O"),
        (&castling, "R:e1c1", "R:e1c1", "(R) O-O-O"),
        (&check, "Bc1", "d2c1", "Bc1"),
    ] {
        let mv = position.parse_move(typed).unwrap();
        assert_eq!([position.long_move(mv), position.short_move(mv)], [long, short], "{typed}");
    }
}

#[test]
fn a_sent_move_says_why_it_is_allowed() {
    for (position, typed, remark) in [
        ("6k1/8/8/8/8/8/8/RN2R2K w", "R:b1c3", "knight b1 is in the way of rook a1 and rook e1"),
        ("4k3/8/8/8/2N5/8/2P5/7K w", "P:c4e5", "knight c4 is in the way of pawn c2"),
        (CASTLING, "R:e1g1", "king e1 may castle on a rook roll"),
    ] {
        let position = at(position);
        assert_eq!(position.remark(position.parse_move(typed).unwrap()).unwrap(), remark);
    }
    let start = Casual::start();
    assert_eq!(start.remark(start.parse_move("Nc3").unwrap()), None);
}

#[test]
fn a_wrong_roll_is_explained() {
    for (position, typed, reason) in [
        (Casual::start(), "Q:b1c3", "knight b1 is not in the way of a queen"),
        (at("4k3/8/8/8/8/6B1/8/4K2R w K"), "B:e1g1", "castling needs a king or a rook roll"),
        (at(CHECK), "B:d2c1", "there is no roll in check"),
    ] {
        let error = position.parse_move(typed).unwrap_err().to_string();
        assert!(error.ends_with(reason), "{error}");
    }
}

#[test]
fn the_guide_teaches_the_die_and_the_pieces() {
    let guide = Casual::start().guide();
    assert!(guide.sections.iter().any(|section| section.heading.starts_with("Knight")));
    let pawns = guide.sections[2].diagram.as_ref().unwrap();
    let marked = |name| !pawns.square(name).unwrap().marks.is_empty();
    assert_eq!(["c3", "f4", "b3"].map(marked), [true, true, false]);
}
