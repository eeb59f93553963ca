//! What each command does.

use std::io::{self, Write};

use oddboard_game::{
    Dialect, Game, Move, MoveError, Notation, Player, excerpt, printable, read_move,
};
use oddboard_referee::{Referee, Variant};
use oddboard_search::Level;

use super::announcements::{OPTIONS, features, option_name, setup};
use super::highlight::lift;
use super::{Activity, Mode, Session};
use crate::lines::split_word;
use crate::settings::{HASH, THREADS, centipawns};

/// A draw is accepted when the engine is this far behind, in centipawns.
const GLAD_OF_A_DRAW: i32 = -100;

/// Commands that ask nothing of this engine.
const IGNORED: [&str; 11] = [
    "xboard", "accepted", "rejected", "random", "computer", "name", "rating", "ics", "?", "put",
    "hover",
];

/// Why a command was not obeyed.
enum Trouble {
    /// The kind of error, for the GUI.
    Refused(String),
    Io(io::Error),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<String> for Trouble {
    fn from(cause: String) -> Self {
        Self::Refused(cause)
    }
}

fn refused(cause: &str) -> Trouble {
    Trouble::Refused(cause.to_owned())
}

impl<W: Write> Session<'_, W> {
    pub(super) fn obey(&mut self, line: &str) -> io::Result<()> {
        match self.dispatch(line) {
            Ok(()) => Ok(()),
            Err(Trouble::Io(error)) => Err(error),
            Err(Trouble::Refused(cause)) => {
                self.say(format!("Error ({}): {}", printable(&cause), excerpt(line)))
            }
        }
    }

    fn dispatch(&mut self, line: &str) -> Result<(), Trouble> {
        let (command, rest) = split_word(line);
        match command {
            "protover" => self.say(features(self.offer))?,
            "ping" => {
                self.thinker.prepare(self.game.variant(), self.settings.hash_mb);
                self.say(format!("pong {}", excerpt(rest)))?;
            }
            "new" => self.new_game()?,
            "variant" => self.choose_variant(rest)?,
            "setboard" => self.set_board(rest)?,
            "usermove" => self.hear_move(rest)?,
            "undo" => self.take_back(1)?,
            "remove" => self.take_back(2)?,
            "force" | "result" | "exit" => self.enter(Mode::Force)?,
            "analyze" => self.enter(Mode::Analysing)?,
            "go" | "playother" | "hint" if self.is_lost => return Err(refused("illegal position")),
            "go" => self.go()?,
            "playother" => {
                self.enter(Mode::Playing(Player::new(
                    1 - self.game.position().turn().index() % 2,
                )))?;
            }
            "hint" => self.hint()?,
            "lift" => lift(self.game.position(), rest).map_or(Ok(()), |text| self.say(text))?,
            "bk" => self.say(" There is no opening book.\n")?,
            "." => self.show_status()?,
            "draw" => self.consider_draw()?,
            "include" | "exclude" => self.filter(command == "exclude", rest)?,
            "quit" => {
                self.ending = true;
                self.waiting.clear();
            }
            _ => return self.adjust(command, rest),
        }
        Ok(())
    }

    /// The commands that change a setting; or else a move without `usermove`.
    fn adjust(&mut self, command: &str, rest: &str) -> Result<(), Trouble> {
        match command {
            "level" | "st" | "sd" | "nps" | "time" | "otim" => {
                self.timing.set(command, rest, self.game.moves().len())?;
            }
            "post" | "nopost" => self.posts = command == "post",
            "hard" | "easy" => {
                self.ponders = command == "hard";
                if !self.ponders && self.activity == Activity::Pondering {
                    self.rest();
                }
            }
            "memory" => HASH.set(&mut self.settings, rest)?,
            "cores" => THREADS.set(&mut self.settings, rest)?,
            "option" => self.set_option(rest)?,
            _ if IGNORED.contains(&command) => {}
            _ if rest.is_empty() && looks_like_a_move(command) => self.hear_move(command)?,
            _ => return Err(refused("unknown command")),
        }
        Ok(())
    }

