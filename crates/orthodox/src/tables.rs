//! Everything about a variant's board that is worked out once.

use oddboard_game::{Dialect, Side, scramble};
use oddboard_geometry::{Cell, Geometry, grid::Grid};
use oddboard_pieces::{Bits, KING, Lines, Rides, leap_targets, pawn_captures};

use crate::kinds::{Kinds, MOST_LEAPERS, Man};
use crate::riders::{LineIndex, Riders};
use crate::{Castling, Rules};

/// The attack tables, hash keys and square names of one variant. See [`Rules::tables`].
pub struct Tables<B: Bits> {
    cells: B::PerCell<CellTables<B>>,
    riders: Riders<B>,
    /// The cells strictly between two on a line.
    between: Box<[B::PerCell<B>]>,
    keys: B::PerCell<[u64; Man::COUNT]>,
    /// The castling rights that outlast a move from or to each cell.
    rights_kept: B::PerCell<u8>,
    names: [Vec<String>; 2],
    pub(crate) castles: [Castle<B>; 4],
    pub(crate) corners: B,
    pub(crate) dark: B,
    pub(crate) first_file: B,
    pub(crate) last_file: B,
    /// For each side, the rank that a pawn's first single step reaches.
    pub(crate) first_step: [B; 2],
    /// For each side, the last rank and all beyond it.
    pub(crate) promotion: [B; 2],
}

/// What each way of moving attacks from one cell.
#[derive(Clone, Copy)]
pub(crate) struct CellTables<B> {
    orthogonal: Lines<B>,
    diagonal: Lines<B>,
    orthogonal_index: [LineIndex; 2],
    diagonal_index: [LineIndex; 2],
    pub orthogonal_reach: B,
    pub diagonal_reach: B,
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
}

impl<B: Bits> Tables<B> {
    /// Builds the tables of `R`.
    pub fn new<R: Rules<Bits = B>>() -> Self {
        const {
            assert!(
                R::GRID.size() <= B::CAPACITY,
                "the board has more squares than `Bits` has bits"
            )
        };
        let grid = R::GRID;
        let (files, ranks) = (grid.files(), grid.ranks());
        let by_side = |test: fn(i32, i32) -> bool, rank: i32| {
            Side::BOTH.map(|side| {
                select_ranks(grid, |other| test(relative_rank(grid, side, other), rank))
            })
        };
        let file = |file: i32| B::of((0..ranks).filter_map(|rank| grid.cell(file, rank)));
        let castles: [_; 4] = std::array::from_fn(|index| match R::CASTLING {
            Some(ways) => Castle::new(grid, Side::BOTH[index / 2], ways[index % 2]),
            None => Castle { king: (0, 0), rook: (0, 0), clear: B::EMPTY, crossed: B::EMPTY },
        });
        let mut riders = Riders::new();
        let real: Vec<_> =
            (0..grid.size()).map(|cell| CellTables::new::<R>(cell, &mut riders)).collect();
        let cells = B::per_cell(|cell| real[cell.min(grid.size() - 1)]);
        Self {
            between: (0..B::CAPACITY)
                .map(|a| B::per_cell(|b| between(cells.as_ref(), a, b)))
                .collect(),
            cells,
            riders,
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
                (0..grid.size()).map(|cell| grid.name(cell)).collect(),
                (0..grid.size()).map(|cell| frame_name(grid, cell)).collect(),
            ],
            castles,
            corners: select_ranks(grid, |rank| !(0..ranks).contains(&rank)),
            dark: B::of((0..grid.size()).filter(|&cell| {
                let (file, rank) = grid.coordinates(cell);
                (file + rank) % 2 == 0
            })),
            first_file: file(0),
            last_file: file(files - 1),
            first_step: by_side(|rank, wanted| rank == wanted, R::PAWN_RANK + 1),
            promotion: by_side(|rank, last| rank >= last, ranks - 1),
        }
    }

    #[inline(always)]
    pub(crate) fn at(&self, cell: Cell) -> &CellTables<B> {
        &self.cells.as_ref()[cell % B::CAPACITY]
    }

    /// What a rook on the cell of `at` attacks.
    #[inline(always)]
    pub(crate) fn orthogonal(&self, at: &CellTables<B>, occupied: B) -> B {
        match self.riders.look_up(&at.orthogonal_index, occupied) {
            Some(attacks) => attacks,
            None => at.orthogonal.attacks(occupied),
        }
    }

    /// What a bishop there attacks.
    #[inline(always)]
    pub(crate) fn diagonal(&self, at: &CellTables<B>, occupied: B) -> B {
        match self.riders.look_up(&at.diagonal_index, occupied) {
            Some(attacks) => attacks,
            None => at.diagonal.attacks(occupied),
        }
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
}

