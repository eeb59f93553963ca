//! A game as the generator knows it: cells, and the steps of each kind of piece.

use oddboard_game::{Side, scramble};

/// A set of cells is a `u128`.
pub(crate) const MOST_CELLS: usize = 128;

/// For each cell, its image.
pub(crate) type CellMap = [u8; MOST_CELLS];

/// The rules of a game of two kings, in which Black moves as White does, from the other side.
#[derive(Debug)]
pub struct Rules {
    /// The file and the rank of each cell.
    pub(crate) cells: Vec<(i32, i32)>,
    /// The cell that is to Black what each is to White.
    pub(crate) flipped: CellMap,
    pub(crate) kinds: Vec<Kind>,
    pub(crate) king: u8,
    pub(crate) promotions: Vec<u8>,
    /// The lowest rank on which White has a pawn at the start.
    pub(crate) pawn_rank: i32,
    pub(crate) stalemate_loses: bool,
    pub(crate) takes_own_men: bool,
    /// How long the game goes on after a mate: two plies, if the king has to be taken.
    pub(crate) plies_after_mate: usize,
}

#[derive(Debug)]
pub(crate) struct Kind {
    pub letter: char,
    /// Whether it only goes forward, and promotes. Every other kind can take a move back.
    pub is_pawn: bool,
    /// By side: the cells on which a pawn promotes, and so never stands.
    pub promotion_zone: [u128; 2],
    /// By side, then by cell.
    steps: [Vec<Vec<Step>>; 2],
    /// By side, then by cell: where it captures on an empty board.
    attacks: [Vec<u128>; 2],
}

/// One move from one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Step {
    pub to: u8,
    pub moves: bool,
    pub captures: bool,
    /// The cells on the way, which have to be empty.
    pub path: u128,
}

/// A piece that nothing blocks, and that can take each of its moves back.
#[derive(Clone, Debug)]
pub struct Leaper {
    /// Its letter, in upper case.
    pub letter: char,
    /// By cell: the cells to which it moves if they are empty.
    pub moves: Vec<u128>,
    /// By cell: the cells on which it captures.
    pub captures: Vec<u128>,
}

#[inline(always)]
pub(crate) const fn bit(cell: u8) -> u128 {
    1 << (cell % MOST_CELLS as u8)
}

/// The cells of a set, in order.
#[inline(always)]
pub(crate) fn cells_of(mut set: u128) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        cell
    })
}

pub(crate) fn mapped(set: u128, map: &CellMap) -> u128 {
    cells_of(set).fold(0, |image, cell| image | bit(map[usize::from(cell)]))
}

/// The images of `cells` when `change` moves each, if all of them are cells too.
pub(crate) fn cell_map(
    cells: &[(i32, i32)],
    change: impl Fn(i32, i32) -> (i32, i32),
) -> Option<CellMap> {
    let mut map = [0; MOST_CELLS];
    for (image, &(file, rank)) in map.iter_mut().zip(cells) {
        let place = change(file, rank);
        *image = cells.iter().position(|&cell| cell == place)? as u8;
    }
    Some(map)
}

fn mapped_steps(steps: &[Step], map: &CellMap) -> Vec<Step> {
    let image =
        |step: &Step| Step { to: map[usize::from(step.to)], path: mapped(step.path, map), ..*step };
    let mut images: Vec<Step> = steps.iter().map(image).collect();
    images.sort_unstable();
    images
}

impl Kind {
    /// A kind with these steps for White, by cell. With a `promotion_zone` it is a pawn.
    pub(crate) fn new(
        letter: char,
        mut white: Vec<Vec<Step>>,
        promotion_zone: u128,
        flipped: &CellMap,
    ) -> Self {
        white.iter_mut().for_each(|steps| steps.sort_unstable());
        let opposite = |cell: usize| mapped_steps(&white[usize::from(flipped[cell])], flipped);
        let black = (0..white.len()).map(opposite).collect();
        let steps = [white, black];
        let attacks = steps.each_ref().map(|by_cell: &Vec<Vec<Step>>| {
            let attacked = |steps: &Vec<Step>| {
                steps.iter().filter(|step| step.captures).fold(0, |set, step| set | bit(step.to))
            };
            by_cell.iter().map(attacked).collect()
        });
        let is_pawn = promotion_zone != 0;
        let promotion_zone = [promotion_zone, mapped(promotion_zone, flipped)];
        Self { letter, is_pawn, promotion_zone, steps, attacks }
    }

