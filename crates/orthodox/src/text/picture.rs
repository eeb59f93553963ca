//! A position as a scene, and the board as a GUI needs it described.

use oddboard_game::{
    Figure, Frame, FramePiece, Layout, Marks, Panel, PanelKind, Scene, Side, Square,
};
use oddboard_geometry::{Cell, Geometry};
use oddboard_pieces::{Bits, KING, PAWN, Piece};

use crate::shape::Shape;
use crate::spec::Spec;
use crate::{Position, RuleSource};

impl<R: RuleSource> Position<R> {
    pub(super) fn picture(&self) -> Scene {
        let mut scene = draw(self.spec().shape, |cell| self.piece_at(cell));
        if self.board.checkers.any() {
            scene.mark(self.cell_name(self.board.king(self.board.side)), Marks::CHECK);
        }
        scene
    }
}

pub(super) fn draw(shape: Shape, piece_at: impl Fn(Cell) -> Option<(Side, Piece)>) -> Scene {
    let square = |cell| {
        let (file, rank) = shape.grid.coordinates(cell);
        let figure = piece_at(cell)
            .map(|(side, piece)| Figure::new(side.player(), piece.letter, piece.name));
        Square::new(shape.name(cell), file, rank, figure)
    };
    let mut panel = Panel::new("", PanelKind::Board, shape.cells().map(square).collect());
    panel.files = shape.file_labels();
    panel.ranks = shape.rank_labels();
    Scene::new(Layout::Flat, Side::BOTH.map(|side| side.name().to_owned()).into(), vec![panel])
}

pub(super) fn frame(spec: &Spec) -> Frame {
    let piece = |piece: Piece| {
        let betza = match piece {
            PAWN => pawn_betza(spec.pawn_reach),
            KING => king_betza(spec),
            _ => piece.betza(),
        };
        FramePiece::new(piece.letter, piece.name, betza)
    };
    let [files, ranks] = [spec.shape.grid.files(), spec.shape.grid.ranks()]
        .map(|size| (size + 2 * spec.shape.grid.margin()) as usize);
    Frame::new(files, ranks, spec.kinds.all().iter().copied().map(piece).collect())
}

fn pawn_betza(reach: i32) -> String {
    let long_steps = ["ifmnD", "ifmnH"].into_iter().take(reach as usize - 1);
    std::iter::once("fmWfceF").chain(long_steps).collect()
}

/// Each `j` puts the castling rook one square further from the edge.
fn king_betza(spec: &Spec) -> String {
    let Some([_, long]) = spec.castling else { return "K".to_owned() };
    format!("Kis{}O{}", "j".repeat(long.rook.0 as usize), long.king.0 - long.king.1)
}