impl<B: Bits> CellTables<B> {
    fn new<R: Rules>(cell: Cell, riders: &mut Riders<B>) -> Self {
        let grid = &R::GRID;
        let orthogonal = Lines::new(grid, cell, Rides::ORTHOGONAL);
        let diagonal = Lines::new(grid, cell, Rides::DIAGONAL);
        let mut index = |lines: Lines<B>| {
            lines.split().map(|line| riders.add(|occupied| line.attacks(occupied)))
        };
        Self {
            orthogonal,
            diagonal,
            orthogonal_index: index(orthogonal),
            diagonal_index: index(diagonal),
            orthogonal_reach: orthogonal.reach(),
            diagonal_reach: diagonal.reach(),
            pawn: [1, -1].map(|forward| leap_targets(grid, cell, pawn_captures(forward))),
            king: leap_targets(grid, cell, KING.leaps.offsets()),
            leaps: Kinds::<R>::PLAN.leaps.map(|leaps| leap_targets(grid, cell, leaps.offsets())),
        }
    }
}

impl<B: Bits> Castle<B> {
    fn new(grid: Grid, side: Side, way: Castling) -> Self {
        let cell =
            |file| grid.cell(file, relative_rank(grid, side, 0)).expect("castling is on the board");
        let (king, rook) =
            ((cell(way.king.0), cell(way.king.1)), (cell(way.rook.0), cell(way.rook.1)));
        let span = |(a, b): (Cell, Cell)| B::of(a.min(b)..=a.max(b));
        let clear = (span(king) | span(rook)) & !B::of([king.0, rook.0]);
        Self { king, rook, clear, crossed: span(king) & !B::of([king.0, king.1]) }
    }
}

/// `rank` as `side` counts it.
#[inline(always)]
pub(crate) fn relative_rank(grid: Grid, side: Side, rank: i32) -> i32 {
    if side == Side::White { rank } else { grid.ranks() - 1 - rank }
}

fn select_ranks<B: Bits>(grid: Grid, test: impl Fn(i32) -> bool) -> B {
    B::of((0..grid.size()).filter(|&cell| test(grid.coordinates(cell).1)))
}

fn between<B: Bits>(cells: &[CellTables<B>], a: Cell, b: Cell) -> B {
    let lines =
        [(cells[a].orthogonal, cells[b].orthogonal), (cells[a].diagonal, cells[b].diagonal)];
    let shared = lines.into_iter().find(|(from_a, _)| from_a.reach().has(b));
    shared.map_or(B::EMPTY, |(from_a, from_b)| {
        from_a.attacks(B::single(b)) & from_b.attacks(B::single(a))
    })
}

/// XBoard's name: on the frame around the corners, with ranks from 0 if there are just ten.
fn frame_name(grid: Grid, cell: Cell) -> String {
    let (file, rank) = grid.coordinates(cell);
    let first_rank = i32::from(grid.ranks() + 2 * grid.margin() != 10);
    format!("{}{}", grid.file_name(file + grid.margin()), rank + grid.margin() + first_rank)
}
