//! The graph of cells.

use super::{Cell, NOWHERE, Name, Place};

/// Left, top, right and bottom, in the file's pixels.
pub(crate) type Rectangle = [f32; 4];

pub(crate) struct Site {
    pub name: Name,
    /// `None` for a dummy.
    pub rectangle: Option<Rectangle>,
    /// Whether an `absolute-config` names it.
    pub is_goal: bool,
}

pub(crate) struct Board {
    pub sites: Vec<Site>,
    /// By direction, then by cell. Direction `2n + 1` is the opposite of direction `2n`.
    pub links: Vec<Vec<Cell>>,
    /// By owner: what each direction stands for.
    pub symmetries: Vec<Vec<u16>>,
    /// By zone, then by cell: the owners, one bit each, for whom the cell is in the zone.
    pub zones: Vec<Vec<u32>>,
}

impl Board {
    pub(crate) fn cells(&self) -> std::ops::Range<Cell> {
        0..self.sites.len() as Cell
    }

    /// The cell that `place` names for `owner` with the cursor on `cursor`.
    #[inline]
    pub(crate) fn locate(&self, place: Place, owner: u8, cursor: Cell) -> Option<Cell> {
        let cell = match place {
            Place::Here => cursor,
            Place::At(cell) => cell,
            Place::Step(direction) => {
                let direction = self.symmetries[usize::from(owner)][usize::from(direction)];
                self.links[usize::from(direction)][usize::from(cursor)]
            }
        };
        (cell != NOWHERE).then_some(cell)
    }

    /// The cell after each of `routes`, one after another from `start`, for as long as links lead on.
    pub(crate) fn walk<'a>(
        &self,
        routes: impl Iterator<Item = &'a [u16]>,
        owner: u8,
        start: Cell,
    ) -> impl Iterator<Item = Cell> {
        routes.scan(start, move |cell, route| {
            let step = |cell, &direction| self.locate(Place::Step(direction), owner, cell);
            *cell = route.iter().try_fold(*cell, step)?;
            Some(*cell)
        })
    }

    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let ends = self.links.iter().step_by(2).map(move |links| links[usize::from(cell)]);
        ends.filter(|&end| end != NOWHERE)
    }

    pub(crate) fn in_zone(&self, zone: u16, owner: u8, cell: Cell) -> bool {
        self.zones[usize::from(zone)][usize::from(cell)] >> owner & 1 != 0
    }

    pub(crate) fn site(&self, cell: Cell) -> &Site {
        &self.sites[usize::from(cell)]
    }

    pub(crate) fn label(&self, cell: Cell) -> &str {
        &self.site(cell).name.label
    }
}
