//! The terms of each goal that a game can declare.

use oddboard_game::{Side, Tapered};

use super::army::Army;
use super::weights::{FAR, Weights};
use crate::Position;
use crate::bits::Bits;
use crate::rules::Verdict;

/// For each pawn one rank, and two ranks, before a royal piece.
const SHELTER: [Tapered; 2] = [Tapered(17, 0), Tapered(9, 0)];
/// What each feature adds to the danger of an attack, whose square is scored.
const SAFE_CHECK: i32 = 34;
const WEAK_SQUARE: i32 = 11;
const DANGER_DIVISOR: i32 = 100;
/// For having this many checks still to give, from one on.
const CHECKS_LEFT: [i32; 5] = [620, 230, 70, 25, 10];
/// For a runner this many moves from the flag, from one on.
const RUNNER: [Tapered; 6] = [
    Tapered(50, 105),
    Tapered(22, 60),
    Tapered(10, 35),
    Tapered(3, 20),
    Tapered(0, 10),
    Tapered(0, 4),
];
/// For each cell before the flag on which an enemy pawn would be taken.
const GUARDED_THRESHOLD: Tapered = Tapered::even(25);
/// Where captures are forced: for each enemy attacked, and each square that both sides attack.
const OBLIGATION: Tapered = Tapered::even(-90);
const OFFER: Tapered = Tapered::even(4);
/// For a win that takes one more move.
const IMMINENT: Tapered = Tapered::even(2_000);
/// Divided by the pieces of a vital kind that are left to lose.
const SCARCITY: i32 = 700;

/// One side's view of a position whose armies have been counted.
pub(super) struct Outlook<'a, const WORDS: usize> {
    pub position: &'a Position<WORDS>,
    pub weights: &'a Weights<WORDS>,
    pub side: Side,
    pub own: &'a Army<WORDS>,
    pub enemy: &'a Army<WORDS>,
}

impl<const WORDS: usize> Outlook<'_, WORDS> {
    #[inline(always)]
    pub(crate) fn score(&self) -> Tapered {
        let mut score = self.own.score + self.extinction() + self.flag();
        if self.position.tables.rules.must_capture {
            score += self.forced_captures();
        }
        if !self.position.tables.appraisal.pieces_are_a_burden {
            score += self.own.threats(self.enemy);
            score += self.own.pawn_terms(self.position, self.weights, self.enemy);
            score += self.mate();
            let thresholds = self.weights.thresholds[(!self.side).index()];
            score += GUARDED_THRESHOLD * (thresholds & self.own.attacks).count();
        }
        score
    }

    /// The shelter of our royal piece, and our attack on the enemy's.
    #[inline(always)]
    fn mate(&self) -> Tapered {
        let goals = &self.position.tables.rules.goals;
        let mut score = Tapered::default();
        if let Some(cell) = self.own.precious.first() {
            let ranks = self.weights.surroundings[cell].shelter[self.side.index()];
            for (weight, cells) in SHELTER.into_iter().zip(ranks) {
                score += weight * (cells & self.own.pawns).count();
            }
        }
        let Some(quarry) = self.enemy.precious.first() else { return score };
        let ring = self.weights.surroundings[quarry].ring;
        let weak = ring & self.own.attacks & !self.enemy.cover;
        let safe = !self.enemy.attacks | (weak & self.own.double_attacks);
        let safe_checks = (self.own.checks & safe).count().min(3) as i32;
        let danger = self.own.menace * self.own.attackers.min(3) / 3
            + SAFE_CHECK * safe_checks
            + WEAK_SQUARE * weak.count() as i32;
        let mut attack = Tapered((danger * danger / DANGER_DIVISOR).min(900), danger / 4);
        if goals.counts_checks {
            let left = usize::from(self.position.checks_left[self.side.index()]).max(1);
            let checks = 45 * safe_checks + 20 * self.own.checks.count().min(3) as i32;
            attack += Tapered::even((danger + 2 * checks) * 4 / (5 * (left as i32 + 1)));
            attack += Tapered::even(CHECKS_LEFT.get(left - 1).copied().unwrap_or(0));
        }
        if goals.checkmate == Verdict::Loss { score + attack } else { Tapered::default() }
    }

    /// Each piece of a vital kind matters more as fewer are left.
    #[inline(always)]
    fn extinction(&self) -> Tapered {
        let tables = self.position.tables;
        let rule = &tables.rules.goals.extinction;
        let sign = match rule.verdict {
            Some(Verdict::Win) if !rule.pseudo_royal => 1,
            Some(Verdict::Loss) if !rule.pseudo_royal => -1,
            _ => return Tapered::default(),
        };
        let everything = rule.of_all_pieces.then_some(Bits::ALL);
        let mut scarcity = 0;
        for pieces in tables.vital.iter().map(|&kind| self.position.kinds[kind]).chain(everything) {
            let spare = (pieces & self.position.of(self.side)).count().saturating_sub(rule.count);
            scarcity += SCARCITY / spare.max(1) as i32;
        }
        Tapered::even(sign * scarcity)
    }

    #[inline(always)]
    fn flag(&self) -> Tapered {
        let tables = self.position.tables;
        let Some((steps @ 1..FAR, cell)) = self.own.runner else { return Tapered::default() };
        if tables.rules.goals.flag.count > 1 {
            return Tapered::default();
        }
        let man = self.position.man(cell);
        let occupied = self.position.occupied();
        let reach = tables.paths.reach(man, cell, occupied);
        let targets = (reach.moves & !occupied) | (reach.attacks & self.position.of(!self.side));
        let safe = targets & !self.enemy.attacks;
        let needs_safety = self.own.precious.has(cell) || tables.rules.goals.flag.must_be_safe;
        let arrives =
            (if needs_safety { safe } else { targets }).meets(tables.flag_zone[self.side.index()]);
        if arrives && self.position.side == self.side && !tables.rules.goals.flag.last_move {
            return IMMINENT;
        }
        let is_nearer = |to| self.weights.place(man, to).steps < steps;
        let is_free = arrives || safe.cells().any(is_nearer);
        let grade = usize::from(steps) - usize::from(is_free);
        // A runner that can be taken is much easier to stop than one that must be checked.
        RUNNER.get(grade).copied().unwrap_or_default() * (1 + u32::from(needs_safety))
    }

    /// Where captures are forced, a side is the freer the fewer enemies it attacks, and the more
    /// squares it can offer a piece on.
    #[inline(always)]
    fn forced_captures(&self) -> Tapered {
        let obliged = (self.own.attacks & self.position.of(!self.side)).count();
        let offers = (self.own.attacks & self.enemy.attacks & !self.position.occupied()).count();
        OBLIGATION * obliged.min(3) + OFFER * offers
    }
}
