//! What is typed at the prompt.

use std::path::PathBuf;

use oddboard_game::{Game, MoveError, Notation, Reason, excerpt};

use super::saving::SaveFile;
use super::session::{Flow, Session};
use super::{PlayError, seats, timing};

/// Each command as it is typed, and what it does.
pub(super) const COMMANDS: [(&str, &str); 12] = [
    ("moves [SQUARE]", "list your moves, or mark those of one piece"),
    ("hint", "suggest a move"),
    ("undo", "take back your last move"),
    ("flip", "turn the board"),
    ("rules [TOPIC]", "teach the game, or one piece"),
    ("history", "list the moves so far"),
    ("position", "write the position as text"),
    ("roll FACE", "use the roll of a real die"),
    ("save FILE", "keep the game in a new file from now on"),
    ("resign", "give up"),
    ("help", "show this list"),
    ("quit", "leave; Ctrl-C and Ctrl-D do so too"),
];

impl Session<'_, '_> {
    /// Asks for a line, and does what it says.
    pub fn take_a_line(&mut self) -> Result<Flow, PlayError> {
        self.draw(&self.status())?;
        let name = excerpt(&self.name(self.game.position().turn()));
        let prompt = format!("{name}{}> ", if self.awaits_roll() { "'s roll" } else { "" });
        let offers = if self.console.is_attended() { self.offers() } else { Vec::new() };
        let line = self.while_clocks_run(|session| session.console.ask(&prompt, offers))?;
        self.view.news.clear();
        self.view.marks.clear();
        let (mover, used) = (self.game.position().turn(), self.turn_began.elapsed());
        if let Some(clock) = &mut self.clock
            && used > clock.time_left(mover).remaining
        {
            clock.set(mover, std::time::Duration::ZERO);
            return self.lose(Reason::Time).map(|()| Flow::Stay);
        }
        line.map_or(Ok(Flow::Leave), |line| self.obey(&line))
    }

    /// A game that has ended can still be looked at, saved or taken back.
    pub fn after_the_end(&mut self) -> Result<Flow, PlayError> {
        let offers = ["undo", "history", "flip", "save", "quit"].map(str::to_owned);
        let line =
            self.console.ask("Press Enter to leave, or type undo or history> ", offers.into())?;
        self.view.news.clear();
        self.view.marks.clear();
        line.filter(|line| !line.is_empty()).map_or(Ok(Flow::Leave), |line| self.obey(&line))
    }

    fn obey(&mut self, line: &str) -> Result<Flow, PlayError> {
        let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let is_over = self.game.outcome().is_some() || self.game.position().count_moves() == 0;
        match (word.to_lowercase().as_str(), argument.trim()) {
            ("", _) if !self.console.is_attended() => {}
            ("" | "board", _) => self.view.invalidate(),
            ("quit" | "exit", _) => return Ok(Flow::Leave),
            ("help" | "?", _) => self.show_help()?,
            ("rules", topic) => self.show_rules(topic)?,
            ("history", _) => self.show_history()?,
            ("position" | "fen", _) => self.tell(self.game.position().position_text())?,
            ("flip", _) => self.flip(),
            ("undo", _) => self.undo()?,
            ("save", path) => self.save_as(path)?,
            _ if is_over => self.tell("The game is over.")?,
            ("roll", face) => self.take_roll(face)?,
            ("resign", _) if self.people.has(self.game.position().turn()) => return self.resign(),
            _ if self.awaits_roll() => self.take_roll(line)?,
            ("moves", square) => self.show_moves(square)?,
            ("hint", _) => self.show_hint()?,
            _ => self.try_move(without_number(line))?,
        }
        Ok(Flow::Stay)
    }

    /// The lines that Tab completes to.
    fn offers(&self) -> Vec<String> {
        let (position, faces) = (self.game.position(), self.game.faces());
        if self.awaits_roll() {
            return faces.iter().map(|face| face.name.to_owned()).collect();
        }
        let mut offers = Vec::new();
        for mv in self.game.allowed_moves() {
            offers.push(position.short_move(mv));
            offers.extend(position.gesture(mv).from.map(|from| format!("moves {from}")));
        }
        let words = self.commands().map(|(usage, _)| usage.split(' ').next().unwrap_or(usage));
        offers.extend(words.map(str::to_owned));
        offers.extend(faces.iter().map(|face| format!("roll {}", face.name)));
        let topics = position.guide().sections.into_iter();
        offers.extend(topics.map(|topic| format!("rules {}", topic.heading.to_lowercase())));
        offers.sort();
        offers.dedup();
        offers
    }

