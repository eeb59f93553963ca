//! How a game begins: from a form, or from a record.

use std::time::Duration;

use oddboard_game::{Game, Notation};
use oddboard_record::RecordError;
use oddboard_referee::{Referee, TimeControl, Variant};
use oddboard_session::{Holder, Moment, Participant, Policy, Refusal, Setup, Timing};
use serde::Deserialize;

use super::offer::Offer;
use super::records::{fitting, reader};

/// The most plies of an imported game.
const MOST_PLIES: usize = 10_000;
const MOST_EVENTS: u32 = 20_000;
const MOST_DAYS: u64 = 30;
const PEOPLE: &str = "People";

/// Who begins a game, when, and with what luck.
pub(super) struct Founding {
    pub me: Participant,
    pub seed: u64,
    pub now: Moment,
}

/// The house rules of every game here.
pub(crate) fn policy() -> Policy {
    let mut policy = Policy::default();
    policy.most_events = Some(MOST_EVENTS);
    policy.free_first_move = true;
    policy
}

/// A game of `variant` at `position`, or at its start.
pub(crate) fn game_from(
    variant: &Variant,
    position: Option<&str>,
    seed: u64,
) -> Result<Referee, Refusal> {
    let Some(text) = position else { return Ok(Referee::new(variant, seed)) };
    let start = variant.start().parse_position(text.trim()).map_err(Refusal::invalid)?;
    Ok(Referee::from_position(variant, start, seed))
}

/// A session of `game`. The `seats` may count the players who move by chance.
pub(crate) fn seated(game: &Referee, mut seats: Vec<Holder>, now: Moment) -> Setup {
    if seats.len() == game.start().players() {
        seats.truncate(game.start().seats());
    }
    Setup::new(game, seats, now)
}

/// A request for a new game.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NewGame {
    variant: String,
    /// For each seat `me`, `open` or a level.
    #[serde(default)]
    seats: Vec<String>,
    #[serde(default)]
    table: bool,
    #[serde(default)]
    name: String,
    position: Option<String>,
    /// Such as `5+3`.
    clock: Option<String>,
    /// The days for each move.
    days: Option<u64>,
}

impl NewGame {
    pub(super) fn into_setup(self, founding: &Founding, offer: &Offer) -> Result<Setup, Refusal> {
        let &Founding { ref me, seed, now } = founding;
        let me = Holder::person(&self.name, me)?;
        let position = self.position.as_deref().filter(|text| !text.trim().is_empty());
        let holder = |seat: &String| match seat.as_str() {
            "me" => Ok(me.clone()),
            "open" => Ok(Holder::Open),
            level => level.parse().map(Holder::Engine).map_err(Refusal::invalid),
        };
        let seats = self.seats.iter().map(holder).collect::<Result<Vec<_>, _>>()?;
        let mut setup = if self.table {
            if position.is_some() || !seats.is_empty() {
                return Err(Refusal::invalid("a table starts empty, without seats or a position"));
            }
            Setup::table(&offer.get(&self.variant)?, me.clone(), seed, now)
        } else if seats.contains(&me) {
            let variant = offer.get_for(&self.variant, seats.len())?;
            seated(&game_from(&variant, position, seed)?, seats, now)
        } else {
            return Err(Refusal::invalid("one of the seats has to be `me`"));
        };
        if !setup.seats.contains(&me) {
            return Err(Refusal::invalid("chance has that seat; take another"));
        }
        setup.timings = self.timings(setup.seats.len())?;
        setup.policy = policy();
        Ok(setup)
    }

    fn timings(&self, seats: usize) -> Result<Vec<Timing>, Refusal> {
        let timing = match (&self.clock, self.days) {
            (None, None) => return Ok(Vec::new()),
            _ if seats != 2 => return Err(Refusal::invalid("a clock needs two players")),
            (Some(clock), None) => {
                Timing::new(Some(clock.parse::<TimeControl>().map_err(Refusal::invalid)?), None)
            }
            (None, Some(days @ 1..=MOST_DAYS)) => {
                Timing::new(None, Some(Duration::from_secs(days * 24 * 3600)))
            }
            _ => {
                let cause = format!("give either a clock, or 1 to {MOST_DAYS} days for each move");
                return Err(Refusal::Invalid(cause));
            }
        };
        Ok(vec![timing; seats])
    }
}

/// What goes with a record's file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Import {
    /// The game, for records that name none.
    variant: Option<String>,
    /// Which of the file's games, from 1.
    number: Option<usize>,
    /// Whether the engine takes up the seats that the record gives it, and the clocks run on.
    #[serde(default)]
    resume: bool,
}

impl Import {
    /// Unless the game is resumed, the importer holds every seat, and no clock runs.
    pub(super) fn into_setup(
        self,
        file: &[u8],
        founding: &Founding,
        offer: &Offer,
    ) -> Result<Setup, Refusal> {
        let number = self.number.unwrap_or(1);
        let index =
            number.checked_sub(1).ok_or_else(|| Refusal::invalid("games are numbered from 1"))?;
        let read = reader(file, self.variant.as_deref(), offer)?.nth(index);
        let read =
            read.ok_or_else(|| Refusal::Invalid(format!("the text has no game number {number}")))?;
        let mut record = read.map_err(|error| unreadable(file, &error, offer))?;
        if record.main_line().plies().len() > MOST_PLIES {
            return Err(Refusal::Invalid(format!("the game is longer than {MOST_PLIES} plies")));
        }
        // Only a game that we saved with an engine in it says who the people are.
        let resumes = self.resume && record.tag(PEOPLE).is_some_and(|people| people != "none");
        if !resumes {
            record.remove_tag(PEOPLE);
        }
        let mut setup = Setup::resume(record, &founding.me, founding.seed, founding.now);
        if !resumes {
            setup.timings.clear();
        }
        setup.policy = policy();
        Ok(setup)
    }
}

fn unreadable(file: &[u8], error: &RecordError, offer: &Offer) -> Refusal {
    let fits = if error.assumed.is_some() { fitting(file, error, offer) } else { Vec::new() };
    if fits.is_empty() {
        return Refusal::invalid(error);
    }
    Refusal::Invalid(format!("{error}; it fits {}", fits.join(", ")))
}
