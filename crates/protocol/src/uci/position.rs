//! The `position` command.

use oddboard_game::{Dialect, Move, Notation, read_move};
use oddboard_referee::{Position, Referee, Variant};

/// The game that the GUI has set up.
pub(super) struct Board {
    game: Referee,
    /// The words that gave its start and its moves. A GUI repeats them all before each move.
    origin: Vec<String>,
    moves: Vec<String>,
    /// Whether the last position was refused, so that `game` is not the GUI's.
    is_lost: bool,
}

impl Board {
    pub(super) fn new(variant: &Variant) -> Self {
        let game = Referee::new(variant, fastrand::u64(..));
        Self { game, origin: Vec::new(), moves: Vec::new(), is_lost: false }
    }

    pub(super) fn game(&self) -> &Referee {
        &self.game
    }

    pub(super) fn position(&self) -> &Position {
        self.game.position()
    }

    pub(super) fn is_lost(&self) -> bool {
        self.is_lost
    }

    /// Obeys the text after `position`, wholly or not at all.
    pub(super) fn set(&mut self, text: &str) -> Result<(), String> {
        self.is_lost = true;
        let mut words = text.split_whitespace().map(str::to_owned);
        let origin: Vec<_> = words.by_ref().take_while(|word| word != "moves").collect();
        let moves: Vec<_> = words.collect();
        let continues =
            !origin.is_empty() && origin == self.origin && moves.starts_with(&self.moves);
        let mut game = if continues { self.game.clone() } else { self.start(&origin)? };
        for (index, word) in moves.iter().enumerate().skip(game.moves().len()) {
            play(&mut game, word).map_err(|cause| format!("move {}: {cause}", index + 1))?;
        }
        *self = Self { game, origin, moves, is_lost: false };
        Ok(())
    }

    fn start(&self, origin: &[String]) -> Result<Referee, String> {
        let variant = self.game.variant();
        let start = match origin {
            [word] if word == "startpos" => variant.start().clone(),
            [word, fields @ ..] if word == "fen" => variant
                .start()
                .read_edited_position(&fields.join(" "), Dialect::Uci)
                .map_err(|it| it.to_string())?,
            _ => {
                return Err(
                    "write `position startpos` or `position fen FEN`, then `moves ...`".into()
                );
            }
        };
        Ok(Referee::from_position(variant, start, self.game.seed()))
    }
}

fn play(game: &mut Referee, word: &str) -> Result<(), String> {
    let mv = match word {
        "0000" => Move::NULL,
        _ => read_move(game.position(), word, Dialect::Uci).map_err(|error| error.to_string())?,
    };
    game.replay(mv).map_err(|error| error.to_string())
}
