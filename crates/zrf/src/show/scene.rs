//! The picture of a position.

use oddboard_game::{Figure, Layout, Marks, Panel, PanelKind, Player, Scene, Square, printable};

use super::layout;
use crate::Position;
use crate::rules::Piece;

impl Position {
    pub(super) fn picture(&self) -> Scene {
        let rules = &*self.rules;
        let state = &self.state;
        let (mut board, cells) = layout::board(rules);
        for (square, cell) in board.squares.iter_mut().zip(cells) {
            let piece = state.at(cell);
            if !piece.is_none() && !rules.kind(piece.kind).hidden {
                square.figure = Some(self.figure(piece));
            }
            if rules.is_royal(piece) && self.ask(|view| view.is_checked_on(state.turn, cell)) {
                square.marks |= Marks::CHECK;
            }
        }
        let hands = (0..rules.order.owners.len() as u8).filter_map(|owner| self.hand(owner));
        let players = rules.order.owners.iter().map(|name| printable(&name.written)).collect();
        let mut scene =
            Scene::new(Layout::Flat, players, [board].into_iter().chain(hands).collect());
        if let Some(partial) = state.partial {
            let cell = rules.board.label(partial.cell);
            scene.mark(cell, Marks::SELECTED);
            scene.notes.push(format!("The piece on {cell} moves again."));
        }
        for seat in (0..rules.order.players).filter(|&seat| state.is_out(seat as u8)) {
            scene.notes.push(format!("{} is out of the game.", scene.players[seat]));
        }
        scene
    }

    /// The store of `owner`, if it holds anything that can come back into play.
    fn hand(&self, owner: u8) -> Option<Panel> {
        let mut squares = Vec::new();
        for (kind, rules) in (0..).zip(&self.rules.kinds) {
            let count = self.state.stock(owner, kind).stored;
            if count > 0 && (!rules.drops.is_empty() || self.rules.options.recycle_promotions) {
                let piece = self.rules.fresh(owner, kind);
                let mut figure = self.figure(piece);
                figure.count = count;
                squares.push(Square::new(
                    self.hand_square(piece),
                    squares.len() as i32,
                    0,
                    Some(figure),
                ));
            }
        }
        let name = format!("@{}", self.rules.order.owners[usize::from(owner)].label);
        let mut panel = Panel::new(name, PanelKind::Hand, squares);
        panel.owner = Some(Player::new(owner.into()));
        (!panel.squares.is_empty()).then_some(panel)
    }

    /// No cell's label has an `@`.
    pub(super) fn hand_square(&self, piece: Piece) -> String {
        let owner = &self.rules.order.owners[usize::from(piece.owner)].label;
        format!("{}@{owner}", self.rules.kind(piece.kind).name.label)
    }

    fn figure(&self, piece: Piece) -> Figure {
        let letter = self.rules.kind(piece.kind).letter;
        Figure::new(Player::new(piece.owner.into()), letter, self.figure_name(piece.kind))
    }

    pub(super) fn figure_name(&self, kind: u16) -> String {
        printable(&self.rules.kind(kind).name.written).to_lowercase()
    }
}
