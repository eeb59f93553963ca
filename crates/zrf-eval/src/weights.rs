//! What each piece is worth on each cell, and what the goals add to that.

use oddboard_game::{Game, Player};
use oddboard_zrf::{Aim, Man, Position, Stake};

use crate::mobility::{FAR, Mobility};

/// Centipawns for each move that a piece usually has, which puts a knight near 300.
const PER_MOVE: f32 = 62.0;
const LEAST_WORTH: f32 = 70.0;
const MOST_WORTH: f32 = 2500.0;
/// The worth of any piece where only their number matters.
const UNIFORM_WORTH: i32 = 100;
/// The worth, for ordering captures, of a piece whose loss ends the game.
const ROYAL_WORTH: i32 = 3000;
/// The interpreter's steps that trying the pieces of a whole game may take, and one kind at most.
const GAME_STEPS: usize = 4_000_000;
const KIND_STEPS: usize = 300_000;
/// The same for all the kinds that only a position that is set up can have.
const SPARE_STEPS: usize = 400_000;
/// Royal pieces know their distances to one another on boards up to this size.
const SMALL_BOARD: usize = 400;

/// The estimates for one game.
pub struct Weights {
    pub(crate) armies: Vec<Army>,
    /// The material of all players at the start.
    pub(crate) full_material: i32,
}

/// The estimates for one player.
pub(crate) struct Army {
    pub kinds: Vec<KindWeights>,
    /// Whether the player wins by having fewer pieces.
    pub wins_by_losing: bool,
    /// The goals that no table of cells can hold.
    pub stakes: Vec<Stake>,
    /// By cell, then by cell: the moves that a royal piece needs between them.
    pub royal_distances: Vec<Vec<u8>>,
}

pub(crate) struct KindWeights {
    /// What its capture is worth, for ordering moves.
    pub worth: i32,
    /// What having one adds to the score, and what each cell adds to that.
    pub material: i32,
    pub cells: Vec<i32>,
    /// For a royal piece, by cell: how far it is from being cornered. Else empty.
    pub room: Vec<i32>,
    pub is_royal: bool,
}

impl Weights {
    /// Estimates the weights of the game that begins at `start`.
    pub fn new(start: &Position) -> Self {
        let stakes = start.stakes();
        let armies: Vec<Army> =
            (0..start.seats()).map(|seat| Army::new(start, seat, &stakes)).collect();
        let material = |(seat, army): (usize, &Army)| army.material(start, Player::new(seat));
        Self { full_material: armies.iter().enumerate().map(material).sum(), armies }
    }

    /// The worth in centipawns of a piece of `player`, by its index in [`Position::kinds`].
    #[inline]
    pub fn worth(&self, player: Player, kind: usize) -> i32 {
        self.armies.get(player.index()).map_or(UNIFORM_WORTH, |army| army.kinds[kind].worth)
    }

    /// Whether a side wins by giving its pieces away, which pruning made for chess gets wrong.
    pub fn rewards_losses(&self) -> bool {
        self.armies.iter().any(|army| army.wins_by_losing)
    }
}

impl Army {
    fn new(start: &Position, seat: usize, stakes: &[Stake]) -> Self {
        let mut stakes: Vec<Stake> =
            stakes.iter().filter(|stake| stake.player.index() == seat).cloned().collect();
        let mobilities = mobilities(start, seat);
        let pieces = start.men_of(Player::new(seat)).count() as u32;
        let has_royal = stakes.iter().any(|stake| matches!(stake.aim, Aim::Checkmated(_)));
        let wins_by_losing = stakes.iter().any(|stake| match stake.aim {
            Aim::Remaining(count, None) => stake.is_wanted && count < pieces,
            Aim::Stalemated => stake.is_wanted && !has_royal,
            _ => false,
        });
        let kind = |kind| KindWeights::new(&mobilities, kind, start.cells());
        let kinds = (0..mobilities.len()).map(kind).collect();
        let mut army =
            Self { kinds, wins_by_losing, stakes: Vec::new(), royal_distances: Vec::new() };
        if wins_by_losing || stakes.iter().any(|stake| stake.aim == Aim::Majority) {
            for kind in &mut army.kinds {
                kind.material = if wins_by_losing { -UNIFORM_WORTH } else { UNIFORM_WORTH };
                kind.cells.fill(0);
            }
        }
        // Making a piece royal clears its cells, so it comes before the goals that add to them.
        stakes.sort_by_key(|stake| !matches!(stake.aim, Aim::Checkmated(_) | Aim::Captured(_)));
        stakes.into_iter().for_each(|stake| army.add_stake(stake, &mobilities, start.cells()));
        army
    }

