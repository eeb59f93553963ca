//! A stack of boards, taken apart into levels and seen from above.

use std::collections::BTreeMap;

use oddboard_game::{Figure, Marks, Panel, PanelKind, Scene, Square};

/// A fixed board, with the movable boards and free pins at its corners.
pub(crate) struct Level<'a> {
    pub(crate) board: &'a Panel,
    pub(crate) left: Vec<&'a Panel>,
    pub(crate) right: Vec<&'a Panel>,
}

impl<'a> Level<'a> {
    /// The fixed board, and all that is pinned to it.
    pub(crate) fn panels(&self) -> impl Iterator<Item = &'a Panel> {
        [self.board].into_iter().chain(self.left.iter().chain(&self.right).copied())
    }
}

/// The levels in the order of drawing: the highest first, or last when the stack is `turned`, so
/// that the viewer's own is nearest.
pub(crate) fn levels(scene: &Scene, turned: bool) -> Vec<Level<'_>> {
    let boards = scene.panels.iter().filter(|panel| panel.kind == PanelKind::Board);
    let mut levels: Vec<Level> =
        boards.map(|board| Level { board, left: Vec::new(), right: Vec::new() }).collect();
    levels.sort_by_key(|level| level.board.height);
    if !turned {
        levels.reverse();
    }
    let pinned = |panel: &&Panel| matches!(panel.kind, PanelKind::Movable | PanelKind::Pin);
    for panel in scene.panels.iter().filter(pinned) {
        let base = panel.height.saturating_add(if panel.hanging { 1 } else { -2 });
        let nearest = levels.iter_mut().min_by_key(|level| level.board.height.abs_diff(base));
        let Some(level) = nearest else { continue };
        let on_the_left = (first_file(panel) <= first_file(level.board)) != turned;
        if on_the_left { &mut level.left } else { &mut level.right }.push(panel);
    }
    levels
}

fn first_file(panel: &Panel) -> Option<i32> {
    panel.squares.iter().map(|square| square.file).min()
}

/// The marks of `square`, with those of its panel.
pub(crate) fn marks_of(panel: &Panel, square: &Square) -> Marks {
    // A board that can turn over where it stands is its own target; its squares are not.
    let turns_over = panel.marks.contains(Marks::SELECTED | Marks::TARGET);
    square.marks | if turns_over { panel.marks - Marks::TARGET } else { panel.marks }
}

/// All the squares of one file and rank.
pub(crate) struct Column<'a> {
    /// The highest of them.
    pub(crate) top: &'a Square,
    /// Their pieces, the highest first.
    pub(crate) figures: Vec<&'a Figure>,
    pub(crate) marks: Marks,
}

/// The view from above.
pub(crate) fn columns(scene: &Scene) -> Vec<Column<'_>> {
    let solid = |panel: &&Panel| matches!(panel.kind, PanelKind::Board | PanelKind::Movable);
    let mut panels: Vec<&Panel> = scene.panels.iter().filter(solid).collect();
    panels.sort_by_key(|panel| std::cmp::Reverse(panel.height));
    let mut columns = BTreeMap::new();
    for panel in panels {
        for square in &panel.squares {
            let empty = Column { top: square, figures: Vec::new(), marks: Marks::empty() };
            let column = columns.entry((square.rank, square.file)).or_insert(empty);
            column.figures.extend(&square.figure);
            column.marks |= marks_of(panel, square);
        }
    }
    columns.into_values().collect()
}

/// The labels of files or ranks from all the panels, which share them.
pub(crate) fn shared_labels(
    scene: &Scene,
    of: impl Fn(&Panel) -> &Vec<(i32, String)>,
) -> Vec<(i32, String)> {
    let labels: BTreeMap<i32, String> = scene.panels.iter().flat_map(of).cloned().collect();
    labels.into_iter().collect()
}
