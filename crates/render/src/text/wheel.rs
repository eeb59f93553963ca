//! A wheel: its boards side by side, under the one hub that they share.

use std::collections::BTreeMap;

use oddboard_game::{Marks, Panel, PanelKind, Player, Scene};

use super::board::file_labels;
use super::canvas::{Canvas, length};
use super::painter::{Painter, signed};
use super::{Density, ink};
use crate::grid::{Grid, player_name, squares};

pub(super) fn draw(scene: &Scene, painter: &Painter) -> Canvas {
    let mut canvas = match painter.density {
        Density::Listed => list(armies(scene, painter), painter),
        _ => boards(scene, painter),
    };
    if painter.density == Density::Dense {
        canvas.append(&list(guests(scene, painter), painter));
    }
    if painter.inset == 0 {
        canvas.append(&list(unseen_marks(scene, painter), painter));
    }
    canvas
}

fn boards(scene: &Scene, painter: &Painter) -> Canvas {
    let is_roomy = painter.density == Density::Roomy;
    let of_kind = |kind| scene.panels.iter().filter(move |panel| panel.kind == kind);
    let labels = scene.panels.iter().flat_map(|panel| &panel.ranks);
    let margin = labels.map(|(_, label)| length(label) + 1).max().unwrap_or_default();
    let files = scene.panels.iter().map(|panel| Grid::new(&panel.squares, false).columns.len());
    let board_width = files.max().unwrap_or_default() * painter.pitch;
    let gap = if is_roomy { 2 } else { 1 };
    let step = board_width + gap;
    let spokes: Vec<&Panel> = of_kind(PanelKind::Spoke).collect();
    // The last board needs no gap, but a mark may reach one column into it.
    let room = painter.style.width.saturating_add(gap).saturating_sub(margin + painter.inset);
    let abreast = (room / step).clamp(1, spokes.len().max(1));

    let mut canvas = Canvas::default();
    for hub in of_kind(PanelKind::Hub) {
        let y = canvas.height();
        if is_roomy {
            let x = margin + (abreast - 1) * step / 2;
            canvas.write(x + 1, y, "Hub, on every board", ink::BOLD);
            board(&mut canvas, (x, y + 1), hub, painter, [true, true]);
            canvas.write(margin, canvas.height(), &"-".repeat(abreast * step - gap), ink::FAINT);
        } else {
            board(&mut canvas, (margin, y), hub, painter, [true, false]);
            canvas.write(margin + step, y, "Hub", ink::BOLD);
        }
    }
    for (row, row_spokes) in spokes.chunks(abreast).enumerate() {
        let y = canvas.height() + usize::from(is_roomy && row > 0);
        let has_files = is_roomy || (row + 1) * abreast >= spokes.len();
        for (index, spoke) in row_spokes.iter().enumerate() {
            let x = margin + index * step;
            let title: String = title(scene, spoke, is_roomy).chars().take(board_width).collect();
            canvas.write(x, y, &title, spoke.owner.map_or(ink::BOLD, |it| painter.badge(it)));
            board(&mut canvas, (x, y + 1), spoke, painter, [index == 0, has_files]);
        }
    }
    canvas
}

/// The board's number, and its owner's name if that says more.
fn title(scene: &Scene, spoke: &Panel, is_roomy: bool) -> String {
    let Some(owner) = spoke.owner else { return format!(" {} ", spoke.name) };
    let number = owner.number();
    let name = player_name(scene, owner);
    match (name == format!("Player {number}"), is_roomy) {
        (true, true) => format!(" Board {number} "),
        (true, false) => format!("Board {number}"),
        (false, true) => format!(" Board {number}: {name} "),
        (false, false) => format!("{number}: {name}"),
    }
}

fn board(
    canvas: &mut Canvas,
    (x, y): (usize, usize),
    panel: &Panel,
    painter: &Painter,
    [has_ranks, has_files]: [bool; 2],
) {
    let grid = Grid::new(&panel.squares, false);
    for (row, label) in grid.rows.place(&panel.ranks).filter(|_| has_ranks) {
        canvas.write_before(x - 1, y + row, label, ink::FAINT);
    }
    for square in &panel.squares {
        let (column, row) = grid.cell(square);
        painter.square(canvas, (x + column * painter.pitch, y + row), square);
    }
    if has_files {
        file_labels(canvas, (x, y + grid.rows.len()), &grid, &panel.files, painter);
    }
}

/// The pieces that are off their owners' boards, for a picture that has no room for owners' numbers.
fn guests(scene: &Scene, painter: &Painter) -> Vec<String> {
    let mut guests = Vec::new();
    for panel in &scene.panels {
        for square in &panel.squares {
            if let Some(figure) = square.figure.as_ref().filter(|it| Some(it.owner) != panel.owner)
            {
                guests.push(format!("{} on {}", painter.token(figure), square.name));
            }
        }
    }
    guests
}

/// Each player's pieces, in place of the boards.
fn armies(scene: &Scene, painter: &Painter) -> Vec<String> {
    let mut armies = BTreeMap::<Player, Vec<String>>::new();
    for square in squares(scene) {
        let Some(figure) = &square.figure else { continue };
        let sign: String = painter.token(figure).chars().take(1).collect();
        armies.entry(figure.owner).or_default().push(sign + &square.name);
    }
    armies.iter().map(|(owner, army)| format!("{}:{}", owner.number(), army.join(","))).collect()
}

/// The marks for whose signs the picture has no room, where no colour shows them either.
fn unseen_marks(scene: &Scene, painter: &Painter) -> Vec<String> {
    let is_drawn = painter.density != Density::Listed;
    let unseen = squares(scene).filter(|square| {
        let is_starred = square.figure.is_none() && square.marks.contains(Marks::TARGET);
        !(is_drawn && (painter.style.colour || is_starred))
    });
    unseen.filter_map(|square| signed(&square.name, square.marks)).collect()
}

fn list(items: Vec<String>, painter: &Painter) -> Canvas {
    let items = items.iter().map(|item| {
        let mut canvas = Canvas::default();
        canvas.write(0, 0, item, ink::PLAIN);
        canvas
    });
    Canvas::flow(items, 2, painter.style.width)
}