    fn add_stake(&mut self, stake: Stake, mobilities: &[Mobility], cells: usize) {
        let sign = if stake.is_wanted { 1 } else { -1 };
        match &stake.aim {
            &Aim::Checkmated(kind) | &Aim::Captured(kind) => {
                self.kinds[kind].make_royal(&mobilities[kind], -sign);
                if cells <= SMALL_BOARD && self.royal_distances.is_empty() {
                    let row = |cell| mobilities[kind].distances_to(&[cell], cells);
                    self.royal_distances = (0..cells).map(row).collect();
                }
            }
            Aim::Occupy(kinds, area) => {
                for &kind in kinds {
                    let distances = mobilities[kind].distances_to(area, cells);
                    for (bonus, distance) in self.kinds[kind].cells.iter_mut().zip(distances) {
                        let distance = i32::from(distance);
                        *bonus += sign * (200 / (1 + distance) + 8 * (20 - distance).max(0));
                    }
                }
            }
            Aim::Remaining(..) | Aim::Total(..) | Aim::Patterns(_) => self.stakes.push(stake),
            _ => {}
        }
    }

    /// The strength that `player` has on the board, royal pieces aside.
    pub(crate) fn material(&self, position: &Position, player: Player) -> i32 {
        let kinds = position.men_of(player).map(|(_, kind)| &self.kinds[kind]);
        kinds.filter(|kind| !kind.is_royal).map(|kind| kind.worth).sum()
    }
}

impl KindWeights {
    fn new(mobilities: &[Mobility], kind: usize, cells: usize) -> Self {
        let mobility = &mobilities[kind];
        let own = worth(&mobilities[kind]);
        let mut bonuses = vec![0.0; cells];
        for (bonus, mobility_bonus) in bonuses.iter_mut().zip(mobility.mobility_bonus()) {
            // A move more means less to a piece that has many.
            *bonus = (mobility_bonus * 30.0 / (2.0 + mobility.crowded / 2.0)).clamp(-30.0, 30.0);
        }
        let gains = mobility.promotions.iter().map(|&(_, new)| worth(&mobilities[new]) - own);
        let gain = gains.fold(0.0, f32::max);
        if gain > 0.0 {
            let promotion_cells: Vec<usize> =
                mobility.promotions.iter().map(|&(cell, _)| cell).collect();
            for (bonus, distance) in
                bonuses.iter_mut().zip(mobility.distances_to(&promotion_cells, cells))
            {
                let moves = f32::from(distance) + 1.0;
                *bonus = if distance == FAR { 0.0 } else { gain * 0.15 / moves.powf(1.4) };
            }
        }
        let worth = (own + gain * 0.025) as i32;
        let cells = bonuses.into_iter().map(|bonus| bonus as i32).collect();
        Self { worth, material: worth, cells, room: Vec::new(), is_royal: false }
    }

    /// `care` is 1 if the piece must be kept, and -1 if it is to be lost.
    fn make_royal(&mut self, mobility: &Mobility, care: i32) {
        self.worth = ROYAL_WORTH;
        self.is_royal = true;
        self.cells.fill(0);
        self.room = mobility
            .mobility_bonus()
            .iter()
            .map(|it| care * (it.clamp(-5.0, 5.0) * 10.0) as i32)
            .collect();
    }
}

fn worth(mobility: &Mobility) -> f32 {
    // Two moves in one piece are worth a little more than in two.
    let moves = mobility.crowded * (1.0 + mobility.crowded / 100.0);
    (moves * PER_MOVE).clamp(LEAST_WORTH, MOST_WORTH)
}

fn mobilities(start: &Position, owner: usize) -> Vec<Mobility> {
    let kinds = start.kinds().len();
    let commonest = |owner| {
        let men = (0..kinds).map(|kind| Man { owner, kind });
        men.max_by_key(|&man| start.placed(man)).unwrap_or(Man { owner, kind: 0 })
    };
    let crowd = || [commonest(owner), commonest((owner + 1) % start.seats())];
    let in_play = start.kinds_in_play();
    let used = in_play.iter().filter(|&&it| it).count();
    let mobility = |kind: usize| {
        let share = if in_play[kind] { GAME_STEPS / used } else { SPARE_STEPS / (kinds - used) };
        Mobility::new(start, Man { owner, kind }, crowd(), KIND_STEPS.min(share / start.seats()))
    };
    (0..kinds).map(mobility).collect()
}
