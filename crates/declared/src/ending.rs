//! The ways in which a position ends the game.

use std::cmp::Ordering;

use oddboard_game::{Game, Outcome, Reason, Side};

use crate::Position;
use crate::bits::Bits;
use crate::board::Cell;
use crate::generate::Wanted;
use crate::rules::{Tiebreak, Verdict};

/// A goal that ends the game at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Extinction,
    Flag,
    Checks,
}

impl<const WORDS: usize> Position<WORDS> {
    /// The outcome when `verdict` befalls `side`.
    pub(crate) fn judge(&self, side: Side, verdict: Verdict, reason: Reason) -> Outcome {
        let winner = match (verdict, self.tables.rules.goals.tiebreak) {
            (Verdict::Win, _) => Some(side),
            (Verdict::Loss, _) => Some(!side),
            (Verdict::Draw, None) => None,
            (Verdict::Draw, Some(Tiebreak::DrawOdds(favoured))) => Some(favoured),
            (Verdict::Draw, Some(Tiebreak::MorePieces)) => self.larger_side(),
        };
        winner.map_or(Outcome::draw(reason), |side| Outcome::win(side.player(), reason))
    }

    fn larger_side(&self) -> Option<Side> {
        match self.of(Side::White).count().cmp(&self.of(Side::Black).count()) {
            Ordering::Greater => Some(Side::White),
            Ordering::Less => Some(Side::Black),
            Ordering::Equal => None,
        }
    }

    /// The goal that has ended the game, and how.
    pub(crate) fn reached_goal(&self) -> Option<(Goal, Outcome)> {
        let waiting = !self.side;
        let (goal, side, verdict) = if let Some((side, verdict)) = fast!(self.extinction()) {
            (Goal::Extinction, side, verdict)
        } else if let Some(verdict) = self.flag_verdict() {
            (Goal::Flag, self.side, verdict)
        } else if self.tables.rules.goals.counts_checks && self.checks_left[waiting.index()] == 0 {
            (Goal::Checks, waiting, Verdict::Win)
        } else {
            return None;
        };
        Some((goal, self.judge(side, verdict, Reason::Goal)))
    }

    #[inline(always)]
    fn extinction(&self) -> Option<(Side, Verdict)> {
        let rule = &self.tables.rules.goals.extinction;
        let verdict = rule.verdict.filter(|_| !rule.pseudo_royal)?;
        for side in [!self.side, self.side] {
            let needed = rule.opponent_count + u32::from(rule.needs_claim && side == self.side);
            let everything = rule.of_all_pieces.then_some(Bits::ALL);
            for pieces in self.tables.vital.iter().map(|&kind| self.kinds[kind]).chain(everything) {
                let is_extinct = (pieces & self.of(side)).count() <= rule.count;
                if is_extinct && (pieces & self.of(!side)).count() >= needed {
                    return Some((side, verdict));
                }
            }
        }
        None
    }

    /// The verdict of the flag for the side to move.
    fn flag_verdict(&self) -> Option<Verdict> {
        let rule = &self.tables.rules.goals.flag;
        // The other side has had its last move, or has lifted its attack on the flag.
        if (rule.last_move || rule.must_be_safe) && self.holds_flag(self.side) {
            let is_tie = self.side == Side::White && self.holds_flag(Side::Black);
            return Some(if is_tie { Verdict::Draw } else { Verdict::Win });
        }
        if !self.holds_flag(!self.side) {
            return None;
        }
        if !rule.last_move || rule.must_be_safe {
            return Some(Verdict::Loss);
        }
        // The last move is played out, unless it is a king's that can no longer tie.
        let us = self.side.index();
        let king_races =
            self.tables.king.is_some_and(|king| self.tables.piece(king).takes_flag[us]);
        let ties =
            Wanted { from: self.king(self.side), to: self.tables.flag_zone[us], ..Wanted::ALL };
        let can_tie =
            || self.side == Side::Black && !self.checked && self.count_regardless(ties) > 0;
        (king_races && !can_tie()).then_some(Verdict::Loss)
    }

    #[inline(always)]
    fn holds_flag(&self, side: Side) -> bool {
        let zone = self.tables.flag_zone[side.index()];
        if !zone.meets(self.of(side)) {
            return false;
        }
        let rule = &self.tables.rules.goals.flag;
        let bears_flag = |&cell: &Cell| self.tables.bears_flag(self.man(cell));
        let holders: Bits<WORDS> = (zone & self.of(side)).cells().filter(bears_flag).collect();
        let needs_safety = rule.must_be_safe && !(rule.last_move && side == self.side);
        // With a piece to spare the flag is safe, since a move takes only one.
        let is_contested = needs_safety
            && holders.count() <= rule.count
            && holders.cells().any(|cell| self.is_attacked(cell, !side));
        let is_blocked = rule.blocked_wins && !zone.meets(!self.occupied());
        holders.any() && (holders.count() >= rule.count || is_blocked) && !is_contested
    }

    /// Mate or stalemate.
    pub(crate) fn outcome_without_moves(&self) -> Option<Outcome> {
        let goals = &self.tables.rules.goals;
        if self.count_moves() > 0 {
            return None;
        }
        Some(match self.larger_side() {
            _ if self.checked => self.judge(self.side, goals.checkmate, Reason::Checkmate),
            _ if !goals.stalemate_counts_pieces => {
                self.judge(self.side, goals.stalemate, Reason::Stalemate)
            }
            Some(larger) => self.judge(!larger, goals.stalemate, Reason::Stalemate),
            None => self.judge(self.side, Verdict::Draw, Reason::Stalemate),
        })
    }

    /// The end by a goal, by the clock unless mate outranks it, or by bare kings.
    #[inline(always)]
    pub(crate) fn outcome_by_rule(&self) -> Option<Outcome> {
        let idle_moves = self.tables.rules.goals.idle_moves;
        if self.tables.has_goal
            && let Some((_, outcome)) = self.reached_goal()
        {
            Some(outcome)
        } else if idle_moves > 0 && self.halfmoves >= 2 * idle_moves {
            let idle = self.judge(self.side, Verdict::Draw, Reason::FiftyMoves);
            self.outcome_without_moves().or(Some(idle))
        } else if self.occupied() == self.king(Side::White) | self.king(Side::Black) {
            self.tables.rules.bare_kings_draw().then_some(Outcome::draw(Reason::DeadPosition))
        } else {
            None
        }
    }
}
