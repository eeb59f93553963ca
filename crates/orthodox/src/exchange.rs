//! Static exchange evaluation: what a run of captures on one cell wins.

use oddboard_game::Move;
use oddboard_geometry::Cell;
use oddboard_pieces::Bits;

use crate::kinds::{KING, PAWN};
use crate::moves::MoveBits;
use crate::{Position, RuleSource};

/// Puts the king last among attackers.
const KING_ORDER: i32 = 10_000;

impl<R: RuleSource> Position<R> {
    #[inline(always)]
    pub(crate) fn value_on(&self, cell: Cell) -> i32 {
        self.spec().kinds.value(self.man(cell).kind())
    }

    /// The centipawns that `mv` wins at once.
    #[inline(always)]
    pub(crate) fn gain(&self, mv: Move) -> i32 {
        let value = |kind| self.spec().kinds.value(kind);
        let captured = if mv.is_en_passant() { PAWN } else { self.man(mv.target()).kind() };
        value(captured) + mv.promotion().map_or(0, |kind| value(kind) - value(PAWN))
    }

    /// Both sides recapture with their cheapest piece, or stop. Pins are ignored.
    #[inline(always)]
    pub(crate) fn static_exchange_reaches(&self, mv: Move, threshold: i32) -> bool {
        let (from, to) = self.move_ends(mv);
        // What the side that captured last is ahead of its aim.
        let mut surplus = self.gain(mv) - threshold;
        let mut at_stake = self.spec().kinds.value(mv.promotion().unwrap_or(self.man(from).kind()));
        if surplus < 0 || surplus >= at_stake {
            return surplus >= 0;
        }
        let mut occupied = self.occupied() ^ R::CellSet::single(from);
        if let Some(pawn) = self.board.en_passant_pawn.filter(|_| mv.is_en_passant()) {
            occupied ^= R::CellSet::single(pawn.into());
        }
        let near = self.board.all_near_attackers(to);
        let aimed = self.board.riders_aimed_at(to);
        let mut side = !self.board.side;
        loop {
            let own = self.board.of(side) & occupied;
            let attackers = (near & own) | self.board.unblocked(aimed & own, to, occupied);
            let Some((value, cell)) = self.cheapest(attackers) else { break };
            occupied ^= R::CellSet::single(cell);
            // The other side's aim is to leave this one at least a centipawn short.
            surplus = at_stake - surplus - 1;
            at_stake = value;
            side = !side;
            if surplus >= at_stake {
                break;
            }
        }
        side != self.board.side
    }

    #[inline(always)]
    fn cheapest(&self, attackers: R::CellSet) -> Option<(i32, Cell)> {
        let mut cheapest = None;
        for cell in attackers.cells() {
            let kind = self.man(cell).kind();
            let value = if kind == KING { KING_ORDER } else { self.spec().kinds.value(kind) };
            if cheapest.is_none_or(|(least, _)| value < least) {
                cheapest = Some((value, cell));
            }
        }
        cheapest
    }
}
