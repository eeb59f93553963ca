//! The position as a picture.

use oddboard_game::{self as game, Figure, Gesture, Layout, Marks, Panel, PanelKind, Scene, Side};
use oddboard_geometry::stack::{Level, Stack};

use crate::boards::bit;
use crate::moves::{Action, UnpackedMove};
use crate::{Square, TriD};

impl TriD {
    /// The boards and pieces, with nothing marked.
    pub(crate) fn picture(&self) -> Scene {
        let players = Side::BOTH.map(|side| side.name().to_owned()).into();
        Scene::new(Layout::Stack, players, Level::all().map(|level| self.panel(level)).collect())
    }

    /// The picture, with a king in check marked.
    pub(crate) fn marked_picture(&self) -> Scene {
        let mut scene = self.picture();
        if self.is_in_check(self.side) {
            scene.mark(&self.king(self.side).to_string(), Marks::CHECK);
        }
        scene
    }

    fn panel(&self, level: Level) -> Panel {
        let squares = level.cells().map(|index| self.drawn(Square::from_index(index))).collect();
        let mut panel = Panel::new(level.name(), PanelKind::Board, squares);
        let labels = |first: i32, names: &[&str]| {
            (first..first + level.size()).map(|at| (at, names[at as usize].to_owned())).collect()
        };
        let (left, near) = level.origin();
        panel.files = labels(left, &Stack::FILES);
        panel.ranks = labels(near, &Stack::RANKS);
        panel.height = height(level);
        if let Level::Attack(pin) = level {
            panel.kind = if self.boards.has(pin) { PanelKind::Movable } else { PanelKind::Pin };
            panel.owner = self.boards.has(pin).then(|| self.holder(pin).player());
            panel.hanging = self.boards.hanging & bit(pin) != 0;
            panel.height += if panel.hanging { -1 } else { 2 };
        }
        panel
    }

    fn drawn(&self, square: Square) -> game::Square {
        let figure = self
            .piece_at(square)
            .map(|(side, kind)| Figure::new(side.player(), kind.piece().letter, kind.piece().name));
        game::Square::new(square.to_string(), square.file() as i32, square.rank() as i32, figure)
    }
}

/// The height of a main board, or of the one that a pin is fixed to.
fn height(level: Level) -> i32 {
    match level {
        Level::White => 0,
        Level::Neutral => 4,
        Level::Black => 8,
        Level::Attack(pin) => height(pin.main_board()),
    }
}

pub(crate) fn gesture(mv: UnpackedMove) -> Gesture {
    let ends = match mv.pins() {
        Some((from, to)) => Gesture::new(from.name(), to.name()),
        None => Gesture::new(mv.from.to_string(), mv.to.to_string()),
    };
    let inversion = (mv.action == Action::Invert).then_some("invert");
    ends.with_choice(inversion.or(mv.promotion.map(|kind| kind.piece().name)))
}
