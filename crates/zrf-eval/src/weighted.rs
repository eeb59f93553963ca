//! A position with its weights, which is what the searches play on.

use std::sync::{Arc, OnceLock};

use oddboard_game::{Duel, Game, Move, MoveFacts, MoveList, Multi, Outcome, Player, scramble};
use oddboard_zrf::{Checks, Man, Plain, Position, Summary};
use smallvec::SmallVec;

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
    checks: Checks,
    material_key: u64,
    /// The legal moves, in a game where no part of them can be generated alone.
    moves: OnceLock<SmallVec<[Move; 32]>>,
}

impl Clone for Weighted {
    #[inline(always)]
    fn clone(&self) -> Self {
        let position = self.position.clone();
        Self { position, weights: self.weights.clone(), moves: OnceLock::new(), ..*self }
    }
}

impl Weighted {
    /// `position`, reached after `plies` moves, with the `weights` of its game.
    pub fn new(position: Position, weights: Arc<Weights>, plies: usize) -> Self {
        let players = (0..position.players()).map(Player::new);
        let men_of = |player: Player| {
            position.men_of(player).map(move |(_, kind)| Man { owner: player.index(), kind })
        };
        Self {
            checks: position.checks(),
            material_key: material_key(players.flat_map(men_of)),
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
        self.gain_by(&summary.gone, &summary.come)
    }

    #[inline(always)]
    fn gain_by(&self, gone: &[Man], come: &[Man]) -> i32 {
        if gone.is_empty() || self.exchange_length >= LONGEST_EXCHANGE {
            return 0;
        }
        let mover = self.turn().index();
        let worth = |man: &Man| {
            let worth = self.weights.worth(Player::new(man.owner), man.kind);
            if man.owner == mover { worth } else { -worth }
        };
        let sum = |men: &[Man]| men.iter().map(worth).sum::<i32>();
        (sum(come) - sum(gone)).clamp(0, 10_000)
    }

    fn all_moves(&self) -> &[Move] {
        self.moves.get_or_init(|| SmallVec::from_slice(&self.legal_moves()))
    }

    fn add_moves_if<const NOISY: bool>(&self, moves: &mut MoveList) {
        let wanted = |mv| (self.gain(mv) > 0) == NOISY;
        if !self.position.has_independent_moves() || !moves.is_empty() {
            moves.extend(self.all_moves().iter().copied().filter(|&mv| wanted(mv)));
        } else if NOISY {
            self.position.select_noisy_moves(&self.checks, wanted, moves);
        } else {
            self.position.select_moves(&self.checks, wanted, moves);
        }
    }

    fn note_change(&mut self, gone: &[Man], come: &[Man]) {
        let is_capture = gone.len() > come.len();
        self.quiet_plies = if is_capture { 0 } else { self.quiet_plies + 1 };
        let added = match is_capture {
            true if come.is_empty() => 1,
            true => 6,
            false => 3,
        };
        self.exchange_length =
            if gone.is_empty() { 0 } else { self.exchange_length.saturating_add(added) };
        let change =
            material_key(come.iter().copied()).wrapping_sub(material_key(gone.iter().copied()));
        self.material_key = self.material_key.wrapping_add(change);
    }

    #[cold]
    fn scripted_facts(&self, mv: Move) -> MoveFacts {
        let summary = self.position.summary(mv);
        let from = summary.from.or(summary.to).unwrap_or(0);
        let to = summary.to.unwrap_or(0);
        MoveFacts::new(summary.kind as u8, from as u8, to as u8, self.gain_of(&summary))
    }
}

fn material_key(men: impl Iterator<Item = Man>) -> u64 {
    let key = |man: Man| scramble(!((man.kind as u64) << 8 | man.owner as u64));
    men.map(key).fold(0, u64::wrapping_add)
}

impl Game for Weighted {
    fn players(&self) -> usize {
        self.position.players()
    }

    fn seats(&self) -> usize {
        self.position.seats()
    }

    #[inline]
    fn turn(&self) -> Player {
        self.position.turn()
    }

    fn add_legal_moves(&self, moves: &mut MoveList) {
        self.position.add_legal_moves(moves);
    }

    fn is_legal(&self, mv: Move) -> bool {
        match self.position.has_independent_moves() {
            true => self.position.allows(&self.checks, mv),
            false => self.all_moves().contains(&mv),
        }
    }

    fn play_unchecked(&mut self, mv: Move) {
        if let Some(plain) = self.position.plain(mv) {
            self.note_change(plain.victim.as_slice(), &[]);
        } else {
            let summary = self.position.summary(mv);
            self.note_change(&summary.gone, &summary.come);
        }
        self.position.play_unchecked(mv);
        self.checks = self.position.checks();
        self.moves = OnceLock::new();
    }

    #[inline]
    fn key(&self) -> u64 {
        self.position.key()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    fn after_null(&self) -> Option<Self> {
        let position = self.position.after_null()?;
        Some(Self {
            checks: position.checks(),
            position,
            weights: self.weights.clone(),
            quiet_plies: 0,
            exchange_length: 0,
            material_key: self.material_key,
            moves: OnceLock::new(),
        })
    }

    fn repetition_outcome(&self) -> Option<Outcome> {
        self.position.repetition_outcome()
    }
}

impl Multi for Weighted {
    #[inline(always)]
    fn gain(&self, mv: Move) -> i32 {
        self.facts(mv).gain
    }

    fn is_out(&self, player: Player) -> bool {
        self.position.is_out(player)
    }
}

impl Duel for Weighted {
    fn add_noisy_moves(&self, moves: &mut MoveList) {
        self.add_moves_if::<true>(moves);
    }

    fn add_quiet_moves(&self, moves: &mut MoveList) {
        self.add_moves_if::<false>(moves);
    }

    #[inline]
    fn in_check(&self) -> bool {
        self.checks.any()
    }

    #[inline(always)]
    fn facts(&self, mv: Move) -> MoveFacts {
        let Some(Plain { from, to, kind, victim, .. }) = self.position.plain(mv) else {
            return self.scripted_facts(mv);
        };
        MoveFacts::new(kind as u8, from as u8, to as u8, self.gain_by(victim.as_slice(), &[]))
    }

    /// Only the first recapture is tried, since any more would mean playing each one out.
    fn exchange_gains(&self, mv: Move, threshold: i32) -> bool {
        let (kind, to, gain) = if let Some(plain) = self.position.plain(mv) {
            (plain.kind, Some(plain.to), self.gain(mv))
        } else {
            let summary = self.position.summary(mv);
            (summary.kind, summary.to, self.gain_of(&summary))
        };
        let risk = self.weights.worth(self.turn(), kind);
        let is_exposed = || to.is_some_and(|to| self.position.exposes(mv, to));
        gain >= threshold && (gain - risk >= threshold || !is_exposed())
    }

    #[inline]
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

    #[inline]
    fn structure_key(&self) -> u64 {
        self.material_key
    }
}
