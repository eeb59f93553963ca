//! A hosted game, and the rows of JSON that it is stored as.

use std::collections::HashSet;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use oddboard_game::Game as _;
use oddboard_referee::{Catalog, Choice, Variant};
use oddboard_search::{Report, Request};
use oddboard_session::{
    Decision, Event, Moment, Refusal, Ruling, Session, Setup, StoredSetup, Waiting,
};
use serde::{Deserialize, Serialize};

use super::Failure;
use super::offer::Offer;
use super::shown::Shown;

pub(crate) struct Game {
    pub id: String,
    pub session: Session,
    /// The requests that have been carried out.
    requests: HashSet<String>,
}

/// A decision, and the name of the request that it answers.
pub(crate) struct Entry {
    pub decision: Decision,
    pub request: Option<String>,
}

/// The JSON of an event's row.
#[derive(Serialize, Deserialize)]
struct EventRow {
    #[serde(flatten)]
    event: Event,
    #[serde(skip_serializing_if = "Option::is_none")]
    request: Option<String>,
}

/// The JSON of a game's own row.
#[derive(Serialize, Deserialize)]
struct Head {
    name: String,
    title: Option<String>,
    players: usize,
    setup: StoredSetup,
}

/// What is stored when a game begins.
pub(crate) struct Opening {
    pub head: String,
    /// The text of its rules file, which may be edited later.
    pub rules: Option<Arc<str>>,
}

/// What a host does next for a game, with no person acting.
pub(crate) enum Next {
    /// Carries out [`Game::due`].
    Due,
    /// Searches, and carries out [`Game::follow_engine`].
    Search(Request),
    /// Waits for a change, or for so long.
    Rest(Option<Duration>),
}

impl Game {
    pub(crate) fn begin(id: String, setup: Setup) -> Result<(Self, Opening), Failure> {
        let variant = setup.record.variant();
        let head = Head {
            name: variant.name().to_owned(),
            title: variant.choice().game.clone(),
            players: variant.start().players(),
            setup: (&setup).into(),
        };
        let head = serde_json::to_string(&head).map_err(Failure::failed)?;
        let opening = Opening { head, rules: variant.rules().cloned() };
        Ok((Self { id, session: Session::new(setup)?, requests: HashSet::new() }, opening))
    }

    pub(crate) fn restore(
        id: String,
        opening: &Opening,
        events: &[String],
        offer: &Offer,
    ) -> Result<Self, Failure> {
        let damaged = |number: usize, cause: &dyn Display| {
            Failure::failed(format!("game {id}, entry {number}: {cause}"))
        };
        let head: Head = serde_json::from_str(&opening.head).map_err(|it| damaged(0, &it))?;
        let variant = find(offer, &head, opening.rules.as_ref())?;
        let setup = head.setup.restore(&variant);
        let mut session = setup.and_then(Session::new).map_err(|cause| damaged(0, &cause))?;
        let mut requests = HashSet::new();
        for (number, json) in (1..).zip(events) {
            let row: EventRow = serde_json::from_str(json).map_err(|it| damaged(number, &it))?;
            session = session.replay(&row.event).map_err(|cause| damaged(number, &cause))?;
            requests.extend(row.request);
        }
        Ok(Self { id, session, requests })
    }

    pub(crate) fn has_answered(&self, request: &str) -> bool {
        self.requests.contains(request)
    }

    pub(crate) fn apply(&mut self, entry: Entry) -> Result<Shown, Failure> {
        let earlier_plies = self.session.history().len();
        self.session.apply(entry.decision);
        self.requests.extend(entry.request);
        Shown::new(self, earlier_plies)
    }

    pub(crate) fn next(&self, now: Moment) -> Next {
        let deadline = self.session.deadline();
        let until_flag = deadline.map(|last| (last + Duration::from_millis(1)).since(now));
        match self.session.waiting() {
            _ if until_flag == Some(Duration::ZERO) => Next::Due,
            Waiting::Due => Next::Due,
            Waiting::Engine { request, .. } => Next::Search(request),
            _ => Next::Rest(until_flag),
        }
    }

    pub(crate) fn due(&self, now: Moment) -> Option<Entry> {
        self.session.due(now).map(Entry::from)
    }

    pub(crate) fn follow_engine(&self, report: Report, now: Moment) -> Result<Entry, Refusal> {
        self.session.rule(Ruling::Engine(report), now).map(Entry::from)
    }
}

impl Entry {
    pub(crate) fn to_json(&self) -> Result<String, Failure> {
        let row = EventRow { event: self.decision.event().clone(), request: self.request.clone() };
        serde_json::to_string(&row).map_err(Failure::failed)
    }
}

impl From<Decision> for Entry {
    fn from(decision: Decision) -> Self {
        Self { decision, request: None }
    }
}

/// The game on offer, unless this one began with other rules.
fn find(offer: &Offer, head: &Head, rules: Option<&Arc<str>>) -> Result<Variant, Failure> {
    let mut choice = Choice::from(head.name.as_str());
    choice.game.clone_from(&head.title);
    let offered = offer.get_for(&choice.id(), head.players);
    if rules.is_none() || offered.as_ref().is_ok_and(|variant| variant.rules() == rules) {
        return Ok(offered?);
    }
    choice.rules = rules.cloned();
    offer.shelf.find(&choice).map_err(Failure::failed)
}
