//! The rules against the reference counts, the conformance suite and a naive generator.

use oddboard_game::{Faults, Game, Notation, Player};
use oddboard_geometry::wheel::Spokes;
use oddboard_geometry::{Cell, Geometry};
use oddboard_pieces::{KING, pawn_captures, pawn_step};
use oddboard_testkit::{Suite, check_inspect, check_perft_suite, naive_targets};
use oddboard_wheel::{Kind, SetupError, Wheel};

const PERFT_SUITE: &str = include_str!("../../../fixtures/perft/wheel.epd");

fn wheel(text: &str) -> Wheel {
    Wheel::first_board().parse_position(text).unwrap()
}

/// The mover's moves, straight from the geometry and the piece definitions.
fn naive_moves(wheel: &Wheel) -> Vec<String> {
    let board = Spokes::new(wheel.players());
    let is_occupied = |cell: Cell| wheel.man_at(board.space(cell)).is_some();
    let mut moves = Vec::new();
    for man in wheel.men().filter(|man| man.owner == wheel.turn()) {
        let from = board.cell(man.space).unwrap();
        let mut targets = Vec::new();
        if man.kind == Kind::King {
            targets = naive_targets(&board, KING, from, is_occupied);
        }
        for forward in [1, -1].into_iter().filter(|_| man.kind == Kind::Pawn) {
            let steps = board.step(from, pawn_step(forward));
            targets.extend(steps.into_iter().filter(|&cell| !is_occupied(cell)));
            let captures = pawn_captures(forward).into_iter().flat_map(|it| board.step(from, it));
            targets.extend(captures.filter(|&cell| is_occupied(cell)));
        }
        moves.extend(targets.iter().map(|&to| format!("{}-{}", man.space, board.name(to))));
    }
    if moves.is_empty() {
        moves.push("pass".to_owned());
    }
    moves.sort();
    moves
}

fn check_against_naive(wheel: &Wheel) {
    let mut moves: Vec<_> = wheel.legal_moves().iter().map(|&mv| wheel.long_move(mv)).collect();
    moves.sort();
    let kings = wheel.men().filter(|man| man.kind == Kind::King).count();
    let expected = if kings == 1 { Vec::new() } else { naive_moves(wheel) };
    assert_eq!(moves, expected, "{wheel:?}");
}

/// Everybody on the two ranks beside the hub, so that random play soon meets and takes.
fn crowded(players: usize) -> Wheel {
    let army = |board| format!("K{board}G{},P{board}F{}", board % 8 + 1, board * 3 % 8 + 1);
    wheel(&(1..=players).map(army).collect::<Vec<_>>().join("/"))
}

#[test]
fn matches_every_reference_count() {
    let positions = check_perft_suite(&Wheel::first_board(), PERFT_SUITE, u64::MAX);
    Suite { games: 3, plies: 40 }.run(&positions, |position| {
        check_against_naive(position);
        check_inspect(position);
    });
}

#[test]
fn conforms_for_2_3_8_and_64_players() {
    for (players, games, plies) in [(2, 6, 80), (3, 6, 80), (8, 3, 120), (64, 1, 200)] {
        let starts = [Wheel::start(players).unwrap(), crowded(players)];
        Suite { games, plies }.run(&starts, check_against_naive);
    }
}

#[test]
fn refuses_the_65th_board() {
    let mut full = Wheel::start(64).unwrap();
    assert_eq!(full.add_board(), Err(SetupError::Full));
    let error = Wheel::start(65).unwrap_err();
    assert_eq!(error.to_string(), "Chess Wheel is for 2 to 64 players, not 65");
    let error = full.parse_position(&["-"; 65].join("/")).unwrap_err();
    assert_eq!(error.to_string(), "bad position: it has 65 boards, and a wheel holds at most 64");
}

#[test]
fn hub_pieces_reach_all_64_boards() {
    let wheel = wheel(&format!("KH4,PH7/K2A1{}", "/-".repeat(62)));
    assert_eq!(wheel.legal_moves().len(), 2 + 3 * 64 + 64);
    check_against_naive(&wheel);
}

#[test]
fn reads_short_and_loose_position_texts() {
    for (text, clean) in [
        ("K1A4/K2A4", "K1A4/K2A4 1,2"),
        (" p1b4, k1a4 / K2H4  2, 1 \r\n", "K1A4,P1B4/KH4 2,1"),
        ("K1A4/- OPEN", "K1A4/- 1,2 open"),
        ("- - open", "- - open"),
    ] {
        assert_eq!(wheel(text).position_text(), clean);
    }
}

