//! The state of a session, and what can be read from it.

use std::time::Duration;

use oddboard_game::{Game, Move, Outcome, Player};
use oddboard_record::{MAX_PLIES, Record};
use oddboard_referee::Referee;
use oddboard_search::TimeLeft;

use crate::clocks::Clocks;
use crate::history::Undone;
use crate::offer::Answer;
use crate::rematch::Rematch;
use crate::seats::Seats;
use crate::table::HeldTable;
use crate::{Holder, Moment, Offer, Participant, Policy, Refusal, Setup, Step, tags};

/// A game between players. [The crate's example](crate) plays one.
#[derive(Clone, Debug)]
pub struct Session {
    /// At a table it holds only the position now, since players come and go.
    pub(crate) game: Referee,
    pub(crate) record: Record,
    pub(crate) table: Option<HeldTable>,
    pub(crate) history: Vec<Step>,
    pub(crate) undone: Option<Undone>,
    pub(crate) seats: Seats,
    pub(crate) clocks: Clocks,
    pub(crate) policy: Policy,
    pub(crate) offer: Option<Offer>,
    /// It is shown until the offer's maker moves again.
    pub(crate) answer: Option<Answer>,
    pub(crate) is_withdrawn: bool,
    pub(crate) rematch: Option<Rematch>,
    /// Who last offered a draw, and after how many plies.
    pub(crate) last_draw_offer: Option<(Player, usize)>,
    /// Whether a real die has given the pending roll.
    pub(crate) has_rolled: bool,
    /// The plies that the record has room for, beside its variations.
    pub(crate) most_plies: usize,
    pub(crate) turn_began: Moment,
    /// How long the mover's clock had run when a result stopped it.
    pub(crate) stopped_after: Duration,
    /// The time of the last event.
    pub(crate) latest: Moment,
    pub(crate) version: u32,
}

impl Session {
    /// The session before its first event.
    pub fn new(setup: Setup) -> Result<Self, Refusal> {
        check(&setup)?;
        let Setup { mut record, seats, timings, seed, policy, began, is_table } = setup;
        record.set_tag(tags::SEED, seed.to_string());
        tags::write_timings(&mut record, &timings);
        let mut game = record.to_game();
        let mut set_roll = |tag| record.tag(tag).is_some_and(|face| game.set_roll(face).is_ok());
        set_roll(tags::ROLL);
        let has_rolled = set_roll(tags::REAL_DIE);
        let history = history_of(&game, &record);
        let in_variations = record.ply_count() - history.len();
        let mut session = Self {
            table: game.variant().open_table().filter(|_| is_table).map(HeldTable),
            clocks: Clocks::new(timings, &history),
            most_plies: MAX_PLIES.saturating_sub(in_variations),
            seats: Seats::default(),
            undone: None,
            offer: None,
            answer: None,
            is_withdrawn: false,
            rematch: None,
            last_draw_offer: None,
            turn_began: began,
            stopped_after: Duration::ZERO,
            latest: began,
            version: 0,
            game,
            record,
            history,
            policy,
            has_rolled,
        };
        if is_table {
            seats.iter().try_for_each(|holder| session.seat_at_table(holder, began))?;
        } else {
            session.seats = Seats(seats);
            tags::write_seats(&mut session.record, &session.seats);
            session.note_roll();
        }
        Ok(session)
    }

    /// The game as it stands.
    pub fn game(&self) -> &Referee {
        &self.game
    }

    /// The game after the first `plies` steps of the history, with the roll that followed them.
    pub fn game_at(&self, plies: usize) -> Referee {
        let mut game = self.game.clone();
        if plies >= self.history.len() {
            return game;
        }
        if let Some(HeldTable(table)) = &self.table {
            return Referee::from_position(
                game.variant(),
                table.position_after(plies),
                game.seed(),
            );
        }
        game.rewind(plies);
        game
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    /// Every step that stands.
    pub fn history(&self) -> &[Step] {
        &self.history
    }

    /// The holder of each seat.
    pub fn seats(&self) -> &[Holder] {
        &self.seats.0
    }

    /// The seats of `participant`, in order.
    pub fn seats_of(&self, participant: &Participant) -> Vec<Player> {
        self.seats.held_by(participant)
    }

    /// The offer that waits for its answer.
    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    /// The clock of `seat` as its last move left it, if it has one.
    pub fn time_left(&self, seat: Player) -> Option<TimeLeft> {
        self.clocks.time_left(seat)
    }

    /// How many events there have been.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// When the last event was, or else when the session began.
    pub fn updated(&self) -> Moment {
        self.latest
    }

    /// Whether the invitation is withdrawn, so that nobody else may sit down.
    pub fn is_withdrawn(&self) -> bool {
        self.is_withdrawn
    }

    /// Whether players join it as they come.
    pub fn is_table(&self) -> bool {
        self.table.is_some()
    }

    /// Whether the engine may give advice. It helps nobody against another person.
    pub fn is_assisted(&self) -> bool {
        self.seats.is_solo() || self.outcome().is_some()
    }

    /// The whole record, from which [`Setup::resume`] takes the game up again.
    ///
    /// A table's holds only its position, but see [`public_record`](Self::public_record).
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The record for others to see. It has the pending roll, but not the seed that foretells the rest.
    ///
    /// A table's begins where its players last changed, and tells the rest in a comment.
    pub fn public_record(&self) -> Record {
        if self.is_table() {
            return self.table_record();
        }
        let mut record = self.record.clone();
        record.remove_tag(tags::SEED);
        if let Some(face) = self.game.roll().filter(|_| self.outcome().is_none()) {
            record.set_tag(tags::ROLL, face.name);
        }
        if self.seats.0.iter().all(|holder| holder.level().is_none()) {
            record.remove_tag(tags::PEOPLE);
        }
        record
    }

    /// Whose turn it is; `None` once the game is over, or while a table's turn list is empty.
    pub fn turn(&self) -> Option<Player> {
        let is_idle =
            self.table.as_ref().is_some_and(|HeldTable(table)| table.deadline().is_none());
        (!is_idle && self.outcome().is_none()).then(|| self.game.position().turn())
    }

    pub(crate) fn note_roll(&mut self) {
        tags::write_roll(&mut self.record, &self.game, self.policy.real_die, self.has_rolled);
    }
}

fn check(setup: &Setup) -> Result<(), Refusal> {
    let start = setup.record.start();
    let seats = setup.seats.len();
    let variant = setup.record.variant();
    let cause = if setup.is_table && variant.open_table().is_none() {
        format!("{} is not played at a table", variant.choice().id())
    } else if !setup.is_table && seats != start.seats() {
        format!("the position is for {} players, not {seats}", start.seats())
    } else if !setup.timings.is_empty() && (setup.timings.len() != seats || seats < 2) {
        "clocks need two seats or more, and a timing for each".to_owned()
    } else {
        return Ok(());
    };
    Err(Refusal::Invalid(cause))
}

fn history_of(game: &Referee, record: &Record) -> Vec<Step> {
    let step = |((position, mv), ply): ((_, Move), &oddboard_record::Ply)| Step {
        remaining: tags::read_clock_comment(ply.comment()),
        ..Step::of(&position, mv)
    };
    game.plies().zip(record.main_line().plies()).map(step).collect()
}
