//! A position as a picture.

use std::ops::Range;

use oddboard_game::{Figure, Game, Layout, Notation, Panel, PanelKind, Player, Scene, Square};
use oddboard_geometry::wheel::{HUB_RANK, Space};

use crate::Wheel;

pub(crate) fn draw(wheel: &Wheel) -> Scene {
    let players = || (0..wheel.players()).map(Player::new);
    let hub = panel(wheel, "hub".to_owned(), PanelKind::Hub, 0, HUB_RANK..HUB_RANK + 1);
    let spokes = players().map(|owner| {
        let name = owner.number().to_string();
        let mut spoke = panel(wheel, name, PanelKind::Spoke, owner.index(), 0..HUB_RANK);
        spoke.owner = Some(owner);
        spoke
    });
    let names = players().map(|player| wheel.player_name(player)).collect();
    let mut scene = Scene::new(Layout::Wheel, names, [hub].into_iter().chain(spokes).collect());

    let turns: Vec<_> = wheel.turn_list().map(|player| player.number().to_string()).collect();
    let turns = if turns.is_empty() { "empty".to_owned() } else { turns.join(", ") };
    scene.notes.push(format!("Turn list: {turns}"));
    if wheel.is_open() {
        scene.notes.push("Nobody wins until two kings have been created".to_owned());
    }
    scene
}

fn panel(wheel: &Wheel, name: String, kind: PanelKind, board: usize, ranks: Range<usize>) -> Panel {
    let square = |square| {
        let space = Space::new(board, square);
        let figure = wheel
            .man_at(space)
            .map(|man| Figure::new(man.owner, man.kind.letter(), man.kind.name()));
        Square::new(space.to_string(), space.file() as i32, space.rank() as i32, figure)
    };
    let mut panel = Panel::new(name, kind, (8 * ranks.start..8 * ranks.end).map(square).collect());
    panel.files = (0..8).map(|file| (file, (file + 1).to_string())).collect();
    panel.ranks = ranks.map(|rank| (rank as i32, char::from(b'A' + rank as u8).into())).collect();
    panel
}
