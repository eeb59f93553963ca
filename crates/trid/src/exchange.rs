//! What a move wins, at once and after the recaptures.

use oddboard_pieces::Bits;

use crate::moves::{Action, UnpackedMove};
use crate::{Above, Kind, Square, Squares, TriD};

impl TriD {
    /// The square of the piece that `mv` captures.
    #[inline(always)]
    pub(crate) fn victim(&self, mv: UnpackedMove) -> Option<Square> {
        match mv.action {
            Action::Plain if self.army(!self.side).has(mv.to) => Some(mv.to),
            Action::EnPassant => self.en_passant,
            _ => None,
        }
    }

    /// The centipawns that `mv` wins by capture and promotion.
    #[inline(always)]
    pub(crate) fn gain(&self, mv: UnpackedMove) -> i32 {
        let captured = self.victim(mv).map_or(0, |square| self.kind_at(square).piece().value);
        captured + mv.promotion.map_or(0, |kind| kind.piece().value - Kind::Pawn.piece().value)
    }

    /// The squares that the moved or carried piece leaves and reaches, and what it then is.
    #[inline(always)]
    fn traveller(&self, mv: UnpackedMove) -> Option<(Square, Square, Kind)> {
        let (from, to) = match mv.pins() {
            Some((from, to)) => {
                let rider = self.riders(from).into_iter().next()?;
                (rider, rider.carried_to(to))
            }
            None => (mv.from, mv.to),
        };
        match self.kind_at(from) {
            Kind::King => None,
            Kind::Pawn => Some((from, to, mv.promotion.unwrap_or(Kind::Pawn))),
            kind => Some((from, to, kind)),
        }
    }

    /// Whether `mv` gains `threshold` when both sides recapture, cheapest piece first, for as long
    /// as it pays.
    #[inline(always)]
    pub(crate) fn static_exchange_reaches(&self, mv: UnpackedMove, threshold: i32) -> bool {
        let surplus = self.gain(mv).saturating_sub(threshold);
        let Some((from, to, kind)) = self.traveller(mv) else { return surplus >= 0 };
        if surplus < 0 || surplus >= kind.piece().value {
            return surplus >= 0;
        }
        let above = Above::tables();
        let mut left = self.occupied() ^ Squares::single(from);
        if let Some(victim) = self.victim(mv) {
            left.toggle(victim);
        }
        // By how much the side about to capture would pass its goal, if nothing took back.
        let mut margin = kind.piece().value - surplus - 1;
        let mut side = !self.side;
        loop {
            let occupied = left.cells() | u64::single(to.cell());
            let attackers = self.cell_attackers(above, side, to.cell(), occupied) & left;
            let Some((kind, square)) = self.cheapest(attackers) else { return side != self.side };
            left.toggle(square);
            if kind == Kind::King {
                let guards = self.cell_attackers(above, !side, to.cell(), left.cells()) & left;
                return guards.any() != (side == self.side);
            }
            margin = kind.piece().value - margin - 1;
            if margin < 0 {
                return side == self.side;
            }
            side = !side;
        }
    }

    #[inline(always)]
    fn cheapest(&self, pieces: Squares) -> Option<(Kind, Square)> {
        let mut cheapest = None;
        for square in pieces {
            let kind = self.kind_at(square);
            if cheapest.is_none_or(|(best, _)| kind < best) {
                cheapest = Some((kind, square));
            }
        }
        cheapest
    }
}
