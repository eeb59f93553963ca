//! The engine's advice, in words.

use std::time::Duration;

use oddboard_game::{Game, Move, Notation, Player, excerpt};
use oddboard_record::Cursor;
use oddboard_referee::{Engine, Position, Referee};
use oddboard_search::{Level, Report, Request, Score};

use crate::scoresheet::listed;

/// The longest wait for a hint or a verdict.
const BRIEF_TIME: Duration = Duration::from_secs(3);
/// The seconds of an analysis, unless others are asked for, and the most that may be.
const USUAL_SECONDS: f64 = 2.0;
const MOST_SECONDS: f64 = 600.0;
const MOST_LINES: usize = 3;
/// A smaller lead, in centipawns, is none.
const LEVEL: i32 = 25;

/// An engine that is not the opponent, so that asking it changes no game.
#[derive(Default)]
pub(crate) struct Adviser(Option<Engine>);

impl Adviser {
    pub(crate) fn search(&mut self, game: &Referee, request: &Request) -> Report {
        self.0.get_or_insert_with(|| game.variant().engine()).choose(game, request)
    }

    fn glance(&mut self, game: &Referee) -> Report {
        self.search(game, &Request::at(Level::Master).with_time(BRIEF_TIME))
    }

    pub(crate) fn hint(&mut self, game: &Referee) -> Option<Move> {
        self.glance(game).best()
    }

    /// Who stands better. It gives no move away.
    pub(crate) fn evaluate(&mut self, game: &Referee) -> String {
        let report = self.glance(game);
        if report.lines.is_empty() {
            return NO_MOVE.to_owned();
        }
        verdict(report.score, game.position())
    }

    /// The verdict and the best lines from `cursor`, after so many `seconds`, in so many `rows` of
    /// `width` columns.
    pub(crate) fn analyse(
        &mut self,
        game: &Referee,
        cursor: &Cursor,
        seconds: &str,
        width: usize,
        rows: usize,
    ) -> Vec<String> {
        let Some(time) = read_seconds(seconds) else {
            let text = excerpt(seconds);
            return vec![format!("`{text}` is not a number of seconds up to {MOST_SECONDS}.")];
        };
        let mut request = Request::default().with_time(time);
        request.lines = rows.saturating_sub(1).clamp(1, MOST_LINES);
        let report = self.search(game, &request);
        if report.lines.is_empty() {
            return vec![NO_MOVE.to_owned()];
        }
        let position = game.position();
        let mover = position.player_name(position.turn());
        let verdict = verdict(report.score, position);
        let mut lines = vec![format!("{verdict} {mover}'s best, at depth {}:", report.depth)];
        for line in &report.lines {
            let score = format!("{}  ", line.score);
            let room = width.saturating_sub(score.len() + 1);
            lines.push(score + &listed(cursor, line.moves.iter().copied(), room));
        }
        lines
    }
}

const NO_MOVE: &str = "Nobody can move, so there is nothing to judge.";

fn read_seconds(text: &str) -> Option<Duration> {
    let text = text.trim_end_matches(['s', ' ']).replace(',', ".");
    let seconds = if text.is_empty() { USUAL_SECONDS } else { text.parse().ok()? };
    (0.0..=MOST_SECONDS).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
}

/// The `score` of the player to move in `position`, as a sentence.
fn verdict(score: Score, position: &Position) -> String {
    let mover = position.player_name(position.turn());
    let rival = position.player_name(Player::new(usize::from(position.turn().index() == 0)));
    let is_duel = position.seats() == 2;
    let pawns = |centipawns: i32| format!("{:.1}", f64::from(centipawns.abs()) / 100.0);
    match score {
        Score::Mate(moves @ 1..) => format!("{mover} can force a win in {moves}."),
        Score::Mate(moves) if is_duel => format!("{rival} can force a win in {}.", -moves),
        Score::Mate(moves) => format!("{mover} can be beaten in {}.", -moves),
        Score::Centipawns(lead) if lead.abs() < LEVEL => "The game is level.".to_owned(),
        Score::Centipawns(lead @ 0..) => format!("{mover} is better by {} pawns.", pawns(lead)),
        Score::Centipawns(lead) if is_duel => {
            format!("{rival} is better by {} pawns.", pawns(lead))
        }
        Score::Centipawns(lead) => format!("{mover} is worse by {} pawns.", pawns(lead)),
        _ => format!("{mover}'s chance of winning is {:.0}%.", score.win_chance() * 100.0),
    }
}
