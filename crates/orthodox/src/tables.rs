//! Everything about a variant's board that is worked out once.

use std::ops::RangeInclusive;

use oddboard_game::{Dialect, Side, scramble};
use oddboard_geometry::{Cell, Geometry, Offset};
use oddboard_pieces::{Bits, KING, Lines, Ride, Rides, leap_targets, pawn_captures};

use crate::kinds::{DIAGONAL, FIRST_LEAPERS, MOST_LEAPERS, Man, ORTHOGONAL, PAWNS, SETS};
use crate::spec::Spec;
use crate::{Castling, Rules};

const MOST_CELLS: usize = 128;

/// The attack tables, Zobrist keys and square names of one variant. See [`Rules::tables`].
pub struct Tables<B: Bits> {
    pub(crate) spec: Spec,
    cells: [CellTables<B>; MOST_CELLS],
    /// By the king's cell and by set, the cells from which a piece might bear on the king's moves.
    king_zones: B::PerCell<[B; SETS]>,
    /// The cells strictly between two on a line.
    between: Box<[B::PerCell<B>]>,
    keys: B::PerCell<[u64; Man::COUNT]>,
    /// The castling rights that outlast a move from or to each cell.
    rights_kept: B::PerCell<u8>,
    names: [Vec<String>; 2],
    /// By kind and by set: every cell if the kind is in the set, and else none.
    pub(crate) membership: [[B; SETS]; 16],
    pub(crate) castles: [Castle<B>; 4],
    pub(crate) squares: B,
    pub(crate) corners: B,
    pub(crate) dark: B,
    pub(crate) first_file: B,
    pub(crate) last_file: B,
    /// For each side, the rank that a pawn's first single step reaches.
    pub(crate) first_step: [B; 2],
    /// For each side, the rank of promotion and all beyond it.
    pub(crate) promotion: [B; 2],
}

/// What each way of moving attacks from one cell.
pub(crate) struct CellTables<B> {
    pub orthogonal: Ride<B>,
    pub diagonal: Ride<B>,
    pub pawn: [B; 2],
    pub king: B,
    pub leaps: [B; MOST_LEAPERS],
}

/// One side's way to castle. Its index, `2 * side + long`, is also its bit among the rights.
#[derive(Clone, Copy)]
pub(crate) struct Castle<B> {
    pub king: (Cell, Cell),
    pub rook: (Cell, Cell),
    /// The cells that have to be empty.
    pub clear: B,
    /// The cells that the king crosses, without its ends.
    pub crossed: B,
    /// The whole rank.
    pub rank: B,
}

impl<B: Bits> Tables<B> {
    /// Builds the tables of `R`.
    pub fn new<R: Rules<Bits = B>>() -> Self {
        Self::of(const { Spec::of::<R>() })
    }

    pub(crate) fn of(spec: Spec) -> Self {
        let shape = spec.shape;
        let grid = shape.grid;
        let ranks_of = |side, ranks: RangeInclusive<i32>| {
            select(&spec, |_, rank| ranks.contains(&shape.relative_rank(side, rank)))
        };
        let first_step = spec.pawn_rank + 1;
        let castles: [_; 4] = std::array::from_fn(|index| match spec.castling {
            Some(ways) => Castle::new(&spec, Side::BOTH[index / 2], ways[index % 2]),
            None => Castle::NONE,
        });
        let cells = std::array::from_fn(|cell| CellTables::new(&spec, cell));
        let all = &cells[..];
        Self {
            spec,
            between: (0..B::CAPACITY).map(|a| B::per_cell(|b| between(all, a, b))).collect(),
            king_zones: B::per_cell(|cell| king_zone(all, &castles, cell)),
            cells,
            keys: B::per_cell(|cell| {
                std::array::from_fn(|man| scramble((cell * Man::COUNT + man) as u64))
            }),
            rights_kept: B::per_cell(|cell| {
                let kept = |&index: &usize| {
                    ![castles[index].king.0, castles[index].rook.0].contains(&cell)
                };
                (0..4).filter(kept).map(|index| 1 << index).sum()
            }),
            names: [
                (0..grid.size()).map(|cell| shape.name(cell)).collect(),
                (0..grid.size()).map(|cell| shape.xboard_name(cell)).collect(),
            ],
            membership: spec.kinds.sets.map(|sets| {
                std::array::from_fn(
                    |set| if sets.contains(&(set as u8)) { !B::EMPTY } else { B::EMPTY },
                )
            }),
            castles,
            squares: B::of(shape.cells()),
            corners: select(&spec, |_, rank| !(0..grid.ranks()).contains(&rank)),
            dark: select(&spec, |file, rank| (file + rank) % 2 == 0),
            first_file: select(&spec, |file, _| file == 0),
            last_file: select(&spec, |file, _| file == grid.files() - 1),
            first_step: Side::BOTH.map(|side| ranks_of(side, first_step..=first_step)),
            promotion: Side::BOTH.map(|side| ranks_of(side, spec.promotion_rank..=i32::MAX)),
        }
    }

