//! The long and short ways to type a move.

use oddboard_game::{Matcher, Part};
use oddboard_geometry::stack::Pin;

use crate::castling::Castling;
use crate::moves::{Action, UnpackedMove};
use crate::{Kind, TriD};

impl TriD {
    /// Offers every spelling of `mv`, which need not be legal.
    pub(super) fn offer_spellings(&self, mv: UnpackedMove, matcher: &mut Matcher<'_>) {
        let promotion = promotion_part(mv, matcher.typed());
        match mv.pins() {
            Some((from, to)) => offer_board_move(from, to, promotion, matcher),
            None => self.offer_piece_move(mv, promotion, matcher),
        }
        self.offer_descriptive(mv, promotion, matcher);
    }

    fn offer_piece_move(&self, mv: UnpackedMove, promotion: Part<'_>, matcher: &mut Matcher<'_>) {
        if mv.action == Action::Castle {
            matcher.offer_castling(&[], Castling::of(self.side, mv).long);
        }
        let kind = self.kind_at(mv.from);
        let [file, rank, level] = mv.from.name_parts();
        let [to_file, to_rank, to_level] = mv.to.name_parts();
        if !matcher.typed().contains(to_rank) {
            return;
        }
        let must = Part::must;
        let may = Part::may;
        let target = [must(to_file), must(to_rank), may(to_level).any_case(), promotion];
        let mut offer = |[a, b, c, d]: [Part<'_>; 4]| {
            matcher.offer(&[a, b, c, d, target[0], target[1], target[2], target[3]]);
        };
        // A small `b` is the file, unless it can only be the level.
        offer([may(kind.letter()), must(file), must(rank), may(level).any_case()]);
        offer([must(kind.piece().name).any_case(), may(file), may(rank), may(level)]);
        match kind {
            Kind::Pawn => {
                offer([may("P"), must(file), may(rank), may(level)]);
                if file == to_file {
                    offer([may("P"), NOTHING, NOTHING, NOTHING]);
                }
            }
            Kind::King if mv.action == Action::Castle => {}
            Kind::Bishop => offer([must("B"), may(file), may(rank), may(level)]),
            _ => offer([must(kind.letter()).any_case(), may(file), may(rank), may(level)]),
        }
    }
}

pub(super) const NOTHING: Part<'static> = Part::must("");

/// Left out, the new piece makes the move ambiguous, and the error lists the choices. After `=` it
/// cannot be left out, so that `b8=B` is the bishop and not the level.
fn promotion_part(mv: UnpackedMove, typed: &str) -> Part<'static> {
    match mv.promotion {
        Some(kind) if typed.contains('=') => Part::must(kind.letter()).any_case(),
        Some(kind) => Part::may(kind.letter()).any_case(),
        None => NOTHING,
    }
}

fn offer_board_move(from: Pin, to: Pin, promotion: Part<'_>, matcher: &mut Matcher<'_>) {
    let target = Part::must(to.name()).any_case();
    if from == to {
        matcher.offer(&[target, Part::must("X").any_case()]);
    } else {
        matcher.offer(&[Part::may(from.name()).any_case(), target, promotion]);
    }
}
