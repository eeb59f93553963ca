//! Distances on a board, seen from above.

use oddboard_game::{Atlas, AtlasCell};

/// The king's steps between two cells.
pub(crate) fn steps(a: &AtlasCell, b: &AtlasCell) -> i32 {
    (a.file - b.file).abs().max((a.rank - b.rank).abs())
}

/// The steps between two cells along ranks and files.
pub(crate) fn straight_steps(a: &AtlasCell, b: &AtlasCell) -> i32 {
    (a.file - b.file).abs() + (a.rank - b.rank).abs()
}

/// For each cell, how many steps along ranks and files it is nearer the centre than the furthest.
pub(crate) fn centrality(atlas: &Atlas) -> Vec<i32> {
    let offset = |cell: &AtlasCell| {
        let mirrored = atlas.cells[usize::from(cell.mirrored)];
        let flipped = atlas.cells[usize::from(cell.flipped)];
        (cell.file - mirrored.file).abs() / 2 + (cell.rank - flipped.rank).abs() / 2
    };
    let furthest = atlas.cells.iter().map(offset).max().unwrap_or(0);
    atlas.cells.iter().map(|cell| furthest - offset(cell)).collect()
}
