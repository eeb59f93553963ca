//! A position as a scene, and the board as a GUI needs it described.

use oddboard_game::{
    Figure, Frame, FramePiece, Layout, Marks, Panel, PanelKind, Scene, Side, Square,
};
use oddboard_geometry::{Cell, Geometry, grid::Grid};
use oddboard_pieces::{Bits, KING, PAWN, Piece};

use crate::kinds::Kinds;
use crate::{Position, Rules};

impl<R: Rules> Position<R> {
    pub(super) fn picture(&self) -> Scene {
        let mut scene = draw(R::GRID, |cell| self.piece_at(cell));
        if self.checkers.any() {
            scene.mark(self.cell_name(self.king(self.side)), Marks::CHECK);
        }
        scene
    }
}

pub(super) fn draw(grid: Grid, piece_at: impl Fn(Cell) -> Option<(Side, Piece)>) -> Scene {
    let square = |cell| {
        let (file, rank) = grid.coordinates(cell);
        let figure = piece_at(cell)
            .map(|(side, piece)| Figure::new(side.player(), piece.letter, piece.name));
        Square::new(grid.name(cell), file, rank, figure)
    };
    let mut panel = Panel::new("", PanelKind::Board, (0..grid.size()).map(square).collect());
    panel.files = (0..grid.files()).map(|file| (file, grid.file_name(file).to_string())).collect();
    panel.ranks = (0..grid.ranks()).map(|rank| (rank, grid.rank_name(rank).to_string())).collect();
    Scene::new(Layout::Flat, Side::BOTH.map(|side| side.name().to_owned()).into(), vec![panel])
}

pub(super) fn frame<R: Rules>() -> Frame {
    let piece = |piece: Piece| {
        let betza = match piece {
            PAWN => pawn_betza(R::PAWN_REACH),
            KING => king_betza::<R>(),
            _ => piece.betza(),
        };
        FramePiece::new(piece.letter, piece.name, betza)
    };
    let [files, ranks] =
        [R::GRID.files(), R::GRID.ranks()].map(|size| (size + 2 * R::GRID.margin()) as usize);
    Frame::new(files, ranks, Kinds::<R>::all().map(piece).collect())
}

fn pawn_betza(reach: i32) -> String {
    let long_steps = ["ifmnD", "ifmnH"].into_iter().take(reach as usize - 1);
    std::iter::once("fmWfceF").chain(long_steps).collect()
}

/// Each `j` puts the castling rook one square further from the edge.
fn king_betza<R: Rules>() -> String {
    let Some([_, long]) = R::CASTLING else { return "K".to_owned() };
    format!("Kis{}O{}", "j".repeat(long.rook.0 as usize), long.king.0 - long.king.1)
}
