//! The quiescence search, in which every capture and recapture needs its roll.

use oddboard_game::{Dice, Duel, Evaluator, Faces, Game, MoveList};

use super::chance::{self, Chance, Window};
use super::node::Worker;
use super::tally::Tally;
use super::tension::Tension;
use crate::FIFTY_MOVES;
use crate::tuning as t;

impl<G: Dice, E: Evaluator<G::Duel>> Worker<'_, G, E> {
    /// The chance of a position beyond the search's depth: on each face the mover takes the most
    /// promising capture that it allows, or stands.
    #[inline(always)]
    pub(super) fn captures(&mut self, position: &G, depth: i32, window: Window) -> Chance {
        let tension = Tension::of(position);
        let lead = self.lead(position) + tension.standing;
        let mut tally = Tally::new(tension.faces, chance::of_lead(lead), window);
        let mut waiting = tension.armed;
        let mut noisy = MoveList::new();
        while !tally.is_cut()
            && !self.meter.is_spent()
            && let Some(face) = waiting.iter().next()
        {
            let shot = tension.shots[face];
            let faces = Faces::matching(Faces::MOST, |other| {
                let other = tension.shots[other];
                (other.from, other.to) == (shot.from, shot.to)
            });
            waiting = waiting.without(faces);
            if depth < t::DICE_CAPTURE_DEPTH {
                tally.record(faces, chance::of_lead(lead + shot.profit));
                continue;
            }
            let duel = position.duel();
            if noisy.is_empty() {
                duel.add_noisy_moves(&mut noisy);
            }
            let moves = noisy.iter().map(|&plain| (plain, duel.facts(plain)));
            let legal = moves.filter(|(_, facts)| (facts.from, facts.to) == (shot.from, shot.to));
            if let Some((plain, _)) = legal.max_by_key(|(_, facts)| facts.gain) {
                let chance = self.try_move(position, plain, depth, tally.window_for(faces));
                tally.record(faces, chance);
            }
        }
        tally.average()
    }

    /// The evaluation for the side to move.
    #[inline(always)]
    pub(super) fn lead(&mut self, position: &G) -> f32 {
        let duel = position.duel();
        let stalled = duel.reversible_plies().saturating_sub(t::DICE_FADE_FROM).min(FIFTY_MOVES);
        self.evaluator.score(duel, duel.turn()) as f32 * (1.0 - stalled as f32 / t::DICE_FADE_PLIES)
    }
}
