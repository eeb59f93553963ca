//! The texts of moves.

use oddboard_game::{
    Dialect, Game, Gesture, Guide, Matcher, Move, MoveList, Notation, Part, PositionError, Scene,
};
use oddboard_geometry::wheel::Space;

use crate::moves::{ends, step};
use crate::{Wheel, guide, position_text, refusal, scene};

pub(crate) const PASS_TEXT: &str = "pass";

impl Notation for Wheel {
    fn read_position(&self, text: &str, _: Dialect) -> Result<Self, PositionError> {
        position_text::read(text)
    }

    fn write_position(&self, _: Dialect) -> String {
        position_text::write(self)
    }

    fn write_move(&self, mv: Move, _: Dialect) -> String {
        ends(mv).map_or_else(|| PASS_TEXT.to_owned(), |(from, to)| format!("{from}-{to}"))
    }

    fn short_move(&self, mv: Move) -> String {
        let Some((man, to)) = self.mover(mv) else { return PASS_TEXT.to_owned() };
        let takes = if self.victim(mv).is_some() { "x" } else { "" };
        format!("{}{takes}{to}", man.kind.letter())
    }

    fn spell(&self, mv: Move, matcher: &mut Matcher<'_>) {
        let Some((man, to)) = self.mover(mv) else {
            return matcher.offer(&[Part::must(PASS_TEXT).any_case()]);
        };
        let letter = man.kind.letter().to_string();
        let from = man.space.to_string();
        let to = to.to_string();
        for from in with_and_without_board(&from) {
            for to in with_and_without_board(&to) {
                for piece in [Part::may(&letter), Part::must(man.kind.name())] {
                    matcher.offer(&[piece, Part::may(from), Part::must(to)].map(Part::any_case));
                }
            }
        }
    }

    /// A long move needs no other candidate, and a piece on the hub can have hundreds.
    fn add_candidates(&self, typed: &str, _: Dialect, moves: &mut MoveList) {
        let long = typed
            .split_once('-')
            .and_then(|(from, to)| Some(step(Space::read(from, None)?, Space::read(to, None)?)));
        match long {
            Some(mv) if self.is_legal(mv) => moves.push(mv),
            _ => self.add_legal_moves(moves),
        }
    }

    fn why_illegal(&self, typed: &str) -> Option<String> {
        refusal::explain(self, typed)
    }

    fn remark(&self, mv: Move) -> Option<String> {
        let remark = match self.victim(mv) {
            Some(victim) if victim.owner == self.turn() => "A piece may take its owner's too.",
            None if ends(mv).is_none() => "A player with no piece action passes.",
            _ => return None,
        };
        Some(remark.to_owned())
    }

    fn undefended(&self) -> Option<Vec<String>> {
        Some(oddboard_game::undefended_squares(self))
    }

    fn scene(&self) -> Scene {
        scene::draw(self)
    }

    fn gesture(&self, mv: Move) -> Gesture {
        let between = |(from, to): (Space, Space)| Gesture::new(from.to_string(), to.to_string());
        ends(mv).map(between).unwrap_or_default()
    }

    fn guide(&self) -> Guide {
        guide::write()
    }

    fn has_sides(&self) -> bool {
        false
    }
}

fn with_and_without_board(name: &str) -> [&str; 2] {
    [name, name.trim_start_matches(|c: char| c.is_ascii_digit())]
}
