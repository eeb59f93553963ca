//! The terms that depend on the pawns alone, and so can be cached.

use oddboard_game::{Attacks, Side};

use super::board::Board;
use super::layout::{Group, WING};
use super::{Cells, Tally};

/// What the other terms need to know of the pawns, by side.
#[derive(Clone, Copy, Default)]
pub(super) struct Pawns {
    pub attacks: [u128; 2],
    /// The files that have a pawn.
    pub files: [u32; 2],
    pub passed: u128,
}

impl Board {
    #[inline(always)]
    pub(super) fn pawn_terms(&self, position: &impl Attacks, tally: &mut impl Tally) -> Pawns {
        let mut pawns = Pawns::default();
        for (side, sign) in [(Side::White, 1), (Side::Black, -1)] {
            let own = position.pawns(side);
            let enemy = position.pawns(!side);
            let us = side.index();
            for cell in Cells(own) {
                let at = self.at(cell);
                let steps = at.steps_to_promote[us];
                let passed = (at.path[us] | at.flanks[us]) & enemy == 0 && at.path[us] & own == 0;
                pawns.attacks[us] |= at.pawn_attacks[us];
                pawns.files[us] |= at.file;
                pawns.passed |= u128::from(passed) << cell;
                for (group, index, holds) in [
                    (Group::Material, self.pawn, true),
                    (Group::Square, self.pawn * WING + at.folded[us], true),
                    (Group::Isolated, 0, at.next_files & own == 0),
                    (Group::Doubled, 0, at.path[us] & own != 0),
                    (Group::Supported, steps, at.pawn_attacks[us ^ 1] & own != 0),
                    (Group::Abreast, steps, at.abreast & own != 0),
                    (Group::Passed, steps, passed),
                ] {
                    tally.add(group.term(index), sign * i32::from(holds));
                }
            }
        }
        pawns
    }
}
