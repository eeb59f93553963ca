//! A wheel: its boards side by side, under the one hub that they share.

use oddboard_game::{Panel, PanelKind, Scene};

use super::board::file_labels;
use super::canvas::{Canvas, Ink, length};
use super::painter::Painter;
use crate::grid::{Grid, player_name};

/// The room between two boards.
const GAP: usize = 2;

pub(super) fn draw(scene: &Scene, painter: &Painter, width: usize) -> Canvas {
    let of_kind = |kind| scene.panels.iter().filter(move |panel| panel.kind == kind);
    let labels = scene.panels.iter().flat_map(|panel| &panel.ranks);
    let margin = labels.map(|(_, label)| length(label) + 1).max().unwrap_or_default();
    let files = scene.panels.iter().map(|panel| Grid::new(&panel.squares, false).columns.len());
    let step = files.max().unwrap_or_default() * painter.pitch + GAP;
    let spokes: Vec<&Panel> = of_kind(PanelKind::Spoke).collect();
    // The last board needs no gap, but a mark may reach one column into it.
    let abreast =
        (width.saturating_add(GAP).saturating_sub(margin + 1) / step).clamp(1, spokes.len().max(1));

    let mut canvas = Canvas::default();
    for hub in of_kind(PanelKind::Hub) {
        let (x, y) = (margin + (abreast - 1) * step / 2, canvas.height());
        canvas.write(x + 1, y, "Hub, on every board", Ink::BOLD);
        board(&mut canvas, (x, y + 1), hub, painter, true);
        canvas.write(margin, canvas.height(), &"-".repeat(abreast * step - GAP), Ink::FAINT);
    }
    for (row, spokes) in spokes.chunks(abreast).enumerate() {
        let y = canvas.height() + usize::from(row > 0);
        for (index, spoke) in spokes.iter().enumerate() {
            let x = margin + index * step;
            let title: String = title(scene, spoke).chars().take(step - GAP).collect();
            let ink = spoke.owner.map_or(Ink::BOLD, |owner| painter.seat_ink(owner));
            canvas.write(x, y, &title, ink);
            board(&mut canvas, (x, y + 1), spoke, painter, index == 0);
        }
    }
    canvas
}

/// The board's number, and its owner's name if that says more.
fn title(scene: &Scene, spoke: &Panel) -> String {
    let Some(owner) = spoke.owner else { return format!(" {} ", spoke.name) };
    let (number, name) = (owner.number(), player_name(scene, owner));
    if name == format!("Player {number}") {
        format!(" Board {number} ")
    } else {
        format!(" Board {number}: {name} ")
    }
}

fn board(
    canvas: &mut Canvas,
    (x, y): (usize, usize),
    panel: &Panel,
    painter: &Painter,
    ranks: bool,
) {
    let grid = Grid::new(&panel.squares, false);
    for (row, label) in grid.rows.place(&panel.ranks).filter(|_| ranks) {
        canvas.write_before(x - 1, y + row, label, Ink::FAINT);
    }
    for square in &panel.squares {
        let (column, row) = grid.cell(square);
        painter.square(canvas, (x + column * painter.pitch, y + row), square);
    }
    file_labels(canvas, (x, y + grid.rows.len()), &grid, &panel.files, painter);
}
