//! An evaluation for Chess Wheel.
//!
//! It counts material, fears for pieces that can be taken before their owner moves again, and
//! hunts the nearest king: without that, players who start on boards of their own would never meet.
//!
//! ```
//! use oddboard_game::{Evaluator, Notation, Player};
//! use oddboard_wheel::Wheel;
//! use oddboard_wheel_eval::Hunter;
//!
//! let start = Wheel::start(3)?;
//! let exposed = start.parse_position("KH4/K2A4/K3G5 2,3,1")?;
//! let first = Player::new(0);
//! let mut hunter = Hunter::default();
//! assert!(hunter.score(&exposed, first) < hunter.score(&start, first) - 1000);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use oddboard_game::{Evaluator, Game, Player};
use oddboard_wheel::{Kind, Man, Space, Wheel};

const OWN_KING: i32 = 4000;
const OWN_PAWN: i32 = 100;
/// A rival's king and pawn are worth the first figure, plus the second shared among all rivals.
const RIVAL_KING: (i32, i32) = (150, 850);
const RIVAL_PAWN: (i32, i32) = (30, 70);
const HANGING_KING: i32 = 3000;
const HANGING_PAWN: i32 = 70;
/// For each step from the nearest rival king.
const KING_DISTANCE: i32 = 4;
const PAWN_DISTANCE: i32 = 2;
/// For each space that a king can safely step to.
const OWN_FLIGHT: i32 = 2;
const PREY_FLIGHT: i32 = 5;
/// Brings the usual start near zero.
const BASE: i32 = 90;

/// The evaluation of a [`Wheel`].
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Hunter;

impl Evaluator<Wheel> for Hunter {
    fn score(&mut self, wheel: &Wheel, player: Player) -> i32 {
        let survey = Survey::new(wheel, player);
        BASE + survey.material() + survey.safety() + survey.hunt()
    }
}

/// What one pass over the pieces finds out for one player. Arrays are by [`Kind`].
struct Survey<'a> {
    wheel: &'a Wheel,
    player: Player,
    own: [Option<Space>; 2],
    rivals: [i32; 2],
    /// The squares that rivals on the turn list attack, on the board of each own piece.
    attacked: [u64; 2],
    /// The nearest rival king, and how far it is.
    prey: Option<(usize, Space)>,
}

impl<'a> Survey<'a> {
    fn new(wheel: &'a Wheel, player: Player) -> Self {
        let own = Kind::BOTH.map(|kind| wheel.space_of(player, kind));
        let mut survey = Self { wheel, player, own, rivals: [0; 2], attacked: [0; 2], prey: None };
        wheel.men().filter(|man| man.owner != player).for_each(|rival| survey.add(rival));
        survey
    }

    fn add(&mut self, rival: Man) {
        self.rivals[rival.kind as usize] += 1;
        for (own, attacked) in self.own.iter().zip(&mut self.attacked) {
            if own.is_some_and(|own| own.shares_board(rival.space))
                && self.wheel.is_listed(rival.owner)
            {
                *attacked |= rival.kind.attack_squares(rival.space);
            }
        }
        if let (Kind::King, Some(hunter)) = (rival.kind, self.own[0].or(self.own[1])) {
            let found = (hunter.distance(rival.space), rival.space);
            self.prey = Some(self.prey.map_or(found, |prey| prey.min(found)));
        }
    }

    fn material(&self) -> i32 {
        let rivals = self.wheel.players() as i32 - 1;
        let fallen = |kind: Kind, (each, shared): (i32, i32)| {
            (rivals - self.rivals[kind as usize]) * (each + shared / rivals.max(1))
        };
        let lost = |kind: Kind, worth| if self.own[kind as usize].is_none() { worth } else { 0 };
        fallen(Kind::King, RIVAL_KING) + fallen(Kind::Pawn, RIVAL_PAWN)
            - lost(Kind::King, OWN_KING)
            - lost(Kind::Pawn, OWN_PAWN)
    }

    fn safety(&self) -> i32 {
        let [king, pawn] = self.own;
        let flights = king.map_or(0, |king| flights(king, self.attacked[0]));
        let is_guarded = king.zip(pawn).is_some_and(|(king, pawn)| Kind::King.attacks(king, pawn));
        let danger = if self.hangs(Kind::King) {
            HANGING_KING
        } else if self.hangs(Kind::Pawn) && !is_guarded {
            HANGING_PAWN
        } else {
            0
        };
        OWN_FLIGHT * flights - danger
    }

    /// Whether a rival who moves before the player attacks this piece.
    fn hangs(&self, kind: Kind) -> bool {
        let Some(own) = self.own[kind as usize] else { return false };
        let attacks = |rival, kind: Kind| {
            self.wheel.space_of(rival, kind).is_some_and(|from| kind.attacks(from, own))
        };
        let mut sooner = self.wheel.turn_list().take_while(|&rival| rival != self.player);
        self.attacked[kind as usize] >> own.square() & 1 == 1
            && sooner.any(|rival| Kind::BOTH.into_iter().any(|kind| attacks(rival, kind)))
    }

    fn hunt(&self) -> i32 {
        let Some((_, prey)) = self.prey else { return 0 };
        let mut score = 0;
        let mut covered = 0;
        for (kind, weight) in [(Kind::King, KING_DISTANCE), (Kind::Pawn, PAWN_DISTANCE)] {
            let Some(own) = self.own[kind as usize] else { continue };
            score -= weight * own.distance(prey) as i32;
            if own.shares_board(prey) {
                covered |= kind.attack_squares(own);
            }
        }
        score - PREY_FLIGHT * flights(prey, covered)
    }
}

/// How many spaces a king can step to outside `attacked`. On the hub it has all it needs.
fn flights(king: Space, attacked: u64) -> i32 {
    match king.board() {
        Some(_) => (Kind::King.attack_squares(king) & !attacked).count_ones() as i32,
        None => 8,
    }
}
