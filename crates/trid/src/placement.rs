//! The position as pieces on cells, for generic evaluations.
//!
//! The cells are those of [`Stack`]. An attack board counts as one more kind of piece, which stands
//! for its holder on the square that overlaps the main board's corner.

use oddboard_game::{Atlas, AtlasCell, AtlasKind, Change, Placed, Placement, Role, Side};
use oddboard_geometry::stack::{Pin, Stack};

use crate::boards::{Pins, bit, each_pin};
use crate::{Kind, Square, Squares, TriD};

/// The kind of an attack board, which follows those of the pieces.
pub(crate) const BOARD_KIND: u8 = Kind::ALL.len() as u8;

#[inline(always)]
fn placed(side: Side, kind: u8, square: Square) -> Placed {
    Placed { side, kind, cell: u16::from(square.index()) }
}

#[inline(always)]
fn placed_board(side: Side, pin: Pin) -> Placed {
    placed(side, BOARD_KIND, Square::corner_of(pin))
}

impl TriD {
    /// The pins of the boards that each side holds.
    #[inline(always)]
    fn holdings(&self) -> [Pins; 2] {
        let mut holdings = [0; 2];
        for pin in each_pin(self.boards.standing) {
            holdings[self.holder(pin).index()] |= bit(pin);
        }
        holdings
    }
}

impl Placement for TriD {
    fn atlas(&self) -> Atlas {
        let pieces = Kind::ALL.map(|kind| AtlasKind::new(kind.piece().letter, kind.piece().value));
        let cell = |cell| {
            let (_, file, rank) = Stack::locate(cell);
            AtlasCell::new(file, rank, Stack::flipped(cell) as u16, Stack::mirrored(cell) as u16)
        };
        let kinds =
            pieces.into_iter().chain([AtlasKind::new('T', 0).with_role(Role::Board)]).collect();
        Atlas::new(kinds, (0..Stack::CELLS).map(cell).collect())
    }

    #[inline(always)]
    fn for_each_piece(&self, mut visit: impl FnMut(Placed)) {
        for side in Side::BOTH {
            for square in self.army(side) {
                visit(placed(side, self.kind_at(square) as u8, square));
            }
        }
        for pin in each_pin(self.boards.standing) {
            visit(placed_board(self.holder(pin), pin));
        }
    }

    #[inline(always)]
    fn for_each_change(&self, next: &Self, mut visit: impl FnMut(Change)) {
        // A square can keep its side and change its kind: by castling, or as a waiting pawn.
        let replaced = (self.pawns() ^ next.pawns()) | (self.orthogonal() ^ next.orthogonal());
        let mut changed = replaced;
        for side in Side::BOTH {
            changed = changed | (self.army(side) ^ next.army(side));
        }
        for square in changed {
            if let Some((side, kind)) = self.piece_at(square) {
                visit(Change::Removed(placed(side, kind as u8, square)));
            }
            if let Some((side, kind)) = next.piece_at(square) {
                visit(Change::Added(placed(side, kind as u8, square)));
            }
        }
        let riders_matter =
            self.rules.facts().rider_holds_board && (changed & !Squares::MAIN_BOARDS).any();
        if self.boards == next.boards && !riders_matter {
            return;
        }
        let before = self.holdings();
        let after = next.holdings();
        for side in Side::BOTH {
            let before = before[side.index()];
            let after = after[side.index()];
            for pin in each_pin(before & !after) {
                visit(Change::Removed(placed_board(side, pin)));
            }
            for pin in each_pin(after & !before) {
                visit(Change::Added(placed_board(side, pin)));
            }
        }
    }
}
