//! Squares, their marks, and the pieces on them.

use oddboard_game::{Colour, Figure, Marks, Player, Scene, Square};

use super::pieces::{DISC, symbol_name};
use super::sheet::{Anchor, INK, PAPER, Point, Rect, Sheet, units};
use crate::grid::{Grid, is_numbered, is_turned};

/// The size of the labels of files and ranks.
pub(super) const LABEL: f32 = 0.3;
/// The size of headings.
pub(super) const HEADING: f32 = 0.42;
/// The colour of the edges of boards.
pub(super) const FRAME: &str = "#6b4f36";

const OUTLINE: &str = "#1c1a18";
const WOOD: [&str; 2] = ["#eedcb8", "#b58a62"];
const TARGET: &str = "#1f7a3d";
/// The colours laid over marked squares; the last is on top.
const TINTS: [(Marks, &str); 3] =
    [(Marks::LAST_MOVE, "#d9d326"), (Marks::SELECTED, "#3d9be9"), (Marks::CHECK, "#ff1f1f")];

/// Draws the squares of one scene.
pub(super) struct Painter<'a> {
    scene: &'a Scene,
    numbered: bool,
    pub(super) turned: bool,
}

impl<'a> Painter<'a> {
    pub(super) fn new(scene: &'a Scene, viewer: Player) -> Self {
        Self { scene, numbered: is_numbered(scene), turned: is_turned(scene, viewer) }
    }

    /// The colours of a player's pieces: the body, and the inner detail.
    pub(super) fn colours(&self, player: Player) -> [&'static str; 2] {
        let body = match self.scene.colour(player) {
            Colour::Black => return ["#34302d", "#e9e4dc"],
            Colour::Blue => "#6cb8f0",
            Colour::Yellow => "#f7cf45",
            Colour::Green => "#7fd48a",
            Colour::Pink => "#f58fb0",
            Colour::Violet => "#b79cf2",
            Colour::Orange => "#f79552",
            Colour::Cyan => "#63dbd5",
            _ => "#ffffff",
        };
        [body, OUTLINE]
    }

    pub(super) fn square(&self, sheet: &mut Sheet, area: Rect, square: &Square) {
        ground(sheet, area, 0.0, square.dark, square.marks);
        self.contents(sheet, area, square.figure.as_ref().as_slice(), square.marks);
    }

    /// The pieces of a square, the highest first, and the sign that it can be moved to.
    pub(super) fn contents(
        &self,
        sheet: &mut Sheet,
        area: Rect,
        figures: &[&Figure],
        marks: Marks,
    ) {
        let side = area.side();
        if marks.contains(Marks::TARGET) && figures.is_empty() {
            sheet.circle(area.centre(), side * 0.15, &format!(r#"fill="{TARGET}" opacity=".8""#));
        } else if marks.contains(Marks::TARGET) {
            let ring =
                format!(r#"fill="none" stroke="{TARGET}" stroke-width="{}""#, units(side / 12.0));
            sheet.circle(area.centre(), side * 0.45, &ring);
        }
        // Several pieces stand on a diagonal, the highest at the top left.
        let size = if figures.len() > 1 {
            side * (0.8 - 0.07 * figures.len().min(5) as f32)
        } else {
            side
        };
        let (x, y) = area.centre();
        for (index, figure) in figures.iter().enumerate().rev() {
            let along = (index as f32 / (figures.len() - 1).max(1) as f32 - 0.5) * (side - size);
            self.figure(sheet, Rect::around((x + along, y + along), size, size), figure);
        }
    }

    fn figure(&self, sheet: &mut Sheet, area: Rect, figure: &Figure) {
        let [body, detail] = self.colours(figure.owner);
        let name = symbol_name(&figure.name);
        sheet.symbol(area, name, &format!(r#"fill="{body}" stroke="{OUTLINE}" color="{detail}""#));
        if name == DISC {
            sheet.stamp(area.centre(), &figure.letter.to_string(), area.width * 0.4, detail);
        }
        let inset = area.width * 0.2;
        if self.numbered {
            let corner = (area.right() - inset, area.bottom() - inset);
            badge(sheet, corner, area.width, &figure.owner.number().to_string());
        }
        if figure.count != 1 {
            let corner = (area.right() - inset, area.y + inset);
            badge(sheet, corner, area.width, &figure.count.to_string());
        }
    }
}

fn badge(sheet: &mut Sheet, centre: Point, square: f32, text: &str) {
    sheet.circle(
        centre,
        square * 0.19,
        &format!(r#"fill="{INK}" stroke="{PAPER}" stroke-width="2""#),
    );
    sheet.stamp(centre, text, square * [0.28, 0.22, 0.16][text.len().clamp(1, 3) - 1], PAPER);
}

/// An empty square, turned clockwise by `degrees`.
pub(super) fn ground(sheet: &mut Sheet, area: Rect, degrees: f32, dark: bool, marks: Marks) {
    let wood = WOOD[usize::from(dark)];
    // Smoothed edges would let the frame show between upright squares.
    let edges = if degrees == 0.0 { r#" shape-rendering="crispEdges""# } else { "" };
    sheet.turned_rect(area, degrees, &format!(r#"fill="{wood}"{edges}"#));
    tint(sheet, area, degrees, marks);
}

pub(super) fn tint(sheet: &mut Sheet, area: Rect, degrees: f32, marks: Marks) {
    for (_, colour) in TINTS.iter().filter(|(mark, _)| marks.contains(*mark)) {
        sheet.turned_rect(area, degrees, &format!(r#"fill="{colour}" opacity=".55""#));
    }
}

/// The edge of a board of any shape, to be drawn before its squares.
pub(super) fn frame(sheet: &mut Sheet, areas: impl IntoIterator<Item = Rect>) {
    let areas: Vec<Rect> = areas.into_iter().map(|area| area.grown(0.05)).collect();
    let outline = |area: &Rect| {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(units);
        format!("M{x} {y}h{width}v{height}h{}z", -width)
    };
    let path: String = areas.iter().map(outline).collect();
    if let Some(all) = areas.into_iter().reduce(Rect::union) {
        sheet.add(all, &format!(r#"<path d="{path}" fill="{FRAME}"/>"#));
    }
}

/// The labels of a grid's files, under the edge that begins at `corner`.
pub(super) fn file_labels(sheet: &mut Sheet, corner: Point, grid: &Grid, labels: &[(i32, String)]) {
    for (column, label) in grid.columns.place(labels) {
        sheet.text((corner.0 + column as f32 + 0.5, corner.1 + 0.3), label, LABEL, Anchor::Middle);
    }
}

/// The labels of a grid's ranks, left of the edge that begins at `corner`.
pub(super) fn rank_labels(sheet: &mut Sheet, corner: Point, grid: &Grid, labels: &[(i32, String)]) {
    for (row, label) in grid.rows.place(labels) {
        sheet.text((corner.0 - 0.18, corner.1 + row as f32 + 0.5), label, LABEL, Anchor::End);
    }
}
