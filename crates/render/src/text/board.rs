//! One flat board with its labels, and a hand of pieces.

use oddboard_game::{Panel, Scene};

use super::canvas::{Canvas, length};
use super::ink;
use super::painter::Painter;
use crate::grid::{Grid, file_label_row, is_outpost, player_name, rank_label_column};

/// A board under its name, if it has one.
pub(super) fn titled(panel: &Panel, painter: &Painter) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.write(0, 0, &panel.name, ink::BOLD);
    canvas.append(&labelled(panel, painter));
    canvas
}

fn labelled(panel: &Panel, painter: &Painter) -> Canvas {
    let grid = Grid::new(&panel.squares, painter.turned);
    let outposts = || panel.squares.iter().filter(|square| is_outpost(panel, square));
    let labels = panel.ranks.iter().map(|(_, label)| label).chain(outposts().map(|it| &it.name));
    let margin = labels.map(|label| length(label) + 1).max().unwrap_or_default();
    let x_of = |column: usize| margin + column * painter.pitch;

    let mut canvas = Canvas::default();
    let label_end = x_of(rank_label_column(panel, &grid)).saturating_sub(1);
    for (row, label) in grid.rows.place(&panel.ranks) {
        canvas.write_before(label_end, row, label, ink::FAINT);
    }
    file_labels(&mut canvas, (margin, file_label_row(panel, &grid)), &grid, &panel.files, painter);
    for square in &panel.squares {
        let (column, row) = grid.cell(square);
        painter.square(&mut canvas, (x_of(column), row), square);
    }
    for square in outposts() {
        match grid.cell(square) {
            (0, row) => canvas.write_before(margin - 1, row, &square.name, ink::FAINT),
            (column, row) if column + 1 == grid.columns.len() => {
                canvas.write(x_of(column + 1) + 1, row, &square.name, ink::FAINT);
            }
            _ => {}
        }
    }
    canvas
}

/// Writes the labels of the grid's columns, the first of which begins at `x`.
pub(super) fn file_labels(
    canvas: &mut Canvas,
    (x, y): (usize, usize),
    grid: &Grid,
    labels: &[(i32, String)],
    painter: &Painter,
) {
    for (column, label) in grid.columns.place(labels) {
        let label: String = label.chars().take(painter.pitch).collect();
        let indent = if length(&label) < painter.pitch { painter.inset } else { 0 };
        canvas.write(x + column * painter.pitch + indent, y, &label, ink::FAINT);
    }
}

/// The pieces of a hand with their counts; nothing if it is empty.
pub(super) fn hand(scene: &Scene, panel: &Panel, painter: &Painter) -> Canvas {
    let held = panel.squares.iter().filter_map(|square| {
        let count = square.figure.as_ref()?.count;
        let mut item = Canvas::default();
        painter.square(&mut item, (0, 0), square);
        if count != 1 {
            item.write(item.width(), 0, &format!("x{count}"), ink::PLAIN);
        }
        Some(item)
    });
    let items: Vec<Canvas> = held.collect();
    let mut title = Canvas::default();
    if !items.is_empty() {
        let owner = panel.owner.map_or(panel.name.clone(), |owner| player_name(scene, owner));
        title.write(0, 0, &format!("{owner} holds"), ink::PLAIN);
    }
    Canvas::flow([title].into_iter().chain(items), 1, painter.style.width)
}
