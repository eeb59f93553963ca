//! A position as a scene, and the board as a GUI needs it described.

use oddboard_game::{
    Dialect, Figure, Frame, FramePiece, Layout, Marks, Panel, PanelKind, Scene, Side, Square,
};

use crate::Position;
use crate::board::{Board, Cell, Region, file_letter};
use crate::rules::{Piece, Rules};
use crate::tables::Tables;

impl<const WORDS: usize> Position<WORDS> {
    pub(super) fn picture(&self) -> Scene {
        let mut scene = draw(&self.tables.board, |cell| {
            let man = self.occupied().has(cell).then(|| self.man(cell))?;
            Some(figure(man.side(), self.tables.piece(man.kind())))
        });
        for royal in self.royals(self.side).cells() {
            if self.checked && self.is_attacked(royal, !self.side) {
                scene.mark(&self.name(royal), Marks::CHECK);
            }
        }
        if self.tables.rules.goals.counts_checks {
            let [white, black] = self.checks_left;
            scene.notes.push(format!("Checks still to give: White {white}, Black {black}"));
        }
        scene
    }
}

pub(super) fn figure(side: Side, piece: &Piece) -> Figure {
    Figure::new(side.player(), piece.letter, &piece.name)
}

pub(super) fn draw(board: &Board, figure_on: impl Fn(Cell) -> Option<Figure>) -> Scene {
    let square = |cell| {
        let (file, rank) = board.point(cell);
        Square::new(board.name(cell, Dialect::Standard), file, rank, figure_on(cell))
    };
    let mut panel = Panel::new("", PanelKind::Board, (0..board.size()).map(square).collect());
    panel.files = (0..board.files).map(|file| (file, file_letter(file).to_string())).collect();
    panel.ranks = (0..board.ranks).map(|rank| (rank, (rank + 1).to_string())).collect();
    Scene::new(Layout::Flat, Side::BOTH.map(|side| side.name().to_owned()).into(), vec![panel])
}

pub(super) fn frame<const WORDS: usize>(tables: &'static Tables<WORDS>) -> Frame {
    let rules = &tables.rules;
    let piece = |piece: &'static Piece| {
        let betza = piece.betza.for_xboard() + &first_moves(rules, piece);
        FramePiece::new(piece.letter, &piece.name, betza)
    };
    Frame::new(rules.files as usize, rules.ranks as usize, rules.pieces.iter().map(piece).collect())
}

/// The pawn's longer steps and the king's castling, as XBoard writes them.
fn first_moves(rules: &Rules, piece: &Piece) -> String {
    let mut betza = String::new();
    let steps = [(rules.double_step_region, "ifmnD"), (rules.triple_step_region, "ifmnH")];
    for (regions, step) in steps {
        if piece.is_pawn() && regions != [Region::NOWHERE; 2] {
            betza += step;
        }
    }
    if piece.castles_as_king[0] && rules.castling.allowed {
        let [kingside, queenside] = rules.castling.target_files;
        betza += &format!("isO{}", ((kingside - queenside).abs() + 1) / 2);
    }
    betza
}
