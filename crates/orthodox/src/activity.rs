//! What the pieces attack, for the evaluation.

use oddboard_game::{Attacks, Officer, Side};
use oddboard_pieces::Bits;

use crate::board::each_piece;
use crate::kinds::{DIAGONAL, FIRST_LEAPERS, ORTHOGONAL, PAWNS};
use crate::{Position, RuleSource};

impl<R: RuleSource> Attacks for Position<R> {
    #[inline(always)]
    fn men(&self, side: Side) -> u128 {
        self.board.of(side).into()
    }

    #[inline(always)]
    fn pawns(&self, side: Side) -> u128 {
        (self.board.of(side) & self.board.sets[PAWNS]).into()
    }

    #[inline(always)]
    fn king_cell(&self, side: Side) -> usize {
        self.board.king(side)
    }

    #[inline(always)]
    fn for_each_officer(&self, side: Side, mut visit: impl FnMut(Officer)) {
        let board = &self.board;
        let tables = self.tables();
        let kinds = &self.spec().kinds;
        let occupied = self.occupied();
        let king = tables.at(board.king(!side));
        let orthogonal_checks = king.orthogonal.attacks(occupied);
        let diagonal_checks = king.diagonal.attacks(occupied);
        let mut rest = board.of(side) & !board.sets[PAWNS] & !R::CellSet::single(board.king(side));
        // Going set by set keeps the branches below much the same from one position to the next.
        for group in 0..kinds.leaper_groups().end + 1 {
            let leaps = group < kinds.leaper_groups().end;
            let cells = if leaps { rest & board.sets[FIRST_LEAPERS + group] } else { rest };
            rest ^= cells;
            for cell in each_piece(cells) {
                let at = tables.at(cell);
                let kind = self.man(cell).kind();
                let mut attacks = if leaps { at.leaps[group] } else { Bits::EMPTY };
                let mut checks = if leaps { king.leaps[group] } else { Bits::EMPTY };
                let [first, second, _] = kinds.sets[kind as usize];
                if usize::from(first) == ORTHOGONAL {
                    attacks |= at.orthogonal.attacks(occupied);
                    checks |= orthogonal_checks;
                }
                if usize::from(first) == DIAGONAL || usize::from(second) == DIAGONAL {
                    attacks |= at.diagonal.attacks(occupied);
                    checks |= diagonal_checks;
                }
                visit(Officer::new(kind.into(), cell, attacks.into(), checks.into()));
            }
        }
    }
}
