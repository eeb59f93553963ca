//! Why a typed move cannot be played.

use oddboard_game::{Dialect, Game, Matcher, Move, Notation};

use crate::Position;
use crate::man::{Effect, MoveBits};

impl<const WORDS: usize> Position<WORDS> {
    pub(super) fn explain(&self, typed: &str) -> Option<String> {
        if let Some(outcome) = self.outcome().filter(|_| self.count_moves() == 0) {
            return Some(format!("the game is over ({})", self.outcome_text(outcome)));
        }
        let mut castling = Matcher::new(typed, Dialect::Standard);
        castling.offer_castling(&[], false);
        castling.offer_castling(&[], true);
        if castling.matched() {
            return Some(self.why_not_castle().to_owned());
        }
        let is_typed = |&mv: &Move| {
            let mut matcher = Matcher::new(typed, Dialect::Standard);
            self.offer_spellings(mv, &mut matcher);
            matcher.matched()
        };
        let to_anywhere =
            |from| self.tables.cells.cells().map(move |to| Move::of(from, to, Effect::Plain));
        let meant = self.of(self.side).cells().flat_map(to_anywhere).filter(is_typed);
        let board = &self.tables.board;
        // Of several pieces, the player most likely means one that could get there, or the nearest.
        let mv = meant
            .min_by_key(|&mv| (!self.reaches(mv), board.distance(mv.origin(), mv.target())))?;
        Some(self.why_not(mv))
    }

    fn why_not_castle(&self) -> &'static str {
        if !self.castlers.meets(self.of(self.side)) {
            "there is no right to castle"
        } else if self.must_capture {
            "a capture is possible, and so must be made"
        } else {
            "castling needs an unmoved rook, empty squares, and a king that meets no check on its way"
        }
    }

    fn reaches(&self, mv: Move) -> bool {
        let reach = self.tables.paths.reach(self.man(mv.origin()), mv.origin(), self.occupied());
        ((reach.moves & !self.occupied()) | (reach.attacks & self.of(!self.side))).has(mv.target())
    }

    fn why_not(&self, mv: Move) -> String {
        let piece = &self.tables.piece(self.man(mv.origin()).kind()).name;
        let mover = format!("the {piece} on {}", self.name(mv.origin()));
        let target = self.name(mv.target());
        if !self.reaches(mv) {
            return format!("{mover} cannot go to {target}");
        }
        let mut next = self.clone();
        next.move_pieces(mv);
        if next.is_checked(self.side) {
            format!("it leaves {} in check", self.side.name())
        } else if next.generals_face() {
            "the kings may not face each other".to_owned()
        } else if !self.is_safe(mv) {
            "this game forbids giving check".to_owned()
        } else if self.must_capture && !self.is_capture(mv) {
            "a capture is possible, and so must be made".to_owned()
        } else {
            format!("{mover} may not stay on {target}, and has nothing to promote to")
        }
    }
}
