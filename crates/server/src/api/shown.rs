//! A game as JSON. It is the same for players and spectators, and holds no secret.

use bytes::Bytes;
use oddboard_game::{Notation, Player};
use oddboard_session::{Holder, Moment, Proposal, View, Waiting};
use serde::Serialize;

use super::Failure;
use super::game::Game;

/// One version of a game, ready to be sent.
#[derive(Clone)]
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "changes go over a WebSocket"))]
pub(crate) struct Shown {
    pub version: u32,
    pub whole: Bytes,
    /// For somebody who has the version before: without the history that stays the same.
    pub change: Bytes,
}

#[derive(Serialize)]
struct Message<'a> {
    id: &'a str,
    version: u32,
    variant: String,
    #[serde(flatten)]
    view: View<'a>,
    /// How many steps of the history are left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    history_from: Option<usize>,
    assisted: bool,
    /// Whether the game waits for more people.
    gathering: bool,
    /// The seats that want a move taken back, the asker first.
    takeback: &'a [Player],
}

impl Shown {
    /// `earlier_plies` is the length of the history in the version before.
    pub(crate) fn new(game: &Game, earlier_plies: usize) -> Result<Self, Failure> {
        let Game { id, session, .. } = game;
        let json = |message: &Message<'_>| serde_json::to_vec(message).map_err(Failure::failed);
        let takeback = session.offer().filter(|offer| offer.proposal != Proposal::Draw);
        let mut message = Message {
            id,
            version: session.version(),
            variant: session.game().variant().choice().id(),
            view: session.view(),
            history_from: None,
            gathering: matches!(session.waiting(), Waiting::Company),
            assisted: session.is_assisted(),
            takeback: takeback.map_or(&[], |offer| &offer.seats),
        };
        let whole = json(&message)?.into();
        let kept = earlier_plies.min(session.history().len());
        message.view = message.view.skipping(kept);
        message.history_from = Some(kept);
        Ok(Self { version: session.version(), whole, change: json(&message)?.into() })
    }
}

/// What a list of games says of one.
#[derive(Serialize)]
pub(super) struct Summary {
    id: String,
    variant: String,
    /// Each seat's name, or `None` while it is open.
    names: Vec<Option<String>>,
    plies: usize,
    updated: Moment,
    turn: Option<Player>,
    deadline: Option<Moment>,
    gathering: bool,
    withdrawn: bool,
    /// The seats that have made or accepted the standing offer.
    offering: Vec<Player>,
    winner: Option<Player>,
    ending: Option<String>,
}

impl Summary {
    pub(super) fn of(game: &Game) -> Self {
        let session = &game.session;
        let name = |holder: &Holder| (*holder != Holder::Open).then(|| holder.name());
        let outcome = session.outcome();
        Self {
            id: game.id.clone(),
            variant: session.game().variant().choice().id(),
            names: session.seats().iter().map(name).collect(),
            plies: session.history().len(),
            updated: session.updated(),
            turn: session.turn(),
            deadline: session.deadline(),
            gathering: matches!(session.waiting(), Waiting::Company),
            withdrawn: session.is_withdrawn(),
            offering: session.offer().map_or(Vec::new(), |offer| offer.seats.clone()),
            winner: outcome.and_then(|outcome| outcome.winner),
            ending: outcome.map(|outcome| session.game().position().outcome_text(outcome)),
        }
    }
}
