//! Calling a game on the engines' own scores.

use std::str::FromStr;

use oddboard_game::{Outcome, Player, Reason, excerpt};

/// A draw is not called in the first plies, when every game is even.
const EARLIEST_DRAW: usize = 60;

/// When a game is called before its end. Scores count only in games of two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Adjudication {
    /// A win, once both engines have seen one side this far ahead for this long.
    pub resign: Option<Threshold>,
    /// A draw, once both have seen the game this close for this long, after their first 30 moves.
    pub draw: Option<Threshold>,
    /// A draw, once the engines have played this many plies.
    pub max_plies: usize,
}

impl Default for Adjudication {
    fn default() -> Self {
        Self { resign: None, draw: None, max_plies: 2_000 }
    }
}

impl Adjudication {
    /// `scores` has one for each ply of the engines, in centipawns for the first player.
    pub(super) fn verdict(&self, scores: &[Option<i32>]) -> Option<Outcome> {
        let leads = |(_, sign): &(usize, i64)| {
            self.resign.is_some_and(|it| it.holds(scores, |score, bound| score * sign >= bound))
        };
        if let Some((seat, _)) = [(0, 1), (1, -1)].into_iter().find(leads) {
            return Some(Outcome::win(Player::new(seat), Reason::Adjudication));
        }
        let is_level = scores.len() >= EARLIEST_DRAW
            && self.draw.is_some_and(|it| it.holds(scores, |score, bound| score.abs() <= bound));
        (is_level || scores.len() >= self.max_plies).then_some(Outcome::draw(Reason::Adjudication))
    }
}

/// A score, and for how many moves of each side it has to hold. It is written `800/4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threshold {
    centipawns: u32,
    moves: u16,
}

impl Threshold {
    fn holds(self, scores: &[Option<i32>], test: impl Fn(i64, i64) -> bool) -> bool {
        let passes = |score: &Option<i32>| {
            score.is_some_and(|score| test(score.into(), self.centipawns.into()))
        };
        let first = scores.len().checked_sub(2 * usize::from(self.moves));
        first.is_some_and(|first| scores[first..].iter().all(passes))
    }
}

impl FromStr for Threshold {
    type Err = ThresholdError;

    fn from_str(text: &str) -> Result<Self, ThresholdError> {
        let (centipawns, moves) = text.split_once('/').unwrap_or_default();
        match (centipawns.trim().parse(), moves.trim().parse()) {
            (Ok(centipawns), Ok(moves @ 1..)) => Ok(Self { centipawns, moves }),
            _ => Err(ThresholdError(excerpt(text))),
        }
    }
}

/// The error of parsing a [`Threshold`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is no threshold: write centipawns/moves, such as 800/4")]
pub struct ThresholdError(String);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_engines_have_to_agree() {
        let rules = Adjudication { resign: "500/2".parse().ok(), ..Adjudication::default() };
        let winner = |scores: &[Option<i32>]| rules.verdict(scores).and_then(|it| it.winner);
        assert_eq!(winner(&[0, -500, -900, -600, -700].map(Some)), Some(Player::new(1)));
        assert_eq!(winner(&[500; 4].map(Some)), Some(Player::new(0)));
        assert_eq!(winner(&[900; 3].map(Some)), None);
        assert_eq!(winner(&[900, -900, 900, -900].map(Some)), None);
        assert_eq!(winner(&[Some(900), None, Some(900), None]), None);
    }

    #[test]
    fn a_draw_waits_for_the_middle_game_or_the_limit() {
        let rules = Adjudication { draw: "10/4".parse().ok(), resign: None, max_plies: 100 };
        let draw = Some(Outcome::draw(Reason::Adjudication));
        assert_eq!(rules.verdict(&[Some(-10); 59]), None);
        assert_eq!(rules.verdict(&[Some(-10); 60]), draw);
        assert_eq!(rules.verdict(&[Some(11); 99]), None);
        assert_eq!(rules.verdict(&[None; 100]), draw);
    }
}
