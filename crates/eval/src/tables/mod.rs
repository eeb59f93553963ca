//! The handcrafted evaluation: a weighted sum of terms, tapered from middlegame to ending.

mod board;
mod layout;
mod pawns;
mod terms;
mod text;

use std::sync::Arc;

use oddboard_cpu::accelerated;
use oddboard_game::{Attacks, Evaluator, Player, Role};

use self::board::Board;
use self::layout::{Group, TERMS, WING};
use self::pawns::Pawns;
use self::terms::FULL_PHASE;
use crate::distance::centrality;

const CACHED_STRUCTURES: usize = 4096;

/// The handcrafted evaluation: piece-square tables, with terms for mobility, king safety, threats and pawns.
///
/// Each term has two weights, for the middlegame and the ending. The sum is linear in them, so they
/// can be tuned by regression.
///
/// ```
/// use oddboard_eval::Tables;
/// use oddboard_omega::Omega;
///
/// let tables = Tables::estimated(&Omega::start());
/// let text = tables.to_text();
/// assert_eq!(Tables::from_text(&Omega::start(), &text)?.to_text(), text);
/// # Ok::<(), oddboard_eval::WeightsError>(())
/// ```
#[doc(alias = "hce", alias = "handcrafted", alias = "pst", alias = "psqt")]
#[derive(Clone)]
pub struct Tables {
    board: Arc<Board>,
    /// Both weights of each term in one word, so that one addition serves both.
    weights: Arc<[i64; TERMS]>,
    /// The pawn hash table: structures by key, with their sum. Empty until first used, so that clones are cheap.
    cache: Vec<(u64, i64, Pawns)>,
}

impl std::fmt::Debug for Tables {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tables").finish_non_exhaustive()
    }
}

/// Takes each term of a position with its count, White's less Black's.
trait Tally {
    fn add(&mut self, term: usize, count: i32);
}

struct Sum<'a> {
    weights: &'a [i64; TERMS],
    total: i64,
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, term: usize, count: i32) {
        self.total += self.weights[term % TERMS] * i64::from(count);
    }
}

impl Tally for Vec<(usize, i32)> {
    fn add(&mut self, term: usize, count: i32) {
        if count != 0 {
            self.push((term, count));
        }
    }
}

impl Tables {
    /// Untuned weights for the game of `position`, from its piece values and common sense.
    pub fn estimated(position: &impl Attacks) -> Self {
        let atlas = position.atlas();
        let board = Board::new(&atlas);
        let mut weights = [[0; 2]; TERMS];
        for (kind, piece) in atlas.kinds.iter().enumerate() {
            let mut set = |group: Group, index, weight| weights[group.term(index)] = weight;
            set(Group::Material, kind, [piece.value, piece.value * 9 / 8]);
            set(Group::Mobility, kind, [3, 3]);
            set(Group::ZoneAttacks, kind, [8, 0]);
            set(Group::SafeCheck, kind, [25, 5]);
            let pull = if piece.role == Role::King { [-6, 6] } else { [3, 1] };
            for (cell, centre) in centrality(&atlas).into_iter().enumerate() {
                let square = kind * WING + board.cells[cell].folded[0];
                set(Group::Square, square, pull.map(|weight| weight * (centre - 4)));
            }
        }
        for steps in 1..8 {
            weights[Group::Passed.term(steps)] = [80 / steps as i32, 160 / steps as i32];
        }
        weights[Group::Tempo.term(0)] = [10, 5];
        let weights = Arc::new(weights.map(pack));
        Self { board: Arc::new(board), weights, cache: Vec::new() }
    }

    /// The middlegame and ending weight of each term, in centipawns.
    #[doc(hidden)]
    pub fn weights(&self) -> Vec<[i32; 2]> {
        self.weights.iter().map(|&packed| unpack(packed)).collect()
    }

    /// The same terms with other weights.
    ///
    /// # Panics
    /// Unless there is one pair for each term.
    #[must_use]
    #[doc(hidden)]
    pub fn with_weights(&self, weights: &[[i16; 2]]) -> Self {
        assert_eq!(weights.len(), self.weights.len());
        let weights = Arc::new(std::array::from_fn(|term| pack(weights[term].map(i32::from))));
        Self { board: self.board.clone(), weights, cache: Vec::new() }
    }

    /// The terms of `position`, each with its count for White, and the middlegame's share in the blend.
    #[doc(hidden)]
    pub fn terms(&self, position: &impl Attacks) -> (Vec<(usize, i32)>, f32) {
        let mut terms = Vec::with_capacity(256);
        let pawns = self.board.pawn_terms(position, &mut terms);
        let phase = self.board.piece_terms(position, &pawns, &mut terms);
        (terms, phase as f32 / FULL_PHASE as f32)
    }

    #[inline(always)]
    fn white_lead(&mut self, position: &impl Attacks) -> i32 {
        let key = position.structure_key();
        let cached = &mut self.cache[key as usize % CACHED_STRUCTURES];
        let mut sum = Sum { weights: &self.weights, total: 0 };
        if cached.0 != key {
            let pawns = self.board.pawn_terms(position, &mut sum);
            *cached = (key, sum.total, pawns);
        }
        sum.total = cached.1;
        let phase = self.board.piece_terms(position, &cached.2, &mut sum);
        let [middlegame, ending] = unpack(sum.total);
        (middlegame * phase + ending * (FULL_PHASE - phase)) / FULL_PHASE
    }
}

impl<G: Attacks> Evaluator<G> for Tables {
    fn score(&mut self, position: &G, player: Player) -> i32 {
        if self.cache.is_empty() {
            // A key that no slot's own positions have.
            self.cache =
                (0..CACHED_STRUCTURES as u64).map(|slot| (!slot, 0, Pawns::default())).collect();
        }
        let lead = accelerated(
            #[inline(always)]
            || self.white_lead(position),
        );
        crate::for_player(lead, player)
    }
}

fn pack([middlegame, ending]: [i32; 2]) -> i64 {
    i64::from(middlegame) + (i64::from(ending) << 32)
}

#[inline(always)]
fn unpack(packed: i64) -> [i32; 2] {
    [packed as i32, ((packed + (1 << 31)) >> 32) as i32]
}

/// The cells of a set, lowest first.
struct Cells(u128);

impl Iterator for Cells {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let cell = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(cell)
    }
}

#[inline(always)]
fn count(cells: u128) -> i32 {
    cells.count_ones() as i32
}
