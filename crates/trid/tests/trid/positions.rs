//! Reading positions.

use oddboard_game::{Faults, Marks, Notation, PanelKind, Side};
use oddboard_trid::RuleSet::{Bartmess, Meder};
use oddboard_trid::TriD;

use crate::{BOTH, HOME, position};

#[test]
fn short_and_untidy_texts_are_read() {
    let full = format!("Kb1W,kb8B {HOME} w - - 0 1");
    for text in
        ["Kb1W,kb8B HOME", "kb8B,Kb1W HOME w", "\u{feff} Kb1W , kb8B\tKL6b, QL6b,KL1w,QL1w\r\n"]
    {
        assert_eq!(position(Meder, text).position_text(), full);
    }
}

#[test]
fn a_board_away_from_home_has_moved() {
    let game = position(Bartmess, "Kb1W,kb8B QL3w,KL1w,QL6b,KL6b");
    assert!(game.position_text().contains(" KL1w,QL3wm,QL6b,KL6b "));
}

#[test]
fn each_fault_is_named() {
    let cases = [
        ("", Faults::SYNTAX, "2 to 7 fields"),
        ("Kb1W,kb8W HOME", Faults::SYNTAX, "`kb8W`"),
        ("Kb1W,kb8B,\u{e9}1W HOME", Faults::SYNTAX, "`\u{e9}1W`"),
        ("Kb1W+,kb8B HOME", Faults::SYNTAX, "takes no `+`"),
        ("Kb1W,kb8B QL7w", Faults::SYNTAX, "`QL7w`"),
        ("Kb1W,kb8B HOME white", Faults::SYNTAX, "side to move"),
        ("Kb1W,kb8B HOME w KX", Faults::SYNTAX, "castling field"),
        ("Kb1W,kb8B HOME w - b3", Faults::SYNTAX, "en passant field"),
        ("Kb1W,kb8B HOME w - - -1", Faults::SYNTAX, "halfmove clock"),
        ("Kb1W HOME", Faults::KINGS, "Black has no king"),
        ("Kb1W,Kc1W,kb8B HOME", Faults::KINGS, "White has 2 kings"),
        ("Kb1W,Rb3N,kb8B HOME", Faults::WAITING_SIDE_IN_CHECK, "Black is in check"),
        ("Kb1W,Pc8B,kb6B HOME", Faults::UNPROMOTED_PAWN, "pawn on c8B"),
        ("Kd0KL1,kb8B HOME w K", Faults::CASTLING, "rook on e0KL1"),
        ("Kb1W,kb8B HOME b - b4N", Faults::EN_PASSANT, "no pawn of White's"),
        ("Kb1W,Pb4N,Nb3W,kb8B HOME b - b4N", Faults::EN_PASSANT, "not empty"),
        ("Kb1W,Nb1W,kb8B HOME", Faults::PLACEMENT, "two pieces stand on b1W"),
        ("Kb1W,Nz2QL3,kb8B HOME", Faults::PLACEMENT, "no board on QL3"),
        ("Kb1W,kb8B QL1w,KL1w,QL6b", Faults::BOARDS, "not 3"),
        ("Kb1W,kb8B HOME,QL1b", Faults::BOARDS, "two boards stand on QL1"),
        ("Kb1W,kb8B HOMEmc", Faults::BOARDS, "KL6"),
        ("Kb1W,Pc8B HOME", Faults::KINGS | Faults::UNPROMOTED_PAWN, "no king; White's pawn"),
    ];
    for rules in BOTH {
        for (text, faults, words) in cases {
            let error = TriD::start(rules).parse_position(&text.replace("HOME", HOME)).unwrap_err();
            assert!(
                error.faults() == faults && error.to_string().contains(words),
                "{text}: {error}"
            );
        }
    }
}

#[test]
fn damaged_texts_never_panic() {
    let mut rng = fastrand::Rng::with_seed(5);
    let signs: Vec<char> = "KkPpQLWNBazbe01689+,- wmcx\u{e9}\u{265e}".chars().collect();
    for rules in BOTH {
        let start = TriD::start(rules);
        for _ in 0..2000 {
            let mut text: Vec<char> = start.position_text().chars().collect();
            let at = rng.usize(..text.len());
            text.splice(at..at + rng.usize(..2), rng.choice(&signs).copied());
            if let Ok(game) = start.parse_position(&String::from_iter(text)) {
                assert_eq!(game.parse_position(&game.position_text()), Ok(game));
            }
        }
    }
}

#[test]
fn the_scene_shows_holders_heights_and_check() {
    let scene = position(Bartmess, "Kb1W,Pa5QL5,kb6B QL1w,KL1w,QL5bmcx,KL6b b").scene();
    let panel = |name: &str| scene.panels.iter().find(|panel| panel.name == name).unwrap();
    let taken = panel("QL5");
    assert_eq!((taken.owner, taken.hanging, taken.height), (Some(Side::White.player()), true, 7));
    assert_eq!((panel("KL6").height, panel("QL6").kind), (10, PanelKind::Pin));
    assert_eq!(scene.square("b6B").unwrap().marks, Marks::CHECK);
}

#[test]
fn every_diagram_after_the_first_shows_moves() {
    for rules in BOTH {
        let diagrams: Vec<_> =
            TriD::start(rules).guide().sections.into_iter().filter_map(|it| it.diagram).collect();
        assert_eq!(diagrams.len(), 6);
        for scene in &diagrams[1..] {
            let marks = scene
                .panels
                .iter()
                .flat_map(|it| it.squares.iter().map(|it| it.marks).chain([it.marks]));
            assert_eq!(marks.collect::<Marks>(), Marks::SELECTED | Marks::TARGET);
        }
    }
}

#[test]
fn lists_of_pieces_and_pasted_texts_read_as_clean_ones() {
    let clean = |text| position(Meder, text);
    let home = clean("Kd0KL1,Pb2W+,Pb4N,kd9KL6 HOME b");
    assert_eq!(clean("White: Kd0KL1, b2W, b4n; Black: Kd9KL6; Black to move"), home);
    assert_eq!(clean("Kd0KL1, Pb2W+, Pb4N, kd9KL6 HOME b – – bm Kd8KL6; id \"x\";"), home);
    let moved = clean("White: Kz3QL3; Black: Kd9KL6; Boards: QL3w, KL1w, QL6b, KL6b.");
    assert_eq!(moved.to_string(), "Kz3QL3,kd9KL6 KL1w,QL3w,QL6b,KL6b w - - 0 1 meder");
}

#[test]
fn an_edited_position_loses_only_what_is_stale() {
    let start = TriD::start(Bartmess);
    let text = format!("Kd0KL1,Re0KL1,kd9KL6 {HOME} w KQk b4N");
    assert!(start.parse_position(&text).is_err());
    let edited = start.read_edited_position(&text, oddboard_game::Dialect::Standard).unwrap();
    assert!(edited.to_string().ends_with(" w K - 0 1"), "{edited}");
}

#[test]
fn checks_and_pins_run_across_levels_and_a_bare_king_cannot_win() {
    use oddboard_trid::squares::{B3N, C4W};
    use oddboard_trid::{Game, Inspect, Side};

    let position: TriD = "White: Kb2W, Nb3N; Black: Kd9KL6, Rb7B, Nc4W".parse().unwrap();
    assert_eq!(position.pinned(), [B3N]);
    assert_eq!(position.checkers(), [C4W]);
    let bare = TriD::from_setup(&position.to_setup().without(B3N).without(C4W)).unwrap();
    assert_eq!(Side::BOTH.map(|side| bare.can_win(side.player())), [false, true]);
}
