//! Take one to three stones; whoever takes the last one wins.

use std::time::Duration;

use oddboard_game::{
    Dice, Duel, Evaluator, Faces, Game, Move, MoveFacts, MoveList, Multi, Outcome, Player, Reason,
    Threat, scramble,
};
use oddboard_search::dice::Expectimax;
use oddboard_search::multi::ManyPlayer;
use oddboard_search::tablebase::Tablebase;
use oddboard_search::{AlphaBeta, Report, Request, Searcher};

#[derive(Clone)]
pub(crate) struct Nim {
    pub stones: u32,
    /// The most that one move takes.
    pub reach: u32,
    pub turn: usize,
    /// A fifty-move clock, which starts again when 11 stones are left.
    pub clock: usize,
    /// The time that a move takes.
    pub delay: Duration,
}

pub(crate) const NIM: Nim = Nim { stones: 0, reach: 3, turn: 0, clock: 0, delay: Duration::ZERO };

impl Game for Nim {
    fn turn(&self) -> Player {
        Player::new(self.turn)
    }

    fn add_legal_moves(&self, moves: &mut MoveList) {
        moves.extend((1..=self.stones.min(self.reach)).map(Move::from_bits));
    }

    fn play_unchecked(&mut self, mv: Move) {
        std::thread::sleep(self.delay);
        self.stones -= mv.bits();
        self.turn ^= 1;
        self.clock = if self.stones == 11 { 0 } else { self.clock + 1 };
    }

    fn key(&self) -> u64 {
        scramble(u64::from(self.stones) * 2 + self.turn as u64)
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.stones == 0 {
            return Some(Outcome::win(Player::new(self.turn ^ 1), Reason::Goal));
        }
        (self.clock >= 100).then_some(Outcome::draw(Reason::FiftyMoves))
    }
}

impl Duel for Nim {
    fn add_noisy_moves(&self, _: &mut MoveList) {}

    fn add_quiet_moves(&self, moves: &mut MoveList) {
        self.add_legal_moves(moves);
    }

    fn in_check(&self) -> bool {
        false
    }

    fn facts(&self, mv: Move) -> MoveFacts {
        MoveFacts::new(0, 0, mv.bits() as u8, 0)
    }

    fn exchange_gains(&self, _: Move, threshold: i32) -> bool {
        threshold <= 0
    }

    fn quick_outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn reversible_plies(&self) -> usize {
        self.clock
    }

    fn has_officers(&self) -> bool {
        false
    }

    fn structure_key(&self) -> u64 {
        0
    }
}

impl Multi for Nim {
    fn gain(&self, _: Move) -> i32 {
        0
    }
}

/// Its die has one face.
impl Dice for Nim {
    type Duel = Self;

    fn duel(&self) -> &Self {
        self
    }

    fn for_each_plain_move(&self, mut visit: impl FnMut(Move, Faces)) {
        self.legal_moves().into_iter().for_each(|mv| visit(mv, Faces::NO_ROLL));
    }

    fn split(&self, mv: Move) -> (Move, Faces) {
        (mv, Faces::NO_ROLL)
    }

    fn after_plain(&self, plain: Move) -> Self {
        self.after(plain)
    }

    fn survey(&self, _: impl FnMut(Threat)) -> [Faces; 2] {
        [Faces::NO_ROLL; 2]
    }
}

#[derive(Clone)]
struct Even;

impl Evaluator<Nim> for Even {
    fn score(&mut self, _: &Nim, _: Player) -> i32 {
        0
    }
}

pub(crate) fn alpha_beta(
    tables: impl Tablebase<Nim>,
    root: &Nim,
    history: &[u64],
    request: &Request,
) -> Report {
    AlphaBeta::new(Even, Even).with_tablebase(tables).search(root, history, request, |_| {})
}

pub(crate) fn many_player(
    tables: impl Tablebase<Nim>,
    root: &Nim,
    history: &[u64],
    request: &Request,
) -> Report {
    ManyPlayer::new(Even).with_tablebase(tables).search(root, history, request, |_| {})
}

pub(crate) fn expectimax(root: &Nim, request: &Request) -> Report {
    Expectimax::new(Even, Even).search(root, &[], request, |_| {})
}
