//! One square, in colour or in plain signs.

use anstyle::Style;
use oddboard_game::{Colour, Figure, Layout, Marks, Player, Scene, Square};

use super::canvas::{Canvas, length};
use super::{Density, FAMILIAR, TextStyle, ink};
use crate::grid::{is_numbered, is_turned, squares};

/// Light and dark squares. Both are middle tones, on which white and black letters show alike.
const WOOD: [u8; 2] = [137, 95];
/// The outlined and the solid glyphs of the [`FAMILIAR`] pieces.
const GLYPHS: [[char; 6]; 2] = [['♔', '♕', '♖', '♗', '♘', '♙'], ['♚', '♛', '♜', '♝', '♞', '♟']];

/// A mark, its signs, and its light and dark squares.
type Mark = (Marks, [&'static str; 2], [u8; 2]);

/// The most urgent comes first.
const MARKS: [Mark; 4] = [
    (Marks::TARGET, ["*", "*"], [71, 65]),
    (Marks::SELECTED, ["[", "]"], [32, 32]),
    (Marks::CHECK, ["!", "!"], [196, 196]),
    (Marks::LAST_MOVE, ["(", ")"], [136, 136]),
];

fn most_urgent(marks: Marks) -> Option<&'static Mark> {
    MARKS.iter().find(|(mark, ..)| marks.contains(*mark))
}

/// `name` between the signs of its marks, if it has any.
pub(super) fn signed(name: &str, marks: Marks) -> Option<String> {
    most_urgent(marks).map(|(_, [open, close], _)| format!("{open}{name}{close}"))
}

/// Draws the squares of one scene.
pub(super) struct Painter<'a> {
    scene: &'a Scene,
    pub(super) style: &'a TextStyle,
    pub(super) density: Density,
    numbered: bool,
    pub(super) turned: bool,
    /// The columns before a square's piece: one for the sign of a mark, or none.
    pub(super) inset: usize,
    /// The columns from one square to the next.
    pub(super) pitch: usize,
}

impl<'a> Painter<'a> {
    pub(super) fn new(scene: &'a Scene, style: &'a TextStyle, density: Density) -> Self {
        let figures = || squares(scene).filter_map(|square| square.figure.as_ref());
        let numbered =
            is_numbered(scene) || figures().any(|figure| !figure.letter.is_ascii_uppercase());
        let owners = figures().map(|figure| figure.owner.number());
        let most = owners.chain([scene.players.len()]).max().unwrap_or_default();
        let token = if numbered { 1 + most.to_string().len() } else { 1 };
        let pitch = match (scene.layout, density) {
            // A wheel has many boards to fit, so there neighbours share the column between them.
            (Layout::Wheel, Density::Roomy) => token + 1,
            (Layout::Wheel, Density::Close) => token,
            (Layout::Wheel, _) => 1,
            _ => token + 2,
        };
        let turned = is_turned(scene, style.viewer);
        let inset = usize::from(pitch > token);
        Self { scene, style, density, numbered, turned, inset, pitch }
    }

    pub(super) fn square(&self, canvas: &mut Canvas, at: (usize, usize), square: &Square) {
        self.cell(canvas, at, square.dark, square.figure.as_ref().as_slice(), square.marks);
    }

    /// Draws a square with any number of pieces on it.
    pub(super) fn cell(
        &self,
        canvas: &mut Canvas,
        (x, y): (usize, usize),
        dark: bool,
        figures: &[&Figure],
        marks: Marks,
    ) {
        let colour = self.style.colour;
        let mark = most_urgent(marks);
        let tone = mark.map_or(WOOD, |&(.., tones)| tones)[usize::from(dark)];
        let ground = ink::on(ink::WHITE, tone);
        let is_target = marks.contains(Marks::TARGET);
        let mut cell = Canvas::default();
        cell.write(0, 0, &" ".repeat(self.pitch), if colour { ground } else { ink::PLAIN });
        let end = if figures.is_empty() {
            let empty = if colour { " " } else { "." };
            cell.write(self.inset, 0, if is_target { "*" } else { empty }, ground);
            self.inset + 1
        } else {
            self.pieces(&mut cell, figures, tone, mark.is_some())
        };
        let needs_signs = if is_target { !figures.is_empty() } else { !colour };
        if let Some((_, [open, close], _)) = mark
            && needs_signs
            && self.inset > 0
            && figures.len() < 3
        {
            cell.write(0, 0, open, ground);
            if end < self.pitch || (!is_target && figures.len() < 2) {
                cell.write(end, 0, close, ground);
            }
        }
        canvas.paste(x, y, &cell);
    }

    /// Writes as many of the pieces as fit, and gives the column after them.
    fn pieces(&self, cell: &mut Canvas, figures: &[&Figure], tone: u8, marked: bool) -> usize {
        let room = if self.numbered { 1 } else { self.pitch };
        let mut x = if figures.len().min(room) < 3 { self.inset } else { 0 };
        for figure in figures.iter().take(room) {
            let style = match (self.numbered, marked) {
                (true, true) => ink::on(ink::WHITE, tone),
                (true, false) => self.badge(figure.owner),
                (false, _) => ink::on(ink::shade(self.scene.colour(figure.owner)), tone),
            };
            let token: String = self.token(figure).chars().take(self.pitch).collect();
            cell.write(x, 0, &token, style);
            x += length(&token);
        }
        if figures.len() > room {
            cell.write(self.pitch - 1, 0, "+", ink::on(ink::WHITE, tone));
        }
        x
    }

    /// The piece's letter or glyph, with its owner's number where that is needed.
    pub(super) fn token(&self, figure: &Figure) -> String {
        let familiar = FAMILIAR.iter().position(|&it| it == (figure.letter, &figure.name));
        let sign = if let Some(index) = familiar.filter(|_| self.style.glyphs) {
            // Where the ink tells the sides apart, solid glyphs show best for both.
            let is_solid = self.style.colour || self.scene.colour(figure.owner) == Colour::Black;
            GLYPHS[usize::from(is_solid)][index]
        } else if self.numbered || figure.owner.index() == 0 {
            figure.letter
        } else {
            figure.letter.to_ascii_lowercase()
        };
        if self.numbered { format!("{sign}{}", figure.owner.number()) } else { sign.to_string() }
    }

    /// The colours of a numbered player.
    pub(super) fn badge(&self, player: Player) -> Style {
        ink::badge(self.scene.colour(player))
    }

    /// Writes the name of a place that has no squares, with its marks.
    pub(super) fn place(&self, canvas: &mut Canvas, at: (usize, usize), name: &str, marks: Marks) {
        match most_urgent(marks).zip(signed(name, marks)) {
            Some(((.., [tone, _]), text)) => {
                canvas.write(at.0, at.1, &text, ink::on(ink::WHITE, *tone))
            }
            None => canvas.write(at.0 + 1, at.1, name, ink::FAINT),
        }
    }
}
