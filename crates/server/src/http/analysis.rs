//! Hints, and the evaluation bar.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use oddboard_game::{Game, Gesture, Notation, Player};
use oddboard_referee::Referee;
use oddboard_search::{Level, Request, Score};
use oddboard_session::Session;
use serde::Serialize;

use super::extract::{InRoom, Ply};
use crate::app::App;
use crate::error::Refusal;

const THINK: Duration = Duration::from_millis(600);

/// The best move, and the score for the player to move.
#[derive(Serialize)]
pub(super) struct Analysis {
    turn: Player,
    chance: f64,
    cp: Option<i32>,
    mate: Option<i32>,
    best: Option<Best>,
}

#[derive(Serialize)]
struct Best {
    #[serde(rename = "move")]
    long: String,
    text: String,
    #[serde(flatten)]
    gesture: Gesture,
}

fn game_to_analyse(session: &Session, ply: usize) -> Result<Referee, Refusal> {
    if !session.is_assisted() {
        let cause = "the engine gives no advice until a game between people is over";
        return Err(Refusal::forbidden(cause));
    }
    if ply > session.history().len() {
        return Err(Refusal::Missing("ply"));
    }
    let game = session.game_at(ply);
    if game.position().count_moves() == 0 {
        return Err(Refusal::conflict("there is no move to play"));
    }
    Ok(game)
}

pub(super) async fn analyse(
    State(app): State<Arc<App>>,
    InRoom(room): InRoom,
    Ply(ply): Ply,
) -> Result<Json<Analysis>, Refusal> {
    let game = room.read(move |session| game_to_analyse(session, ply)).await?;
    let pool = &app.services.pool;
    if pool.is_crowded() {
        return Err(Refusal::Busy);
    }
    let position = game.position().clone();
    let report = pool.search(game, Request::at(Level::Max).with_time(THINK)).await?;
    let (cp, mate) = match report.score {
        Score::Centipawns(cp) => (Some(cp), None),
        Score::Mate(moves) => (None, Some(moves)),
        _ => (None, None),
    };
    let best = report.best().map(|mv| Best {
        long: position.long_move(mv),
        text: position.short_move(mv),
        gesture: position.gesture(mv),
    });
    Ok(Json(Analysis { turn: position.turn(), chance: report.score.win_chance(), cp, mate, best }))
}
