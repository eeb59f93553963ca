//! One side's officers, sorted by what they attack, so that no letter or name matters.

use oddboard_game::{Attacks, Side};

use super::board::Board;

/// A piece of this worth mates with its king's help.
pub(super) const HEAVY: i32 = 500;

#[derive(Default)]
pub(super) struct Army {
    pub material: i32,
    pub officers: u32,
    /// The heavy pieces that attack only along ranks and files, and the other heavy ones.
    pub rooks: u32,
    pub queens: u32,
    /// The pieces that keep to one colour, and those of them that attack only along diagonals.
    pub colourbound: u32,
    pub bishops: u32,
    /// The light pieces that attack both colours at once. A knight never does.
    pub champions: u32,
    /// The cells of the colours that the colourbound pieces stand on.
    pub colours: u128,
    /// The cells of the light pieces other than bishops, which have to come near.
    pub leapers: u128,
    pub attacks: u128,
}

impl Army {
    pub(super) fn new(board: &Board, position: &impl Attacks, side: Side) -> Self {
        let mut army = Self::default();
        position.for_each_officer(side, |officer| {
            // A rook in a haven can never leave it.
            if officer.attacks == 0 {
                return;
            }
            let value = board.atlas.kinds[officer.kind].value;
            let own_colour = board.colour[officer.cell];
            let stays_within = |cells: u128| officer.attacks & !cells == 0;
            army.material += value;
            army.officers += 1;
            army.attacks |= officer.attacks;
            if value >= HEAVY {
                let is_rook = stays_within(board.lines[officer.cell]);
                army.rooks += u32::from(is_rook);
                army.queens += u32::from(!is_rook);
                return;
            }
            if stays_within(own_colour) {
                army.colourbound += 1;
                army.colours |= own_colour;
            } else if !stays_within(!own_colour) {
                army.champions += 1;
            }
            if stays_within(board.diagonals[officer.cell]) {
                army.bishops += 1;
            } else {
                army.leapers |= 1 << officer.cell;
            }
        });
        army
    }
}
