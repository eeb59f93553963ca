//! How games end, and the rules that bear on legal moves.

use oddboard_declared::{Game, Notation};

use crate::{game, moves, sample};

/// The outcome in words, after `played` from `fen`.
fn result(parent: &str, fen: &str, played: &str) -> String {
    let mut position = sample(parent).parse_position(fen).unwrap();
    for text in played.split_whitespace() {
        assert_eq!(position.outcome(), None, "before {text}");
        position.play_text(text).unwrap();
    }
    position.outcome().map_or("none".to_owned(), |outcome| position.outcome_text(outcome))
}

#[test]
fn each_goal_ends_its_game() {
    for (parent, fen, played, expected) in [
        ("chess", "k7/8/1K6/8/8/8/8/7R w", "Rh8", "White wins by checkmate"),
        ("misere", "k7/8/1K6/8/8/8/8/7R w", "Rh8", "Black wins by checkmate"),
        ("chess", "k7/8/1K6/8/8/8/8/2R5 w - - 99 80", "Rc2", "Draw by the fifty-move rule"),
        ("armageddon", "k7/8/8/8/8/8/8/KQ6 w", "Qb6", "Black wins by stalemate"),
        ("chess", "k7/8/8/8/8/8/1r6/K7 w", "Kxb2", "Draw because neither side can mate"),
        ("kingofthehill", "k7/8/8/8/8/8/1r6/K7 w", "Kxb2", "none"),
        ("kingofthehill", "k7/8/8/8/8/4K3/8/8 w", "Ke4", "White wins by reaching the goal"),
        ("racingkings", "8/k5K1/8/8/8/8/8/8 w", "Kg8 Ka8", "Draw by reaching the goal"),
        ("racingkings", "8/6K1/k7/8/8/8/8/8 w", "Kg8", "White wins by reaching the goal"),
        (
            "3check",
            "k7/8/8/8/8/8/8/1R5K w - - 2+1 0 1",
            "Ra1 Kb8 Rb1",
            "White wins with the last check",
        ),
        ("kinglet", "k7/8/8/3p4/4P3/8/8/K7 w", "exd5", "White wins by extinction"),
        ("antichess", "8/8/8/3p4/4P3/8/8/8 w", "exd5", "Black wins by extinction"),
        ("suicide", "8/8/8/4p3/8/4P3/8/8 b", "e4", "Draw by stalemate"),
        ("shatranj", "k7/8/8/8/8/8/1r6/KR6 w", "Kxb2 Ka7", "White wins by extinction"),
    ] {
        assert_eq!(result(parent, fen, played), expected, "{parent}: {fen}");
    }
}

#[test]
fn repetition_has_its_declared_result() {
    let winner = |text| game(text).repetition_outcome().map(|it| it.winner.map(|it| it.number()));
    assert_eq!(winner("[a:chess]"), Some(None));
    assert_eq!(winner("[a:chess]\nnFoldValue = loss"), Some(Some(2)));
    assert_eq!(winner("[a:chess]\nnFoldRule = 0"), None);
}

#[test]
fn the_rules_of_check_and_capture_narrow_the_moves() {
    for (parent, fen, expected) in [
        // En passant is a capture, and so is forced.
        ("antichess", "8/8/8/3pP3/8/8/8/K7 w - d6", "e5d6"),
        ("racingkings", "8/8/8/8/8/k7/7r/6RK w", "h1h2"),
        // One of Sparta's kings may be left to be taken, but not both.
        ("spartan", "k6k/8/8/8/8/8/8/RR2K1RR b", ""),
        ("spartan", "k6k/8/8/8/8/8/8/RR2K1R1 b", "a8a7 a8b7 a8b8 h8h7"),
        // A pawn may not stay on the last rank, where it could never move.
        (
            "grand",
            "k9/2P7/10/10/10/10/10/10/10/9K w",
            "c9c10a c9c10b c9c10c c9c10n c9c10q c9c10r j1i1 j1i2 j1j2",
        ),
    ] {
        assert_eq!(
            moves(&sample(parent).parse_position(fen).unwrap()).join(" "),
            expected,
            "{fen}"
        );
    }
}

#[test]
fn a_flag_that_must_be_safe_wins_once_the_attack_on_it_is_lifted() {
    let start = game("[a:chess]\nflagRegionWhite = *8\nflagPieceSafe = true");
    let mut position = start.parse_position("7r/1P6/8/7k/8/8/8/K7 w").unwrap();
    position.play_text("b8=N").unwrap();
    assert_eq!(position.outcome(), None);
    position.play_text("Rh7").unwrap();
    assert_eq!(position.outcome().unwrap().winner.unwrap().number(), 1);
}
