//! Whether a position can be played on.

use oddboard_game::{Faults, PositionError, Side};

use crate::boards::each_pin;
use crate::castling::CASTLINGS;
use crate::{Kind, Square, TriD};

impl TriD {
    /// Adds every fault of the boards and the pieces.
    pub(crate) fn validate(&self, faults: &mut PositionError) {
        self.validate_boards(faults);
        self.validate_kings(faults);
        for side in Side::BOTH {
            for square in self.pieces(side, Kind::Pawn).within(self.promotion_cells(side)) {
                let message = format!("{}'s pawn on {square} should have promoted", side.name());
                faults.add(Faults::UNPROMOTED_PAWN, message);
            }
        }
    }

    fn validate_boards(&self, faults: &mut PositionError) {
        let count = self.boards.standing.count_ones();
        if count != 4 {
            faults.add(Faults::BOARDS, format!("there must be 4 attack boards, not {count}"));
        }
        for pin in each_pin(self.boards.captured).filter(|&pin| !self.riders(pin).any()) {
            let message = format!("the board on {} is empty, so it cannot be captured", pin.name());
            faults.add(Faults::BOARDS, message);
        }
    }

    fn validate_kings(&self, faults: &mut PositionError) {
        let counts = Side::BOTH.map(|side| self.pieces(side, Kind::King).count());
        for (side, count) in Side::BOTH.into_iter().zip(counts) {
            match count {
                0 => faults.add(Faults::KINGS, format!("{} has no king", side.name())),
                1 => {}
                _ => faults.add(Faults::KINGS, format!("{} has {count} kings", side.name())),
            }
        }
        let waiting = !self.side;
        if counts == [1, 1] && self.is_in_check(waiting) {
            let name = waiting.name();
            let king = self.king(waiting);
            let message = format!("{name} is in check on {king}, but is not to move");
            faults.add(Faults::WAITING_SIDE_IN_CHECK, message);
        }
    }

    /// Grants those of `rights` whose king and rook are in place.
    pub(crate) fn grant_rights(&mut self, rights: [[bool; 2]; 2], faults: &mut PositionError) {
        for castling in CASTLINGS.iter().filter(|it| rights[it.side.index()][usize::from(it.long)])
        {
            self.castling |= castling.right;
            for (kind, square) in [(Kind::King, castling.king), (Kind::Rook, castling.rook)] {
                if self.piece_at(square) != Some((castling.side, kind)) {
                    self.castling &= !castling.right;
                    let right = castling.letter;
                    let side = castling.side.name();
                    let name = kind.piece().name;
                    let message =
                        format!("castling right `{right}` needs {side}'s {name} on {square}");
                    faults.add(Faults::CASTLING, message);
                }
            }
        }
    }

    /// Whether the waiting side's pawn on `pawn` can just have stepped twice.
    pub(crate) fn has_stepped_twice(&self, pawn: Square, faults: &mut PositionError) -> bool {
        let them = !self.side;
        let fault = if self.piece_at(pawn) != Some((them, Kind::Pawn)) {
            format!("no pawn of {}'s stands there", them.name())
        } else if self.unmoved().has(pawn) || pawn.rank_from(them) < 2 {
            "that pawn cannot just have stepped twice".to_owned()
        } else if self.occupied().within(self.passed_cell(pawn)).any() {
            "the cell behind that pawn is not empty".to_owned()
        } else {
            return true;
        };
        faults.add(Faults::EN_PASSANT, format!("the en passant field names {pawn}, but {fault}"));
        false
    }
}
