//! The state of a game at the prompt, and its turns.

use std::time::Instant;

use oddboard_game::{Game, Move, Notation, Outcome, Player, Reason, scramble};
use oddboard_record::{Cursor, Record};
use oddboard_referee::{Clock, Engine, Referee};
use oddboard_search::Request;

use super::saving::SaveFile;
use super::seats::{self, People};
use super::store::{self, Opened};
use super::view::View;
use super::{PlayError, Settings, timing};
use crate::Console;
use crate::layout::sentence;

const SEED_TAG: &str = "Seed";
const PEOPLE_TAG: &str = "People";
const LEVEL_TAG: &str = "Level";
/// Present if rolls come from a real die: the pending one, or `-`.
const DIE_TAG: &str = "RealDie";

/// How the names of the engine and of a person begin in a record.
const ENGINE_NAME: &str = "oddboard";
const PERSON_NAME: &str = "Human";

/// The turns after which engines stop, in a game without a draw by repetition and in one with it.
const MOST_TURNS: [usize; 2] = [1_000, 10_000];

pub(super) struct Session<'a, 'c> {
    pub console: &'a mut Console<'c>,
    pub settings: &'a Settings,
    pub game: Referee,
    pub record: Record,
    pub people: People,
    pub request: Request,
    pub clock: Option<Clock>,
    pub turn_began: Instant,
    pub file: Option<SaveFile>,
    pub view: View,
    /// The engine that gives hints. The opponent is another, so that a hint changes no game.
    pub adviser: Option<Engine>,
    pub real_die: bool,
    /// Whether the pending roll was typed in.
    pub has_typed_roll: bool,
    opponent: Option<Engine>,
    /// Why the last save failed, if it did.
    unsaved: Option<PlayError>,
}

/// Whether to stay at the prompt.
#[derive(PartialEq, Eq)]
pub(super) enum Flow {
    Stay,
    Leave,
}

impl<'a, 'c> Session<'a, 'c> {
    pub fn new(
        asked: &Referee,
        opened: Opened,
        settings: &'a Settings,
        console: &'a mut Console<'c>,
    ) -> Result<Self, PlayError> {
        let view = View::new(asked, &opened);
        let mut record = opened.resumed.unwrap_or_else(|| new_record(asked));
        if record.tag(SEED_TAG).is_none() {
            record.set_tag(SEED_TAG, asked.seed().to_string());
        }
        let mut game = record.to_game();
        let people = settings.people.as_deref().or(record.tag(PEOPLE_TAG)).unwrap_or("1");
        let people = People::parse(people, game.position())?;
        let clock = start_clock(&mut record, settings)?;
        let level = record.tag(LEVEL_TAG).and_then(|level| level.parse().ok());
        Ok(Self {
            has_typed_roll: record.tag(DIE_TAG).is_some_and(|roll| game.set_roll(roll).is_ok()),
            real_die: settings.real_die || record.tag(DIE_TAG).is_some(),
            request: settings.request(level, clock.is_some()),
            file: opened.file.filter(|file| !file.is_automatic || !people.is_empty()),
            turn_began: Instant::now(),
            adviser: None,
            opponent: None,
            unsaved: None,
            console,
            settings,
            game,
            record,
            people,
            clock,
            view,
        })
    }

    pub fn run(mut self) -> Result<Record, PlayError> {
        // A file that cannot be written is refused before the game, not in the middle of it.
        if self.file.as_ref().is_some_and(|file| !file.is_automatic && !file.holds_game()) {
            self.save()?;
            self.unsaved.take().map_or(Ok(()), Err)?;
        }
        self.welcome()?;
        let first_ply = self.game.moves().len();
        while self.next_step(self.game.moves().len().saturating_sub(first_ply))? == Flow::Stay {}
        self.farewell()?;
        self.record.follow(&self.game);
        self.unsaved.map_or(Ok(self.record), Err)
    }

    fn next_step(&mut self, turns: usize) -> Result<Flow, PlayError> {
        if let Some(ending) = self.ending(turns) {
            self.draw(&[ending])?;
            let can_reopen = self.console.is_attended() && !self.people.is_empty();
            return if can_reopen { self.after_the_end() } else { Ok(Flow::Leave) };
        }
        if self.awaits_roll() || self.people.has(self.game.position().turn()) {
            return self.take_a_line();
        }
        self.engine_turn().map(|()| Flow::Stay)
    }

    /// Why no more moves are played, after so many `turns` in this sitting.
    fn ending(&self, turns: usize) -> Option<String> {
        let position = self.game.position();
        let usual = MOST_TURNS[usize::from(position.repetition_outcome().is_some())];
        if let Some(outcome) = self.game.outcome() {
            Some(sentence(&position.outcome_text(outcome)))
        } else if position.count_moves() == 0 {
            Some("The game is unfinished: nobody can move.".to_owned())
        } else if self.people.is_empty() && turns >= self.settings.most_turns.unwrap_or(usual) {
            Some(format!("The game is unfinished: it stops at the limit of {turns} turns."))
        } else {
            None
        }
    }

