//! The sets of cells that the terms look at, worked out from an atlas.

use oddboard_game::{Atlas, Role};

use super::layout::{STEPS, WING};
use crate::distance::steps;

pub(super) struct Board {
    pub cells: Box<[Around; 128]>,
    pub kind_count: usize,
    pub pawn: usize,
    pub king: usize,
    /// Each kind's worth and class.
    pub kinds: [(i32, usize); 16],
    /// The officers' worth at which the middlegame is whole.
    pub full_material: i32,
    /// For each side, the cells of the other's half.
    pub far_half: [u128; 2],
}

/// One cell's place and neighbourhood. Arrays are by side.
pub(super) struct Around {
    pub bit: u128,
    /// Its file, as one bit of a set of files.
    pub file: u32,
    /// The king's steps to each cell.
    distances: [u8; 128],
    /// Its index within a wing, as each side sees it.
    pub folded: [usize; 2],
    pub steps_to_promote: [usize; 2],
    pub next_files: u128,
    pub abreast: u128,
    pub ring: u128,
    /// The cell ahead.
    pub stop: [u128; 2],
    /// All cells ahead on the file.
    pub path: [u128; 2],
    /// All cells ahead on the next files.
    pub flanks: [u128; 2],
    pub pawn_attacks: [u128; 2],
    /// Where attacks on a king here count.
    pub zone: [u128; 2],
    /// Where pawns shelter a king here.
    pub shelter: [u128; 2],
}

impl Board {
    pub(super) fn new(atlas: &Atlas) -> Self {
        let wing: Vec<usize> = (0..atlas.cells.len())
            .filter(|&cell| cell <= atlas.cells[cell].mirrored.into())
            .collect();
        let kind = |role| atlas.kind_with(role).expect("a king and a pawn");
        let class = |value: i32| [100, 400, 600].iter().filter(|&&most| value > most).count();
        let half = |sign: i32| {
            let is_far = |&cell: &usize| {
                let here = atlas.cells[cell];
                sign * (here.rank - atlas.cells[usize::from(here.flipped)].rank) > 0
            };
            (0..atlas.cells.len()).filter(is_far).map(|cell| 1_u128 << cell).sum()
        };
        Self {
            cells: Box::new(std::array::from_fn(|cell| {
                Around::new(atlas, &wing, cell.min(atlas.cells.len() - 1))
            })),
            kind_count: atlas.kinds.len(),
            pawn: kind(Role::Pawn),
            king: kind(Role::King),
            kinds: std::array::from_fn(|kind| {
                atlas.kinds.get(kind).map_or((0, 0), |it| (it.value, class(it.value)))
            }),
            full_material: 105 * atlas.cells.len() as i32,
            far_half: [half(1), half(-1)],
        }
    }

    #[inline(always)]
    pub(super) fn at(&self, cell: usize) -> &Around {
        &self.cells[cell % 128]
    }
}

impl Around {
    fn new(atlas: &Atlas, wing: &[usize], cell: usize) -> Self {
        let here = atlas.cells[cell];
        // The cells whose distance in files, and ranks ahead of `side`, pass a test.
        let select = |side: usize, test: fn(i32, i32) -> bool| -> u128 {
            let passes = |&other: &usize| {
                let there = atlas.cells[other];
                test((there.file - here.file).abs(), (there.rank - here.rank) * [1, -1][side])
            };
            (0..atlas.cells.len()).filter(passes).map(|other| 1_u128 << other).sum()
        };
        let both = |test| [select(0, test), select(1, test)];
        let fold = |cell: usize| {
            wing.partition_point(|&other| other < cell.min(atlas.cells[cell].mirrored.into()))
        };
        let path = both(|files, ahead| files == 0 && ahead > 0);
        Self {
            bit: 1 << cell,
            file: 1 << here.file.rem_euclid(32),
            distances: std::array::from_fn(|other| {
                atlas.cells.get(other).map_or(0, |there| steps(&here, there)) as u8
            }),
            folded: [cell, here.flipped.into()].map(|cell| fold(cell).min(WING - 1)),
            steps_to_promote: path.map(|path| (path.count_ones() as usize).min(STEPS - 1)),
            next_files: select(0, |files, _| files == 1),
            abreast: select(0, |files, ahead| files == 1 && ahead == 0),
            ring: select(0, |files, ahead| files.max(ahead.abs()) == 1),
            stop: both(|files, ahead| files == 0 && ahead == 1),
            path,
            flanks: both(|files, ahead| files == 1 && ahead > 0),
            pawn_attacks: both(|files, ahead| files == 1 && ahead == 1),
            zone: both(|files, ahead| files <= 1 && (-1..=2).contains(&ahead)),
            shelter: both(|files, ahead| files <= 1 && (1..=3).contains(&ahead)),
        }
    }

    /// The king's steps to `other`.
    #[inline(always)]
    pub(super) fn distance(&self, other: usize) -> i32 {
        self.distances[other % 128].into()
    }
}
