//! What the threats on the board are worth.
//!
//! With a die an attacked piece is not lost, and not safe either: it stays attacked until one side
//! rolls the capture or the other rolls an escape. That race lasts longer than any search can see,
//! but its odds have a closed form.

use oddboard_game::{Dice, Duel, Faces, Threat};
use smallvec::SmallVec;

use crate::tuning as t;

/// The most promising capture on one face.
#[derive(Clone, Copy, Default)]
pub(super) struct Shot {
    pub(super) from: u8,
    pub(super) to: u8,
    /// The centipawns that taking now should gain over leaving the threat to stand.
    pub(super) profit: f32,
}

/// The threats of one position, for the side to move.
pub(super) struct Tension {
    /// The faces that it can roll.
    pub(super) faces: Faces,
    /// The centipawns that it can expect from both sides' threats if it captures nothing now.
    pub(super) standing: f32,
    /// The faces that have a shot.
    pub(super) armed: Faces,
    pub(super) shots: [Shot; Faces::MOST],
}

impl Tension {
    #[inline(always)]
    pub(super) fn of<G: Dice>(position: &G) -> Self {
        let mut threats = SmallVec::<[Threat; 32]>::new();
        let faces = position.survey(|threat| threats.push(threat));
        let per_face = faces.map(|faces| 1.0 / faces.count().max(1) as f32);
        let mover = position.duel().side();
        let mut tension = Self {
            faces: faces[mover.index()],
            standing: 0.0,
            armed: Faces::NONE,
            shots: Default::default(),
        };
        for group in threats.chunk_by(|a, b| (a.side, a.to) == (b.side, b.to)) {
            let side = group[0].side;
            let odds =
                Odds { attacker: per_face[side.index()], defender: per_face[(!side).index()] };
            let worth = odds.race_for_cell(group);
            if side == mover {
                tension.standing += worth;
                group.iter().for_each(|threat| tension.aim(threat, odds.net_gain(threat) - worth));
            } else {
                tension.standing -= worth;
            }
        }
        tension
    }

    #[inline(always)]
    fn aim(&mut self, threat: &Threat, profit: f32) {
        for face in threat.faces.iter() {
            if profit > self.shots[face].profit {
                self.shots[face] = Shot { from: threat.from, to: threat.to, profit };
                self.armed |= Faces::single(face);
            }
        }
    }
}

/// The chance of one face, for each side.
#[derive(Clone, Copy)]
struct Odds {
    attacker: f32,
    defender: f32,
}

impl Odds {
    /// What a capture wins, less its stake as often as the recapture comes before the retreat.
    #[inline(always)]
    fn net_gain(self, threat: &Threat) -> f32 {
        let recapture = threat.recaptures.count() as f32 * self.defender;
        threat.gain as f32 - threat.stake as f32 * first_to_roll(recapture, t::DICE_RETREAT)
    }

    /// What the threats on one cell are worth if the defender rolls first.
    #[inline(always)]
    fn race_for_cell(self, threats: &[Threat]) -> f32 {
        let mut faces = Faces::NONE;
        let mut total = 0.0;
        let mut best = [0.0; Faces::MOST];
        let mut escapes = threats[0].escapes;
        for threat in threats {
            let gain = self.net_gain(threat);
            for face in threat.faces.iter() {
                if gain > best[face] {
                    total += gain - std::mem::replace(&mut best[face], gain);
                    faces |= Faces::single(face);
                }
            }
            escapes = escapes & threat.escapes;
        }
        if !faces.any() {
            return 0.0;
        }
        let count = faces.count() as f32;
        let escape = escapes.count() as f32 * self.defender;
        t::DICE_UNPARRIED * total / count
            * (1.0 - escape)
            * first_to_roll(count * self.attacker, escape)
    }
}

/// The chance that a player who rolls first, and hits with chance `first`, hits before one who hits
/// with chance `second`.
#[inline(always)]
fn first_to_roll(first: f32, second: f32) -> f32 {
    first / (first + second - first * second)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_of_two_to_roll_a_six_wins_six_races_in_eleven() {
        assert!((first_to_roll(1.0 / 6.0, 1.0 / 6.0) - 6.0 / 11.0).abs() < 1e-6);
    }
}
