//! What each kind of piece is worth, from how many squares it reaches on a crowded board.

use oddboard_game::{Side, scramble};

use crate::bits::Bits;
use crate::board::Cell;
use crate::man::{MEN, Man};
use crate::rules::{Kind, Verdict};
use crate::tables::Tables;

/// The random boards on which each man's reach is counted.
const SAMPLES: usize = 12;
/// The share of the first position's pieces that is left in the middlegame, and in the ending.
const SURVIVORS: [f32; 2] = [0.68, 0.5];
/// Centipawns for a square of reach, and for its square. They fit the knight, rook and queen of chess.
const PER_SQUARE: f32 = 56.0;
const PER_SQUARE_SQUARED: f32 = 1.3;
/// What the hope of promotion adds, in the middlegame and the ending.
const PROMISE: [f32; 2] = [12.0, 40.0];
/// A man that reaches fewer squares, and cannot retreat, is judged as a pawn.
const PAWN_REACH: f32 = 2.4;

#[derive(Debug, Default)]
pub(crate) struct Appraisal {
    /// For each kind, its worth in the middlegame and the ending.
    worths: Vec<[i32; 2]>,
    /// A bit for each man that is judged as a pawn.
    pawns: u64,
    /// For each side, its kinds other than king and pawns.
    officers: [Vec<Kind>; 2],
    /// Whether a side wins by losing its pieces.
    pub pieces_are_a_burden: bool,
    pub ignores_exchanges: bool,
}

impl Appraisal {
    pub(crate) fn new<const WORDS: usize>(tables: &Tables<WORDS>, pieces: usize) -> Self {
        let rules = &tables.rules;
        let density = (pieces as f32 / tables.board.size().max(1) as f32).clamp(0.3, 0.6);
        let boards = SURVIVORS.map(|share| sample_boards(tables, share * density));
        let mut appraisal = Self::default();
        for (kind, piece) in rules.pieces.iter().enumerate() {
            let men = Side::BOTH.map(|side| Man::new(side, kind));
            let mut worth = [0.0; 2];
            for man in men {
                let reach = boards.each_ref().map(|boards| mean_reach(tables, man, boards));
                let promotes = tables.role(man).promotes_as_pawn;
                let is_slow =
                    reach[0] < PAWN_REACH && piece.ways().iter().all(|way| way.step.1 >= 0);
                if piece.is_king() {
                    // The king is neither.
                } else if (promotes && reach[0] < 2.0 * PAWN_REACH) || is_slow {
                    appraisal.pawns |= 1 << man.index();
                } else {
                    appraisal.officers[man.side().index()].push(kind);
                }
                let freedom = freedom(tables, man);
                for phase in 0..2 {
                    let power = reach[phase] * (PER_SQUARE + PER_SQUARE_SQUARED * reach[phase]);
                    let promise = if promotes { PROMISE[phase] } else { 0.0 };
                    worth[phase] = f32::max(worth[phase], power * freedom + promise);
                }
            }
            let chosen =
                |phase: usize| piece.worth[phase].unwrap_or(worth[phase] as i32).clamp(10, 4_000);
            appraisal.worths.push([chosen(0), chosen(1)]);
        }
        let extinction = &rules.goals.extinction;
        let sheds_all = extinction.verdict == Some(Verdict::Win) && extinction.of_all_pieces;
        appraisal.pieces_are_a_burden = sheds_all;
        appraisal.ignores_exchanges = sheds_all || rules.must_capture;
        appraisal
    }

    /// A kind's worth in centipawns, over the whole game.
    #[inline(always)]
    pub(crate) fn value(&self, kind: Kind) -> i32 {
        let [middlegame, ending] = self.worths[kind];
        (middlegame + ending) / 2
    }

    pub(crate) fn worth(&self, kind: Kind) -> [i32; 2] {
        self.worths[kind]
    }

    #[inline(always)]
    pub(crate) fn is_pawn(&self, man: Man) -> bool {
        self.pawns >> (man.index() % MEN) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn officers(&self, side: Side) -> &[Kind] {
        &self.officers[side.index()]
    }
}

pub(super) fn sample_boards<const WORDS: usize>(
    tables: &Tables<WORDS>,
    density: f32,
) -> Vec<Bits<WORDS>> {
    let is_occupied = |sample: usize, cell: Cell| {
        (scramble((sample << 8 | cell) as u64) % 1_000) as f32 / 1_000.0 < density
    };
    let board = |sample| tables.cells.cells().filter(|&cell| is_occupied(sample, cell)).collect();
    (0..SAMPLES).map(board).collect()
}

/// The squares that a man reaches, on average. A capture counts twice as much as a move, a move
/// forward for more than one back, and a step to a neighbouring square for a little less.
fn mean_reach<const WORDS: usize>(tables: &Tables<WORDS>, man: Man, boards: &[Bits<WORDS>]) -> f32 {
    let board = &tables.board;
    let region = tables.piece(man.kind()).region[man.side().index()];
    let forward = if man.side() == Side::White { 1 } else { -1 };
    let mut sum = 0.0;
    let mut trials = 0;
    for from in board.cells_in(region) {
        let rank = board.point(from).1;
        let cells_where = |test: fn(i32) -> bool| -> Bits<WORDS> {
            tables.cells.cells().filter(|&to| test((board.point(to).1 - rank) * forward)).collect()
        };
        let ahead = cells_where(|ranks| ranks > 0);
        let behind = cells_where(|ranks| ranks < 0);
        let near = tables.cells.cells().filter(|&to| board.distance(from, to) == 1).collect();
        let leaning = |cells: Bits<WORDS>| {
            cells.count() as f32
                + 0.2 * ((cells & ahead).count() as f32 - (cells & behind).count() as f32)
        };
        let weight = |cells| leaning(cells) - 0.17 * leaning(cells & near);
        for &occupied in boards {
            let reach = tables.paths.reach(man, from, occupied);
            sum += (weight(reach.moves) + 2.0 * weight(reach.attacks)) / 3.0;
            trials += 1;
        }
    }
    sum / trials.max(1) as f32
}

/// A little under 1 for a man that keeps to one colour, and less for one that keeps to fewer squares.
fn freedom<const WORDS: usize>(tables: &Tables<WORDS>, man: Man) -> f32 {
    let neighbours = |cell| {
        let reach = tables.paths.utmost_reach(man, cell);
        reach.moves | reach.attacks
    };
    let busiest = tables.cells.cells().max_by_key(|&cell| neighbours(cell).count());
    let mut found: Bits<WORDS> = busiest.into_iter().collect();
    let mut fresh = found;
    while fresh.any() {
        fresh = fresh.cells().fold(Bits::EMPTY, |all, cell| all | neighbours(cell)) & !found;
        found |= fresh;
    }
    (found.count() as f32 / tables.board.size().max(1) as f32).powf(0.04)
}
