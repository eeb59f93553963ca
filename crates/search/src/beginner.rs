//! The beginner, who errs as one does: by judging loosely, and by not asking what the reply is.

use std::cmp::Reverse;

/// The most that an evaluation says. A value beyond it is a decided game, which nobody misjudges.
const UNDECIDED: i32 = 20_000;

/// How a beginner errs.
#[derive(Clone, Copy)]
pub(crate) struct Flaws {
    /// The share of turns on which it overlooks the reply.
    pub(crate) carelessness: f64,
    /// The most by which it misjudges a move, in centipawns.
    pub(crate) doubt: i32,
}

/// How far the beginner looks on one turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sight {
    OwnMove,
    Reply,
}

impl Flaws {
    /// Sorts `moves` by what the beginner makes of them, and gives the values of the first ones.
    ///
    /// `judge` gives a move's centipawns, or `None` once the budget is spent. The moves that are then
    /// unseen stay last.
    pub(crate) fn rank<T: Clone>(
        self,
        moves: &mut [T],
        seed: u64,
        mut judge: impl FnMut(&T, Sight) -> Option<i32>,
    ) -> Vec<i32> {
        let mut rng = fastrand::Rng::with_seed(seed);
        let sight = if rng.f64() < self.carelessness { Sight::OwnMove } else { Sight::Reply };
        let mut judged = Vec::new();
        for mv in moves.iter() {
            let Some(mut value) = judge(mv, sight) else { break };
            if value.abs() <= UNDECIDED {
                value = (value + rng.i32(-self.doubt..=self.doubt)).clamp(-UNDECIDED, UNDECIDED);
            }
            judged.push((mv.clone(), value));
        }
        judged.sort_by_key(|&(_, value)| Reverse(value));
        let (ranked, values): (Vec<T>, Vec<i32>) = judged.into_iter().unzip();
        moves[..ranked.len()].clone_from_slice(&ranked);
        values
    }
}
