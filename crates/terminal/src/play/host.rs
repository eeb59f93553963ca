//! A session with its screen, its file and its engine.

use std::time::{Instant, UNIX_EPOCH};

use oddboard_game::{Game, printable};
use oddboard_record::Record;
use oddboard_referee::{Engine, Referee};
use oddboard_session::{Action, Decision, Moment, Refusal, Resigning, Session, Setup, Timing};

use super::error::PlayError;
use super::saving::GameFile;
use super::seats::{self, keyboard, people};
use super::settings::Settings;
use super::store::Opened;
use super::view::View;
use crate::console::Console;

pub(super) struct Host<'a, 'c> {
    pub session: Session,
    pub settings: &'a Settings,
    pub view: View<'a, 'c>,
    pub file: Option<GameFile>,
    pub opponent: Option<Engine>,
    /// The engine that gives advice. It is not the opponent, so that asking changes no game.
    pub adviser: Option<Engine>,
    /// The system's clock can jump, so it is read once and the rest is measured.
    began: (Moment, Instant),
}

impl<'a, 'c> Host<'a, 'c> {
    pub fn new(
        asked: &Referee,
        opened: Opened,
        settings: &'a Settings,
        console: &'a mut Console<'c>,
    ) -> Result<Self, PlayError> {
        let now = Moment::from(UNIX_EPOCH.elapsed().unwrap_or_default());
        let is_resumed = opened.resumed.is_some();
        let setup = match opened.resumed {
            Some(record) => Setup::resume(record, &keyboard(), asked.seed(), now),
            None => Setup::new(asked, Vec::new(), now),
        };
        let session = start(setup, settings)?;
        let mut host = Self {
            view: View::new(console, session.game()),
            file: opened.file.filter(|file| !file.is_automatic || !people(&session).is_empty()),
            opponent: None,
            adviser: None,
            began: (now, Instant::now()),
            session,
            settings,
        };
        host.welcome(is_resumed, opened.left_unfinished)?;
        Ok(host)
    }

    fn welcome(&mut self, is_resumed: bool, left_unfinished: bool) -> Result<(), PlayError> {
        let Some(file) = &mut self.file else { return Ok(()) };
        let command = file.resume_command(self.session.game().variant().choice());
        self.view.tell(match (is_resumed, file.is_automatic) {
            (true, true) => "Resumed your last game.".to_owned(),
            (true, false) => format!("Resumed {}.", file.path().display()),
            // A file that cannot be written is refused before the game, not in the middle of it.
            (false, false) => return file.write(self.session.record()),
            _ if left_unfinished => format!("For your unfinished game, quit and run: {command}"),
            _ => format!("Every move is saved. To go on another day: {command}"),
        })
    }

    /// Says where the game is, and gives its record.
    pub fn leave(self) -> Result<Record, PlayError> {
        if let Some(error) = self.view.unsaved {
            return Err(error);
        }
        if let Some(file) = self.file.filter(|file| !file.is_blank()) {
            let mut lines = vec![format!("The game is saved in {}", file.path().display())];
            if self.session.outcome().is_none() {
                let variant = self.session.game().variant().choice();
                lines.push(format!("To go on: {}", file.resume_command(variant)));
            }
            lines.iter().try_for_each(|line| self.view.console.write(&(printable(line) + "\n")))?;
        }
        Ok(self.session.record().clone())
    }

    pub fn now(&self) -> Moment {
        self.began.0 + self.began.1.elapsed()
    }

    /// Does `work` on nobody's time.
    pub fn off_the_clock<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let stopped = Instant::now();
        let result = work(self);
        self.began.1 += stopped.elapsed();
        result
    }

    pub fn decide(&self, action: Action) -> Result<Decision, Refusal> {
        self.session.decide(&keyboard(), action, self.now())
    }

    /// Applies and saves what the session has decided, or tells why it has refused.
    pub fn carry_out(&mut self, decided: Result<Decision, Refusal>) -> Result<(), PlayError> {
        let decision = match decided {
            Ok(decision) => decision,
            Err(refusal) => return self.view.refuse(&refusal),
        };
        let mv = decision.mv();
        self.session.apply(decision);
        self.view.invalidate();
        self.off_the_clock(Self::save)?;
        // A move is acknowledged only once it is in the file.
        mv.map_or(Ok(()), |mv| self.view.announce(mv))
    }

    /// Writes the file. A person is told of a failure and plays on; a program is stopped.
    pub fn save(&mut self) -> Result<(), PlayError> {
        let Some(file) = &mut self.file else { return Ok(()) };
        let saved = file.write(self.session.record());
        if !self.has_a_player() {
            return saved;
        }
        self.view.unsaved = saved.err();
        Ok(())
    }

    /// Whether a person plays, rather than a program or the engine alone.
    pub fn has_a_player(&self) -> bool {
        self.view.console.is_attended() && !people(&self.session).is_empty()
    }
}

/// The session of `setup`, with all that `settings` do not leave open.
fn start(mut setup: Setup, settings: &Settings) -> Result<Session, PlayError> {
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
