//! Chances of winning as whole numbers, so that sums and bounds are exact.

use crate::Score;
use crate::tuning as t;

/// The chance that the side to move wins, from 0 to [`CERTAIN`], with a draw as half.
pub(super) type Chance = i64;

pub(super) const CERTAIN: Chance = 1 << 44;
pub(super) const EVEN: Chance = CERTAIN / 2;
/// The deepest iteration.
pub(super) const MOST_DEPTH: i32 = 48;

/// What a mate loses by coming one ply later.
const MATE_STEP: Chance = 1 << 8;
/// Chances this near to 0 or to `CERTAIN` are forced mates.
const MATE_BAND: Chance = MATE_STEP * (MOST_DEPTH as Chance + 16);
/// No lead in material comes nearer than this.
const DOUBT: Chance = CERTAIN >> 14;

/// The chance of a side that leads by `centipawns`.
#[inline(always)]
pub(super) fn of_lead(centipawns: f32) -> Chance {
    let share = 1.0 / (1.0 + f64::from((-centipawns / t::DICE_CENTIPAWNS_PER_LOGIT).exp()));
    DOUBT + (share * (CERTAIN - 2 * DOUBT) as f64) as Chance
}

/// The chance of a side that has lost with `depth` plies left to search. Counting from the leaves
/// rather than the root lets the transposition table store it as it is.
pub(super) fn of_loss(depth: i32) -> Chance {
    MATE_STEP * Chance::from(MOST_DEPTH - depth)
}

/// Whether no roll can change the result.
pub(super) fn is_decided(chance: Chance) -> bool {
    chance.min(CERTAIN - chance) < MATE_BAND
}

pub(super) fn score(chance: Chance) -> Score {
    let share = chance as f64 / CERTAIN as f64;
    Score::Win(if is_decided(chance) { share.round() } else { share })
}

/// The chances that matter to the caller: those above `alpha` and below `beta`. A search that finds
/// neither returns a bound instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Window {
    pub(super) alpha: Chance,
    pub(super) beta: Chance,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: -1, beta: CERTAIN + 1 };

    /// The same window as the opponent sees it.
    #[inline(always)]
    pub(super) fn flipped(self) -> Self {
        Self { alpha: CERTAIN - self.beta, beta: CERTAIN - self.alpha }
    }
}
