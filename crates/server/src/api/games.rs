//! The routes that start, show and change games.

use oddboard_game::{Notation, Player};
use oddboard_session::{Action, Holder, Moment, Participant, Refusal, Setup};
use serde::{Deserialize, Serialize};

use super::command::{Command, seats_of};
use super::game::{Entry, Game};
use super::offer::Offer;
use super::opening::{Founding, Import, NewGame};
use super::shown::Summary;
use super::token::{self, bearer_of};
use super::{Failure, Host, Reply, Request};

const MOST_SUMMARIES: usize = 100;
/// The hex digits of a hash that tell one request of a game from its others.
const REQUEST_NAME_LENGTH: usize = 16;

/// The answer to whoever sits down.
#[derive(Serialize)]
struct Seated {
    id: String,
    token: String,
    seats: Vec<usize>,
}

pub(super) async fn create(host: &impl Host, request: Request) -> Result<Reply, Failure> {
    let new: NewGame = request.json()?;
    let token = token::for_seat(host, &request)?;
    open(host, token, |founding, offer| new.into_setup(founding, offer)).await
}

pub(super) async fn import(host: &impl Host, request: Request) -> Result<Reply, Failure> {
    let import: Import = request.query()?;
    let token = token::for_seat(host, &request)?;
    open(host, token, move |it, offer| import.into_setup(&request.body, it, offer)).await
}

/// The game's id follows from the token, so a request that is sent again finds the game it made.
async fn open(
    host: &impl Host,
    token: String,
    set_up: impl FnOnce(&Founding, &Offer) -> Result<Setup, Refusal> + Send + 'static,
) -> Result<Reply, Failure> {
    let founding = Founding { me: bearer_of(&token), seed: token::seed(host)?, now: host.now() };
    let setup = host.consult(move |offer| Ok(set_up(&founding, offer)?)).await?;
    let id = token::game_id(&token);
    host.open(&id, setup).await?;
    seated(host, id, token).await
}

async fn seated(host: &impl Host, id: String, token: String) -> Result<Reply, Failure> {
    let me = bearer_of(&token);
    let seats = host.read(&id, move |game| Ok(seats_of(&game.session, &me)?)).await?;
    Ok(Reply { status: 201, ..Reply::json(&Seated { id, token, seats })? })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sitter {
    seat: Option<usize>,
    #[serde(default)]
    name: String,
}

pub(super) async fn sit(host: &impl Host, id: &str, request: Request) -> Result<Reply, Failure> {
    let token = token::for_seat(host, &request)?;
    let me = bearer_of(&token);
    let decide = move |game: &Game, now| {
        let Sitter { seat, name } = request.json()?;
        if !game.session.seats_of(&me).is_empty() {
            return Ok(None);
        }
        let seat = seat.map(|index| Player::new(index.min(u8::MAX.into())));
        Ok(Some(game.session.decide(&me, Action::Sit { seat, name }, now)?.into()))
    };
    host.change(id, decide).await?;
    seated(host, id.to_owned(), token).await
}

/// The seats that a token holds, for a player who comes from another device.
pub(super) async fn seats(host: &impl Host, id: &str, request: Request) -> Result<Reply, Failure> {
    let seats = host.read(id, move |game| Ok(seats_of(&game.session, &request.bearer()?)?)).await?;
    Reply::json(&serde_json::json!({ "seats": seats }))
}

pub(super) async fn act(host: &impl Host, id: &str, request: Request) -> Result<Reply, Failure> {
    let decide = move |game: &Game, now| {
        let me = request.bearer()?;
        let command: Command = request.json()?;
        let name = name_of(&request);
        if name.as_ref().is_some_and(|name| game.has_answered(name)) {
            return Ok(None);
        }
        Ok(Some(Entry { decision: command.decide(&game.session, &me, now)?, request: name }))
    };
    Ok(Reply::json_text(host.change(id, decide).await?.whole))
}

/// What a request has in common with its repetitions, and with no other.
fn name_of(request: &Request) -> Option<String> {
    let whole = format!("{} {}", request.token.as_ref()?, request.key.as_ref()?);
    Some(token::sha256(&whole)[..REQUEST_NAME_LENGTH].to_owned())
}

/// Whoever asks first sets the next game up. Each player's token holds a seat in it.
pub(super) async fn rematch(
    host: &impl Host,
    id: &str,
    request: Request,
) -> Result<Reply, Failure> {
    let me = request.bearer()?;
    host.change(id, move |game, now| ask_rematch(game, &me, now)).await?;
    let seed = token::seed(host)?;
    let now = host.now();
    let next = host.read(id, move |game| Ok(game.session.rematch(seed, now))).await?;
    let (number, setup) = next.ok_or_else(|| Refusal::conflict("the game is not over"))?;
    let next_id = token::game_id(&format!("{id}, again at {number}"));
    host.open(&next_id, setup).await?;
    seated(host, next_id, request.token.unwrap_or_default()).await
}

fn ask_rematch(game: &Game, me: &Participant, now: Moment) -> Result<Option<Entry>, Failure> {
    match game.session.decide(me, Action::Rematch, now) {
        Err(Refusal::Conflict(_)) if game.session.outcome().is_some() => Ok(None),
        _ if game.session.seats().contains(&Holder::Open) => {
            Err(Refusal::conflict("nobody took the other seat").into())
        }
        decided => Ok(Some(decided?.into())),
    }
}

pub(super) async fn view(host: &impl Host, id: &str) -> Result<Reply, Failure> {
    Ok(Reply::json_text(host.shown(id).await?.whole))
}

/// The rules that a game is played by, even if its file is no longer on offer.
pub(super) async fn guide(host: &impl Host, id: &str) -> Result<Reply, Failure> {
    host.read(id, |game| Reply::json(&game.session.game().variant().start().guide())).await
}

pub(super) async fn frame(host: &impl Host, id: &str, ply: &str) -> Result<Reply, Failure> {
    let ply = ply.parse().ok();
    let frame = host.read(id, move |game| Ok(ply.and_then(|ply| game.session.frame_at(ply))));
    Reply::json(&frame.await?.ok_or(Failure::Missing("ply"))?)
}

/// How each of some games stands. One that cannot be opened is left out.
pub(super) async fn summaries(host: &impl Host, request: Request) -> Result<Reply, Failure> {
    let ids: Vec<String> = request.json()?;
    if ids.len() > MOST_SUMMARIES {
        return Err(Refusal::Invalid(format!("ask for at most {MOST_SUMMARIES} games")).into());
    }
    let mut summaries = Vec::new();
    for id in &ids {
        summaries.extend(host.read(id, |game| Ok(Summary::of(game))).await);
    }
    Reply::json(&summaries)
}
