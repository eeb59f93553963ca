//! A position with its weights, which is what the searches play on.

use std::sync::{Arc, OnceLock};

use oddboard_game::{Duel, Game, Move, MoveFacts, MoveList, Multi, Outcome, Player, scramble};
use oddboard_zrf::{Man, Position, Summary};

use crate::Weights;

/// The plies before the root in which a search looks for repetitions.
const REPETITION_PLIES: usize = 30;
/// Where pieces change sides and stay on the board, exchanges never end by themselves. After an exchange
/// of this length no move counts as noisy. A change that leaves as many pieces counts threefold,
/// and one that merges pieces, of which a game of stacks always has dozens, sixfold.
const LONGEST_EXCHANGE: u8 = 12;
/// The worth from which a piece makes zugzwang unlikely.
const OFFICER: i32 = 220;

/// A [`Position`] that knows what its pieces are worth.
///
/// It is a sound [`Duel`] only if [`Position::is_duel`] says so.
pub struct Weighted {
    position: Position,
    weights: Arc<Weights>,
    quiet_plies: usize,
    exchange_length: u8,
    /// The legal moves, each with whether it is noisy. A search asks for them in stages.
    moves: OnceLock<Vec<(Move, bool)>>,
}

impl Clone for Weighted {
    fn clone(&self) -> Self {
        let position = self.position.clone();
        Self { position, weights: self.weights.clone(), moves: OnceLock::new(), ..*self }
    }
}

impl Weighted {
    /// `position`, reached after `plies` moves, with the `weights` of its game.
    pub fn new(position: Position, weights: Arc<Weights>, plies: usize) -> Self {
        Self {
            position,
            weights,
            quiet_plies: plies.min(REPETITION_PLIES),
            exchange_length: 0,
            moves: OnceLock::new(),
        }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn weights(&self) -> &Weights {
        &self.weights
    }

    fn gain_of(&self, summary: &Summary) -> i32 {
        if summary.gone.is_empty() || self.exchange_length >= LONGEST_EXCHANGE {
            return 0;
        }
        let mover = self.turn().index();
        let worth = |man: &Man| {
            let worth = self.weights.worth(Player::new(man.owner), man.kind);
            if man.owner == mover { worth } else { -worth }
        };
        let sum = |men: &[Man]| men.iter().map(worth).sum::<i32>();
        (sum(&summary.come) - sum(&summary.gone)).clamp(0, 10_000)
    }

    fn add_moves_if(&self, noisy: bool, moves: &mut MoveList) {
        let classify = |mv| (mv, self.gain(mv) > 0);
        let all = self.moves.get_or_init(|| self.legal_moves().into_iter().map(classify).collect());
        moves.extend(all.iter().filter(|it| it.1 == noisy).map(|it| it.0));
    }
}

impl Game for Weighted {
    fn players(&self) -> usize {
        self.position.players()
    }

    fn seats(&self) -> usize {
        self.position.seats()
    }

    fn turn(&self) -> Player {
        self.position.turn()
    }

    fn add_legal_moves(&self, moves: &mut MoveList) {
        self.position.add_legal_moves(moves);
    }

    fn play_unchecked(&mut self, mv: Move) {
        let Summary { gone, come, .. } = self.position.summary(mv);
        let is_capture = gone.len() > come.len();
        self.quiet_plies = if is_capture { 0 } else { self.quiet_plies + 1 };
        let added = match is_capture {
            true if come.is_empty() => 1,
            true => 6,
            false => 3,
        };
        self.exchange_length =
            if gone.is_empty() { 0 } else { self.exchange_length.saturating_add(added) };
        self.position.play_unchecked(mv);
        self.moves.take();
    }

    fn key(&self) -> u64 {
        self.position.key()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    fn after_null(&self) -> Option<Self> {
        let position = self.position.after_null()?;
        Some(Self::new(position, self.weights.clone(), 0))
    }

    fn repetition_outcome(&self) -> Option<Outcome> {
        self.position.repetition_outcome()
    }
}

impl Multi for Weighted {
    fn gain(&self, mv: Move) -> i32 {
        self.gain_of(&self.position.summary(mv))
    }

    fn is_out(&self, player: Player) -> bool {
        self.position.is_out(player)
    }
}

impl Duel for Weighted {
    fn add_noisy_moves(&self, moves: &mut MoveList) {
        self.add_moves_if(true, moves);
    }

    fn add_quiet_moves(&self, moves: &mut MoveList) {
        self.add_moves_if(false, moves);
    }

    fn in_check(&self) -> bool {
        self.position.in_check()
    }

    fn facts(&self, mv: Move) -> MoveFacts {
        let summary = self.position.summary(mv);
        let from = summary.from.or(summary.to).unwrap_or(0);
        let to = summary.to.unwrap_or(0);
        MoveFacts::new(summary.kind as u8, from as u8, to as u8, self.gain_of(&summary))
    }

    /// Only the first recapture is tried, since any more would mean playing each one out.
    fn exchange_gains(&self, mv: Move, threshold: i32) -> bool {
        let summary = self.position.summary(mv);
        let gain = self.gain_of(&summary);
        let risk = self.weights.worth(self.turn(), summary.kind);
        let is_exposed = || summary.to.is_some_and(|to| self.position.exposes(mv, to));
        gain >= threshold && (gain - risk >= threshold || !is_exposed())
    }

    fn quick_outcome(&self) -> Option<Outcome> {
        self.position.verdict()
    }

    fn reversible_plies(&self) -> usize {
        self.quiet_plies
    }

    fn has_officers(&self) -> bool {
        let army = &self.weights.armies[self.turn().index()];
        let mut kinds = self.position.men_of(self.turn()).map(|(_, kind)| &army.kinds[kind]);
        kinds.any(|kind| !kind.is_royal && kind.material >= OFFICER)
    }

    /// The material.
    fn structure_key(&self) -> u64 {
        let kinds = 0..self.position.kinds().len();
        let men = kinds.flat_map(|kind| [0, 1].map(|owner| Man { owner, kind }));
        men.fold(0, |key, man| scramble(key ^ u64::from(self.position.placed(man))))
    }
}
