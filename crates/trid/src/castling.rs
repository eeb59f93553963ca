//! The four ways to castle.

use oddboard_game::Side;
use oddboard_geometry::stack::Level;

use crate::Square;
use crate::boards::home_pins;
use crate::moves::{Action, UnpackedMove};

/// One way to castle. The rook always ends where the king began.
pub(crate) struct Castling {
    pub(crate) side: Side,
    pub(crate) long: bool,
    /// Its letter in a position's text.
    pub(crate) letter: char,
    /// Its bit among a position's rights.
    pub(crate) right: u8,
    pub(crate) king: Square,
    pub(crate) rook: Square,
    pub(crate) king_to: Square,
}

/// White's short and long castling, then Black's.
pub(crate) static CASTLINGS: [Castling; 4] = [
    Castling::new(Side::White, false, 'K'),
    Castling::new(Side::White, true, 'Q'),
    Castling::new(Side::Black, false, 'k'),
    Castling::new(Side::Black, true, 'q'),
];

static RIGHTS_AT: [u8; 256] = {
    let mut rights = [0; 256];
    let mut index = 0;
    while index < CASTLINGS.len() {
        let castling = &CASTLINGS[index];
        rights[castling.king.bits() as usize] |= castling.right;
        rights[castling.rook.bits() as usize] |= castling.right;
        index += 1;
    }
    rights
};

/// The rights that end when the piece on `square` moves, is carried or is captured.
#[inline(always)]
pub(crate) fn rights_at(square: Square) -> u8 {
    RIGHTS_AT[usize::from(square.bits())]
}

impl Castling {
    const fn new(side: Side, long: bool, letter: char) -> Self {
        let [queens, kings] = home_pins(side);
        let queens = Level::Attack(queens);
        let kings = Level::Attack(kings);
        let rank = 9 * side.index() as i32;
        let (rook, king_to) = if long {
            (Square::on(queens, 0, rank), Square::on(queens, 1, rank))
        } else {
            (Square::on(kings, 5, rank), Square::on(kings, 5, rank))
        };
        let right = 1 << (2 * side.index() + long as usize);
        Self { side, long, letter, right, king: Square::on(kings, 4, rank), rook, king_to }
    }

    /// `side`'s short and long castling.
    #[inline(always)]
    pub(crate) fn both(side: Side) -> &'static [Self] {
        &CASTLINGS[2 * side.index()..][..2]
    }

    /// The castling that `mv` is.
    #[inline(always)]
    pub(crate) fn of(side: Side, mv: UnpackedMove) -> &'static Self {
        &Self::both(side)[usize::from(mv.to.cell() < mv.from.cell())]
    }

    #[inline(always)]
    pub(crate) fn king_move(&self) -> UnpackedMove {
        UnpackedMove::new(Action::Castle, self.king, self.king_to)
    }
}
