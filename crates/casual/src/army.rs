//! Which of one side's pieces each roll lets move.

use std::array;

use oddboard_chess::Chess;
use oddboard_chess::pieces::Bits;
use oddboard_game::{Faces, Move, Side};

use crate::roll::{KINDS, KING, PAWN, ROOK};

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;
/// Where each side's pawns stand after one step from home.
const THIRD_RANKS: [u64; 2] = [0xff << 16, 0xff << 40];

/// One side's pieces. Each array has a set of cells for each face.
pub(crate) struct Army {
    pub(crate) side: Side,
    pub(crate) all: u64,
    pub(crate) pieces: [u64; 6],
    pub(crate) attacks: [u64; 6],
    /// The pieces of the kind, and those in their way.
    movers: [u64; 6],
}

impl Army {
    #[inline(always)]
    pub(crate) fn of(chess: &Chess, side: Side) -> Self {
        // Spelled out, so that each kind is a constant where it is looked up.
        let [king, queen, rook, bishop, knight, pawn] = KINDS;
        let pieces = [
            chess.cells_of(side, king),
            chess.cells_of(side, queen),
            chess.cells_of(side, rook),
            chess.cells_of(side, bishop),
            chess.cells_of(side, knight),
            chess.cells_of(side, pawn),
        ];
        let all = pieces.iter().fold(0, |all, cells| all | cells);
        let mut attacks = [0; 6];
        for kind in 0..PAWN {
            for cell in pieces[kind].cells() {
                attacks[kind] |= chess.attacks_from(cell);
            }
        }
        attacks[PAWN] = pawn_attacks(pieces[PAWN], side);
        let mut ways = attacks;
        ways[PAWN] = pawn_way(chess, pieces[PAWN], side);
        let movers = array::from_fn(|kind| pieces[kind] | (ways[kind] & all));
        Self { side, all, pieces, attacks, movers }
    }

    /// The rolls on which the piece on `cell` may move.
    #[inline(always)]
    pub(crate) fn faces_at(&self, cell: usize) -> Faces {
        Faces::matching(KINDS.len(), |kind| self.movers[kind].has(cell))
    }

    /// The rolls that allow the legal move `plain`.
    #[inline(always)]
    pub(crate) fn faces_of(&self, chess: &Chess, plain: Move) -> Faces {
        if chess.is_castling(plain) {
            Faces::single(KING) | Faces::single(ROOK)
        } else {
            self.faces_at(chess.move_ends(plain).0)
        }
    }

    /// The kind of the piece on `cell`, which is one of this side's.
    #[inline(always)]
    pub(crate) fn kind_at(&self, cell: usize) -> usize {
        self.pieces.iter().position(|cells| cells.has(cell)).unwrap_or(PAWN)
    }

    /// The pieces of `kind` that have the piece on `cell` in their way.
    pub(crate) fn hindered_by(&self, chess: &Chess, cell: usize, kind: usize) -> u64 {
        let way = |from| match kind {
            PAWN => pawn_way(chess, u64::single(from), self.side),
            _ => chess.attacks_from(from),
        };
        u64::of(self.pieces[kind].cells().filter(|&from| way(from).has(cell)))
    }
}

#[inline(always)]
pub(crate) fn forward(cells: u64, side: Side) -> u64 {
    match side {
        Side::White => cells << 8,
        Side::Black => cells >> 8,
    }
}

#[inline(always)]
pub(crate) fn pawn_attacks(pawns: u64, side: Side) -> u64 {
    let ahead = forward(pawns, side);
    (ahead & !FILE_A) >> 1 | (ahead & !FILE_H) << 1
}

/// The cells that `pawns` could step to, were those empty.
#[inline(always)]
fn pawn_way(chess: &Chess, pawns: u64, side: Side) -> u64 {
    let ahead = forward(pawns, side);
    ahead | forward(ahead & THIRD_RANKS[side.index()] & !chess.occupied(), side)
}
