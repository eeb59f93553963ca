//! The evaluation of the classic levels.

use std::sync::Arc;

use oddboard_game::{Atlas, Evaluator, Placement, Player, Side};

/// Centipawns for each step nearer the centre.
const CENTRE_BONUS: i32 = 3;

/// Material, and a bonus for the centre.
#[derive(Clone, Debug)]
pub struct Classic {
    /// For each kind, its worth, and whether the centre suits it.
    kinds: Arc<[(i32, bool)]>,
    centrality: Arc<[i32]>,
}

impl Classic {
    /// The evaluation for the game of `position`.
    pub fn new(position: &impl Placement) -> Self {
        let atlas = position.atlas();
        let kinds = atlas.kinds.iter().map(|kind| (kind.value, kind.value > 0)).collect();
        Self { kinds, centrality: centrality(&atlas).into() }
    }
}

impl<G: Placement> Evaluator<G> for Classic {
    fn score(&mut self, position: &G, player: Player) -> i32 {
        let mut lead = 0;
        position.for_each_piece(|piece| {
            let (value, seeks_centre) = self.kinds[usize::from(piece.kind)];
            let worth = value
                + i32::from(seeks_centre) * CENTRE_BONUS * self.centrality[usize::from(piece.cell)];
            lead += if piece.side == Side::White { worth } else { -worth };
        });
        crate::for_player(lead, player)
    }
}

/// For each cell, how many steps along ranks and files it is nearer the centre than the furthest.
pub(crate) fn centrality(atlas: &Atlas) -> Vec<i32> {
    let offset = |cell: &oddboard_game::AtlasCell| {
        let (mirrored, flipped) =
            (atlas.cells[usize::from(cell.mirrored)], atlas.cells[usize::from(cell.flipped)]);
        (cell.file - mirrored.file).abs() / 2 + (cell.rank - flipped.rank).abs() / 2
    };
    let furthest = atlas.cells.iter().map(offset).max().unwrap_or(0);
    atlas.cells.iter().map(|cell| furthest - offset(cell)).collect()
}
