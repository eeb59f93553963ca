//! What the players see: a heading, the board with its margin, and the news under it.

use std::time::Duration;

use oddboard_game::{Game, Marks, Notation, Player, excerpt, printable};
use oddboard_record::Cursor;
use oddboard_referee::Referee;

use super::saving::SaveFile;
use super::session::Session;
use super::showing::squares;
use super::store::Opened;
use super::{PlayError, seats, timing};
use crate::layout::{self, sentence};

/// The narrowest and the widest margin beside the board.
const MARGIN: [usize; 2] = [18, 44];

/// The latest moves that are told under the board.
const MOVES_TOLD: usize = 2;

pub(super) struct View {
    title: String,
    /// The side chosen with `flip`.
    pub viewer: Option<Player>,
    /// Squares that are pointed out until the next line is typed.
    pub marks: Vec<(String, Marks)>,
    /// What is said under the board until the next line is typed.
    pub news: Vec<String>,
    /// The latest moves, in words.
    pub latest: Vec<String>,
    is_stale: bool,
    was_resumed: bool,
    left_unfinished: bool,
}

impl View {
    pub fn new(game: &Referee, opened: &Opened) -> Self {
        let start = opened.resumed.as_ref().map_or(game.start(), |record| record.start());
        Self {
            title: excerpt(&start.guide().title),
            viewer: None,
            marks: Vec::new(),
            news: Vec::new(),
            latest: Vec::new(),
            is_stale: true,
            was_resumed: opened.resumed.is_some(),
            left_unfinished: opened.left_unfinished,
        }
    }

    /// Has the board drawn again, even in a transcript.
    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }
}

impl Session<'_, '_> {
    /// Says `text` under the board, or at once in a transcript.
    pub fn tell(&mut self, text: impl Into<String>) -> Result<(), PlayError> {
        if self.console.is_attended() || !self.view.marks.is_empty() {
            self.view.news.push(text.into());
            return Ok(());
        }
        Ok(self.console.say(&text.into())?)
    }

    pub fn report_move(&mut self, announcement: &str) -> Result<(), PlayError> {
        if !self.console.redraws() {
            return Ok(self.console.say(announcement)?);
        }
        self.view.latest.push(announcement.to_owned());
        self.view.latest.drain(..self.view.latest.len().saturating_sub(MOVES_TOLD));
        Ok(())
    }

    pub fn welcome(&mut self) -> Result<(), PlayError> {
        if let Some(file) = self.file.as_ref().filter(|_| self.view.was_resumed) {
            let source = if file.is_automatic {
                "your last game".into()
            } else {
                file.path().to_string_lossy()
            };
            return self.tell(format!("Resumed {source}."));
        }
        let Some(file) = self.file.as_ref().filter(|file| file.is_automatic) else { return Ok(()) };
        let command = file.resume_command(self.game.variant().choice());
        self.tell(if self.view.left_unfinished {
            format!("For your unfinished game, quit and run: {command}")
        } else {
            format!("Every move is saved. To go on another day: {command}")
        })
    }

    pub fn farewell(&mut self) -> Result<(), PlayError> {
        let is_saved = |file: &&SaveFile| file.holds_game() && self.unsaved().is_none();
        let Some(file) = self.file.as_ref().filter(is_saved) else { return Ok(()) };
        let mut lines = vec![format!("The game is saved in {}", file.path().display())];
        if self.game.outcome().is_none() {
            lines.push(format!("To go on: {}", file.resume_command(self.game.variant().choice())));
        }
        Ok(lines.iter().try_for_each(|line| self.console.write(&(printable(line) + "\n")))?)
    }

    /// The side from which the board is seen: that of the person who moves next.
    pub fn viewer(&self) -> Player {
        let (turn, people) = (self.game.position().turn(), self.people.seats());
        let next = people.iter().find(|&&seat| seat >= turn).or(people.first());
        self.view.viewer.or(next.copied()).unwrap_or(Player::new(0))
    }

    /// Shows the game, with `status` under it. A transcript repeats nothing that it has shown.
    pub fn draw(&mut self, status: &[String]) -> Result<(), PlayError> {
        let is_due = std::mem::take(&mut self.view.is_stale) || self.console.redraws();
        let mut lines = Vec::new();
        if is_due || !self.view.marks.is_empty() {
            let picture = format!("{}\n{}", self.heading()(), self.board());
            self.console.clear()?;
            self.console.write(&picture)?;
            lines.extend(self.view.latest.iter().chain(status).cloned());
            if self.console.overflows(picture.lines().count()) {
                lines.push(
                    "The top of the board is out of sight: scroll up, or enlarge the window."
                        .to_owned(),
                );
            }
        }
        lines.extend(self.unsaved().map(|error| format!("NOT SAVED: {error}. Try `save FILE`.")));
        lines.extend(self.view.news.iter().cloned());
        if !self.console.redraws() {
            self.view.news.clear();
        }
        Ok(lines.iter().try_for_each(|line| self.console.say(line))?)
    }

