//! A stack: its levels one under another, and the view from above beside them.

use oddboard_game::{Marks, Panel, PanelKind, Scene};

use super::sheet::{Anchor, Point, Rect, Sheet};
use super::squares::{
    FRAME, HEADING, LABEL, Painter, file_labels, frame, ground, rank_labels, tint,
};
use crate::grid::{Grid, player_name};
use crate::stack::{Level, columns, levels, marks_of, shared_labels};

/// The room between a fixed board and those pinned to it.
const GAP: f32 = 0.9;

pub(super) fn draw(sheet: &mut Sheet, scene: &Scene, painter: &Painter) {
    let stack = Stack {
        scene,
        painter,
        files: shared_labels(scene, |panel| &panel.files),
        ranks: shared_labels(scene, |panel| &panel.ranks),
    };
    let mut y = 0.0;
    for level in levels(scene, painter.turned) {
        y += stack.level(sheet, y, &level) + 1.3;
    }
    stack.above(sheet);
}

/// What all the levels of one picture share.
struct Stack<'a> {
    scene: &'a Scene,
    painter: &'a Painter<'a>,
    files: Vec<(i32, String)>,
    ranks: Vec<(i32, String)>,
}

impl Stack<'_> {
    /// Draws a level from the height `top` down, and gives the height that it takes.
    fn level(&self, sheet: &mut Sheet, top: f32, level: &Level) -> f32 {
        let all = Grid::new(level.panels().flat_map(|panel| &panel.squares), self.painter.turned);
        let place = |panel: &Panel| {
            let own = Grid::new(&panel.squares, self.painter.turned);
            let row = panel.squares.iter().map(|square| all.cell(square).1).min();
            let y = top + row.unwrap_or_default() as f32;
            Rect::new((0.0, y), own.columns.len() as f32, own.rows.len() as f32)
        };
        let main = place(level.board);
        for (panels, on_the_left) in [(&level.left, true), (&level.right, false)] {
            for panel in panels {
                let mut area = place(panel);
                area.x = if on_the_left { -GAP - area.width } else { main.right() + GAP };
                post(sheet, main, area, panel.kind);
                match panel.kind {
                    PanelKind::Pin => free_pin(sheet, area, panel),
                    _ => self.movable(sheet, area, panel, on_the_left),
                }
            }
        }
        frame(sheet, [main]);
        self.board(sheet, main, level.board, 0.0);
        let title = format!("Level {}", level.board.name);
        sheet.bold_text((main.centre().0, main.y - 0.5), &title, HEADING, Anchor::Middle);
        all.rows.len() as f32
    }

    /// Draws the squares, and their labels outside an edge of the width `edge`.
    fn board(&self, sheet: &mut Sheet, area: Rect, panel: &Panel, edge: f32) {
        let grid = Grid::new(&panel.squares, self.painter.turned);
        for square in &panel.squares {
            let cell = Rect::cell((area.x, area.y), grid.cell(square));
            let marks = marks_of(panel, square);
            ground(sheet, cell, 0.0, square.dark, marks);
            self.painter.contents(sheet, cell, square.figure.as_ref().as_slice(), marks);
        }
        file_labels(sheet, (area.x, area.bottom() + edge), &grid, &self.files);
        rank_labels(sheet, (area.x - edge, area.y), &grid, &self.ranks);
    }

    /// A movable board, in a frame of its holder's colour that is broken if it hangs.
    fn movable(&self, sheet: &mut Sheet, area: Rect, panel: &Panel, on_the_left: bool) {
        let colour = panel.owner.map_or(FRAME, |owner| self.painter.colours(owner)[0]);
        let dashes = if panel.hanging { r#" stroke-dasharray="22 12""# } else { "" };
        let paint = format!(r#"rx="8" fill="{colour}" stroke="{FRAME}" stroke-width="5"{dashes}"#);
        sheet.rect(area.grown(0.13), &paint);
        self.board(sheet, area, panel, 0.1);

        let (x, anchor) = if on_the_left {
            (area.x - 0.75, Anchor::End)
        } else {
            (area.right() + 0.35, Anchor::Start)
        };
        sheet.bold_text((x, area.y + 0.55), &panel.name, HEADING, anchor);
        let holder = panel.owner.map(|owner| player_name(self.scene, owner));
        let facts = holder.into_iter().chain(panel.hanging.then(|| "hangs".to_owned()));
        for (line, fact) in facts.enumerate() {
            sheet.text((x, area.y + 1.05 + 0.42 * line as f32), &fact, LABEL * 1.1, anchor);
        }
    }

    fn above(&self, sheet: &mut Sheet) {
        let places = self.scene.panels.iter().filter(|panel| panel.kind != PanelKind::Hand);
        let grid = Grid::new(places.flat_map(|panel| &panel.squares), self.painter.turned);
        let width = grid.columns.len() as f32;
        let height = grid.rows.len() as f32;
        let extent = sheet.extent();
        let origin: Point = (extent.right() + 1.0, extent.centre().1 - height / 2.0);
        let columns = columns(self.scene);
        frame(sheet, columns.iter().map(|column| Rect::cell(origin, grid.cell(column.top))));
        for column in &columns {
            let cell = Rect::cell(origin, grid.cell(column.top));
            ground(sheet, cell, 0.0, column.top.dark, column.marks);
            self.painter.contents(sheet, cell, &column.figures, column.marks);
        }
        file_labels(sheet, (origin.0, origin.1 + height), &grid, &self.files);
        rank_labels(sheet, origin, &grid, &self.ranks);
        let over = (origin.0 + width / 2.0, origin.1 - 0.5);
        sheet.bold_text(over, "From above", HEADING, Anchor::Middle);
    }
}

/// The post from a corner of the fixed board `main` to the place `pinned`.
fn post(sheet: &mut Sheet, main: Rect, pinned: Rect, kind: PanelKind) {
    let (x, y) = pinned.centre();
    let corner = (x.clamp(main.x, main.right()), y.clamp(main.y, main.bottom()));
    let weight = if kind == PanelKind::Pin { r#""3" opacity=".4""# } else { r#""10""# };
    let end = (corner.0.clamp(pinned.x, pinned.right()), y);
    sheet.line(corner, end, &format!(r#"stroke="{FRAME}" stroke-width={weight}"#));
    sheet.circle(corner, 0.14, &format!(r#"fill="{FRAME}""#));
}

fn free_pin(sheet: &mut Sheet, area: Rect, panel: &Panel) {
    let is_target = panel.marks.contains(Marks::TARGET);
    let fill = if is_target { "#5fbf7d" } else { "none" };
    let outline = format!(r#"stroke="{FRAME}" stroke-width="3" stroke-dasharray="6 9""#);
    sheet.rect(area, &format!(r#"rx="8" fill="{fill}" {outline} opacity=".5""#));
    tint(sheet, area, 0.0, panel.marks);
    sheet.text(area.centre(), &panel.name, LABEL * 1.1, Anchor::Middle);
}
