//! From a game and its settings to a session.

use std::time::UNIX_EPOCH;

use oddboard_game::Game;
use oddboard_record::Record;
use oddboard_referee::Referee;
use oddboard_session::{Moment, Resigning, Session, Setup, Timing};

use super::error::PlayError;
use super::seats::{self, keyboard};
use super::settings::Settings;

pub(super) fn wall_clock() -> Moment {
    UNIX_EPOCH.elapsed().unwrap_or_default().into()
}

/// The session of the `resumed` game or else of the one `asked` for, with all that `settings` state.
pub(super) fn begin(
    asked: &Referee,
    resumed: Option<Record>,
    settings: &Settings,
    now: Moment,
) -> Result<Session, PlayError> {
    let mut setup = match resumed {
        Some(record) => Setup::resume(record, &keyboard(), asked.seed(), now),
        None => Setup::new(asked, Vec::new(), now),
    };
    let people = settings.people.as_deref().or(setup.stated_people()).unwrap_or("1");
    let people = seats::parse(people, setup.record.start())?;
    setup.seat(&people, &keyboard(), settings.stated_level());
    setup.policy.resigning = Resigning::EngineTakesOver;
    setup.policy.real_die |= settings.real_die;
    if settings.clock.is_some() {
        let seats = setup.record.start().seats();
        if seats != 2 {
            return Err(PlayError::Clock(seats));
        }
        setup.timings = vec![Timing::new(settings.clock, None); seats];
    }
    Ok(Session::new(setup).expect("every seat has a holder, and clocks have two"))
}