    /// Does `work`, with the mover's clock ticking on the screen.
    pub fn while_clocks_run<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if self.clock.is_none() || !self.console.redraws() {
            return work(self);
        }
        timing::ticking(self.heading(), || work(self))
    }

    /// Makes the top line, which changes with the time.
    fn heading(&self) -> impl Fn() -> String + Send + use<> {
        let (position, began) = (self.game.position(), self.turn_began);
        let running = self.game.outcome().is_none().then(|| position.turn());
        let seat = |seat| {
            let remaining = self.clock.as_ref().map(|clock| clock.time_left(seat).remaining);
            (format!("{}: {}", excerpt(&self.name(seat)), self.occupant(seat)), remaining, seat)
        };
        let (mut title, mut players) = (self.view.title.clone(), Vec::new());
        if position.players() <= 2 {
            players.extend(seats::seats(position).map(seat));
        } else if self.people.seats().len() < position.players() {
            title += &format!("   {} players   engine: {}", position.players(), self.request.level);
        }
        let width = self.console.width();
        move || {
            let describe = |(who, remaining, seat): &(String, Option<Duration>, Player)| {
                let used = if running == Some(*seat) { began.elapsed() } else { Duration::ZERO };
                let face = remaining.map(|left| timing::face(left.saturating_sub(used)));
                format!("   {who}{}", face.map_or(String::new(), |face| format!(" {face}")))
            };
            let players: String = players.iter().map(describe).collect();
            let fits =
                players.is_empty() || title.chars().count() + players.chars().count() < width;
            if fits { title.clone() + &players } else { players.trim_start().to_owned() }
        }
    }

    fn occupant(&self, seat: Player) -> String {
        match (self.people.has(seat), self.people.seats().len()) {
            (true, 1) => "you".to_owned(),
            (true, _) => "person".to_owned(),
            (false, _) => format!("engine ({})", self.request.level),
        }
    }

    fn board(&self) -> String {
        let mut scene = self.game.scene();
        if self.view.marks.is_empty() && self.shows_roll() {
            for mv in self.game.allowed_moves() {
                let from = self.game.position().gesture(mv).from;
                from.iter().for_each(|square| scene.mark(square, Marks::SELECTED));
            }
        }
        self.view.marks.iter().for_each(|(square, marks)| scene.mark(square, *marks));
        let board = oddboard_render::text(&scene, &self.console.style(self.viewer()));
        let room = layout::room_beside(&board, self.console.width()).min(MARGIN[1]);
        if room < MARGIN[0] || !self.console.is_attended() {
            return board;
        }
        layout::beside(&board, &self.margin(room, board.lines().count()))
    }

    /// As many of the latest moves as fit.
    fn margin(&self, width: usize, rows: usize) -> Vec<String> {
        let cursor = Cursor::new(self.game.start().clone());
        let rounds = layout::rounds(cursor, self.game.moves().iter().copied());
        let lines: Vec<_> = rounds.iter().flat_map(|round| layout::wrap(round, width)).collect();
        lines[lines.len().saturating_sub(rows)..].to_vec()
    }

    fn shows_roll(&self) -> bool {
        self.game.outcome().is_none() && !self.awaits_roll() && self.game.roll().is_some()
    }

    /// What a person has to know to move: the roll, a check, and how to type.
    pub fn status(&self) -> Vec<String> {
        let (position, allowed) = (self.game.position(), self.game.allowed_moves());
        let (name, mut status) = (self.name(position.turn()), Vec::new());
        if squares(&position.scene()).any(|square| square.marks.contains(Marks::CHECK)) {
            status.push(format!("{name} is in check."));
        }
        if self.awaits_roll() {
            let faces = self.game.faces();
            let faces: Vec<_> =
                faces.iter().map(|it| format!("{} ({})", it.name, it.letter)).collect();
            status
                .push(format!("Roll for {name} until it shows {}.", layout::alternatives(&faces)));
            return status;
        }
        if let Some(roll) = self.game.roll() {
            let mut parts =
                vec![format!("{name} rolls {}: the marked pieces may move.", roll.name)];
            for remark in allowed.iter().filter_map(|&mv| position.remark(mv)) {
                let remark = sentence(&remark);
                parts.extend((!parts.contains(&remark)).then_some(remark));
            }
            status.push(parts.join(" "));
        }
        if self.console.is_attended() {
            status.push(self.reminder());
        }
        status
    }

    /// One line on what to type, with a move that is possible now.
    fn reminder(&self) -> String {
        let (position, allowed) = (self.game.position(), self.game.allowed_moves());
        let example = allowed[allowed.len() / 2];
        let (short, long) = (position.short_move(example), position.long_move(example));
        let forms = if short == long || self.game.roll().is_some() {
            short
        } else {
            format!("{short} or {long}")
        };
        let moves = position.gesture(example).from.map(|from| format!("moves {from}, "));
        format!(
            "Type a move like {forms}; or {}hint, undo, rules, help, quit",
            moves.unwrap_or_default()
        )
    }
}
