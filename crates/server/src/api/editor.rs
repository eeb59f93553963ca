//! Questions about a position that is in no game: setting one up, and why a board cannot move.

use oddboard_game::{Dialect, Notation, PanelKind, Player, Scene};
use oddboard_referee::Position;
use oddboard_session::Refusal;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::opening::game_from;
use super::{Failure, Host, Reply, Request};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Arrangement {
    /// Each player's pieces, as a letter and a square.
    armies: Vec<Vec<(char, String)>>,
    /// The movable boards.
    #[serde(default)]
    boards: Vec<Board>,
    turn: Player,
    /// Whether kings and rooks that stand at home may castle.
    #[serde(default)]
    castling: bool,
}

#[derive(Deserialize)]
struct Board {
    pin: String,
    owner: Player,
    hanging: bool,
}

#[derive(Serialize)]
struct Arranged {
    position: String,
    scene: Scene,
}

pub(super) async fn arrange(
    host: &impl Host,
    id: &str,
    request: Request,
) -> Result<Reply, Failure> {
    let id = id.to_owned();
    host.consult(move |offer| {
        let arrangement: Arrangement = request.json()?;
        let variant = offer.get(&id)?;
        let start = variant.start();
        let mut position = start.parse_position(&arrangement.list()).map_err(Refusal::invalid)?;
        if arrangement.castling {
            position = with_castling(&position, start).unwrap_or(position);
        }
        Reply::json(&Arranged { position: position.position_text(), scene: position.scene() })
    })
    .await
}

impl Arrangement {
    /// The list of pieces that every game reads as a position.
    fn list(&self) -> String {
        let mut words = Vec::new();
        for (number, army) in (1..).zip(&self.armies) {
            words.push(format!("Player {number}:"));
            words.extend(army.iter().map(|(letter, square)| format!("{letter}{square}")));
        }
        words.push(format!("Player {} to move", self.turn.number()));
        if !self.boards.is_empty() {
            words.push("boards".to_owned());
        }
        for Board { pin, owner, hanging } in &self.boards {
            let side = if owner.index() == 0 { 'w' } else { 'b' };
            words.push(format!("{pin}{side}{}", if *hanging { "x" } else { "" }));
        }
        words.join(" ")
    }
}

/// `position` with those of the start's castling rights that its pieces allow. In every text that has
/// such rights, they follow the side to move.
fn with_castling(position: &Position, start: &Position) -> Option<Position> {
    let usual = start.position_text();
    let place = usual.split(' ').position(|field| ["w", "b"].contains(&field))? + 1;
    let text = position.position_text();
    let mut fields: Vec<_> = text.split(' ').collect();
    *fields.get_mut(place)? = usual.split(' ').nth(place)?;
    start.read_edited_position(&fields.join(" "), Dialect::Standard).ok()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stuck {
    position: String,
    board: String,
}

/// Why a movable board cannot move: the reason that a typed move would get, wherever it went.
pub(super) async fn obstacle(
    host: &impl Host,
    id: &str,
    request: Request,
) -> Result<Reply, Failure> {
    let id = id.to_owned();
    host.consult(move |offer| {
        let Stuck { position, board } = request.json()?;
        let game = game_from(&offer.get(&id)?, Some(&position), 0)?;
        let position = game.position();
        let scene = position.scene();
        let mut pins = scene.panels.iter().filter(|panel| panel.kind == PanelKind::Pin);
        let reason = pins.find_map(|pin| {
            let reason = position.why_illegal(&format!("{board}-{}", pin.name))?;
            (!reason.contains(&pin.name)).then_some(reason)
        });
        Reply::json(&json!({ "reason": reason }))
    })
    .await
}
