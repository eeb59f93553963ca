//! The search against plain minimax, on made-up games in which players move in any order.

use std::time::Duration;

use oddboard_game::{Evaluator, Game, Move, MoveList, Multi, Outcome, Player, Reason, scramble};

use super::ManyPlayer;
use crate::{Level, Report, Request, Score, Searcher};

/// A tree whose turns, moves and scores all come from a hash of the path.
#[derive(Clone)]
struct Thicket {
    hash: u64,
    players: usize,
}

impl Game for Thicket {
    fn players(&self) -> usize {
        self.players
    }

    fn turn(&self) -> Player {
        Player::new((self.hash >> 8) as usize % self.players)
    }

    fn add_legal_moves(&self, moves: &mut MoveList) {
        moves.extend((0..2 + (self.hash % 4) as u32).map(Move::from_bits));
    }

    fn play_unchecked(&mut self, mv: Move) {
        self.hash = scramble(self.hash ^ u64::from(mv.bits()));
    }

    fn key(&self) -> u64 {
        self.hash
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }
}

impl Multi for Thicket {
    fn gain(&self, _: Move) -> i32 {
        0
    }
}

/// Scores by the key, and checks that the search tells it of every step.
#[derive(Clone, Default)]
struct ByKey(Vec<u64>);

impl<G: Game> Evaluator<G> for ByKey {
    fn reset(&mut self, root: &G) {
        self.0 = vec![root.key()];
    }

    fn push(&mut self, parent: &G, child: &G) {
        assert_eq!(self.0.last(), Some(&parent.key()));
        self.0.push(child.key());
    }

    fn pop(&mut self) {
        self.0.pop();
    }

    fn score(&mut self, position: &G, _: Player) -> i32 {
        assert_eq!(self.0.last(), Some(&position.key()));
        worth(position)
    }
}

fn worth(position: &impl Game) -> i32 {
    (scramble(position.key()) % 1000) as i32 - 1000
}

fn minimax(position: &Thicket, me: Player, depth: u32) -> i32 {
    if depth == 0 {
        return worth(position);
    }
    let moves = position.legal_moves();
    let scores = moves.iter().map(|&mv| minimax(&position.after(mv), me, depth - 1));
    if position.turn() == me { scores.max() } else { scores.min() }.unwrap()
}

fn search<G: Multi>(root: &G, history: &[u64], request: &Request) -> Report {
    let request = Request { hash_mb: 1, ..request.clone() };
    ManyPlayer::new(ByKey::default()).search(root, history, &request, |_| {})
}

#[test]
fn the_best_lines_are_those_of_minimax() {
    for seed in 0..200 {
        let root = Thicket { hash: scramble(seed), players: 1 + seed as usize % 4 };
        let moves = root.legal_moves();
        let mut scores: Vec<_> =
            moves.iter().map(|&mv| minimax(&root.after(mv), root.turn(), 2)).collect();
        scores.sort_by_key(|score| -score);

        let report = search(&root, &[], &Request { lines: 2, seed, ..Request::at(Level::Hard) });
        assert_eq!((report.depth, report.lines.len()), (3, 2));
        for (line, score) in report.lines.iter().zip(scores) {
            let end = line.moves.iter().fold(root.clone(), |position, &mv| position.after(mv));
            assert_eq!((line.score, worth(&end)), (Score::Centipawns(score), score));
        }
    }
}

#[test]
fn chooses_among_the_moves_asked_for() {
    let root = Thicket { hash: 3, players: 2 };
    for mv in root.legal_moves() {
        let request = Request { only: vec![mv], ..Request::at(Level::Club) };
        assert_eq!(search(&root, &[], &request).best(), Some(mv));
    }
}

/// A walk on the numbers, by steps of up to `stride` either way, which is won on reaching `goal`.
#[derive(Clone)]
struct Walk {
    place: i32,
    goal: i32,
    stride: u32,
    players: usize,
    /// The time that a move takes.
    delay: Duration,
}

const WALK: Walk = Walk { place: 0, goal: 7, stride: 2, players: 1, delay: Duration::ZERO };

impl Game for Walk {
    fn players(&self) -> usize {
        self.players
    }

    fn turn(&self) -> Player {
        Player::new(0)
    }

    fn add_legal_moves(&self, moves: &mut MoveList) {
        moves.extend((0..=2 * self.stride).filter(|&it| it != self.stride).map(Move::from_bits));
    }

    fn play_unchecked(&mut self, mv: Move) {
        std::thread::sleep(self.delay);
        self.place += mv.bits() as i32 - self.stride as i32;
    }

    fn key(&self) -> u64 {
        scramble(self.place as u64)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.place == self.goal).then(|| Outcome::win(Player::new(0), Reason::Goal))
    }
}

impl Multi for Walk {
    fn gain(&self, _: Move) -> i32 {
        0
    }
}

#[test]
fn solves_a_solitaire_and_stops() {
    let report = search(&WALK, &[], &Request::default());
    assert_eq!((report.score, report.lines[0].moves.len()), (Score::Mate(4), 4));
    assert!(report.depth < 10);
}

#[test]
fn a_third_occurrence_saves_a_bad_game_but_no_solitaire() {
    let duel = Walk { players: 2, ..WALK };
    let request = Request::at(Level::Easy);
    for mv in WALK.legal_moves() {
        let key = WALK.after(mv).key();
        let report = search(&duel, &[key, 1, key], &request);
        assert_eq!((report.best(), report.score), (Some(mv), Score::Centipawns(0)));
        assert_ne!(search(&duel, &[key], &request).score, Score::Centipawns(0));
        assert_ne!(search(&WALK, &[key, 1, key], &request).best(), Some(mv));
    }
}

#[test]
fn a_slow_game_is_cut_off_within_a_node_or_two() {
    // No more than 15 moves fit in the time, however busy the machine is.
    let slow = Walk { goal: i32::MAX, delay: Duration::from_millis(2), ..WALK };
    let request = Request::default().with_time(Duration::from_millis(30));
    for root in [Walk { stride: 500, ..slow }, slow] {
        let report = search(&root, &[], &request);
        assert!(report.best().is_some() && report.nodes <= 17, "{report:?}");
    }
}
