//! Taking moves back, for a whole row at once.

use oddboard_game::Side;

use crate::layout::Layout;
use crate::position::Position;
use crate::rules::{CellMap, Rules, bit, cells_of};

/// A function on sets of cells that treats each cell apart, as a table for each byte of the set.
struct SetMap(Vec<[u128; 256]>);

impl SetMap {
    fn new(cells: usize, image: impl Fn(u8) -> u128) -> Self {
        let table = |byte: usize| {
            std::array::from_fn(|bits| {
                let set = cells_of((bits as u128) << (8 * byte));
                set.filter(|&cell| usize::from(cell) < cells).fold(0, |all, cell| all | image(cell))
            })
        };
        Self((0..cells.div_ceil(8)).map(table).collect())
    }

    #[inline(always)]
    fn apply(&self, set: u128) -> u128 {
        if set == 0 {
            return 0;
        }
        let parts = self.0.iter().zip(set.to_le_bytes());
        parts.fold(0, |all, (table, byte)| all | table[usize::from(byte)])
    }
}

pub(super) struct Retractor<'a> {
    rules: &'a Rules,
    layout: &'a Layout,
    /// From the cells of Black's king to those next to them.
    king_steps: SetMap,
    /// The inverse of each symmetry of the layout.
    inverses: Vec<SetMap>,
}

impl<'a> Retractor<'a> {
    pub(super) fn new(rules: &'a Rules, layout: &'a Layout) -> Self {
        let king = rules.kind(rules.king);
        let inverse = |map: &CellMap| {
            let source = |image| map.iter().position(|&it| it == image).unwrap_or(0) as u8;
            let sources: Vec<u8> = (0..layout.cells as u8).map(source).collect();
            SetMap::new(layout.cells, |cell| bit(sources[usize::from(cell)]))
        };
        Self {
            rules,
            layout,
            king_steps: SetMap::new(layout.cells, |cell| king.attacks(Side::Black, cell)),
            inverses: layout.symmetries.iter().map(inverse).collect(),
        }
    }

    /// Those of `wanted`, in the row `number` of a slice, from which a move within the slice leads
    /// into `targets`. `row` has every man but Black's king.
    #[inline]
    pub(super) fn predecessors(
        &self,
        row: &Position,
        number: usize,
        targets: &[u128],
        wanted: u128,
    ) -> u128 {
        let mut found = 0;
        if row.turn == Side::Black {
            found = self.king_steps.apply(targets[number]);
        }
        let occupied = row.occupied();
        for (slot, man, from) in row.slots() {
            let kind = self.rules.kind(man.kind);
            if man.side != row.turn || kind.is_pawn {
                continue;
            }
            let stride = self.layout.cells.pow((self.layout.men - 2 - slot) as u32);
            let first = number.wrapping_sub(usize::from(from) * stride);
            for step in kind.steps(man.side, from) {
                if wanted & !found == 0 {
                    return wanted;
                }
                if !step.moves || (step.path | bit(step.to)) & occupied != 0 {
                    continue;
                }
                let reached = match slot {
                    0 => self.turned_row(row, step.to, targets),
                    _ => targets[first + usize::from(step.to) * stride],
                };
                found |= reached & !step.path;
            }
        }
        found & wanted
    }

    /// The row of `targets` with the first man on `to`, where the table may hold the board turned.
    #[inline(always)]
    fn turned_row(&self, row: &Position, to: u8, targets: &[u128]) -> u128 {
        let mut cells = row.cells;
        cells[0] = to;
        let stored = targets[self.layout.row_number(&cells)];
        match self.layout.symmetry_for(to) {
            0 => stored,
            symmetry => self.inverses[symmetry].apply(stored),
        }
    }
}
