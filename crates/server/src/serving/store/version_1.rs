//! Converts the games of a version 1 database. What this file takes those rows to mean is frozen.
//!
//! They hold requests, not effects: what an undo took back depended on who shared a token.

use std::io::Write;

use oddboard_game::{Move, Notation, Outcome, Player, Reason, printable};
use oddboard_session::{
    Change, Event, Holder, Moment, Participant, Proposal, Refusal, Session, Setup,
};
use rusqlite::Connection;
use serde::Deserialize;

use super::rows;
use crate::api::Failure;
use crate::api::game::{Game, Opening};
use crate::api::offer::Offer;
use crate::api::opening;

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldSetup {
    variant: String,
    table: bool,
    seats: Vec<OldHolder>,
    seed: u64,
    position: Option<String>,
    moves: Vec<String>,
    verdict: Option<(Option<Player>, String)>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum OldHolder {
    Open,
    Person { name: String, key: Participant },
    Engine { level: String },
}

#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
enum OldEvent {
    Sit { seat: Player, holder: OldHolder },
    Move { text: String },
    Undo { seat: Player },
    Decline,
    Resign { seat: Player },
    Place { seat: Player, king: String, pawn: String },
    Join { seat: Player },
    Remove { seat: Player },
}

/// Converts each game that can be. Any other, as of a rules file that is not on offer, stays as it
/// is for the next start.
pub(super) fn convert_all(connection: &mut Connection, offer: &Offer) -> rusqlite::Result<()> {
    let transaction = connection.transaction()?;
    let games: Vec<String> = transaction
        .prepare("SELECT DISTINCT game FROM unconverted")?
        .query_map([], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    for game in games {
        let entries: Vec<(i64, String)> = transaction
            .prepare_cached("SELECT time, json FROM unconverted WHERE game = ? ORDER BY number")?
            .query_map([&game], |row| Ok((row.get(0)?, row.get(1)?)))?
            .collect::<Result<_, _>>()?;
        match convert(&entries, offer) {
            Ok((opening, events)) => {
                rows::open(&transaction, &game, &opening)?;
                for (number, json) in (1..).zip(events) {
                    rows::insert(&transaction, &game, number, &json)?;
                }
                transaction.execute("DELETE FROM unconverted WHERE game = ?", [&game])?;
            }
            Err(cause) => {
                let warning =
                    format!("warning: game {game} is kept, but cannot be opened: {cause}");
                let _ = writeln!(std::io::stderr(), "{}", printable(&warning));
            }
        }
    }
    transaction.commit()
}

fn convert(entries: &[(i64, String)], offer: &Offer) -> Result<(Opening, Vec<String>), Failure> {
    let moment = |seconds: i64| Moment::from_millis(seconds.max(0).saturating_mul(1000) as u64);
    let ((began, first), entries) = entries.split_first().ok_or(Failure::Missing("game"))?;
    let old: OldSetup = serde_json::from_str(first).map_err(Refusal::invalid)?;
    let mut seats = old.seats.iter().map(holder).collect::<Result<Vec<_>, _>>()?;
    let mut setup = setup(&old, &seats, moment(*began), offer)?;
    setup.policy = opening::policy();
    let (Game { mut session, .. }, opening) = Game::begin(String::new(), setup)?;
    let mut events = Vec::new();
    for (time, json) in entries {
        let old = serde_json::from_str(json).map_err(Refusal::invalid)?;
        let event = Event::new(moment(*time), change(old, &session, &mut seats)?);
        session = session.replay(&event)?;
        events.push(serde_json::to_string(&event).map_err(Failure::failed)?);
    }
    Ok((opening, events))
}

fn holder(old: &OldHolder) -> Result<Holder, Refusal> {
    Ok(match old {
        OldHolder::Open => Holder::Open,
        OldHolder::Person { name, key } => Holder::named(name, key),
        OldHolder::Engine { level } => Holder::Engine(level.parse().map_err(Refusal::invalid)?),
    })
}

fn setup(old: &OldSetup, seats: &[Holder], began: Moment, offer: &Offer) -> Result<Setup, Failure> {
    if let (true, [first]) = (old.table, seats) {
        return Ok(Setup::table(&offer.get(&old.variant)?, first.clone(), old.seed, began));
    }
    let variant = offer.get_for(&old.variant, seats.len())?;
    let mut game = opening::game_from(&variant, old.position.as_deref(), old.seed)?;
    for text in &old.moves {
        let mv = if text == "--" { Ok(Move::NULL) } else { game.position().parse_move(text) };
        game.replay(mv.map_err(Refusal::invalid)?).map_err(Refusal::invalid)?;
    }
    if let Some((winner, reason)) = &old.verdict
        && let Some(reason) = Reason::from_id(reason)
    {
        game.declare(winner.map_or(Outcome::draw(reason), |seat| Outcome::win(seat, reason)));
    }
    Ok(opening::seated(&game, seats.to_vec(), began))
}

/// The effect of `old`. Version 1 had `seats` for the players who move by chance too.
fn change(old: OldEvent, session: &Session, seats: &mut [Holder]) -> Result<Change, Failure> {
    Ok(match old {
        OldEvent::Sit { seat, holder: old } => {
            let holder = holder(&old)?;
            if let Some(place) = seats.get_mut(seat.index()) {
                *place = holder.clone();
            }
            if !session.is_table() && seat.index() >= session.seats().len() {
                // Chance has no seat now. This changes nothing, and keeps the game's version.
                return Ok(Change::Declined { seat });
            }
            Change::Seated { seat, holder }
        }
        OldEvent::Move { text } => Change::Moved { text },
        OldEvent::Undo { seat } => undo(seat, session, seats)?,
        OldEvent::Decline => Change::Declined { seat: Player::new(0) },
        OldEvent::Resign { seat } => {
            let winner = Player::new(usize::from(seat.index() == 0));
            Outcome::win(winner, Reason::Resignation).into()
        }
        OldEvent::Place { seat, king, pawn } => Change::Placed { seat, squares: vec![king, pawn] },
        OldEvent::Join { seat } => Change::Joined { seat },
        OldEvent::Remove { seat } => Change::Removed { seat },
    })
}

/// Once every person wanted it, the asker's last move and all that followed were taken back.
fn undo(seat: Player, session: &Session, seats: &[Holder]) -> Result<Change, Failure> {
    let person = |seat: Player| seats.get(seat.index()).and_then(Holder::participant);
    let mut willing = session.offer().map_or(Vec::new(), |offer| offer.seats.clone());
    willing.push(seat);
    let plies = session.history().iter().rposition(|step| person(step.seat) == person(willing[0]));
    let plies = plies.ok_or_else(|| Refusal::invalid("an undo has no move to take back"))?;
    let is_willing = |who| willing.iter().any(|&seat| person(seat) == Some(who));
    Ok(if seats.iter().filter_map(Holder::participant).all(is_willing) {
        Change::TookBack { plies }
    } else if willing.len() == 1 {
        Change::Offered { seat, proposal: Proposal::BackTo(plies) }
    } else {
        Change::Accepted { seat }
    })
}
