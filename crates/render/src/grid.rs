//! Files and ranks as the columns and rows that a viewer sees.

use oddboard_game::{Layout, Panel, Player, Scene, Square};

/// Whether `viewer` sits on the far side of the boards.
pub(crate) fn is_turned(scene: &Scene, viewer: Player) -> bool {
    scene.layout != Layout::Wheel && viewer.index() == 1
}

/// Whether players have to be told apart by number, since white and black are not enough.
pub(crate) fn is_numbered(scene: &Scene) -> bool {
    scene.layout == Layout::Wheel || scene.players.len() > 2
}

/// Every square of the scene.
pub(crate) fn squares(scene: &Scene) -> impl Iterator<Item = &Square> {
    scene.panels.iter().flat_map(|panel| &panel.squares)
}

/// The label of a file or rank.
pub(crate) fn label(labels: &[(i32, String)], at: i32) -> Option<&str> {
    labels.iter().find(|(place, _)| *place == at).map(|(_, text)| text.as_str())
}

/// Whether the panel's labels say nothing of `square`, which then has to show its own name.
pub(crate) fn is_outpost(panel: &Panel, square: &Square) -> bool {
    !panel.files.is_empty()
        && label(&panel.files, square.file).is_none()
        && label(&panel.ranks, square.rank).is_none()
}

/// The files or ranks in use, in the order in which they are seen. Unused ones take no room.
pub(crate) struct Axis {
    values: Vec<i32>,
    descending: bool,
}

impl Axis {
    fn new(values: impl Iterator<Item = i32>, descending: bool) -> Self {
        let mut values: Vec<i32> = values.collect();
        values.sort_unstable();
        values.dedup();
        Self { values, descending }
    }

    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }

    /// The column or row of a file or rank, if it is in use.
    pub(crate) fn find(&self, value: i32) -> Option<usize> {
        let index = self.values.binary_search(&value).ok()?;
        Some(if self.descending { self.len() - 1 - index } else { index })
    }

    /// The labels that belong to this axis, each with its column or row.
    pub(crate) fn place<'a>(
        &'a self,
        labels: &'a [(i32, String)],
    ) -> impl Iterator<Item = (usize, &'a str)> {
        labels.iter().filter_map(|(value, text)| Some((self.find(*value)?, text.as_str())))
    }
}

/// The columns and rows of some squares.
pub(crate) struct Grid {
    pub(crate) columns: Axis,
    pub(crate) rows: Axis,
}

impl Grid {
    pub(crate) fn new<'a>(squares: impl IntoIterator<Item = &'a Square>, turned: bool) -> Self {
        let squares: Vec<&Square> = squares.into_iter().collect();
        Self {
            columns: Axis::new(squares.iter().map(|square| square.file), turned),
            rows: Axis::new(squares.iter().map(|square| square.rank), !turned),
        }
    }

    /// The column and row of one of the grid's squares.
    pub(crate) fn cell(&self, square: &Square) -> (usize, usize) {
        let column = self.columns.find(square.file).unwrap_or_default();
        (column, self.rows.find(square.rank).unwrap_or_default())
    }
}

/// The row of the file labels: just under the labelled ranks where that is free, else under all.
pub(crate) fn file_label_row(panel: &Panel, grid: &Grid) -> usize {
    let under = grid.rows.place(&panel.ranks).map(|(row, _)| row + 1).max();
    let is_free = |row: &usize| {
        panel.squares.iter().all(|square| grid.cell(square).1 < *row || is_outpost(panel, square))
    };
    under.filter(is_free).unwrap_or(grid.rows.len())
}

/// The column that the rank labels stand before, chosen as [`file_label_row`] is.
pub(crate) fn rank_label_column(panel: &Panel, grid: &Grid) -> usize {
    let inner = panel.squares.iter().filter(|square| !is_outpost(panel, square));
    inner.map(|square| grid.cell(square).0).min().unwrap_or_default()
}

/// The name of a player, or the seat's number if the scene has none.
pub(crate) fn player_name(scene: &Scene, player: Player) -> String {
    scene.players.get(player.index()).cloned().unwrap_or_else(|| player.number().to_string())
}

/// Which number is which player, where no board of a player's own says so.
pub(crate) fn seat_key(scene: &Scene) -> String {
    if !is_numbered(scene) || scene.layout == Layout::Wheel {
        return String::new();
    }
    let seats = (1..).zip(&scene.players).map(|(number, name)| format!("{number}={name}"));
    seats.collect::<Vec<_>>().join("  ")
}
