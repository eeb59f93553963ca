//! An evaluation that is worked out from the rules, and needs no training.

mod appraisal;
mod army;
mod goals;
mod weights;

use std::sync::Arc;

use oddboard_game::{Evaluator, Player, Side};

pub(crate) use self::appraisal::Appraisal;
use self::army::Army;
use self::goals::Outlook;
use self::weights::Weights;
use crate::Position;
use crate::rules::Verdict;

/// The phase of a whole middlegame.
const FULL_PHASE: i32 = 256;
const TEMPO: i32 = 12;
/// A smaller lead in officers rarely mates without pawns.
const WINNING_LEAD: i32 = 400;
const PER_STEP_BETWEEN_KINGS: i32 = 14;
/// The most that an evaluation says, in centipawns.
const LIMIT: i32 = 20_000;

/// Scores the positions of one declared game, from its rules alone.
///
/// A piece is worth what it reaches on a crowded board. To that come mobility, threats, pawn
/// structure, and terms for the game's own goals: mate, extinction, the flag and counted checks.
///
/// ```
/// use oddboard_declared::game::{Evaluator, Side};
/// use oddboard_declared::{Estimate, Notation, Start, VariantsFile};
///
/// let file = VariantsFile::parse("[hill:kingofthehill]")?;
/// let Start::Narrow(start) = file.game(None)? else { unreachable!() };
/// let near_the_hill = start.parse_position("r6k/8/8/8/8/4K3/8/8 w")?;
/// assert!(Estimate::new(&start).score(&near_the_hill, Side::White.player()) > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Estimate<const WORDS: usize> {
    weights: Arc<Weights<WORDS>>,
}

impl<const WORDS: usize> Estimate<WORDS> {
    /// The evaluation for the game of `position`. Clones share its tables.
    pub fn new(position: &Position<WORDS>) -> Self {
        let start =
            Position::first(position.tables).expect("the first position has been read before");
        Self { weights: Arc::new(Weights::new(&start)) }
    }

    #[inline(always)]
    fn white_lead(&self, position: &Position<WORDS>) -> i32 {
        let weights = &*self.weights;
        let mut white = Army::new(position, weights, Side::White);
        let mut black = Army::new(position, weights, Side::Black);
        white.add_officers(position, weights, Side::White, &black);
        black.add_officers(position, weights, Side::Black, &white);
        let whites = Outlook { position, weights, side: Side::White, own: &white, enemy: &black };
        let blacks = Outlook { position, weights, side: Side::Black, own: &black, enemy: &white };
        // The middlegame lasts through the first exchanges.
        let share = (white.material + black.material) * FULL_PHASE / weights.full_material;
        let phase = ((share - FULL_PHASE / 8) * 4 / 3).clamp(0, FULL_PHASE);
        let lead = (whites.score() - blacks.score()).blend(phase, FULL_PHASE);
        let lead = if lead >= 0 { convert(&whites, lead) } else { -convert(&blacks, -lead) };
        lead + if position.side == Side::White { TEMPO } else { -TEMPO }
    }
}

/// The `lead` of the stronger side in a game that only mate wins: little without the means to mate,
/// and against a bare king the more the nearer that is to a corner and to our own king.
#[inline(always)]
fn convert<const WORDS: usize>(strong: &Outlook<'_, WORDS>, lead: i32) -> i32 {
    let Outlook { position, weights, own, enemy, .. } = *strong;
    let goals = &position.tables.rules.goals;
    let needs_mate = !position.tables.has_goal && goals.stalemate == Verdict::Draw;
    let Some(prey) = enemy.precious.first().filter(|_| goals.checkmate == Verdict::Loss) else {
        return lead;
    };
    if needs_mate && !own.pawns.any() && own.material - enemy.material < WINNING_LEAD {
        return lead / if own.material < WINNING_LEAD { 16 } else { 4 };
    }
    if enemy.material > 0 || own.material < WINNING_LEAD {
        return lead;
    }
    let apart = own.precious.first().map_or(0, |king| position.tables.board.distance(king, prey));
    let flights = (weights.surroundings[prey].ring & !own.attacks).count() as i32;
    lead + 500
        - 2 * weights.surroundings[prey].centrality
        - PER_STEP_BETWEEN_KINGS * apart
        - 8 * flights
}

impl<const WORDS: usize> Evaluator<Position<WORDS>> for Estimate<WORDS> {
    fn score(&mut self, position: &Position<WORDS>, player: Player) -> i32 {
        let lead = fast!(self.white_lead(position)).clamp(-LIMIT, LIMIT);
        if Side::of(player) == Side::White { lead } else { -lead }
    }
}
