//! One square, in colour or in plain signs.

use oddboard_game::{Figure, Layout, Marks, Player, Scene, Square};

use super::TextStyle;
use super::canvas::{Canvas, Ink, length};
use crate::grid::{is_numbered, is_turned, squares};

const WHITE: u8 = 231;
const BLACK: u8 = 16;
/// Light and dark squares. Both are middle tones, on which white and black letters show alike.
const WOOD: [u8; 2] = [137, 95];
/// The grounds of numbered players' pieces, all light enough for black letters.
const SEATS: [u8; 8] = [231, 117, 221, 157, 218, 183, 215, 123];
/// Each mark, the most urgent first, with its signs and its light and dark squares.
const MARKS: [(Marks, [&str; 2], [u8; 2]); 4] = [
    (Marks::TARGET, ["*", "*"], [71, 65]),
    (Marks::SELECTED, ["[", "]"], [32, 32]),
    (Marks::CHECK, ["!", "!"], [196, 196]),
    (Marks::LAST_MOVE, ["(", ")"], [136, 136]),
];

/// Draws the squares of one scene.
pub(super) struct Painter {
    colour: bool,
    numbered: bool,
    pub(super) turned: bool,
    /// The columns from one square to the next.
    pub(super) pitch: usize,
}

impl Painter {
    pub(super) fn new(scene: &Scene, style: &TextStyle) -> Self {
        let figures = || squares(scene).filter_map(|square| square.figure.as_ref());
        let numbered =
            is_numbered(scene) || figures().any(|figure| !figure.letter.is_ascii_uppercase());
        let owners = figures().map(|figure| figure.owner.number());
        let most = owners.chain([scene.players.len()]).max().unwrap_or_default();
        let digits = if numbered { most.to_string().len() } else { 0 };
        // A wheel has many boards to fit, so there neighbours share the column between them.
        let margins = if scene.layout == Layout::Wheel { 1 } else { 2 };
        let turned = is_turned(scene, style.viewer);
        Self { colour: style.colour, numbered, turned, pitch: 1 + digits + margins }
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
        let mark = MARKS.iter().find(|(mark, ..)| marks.contains(*mark));
        let back = Some(mark.map_or(WOOD, |&(.., tones)| tones)[usize::from(dark)]);
        let ground = Ink { fore: Some(WHITE), back, bold: true };
        let is_target = marks.contains(Marks::TARGET);
        let mut cell = Canvas::default();
        let blank = if self.colour { ground } else { Ink::PLAIN };
        cell.write(0, 0, &" ".repeat(self.pitch), blank);
        let end = match figures {
            [] => {
                let empty = if self.colour { " " } else { "." };
                cell.write(1, 0, if is_target { "*" } else { empty }, ground);
                2
            }
            _ => self.pieces(&mut cell, figures, ground, mark.is_some()),
        };
        let signed = if is_target { !figures.is_empty() } else { !self.colour };
        if let Some((_, [open, close], _)) = mark.filter(|_| signed && figures.len() < 3) {
            cell.write(0, 0, open, ground);
            if end < self.pitch || (!is_target && figures.len() < 2) {
                cell.write(end, 0, close, ground);
            }
        }
        canvas.paste(x, y, &cell);
    }

    /// Writes as many of the pieces as fit, and gives the column after them.
    fn pieces(&self, cell: &mut Canvas, figures: &[&Figure], ground: Ink, marked: bool) -> usize {
        let room = if self.numbered { 1 } else { self.pitch };
        let mut x = usize::from(figures.len().min(room) < 3);
        for figure in figures.iter().take(room) {
            let ink = match (self.numbered, figure.owner.index()) {
                (true, _) if marked => ground,
                (true, _) => self.seat_ink(figure.owner),
                (false, 0) => ground,
                (false, _) => Ink { fore: Some(BLACK), ..ground },
            };
            let token = self.token(figure);
            cell.write(x, 0, &token, ink);
            x += length(&token);
        }
        if figures.len() > room {
            cell.write(self.pitch - 1, 0, "+", ground);
        }
        x
    }

    fn token(&self, figure: &Figure) -> String {
        match (self.numbered, figure.owner.index()) {
            (true, _) => format!("{}{}", figure.letter, figure.owner.number()),
            (false, 0) => figure.letter.to_string(),
            (false, _) => figure.letter.to_ascii_lowercase().to_string(),
        }
    }

    /// The colours of a numbered player.
    pub(super) fn seat_ink(&self, player: Player) -> Ink {
        Ink { fore: Some(BLACK), back: Some(SEATS[player.index() % SEATS.len()]), bold: true }
    }

    /// Writes the name of a place that has no squares, with its marks.
    pub(super) fn place(&self, canvas: &mut Canvas, at: (usize, usize), name: &str, marks: Marks) {
        match MARKS.iter().find(|(mark, ..)| marks.contains(*mark)) {
            Some((_, [open, close], [back, _])) => {
                let ink = Ink { fore: Some(WHITE), back: Some(*back), bold: true };
                canvas.write(at.0, at.1, &format!("{open}{name}{close}"), ink);
            }
            None => canvas.write(at.0 + 1, at.1, name, Ink::FAINT),
        }
    }
}
