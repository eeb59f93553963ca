//! What the players are shown and told.

use oddboard_game::{Game, Marks, Move, Notation, Player, Scene, excerpt};
use oddboard_referee::Referee;
use oddboard_session::{Moment, Refusal, Session, Waiting};

use super::error::PlayError;
use super::heading::Heading;
use super::seats::people;
use crate::console::Console;
use crate::layout::{alternatives, sentence};
use crate::material::squares;
use crate::scoresheet::Scoresheet;
use crate::screen::{Note, Screen};

pub(super) struct View<'a, 'c> {
    pub console: &'a mut Console<'c>,
    pub sheet: Scoresheet,
    /// Squares that are pointed out until the next line is typed.
    pub marks: Vec<(String, Marks)>,
    /// Why the last save failed, if it did.
    pub unsaved: Option<PlayError>,
    pub title: String,
    /// The side chosen with `flip`.
    viewer: Option<Player>,
    /// What is said under the board until the next line is typed.
    news: Vec<String>,
    /// The moves of the last round, in words.
    latest: Vec<String>,
    /// The rows that the last board left under it.
    pub room: usize,
    is_stale: bool,
}

impl<'a, 'c> View<'a, 'c> {
    pub(crate) fn new(console: &'a mut Console<'c>, game: &Referee) -> Self {
        Self {
            console,
            sheet: Scoresheet::of(game),
            marks: Vec::new(),
            unsaved: None,
            title: excerpt(&game.start().guide().title),
            viewer: None,
            news: Vec::new(),
            latest: Vec::new(),
            room: usize::MAX,
            is_stale: true,
        }
    }

    /// Has the board drawn again, even in a transcript.
    pub(crate) fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// Says `text` under the board, or at once in a transcript.
    pub(crate) fn tell(&mut self, text: impl Into<String>) -> Result<(), PlayError> {
        if self.console.is_attended() || !self.marks.is_empty() {
            self.news.push(text.into());
            return Ok(());
        }
        Ok(self.console.say(&text.into())?)
    }

    /// Says `paragraphs` under the board if they fit there, and else on a page.
    pub(crate) fn tell_all(&mut self, paragraphs: Vec<String>) -> Result<(), PlayError> {
        let fitting = self.console.page_if_over(paragraphs, self.room)?;
        fitting.into_iter().try_for_each(|text| self.tell(text))
    }

    pub(crate) fn refuse(&mut self, refusal: &Refusal) -> Result<(), PlayError> {
        self.tell(sentence(&refusal.to_string()))
    }

    /// The next line. What was said about the last one goes.
    pub(crate) fn ask(
        &mut self,
        prompt: &str,
        offers: Vec<String>,
    ) -> Result<Option<String>, PlayError> {
        self.news.clear();
        self.marks.clear();
        Ok(self.console.ask(prompt, offers)?)
    }

    /// Tells of `mv`, and adds it to the sheet.
    pub(crate) fn announce(&mut self, mv: Move) -> Result<(), PlayError> {
        let position = self.sheet.cursor.position();
        let players = position.players();
        let is_crowd = position.seats() > 2;
        let name = position.player_name(position.turn());
        let short = position.short_move(mv);
        let mut text = format!("{} {name}", self.sheet.cursor.label());
        text.extend(position.face(mv).map(|face| format!(" rolls {} and", face.name)));
        text += &format!(" plays {short}");
        text.extend(position.remark(mv).map(|it| format!(": {}", it.trim_end_matches('.'))));
        self.sheet.add(mv);
        if !self.console.redraws() {
            self.console.say(&text)?;
        }
        if self.console.rows().is_some() {
            let brief = format!("{}:{short}", name.trim_start_matches("Player "));
            self.latest.push(if is_crowd { brief } else { text });
            self.latest.drain(..self.latest.len().saturating_sub(players));
        }
        Ok(())
    }

    /// Catches up with a `game` whose moves have been taken back.
    pub(crate) fn follow(&mut self, game: &Referee) {
        self.sheet = Scoresheet::of(game);
        self.latest.clear();
    }

    /// The side from which the board is seen: that of the person who moves next.
    pub(crate) fn viewer(&self, session: &Session) -> Player {
        let people = people(session);
        let next = people.iter().find(|&&seat| seat >= session.game().position().turn());
        self.viewer.or(next.or(people.first()).copied()).unwrap_or(Player::new(0))
    }

