//! Small scenes of each layout.

use std::ops::Range;

use oddboard_game::{Figure, Layout, Panel, PanelKind, Player, Scene, Square};

/// Text that would be markup or a terminal's command if it were not escaped.
pub(crate) const MARKUP: &str = "<script>&\u{1b}[2J\u{ffff}";

/// Squares named by file, rank and panel, as in `a1` or `b2TOP`.
pub(crate) fn panel(name: &str, kind: PanelKind, files: Range<i32>, ranks: Range<i32>) -> Panel {
    let letter = |file: i32| char::from((97 + file) as u8).to_string();
    let square = |file, rank: i32| {
        Square::new(format!("{}{}{name}", letter(file), rank + 1), file, rank, None)
    };
    let squares = ranks.clone().flat_map(|rank| files.clone().map(move |file| square(file, rank)));
    let mut panel = Panel::new(name, kind, squares.collect());
    panel.files = files.map(|file| (file, letter(file))).collect();
    panel.ranks = ranks.map(|rank| (rank, (rank + 1).to_string())).collect();
    panel
}

pub(crate) fn put(scene: &mut Scene, square: &str, owner: usize, letter: char, name: &str) {
    let mut squares = scene.panels.iter_mut().flat_map(|panel| &mut panel.squares);
    let square = squares.find(|it| it.name == square).unwrap();
    square.figure = Some(Figure::new(Player::new(owner), letter, name));
}

fn duel(layout: Layout, panels: Vec<Panel>) -> Scene {
    Scene::new(layout, vec!["White".into(), "Black".into()], panels)
}

pub(crate) fn flat() -> Scene {
    let mut scene = duel(Layout::Flat, vec![panel("", PanelKind::Board, 0..3, 0..2)]);
    put(&mut scene, "a1", 0, 'K', "king");
    put(&mut scene, "c2", 1, 'K', "king");
    scene
}

/// Two levels, with a board that hangs under the upper one, and a free pin.
pub(crate) fn stack() -> Scene {
    let mut upper = panel("U", PanelKind::Board, 1..4, 1..4);
    let mut hanging = panel("M", PanelKind::Movable, 0..2, 0..2);
    let mut pin = panel("FREE", PanelKind::Pin, 3..5, 3..5);
    upper.height = 4;
    hanging.height = 3;
    pin.height = 6;
    hanging.hanging = true;
    hanging.owner = Some(Player::new(1));
    let lower = panel("L", PanelKind::Board, 1..4, 0..3);
    let mut scene = duel(Layout::Stack, vec![lower, upper, hanging, pin]);
    put(&mut scene, "b2L", 0, 'N', "knight");
    put(&mut scene, "b2M", 1, 'P', "pawn");
    scene
}

/// Each player's king stands on that player's board.
pub(crate) fn wheel(players: usize) -> Scene {
    let names = (1..=players).map(|number| format!("Player {number}")).collect();
    let mut scene = Scene::new(Layout::Wheel, names, vec![panel("", PanelKind::Hub, 0..8, 7..8)]);
    for seat in 0..players {
        let mut spoke = panel(&format!("/{seat}"), PanelKind::Spoke, 0..8, 0..7);
        spoke.owner = Some(Player::new(seat));
        scene.panels.push(spoke);
        put(&mut scene, &format!("d1/{seat}"), seat, 'K', "king");
    }
    scene
}

/// Each layout with nothing in it, with far-flung squares, and with markup for every name.
pub(crate) fn odd() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for sound in [flat(), stack(), wheel(2)] {
        let mut bare = sound.clone();
        let mut far = sound.clone();
        let mut named = sound.clone();
        for panel in &mut bare.panels {
            panel.squares.clear();
            panel.ranks.clear();
        }
        for panel in &mut far.panels {
            panel.squares[0].file = i32::MIN;
            panel.squares[0].rank = i32::MAX;
            panel.height = i32::MIN;
            panel.squares.iter_mut().for_each(|square| square.bounds = Some([f32::NAN; 4]));
        }
        named.players.fill(MARKUP.into());
        named.notes.push(MARKUP.into());
        for panel in &mut named.panels {
            panel.name = MARKUP.into();
            panel.files[0].1 = MARKUP.into();
            panel.ranks[0].1 = MARKUP.into();
            panel.squares[0].figure = Some(Figure::new(Player::new(200), '\u{1b}', MARKUP));
        }
        scenes.extend([Scene::new(sound.layout, Vec::new(), Vec::new()), bare, far, named]);
    }
    scenes
}
