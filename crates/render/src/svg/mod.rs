//! Scenes as SVG.

mod fairies;
mod flat;
mod pieces;
mod sheet;
mod squares;
mod stack;
mod strokes;
mod wheel;

use oddboard_game::{Layout, Player, Scene};

pub use self::pieces::piece_symbols;
use self::sheet::{Anchor, Sheet};
use self::squares::Painter;
use crate::grid::seat_key;

/// The scene as an SVG document, turned to `viewer`. It refers to no other file.
pub fn svg(scene: &Scene, viewer: Player) -> String {
    let painter = Painter::new(scene, viewer);
    let mut sheet = Sheet::default();
    match scene.layout {
        Layout::Stack => stack::draw(&mut sheet, scene, &painter),
        Layout::Wheel => wheel::draw(&mut sheet, scene, &painter, viewer),
        _ => flat::draw(&mut sheet, scene, &painter),
    }
    flat::hands(&mut sheet, scene, &painter);
    notes(&mut sheet, scene);
    sheet.finish()
}

fn notes(sheet: &mut Sheet, scene: &Scene) {
    let extent = sheet.extent();
    let size = (extent.width / 50.0).max(0.3);
    let columns = (extent.width / sheet::text_width("n", size)) as usize;
    for note in scene.notes.iter().chain([&seat_key(scene)]).filter(|note| !note.is_empty()) {
        for line in textwrap::wrap(note, columns.max(20)) {
            let y = sheet.extent().bottom() + size * 0.9;
            sheet.text((extent.x + size, y), &line, size, Anchor::Start);
        }
    }
}
