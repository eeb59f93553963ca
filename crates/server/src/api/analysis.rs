//! What the engine makes of a position or a move: hints, lines, and the review of a game.

use std::time::Duration;

use oddboard_game::{Game, Gesture, Move, Notation, Player};
use oddboard_record::{Cursor, Path};
use oddboard_referee::{Engine, Position, Referee};
use oddboard_search::{Line, Request as Search, Score};
use oddboard_session::{Lapse, Refusal, Session, judge};
use serde::{Deserialize, Serialize};

use super::{Failure, Host, Reply, Request, study};

const HINT_TIME: Duration = Duration::from_millis(600);
const MOST_LINES: usize = 5;
const MOST_LINE_PLIES: usize = 16;
/// A judgement takes two searches. Each ends at the first of these limits.
const JUDGE_NODES: u64 = 100_000;
const JUDGE_TIME: Duration = Duration::from_millis(250);

/// A score, for the player to move.
#[derive(Serialize)]
struct Worth {
    turn: Player,
    chance: f64,
    cp: Option<i32>,
    mate: Option<i32>,
}

impl Worth {
    fn of(score: Score, position: &Position) -> Self {
        Self {
            turn: position.turn(),
            chance: score.win_chance(),
            cp: if let Score::Centipawns(cp) = score { Some(cp) } else { None },
            mate: if let Score::Mate(moves) = score { Some(moves) } else { None },
        }
    }
}

/// A move, by both its texts and its gesture.
#[derive(Serialize)]
pub(super) struct Named {
    #[serde(rename = "move")]
    long: String,
    text: String,
    #[serde(flatten)]
    gesture: Gesture,
}

impl Named {
    pub(super) fn of(position: &Position, mv: Move) -> Self {
        Self {
            long: position.long_move(mv),
            text: position.short_move(mv),
            gesture: position.gesture(mv),
        }
    }
}

#[derive(Serialize)]
struct Hint {
    #[serde(flatten)]
    worth: Worth,
    best: Option<Named>,
}

pub(super) async fn hint(host: &impl Host, id: &str, ply: &str) -> Result<Reply, Failure> {
    let ply = ply.parse().unwrap_or(usize::MAX);
    let game = host.read(id, move |game| game_to_analyse(&game.session, ply)).await?;
    let job = |engine: &mut Engine, game: &Referee, search: &Search| {
        let report = engine.choose(game, search);
        let best = report.best().map(|mv| Named::of(game.position(), mv));
        Hint { worth: Worth::of(report.score, game.position()), best }
    };
    Reply::json(&host.think(game, Search::default().with_time(HINT_TIME), job).await?)
}

fn game_to_analyse(session: &Session, ply: usize) -> Result<Referee, Failure> {
    if !session.is_assisted() {
        let cause = "the engine gives no advice until a game between people is over";
        return Err(Refusal::forbidden(cause).into());
    }
    if ply > session.history().len() {
        return Err(Failure::Missing("ply"));
    }
    Ok(with_moves(session.game_at(ply))?)
}

fn with_moves(game: Referee) -> Result<Referee, Refusal> {
    if game.position().count_moves() == 0 {
        return Err(Refusal::conflict("there is no move to play"));
    }
    Ok(game)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AskedLines {
    record: String,
    path: Path,
    lines: usize,
    ms: u64,
}

#[derive(Serialize)]
struct Lines {
    #[serde(flatten)]
    worth: Worth,
    depth: u32,
    lines: Vec<Expected>,
}

#[derive(Serialize)]
struct Expected {
    #[serde(flatten)]
    worth: Worth,
    moves: Vec<Numbered>,
}

#[derive(Serialize)]
struct Numbered {
    #[serde(flatten)]
    named: Named,
    label: String,
}

/// The engine keeps its table, so each of these searches of one position gets deeper than the last.
pub(super) async fn lines(host: &impl Host, request: Request) -> Result<Reply, Failure> {
    let asked: AskedLines = request.json()?;
    let mut search = Search::default().with_time(Duration::from_millis(asked.ms));
    search.lines = asked.lines.clamp(1, MOST_LINES);
    let find = move |offer: &_| {
        let game = study::read(&asked.record, offer)?.game_along(&asked.path);
        Ok(with_moves(game.map_err(Refusal::invalid)?)?)
    };
    let job = |engine: &mut Engine, game: &Referee, search: &Search| {
        // The lines of an unfinished depth cannot be compared with each other.
        let mut finished = None;
        let last = engine.analyse(game, search, |report| finished = Some(report.clone()));
        let report = finished.unwrap_or(last);
        let mut cursor = Cursor::new(game.start().clone());
        game.moves().iter().for_each(|&mv| cursor.step(mv));
        let lines = report.lines.iter().map(|line| expected(line, cursor.clone())).collect();
        Lines { worth: Worth::of(report.score, game.position()), depth: report.depth, lines }
    };
    let game = host.consult(find).await?;
    Reply::json(&host.think(game, search, job).await?)
}

fn expected(line: &Line, mut cursor: Cursor) -> Expected {
    let worth = Worth::of(line.score, cursor.position());
    let mut moves = Vec::new();
    for &mv in line.moves.iter().take(MOST_LINE_PLIES) {
        moves.push(Numbered { named: Named::of(cursor.position(), mv), label: cursor.label() });
        cursor.step(mv);
    }
    Expected { worth, moves }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AskedJudgement {
    record: String,
    /// The move of the main line, from 0.
    ply: usize,
    /// A move to judge in its place.
    instead: Option<String>,
}

#[derive(Serialize)]
struct Judged {
    /// What the move leaves its player.
    #[serde(flatten)]
    worth: Worth,
    played: Named,
    lapse: Option<Lapse>,
    best: Named,
}

/// Answers `null` for a null move, and for one that was left to chance.
pub(super) async fn judgement(host: &impl Host, request: Request) -> Result<Reply, Failure> {
    let find = move |offer: &_| {
        let asked: AskedJudgement = request.json()?;
        let record = study::read(&asked.record, offer)?;
        let played = record.main_line().moves().nth(asked.ply).ok_or(Failure::Missing("ply"))?;
        let game = record.game_at(asked.ply);
        let instead = asked.instead.map(|text| study::read_move(game.position(), &text));
        Ok((game, instead.unwrap_or(Ok(played))?))
    };
    let (game, mv) = host.consult(find).await?;
    let job = move |engine: &mut Engine, game: &Referee, search: &Search| {
        let judgement =
            judge(game, mv, search, |game, search| engine.analyse(game, search, |_| {}))?;
        let position = game.position();
        Some(Judged {
            worth: Worth::of(judgement.played, position),
            played: Named::of(position, mv),
            lapse: judgement.lapse(),
            best: Named::of(position, judgement.best.moves[0]),
        })
    };
    let search = Search::default().with_nodes(JUDGE_NODES).with_time(JUDGE_TIME);
    Reply::json(&host.think(game, search, job).await?)
}
