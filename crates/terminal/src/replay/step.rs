//! Walking through a record at a prompt.

use std::io;

use oddboard_game::{Game, Notation, Player, excerpt};
use oddboard_record::{Cursor, Line, Nag, Record};
use oddboard_referee::Referee;

use super::report::pairing;
use crate::console::Console;
use crate::scoresheet::Scoresheet;

const KEYS: &str = "Enter: next, b: back, a ply's number, end, v: variation, up, flip, q: quit";

/// The most plies of a variation that are listed.
const LISTED_PLIES: usize = 8;

/// Shows `record` after `ply` plies, and moves through it and its variations as `console` says.
pub fn step(record: &Record, ply: usize, console: &mut Console<'_>) -> io::Result<()> {
    let main = record.main_line();
    let place = Place { line: main, shown: ply.min(main.plies().len()) };
    let mut walk = Walk { record, place, outer: Vec::new(), viewer: Player::new(0) };
    let mut complaint = None;
    loop {
        walk.draw(console, complaint.take())?;
        let offers = ["next", "back", "end", "variation", "up", "flip", "quit"].map(str::to_owned);
        match console.ask("> ", offers.into())?.map(|line| line.to_lowercase()).as_deref() {
            None | Some("q" | "quit" | "exit") => return Ok(()),
            Some(line) => complaint = walk.obey(line).err(),
        }
    }
}

#[derive(Clone, Copy)]
struct Place<'a> {
    line: &'a Line,
    /// How many of its moves have been played.
    shown: usize,
}

struct Walk<'a> {
    record: &'a Record,
    place: Place<'a>,
    /// The places from which variations were entered.
    outer: Vec<Place<'a>>,
    viewer: Player,
}

impl<'a> Walk<'a> {
    fn obey(&mut self, line: &str) -> Result<(), String> {
        let Place { shown, line: moves } = self.place;
        let word = line.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        match (word, line[word.len()..].trim()) {
            ("" | "n" | "next", "") => self.go_to(shown + 1),
            ("", ply) => self.go_to(ply.parse().unwrap_or(usize::MAX)),
            ("b" | "back", _) if shown <= 1 && !self.outer.is_empty() => self.leave_variation(),
            ("b" | "back", _) => self.go_to(shown.saturating_sub(1)),
            ("e" | "end", _) => self.go_to(moves.plies().len()),
            ("v" | "variation", "") => self.enter_variation(1),
            ("v" | "variation", number) => self.enter_variation(number.parse().unwrap_or(0)),
            ("u" | "up", _) => self.leave_variation(),
            ("f" | "flip", _) => {
                self.viewer = Player::new(self.viewer.number() % self.record.start().players());
                Ok(())
            }
            _ => Err(format!("`{}` is no command.", excerpt(line))),
        }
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

    fn game(&self) -> Referee {
        let mut game = self.record.game_at(0);
        let before = self.outer.iter().flat_map(|place| place.line.moves().take(place.shown - 1));
        for mv in before.chain(self.place.line.moves().take(self.place.shown)) {
            game.replay(mv).expect("a record's moves are legal");
        }
        game
    }

    fn draw(&self, console: &mut Console<'_>, complaint: Option<String>) -> io::Result<()> {
        let game = self.game();
        let Place { line, shown } = self.place;
        let title = pairing(self.record).unwrap_or_else(|| game.position().guide().title);
        let within = if self.outer.is_empty() { "" } else { " of a variation" };
        console.clear()?;
        console.say(&format!("{title}, ply {shown} of {}{within}", line.plies().len()))?;
        console.write(&oddboard_render::text(&game.scene(), &console.style(self.viewer)))?;
        let mut lines = self.notes(&game);
        if self.outer.is_empty() && shown == line.plies().len() {
            let outcome = game.outcome().map(|outcome| game.position().outcome_text(outcome));
            lines.push(outcome.unwrap_or_else(|| format!("Result: {}", self.record.result())));
        }
        lines.extend(complaint.into_iter().chain(console.is_attended().then(|| KEYS.to_owned())));
        lines.iter().filter(|line| !line.is_empty()).try_for_each(|line| console.say(line))
    }

    /// The last move of `game`, with all that the record says about it.
    fn notes(&self, game: &Referee) -> Vec<String> {
        let Place { line, shown } = self.place;
        let opening = if shown <= self.outer.len().min(1) { line.comment() } else { "" };
        let Some(ply) = line.plies()[..shown].last() else { return vec![opening.to_owned()] };
        let mut cursor = Cursor::new(game.start().clone());
        game.moves()[..game.moves().len() - 1].iter().for_each(|&mv| cursor.step(mv));
        let signs: String = ply.nags().iter().map(|&nag| sign(nag)).collect();
        let label = cursor.label();
        let text = cursor.short_move(ply.mv());
        let mut notes = vec![format!("{opening} {label} {text}{signs} {}", ply.comment())];
        notes.extend(self.variations().iter().zip(1..).map(|(line, number)| {
            let mut sheet = Scoresheet::new(cursor.clone());
            line.moves().take(LISTED_PLIES).for_each(|mv| sheet.add(mv));
            format!("v{number}: {}", sheet.rounds().join(" "))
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
