//! The proof search: one winning move for the attacker, and every move for the defender.
//!
//! It prunes nothing. Its speed comes from the order of moves, and from its table.

use std::marker::PhantomData;

use oddboard_game::{Duel, Game, Move, MoveList, Player, Reason};

use super::proofs::{Proof, Proofs};
use crate::budget::Budget;
use crate::meter::Meter;

/// A defender who can move so many times running is taken to get away.
const LONGEST_TURN: u32 = 32;

/// What the solver can tell of a position without listing its moves.
pub(crate) trait Checks<G> {
    fn is_check(position: &G) -> bool;
    /// False only if the last move cannot have won.
    fn may_be_won(position: &G) -> bool;
}

pub(crate) enum AnyGame {}

impl<G> Checks<G> for AnyGame {
    fn is_check(_: &G) -> bool {
        false
    }

    fn may_be_won(_: &G) -> bool {
        true
    }
}

pub(crate) enum AnyDuel {}

impl<G: Duel> Checks<G> for AnyDuel {
    #[inline]
    fn is_check(position: &G) -> bool {
        position.in_check()
    }

    #[inline]
    fn may_be_won(position: &G) -> bool {
        position.in_check() || !position.wins_only_by_mate()
    }
}

/// A mate that it finds is always true. Once its meter is spent, it finds no more.
pub(crate) struct Prover<'a, G, C> {
    pub(crate) meter: Meter<'a>,
    /// Whether the fifty-move rule saves the defender, as in a game.
    pub(crate) heeds_clock: bool,
    proofs: &'a mut Proofs,
    attacker: Player,
    game: PhantomData<(G, C)>,
}

impl<'a, G: Game, C: Checks<G>> Prover<'a, G, C> {
    pub(crate) fn new(root: &G, budget: &'a Budget, proofs: &'a mut Proofs) -> Self {
        let meter = Meter::new(budget);
        Self { meter, heeds_clock: false, proofs, attacker: root.turn(), game: PhantomData }
    }

    pub(super) fn is_attacking(&self, position: &G) -> bool {
        position.turn() == self.attacker
    }

    #[inline(always)]
    pub(crate) fn after(&mut self, position: &G, mv: Move) -> G {
        self.meter.count_node();
        position.after(mv)
    }

    /// The fewest moves, up to `most`, in which the attacker mates.
    pub(super) fn quickest(&mut self, position: &G, most: u32) -> Option<u32> {
        (0..=most).find(|&moves| self.wins(position, moves))
    }

    /// Whether the attacker has won, or can in `moves` more.
    pub(crate) fn wins(&mut self, position: &G, moves: u32) -> bool {
        self.wins_in_turn(position, moves, 0)
    }

    /// The best play from `position`, where the quickest mate takes `moves`.
    pub(crate) fn main_line(&mut self, mut position: G, mut moves: u32) -> Vec<Move> {
        let mut line = Vec::new();
        while moves > 0 {
            moves -= u32::from(self.is_attacking(&position));
            let keeps_the_length = |&mv: &Move| {
                let child = self.after(&position, mv);
                self.quickest(&child, moves) == Some(moves)
            };
            let Some(mv) = position.legal_moves().into_iter().find(keeps_the_length) else { break };
            position.play_unchecked(mv);
            line.push(mv);
        }
        line
    }

    /// Sorts `moves` with the most forcing first: checks, and those that leave the fewest replies.
    pub(crate) fn order(&mut self, position: &G, moves: &mut [Move]) {
        moves.sort_by_cached_key(|&mv| {
            if self.meter.is_spent() {
                return (true, usize::MAX);
            }
            let child = self.after(position, mv);
            (!C::is_check(&child), child.count_moves())
        });
    }

    /// `running` counts the moves that the defender has just made in a row.
    #[inline(always)]
    fn wins_in_turn(&mut self, position: &G, moves: u32, running: u32) -> bool {
        if moves == 0 && !C::may_be_won(position) {
            return false;
        }
        match position.outcome() {
            Some(outcome) if self.heeds_clock || outcome.reason != Reason::FiftyMoves => {
                outcome.winner == Some(self.attacker)
            }
            _ if moves == 0 || self.meter.is_spent() => false,
            _ if self.is_attacking(position) => self.attack(position, moves),
            _ => running < LONGEST_TURN && !self.escapes(position, moves, running),
        }
    }

    /// Shorter mates come first: most defences are bad, and lose at once.
    fn attack(&mut self, position: &G, moves: u32) -> bool {
        let key = position.key();
        let mut proof = self.proofs.probe(key);
        while proof.refuted < moves && !proof.mates_next {
            let left = proof.refuted;
            let mates = self.any_move(position, left, |prover, child| prover.wins(child, left));
            if self.meter.is_spent() {
                return mates;
            }
            proof = Proof { refuted: left + u32::from(!mates), mates_next: mates };
            self.proofs.store(key, proof);
        }
        proof.refuted < moves
    }

    fn escapes(&mut self, position: &G, moves: u32, running: u32) -> bool {
        let gets_away =
            |prover: &mut Self, child: &G| !prover.wins_in_turn(child, moves, running + 1);
        self.any_move(position, moves, gets_away) || position.count_moves() == 0
    }

    /// Whether some move leads to a position that `succeeds`. The attacker then has `left` moves.
    #[inline(always)]
    fn any_move(
        &mut self,
        position: &G,
        left: u32,
        succeeds: impl Fn(&mut Self, &G) -> bool,
    ) -> bool {
        let is_attacking = self.is_attacking(position);
        let killer = self.proofs.killers[left as usize][usize::from(is_attacking)];
        if killer != Move::NULL && position.is_legal(killer) {
            let child = self.after(position, killer);
            if succeeds(self, &child) {
                return true;
            }
        }
        let mut moves = MoveList::new();
        position.add_legal_moves(&mut moves);
        // A last move is tried as cheaply as it could be ranked.
        if left > 0 {
            self.order(position, &mut moves);
        }
        for &mv in moves.iter().filter(|&&mv| mv != killer) {
            if self.meter.is_spent() {
                // What was not tried proves no mate.
                return !is_attacking;
            }
            let child = self.after(position, mv);
            if succeeds(self, &child) {
                self.proofs.killers[left as usize][usize::from(is_attacking)] = mv;
                return true;
            }
        }
        false
    }
}
