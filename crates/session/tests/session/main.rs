//! Sessions, as their hosts meet them.

mod clocks;
mod offers;
mod random;
mod records;

use std::time::Duration;

use oddboard_catalog::Games;
use oddboard_referee::{Catalog, Choice, Referee, Variant};
use oddboard_session::{Action, Holder, Moment, Participant, Refusal, Session, Setup};

/// Noon on 1 March 2026.
const START: Moment = Moment::from_millis(1_772_366_400_000);

fn at(millis: u64) -> Moment {
    START + Duration::from_millis(millis)
}

fn variant(name: &str) -> Variant {
    Games::builtin().find(&name.into()).unwrap()
}

/// Two players drop men, and before each turn a third, who is chance, blocks a cell.
fn game_of_chance() -> Variant {
    let mut choice = Choice::from("random-player.zrf");
    choice.rules = Some(include_str!("../../../../fixtures/zrf/random-player.zrf").into());
    Games::builtin().find(&choice).unwrap()
}

fn person(name: &str) -> Holder {
    Holder::person(name, &Participant::new(name)).unwrap()
}

fn setup(name: &str, seats: impl IntoIterator<Item = Holder>) -> Setup {
    Setup::new(&Referee::new(&variant(name), 7), seats.into_iter().collect(), START)
}

fn two_people(name: &str) -> Setup {
    setup(name, ["Ada", "Bo"].map(person))
}

fn act(session: &mut Session, who: &str, action: Action, now: Moment) -> Result<(), Refusal> {
    session.apply(session.decide(&Participant::new(who), action, now)?);
    Ok(())
}

/// Plays `moves`, each for whoever is to move, at the time `now`.
fn play(session: &mut Session, moves: &str, now: Moment) {
    for text in moves.split(' ') {
        let mover = session.seats()[session.turn().unwrap().index()].participant().unwrap();
        session.apply(session.decide(mover, Action::Type(text.to_owned()), now).unwrap());
    }
}

fn history(session: &Session) -> Vec<&str> {
    session.history().iter().map(|step| step.text.as_str()).collect()
}
