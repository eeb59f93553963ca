//! Games that are declared at run time.

use oddboard_game::{Dialect, Game, Notation, perft};
use oddboard_omega::{Omega, OmegaRules};
use oddboard_orthodox::pieces::{BISHOP, KNIGHT, Leaps, Piece, QUEEN, ROOK};
use oddboard_orthodox::{Castling, Declaration, Declared, DeclaredStart, Position, Rules};
use oddboard_tencubed::TenCubedRules;
use oddboard_testkit::{Suite, check_duel, check_perft_suite, check_placement};

/// The rules of `R`, on the rectangle around its board.
fn declare<R: Rules>() -> Declaration {
    let margin = R::GRID.margin();
    let [files, ranks] = [R::GRID.files(), R::GRID.ranks()].map(|size| size + 2 * margin);
    let mut rules = Declaration::new(R::TITLE, files, ranks, R::START);
    let places = (0..files).flat_map(|file| (0..ranks).map(move |rank| (file, rank)));
    rules.holes =
        places.filter(|at| R::GRID.cell(at.0 - margin, at.1 - margin).is_none()).collect();
    rules.officers = R::OFFICERS.to_vec();
    rules.promotions = R::PROMOTIONS.iter().map(|piece| piece.letter).collect();
    rules.pawn_rank = R::PAWN_RANK + margin;
    rules.pawn_reach = R::PAWN_REACH;
    rules.promotion_rank = R::GRID.ranks() - 1 + margin;
    rules.castling = R::CASTLING.map(|ways| ways.map(|way| shifted(way, margin)));
    rules.castling_rank = margin;
    rules
}

fn shifted(Castling { king, rook }: Castling, files: i32) -> Castling {
    Castling { king: (king.0 + files, king.1 + files), rook: (rook.0 + files, rook.1 + files) }
}

fn chess() -> Declaration {
    declare::<oddboard_chess::ChessRules>()
}

fn large(rules: &Declaration) -> Position<Declared<u128>> {
    match rules.start().unwrap() {
        DeclaredStart::Large(start) => start,
        DeclaredStart::Small(start) => panic!("{start} is small"),
    }
}

fn conforms<G: oddboard_game::Placement + Notation>(starts: &[G]) {
    Suite { games: 1, plies: 40 }.run(starts, |position| {
        check_duel(position);
        check_placement(position);
    });
}

#[test]
fn tencubed_gives_its_crates_counts() {
    let suite = include_str!("../../../../fixtures/perft/tencubed.epd");
    conforms(&check_perft_suite(&large(&declare::<TenCubedRules>()), suite, 500_000));
}

#[test]
fn omega_gives_its_crates_counts_under_the_names_of_its_frame() {
    let mut start = large(&declare::<OmegaRules>());
    let suite = include_str!("../../../../fixtures/perft/omega.epd");
    for omega in check_perft_suite(&Omega::start(), suite, 1_000) {
        let declared = start.parse_position(&omega.write_position(Dialect::XBoard)).unwrap();
        assert_eq!(perft(&declared, 3), perft(&omega, 3), "{omega}");
        conforms(&[declared]);
    }
    start.play_text("a1b4").unwrap();
    let mut omega = Omega::start();
    omega.play_text("w1a2").unwrap();
    assert_eq!(start.to_string(), omega.to_string());
    assert!(
        start.guide().sections[0].text.starts_with("The files are a to l, and the ranks 1 to 12.")
    );
}

#[test]
fn a_ring_of_holes_changes_no_count_of_chess() {
    let mut rules = chess();
    let rows = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R".replace('/', "*/*");
    rules.start = format!("10/*{rows}*/10 w KQkq");
    rules.files = 10;
    rules.ranks = 10;
    rules.holes = (0..10).flat_map(|at| [(at, 0), (at, 9), (0, at), (9, at)]).collect();
    rules.pawn_rank = 2;
    rules.promotion_rank = 8;
    rules.castling = rules.castling.map(|ways| ways.map(|way| shifted(way, 1)));
    rules.castling_rank = 1;
    assert_eq!(perft(&large(&rules), 4), 4_085_603);
}

#[test]
fn a_hole_stops_rides_and_pawns_but_not_leaps() {
    let mut rules = Declaration::new("Holes", 5, 5, "2*1k/2P2/*4/5/RN1K1 w");
    rules.holes = vec![(0, 2), (2, 4)];
    rules.officers = vec![ROOK, KNIGHT];
    rules.promotions = vec!['R'];
    rules.pawn_reach = 1;
    let Ok(DeclaredStart::Small(start)) = rules.start() else { panic!("it is small") };
    let moves = start.legal_moves();
    let moves: Vec<_> = moves.iter().map(|&mv| start.short_move(mv)).collect();
    assert_eq!(moves, ["Nd2", "Nc3", "Ra2", "Kc1", "Ke1", "Kc2", "Kd2", "Ke2"]);
    assert!(start.scene().square("a3").is_none());
    assert!(start.parse_position("2*1k/5/P4/5/3K1 w").unwrap_err().to_string().contains("missing"));
    conforms(&[start]);
}

#[test]
fn what_does_not_fit_is_refused_with_its_cause() {
    let refusal = |change: fn(&mut Declaration)| {
        let mut rules = chess();
        change(&mut rules);
        rules.start().unwrap_err().to_string()
    };
    assert!(refusal(|it| it.files = 17).contains("more than 128"));
    assert!(refusal(|it| it.ranks = i32::MIN).contains("3 to 20"));
    assert!(refusal(|it| it.holes.push((8, 0))).contains("off the board"));
    assert!(refusal(|it| it.holes.push((5, 7))).contains("crosses no hole"));
    assert!(refusal(|it| it.officers.push(QUEEN)).contains("letter of its own"));
    assert!(refusal(|it| it.officers.push(Piece::new("wall", 'X', 200))).contains("way to move"));
    assert!(refusal(|it| it.officers[2] = BISHOP.leaping(Leaps::ALFIL)).contains("along a line"));
    assert!(refusal(|it| it.promotions.push('K')).contains("only to one of the officers"));
    assert!(refusal(|it| it.promotion_rank = 5).contains("en passant"));
    assert!(refusal(|it| it.start = "8/8/8/8/8/8/8/K7".into()).contains("Black has no king"));
}
