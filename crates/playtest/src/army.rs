//! The pieces of a position, counted by kind.

use std::collections::BTreeMap;

use oddboard_game::{Figure, Notation, Scene, Square};
use oddboard_referee::Position;

/// A kind of piece: its name and its letter.
pub(crate) type Kind = (String, char);

/// How many of each kind the first and the second player have, on the board or in hand.
pub(crate) type Armies = BTreeMap<Kind, [i32; 2]>;

pub(crate) fn figures(scene: &Scene) -> impl Iterator<Item = (&Square, &Figure)> {
    let squares = scene.panels.iter().flat_map(|panel| &panel.squares);
    squares.filter_map(|square| Some((square, square.figure.as_ref()?)))
}

pub(crate) fn armies(position: &Position) -> Armies {
    let mut armies = Armies::new();
    for (_, figure) in figures(&position.scene()).filter(|(_, it)| it.owner.index() < 2) {
        let counts = armies.entry((figure.name.clone(), figure.letter)).or_default();
        counts[figure.owner.index()] += figure.count as i32;
    }
    armies
}
