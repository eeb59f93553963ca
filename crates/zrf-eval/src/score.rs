//! The score of a position.

use oddboard_game::{Evaluator, Game, Player};
use oddboard_zrf::{Aim, Man, Position, Stake};

use crate::weights::Army;
use crate::{Weighted, Weights};

const LIMIT: i32 = 15_000;
/// What it means to be one piece from a count that ends the game.
const LAST_PIECE: i32 = 400;
/// The most pieces in the store that count, since some games start with hundreds.
const STORED: u32 = 32;
/// The lead at which a royal piece joins the hunt, and its reward for each move nearer.
const WINNING: i32 = 250;
const APPROACH: i32 = 10;

/// Scores a [`Weighted`] position by its weights.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Estimate;

impl Estimate {
    /// The evaluator.
    pub const fn new() -> Self {
        Self
    }
}

impl Evaluator<Weighted> for Estimate {
    fn score(&mut self, weighted: &Weighted, player: Player) -> i32 {
        let position = weighted.position();
        let weights = weighted.weights();
        if position.is_out(player) {
            return -LIMIT;
        }
        let seats =
            (0..weights.armies.len()).map(Player::new).filter(|&seat| !position.is_out(seat));
        let mut own = Tally::default();
        let mut others = Tally::default();
        let mut rivals = 0;
        for seat in seats {
            let tally = if seat == player { &mut own } else { &mut others };
            tally.add(&weights.armies[seat.index()], position, seat);
            rivals += i32::from(seat != player);
        }
        let phase = weights.phase(own.material + others.material);
        // Early on a royal piece is safest in a corner, and late it needs room.
        let total =
            |tally: &Tally| tally.score.saturating_add(tally.room * (2 * phase - 100) / 100);
        let lead = total(&own).saturating_sub(total(&others) / rivals.max(1)).clamp(-LIMIT, LIMIT);
        let hunts = lead.abs() > WINNING && phase > 70 && position.players() == 2;
        let distance = own.royal.zip(others.royal).filter(|_| hunts).and_then(|(from, to)| {
            weights.armies[0].royal_distances.get(to).map(|row| i32::from(row[from].min(12)))
        });
        lead - lead.signum() * APPROACH * distance.unwrap_or(0)
    }
}

impl Weights {
    /// From 0 at the start to 100 with no material left.
    fn phase(&self, material: i32) -> i32 {
        (100 - i64::from(material) * 100 / i64::from(self.full_material.max(1))).max(0) as i32
    }
}

#[derive(Default)]
struct Tally {
    score: i32,
    material: i32,
    room: i32,
    royal: Option<usize>,
}

impl Tally {
    fn add(&mut self, army: &Army, position: &Position, player: Player) {
        let mut score = 0i64;
        for (cell, kind) in position.men_of(player) {
            let kind = &army.kinds[kind];
            score += i64::from(kind.material + kind.cells[cell]);
            if kind.is_royal {
                self.room += kind.room.get(cell).copied().unwrap_or(0);
                self.royal = Some(cell);
            } else {
                self.material += kind.worth;
            }
        }
        for kind in position.dropped_kinds() {
            let stored = position.droppable(Man { owner: player.index(), kind }).min(STORED);
            score += i64::from(army.kinds[kind].material) * i64::from(stored);
        }
        for stake in &army.stakes {
            score +=
                i64::from(goal_proximity(position, stake)) * if stake.is_wanted { 1 } else { -1 };
        }
        self.score = self.score.saturating_add(score.clamp(-1 << 24, 1 << 24) as i32);
    }
}

/// How near the aim of `stake` is, in centipawns.
fn goal_proximity(position: &Position, stake: &Stake) -> i32 {
    let owner = stake.player.index();
    let count = |owner: usize, kind: Option<usize>| match kind {
        Some(kind) => position.placed(Man { owner, kind }),
        None => position.men_of(Player::new(owner)).count() as u32,
    };
    let by_count = |now: u32, aim: u32| LAST_PIECE / now.abs_diff(aim).clamp(1, 1000) as i32;
    match &stake.aim {
        &Aim::Remaining(aim, kind) => by_count(count(owner, kind), aim),
        &Aim::Total(aim, kind) => {
            by_count((0..position.players()).map(|owner| count(owner, kind)).sum(), aim)
        }
        Aim::Patterns(patterns) => {
            patterns.iter().filter_map(|pattern| progress(position, pattern, owner)).sum()
        }
        _ => 0,
    }
}

/// `None` if another piece is in the way.
fn progress(position: &Position, pattern: &[(usize, usize)], owner: usize) -> Option<i32> {
    let mut missing = 0;
    for &(cell, kind) in pattern {
        match position.man_at(cell) {
            None => missing += 1,
            Some(man) if man == (Man { owner, kind }) => {}
            Some(_) => return None,
        }
    }
    (missing < pattern.len()).then_some(512 >> (2 * missing).min(9))
}
