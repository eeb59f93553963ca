//! The descriptive moves of 1977, which are read but never written.

use oddboard_game::{Matcher, Part, Side};
use oddboard_geometry::stack::{Pin, Stack};

use super::spelling::NOTHING;
use crate::moves::Ply;
use crate::{Kind, Square, TriD};

/// The letter of the king's side or the queen's.
const fn wing(is_king_side: bool) -> &'static str {
    if is_king_side { "K" } else { "Q" }
}

const fn wing_of(square: Square) -> &'static str {
    wing(square.file() >= 3)
}

impl TriD {
    pub(super) fn offer_descriptive(
        &self,
        ply: Ply,
        promotion: Part<'_>,
        matcher: &mut Matcher<'_>,
    ) {
        // Every descriptive move names a wing.
        if !matcher.typed().contains(['Q', 'K']) {
            return;
        }
        match ply.pins() {
            Some((from, to)) => self.describe_board_move(ply, from, to, promotion, matcher),
            None => self.describe_piece_move(ply, promotion, matcher),
        }
    }

    /// `Kt-QB3, N`, `QR-KL1` or `Queen to QKt6, N`.
    fn describe_piece_move(&self, ply: Ply, promotion: Part<'_>, matcher: &mut Matcher<'_>) {
        let (kind, to, must) = (self.kind_at(ply.from), ply.to, Part::must);
        let is_paired = matches!(kind, Kind::Knight | Kind::Bishop | Kind::Rook);
        let origin = if is_paired { Part::may(wing_of(ply.from)) } else { NOTHING };
        let letter = if kind == Kind::Knight { "Kt" } else { kind.letter() };
        let subjects = [
            [origin, must(letter)],
            [origin, must(kind.letter())],
            [must(kind.piece().name).any_case(), must("to")],
        ];
        let (rank, level) = (Stack::RANKS[to.rank_from(self.side)], Part::may(to.level().name()));
        let [line, number, level] = match (to.pin(), to.file()) {
            (Some(_), _) => [must("L"), must(self.board_square_number(to)), NOTHING],
            (None, 2 | 3) => [must("B"), must(rank), level],
            (None, _) => [must("Kt"), must(rank), level],
        };
        for [first, second] in subjects {
            matcher.offer(&[first, second, must(wing_of(to)), line, number, level, promotion]);
        }
    }

    /// 1 is inner rear, 2 inner front, 3 outer rear and 4 outer front, as the mover sees them.
    fn board_square_number(&self, square: Square) -> &'static str {
        let is_outer = matches!(square.file(), 0 | 5);
        Stack::RANKS[1 + 2 * usize::from(is_outer) + square.rank_from(self.side) % 2]
    }

    /// `QL-QP1, N` or `QL X`.
    fn describe_board_move(
        &self,
        ply: Ply,
        from: Pin,
        to: Pin,
        promotion: Part<'_>,
        matcher: &mut Matcher<'_>,
    ) {
        let must = Part::must;
        let is_near = (to.number() % 2 == 1) == (self.side == Side::White);
        let target = if from == to {
            [must("X"), NOTHING, NOTHING, NOTHING]
        } else {
            let (number, level) = (if is_near { "1" } else { "2" }, to.main_board().name());
            [must(wing(to.is_king_side())), must("P"), must(number), Part::may(level)]
        };
        let spelled = |board: &'static str| {
            [must(board), must("L"), target[0], target[1], target[2], target[3], promotion]
        };
        matcher.offer(&spelled(wing(from.is_king_side())));
        // A board keeps its name when it crosses, so the other name fits unless a rival has it.
        let (other, mut trial) = (wing(!from.is_king_side()), matcher.clone());
        trial.offer(&spelled(other));
        if trial.matched() && self.rivals(ply).into_iter().all(|rival| wing_of(rival) != other) {
            *matcher = trial;
        }
    }
}
