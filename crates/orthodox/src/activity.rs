//! What the pieces attack, for the evaluation.

use oddboard_game::{Attacks, Officer, Side};
use oddboard_pieces::Bits;

use crate::kinds::{DIAGONAL, FIRST_LEAPERS, Kinds, ORTHOGONAL, PAWNS};
use crate::{Position, Rules};

impl<R: Rules> Attacks for Position<R> {
    #[inline(always)]
    fn men(&self, side: Side) -> u128 {
        self.of(side).into()
    }

    #[inline(always)]
    fn pawns(&self, side: Side) -> u128 {
        (self.of(side) & self.sets[PAWNS]).into()
    }

    #[inline(always)]
    fn king_cell(&self, side: Side) -> usize {
        self.king(side)
    }

    #[inline(always)]
    fn for_each_officer(&self, side: Side, mut visit: impl FnMut(Officer)) {
        let (occupied, throne) = (self.occupied(), self.tables.at(self.king(!side)));
        let (straight, diagonal) =
            (self.tables.orthogonal(throne, occupied), self.tables.diagonal(throne, occupied));
        let mut rest = self.of(side) & !self.sets[PAWNS] & !R::Bits::single(self.king(side));
        // Going set by set keeps the branches below much the same from one position to the next.
        for group in 0..Kinds::<R>::PLAN.leaper_count + 1 {
            let leaps = group < Kinds::<R>::PLAN.leaper_count;
            let cells = if leaps { rest & self.sets[FIRST_LEAPERS + group] } else { rest };
            rest ^= cells;
            for cell in cells.cells() {
                let (at, kind) = (self.tables.at(cell), self.man(cell).kind());
                let (mut attacks, mut checks) = match leaps {
                    true => (at.leaps[group], throne.leaps[group]),
                    false => (R::Bits::EMPTY, R::Bits::EMPTY),
                };
                let sets = &Kinds::<R>::PLAN.sets[kind as usize];
                let (first, second) = (usize::from(sets[0]), usize::from(sets[1]));
                if first == ORTHOGONAL {
                    (attacks, checks) =
                        (attacks | self.tables.orthogonal(at, occupied), checks | straight);
                }
                if first == DIAGONAL || second == DIAGONAL {
                    (attacks, checks) =
                        (attacks | self.tables.diagonal(at, occupied), checks | diagonal);
                }
                visit(Officer::new(kind.into(), cell, attacks.into(), checks.into()));
            }
        }
    }
}
