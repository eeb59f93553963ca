//! Walking through a record at a prompt, with the engine at hand.

use std::io;

use oddboard_game::{Game, Notation, Player, excerpt};
use oddboard_record::{Cursor, Line, Nag, Record};
use oddboard_referee::Referee;

use crate::adviser::Adviser;
use crate::console::Console;
use crate::layout;
use crate::misspelling::suggestion;
use crate::scoresheet::{Scoresheet, listed};
use crate::screen::{Note, Screen};

/// Each command as it is typed, and what it does. The last is only for a saved game.
const COMMANDS: [(&str, &str); 13] = [
    ("next, back", "go one ply on (or Enter), or back (or b)"),
    ("NUMBER", "go to that ply of this line"),
    ("start, end", "go to either end of this line"),
    ("variation [N]", "enter a line that could have been played instead (or v)"),
    ("up", "leave it again"),
    ("comment", "show all that the record says of this move"),
    ("eval", "say who stands better"),
    ("analyse [SECONDS]", "show the best lines (or a)"),
    ("position", "write the position as text"),
    ("flip", "turn the board"),
    ("help", "show this list"),
    ("quit", "leave (or q)"),
    ("play [SEATS] [LEVEL]", "play on from here in a new game, as the side to move"),
];

/// The most plies of a variation that are listed.
const LISTED_PLIES: usize = 8;

#[derive(Clone, Copy)]
struct Place<'a> {
    line: &'a Line,
    /// How many of its moves have been played.
    shown: usize,
}

pub(crate) struct Review<'a> {
    record: &'a Record,
    title: String,
    place: Place<'a>,
    /// The places from which variations were entered.
    outer: Vec<Place<'a>>,
    adviser: Adviser,
    pub viewer: Player,
    /// Whether `play` is a command.
    pub offers_play: bool,
    /// What is said under the next board.
    pub news: Vec<String>,
}

impl<'a> Review<'a> {
    pub(crate) fn new(record: &'a Record, title: String, ply: usize) -> Self {
        let line = record.main_line();
        Self {
            record,
            title,
            place: Place { line, shown: ply.min(line.plies().len()) },
            outer: Vec::new(),
            adviser: Adviser::default(),
            viewer: Player::new(0),
            offers_play: false,
            news: Vec::new(),
        }
    }

    /// Takes commands until the reader leaves, or types `play`: then it gives the words after that.
    pub(crate) fn run(&mut self, console: &mut Console) -> io::Result<Option<String>> {
        let commands = &COMMANDS[..COMMANDS.len() - usize::from(!self.offers_play)];
        let names = layout::command_names(commands);
        loop {
            let game = self.game();
            let sheet = Scoresheet::of(&game);
            let room = self.draw(console, &game, &sheet)?;
            let offers = names.iter().map(|&name| name.to_owned()).collect();
            let Some(typed) = console.ask("> ", offers)? else { return Ok(None) };
            let line = typed.to_lowercase();
            let (word, argument) = line.split_at(
                line.find(|c: char| !c.is_alphabetic() && c != '?').unwrap_or(line.len()),
            );
            let answer = match (word, argument.trim()) {
                ("q" | "quit" | "exit", _) => return Ok(None),
                ("play", argument) if self.offers_play => return Ok(Some(argument.to_owned())),
                ("h" | "help" | "?", _) => {
                    console.page(&[layout::command_table(commands)])?;
                    continue;
                }
                ("c" | "comment", _) => self.notes(&game),
                ("eval", _) => vec![self.adviser.evaluate(&game)],
                ("a" | "analyse" | "analyze", seconds) => {
                    self.adviser.analyse(&game, &sheet.cursor, seconds, console.width(), room)
                }
                ("position" | "fen", _) => vec![game.position().position_text()],
                (word, argument) => {
                    let unknown = || format!("`{}` is no command.", excerpt(&typed));
                    let unknown = || Err(suggestion(word, &names).unwrap_or_else(unknown));
                    Vec::from_iter(self.go(word, argument).unwrap_or_else(unknown).err())
                }
            };
            self.news = console.page_if_over(answer, room)?;
        }
    }

