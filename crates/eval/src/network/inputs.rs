//! How a position is shown to the network.

use oddboard_game::{Atlas, Placed, Placement, Role, Side};

/// One input for each kind of piece, own or enemy, on each cell.
///
/// Each side sees the board from its own end, and mirrored so that its king is on the left wing.
/// So one position teaches the network about four.
#[derive(Clone, Debug)]
#[doc(alias = "features")]
pub struct Inputs {
    kinds: usize,
    king: u8,
    /// Each cell's image, by side and then by whether the view is mirrored.
    images: Vec<[[u16; 2]; 2]>,
    on_right_wing: Vec<bool>,
}

impl Inputs {
    /// The inputs for a game.
    pub fn new(atlas: &Atlas) -> Self {
        let mirror = |cell: u16| atlas.cells[usize::from(cell)].mirrored;
        let images = (0..)
            .zip(&atlas.cells)
            .map(|(cell, at)| [[cell, at.mirrored], [at.flipped, mirror(at.flipped)]]);
        Self {
            kinds: atlas.kinds.len(),
            king: atlas.kind_with(Role::King).map_or(u8::MAX, |kind| kind as u8),
            images: images.collect(),
            on_right_wing: atlas
                .cells
                .iter()
                .map(|at| at.file > atlas.cells[usize::from(at.mirrored)].file)
                .collect(),
        }
    }

    /// The number of inputs. An input is `(2 * kind + enemy) * cells + cell`.
    #[expect(clippy::len_without_is_empty, reason = "every game has inputs")]
    pub fn len(&self) -> usize {
        2 * self.kinds * self.images.len()
    }

    /// Calls `visit` with each input that is on in the view of `viewer`.
    pub fn for_each(&self, position: &impl Placement, viewer: Side, mut visit: impl FnMut(usize)) {
        let mirrored = self.is_mirrored(position, viewer);
        position.for_each_piece(|piece| visit(self.of(piece, viewer, mirrored)));
    }

    #[inline(always)]
    pub(super) fn is_mirrored(&self, position: &impl Placement, viewer: Side) -> bool {
        let mut mirrored = false;
        position.for_each_piece(
            #[inline(always)]
            |piece| mirrored |= piece.side == viewer && self.mirrors(piece) == Some(true),
        );
        mirrored
    }

    /// For a king, whether it mirrors its side's view.
    #[inline(always)]
    pub(super) fn mirrors(&self, piece: Placed) -> Option<bool> {
        if piece.kind == self.king {
            Some(self.on_right_wing[usize::from(piece.cell)])
        } else {
            None
        }
    }

    #[inline(always)]
    pub(super) fn of(&self, piece: Placed, viewer: Side, mirrored: bool) -> usize {
        let cell = self.images[usize::from(piece.cell)][viewer.index()][usize::from(mirrored)];
        (2 * usize::from(piece.kind) + usize::from(piece.side != viewer)) * self.images.len()
            + usize::from(cell)
    }
}
