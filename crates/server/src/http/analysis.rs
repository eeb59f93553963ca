//! Hints, and the evaluation bar.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use oddboard_game::{Game, Gesture, Notation, Player};
use oddboard_search::{Level, Request, Score};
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

pub(super) async fn analyse(
    State(app): State<Arc<App>>,
    InRoom(room): InRoom,
    Ply(ply): Ply,
) -> Result<Json<Analysis>, Refusal> {
    let game = room.read(move |play| play.game_to_analyse(ply)).await?;
    if app.pool.is_crowded() {
        return Err(Refusal::Busy);
    }
    let position = game.position().clone();
    let report = app.pool.search(game, Request::at(Level::Max).with_time(THINK)).await?;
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
