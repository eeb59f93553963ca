use oddboard_chess::Chess;
use oddboard_game::{Game, Notation, Side};
use oddboard_omega::Omega;
use oddboard_orthodox::{Position, Rules};
use oddboard_tencubed::TenCubed;
use oddboard_testkit::{Suite, check_duel, check_inspect, check_perft_suite, check_placement};

use crate::naive::Naive;
use crate::{long_moves, placed};

fn conforms<R: Rules>(starts: &[Position<R>]) {
    Suite { games: 2, plies: 70 }.run(starts, |position| {
        check_duel(position);
        check_inspect(position);
        check_placement(position);
        let naive = Naive::of(position).moves();
        assert_eq!(long_moves(position), texts(&naive), "{position}");
        for (text, expected) in &naive {
            let next = position.after(position.parse_move(text).unwrap());
            assert!(expected.has_pieces_of(&next), "{text} in {position}");
            // The position's own text hides an en passant square that it has wrongly dropped.
            if expected.follows_a_long_step() && position.key() % 8 == 0 {
                assert_eq!(long_moves(&next), texts(&expected.moves()), "{text} in {position}");
            }
        }
    });
}

fn texts<T>(moves: &[(String, T)]) -> Vec<&str> {
    moves.iter().map(|(text, _)| text.as_str()).collect()
}

#[test]
fn chess() {
    conforms(&check_perft_suite(
        &Chess::start(),
        include_str!("../../../../fixtures/perft/chess.epd"),
        5_000_000,
    ));
}

#[test]
fn tencubed() {
    let suite = include_str!("../../../../fixtures/perft/tencubed.epd");
    conforms(&check_perft_suite(&TenCubed::start(), suite, 5_000_000));
}

#[test]
fn omega() {
    conforms(&check_perft_suite(
        &Omega::start(),
        include_str!("../../../../fixtures/perft/omega.epd"),
        5_000_000,
    ));
}

#[test]
fn omega_with_pinned_champions_and_pawns_in_odd_places() {
    let starts = ["Ke3 Ce4 Cf4 re5 bg5 kj9 Cd2 ba0", "Kf0 Pw1 Pw2 Pc0 na0 pw3 Nj9 ke9 pb9"];
    conforms(&starts.map(|pieces| -> Omega { placed(pieces, Side::White) }));
}
