//! A stack: its levels one under another, and the view from above beside them.

use anstyle::Style;
use oddboard_game::{Panel, PanelKind, Scene};

use super::board::file_labels;
use super::canvas::{Canvas, length};
use super::painter::Painter;
use super::{Density, ink};
use crate::grid::{Grid, player_name};
use crate::stack::{Level, columns, levels, marks_of, shared_labels};

/// The room for `QL1 hangs` on each side of a level.
const CAPTION: usize = 10;
/// The room between a fixed board and those pinned to it.
const GAP: usize = 2;

pub(super) fn draw(scene: &Scene, painter: &Painter) -> Canvas {
    let levels = levels(scene, painter.turned);
    let pinned = levels.iter().flat_map(|level| level.left.iter().chain(&level.right));
    let wing = pinned.map(|panel| Grid::new(&panel.squares, false).columns.len()).max();
    let ranks = shared_labels(scene, |panel| &panel.ranks);
    let sheet = Sheet {
        scene,
        painter,
        files: shared_labels(scene, |panel| &panel.files),
        margin: ranks.iter().map(|(_, label)| length(label) + 1).max().unwrap_or_default(),
        ranks,
        wing: wing.map_or(0, |files| files * painter.pitch + GAP),
    };
    let mut canvas = Canvas::default();
    for (index, level) in levels.iter().enumerate() {
        let gap = usize::from(index > 0 && painter.density == Density::Roomy);
        let has_files = painter.density <= Density::Close || index + 1 == levels.len();
        canvas.paste(0, canvas.height() + gap, &sheet.level(level, has_files));
    }
    let above = sheet.above();
    let x = sheet.level_width(&levels).max(canvas.width()) + 2;
    if x + above.width() <= painter.style.width {
        canvas.paste(x, canvas.height().saturating_sub(above.height()) / 2, &above);
    } else if painter.density == Density::Roomy {
        canvas.paste(CAPTION, canvas.height() + 1, &above);
    }
    canvas
}

/// What all the levels of one picture share.
struct Sheet<'a> {
    scene: &'a Scene,
    painter: &'a Painter<'a>,
    files: Vec<(i32, String)>,
    ranks: Vec<(i32, String)>,
    /// The room for rank labels.
    margin: usize,
    /// The room for pinned boards on each side.
    wing: usize,
}

impl Sheet<'_> {
    fn board_width(&self, panel: &Panel) -> usize {
        Grid::new(&panel.squares, false).columns.len() * self.painter.pitch
    }

    /// The same wherever the boards are pinned, so that the view from above stays in its place.
    fn level_width(&self, levels: &[Level]) -> usize {
        let board = levels.iter().map(|level| self.board_width(level.board)).max();
        let sides = if self.wing > 0 { 2 } else { 1 };
        board.unwrap_or_default() + sides * (CAPTION + self.margin + self.wing)
    }

    fn level(&self, level: &Level, has_files: bool) -> Canvas {
        let solid = level.panels().filter(|panel| panel.kind != PanelKind::Pin);
        let grid = Grid::new(solid.flat_map(|panel| &panel.squares), self.painter.turned);
        let left = CAPTION + self.margin;
        let right = left + self.wing + self.board_width(level.board) + GAP;
        let end = right + self.wing.saturating_sub(GAP) + 1;

        let mut canvas = Canvas::default();
        for (row, label) in grid.rows.place(&self.ranks) {
            canvas.write_before(left - 1, row, label, ink::FAINT);
            if self.wing > 0 {
                canvas.write(end, row, label, ink::FAINT);
            }
        }
        let rows = self.panel(&mut canvas, left + self.wing, level.board, &grid, has_files);
        let title = format!("Level {}", level.board.name);
        let middle = rows.get(rows.len().saturating_sub(1) / 2).copied().unwrap_or_default();
        canvas.write_before(CAPTION - 1, middle, &title, ink::BOLD);
        for (panels, x) in [(&level.left, left), (&level.right, right)] {
            for panel in panels {
                let rows = self.panel(&mut canvas, x, panel, &grid, has_files);
                for (row, (text, style)) in rows.into_iter().zip(self.caption(panel)) {
                    if x == left {
                        canvas.write_before(CAPTION - 1, row, &text, style);
                    } else {
                        canvas.write(end + self.margin, row, &text, style);
                    }
                }
            }
        }
        canvas
    }

    /// Draws a board or a free pin on the rows of `level`, and gives the rows that a board takes.
    fn panel(
        &self,
        canvas: &mut Canvas,
        x: usize,
        panel: &Panel,
        level: &Grid,
        has_files: bool,
    ) -> Vec<usize> {
        let mut rows: Vec<usize> =
            panel.squares.iter().filter_map(|square| level.rows.find(square.rank)).collect();
        rows.sort_unstable();
        rows.dedup();
        if panel.kind == PanelKind::Pin {
            // Its row nearest the middle is the one over the fixed board's corner.
            let inner = rows.iter().min_by_key(|&&row| (2 * row + 1).abs_diff(level.rows.len()));
            if let Some(&row) = inner {
                self.painter.place(canvas, (x, row), &panel.name, panel.marks);
            }
            return Vec::new();
        }
        let own = Grid::new(&panel.squares, self.painter.turned);
        for square in &panel.squares {
            let at = (x + own.cell(square).0 * self.painter.pitch, level.cell(square).1);
            let figure = square.figure.as_ref();
            let marks = marks_of(panel, square);
            self.painter.cell(canvas, at, square.dark, figure.as_slice(), marks);
        }
        if has_files {
            file_labels(canvas, (x, level.rows.len()), &own, &self.files, self.painter);
        }
        rows
    }

    fn caption(&self, panel: &Panel) -> [(String, Style); 2] {
        let name = if panel.hanging { format!("{} hangs", panel.name) } else { panel.name.clone() };
        let holder = panel.owner.map(|owner| player_name(self.scene, owner));
        [(name, ink::BOLD), (holder.unwrap_or_default(), ink::PLAIN)]
    }

    fn above(&self) -> Canvas {
        let places = self.scene.panels.iter().filter(|panel| panel.kind != PanelKind::Hand);
        let grid = Grid::new(places.flat_map(|panel| &panel.squares), self.painter.turned);
        let mut canvas = Canvas::default();
        canvas.write(self.margin + 1, 0, "From above", ink::BOLD);
        for (row, label) in grid.rows.place(&self.ranks) {
            canvas.write_before(self.margin - 1, row + 1, label, ink::FAINT);
        }
        for column in columns(self.scene) {
            let (x, y) = grid.cell(column.top);
            let at = (self.margin + x * self.painter.pitch, y + 1);
            self.painter.cell(&mut canvas, at, column.top.dark, &column.figures, column.marks);
        }
        let under = (self.margin, grid.rows.len() + 1);
        file_labels(&mut canvas, under, &grid, &self.files, self.painter);
        canvas
    }
}