    /// `None` if `word` is no command, or else whether it could be done.
    fn go(&mut self, word: &str, argument: &str) -> Option<Result<(), String>> {
        let Place { line, shown } = self.place;
        let is_number = argument.bytes().all(|byte| byte.is_ascii_digit());
        Some(match (word, argument) {
            ("" | "n" | "next", "") => self.go_to(shown + 1),
            ("", ply) if is_number => self.go_to(ply.parse().unwrap_or(usize::MAX)),
            ("b" | "back", _) if shown <= 1 && !self.outer.is_empty() => self.leave_variation(),
            ("b" | "back", _) => self.go_to(shown.saturating_sub(1)),
            ("s" | "start", _) => self.go_to(0),
            ("e" | "end", "") => self.go_to(line.plies().len()),
            ("v" | "variation", "") => self.enter_variation(1),
            ("v" | "variation", number) => self.enter_variation(number.parse().unwrap_or(0)),
            ("u" | "up", _) => self.leave_variation(),
            ("f" | "flip", "") => {
                self.viewer =
                    Player::new(self.viewer.number() % self.record.start().seats().max(1));
                Ok(())
            }
            _ => return None,
        })
    }

    fn go_to(&mut self, ply: usize) -> Result<(), String> {
        let plies = self.place.line.plies().len();
        if ply > plies {
            return Err(format!("This line ends at ply {plies}."));
        }
        self.place.shown = ply;
        Ok(())
    }

    /// The lines that could have been played in place of the last move.
    fn variations(&self) -> &'a [Line] {
        let Place { line, shown } = self.place;
        line.plies()[..shown].last().map_or(&[], |ply| ply.variations())
    }

    fn enter_variation(&mut self, number: usize) -> Result<(), String> {
        let line = self.variations().get(number.wrapping_sub(1));
        let place = Place { line: line.ok_or("This move has no such variation.")?, shown: 1 };
        self.outer.push(std::mem::replace(&mut self.place, place));
        Ok(())
    }

    fn leave_variation(&mut self) -> Result<(), String> {
        self.place = self.outer.pop().ok_or("This is the main line.")?;
        Ok(())
    }

    /// The game up to here, with the roll on which the record goes on.
    pub(crate) fn game(&self) -> Referee {
        let Place { line, shown } = self.place;
        let mut game = self.record.game_at(0);
        let before = self.outer.iter().flat_map(|place| place.line.moves().take(place.shown - 1));
        for mv in before.chain(line.moves().take(shown)) {
            game.replay(mv).expect("a record's moves are legal");
        }
        let next = line.moves().nth(shown).filter(|&mv| game.position().is_legal(mv));
        if let Some(face) = next.and_then(|mv| game.position().face(mv)) {
            game.set_roll(face.name).expect("a legal move's face can be rolled");
        }
        game
    }

    fn draw(
        &mut self,
        console: &mut Console,
        game: &Referee,
        sheet: &Scoresheet,
    ) -> io::Result<usize> {
        let Place { line, shown } = self.place;
        let mut status = self.notes(game);
        if self.outer.is_empty() && shown == line.plies().len() {
            let outcome = game.outcome().map(|outcome| game.position().outcome_text(outcome));
            status.push(outcome.unwrap_or_else(|| format!("Result: {}", self.record.result())));
        }
        let mut notes: Vec<_> = status.into_iter().map(|text| (Note::Status, text)).collect();
        notes.extend(self.news.drain(..).map(|text| (Note::News, text)));
        if console.is_attended() {
            let play = if self.offers_play { " play," } else { "" };
            let keys =
                format!("Enter: next, b: back, a number, end, eval, analyse,{play} help, q: quit");
            notes.push((Note::Reminder, keys));
        }
        let within = if self.outer.is_empty() { "" } else { " of a variation" };
        let heading = format!("{}, ply {shown} of {}{within}", self.title, line.plies().len());
        Screen { heading, scene: game.scene(), viewer: self.viewer, game, sheet, notes }
            .draw(console)
    }

    /// The last move of `game`, with all that the record says about it.
    fn notes(&self, game: &Referee) -> Vec<String> {
        let Place { line, shown } = self.place;
        let opening = if shown <= self.outer.len().min(1) { line.comment() } else { "" };
        let Some(ply) = line.plies()[..shown].last() else {
            return Vec::from_iter((!opening.is_empty()).then(|| opening.to_owned()));
        };
        let mut cursor = Cursor::new(game.start().clone());
        game.moves()[..game.moves().len() - 1].iter().for_each(|&mv| cursor.step(mv));
        let signs: String = ply.nags().iter().map(|&nag| sign(nag)).collect();
        let text = cursor.short_move(ply.mv());
        let mut notes =
            vec![format!("{opening} {} {text}{signs} {}", cursor.label(), ply.comment())];
        notes.extend(self.variations().iter().zip(1..).map(|(line, number)| {
            format!("v{number}: {}", listed(&cursor, line.moves().take(LISTED_PLIES), usize::MAX))
        }));
        notes
    }
}

fn sign(nag: Nag) -> String {
    match nag.sign() {
        Some(sign) if nag.0 <= 6 => sign.to_owned(),
        Some(sign) => format!(" {sign}"),
        None => format!(" ${}", nag.0),
    }
}