    fn set_option(&mut self, text: &str) -> Result<(), Trouble> {
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        let is_named = |option: &str| option.eq_ignore_ascii_case(name.trim());
        if is_named("Level") {
            self.settings.level = value.parse::<Level>().map_err(|error| error.to_string())?;
        } else {
            let spin = OPTIONS.iter().find(|spin| is_named(&option_name(spin)));
            spin.ok_or_else(|| refused("unknown option"))?.set(&mut self.settings, value.trim())?;
        }
        Ok(self.restart_analysis()?)
    }

    fn new_game(&mut self) -> io::Result<()> {
        self.rest();
        self.thinker.forget();
        self.timing.new_game();
        if self.mode != Mode::Analysing {
            self.mode = Mode::Playing(Player::new(1));
        }
        self.begin(Referee::new(self.offer.standard(), fastrand::u64(..)))
    }

    fn choose_variant(&mut self, name: &str) -> Result<(), Trouble> {
        let offer = self.offer;
        let variant: &Variant =
            if name == "normal" { offer.standard() } else { offer.find(name)? };
        if variant.name() != offer.standard().name() {
            setup(variant.start()).into_iter().try_for_each(|line| self.say(line))?;
        }
        Ok(self.begin(Referee::new(variant, self.game.seed()))?)
    }

    fn set_board(&mut self, text: &str) -> io::Result<()> {
        let variant = self.game.variant();
        match variant.start().read_edited_position(text, Dialect::XBoard) {
            Ok(start) => self.begin(Referee::from_position(variant, start, self.game.seed())),
            Err(error) => {
                self.rest();
                self.is_lost = true;
                self.say(format!("tellusererror Illegal position: {error}"))
            }
        }
    }

    fn begin(&mut self, game: Referee) -> io::Result<()> {
        self.game = game;
        self.is_lost = false;
        self.report = None;
        self.timing.count_from(0);
        self.position_changed()
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        if text == "@@@@" {
            return Ok(Move::NULL);
        }
        read_move(self.game.position(), text, Dialect::XBoard)
    }

    fn hear_move(&mut self, text: &str) -> io::Result<()> {
        let is_played =
            !self.is_lost && self.read_move(text).is_ok_and(|mv| self.game.replay(mv).is_ok());
        // The game's own reasons would name squares that XBoard calls otherwise.
        if !is_played {
            return self.say(format!("Illegal move: {}", excerpt(text)));
        }
        self.position_changed()?;
        self.answer_move()
    }

    fn take_back(&mut self, plies: usize) -> Result<(), Trouble> {
        if self.is_lost || self.game.moves().len() < plies {
            return Err(refused("no move to take back"));
        }
        for _ in 0..plies {
            self.game.undo();
        }
        self.report = None;
        Ok(self.position_changed()?)
    }

    fn filter(&mut self, excludes: bool, text: &str) -> Result<(), Trouble> {
        let moves = match text {
            "all" => self.game.position().legal_moves().into_vec(),
            _ => vec![self.read_move(text).map_err(|_| refused("illegal move"))?],
        };
        self.excluded.retain(|mv| !moves.contains(mv));
        if excludes {
            self.excluded.extend(moves);
        }
        Ok(self.restart_analysis()?)
    }

    fn consider_draw(&mut self) -> io::Result<()> {
        let is_behind =
            self.report.as_ref().is_some_and(|it| centipawns(it.score) <= GLAD_OF_A_DRAW);
        if (is_behind || self.is_drawn_only_for_us()) && matches!(self.mode, Mode::Playing(_)) {
            self.say("offer draw")
        } else {
            Ok(())
        }
    }
}

fn looks_like_a_move(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit() || c == '@') || word.starts_with("O-O")
}
