//! A game as JSON. It is the same for players and spectators, and holds no secret.

use axum::body::Bytes;
use oddboard_game::Player;
use oddboard_session::{Proposal, Session, View};
use serde::Serialize;

use crate::error::Refusal;

/// One version of a game, ready to be sent.
#[derive(Clone)]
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
    /// The seats that want a move taken back, the asker first.
    takeback: &'a [Player],
}

impl Shown {
    /// `earlier_plies` is the length of the history in the version before.
    pub(crate) fn new(id: &str, session: &Session, earlier_plies: usize) -> Result<Self, Refusal> {
        let json = |message: &Message<'_>| serde_json::to_vec(message).map_err(Refusal::failed);
        let takeback = session.offer().filter(|offer| offer.proposal != Proposal::Draw);
        let mut message = Message {
            id,
            version: session.version(),
            variant: session.game().variant().choice().id(),
            view: session.view(),
            history_from: None,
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