#[test]
fn names_every_fault_of_a_position() {
    for (text, faults, cause) in [
        ("", Faults::SYNTAX, "no armies"),
        ("K1A4//K3A4", Faults::SYNTAX, "army 2: `` is not a piece"),
        ("Q1A4/K2A4", Faults::SYNTAX, "army 1: `Q1A4`"),
        ("K1A4/K2A4 1,2 shut", Faults::SYNTAX, "not `shut`"),
        ("K1A4/K2A4 1,x", Faults::SYNTAX, "`x` is not a player's number"),
        ("K1A4,K1A5/K2A4", Faults::KINGS, "at most one king"),
        ("K1H4/K2H4", Faults::PLACEMENT, "H4 already holds a piece"),
        ("K3A4/K2A4 1,1,3", Faults::PLACEMENT | Faults::BOARDS, "player 1 is on it twice"),
    ] {
        let error = Wheel::first_board().parse_position(text).unwrap_err();
        assert_eq!(error.faults(), faults, "{text}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_last_king_wins_only_once_two_were_created() {
    assert_eq!(wheel("-/K2A4 1,2").outcome().unwrap().winner, Some(Player::new(1)));
    assert_eq!(wheel("-/K2A4 1,2").count_moves(), 0);
    assert_eq!(wheel("-/K2A4 1,2 open").outcome(), None);

    let mut own_goal = wheel("K1A4,P1B5/K2A4");
    own_goal.play_text("PxA4").unwrap();
    assert_eq!(own_goal.outcome().unwrap().winner, Some(Player::new(1)));
}

#[test]
fn the_key_knows_the_order_of_the_turn_list() {
    let lists = ["1,2,3", "1,3,2", "2,3,1", "1,2", "2,1", "1", "-", "1,2,3 open"];
    let keys = lists.map(|list| wheel(&format!("K1A4/K2A4/K3A4 {list}")).key());
    assert_eq!(std::collections::HashSet::from(keys).len(), lists.len());
}

#[test]
fn reads_moves_as_people_type_them() {
    let wheel = wheel("KH5,P1C4/K2A4/K3G4,P1D5");
    for (typed, long) in [
        ("Kx3G4", "H5-3G4"),
        ("h5x3g4#", "H5-3G4"),
        ("kh6", "H5-H6"),
        ("C4-D4", "1C4-1D4"),
        ("pxd5", "1C4-1D5"),
        ("1C4 1B4", "1C4-1B4"),
    ] {
        assert_eq!(wheel.long_move(wheel.parse_move(typed).unwrap()), long);
    }
    let error = wheel.parse_move("KG5").unwrap_err();
    assert_eq!(error.to_string(), "`KG5` is ambiguous: it could be K1G5, K2G5, K3G5");
}

#[test]
fn a_refused_move_names_its_rule() {
    let wheel = wheel("K1G5,P1C4/K2A4,P1D4");
    for (typed, rule) in [
        ("pass", "only a player with no piece action may pass"),
        ("1G5-2G5", "through the hub"),
        ("1G5-1E5", "a king steps to an adjacent space"),
        ("1C4-1D4", "only to an empty space"),
        ("PD5", "diagonally only to take"),
        ("PC5", "one space along its file"),
        ("2A4-2A5", "is player 2's, and player 1 is to move"),
        ("1A1-1A2", "no piece on 1A1"),
        ("K9G5", "no board 9"),
        ("é", "write two spaces"),
    ] {
        let error = wheel.parse_move(typed).unwrap_err().to_string();
        assert!(error.contains(rule), "{error}");
    }
}

#[test]
fn the_guide_draws_each_piece() {
    let guide = Wheel::first_board().guide();
    let targets = |scene: &oddboard_game::Scene| {
        let squares = scene.panels.iter().flat_map(|panel| &panel.squares);
        squares.filter(|square| square.marks.contains(oddboard_game::Marks::TARGET)).count()
    };
    let diagrams = guide.sections.iter().filter_map(|section| section.diagram.as_ref());
    assert_eq!(diagrams.map(targets).collect::<Vec<_>>(), [0, 8, 4, 11]);
}

#[test]
fn lists_of_pieces_and_pasted_texts_read_as_clean_ones() {
    let clean = wheel("K1A4,P1B4/-/KH5,P2C5 3,1,2");
    assert_eq!(wheel("Player 1: KA4, B4; Player 3: KH5, P2C5; Player 3 to move"), clean);
    assert_eq!(wheel("K1A4, P1B4 / – / KH5, P2C5 3, 1, 2 ;D1 12"), clean);
    assert_eq!(wheel("White: KA1; Black: KA1"), wheel("K1A1/K2A1"));
    let error = "1: KA1; 2: QA1".parse::<Wheel>().unwrap_err();
    assert!(error.to_string().contains("`Q` on 2A1"), "{error}");
}

#[test]
fn a_king_on_the_hub_is_attacked_from_every_board_and_only_kings_win() {
    use oddboard_wheel::Inspect;
    use oddboard_wheel::squares::{G4, G6};

    let position = wheel("KH5,P1G4/P2G4/K3G6");
    assert_eq!(position.checkers(), [G4.on_board(1), G6.on_board(2)]);
    assert_eq!([0, 1, 2].map(|seat| position.can_win(Player::new(seat))), [true, false, true]);
}
