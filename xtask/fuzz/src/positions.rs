//! Positions and moves, of every game.

use std::sync::LazyLock;

use oddboard_catalog::Games;
use oddboard_files::decode;
use oddboard_game::{Dialect, Game, Notation};
use oddboard_referee::{Catalog, Position};
use oddboard_render::TextStyle;

static STARTS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let builtin = Games::builtin().list().into_iter().map(|it| it.start().clone());
    builtin.chain(crate::files::FIXTURE_GAMES.iter().cloned().map(Position::new)).collect()
});

pub fn position(input: &[u8]) {
    let text = decode(input);
    for start in &*STARTS {
        for dialect in [Dialect::Standard, Dialect::XBoard] {
            match start.read_position(&text, dialect) {
                Ok(position) => check(&position),
                Err(error) => assert!(!error.to_string().is_empty()),
            }
        }
    }
}

/// The first byte picks the game, and the next line may be a position. Each line is tried as a move.
pub fn moves(input: &[u8]) {
    let Some((&choice, rest)) = input.split_first() else { return };
    let start = &STARTS[usize::from(choice.wrapping_sub(b'a')) % STARTS.len()];
    let text = decode(rest);
    let first = start.parse_position(text.lines().next().unwrap_or_default());
    let mut position = first.unwrap_or_else(|_| start.clone());
    for line in text.lines().take(12) {
        match position.parse_move(line) {
            Ok(mv) => position.play(mv).expect("only legal moves are read"),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
}

/// The position can be drawn and played on, and its texts read back as what they were made from.
pub fn check<G: Notation>(position: &G) {
    let text = position.position_text();
    let again = position.parse_position(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(again.position_text(), text);
    oddboard_render::text(&position.scene(), &TextStyle::plain());
    position.outcome();
    let moves = position.legal_moves();
    assert_eq!(moves.len(), position.count_moves(), "{text}");
    for &mv in moves.iter().step_by(moves.len() / 4 + 1) {
        for spelling in [position.long_move(mv), position.short_move(mv)] {
            assert_eq!(position.parse_move(&spelling), Ok(mv), "{text}: {spelling}");
        }
        position.after(mv).count_moves();
    }
}
