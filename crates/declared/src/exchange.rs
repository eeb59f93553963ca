//! What a move wins at once, and static exchange evaluation.

use oddboard_game::{Move, Side};

use crate::Position;
use crate::bits::Bits;
use crate::board::Cell;
use crate::man::{Effect, MoveBits};
use crate::rules::{Kind, Verdict};

/// More than any exchange: the worth of a piece whose loss loses the game.
const PRICELESS: i32 = 10_000;

impl<const WORDS: usize> Position<WORDS> {
    /// The cell of the piece that `mv` takes.
    #[inline(always)]
    pub(crate) fn victim(&self, mv: Move) -> Option<Cell> {
        match mv.effect() {
            Effect::EnPassant => Some(self.en_passant_victim.into()),
            _ => self.of(!self.side).has(mv.target()).then_some(mv.target()),
        }
    }

    /// The kind that a piece becomes by `mv`.
    #[inline(always)]
    pub(crate) fn promoted_kind(&self, mv: Move) -> Option<Kind> {
        match mv.effect() {
            Effect::Promotion(kind) => Some(kind),
            Effect::TurnOver => self.tables.role(self.man(mv.origin())).turns_into,
            _ => None,
        }
    }

    /// The pieces whose loss loses the game for `side`.
    #[inline(always)]
    pub(crate) fn precious(&self, side: Side) -> Bits<WORDS> {
        let rule = &self.tables.rules.goals.extinction;
        let mut precious = self.king(side);
        if rule.verdict == Some(Verdict::Loss) || rule.pseudo_royal {
            for &kind in &self.tables.vital {
                let pieces = self.pieces(side, kind);
                precious |= pieces & Bits::all_if(pieces.count() <= rule.count + 1);
            }
        }
        precious
    }

    #[inline(always)]
    fn worth(&self, cell: Cell, precious: Bits<WORDS>) -> i32 {
        if precious.has(cell) {
            PRICELESS
        } else {
            self.tables.appraisal.value(self.man(cell).kind())
        }
    }

    /// Above zero just for captures and promotions.
    #[inline(always)]
    pub(crate) fn gain(&self, mv: Move) -> i32 {
        let value = |kind| self.tables.appraisal.value(kind);
        let man = self.man(mv.origin());
        let growth =
            self.promoted_kind(mv).map_or(0, |kind| (value(kind) - value(man.kind())).max(1));
        growth + self.victim(mv).map_or(0, |cell| self.worth(cell, self.precious(!self.side)))
    }

    /// Whether `mv` and the recaptures after it, each by the least piece, gain `threshold`.
    #[inline(always)]
    pub(crate) fn exchange_reaches(&self, mv: Move, threshold: i32) -> bool {
        let mut balance = self.gain(mv) - threshold;
        // Where captures are forced or pieces are a burden, counting an exchange says nothing.
        if self.tables.appraisal.ignores_exchanges || mv.effect() == Effect::Castling {
            return true;
        }
        if balance < 0 || balance + threshold >= PRICELESS {
            return balance >= 0;
        }
        let cell = mv.target();
        let precious = self.precious(Side::White) | self.precious(Side::Black);
        let mut exposed = self.worth(mv.origin(), precious);
        let mut occupied = (self.occupied() ^ Bits::single(mv.origin())) | Bits::single(cell);
        let mut side = !self.side;
        // `balance` is for the side that has just captured, if the exchange ends here.
        while balance < exposed {
            let mut least = None;
            for from in (self.suspects(cell, side) & occupied).cells() {
                let worth = self.worth(from, precious);
                let is_less = least.is_none_or(|(other, _)| worth < other);
                if is_less && self.attacks(self.man(from), from, cell, occupied) {
                    least = Some((worth, from));
                }
            }
            let Some((worth, from)) = least else { break };
            balance = exposed - balance - 1;
            exposed = worth;
            occupied ^= Bits::single(from);
            side = !side;
        }
        side != self.side
    }
}
