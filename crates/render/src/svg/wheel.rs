//! A wheel: the hub in the middle, and the boards as its spokes.

use std::f32::consts::PI;

use oddboard_game::{Panel, PanelKind, Player, Scene};

use super::sheet::{Anchor, INK, PAPER, Point, Rect, Sheet};
use super::squares::{FRAME, HEADING, LABEL, Painter, ground};
use crate::grid::{Grid, player_name};

pub(super) fn draw(sheet: &mut Sheet, scene: &Scene, painter: &Painter, viewer: Player) {
    let hub = scene.panels.iter().find(|panel| panel.kind == PanelKind::Hub);
    let spokes: Vec<&Panel> =
        scene.panels.iter().filter(|it| it.kind == PanelKind::Spoke).collect();
    let grids = || scene.panels.iter().map(|panel| Grid::new(&panel.squares, false));
    let width = grids().map(|grid| grid.columns.len()).max().unwrap_or_default().max(1) as f32;
    let length = grids().map(|grid| grid.rows.len()).max().unwrap_or_default() as f32;
    // Far enough out that neighbours' corners, with their labels, do not meet.
    let apart = (width / 2.0 + 0.6) / (PI / spokes.len().max(3) as f32).tan();
    let radius = if spokes.len() > 2 { apart.max(width / 2.0 + 0.8) } else { 2.0 };

    if !spokes.is_empty() {
        let rim = radius + length;
        sheet.circle(
            (0.0, 0.0),
            rim + 0.45,
            &format!(r##"fill="#d8c3a0" stroke="{FRAME}" stroke-width="6""##),
        );
        sheet.circle(
            (0.0, 0.0),
            rim - 0.45,
            &format!(r#"fill="{PAPER}" stroke="{FRAME}" stroke-width="6""#),
        );
    }
    let nave = (radius + 1.0).hypot(width / 2.0);
    sheet.circle(
        (0.0, 0.0),
        nave,
        &format!(r##"fill="#e6d8bd" stroke="{FRAME}" stroke-width="6""##),
    );
    let nearest = spokes.iter().position(|spoke| spoke.owner == Some(viewer)).unwrap_or_default();
    for (index, panel) in spokes.iter().enumerate() {
        let turns = (index + spokes.len() - nearest) % spokes.len();
        let spoke = Spoke { degrees: 360.0 * turns as f32 / spokes.len() as f32, width, painter };
        if let Some(hub) = hub {
            spoke.board(sheet, radius, hub);
        }
        spoke.board(sheet, radius + 1.0, panel);
        if let Some(hub) = hub {
            spoke.fade(sheet, radius, hub);
        }
        spoke.foot(sheet, radius + 1.0 + length, scene, panel);
    }
    if let Some(hub) = hub {
        centre(sheet, hub, (radius * 1.3 / width).max(1.0), painter);
    }
}

/// The hub itself, with squares of the size `side`.
fn centre(sheet: &mut Sheet, hub: &Panel, side: f32, painter: &Painter) {
    let grid = Grid::new(&hub.squares, false);
    let row = Rect::around((0.0, 0.0), grid.columns.len() as f32 * side, side);
    let cell = |column: usize| Rect::new((row.x + column as f32 * side, row.y), side, side);
    sheet.rect(row.grown(0.05 * side), &format!(r#"fill="{FRAME}""#));
    for square in &hub.squares {
        painter.square(sheet, cell(grid.cell(square).0), square);
    }
    for (column, label) in grid.columns.place(&hub.files) {
        sheet.text((cell(column).centre().0, 0.85 * side), label, LABEL * side, Anchor::Middle);
    }
    let rank = hub.ranks.first().map(|(_, label)| format!(": rank {label} of every board"));
    let title = format!("Hub{}", rank.unwrap_or_default());
    sheet.bold_text((0.0, -side), &title, HEADING * side, Anchor::Middle);
}

/// One direction from the centre. Its squares turn with it; pieces and labels stay upright.
struct Spoke<'a> {
    /// Clockwise from straight down.
    degrees: f32,
    width: f32,
    painter: &'a Painter<'a>,
}

impl Spoke<'_> {
    /// The point `across` from the spoke's left edge, and `out` from the centre.
    fn point(&self, across: f32, out: f32) -> Point {
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let x = across - self.width / 2.0;
        (x * cos - out * sin, x * sin + out * cos)
    }

    /// The `rows` that begin at `out`, before they are turned about their own centre.
    fn band(&self, out: f32, rows: usize) -> Rect {
        let rows = rows as f32;
        Rect::around(self.point(self.width / 2.0, out + rows / 2.0), self.width, rows)
    }

    fn board(&self, sheet: &mut Sheet, out: f32, panel: &Panel) {
        let grid = Grid::new(&panel.squares, false);
        let edge = self.band(out, grid.rows.len()).grown(0.05);
        sheet.turned_rect(edge, self.degrees, &format!(r#"fill="{FRAME}""#));
        let cell = |square| {
            let (column, row) = grid.cell(square);
            Rect::around(self.point(column as f32 + 0.5, out + row as f32 + 0.5), 1.0, 1.0)
        };
        for square in &panel.squares {
            ground(sheet, cell(square).grown(0.01), self.degrees, square.dark, square.marks);
        }
        for square in &panel.squares {
            let figure = square.figure.as_ref();
            self.painter.contents(sheet, cell(square), figure.as_slice(), square.marks);
        }
        for (row, label) in grid.rows.place(&panel.ranks) {
            sheet.text(self.point(-0.35, out + row as f32 + 0.5), label, HEADING, Anchor::Middle);
        }
    }

    /// Pales the spoke's copy of the hub, which is there to show how the files meet it.
    fn fade(&self, sheet: &mut Sheet, out: f32, hub: &Panel) {
        let rows = Grid::new(&hub.squares, false).rows.len();
        let veil = format!(r#"fill="{PAPER}" opacity=".5""#);
        sheet.turned_rect(self.band(out, rows), self.degrees, &veil);
    }

    /// The labels of the files, and whose board it is.
    fn foot(&self, sheet: &mut Sheet, out: f32, scene: &Scene, panel: &Panel) {
        for (column, label) in Grid::new(&panel.squares, false).columns.place(&panel.files) {
            sheet.text(self.point(column as f32 + 0.5, out + 0.38), label, HEADING, Anchor::Middle);
        }
        let Some(owner) = panel.owner else { return };
        let (x, y) = self.point(self.width / 2.0, out + 1.5);
        let [body, detail] = self.painter.colours(owner);
        sheet.circle((x, y), 0.62, &format!(r#"fill="{body}" stroke="{INK}" stroke-width="5""#));
        sheet.stamp((x, y), &owner.number().to_string(), 0.68, detail);
        let name = player_name(scene, owner);
        if name != format!("Player {}", owner.number()) {
            let (x, y) = self.point(self.width / 2.0, out + 2.6);
            let anchor = match self.degrees as i32 {
                20..=160 => Anchor::End,
                200..=340 => Anchor::Start,
                _ => Anchor::Middle,
            };
            sheet.bold_text((x, y), &name, 0.6, anchor);
        }
    }
}