    pub(crate) fn flip(&mut self, session: &Session) {
        self.viewer = Some(Player::new(self.viewer(session).number() % session.seats().len()));
        self.invalidate();
    }

    pub(crate) fn switch_glyphs(&mut self) {
        self.console.switch_glyphs();
        self.invalidate();
    }

    pub(crate) fn heading(&self, session: &Session, now: Moment) -> Heading {
        Heading::new(&self.title, session, now, self.console)
    }

    /// Shows the game, with `status` under it. A transcript repeats nothing that it has shown.
    pub(crate) fn draw(
        &mut self,
        session: &Session,
        now: Moment,
        status: Vec<(Note, String)>,
    ) -> Result<(), PlayError> {
        let unsaved =
            self.unsaved.iter().map(|error| format!("NOT SAVED: {error}. Try `save FILE`."));
        let news: Vec<_> = self.news.iter().cloned().chain(unsaved).collect();
        let is_due = std::mem::take(&mut self.is_stale) || self.console.rows().is_some();
        if !is_due && self.marks.is_empty() {
            return Ok(news.iter().try_for_each(|text| self.console.say(text))?);
        }
        let game = session.game();
        let mut notes: Vec<_> = self.latest.iter().map(|text| (Note::Move, text.clone())).collect();
        if game.position().seats() > 2 && !notes.is_empty() {
            notes = vec![(Note::Move, self.latest.join("  "))];
        }
        notes.extend(status);
        notes.extend(news.into_iter().map(|text| (Note::News, text)));
        let screen = Screen {
            heading: self.heading(session, now).text(),
            scene: self.scene(session),
            viewer: self.viewer(session),
            sheet: &self.sheet,
            game,
            notes,
        };
        self.room = screen.draw(self.console)?;
        Ok(())
    }

    /// The position, with what is pointed out or else the pieces that the roll lets move.
    fn scene(&self, session: &Session) -> Scene {
        let game = session.game();
        let mut scene = game.scene();
        let is_rolled = !matches!(session.waiting(), Waiting::Roll(_) | Waiting::Over);
        if self.marks.is_empty() && is_rolled && game.roll().is_some() {
            for mv in game.allowed_moves() {
                let from = game.position().gesture(mv).from;
                from.iter().for_each(|square| scene.mark(square, Marks::SELECTED));
            }
        }
        self.marks.iter().for_each(|(square, marks)| scene.mark(square, *marks));
        scene
    }

    /// What a person has to know to move: the roll, a check, and how to type.
    pub(crate) fn status(&self, session: &Session) -> Vec<(Note, String)> {
        let game = session.game();
        let position = game.position();
        let name = position.player_name(position.turn());
        let mut status = Vec::new();
        if squares(&position.scene()).any(|square| square.marks.contains(Marks::CHECK)) {
            status.push((Note::Status, format!("{name} is in check.")));
        }
        if let Waiting::Roll(_) = session.waiting() {
            let faces: Vec<_> =
                game.faces().iter().map(|it| format!("{} ({})", it.name, it.letter)).collect();
            status.push((
                Note::Status,
                format!("Roll for {name} until it shows {}.", alternatives(&faces)),
            ));
            return status;
        }
        if let Some(roll) = game.roll() {
            let mut text = format!("{name} rolls {}: the marked pieces may move.", roll.name);
            for remark in game.allowed_moves().iter().filter_map(|&mv| position.remark(mv)) {
                let remark = format!(" {}", sentence(&remark));
                text.extend((!text.contains(&remark)).then_some(remark));
            }
            status.push((Note::Status, text));
        }
        status.extend(self.console.is_attended().then(|| (Note::Reminder, reminder(game))));
        status
    }
}

/// One line on what to type, with a move that is possible now.
fn reminder(game: &Referee) -> String {
    let position = game.position();
    let allowed = game.allowed_moves();
    let example = allowed[allowed.len() / 2];
    let mut forms = position.short_move(example);
    let long = position.long_move(example);
    if forms != long && game.roll().is_none() {
        forms += &format!(" or {long}");
    }
    let moves = position.gesture(example).from.map(|from| format!("moves {from}, "));
    format!("Type a move like {forms}; or {}hint, undo, help, quit", moves.unwrap_or_default())
}