    /// The commands that make sense in this game.
    pub fn commands(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        let has_die = !self.game.faces().is_empty();
        COMMANDS.into_iter().filter(move |(usage, _)| has_die || !usage.starts_with("roll"))
    }

    fn try_move(&mut self, text: &str) -> Result<(), PlayError> {
        let error = match self.game.read_move(text) {
            Ok(mv) => return self.make_move(mv),
            Err(error) => error,
        };
        match &error {
            MoveError::Ambiguous { moves, .. } if self.is_one_gesture(moves) => {
                self.ask_choice(text, moves)?.map_or(Ok(()), |mv| self.make_move(mv))
            }
            MoveError::Illegal { reason, .. } => {
                let advice = match (self.recased(text), reason) {
                    (Some(meant), _) => format!(" Did you mean {meant}?"),
                    (None, None) => " Type `moves` for the legal ones, or `help`.".to_owned(),
                    (None, Some(_)) => String::new(),
                };
                self.tell(format!("{error}.{advice}"))
            }
            _ => self.tell(format!("{error}.")),
        }
    }

    /// The move that `text` would be with other capitals. It is only suggested: `bc4` is not `Bc4`.
    fn recased(&self, text: &str) -> Option<String> {
        let lower = text.to_lowercase();
        let (first, rest) = lower.split_at_checked(1)?;
        let tries = [first.to_uppercase() + rest, text.to_uppercase(), lower.clone()];
        let mv = tries.iter().find_map(|text| self.game.read_move(text).ok())?;
        Some(self.game.position().short_move(mv))
    }

    fn take_roll(&mut self, face: &str) -> Result<(), PlayError> {
        if let Err(error) = self.game.set_roll(face) {
            return self.tell(format!("{error}."));
        }
        self.has_typed_roll = true;
        self.view.invalidate();
        self.save()
    }

    fn flip(&mut self) {
        self.view.viewer = Some(seats::next(self.viewer(), self.game.position()));
        self.view.invalidate();
    }

    /// Withdraws a resignation, or goes back to before the last move of a person.
    fn undo(&mut self) -> Result<(), PlayError> {
        let plies = self.game.moves().len();
        let movers = self.game.plies().map(|(position, _)| position.turn()).enumerate();
        let last_own = movers.filter(|&(_, mover)| self.people.has(mover)).last();
        let undeclared = self.record.game_at(plies);
        if undeclared.outcome().is_none() && self.game.outcome().is_some() {
            self.game = undeclared;
            self.tell("The game goes on.")?;
        } else if let Some((ply, _)) = last_own {
            (ply..plies).for_each(|_| _ = self.game.undo());
            let count = plies - ply;
            self.tell(format!("Took back {count} move{}.", if count == 1 { "" } else { "s" }))?;
        } else {
            return self.tell("There is no move of yours to take back.");
        }
        self.view.latest.clear();
        self.record.follow(&self.game);
        self.clock = self.clock.take().map(|clock| timing::clock(&self.record, clock.control()));
        self.begin_turn()
    }

    /// Only in a game for two does resigning make a winner.
    fn resign(&mut self) -> Result<Flow, PlayError> {
        let seat = self.game.position().turn();
        if self.game.position().players() == 2 {
            return self.lose(Reason::Resignation).map(|()| Flow::Stay);
        }
        if self.people.seats().len() == 1 {
            self.console.say(&format!("{} resigns. The game is unfinished.", self.name(seat)))?;
            return Ok(Flow::Leave);
        }
        self.people.leave(seat);
        self.tell(format!("{} resigns, and the engine takes that seat.", self.name(seat)))?;
        self.begin_turn().map(|()| Flow::Stay)
    }

    fn save_as(&mut self, path: &str) -> Result<(), PlayError> {
        let path = match (path.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => PathBuf::from(path.trim_matches(['"', '\''])),
        };
        if path.as_os_str().is_empty() {
            return self.tell("Name the file, as in `save game.pgn`.");
        }
        if self.file.as_ref().is_none_or(|file| file.path() != path) {
            let mut file = SaveFile::chosen(path.clone());
            self.update_record();
            if let Err(error) = file.write(&self.record) {
                return self.tell(format!("Not saved: {error}."));
            }
            self.file.replace(file).into_iter().for_each(SaveFile::abandon);
        }
        self.save()?;
        match self.unsaved() {
            None => self.tell(format!("Every move is now saved in {}.", path.display())),
            Some(_) => Ok(()),
        }
    }
}

/// `line` without a move number, as in `12... e5`.
fn without_number(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with('.') { rest.trim_start_matches(['.', ' ']) } else { line }
}
