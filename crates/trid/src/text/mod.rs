//! The position as a [`Notation`].

mod descriptive;
mod read_position;
mod refusal;
mod spelling;
mod write_move;
mod write_position;

use oddboard_game::{Dialect, Game, Gesture, Guide, Matcher, Move, Notation, PositionError, Scene};

use crate::TriD;
use crate::moves::UnpackedMove;

impl Notation for TriD {
    fn read_position(&self, text: &str, _: Dialect) -> Result<Self, PositionError> {
        Self::read(self.rules, text)
    }

    fn read_edited_position(&self, text: &str, _: Dialect) -> Result<Self, PositionError> {
        Self::validated(&read_position::read_setup(self.rules, text)?, true)
    }

    fn write_position(&self, _: Dialect) -> String {
        self.written()
    }

    fn write_move(&self, mv: Move, _: Dialect) -> String {
        self.long_text(UnpackedMove::unpack(mv))
    }

    fn short_move(&self, mv: Move) -> String {
        self.short_text(UnpackedMove::unpack(mv))
    }

    fn spell(&self, mv: Move, matcher: &mut Matcher<'_>) {
        self.offer_spellings(UnpackedMove::unpack(mv), matcher);
    }

    fn undefended(&self) -> Option<Vec<String>> {
        Some(oddboard_game::undefended_squares(self))
    }

    fn scene(&self) -> Scene {
        self.marked_picture()
    }

    fn gesture(&self, mv: Move) -> Gesture {
        crate::scene::gesture(UnpackedMove::unpack(mv))
    }

    fn guide(&self) -> Guide {
        crate::guide::guide(self.rules)
    }

    fn why_illegal(&self, typed: &str) -> Option<String> {
        self.refusal(typed).or_else(|| {
            let example = *self.legal_moves().first()?;
            Some(format!(
                "moves look like {} or {}",
                self.short_move(example),
                self.long_move(example)
            ))
        })
    }

    fn move_number(&self) -> Option<u32> {
        Some(self.move_number)
    }
}
