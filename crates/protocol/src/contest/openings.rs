//! Random openings that leave both sides a game.

use std::collections::HashSet;

use oddboard_game::{Game, scramble};
use oddboard_referee::{Engine, Referee};
use oddboard_search::{Request, Score};

use crate::settings::centipawns;

/// The openings tried for one pair, before the best of them has to do.
const TRIES: usize = 64;
/// The search that judges an opening.
const NODES: u64 = 3_000;

/// How the openings of a match are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Openings {
    /// How many random plies they have.
    pub plies: usize,
    /// How far from the start's own score a short search may find them, in centipawns.
    pub balance: u32,
}

impl Default for Openings {
    fn default() -> Self {
        Self { plies: 8, balance: 80 }
    }
}

/// An endless series of openings, which the seed decides. None comes twice while others are found.
pub(super) struct Book {
    rules: Openings,
    start: Referee,
    /// For the player who moves there.
    start_score: Score,
    judge: Engine,
    random: fastrand::Rng,
    seen: HashSet<u64>,
}

impl Book {
    pub(super) fn new(rules: Openings, start: &Referee, seed: u64) -> Self {
        let mut judge = start.variant().engine();
        let start_score = glance(&mut judge, start);
        let random = fastrand::Rng::with_seed(scramble(seed));
        Self { rules, start: start.clone(), start_score, judge, random, seen: HashSet::new() }
    }

    pub(super) fn next_opening(&mut self) -> Referee {
        let mut best: Option<((bool, u32), Referee)> = None;
        for _ in 0..if self.rules.plies == 0 { 0 } else { TRIES } {
            let Some(game) = self.wander() else { continue };
            let flaws = (self.seen.contains(&game.position().key()), self.excess(&game));
            if best.as_ref().is_none_or(|(least, _)| flaws < *least) {
                best = Some((flaws, game));
            }
            if flaws == (false, 0) {
                break;
            }
        }
        let game = best.map_or_else(|| self.restart(), |(_, game)| game);
        self.seen.insert(game.position().key());
        game
    }

    /// The start, with a seed of its own for the rolls.
    fn restart(&mut self) -> Referee {
        let position = self.start.start().clone();
        let mut game = Referee::from_position(self.start.variant(), position, self.random.u64(..));
        for &mv in self.start.moves() {
            game.replay(mv).expect("these moves have been played before");
        }
        game
    }

    /// Random moves, unless they end the game.
    fn wander(&mut self) -> Option<Referee> {
        let mut game = self.restart();
        for _ in 0..self.rules.plies {
            let moves = game.allowed_moves();
            // Drawn as a `u32`, so that a seed means the same on every platform.
            let mv = moves.get(self.random.u32(..moves.len().max(1) as u32) as usize)?;
            game.play(*mv).ok().filter(|()| game.outcome().is_none())?;
        }
        Some(game)
    }

    /// By how many centipawns `game` is further from the start's score than it may be.
    fn excess(&mut self, game: &Referee) -> u32 {
        let position = game.position();
        let expected = if position.turn() == self.start.position().turn() {
            centipawns(self.start_score)
        } else if position.players() == 2 {
            -centipawns(self.start_score)
        } else {
            centipawns(Score::Win(1.0 / position.seats() as f64))
        };
        let found = centipawns(glance(&mut self.judge, game));
        found.abs_diff(expected).saturating_sub(self.rules.balance)
    }
}

fn glance(judge: &mut Engine, game: &Referee) -> Score {
    judge.analyse(game, &Request::default().with_nodes(NODES), |_| {}).score
}

#[cfg(test)]
mod tests {
    use oddboard_catalog::Games;
    use oddboard_game::Notation;
    use oddboard_referee::Catalog;

    use super::*;

    fn openings(rules: Openings, seed: u64, count: usize) -> Vec<Referee> {
        let start = Referee::new(&Games::builtin().find(&"chess".into()).unwrap(), 0);
        let mut book = Book::new(rules, &start, seed);
        (0..count).map(|_| book.next_opening()).collect()
    }

    #[test]
    fn the_seed_decides_and_none_comes_twice() {
        let rules = Openings { plies: 1, balance: 1_000 };
        let firsts = |seed| openings(rules, seed, 15).iter().map(|it| it.moves()[0]).collect();
        let moves: Vec<_> = firsts(1);
        assert_eq!(moves, firsts(1));
        assert_ne!(moves, firsts(2));
        assert_eq!(moves.iter().collect::<HashSet<_>>().len(), 15);
    }

    #[test]
    fn sifting_keeps_out_lopsided_openings() {
        let lopsided = |balance| {
            let games = openings(Openings { plies: 12, balance }, 1, 16);
            let mut engine = games[0].variant().engine();
            let scores = games.iter().map(|game| centipawns(glance(&mut engine, game)));
            scores.map(|score| score.abs().min(1_000)).sum::<i32>()
        };
        let sifted = lopsided(80);
        let unsifted = lopsided(u32::MAX);
        assert!(2 * sifted < unsifted, "{sifted} against {unsifted}");
    }

    #[test]
    fn odds_at_the_start_are_odds_after_the_opening() {
        for (name, removed, plies) in [("omega", "CRNBQKBNRC", 8), ("chess", "RNBQKBNR", 7)] {
            let variant = Games::builtin().find(&name.into()).unwrap();
            let weaker = removed.replacen('R', "1", 1).replace('C', "1").replace("11", "2");
            let text =
                variant.start().position_text().replace(removed, &weaker).replace("KQkq", "-");
            let start =
                Referee::from_position(&variant, variant.start().parse_position(&text).unwrap(), 0);
            let mut book = Book::new(Openings { plies, balance: 80 }, &start, 1);
            for _ in 0..4 {
                let for_mover = centipawns(glance(&mut variant.engine(), &book.next_opening()));
                let for_black = if plies % 2 == 0 { -for_mover } else { for_mover };
                assert!(for_black > 200, "{name}: {for_black}");
            }
        }
    }
}
