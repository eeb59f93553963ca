//! Long moves, and Meder's short ones.

use oddboard_game::{Duel, Game};

use crate::castling::Castling;
use crate::moves::{Action, UnpackedMove};
use crate::{Kind, Square, TriD};

/// The parts of a square's name that may tell pieces apart, best first: 0 is the file, 1 the rank
/// and 2 the level.
const HINTS: [&[usize]; 8] = [&[], &[0], &[1], &[2], &[0, 1], &[0, 2], &[1, 2], &[0, 1, 2]];

impl TriD {
    pub(super) fn long_text(&self, mv: UnpackedMove) -> String {
        let body = match mv.pins() {
            Some((from, to)) if from == to => format!("{}X", from.name()),
            Some((from, to)) => format!("{}-{}", from.name(), to.name()),
            None if mv.action != Action::Castle => format!("{}-{}", mv.from, mv.to),
            None if Castling::of(self.side, mv).long => "O-O-O".to_owned(),
            None => "O-O".to_owned(),
        };
        match mv.promotion {
            Some(kind) => format!("{body}={}", kind.letter()),
            None => body,
        }
    }

    pub(super) fn short_text(&self, mv: UnpackedMove) -> String {
        let rivals = self.rivals(mv);
        let body = match (mv.action, mv.pins()) {
            (Action::Shift, Some((_, to))) if rivals.is_empty() => to.name().to_owned(),
            (_, Some(_)) => self.long_text(UnpackedMove { promotion: None, ..mv }),
            (Action::Castle, _) => self.long_text(mv).replace('O', "0"),
            _ => self.short_piece_text(mv, &rivals),
        };
        let next = self.after(mv.pack());
        let sign = match next.in_check() {
            true if next.count_moves() == 0 => "#",
            true => "+",
            false => "",
        };
        [body.as_str(), mv.promotion.map_or("", Kind::letter), sign].concat()
    }

    /// Where the other boards, or pieces of the same kind, stand that can make the same move.
    pub(super) fn rivals(&self, mv: UnpackedMove) -> Vec<Square> {
        let is_alike = |other: &UnpackedMove| match mv.action {
            Action::Invert => other.action == Action::Invert,
            Action::Shift => other.action == Action::Shift && other.to == mv.to,
            _ => {
                other.to == mv.to
                    && !other.moves_board()
                    && self.kind_at(other.from) == self.kind_at(mv.from)
            }
        };
        let moves = self.legal_moves().into_iter().map(UnpackedMove::unpack);
        moves.filter(is_alike).map(|other| other.from).filter(|&from| from != mv.from).collect()
    }

    fn short_piece_text(&self, mv: UnpackedMove, rivals: &[Square]) -> String {
        let kind = self.kind_at(mv.from);
        let captures = self.victim(mv).is_some();
        let is_pawn = kind == Kind::Pawn;
        let own = mv.from.name_parts();
        let mut rivals = rivals.iter().map(|rival| rival.name_parts()).collect::<Vec<_>>();
        if is_pawn {
            rivals.retain(|rival| rival[0] == own[0]);
        }
        // A pawn's hint begins with its file, or its level would read as a piece's letter.
        let needs_file = is_pawn && (captures || !rivals.is_empty());
        let tells_apart = |hint: &&[usize]| {
            (!needs_file || hint.first() == Some(&0))
                && rivals.iter().all(|rival| hint.iter().any(|&part| rival[part] != own[part]))
        };
        let hint = HINTS.into_iter().find(tells_apart).unwrap_or_default();
        let hint: String = hint.iter().map(|&part| own[part]).collect();
        let letter = if is_pawn { "" } else { kind.letter() };
        format!("{letter}{hint}{}{}", if captures { "x" } else { "" }, mv.to)
    }
}