    #[inline(always)]
    pub(crate) fn at(&self, cell: Cell) -> &CellTables<B> {
        &self.cells[cell % B::CAPACITY]
    }

    #[inline(always)]
    pub(crate) fn king_zone(&self, king: Cell) -> &[B; SETS] {
        &self.king_zones.as_ref()[king % B::CAPACITY]
    }

    #[inline(always)]
    pub(crate) fn between(&self, a: Cell, b: Cell) -> B {
        self.between[a].as_ref()[b % B::CAPACITY]
    }

    #[inline(always)]
    pub(crate) fn key(&self, man: Man, cell: Cell) -> u64 {
        self.keys.as_ref()[cell % B::CAPACITY][man.index()]
    }

    #[inline(always)]
    pub(crate) fn rights_kept(&self, cell: Cell) -> u8 {
        self.rights_kept.as_ref()[cell % B::CAPACITY]
    }

    #[inline]
    pub(crate) fn name(&self, cell: Cell, dialect: Dialect) -> &str {
        &self.names[usize::from(dialect == Dialect::XBoard)][cell]
    }

    /// The square with this name, in either letter case.
    pub(crate) fn cell_named(&self, name: &str, dialect: Dialect) -> Option<Cell> {
        self.spec.shape.cells().find(|&cell| self.name(cell, dialect).eq_ignore_ascii_case(name))
    }
}

impl<B: Bits> CellTables<B> {
    /// Nothing is attacked from a cell that is no square.
    fn new(spec: &Spec, cell: Cell) -> Self {
        let shape = &spec.shape;
        let exists = shape.has(cell);
        let ride = |way| Ride::new(if exists { Lines::new(shape, cell, way) } else { Lines::NONE });
        let leap = |offsets: Vec<Offset>| {
            leap_targets(shape, cell, offsets.into_iter().filter(|_| exists))
        };
        Self {
            orthogonal: ride(Rides::ORTHOGONAL),
            diagonal: ride(Rides::DIAGONAL),
            pawn: [1, -1].map(|forward| leap(pawn_captures(forward).into())),
            king: leap(KING.leaps.offsets().collect()),
            leaps: spec.kinds.leaps.map(|leaps| leap(leaps.offsets().collect())),
        }
    }
}

impl<B: Bits> Castle<B> {
    const NONE: Self =
        Self { king: (0, 0), rook: (0, 0), clear: B::EMPTY, crossed: B::EMPTY, rank: B::EMPTY };

    fn new(spec: &Spec, side: Side, way: Castling) -> Self {
        let home = spec.shape.relative_rank(side, spec.castling_rank);
        let cell = |file| spec.shape.cell(file, home).expect("castling is on the board");
        let king = (cell(way.king.0), cell(way.king.1));
        let rook = (cell(way.rook.0), cell(way.rook.1));
        let span = |(a, b): (Cell, Cell)| B::of(a.min(b)..=a.max(b));
        Self {
            king,
            rook,
            clear: (span(king) | span(rook)) & !B::of([king.0, rook.0]),
            crossed: span(king) & !B::of([king.0, king.1]),
            rank: select(spec, |_, rank| rank == home),
        }
    }
}

/// The cells whose file and rank pass `test`.
fn select<B: Bits>(spec: &Spec, test: impl Fn(i32, i32) -> bool) -> B {
    B::of((0..spec.shape.grid.size()).filter(|&cell| {
        let (file, rank) = spec.shape.grid.coordinates(cell);
        test(file, rank)
    }))
}

fn between<B: Bits>(cells: &[CellTables<B>], a: Cell, b: Cell) -> B {
    let rides =
        [(&cells[a].orthogonal, &cells[b].orthogonal), (&cells[a].diagonal, &cells[b].diagonal)];
    match rides.into_iter().find(|(from_a, _)| from_a.reach().has(b)) {
        Some((from_a, from_b)) => from_a.attacks(B::single(b)) & from_b.attacks(B::single(a)),
        None => B::EMPTY,
    }
}

fn king_zone<B: Bits>(cells: &[CellTables<B>], castles: &[Castle<B>], king: Cell) -> [B; SETS] {
    let mut entered = cells[king].king;
    for castle in castles.iter().filter(|castle| castle.king.0 == king) {
        entered |= castle.crossed | B::single(castle.king.1);
    }
    let mut zone = [B::EMPTY; SETS];
    for at in entered.cells().map(|cell| &cells[cell]) {
        zone[PAWNS] |= at.pawn[0] | at.pawn[1];
        zone[ORTHOGONAL] |= at.orthogonal.reach();
        zone[DIAGONAL] |= at.diagonal.reach();
        for (zone, leaps) in zone[FIRST_LEAPERS..].iter_mut().zip(at.leaps) {
            *zone |= leaps;
        }
    }
    zone
}