    #[inline(always)]
    pub(crate) fn steps(&self, side: Side, from: u8) -> &[Step] {
        &self.steps[side.index()][usize::from(from)]
    }

    #[inline(always)]
    pub(crate) fn attacks(&self, side: Side, from: u8) -> u128 {
        self.attacks[side.index()][usize::from(from)]
    }

    /// The cells that have to be empty for it to capture on `to`, if it ever can from `from`.
    #[inline(always)]
    pub(crate) fn path_to(&self, side: Side, from: u8, to: u8) -> Option<u128> {
        if self.attacks(side, from) & bit(to) == 0 {
            return None;
        }
        let steps = self.steps(side, from);
        Some(steps[steps.partition_point(|step| step.to < to)].path)
    }

    /// Whether it moves the same on the board as `map` turns it.
    pub(crate) fn has_symmetry(&self, map: &CellMap) -> bool {
        let white = &self.steps[0];
        let is_kept =
            |cell: usize| mapped_steps(&white[cell], map) == white[usize::from(map[cell])];
        (0..white.len()).all(is_kept)
            && mapped(self.promotion_zone[0], map) == self.promotion_zone[0]
    }

    /// Whether the way back from each of its moves is a move too.
    pub(crate) fn is_reversible(&self) -> bool {
        (0..).zip(&self.steps[0]).all(|(from, steps): (u8, _)| {
            let leads_back = |step: &Step| {
                self.steps(Side::White, step.to).contains(&Step { to: from, ..*step })
            };
            steps.iter().all(leads_back)
        })
    }
}

impl Rules {
    /// A game that is won by taking the king, which is the first of `leapers`, and in which a piece
    /// may take its own side's too. `cells` are files and ranks, symmetric from top to bottom.
    ///
    /// Its tables count to the position in which every move leaves the king to be taken.
    ///
    /// # Panics
    /// If there are more than 128 cells, or they are not symmetric.
    pub fn last_king(cells: Vec<(i32, i32)>, leapers: &[Leaper]) -> Self {
        assert!(cells.len() <= MOST_CELLS);
        let top = cells.iter().map(|cell| cell.1).max().unwrap_or(0);
        let flipped = cell_map(&cells, |file, rank| (file, top - rank)).expect("it is symmetric");
        let kind = |leaper: &Leaper| {
            let steps = leaper.moves.iter().zip(&leaper.captures).map(|(&moves, &captures)| {
                let step = |to| Step {
                    to,
                    moves: moves & bit(to) != 0,
                    captures: captures & bit(to) != 0,
                    path: 0,
                };
                cells_of(moves | captures).map(step).collect()
            });
            Kind::new(leaper.letter, steps.collect(), 0, &flipped)
        };
        let kinds = leapers.iter().map(kind).collect();
        let promotions = Vec::new();
        Self {
            cells,
            flipped,
            kinds,
            king: 0,
            promotions,
            pawn_rank: 0,
            stalemate_loses: true,
            takes_own_men: true,
            plies_after_mate: 2,
        }
    }

    #[inline(always)]
    pub(crate) fn kind(&self, kind: u8) -> &Kind {
        &self.kinds[usize::from(kind)]
    }

    /// Whether `cell` is of the same colour as the one at file and rank zero.
    pub(crate) fn is_dark(&self, cell: u8) -> bool {
        let (file, rank) = self.cells[usize::from(cell)];
        (file + rank) % 2 == 0
    }

    pub(crate) fn is_colourbound(&self, kind: u8) -> bool {
        (0..self.cells.len() as u8).all(|from| {
            let steps = self.kind(kind).steps(Side::White, from);
            steps.iter().all(|step| self.is_dark(step.to) == self.is_dark(from))
        })
    }

    /// A hash of all that a table's values and layout depend on.
    pub(crate) fn fingerprint(&self) -> u64 {
        let mut hash = 0;
        let mut add = |number: u128| {
            hash = scramble(scramble(hash ^ number as u64) ^ (number >> 64) as u64).wrapping_add(1);
        };
        add(u128::from(self.stalemate_loses) << 1 | u128::from(self.takes_own_men));
        add(self.promotions.iter().fold(0, |set, &kind| set | bit(kind)));
        for kind in &self.kinds {
            add(u32::from(kind.letter).into());
            add(kind.promotion_zone[0]);
            for steps in &kind.steps[0] {
                add(steps.len() as u128);
                for step in steps {
                    add(u128::from(step.to) << 2
                        | u128::from(step.moves) << 1
                        | u128::from(step.captures));
                    add(step.path);
                }
            }
        }
        hash
    }
}
