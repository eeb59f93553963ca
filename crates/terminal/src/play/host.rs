//! A session with its screen, its file and its engine.

use std::time::Instant;

use oddboard_record::Record;
use oddboard_referee::{Engine, Referee};
use oddboard_session::{Action, Decision, Moment, Refusal, Session};

use super::beginning::{begin, wall_clock};
use super::error::PlayError;
use super::saving::{GameFile, shell_word};
use super::seats::{keyboard, people};
use super::settings::Settings;
use super::store::Opened;
use super::view::View;
use crate::adviser::Adviser;
use crate::console::Console;

pub(super) struct Host<'a, 'c> {
    pub session: Session,
    pub settings: &'a Settings,
    pub view: View<'a, 'c>,
    pub file: Option<GameFile>,
    pub opponent: Option<Engine>,
    pub adviser: Adviser,
    /// The system's clock can jump, so it is read once and the rest is measured.
    began: (Moment, Instant),
}

impl<'a, 'c> Host<'a, 'c> {
    pub(crate) fn new(
        asked: &Referee,
        opened: Opened,
        settings: &'a Settings,
        console: &'a mut Console<'c>,
    ) -> Result<Self, PlayError> {
        let now = wall_clock();
        let is_resumed = opened.resumed.is_some();
        let session = begin(asked, opened.resumed, settings, now)?;
        let mut host = Self {
            view: View::new(console, session.game()),
            file: opened.file.filter(|file| !file.is_automatic || !people(&session).is_empty()),
            opponent: None,
            adviser: Adviser::default(),
            began: (now, Instant::now()),
            session,
            settings,
        };
        host.welcome(is_resumed, opened.left_unfinished)?;
        Ok(host)
    }

    fn welcome(&mut self, is_resumed: bool, left_unfinished: bool) -> Result<(), PlayError> {
        let Some(file) = &mut self.file else { return Ok(()) };
        let command = file.resume_command(&command(&self.session));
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
    pub(crate) fn leave(self) -> Result<Record, PlayError> {
        if let Some(error) = self.view.unsaved {
            return Err(error);
        }
        if let Some(file) = &self.file {
            self.view
                .console
                .write(&file.farewell(self.session.record(), &command(&self.session)))?;
        }
        Ok(self.session.record().clone())
    }

    pub(crate) fn now(&self) -> Moment {
        self.began.0 + self.began.1.elapsed()
    }

    /// Does `work` on nobody's time.
    pub(crate) fn off_the_clock<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let stopped = Instant::now();
        let result = work(self);
        self.began.1 += stopped.elapsed();
        result
    }

    pub(crate) fn decide(&self, action: Action) -> Result<Decision, Refusal> {
        self.session.decide(&keyboard(), action, self.now())
    }

    /// Applies and saves what the session has decided, or tells why it has refused.
    pub(crate) fn carry_out(
        &mut self,
        decided: Result<Decision, Refusal>,
    ) -> Result<(), PlayError> {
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
    pub(crate) fn save(&mut self) -> Result<(), PlayError> {
        let Some(file) = &mut self.file else { return Ok(()) };
        let saved = file.write(self.session.record());
        if !self.has_a_player() {
            return saved;
        }
        self.view.unsaved = saved.err();
        Ok(())
    }

    /// Whether a person plays, rather than a program or the engine alone.
    pub(crate) fn has_a_player(&self) -> bool {
        self.view.console.is_attended() && !people(&self.session).is_empty()
    }
}

/// The command that begins a game like that of `session`.
fn command(session: &Session) -> String {
    format!("oddboard play {}", shell_word(session.game().variant().name()))
}
