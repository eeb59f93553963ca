//! The capture search, in which every capture and recapture needs its roll.

use oddboard_game::{Dice, Duel, Evaluator, Faces, Game, MoveList, scramble};

use super::chance::{self, Chance, Window};
use super::node::Worker;
use super::tally::Tally;
use super::tension::Tension;

/// Captures are played at this depth and above, and estimated below it. Each further ply needs
/// another lucky roll, so it counts for far less than in chess.
const LAST_PLAYED: i32 = 0;
/// From this reading of the fifty-move clock a lead fades, so that the leader makes progress.
pub(super) const FADING_FROM: usize = 30;
/// The greatest error of a careless glance, in centipawns.
const CARELESSNESS: u64 = 120;

impl<G: Dice, E: Evaluator<G::Duel>> Worker<'_, G, E> {
    /// The chance of a position beyond the search's depth: on each face the mover takes the most
    /// promising capture that it allows, or stands.
    #[inline(always)]
    pub(super) fn captures(&mut self, position: &G, depth: i32, window: Window) -> Chance {
        let tension = Tension::of(position);
        let lead = self.lead(position) + tension.standing;
        let mut tally = Tally::new(tension.faces, chance::of_lead(lead), window);
        let (mut waiting, mut noisy) = (tension.armed, MoveList::new());
        while let Some(face) = waiting.iter().next().filter(|_| !tally.is_cut()) {
            let shot = tension.shots[face];
            let faces = Faces::matching(Faces::MOST, |other| {
                let other = tension.shots[other];
                (other.from, other.to) == (shot.from, shot.to)
            });
            waiting = waiting.without(faces);
            if depth < LAST_PLAYED {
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

    /// The chance as a beginner sees it: roughly, and with no thought of the reply.
    pub(super) fn glance(&mut self, position: &G, seed: u64) -> Chance {
        let error = scramble(position.key() ^ seed) % (2 * CARELESSNESS + 1);
        chance::of_lead(self.lead(position) + error as f32 - CARELESSNESS as f32)
    }

    #[inline(always)]
    fn lead(&mut self, position: &G) -> f32 {
        let duel = position.duel();
        let stalled = duel.reversible_plies().saturating_sub(FADING_FROM).min(100);
        self.evaluator.score(duel, duel.turn()) as f32 * (1.0 - stalled as f32 / 200.0)
    }
}
