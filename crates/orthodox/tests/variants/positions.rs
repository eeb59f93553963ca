//! Positions as people write them, and what can be asked of one.

use oddboard_chess::Chess;
use oddboard_game::{Dialect, Game, Inspect, Notation, Side};
use oddboard_omega::Omega;
use oddboard_tencubed::TenCubed;

#[test]
fn epd_operations_and_dashes_read_as_a_clean_fen() {
    let clean: Chess = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1".parse().unwrap();
    assert_eq!("4k3/8/8/8/8/8/8/R3K3 w Q – bm Ra8+; id \"WAC 1\";".parse(), Ok(clean));
    let noted = TenCubed::start().to_string().replace("- - 0 1", "— — hmvc 0; ;D1 40");
    assert_eq!(noted.parse(), Ok(TenCubed::start()));
}

#[test]
fn a_list_of_pieces_reads_as_its_fen() {
    let omega: Omega = "White: Kf0, Nc0, Ww1, h2; Black: Ke5, Cw3; Black to move".parse().unwrap();
    let fen = "1**********c/*10*/*10*/*10*/*10*/*4k5*/*10*/*10*/*7P2*/*10*/*2N2K4*/W**********1 b";
    assert_eq!(fen.parse(), Ok(omega));
    let tencubed: TenCubed = "white Ka1 Mj10\nblack kc9 bb2 b3\nwhite to play".parse().unwrap();
    assert_eq!(tencubed.to_string(), "9M/2k7/10/10/10/10/10/1p8/1b8/K9 w - - 0 1");
    for (text, cause) in [
        ("White: Kf0; Black: Ke5", "`Kf0` is not"),
        ("White: Kf1, Wa1; Black: Ke5", "`W`, which is no piece"),
        ("White: Kf1, Nf1; Black: Ke5", "two pieces stand on f1"),
        ("White: Kf1; Black: Ke5; Player 3: Ka1", "no player 3"),
    ] {
        let error = text.parse::<Chess>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_edited_position_loses_only_what_is_stale() {
    let edited = |text| Chess::start().read_edited_position(text, Dialect::Standard);
    let stale = "4k3/8/8/8/8/8/8/R3K3 w KQk e6 0 1";
    assert!(stale.parse::<Chess>().is_err());
    assert_eq!(edited(stale).unwrap().to_string(), "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
    assert!(edited("8/8/8/8/8/8/8/R3K3 w KQ").is_err());
    let castling = TenCubed::start().to_string().replace("- -", "KQkq -");
    let tencubed = TenCubed::start().read_edited_position(&castling, Dialect::XBoard);
    assert_eq!(tencubed, Ok(TenCubed::start()));
}

#[test]
fn checkers_pins_and_attackers_have_their_squares() {
    use oddboard_omega::squares::{A0, C2, D5, E4, F5, W1};

    let position: Omega = "White: Kf5, Cc2, Ne4; Black: Kj9, Bw1, Cd5, Rf9, Bb1".parse().unwrap();
    assert_eq!(position.checkers().len(), 2);
    assert!(position.checkers().contains(&D5));
    assert_eq!(position.pinned(), []);
    assert_eq!(position.attackers(A0, Side::White), [C2]);
    assert_eq!(position.attackers(A0, Side::Black)[0], W1);
    let pinned = Omega::from_setup(&position.to_setup().without(C2)).unwrap();
    assert_eq!(pinned.pinned(), [E4]);
    assert_eq!(format!("{F5} {W1:?}"), "f5 w1");
}

#[test]
fn only_a_side_that_could_still_mate_can_win() {
    fn winners<G: Game + std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> [bool; 2] {
        let position: G = text.parse().unwrap();
        Side::BOTH.map(|side| position.can_win(side.player()))
    }
    for (text, expected) in [
        ("7k/8/8/8/8/8/8/KQ6 w", [true, false]),
        ("White: Ka1, Nb1; Black: Kh8, Qh5", [false, true]),
        ("White: Ka1, Nb1; Black: Kh8, Rh5", [true, true]),
        ("White: Ka1, Bb1; Black: Kh8, Rh5", [false, true]),
        ("White: Ka1, Bb1; Black: Kh8, h5", [true, true]),
        ("White: Ka1, Bb1; Black: Kh8, Bh4", [true, true]),
        // White's one move takes the queen.
        ("White: Ka1, h2; Black: Kh8, Qb2", [true, false]),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", [false, false]),
    ] {
        assert_eq!(winners::<Chess>(text), expected, "{text}");
    }
    assert_eq!(winners::<TenCubed>("White: Ka1, Wb1; Black: Kh8"), [false, false]);
    assert_eq!(winners::<TenCubed>("White: Ka1, Wb1; Black: Kh8, Rh5"), [true, true]);
    // A knight mates a king in a corner square.
    assert_eq!(winners::<Omega>("White: Ka1, Nb1; Black: Kh8"), [true, false]);
}
