//! Flat boards, and hands of pieces.

use oddboard_game::{Panel, PanelKind, Scene, Square};

use super::sheet::{Anchor, Point, Rect, Sheet};
use super::squares::{FRAME, HEADING, LABEL, Painter, file_labels, frame, rank_labels};
use crate::grid::{Grid, file_label_row, is_outpost, player_name, rank_label_column};

pub(super) fn draw(sheet: &mut Sheet, scene: &Scene, painter: &Painter) {
    let boards = || scene.panels.iter().filter(|panel| panel.kind != PanelKind::Hand);
    let squares: Vec<&Square> = boards().flat_map(|panel| &panel.squares).collect();
    if let Some(areas) = squares.iter().map(|square| bounds(square)).collect() {
        return free_form(sheet, &squares, areas, painter);
    }
    let mut x = 0.0;
    for panel in boards() {
        board(sheet, (x, 0.0), panel, painter);
        x = (sheet.extent().right() + 1.0).ceil();
    }
}

fn bounds(square: &Square) -> Option<Rect> {
    let [x, y, width, height] = square.bounds?;
    let is_sound = [x, y, width, height].iter().all(|length| length.abs() < 1e6);
    (is_sound && width > 0.0 && height > 0.0).then(|| Rect::new((x, y), width, height))
}

/// Squares that say where they lie. No row of labels fits them, so each shows its name.
fn free_form(sheet: &mut Sheet, squares: &[&Square], mut areas: Vec<Rect>, painter: &Painter) {
    if painter.turned {
        for area in &mut areas {
            area.x = -area.right();
            area.y = -area.bottom();
        }
    }
    frame(sheet, areas.iter().copied());
    for (square, area) in squares.iter().zip(areas) {
        painter.square(sheet, area, square);
        // Such squares do not alternate in colour, and would run together.
        sheet.rect(area, &format!(r#"fill="none" stroke="{FRAME}" stroke-width="2""#));
        let size = area.side() * 0.17;
        sheet.text((area.x + size * 0.3, area.y + size * 0.7), &square.name, size, Anchor::Start);
    }
}

fn board(sheet: &mut Sheet, origin: Point, panel: &Panel, painter: &Painter) {
    let grid = Grid::new(&panel.squares, painter.turned);
    let area = |square| Rect::cell(origin, grid.cell(square));
    frame(sheet, panel.squares.iter().map(area));
    for square in &panel.squares {
        painter.square(sheet, area(square), square);
    }
    let under = origin.1 + file_label_row(panel, &grid) as f32;
    file_labels(sheet, (origin.0, under), &grid, &panel.files);
    let beside = origin.0 + rank_label_column(panel, &grid) as f32;
    rank_labels(sheet, (beside, origin.1), &grid, &panel.ranks);
    for square in panel.squares.iter().filter(|square| is_outpost(panel, square)) {
        let (x, y) = area(square).centre();
        let outward = if grid.cell(square).1 == 0 { -0.8 } else { 0.8 };
        sheet.text((x, y + outward), &square.name, LABEL, Anchor::Middle);
    }
    if !panel.name.is_empty() {
        sheet.bold_text((origin.0, origin.1 - 0.45), &panel.name, HEADING, Anchor::Start);
    }
}

/// Each hand that holds something, in rows under all else.
pub(super) fn hands(sheet: &mut Sheet, scene: &Scene, painter: &Painter) {
    let extent = sheet.extent();
    let x = extent.x + 0.4;
    let abreast = (extent.width as usize).max(4);
    for hand in scene.panels.iter().filter(|panel| panel.kind == PanelKind::Hand) {
        let held: Vec<&Square> = hand.squares.iter().filter(|it| it.figure.is_some()).collect();
        if held.is_empty() {
            continue;
        }
        let y = sheet.extent().bottom() + 0.4;
        let owner = hand.owner.map_or(hand.name.clone(), |owner| player_name(scene, owner));
        sheet.text((x, y), &format!("{owner} holds"), LABEL, Anchor::Start);
        for (index, square) in held.into_iter().enumerate() {
            let area = Rect::cell((x, y + 0.3), (index % abreast, index / abreast));
            painter.square(sheet, area, square);
        }
    }
}
