//! The descriptive moves of 1977, which are read but never written.

use oddboard_game::{Matcher, Part, Side};
use oddboard_geometry::stack::{Pin, Stack};

use super::spelling::NOTHING;
use crate::moves::{Action, UnpackedMove};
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
        mv: UnpackedMove,
        promotion: Part<'_>,
        matcher: &mut Matcher<'_>,
    ) {
        // Every descriptive move names a wing.
        if !matcher.typed().contains(['Q', 'K', 'q', 'k']) {
            return;
        }
        match mv.pins() {
            Some((from, to)) => self.describe_board_move(mv, from, to, promotion, matcher),
            None => self.describe_piece_move(mv, promotion, matcher),
        }
    }

    /// `Kt-QB3, N`, `QR-KL1`, `Queen to QKt6, N`, or `Queen from QL1, B to QKt8, W`.
    fn describe_piece_move(
        &self,
        mv: UnpackedMove,
        promotion: Part<'_>,
        matcher: &mut Matcher<'_>,
    ) {
        let must = Part::must;
        let kind = self.kind_at(mv.from);
        let is_paired = matches!(kind, Kind::Knight | Kind::Bishop | Kind::Rook);
        let origin = if is_paired { Part::may(wing_of(mv.from)) } else { NOTHING };
        let letter = if kind == Kind::Knight { "Kt" } else { kind.letter() };
        let name = must(kind.piece().name).any_case();
        let target = self.describe_square(mv.to);
        let [wing, line, number, level] = target;
        let subjects =
            [[origin, must(letter)], [origin, must(kind.letter())], [name, Part::may("to")]];
        for [first, second] in subjects {
            matcher.offer(&[first, second, wing, line, number, level, promotion]);
        }
        if matcher.typed().contains("from") {
            let start = self.describe_square(mv.from);
            let from = [name, must("from")];
            matcher.offer(&[&from[..], &start, &[must("to")], &target, &[promotion]].concat());
        }
        if mv.action == Action::Castle {
            // Both halves: `K-QL1 and QR-KL1`.
            let rook = [must("and"), Part::may(wing_of(mv.to)), must("R")];
            let halves = [&[must("K")][..], &target, &rook, &self.describe_square(mv.from)];
            matcher.offer(&halves.concat());
        }
    }

    /// The wing, the file or `L`, the number, and the main board that the square is on or pinned to.
    fn describe_square(&self, square: Square) -> [Part<'static>; 4] {
        let rank = Stack::RANKS[square.rank_from(self.side)];
        let (line, number, level) = match (square.pin(), square.file()) {
            (Some(pin), _) => ("L", self.board_square_number(square), pin.main_board()),
            (None, 2 | 3) => ("B", rank, square.level()),
            (None, _) => ("Kt", rank, square.level()),
        };
        [Part::must(wing_of(square)), Part::must(line), Part::must(number), Part::may(level.name())]
    }

    /// 1 is inner rear, 2 inner front, 3 outer rear and 4 outer front, as the mover sees them.
    fn board_square_number(&self, square: Square) -> &'static str {
        let is_outer = matches!(square.file(), 0 | 5);
        Stack::RANKS[1 + 2 * usize::from(is_outer) + square.rank_from(self.side) % 2]
    }

    /// `QL-QP1, N` or `QL X`.
    fn describe_board_move(
        &self,
        mv: UnpackedMove,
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
            let number = if is_near { "1" } else { "2" };
            let level = to.main_board().name();
            [must(wing(to.is_king_side())), must("P"), must(number), Part::may(level)]
        };
        let spelled = |board: &'static str| {
            [must(board), must("L"), target[0], target[1], target[2], target[3], promotion]
        };
        matcher.offer(&spelled(wing(from.is_king_side())));
        // A board keeps its name when it crosses, so the other name fits unless a rival has it.
        let other = wing(!from.is_king_side());
        let mut trial = matcher.clone();
        trial.offer(&spelled(other));
        if trial.matched() && self.rivals(mv).into_iter().all(|rival| wing_of(rival) != other) {
            *matcher = trial;
        }
    }
}
