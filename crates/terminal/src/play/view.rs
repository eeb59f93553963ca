//! What the players see: a heading, the board with its margin, and the news under it.

use oddboard_game::{Game, Marks, Move, Notation, Player, Scene, Square, excerpt};
use oddboard_referee::Referee;
use oddboard_session::{Moment, Refusal, Session, Waiting};

use super::error::PlayError;
use super::heading::Heading;
use super::seats::people;
use crate::console::Console;
use crate::layout::{self, alternatives, sentence};
use crate::scoresheet::Scoresheet;

/// The narrowest and the widest margin beside the board.
const MARGIN: [usize; 2] = [18, 44];

/// The latest moves that are told under the board.
const MOVES_TOLD: usize = 2;

pub(super) struct View<'a, 'c> {
    pub console: &'a mut Console<'c>,
    pub sheet: Scoresheet,
    /// Squares that are pointed out until the next line is typed.
    pub marks: Vec<(String, Marks)>,
    /// Why the last save failed, if it did.
    pub unsaved: Option<PlayError>,
    title: String,
    /// The side chosen with `flip`.
    viewer: Option<Player>,
    /// What is said under the board until the next line is typed.
    news: Vec<String>,
    /// The latest moves, in words.
    latest: Vec<String>,
    is_stale: bool,
}

impl<'a, 'c> View<'a, 'c> {
    pub fn new(console: &'a mut Console<'c>, game: &Referee) -> Self {
        Self {
            console,
            sheet: Scoresheet::of(game),
            marks: Vec::new(),
            unsaved: None,
            title: excerpt(&game.start().guide().title),
            viewer: None,
            news: Vec::new(),
            latest: Vec::new(),
            is_stale: true,
        }
    }

    /// Has the board drawn again, even in a transcript.
    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// Says `text` under the board, or at once in a transcript.
    pub fn tell(&mut self, text: impl Into<String>) -> Result<(), PlayError> {
        if self.console.is_attended() || !self.marks.is_empty() {
            self.news.push(text.into());
            return Ok(());
        }
        Ok(self.console.say(&text.into())?)
    }

    pub fn refuse(&mut self, refusal: &Refusal) -> Result<(), PlayError> {
        self.tell(sentence(&refusal.to_string()))
    }

    /// The next line. What was said about the last one goes.
    pub fn ask(&mut self, prompt: &str, offers: Vec<String>) -> Result<Option<String>, PlayError> {
        self.news.clear();
        self.marks.clear();
        Ok(self.console.ask(prompt, offers)?)
    }

    /// Tells of `mv`, and adds it to the sheet.
    pub fn announce(&mut self, mv: Move) -> Result<(), PlayError> {
        let cursor = self.sheet.cursor();
        let position = cursor.position();
        let mut text = format!("{} {}", cursor.label(), position.player_name(position.turn()));
        text.extend(position.face(mv).map(|face| format!(" rolls {} and", face.name)));
        text += &format!(" plays {}", position.short_move(mv));
        text.extend(position.remark(mv).map(|it| format!(": {}", it.trim_end_matches('.'))));
        self.sheet.add(mv);
        if !self.console.redraws() {
            return Ok(self.console.say(&text)?);
        }
        self.latest.push(text);
        self.latest.drain(..self.latest.len().saturating_sub(MOVES_TOLD));
        Ok(())
    }

    /// Catches up with a `game` whose moves have been taken back.
    pub fn follow(&mut self, game: &Referee) {
        self.sheet = Scoresheet::of(game);
        self.latest.clear();
    }

    /// The side from which the board is seen: that of the person who moves next.
    pub fn viewer(&self, session: &Session) -> Player {
        let people = people(session);
        let next = people.iter().find(|&&seat| seat >= session.game().position().turn());
        self.viewer.or(next.or(people.first()).copied()).unwrap_or(Player::new(0))
    }

    pub fn flip(&mut self, session: &Session) {
        self.viewer = Some(Player::new(self.viewer(session).number() % session.seats().len()));
        self.invalidate();
    }

    pub fn heading(&self, session: &Session, now: Moment) -> Heading {
        Heading::new(&self.title, session, now, self.console)
    }

    /// Shows the game, with `status` under it. A transcript repeats nothing that it has shown.
    pub fn draw(
        &mut self,
        session: &Session,
        now: Moment,
        status: &[String],
    ) -> Result<(), PlayError> {
        let is_due = std::mem::take(&mut self.is_stale) || self.console.redraws();
        let mut lines = Vec::new();
        if is_due || !self.marks.is_empty() {
            let picture = format!("{}\n{}", self.heading(session, now).text(), self.board(session));
            self.console.clear()?;
            self.console.write(&picture)?;
            lines.extend(self.latest.iter().chain(status).cloned());
            if self.console.overflows(picture.lines().count()) {
                let advice = "scroll up, or enlarge the window";
                lines.push(format!("The top of the board is out of sight: {advice}."));
            }
        }
        lines.extend(self.unsaved.iter().map(|it| format!("NOT SAVED: {it}. Try `save FILE`.")));
        Ok(lines.iter().chain(&self.news).try_for_each(|line| self.console.say(line))?)
    }

    fn board(&self, session: &Session) -> String {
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
        let board = oddboard_render::text(&scene, &self.console.style(self.viewer(session)));
        let room = layout::room_beside(&board, self.console.width()).min(MARGIN[1]);
        if room < MARGIN[0] || !self.console.is_attended() {
            return board;
        }
        let rows = board.lines().count();
        let latest = layout::last(self.sheet.rounds(), rows).iter();
        let margin: Vec<_> = latest.flat_map(|round| layout::wrap(round, room)).collect();
        layout::beside(&board, layout::last(&margin, rows))
    }

    /// What a person has to know to move: the roll, a check, and how to type.
    pub fn status(&self, session: &Session) -> Vec<String> {
        let game = session.game();
        let position = game.position();
        let name = position.player_name(position.turn());
        let mut status = Vec::new();
        if squares(&position.scene()).any(|square| square.marks.contains(Marks::CHECK)) {
            status.push(format!("{name} is in check."));
        }
        if let Waiting::Roll(_) = session.waiting() {
            let faces: Vec<_> =
                game.faces().iter().map(|it| format!("{} ({})", it.name, it.letter)).collect();
            status.push(format!("Roll for {name} until it shows {}.", alternatives(&faces)));
            return status;
        }
        if let Some(roll) = game.roll() {
            let mut text = format!("{name} rolls {}: the marked pieces may move.", roll.name);
            for remark in game.allowed_moves().iter().filter_map(|&mv| position.remark(mv)) {
                let remark = format!(" {}", sentence(&remark));
                text.extend((!text.contains(&remark)).then_some(remark));
            }
            status.push(text);
        }
        status.extend(self.console.is_attended().then(|| reminder(game)));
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
    format!(
        "Type a move like {forms}; or {}hint, undo, rules, help, quit",
        moves.unwrap_or_default()
    )
}

pub(super) fn squares(scene: &Scene) -> impl Iterator<Item = &Square> {
    scene.panels.iter().flat_map(|panel| &panel.squares)
}
