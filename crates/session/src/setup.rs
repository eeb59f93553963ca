//! How a session begins.

use oddboard_game::{Game, Player};
use oddboard_record::Record;
use oddboard_referee::{Referee, Variant};
use oddboard_search::Level;

use crate::{Holder, Moment, Participant, Policy, Timing, tags};

/// How a session begins. Make one, change what differs, and hand it to [`Session::new`].
///
/// [`Session::new`]: crate::Session::new
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// The game so far, with its tags, comments and variations.
    pub record: Record,
    /// The holder of each seat.
    pub seats: Vec<Holder>,
    /// The time of each seat. If it is empty, no clock runs.
    pub timings: Vec<Timing>,
    /// Decides the rolls and the engine's choices.
    pub seed: u64,
    /// The house rules.
    pub policy: Policy,
    /// When it begins.
    pub began: Moment,
    pub(crate) is_table: bool,
}

impl Setup {
    /// A session that goes on from `game`, which may be at its start.
    pub fn new(game: &Referee, seats: Vec<Holder>, now: Moment) -> Self {
        let mut record = Record::from_game(game);
        if let Some(date) = now.date() {
            record.set_tag(tags::DATE, date);
        }
        tags::write_roll(&mut record, game, false, false);
        Self {
            record,
            seats,
            timings: Vec::new(),
            seed: game.seed(),
            policy: Policy::default(),
            began: now,
            is_table: false,
        }
    }

    /// A session that takes up `record` with its seats, clocks and die.
    ///
    /// `participant` gets every seat that is not the engine's. `seed` serves if the record has none.
    /// Clocks are taken up only in a game for two.
    pub fn resume(record: Record, participant: &Participant, seed: u64, now: Moment) -> Self {
        let is_duel = record.start().seats() == 2;
        Self {
            seats: tags::read_seats(&record, participant),
            timings: if is_duel { tags::read_timings(&record) } else { Vec::new() },
            seed: record.tag(tags::SEED).and_then(|it| it.trim().parse().ok()).unwrap_or(seed),
            policy: Policy { real_die: record.tag(tags::REAL_DIE).is_some(), ..Policy::default() },
            began: now,
            is_table: false,
            record,
        }
    }

    /// What the record says of the seats that people have, such as `1,3` or `none`.
    pub fn stated_people(&self) -> Option<&str> {
        self.record.tag(tags::PEOPLE)
    }

    /// Gives the seats of `people` to `participant`, and all others to the engine.
    ///
    /// Without a `level`, an engine keeps its own or takes the record's. The record keeps the level
    /// even if no engine plays, for a seat that is given up later.
    pub fn seat(&mut self, people: &[Player], participant: &Participant, level: Option<Level>) {
        let usual = level.unwrap_or_else(|| tags::usual_level(&self.record));
        self.record.set_tag(tags::LEVEL, usual.name());
        let holder = |seat: Player| {
            if people.contains(&seat) {
                return Holder::named("", participant);
            }
            let own = self.seats.get(seat.index()).and_then(Holder::level);
            Holder::Engine(level.or(own).unwrap_or(usual))
        };
        self.seats = (0..self.record.start().seats()).map(Player::new).map(holder).collect();
    }

    /// A table that `first` opens, and that others join as they come.
    ///
    /// [`Session::new`](crate::Session::new) refuses it unless the game is played so.
    pub fn table(variant: &Variant, first: Holder, seed: u64, now: Moment) -> Self {
        Self { is_table: true, ..Self::new(&Referee::new(variant, seed), vec![first], now) }
    }
}
