//! A finished game of a match, and its record.

use std::fmt;
use std::time::SystemTime;

use oddboard_game::{Game, Notation, Outcome, Player};
use oddboard_record::Record;
use oddboard_referee::{Referee, TimeControl};

use super::Fault;
use super::game::{Note, engine_in};

/// A game of a match that has ended. Its `Display` is one line.
#[derive(Clone, Debug)]
pub struct Finished {
    pub(super) index: usize,
    pub(super) game: Referee,
    pub(super) outcome: Outcome,
    /// By engine, as are the clocks.
    pub(super) names: [String; 2],
    pub(super) clocks: [Option<TimeControl>; 2],
    /// One for each move after the opening.
    pub(super) notes: Vec<Note>,
    pub(super) fault: Option<(usize, Fault)>,
}

impl Finished {
    /// Its place in the match, from 1. Games 1 and 2 share an opening, and so on.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    /// Its moves and its outcome.
    pub fn game(&self) -> &Referee {
        &self.game
    }

    /// Its record, with each move's score, depth and time as a comment.
    pub fn record(&self) -> Record {
        let mut record = Record::from_game(&self.game);
        for (name, value) in self.tags() {
            record.set_tag(&name, &value);
        }
        let opening = self.game.moves().len() - self.notes.len();
        if let Some(last) = opening.checked_sub(1) {
            record.set_comment(last, "opening");
        }
        for (ply, note) in (opening..).zip(&self.notes) {
            record.set_comment(ply, note.reply.to_string());
        }
        if let Some(fault) = self.fault_text() {
            record.set_comment(self.game.moves().len(), format!("({fault})"));
        }
        record
    }

    fn tags(&self) -> Vec<(String, String)> {
        let now = humantime::format_rfc3339_seconds(SystemTime::now().max(SystemTime::UNIX_EPOCH));
        let mut tags = vec![
            ("Date".to_owned(), now.to_string()[..10].replace('-', ".")),
            ("Event".to_owned(), "oddboard match".to_owned()),
            ("Round".to_owned(), format!("{}.{}", self.index / 2 + 1, self.index % 2 + 1)),
        ];
        let clock_text = |clock: TimeControl| {
            format!("{}+{}", clock.base.as_secs_f64(), clock.increment.as_secs_f64())
        };
        let is_even = self.clocks[0] == self.clocks[1];
        for seat in (0..self.game.position().players()).map(Player::new) {
            let (tag, engine) = (self.seat_tag(seat), engine_in(seat, self.index));
            let own_clock = self.clocks[engine].filter(|_| !is_even);
            tags.extend(own_clock.map(|clock| (format!("{tag}TimeControl"), clock_text(clock))));
            tags.push((tag, self.names[engine].clone()));
        }
        let shared_clock = self.clocks[0].filter(|_| is_even);
        tags.extend(shared_clock.map(|clock| ("TimeControl".to_owned(), clock_text(clock))));
        tags
    }

    fn seat_tag(&self, seat: Player) -> String {
        match (self.game.position().players(), seat.index()) {
            (2, 0) => "White".to_owned(),
            (2, _) => "Black".to_owned(),
            _ => format!("Player{}", seat.number()),
        }
    }

    /// The first engine's share: 0, 1 or 2.
    pub(super) fn half_points(&self) -> usize {
        self.outcome.winner.map_or(1, |seat| 2 - 2 * engine_in(seat, self.index))
    }

    fn fault_text(&self) -> Option<String> {
        let (engine, fault) = self.fault.as_ref()?;
        Some(format!("{} {}", self.names[*engine], fault.detail))
    }
}

impl fmt::Display for Finished {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}: ", self.number())?;
        if let Some(seat) = self.outcome.winner {
            write!(f, "{} as ", self.names[engine_in(seat, self.index)])?;
        }
        let text = self.game.position().outcome_text(self.outcome);
        write!(f, "{} at ply {}", oddboard_game::printable(&text), self.game.moves().len())?;
        self.fault_text().map_or(Ok(()), |fault| write!(f, "; {fault}"))
    }
}
