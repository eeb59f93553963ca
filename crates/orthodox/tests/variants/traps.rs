//! Kinds of fault that users have met in other programs.

use oddboard_chess::Chess;
use oddboard_game::{Dialect, Duel, Faults, Game, MoveError, Notation, Reason, Side, read_move};
use oddboard_omega::{Omega, OmegaRules};
use oddboard_tencubed::TenCubed;

use crate::{long_moves, placed, played};

#[test]
fn ranks_of_two_digits() {
    let position: TenCubed = "k9/4P5/10/10/10/10/10/10/10/K9 w - - 0 1".parse().unwrap();
    assert_eq!(long_moves(&position), ["a1a2", "a1b1", "a1b2", "e9e10a", "e9e10m", "e9e10q"]);
    assert!(position.parse_move("e9e10").is_err() && position.parse_move("e9e10r").is_err());

    let position: TenCubed = "R9/10/9k/10/10/10/10/10/10/R8K w - - 0 1".parse().unwrap();
    assert_eq!(position.long_move(position.parse_move("R10a5").unwrap()), "a10a5");
    assert_eq!(position.long_move(position.parse_move("R1a5").unwrap()), "a1a5");
    let Err(MoveError::Ambiguous { candidates, .. }) = position.parse_move("Ra5") else {
        panic!("not ambiguous")
    };
    assert_eq!(candidates, ["R1a5", "R10a5"]);
}

#[test]
fn xboard_counts_ten_ranks_from_zero() {
    let position = played(TenCubed::start(), "f3f5 d8d7 f5f6 e8e6");
    assert_eq!(read_move(&position, "f5e6", Dialect::XBoard), position.parse_move("f6e7"));
    assert!(position.position_text().contains(" w - e7 "));
    let text = position.write_position(Dialect::XBoard);
    assert!(text.contains(" w - e6 "));
    assert_eq!(position.read_position(&text, Dialect::XBoard).unwrap().key(), position.key());
}

#[test]
fn both_en_passant_squares_survive_a_reload() {
    let position = played(placed::<OmegaRules>("Kf0 Pd1 kf9 pc4 pe3", Side::White), "d1d4");
    for position in [position.position_text().parse::<Omega>().unwrap(), position] {
        for capture in ["c4d3", "e3d2"] {
            assert!(!played(position.clone(), capture).position_text().contains('P'));
        }
    }
}

#[test]
fn an_impossible_en_passant_hides_no_repetition() {
    let chess = played("8/8/8/8/k3p2R/8/3P4/4K3 w".parse::<Chess>().unwrap(), "d4");
    assert_eq!(played(chess.clone(), "Ka5 Kf1 Ka4 Ke1").key(), chess.key());
    let omega = played(placed::<OmegaRules>("Kf0 Pd1 Re0 ke9 pe3", Side::White), "d4");
    assert_eq!(played(omega.clone(), "Ke8 Kg0 Ke9 Kf0").key(), omega.key());
    let possible = played(placed::<OmegaRules>("Kf0 Pd1 ke9 pe3", Side::White), "d4");
    assert_ne!(played(possible.clone(), "Ke8 Kg0 Ke9 Kf0").key(), possible.key());
}

#[test]
fn castling_rights_go_with_the_rook() {
    let rights = |text: String| text.split(' ').nth(2).unwrap().to_owned();
    let chess: Chess = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq".parse().unwrap();
    assert_eq!(rights(played(chess.clone(), "Rxa8").position_text()), "Kk");
    assert_eq!(rights(played(chess, "Rh2 Ra7 Rh1 Ra8").position_text()), "Qk");
    let omega: Omega = "1r3k2r1/10/10/10/10/10/10/10/10/1R3K2R1[-/-/-/-] w KQkq".parse().unwrap();
    assert_eq!(rights(played(omega.clone(), "Rxi9").position_text()), "Qq");
    assert_eq!(rights(played(omega, "Ri1 Rb8 Ri0 Rb9").position_text()), "Qk");
}

#[test]
fn validation_names_every_fault() {
    let error = "P3k3/8/8/8/8/8/8/4RK2 w Q e6".parse::<Chess>().unwrap_err();
    let all = Faults::UNPROMOTED_PAWN
        | Faults::CASTLING
        | Faults::EN_PASSANT
        | Faults::WAITING_SIDE_IN_CHECK;
    assert_eq!(error.faults(), all);
    for words in
        ["pawn on a8 should have promoted", "rook on a1", "square e6", "Black is in check from e1"]
    {
        assert!(error.to_string().contains(words), "{error}");
    }
    let kingless =
        "10/10/10/10/10/10/10/10/10/KK8 w K".parse::<TenCubed>().unwrap_err().to_string();
    assert_eq!(
        kingless,
        "bad position: TenCubed Chess has no castling; White has 2 kings; Black has no king"
    );
    let cornered =
        "k9/10/10/10/10/10/10/10/10/K9[p/-/P/-] w".parse::<Omega>().unwrap_err().to_string();
    assert!(cornered.contains("w1") && cornered.contains("w3"), "{cornered}");
}

#[test]
fn mate_outranks_the_hundredth_quiet_ply() {
    let position: Chess = "k7/8/1K6/8/8/8/8/7R w - - 99 80".parse().unwrap();
    let reason = |mv| played(position.clone(), mv).quick_outcome().map(|outcome| outcome.reason);
    assert_eq!((reason("Rh8"), reason("Rh7")), (Some(Reason::Checkmate), Some(Reason::FiftyMoves)));
}

#[test]
fn the_move_list_does_not_overflow() {
    let position: TenCubed =
        "knQQQQQQQQ/pp7Q/Q8Q/Q8Q/Q8Q/Q8Q/Q8Q/Q8Q/Q8Q/QQQQQQQQQK w - - 0 1".parse().unwrap();
    assert_eq!(position.legal_moves().len(), 471);
}

#[test]
fn exchanges_count_pieces_behind_pieces() {
    let position: Chess = "3rk3/3r4/8/3p4/8/4N3/3R4/3QK3 w".parse().unwrap();
    let worth = |text| {
        let mv = position.parse_move(text).unwrap();
        (-1000..1000).rfind(|&threshold| position.exchange_gains(mv, threshold))
    };
    assert_eq!(
        [worth("Nxd5"), worth("Rxd5"), worth("Nc4"), worth("Rd4")],
        [Some(100), Some(100), Some(-320), Some(0)]
    );
    let guarded: Chess = "4k3/8/2p5/3p4/8/8/3R4/3QK3 w".parse().unwrap();
    let mv = guarded.parse_move("Rxd5").unwrap();
    assert!(guarded.exchange_gains(mv, -300) && !guarded.exchange_gains(mv, -299));
}
