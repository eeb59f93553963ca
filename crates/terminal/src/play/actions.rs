//! The commands that change the game, or where it is kept.

use std::path::PathBuf;

use oddboard_game::{Game, Notation};
use oddboard_search::Level;
use oddboard_session::{Action, Decision, Holder, Ruling, Waiting};

use super::error::PlayError;
use super::host::Host;
use super::saving::GameFile;
use super::seats::{self, people};
use crate::layout::{alternatives, sentence};

pub(super) fn take_roll(host: &mut Host, face: &str) -> Result<(), PlayError> {
    host.carry_out(host.session.rule(Ruling::Roll(face.to_owned()), host.now()))
}

/// Withdraws a result that is not on the board, or goes back to before the last move of a person.
pub(super) fn undo(host: &mut Host) -> Result<(), PlayError> {
    let Ok(decision) = host.decide(Action::Reopen).or_else(|_| host.decide(Action::TakeBack))
    else {
        return host.view.tell("There is no move of yours to take back.");
    };
    match jump(host, decision)? {
        None => host.view.tell("The game goes on."),
        Some(moves) => host.view.tell(format!("Took back {moves}.")),
    }
}

pub(super) fn redo(host: &mut Host) -> Result<(), PlayError> {
    let decision = match host.decide(Action::Redo) {
        Ok(decision) => decision,
        Err(refusal) => return host.view.refuse(&refusal),
    };
    jump(host, decision)?.map_or(Ok(()), |moves| host.view.tell(format!("Played {moves} again.")))
}

/// Carries out a step back or forth in the game. Says how many moves it passes, if any.
fn jump(host: &mut Host, decision: Decision) -> Result<Option<String>, PlayError> {
    let plies = host.session.history().len();
    host.carry_out(Ok(decision))?;
    host.off_the_clock(|host| host.view.follow(host.session.game()));
    Ok(match plies.abs_diff(host.session.history().len()) {
        0 => None,
        1 => Some("1 move".to_owned()),
        count => Some(format!("{count} moves")),
    })
}

/// People at one keyboard have agreed already. The engine answers at once.
pub(super) fn offer_draw(host: &mut Host) -> Result<(), PlayError> {
    host.carry_out(host.decide(Action::OfferDraw))?;
    let Waiting::Engine { seat, request, .. } = host.session.waiting() else { return Ok(()) };
    let request = host.settings.limit(&request);
    let report = host.off_the_clock(|host| host.adviser.search(host.session.game(), &request));
    host.carry_out(host.session.rule(Ruling::Engine(report), host.now()))?;
    if host.session.outcome().is_some() {
        return Ok(());
    }
    let name = host.session.game().position().player_name(seat);
    host.view.tell(format!("{name} declines the draw."))
}

/// Only in a game for two does resigning make a winner. Gives whether a person is left.
pub(super) fn resign(host: &mut Host) -> Result<bool, PlayError> {
    let position = host.session.game().position();
    let name = position.player_name(position.turn());
    if position.seats() != 2 {
        if people(&host.session).len() == 1 {
            host.view.console.say(&format!("{name} resigns. The game is unfinished."))?;
            return Ok(false);
        }
        host.view.tell(format!("{name} resigns, and the engine takes that seat."))?;
    }
    host.carry_out(host.decide(Action::Resign))?;
    Ok(true)
}

/// Gives all the engine's seats the level called `name`, or tells the levels.
pub(super) fn set_level(host: &mut Host, name: &str) -> Result<(), PlayError> {
    let Some(old) = host.session.seats().iter().find_map(Holder::level) else {
        return host.view.tell("The engine has no seat in this game.");
    };
    if name.is_empty() {
        let names: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
        return host.view.tell(format!("The level is {old}. It can be {}.", alternatives(&names)));
    }
    let level: Level = match name.to_lowercase().parse() {
        Ok(level) => level,
        Err(error) => return host.view.tell(sentence(&error.to_string())),
    };
    let people = people(&host.session);
    for seat in seats::all(host.session.game().position()).filter(|it| !people.contains(it)) {
        host.carry_out(host.session.rule(Ruling::Seat(seat, Holder::Engine(level)), host.now()))?;
    }
    host.view.tell(format!("The level is now {level}."))
}

pub(super) fn save_as(host: &mut Host, path: &str) -> Result<(), PlayError> {
    let path = match (path.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(path.trim_matches(['"', '\''])),
    };
    if path.as_os_str().is_empty() {
        return host.view.tell("Name the file, as in `save game.pgn`.");
    }
    if host.file.as_ref().is_none_or(|file| file.path() != path) {
        match GameFile::create(&path, host.session.record()) {
            Ok(file) => host.file.replace(file).into_iter().for_each(GameFile::abandon),
            Err(error) => return host.view.tell(format!("Not saved: {error}.")),
        }
    }
    host.save()?;
    if host.view.unsaved.is_some() {
        return Ok(());
    }
    host.view.tell(format!("Every move is now saved in {}.", path.display()))
}
