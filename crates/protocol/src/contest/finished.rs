//! A finished game of a match, and its record.

use std::fmt;

use oddboard_game::{Notation, Outcome, Player};
use oddboard_record::Record;
use oddboard_referee::Referee;
use oddboard_session::Session;

use super::Fault;
use super::players::Reply;

/// The engine in a seat. The second game of each pair has them the other way round.
pub(super) fn engine_in(seat: Player, game_index: usize) -> usize {
    (seat.index() + game_index) % 2
}

/// A move that an engine made.
#[derive(Clone, Debug)]
pub(super) struct Note {
    pub(super) ply: usize,
    pub(super) engine: usize,
    pub(super) reply: Reply,
    /// Whether it overran the clock, within the margin.
    pub(super) is_late: bool,
}

/// A game of a match that has ended. Its `Display` is one line.
#[derive(Clone, Debug)]
pub struct Finished {
    pub(super) index: usize,
    pub(super) session: Session,
    pub(super) outcome: Outcome,
    /// By engine.
    pub(super) names: [String; 2],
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
        self.session.game()
    }

    /// Its record, with each move's score, depth and time as a comment.
    pub fn record(&self) -> Record {
        let mut record = self.session.public_record();
        record.set_tag("Event", "oddboard match");
        record.set_tag("Round", format!("{}.{}", self.index / 2 + 1, self.index % 2 + 1));
        let plies = self.game().moves().len();
        if let Some(last) = self.notes.first().map_or(plies, |note| note.ply).checked_sub(1) {
            record.set_comment(last, "opening");
        }
        for note in &self.notes {
            record.set_comment(note.ply, note.reply.to_string());
        }
        if let Some(fault) = self.fault_text() {
            record.set_comment(plies, format!("({fault})"));
        }
        record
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
        let text = self.game().position().outcome_text(self.outcome);
        write!(f, "{} at ply {}", oddboard_game::printable(&text), self.game().moves().len())?;
        self.fault_text().map_or(Ok(()), |fault| write!(f, "; {fault}"))
    }
}