    pub fn awaits_roll(&self) -> bool {
        self.real_die && !self.has_typed_roll && self.game.faces().len() > 1
    }

    fn engine_turn(&mut self) -> Result<(), PlayError> {
        let mover = self.game.position().turn();
        if self.console.redraws() {
            self.draw(&[format!("{} is thinking...", self.name(mover))])?;
            if self.people.is_empty() {
                std::thread::sleep(self.settings.pause);
            }
        }
        self.turn_began = Instant::now();
        let mut request = self.request.clone();
        request.seed = scramble(self.game.seed().wrapping_add(self.game.moves().len() as u64));
        request.clock = self.clock.as_ref().map(|clock| clock.time_left(mover));
        let report = self.while_clocks_run(|session| {
            let engine = session.opponent.get_or_insert_with(|| session.game.variant().engine());
            engine.choose(&session.game, &request)
        });
        self.make_move(report.best().expect("a search gives a move whenever one is legal"))
    }

    /// Plays `mv`, which is allowed, if it comes in time.
    pub fn make_move(&mut self, mv: Move) -> Result<(), PlayError> {
        let (mover, used) = (self.game.position().turn(), self.turn_began.elapsed());
        if self.clock.as_mut().is_some_and(|clock| !clock.charge(mover, used)) {
            return self.lose(Reason::Time);
        }
        let announcement = self.announcement(mv);
        self.game.play(mv).expect("the move is an allowed one");
        self.record.follow(&self.game);
        if let Some(clock) = &self.clock {
            let comment = timing::comment(clock.time_left(mover).remaining);
            self.record.set_comment(self.game.moves().len() - 1, comment);
        }
        self.begin_turn()?;
        self.report_move(&announcement)
    }

    /// Saves the game as it stands, and starts the mover's clock.
    pub fn begin_turn(&mut self) -> Result<(), PlayError> {
        self.has_typed_roll = false;
        self.view.invalidate();
        self.save()?;
        self.turn_began = Instant::now();
        Ok(())
    }

    /// Ends a game for two against the mover.
    pub fn lose(&mut self, reason: Reason) -> Result<(), PlayError> {
        let position = self.game.position();
        self.game.declare(Outcome::win(seats::next(position.turn(), position), reason));
        self.begin_turn()
    }

    fn announcement(&self, mv: Move) -> String {
        let position = self.game.position();
        let mut cursor = Cursor::new(self.game.start().clone());
        self.game.moves().iter().for_each(|&earlier| cursor.step(earlier));
        let roll = position.face(mv).map(|face| format!(" rolls {} and", face.name));
        let remark = position.remark(mv).map(|it| format!(": {}", it.trim_end_matches('.')));
        let (roll, remark) = (roll.unwrap_or_default(), remark.unwrap_or_default());
        let (name, text) = (self.name(position.turn()), position.short_move(mv));
        format!("{} {name}{roll} plays {text}{remark}", cursor.label())
    }

    pub fn name(&self, player: Player) -> String {
        self.game.position().player_name(player)
    }

    /// Writes the file. A person is told of a failure and plays on; a program is stopped.
    pub fn save(&mut self) -> Result<(), PlayError> {
        self.update_record();
        self.unsaved = self.file.as_mut().and_then(|file| file.write(&self.record).err());
        if self.console.is_attended() && !self.people.is_empty() {
            return Ok(());
        }
        self.unsaved.take().map_or(Ok(()), Err)
    }

    pub fn unsaved(&self) -> Option<&PlayError> {
        self.unsaved.as_ref()
    }

    pub fn update_record(&mut self) {
        self.record.follow(&self.game);
        self.record.set_tag(PEOPLE_TAG, self.people.text());
        self.record.set_tag(LEVEL_TAG, self.request.level.name());
        if self.real_die {
            let roll = self.game.roll().filter(|_| self.has_typed_roll);
            self.record.set_tag(DIE_TAG, roll.map_or("-", |face| face.name));
        }
        let engine = format!("{ENGINE_NAME} {}", self.request.level);
        for seat in seats::seats(self.game.position()) {
            let tag = match (self.game.position().players(), seat.index()) {
                (2, 0) => "White".to_owned(),
                (2, _) => "Black".to_owned(),
                _ => format!("Player{}", seat.number()),
            };
            let is_ours =
                |name: &str| ["?", PERSON_NAME].contains(&name) || name.starts_with(ENGINE_NAME);
            if self.record.tag(&tag).is_none_or(is_ours) {
                self.record.set_tag(tag, if self.people.has(seat) { PERSON_NAME } else { &engine });
            }
        }
    }
}

fn new_record(game: &Referee) -> Record {
    let mut record = Record::from_game(game);
    record.set_tag("Date", store::today());
    record
}

fn start_clock(record: &mut Record, settings: &Settings) -> Result<Option<Clock>, PlayError> {
    match (settings.clock, record.start().players()) {
        (Some(control), 2) => timing::set_control(record, control),
        (None, 2) => {}
        (Some(_), players) => return Err(PlayError::Clock(players)),
        (None, _) => return Ok(None),
    }
    Ok(timing::control(record).map(|control| timing::clock(record, control)))
}
