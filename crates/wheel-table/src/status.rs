//! How a table stands at one moment.

use std::fmt;

use oddboard_game::{Game, Notation, Player};
use oddboard_wheel::{Kind, Wheel};
use serde::Serialize;

use crate::time::span_text;
use crate::{Table, Time, Turn};

/// How a table stands, as plain data. It displays as a few lines of text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Status {
    /// The moment that it is for.
    pub at: Time,
    /// The length of the log.
    pub actions: usize,
    /// The position's text, once there is a board.
    pub position: Option<String>,
    /// The players who have a board.
    pub players: Vec<Seat>,
    /// The names on the turn list, from the first.
    pub turn_list: Vec<String>,
    /// The turn in progress.
    pub turn: Option<Turn>,
    /// The seconds until its player may be removed; zero once they may.
    pub seconds_left: Option<u64>,
    /// The long texts of that player's moves.
    pub legal: Vec<String>,
    /// Whether fewer than two kings have been created.
    pub open: bool,
    /// Who has won.
    pub winner: Option<String>,
    /// The moves and removals of the last round, in words, oldest first.
    pub last_round: Vec<String>,
}

/// A player who has a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Seat {
    /// The number of their board, from 1.
    pub number: usize,
    /// Their name.
    pub name: String,
    /// Where their king stands.
    pub king: Option<String>,
    /// Where their pawn stands.
    pub pawn: Option<String>,
    /// Whether they have created their pieces.
    pub created_pieces: bool,
    /// Whether they are on the turn list.
    pub listed: bool,
}

impl Table {
    /// How the table stands at the time `at`.
    pub fn status(&self, at: Time) -> Status {
        let wheel = self.position();
        let turn = self.turn();
        let legal =
            |wheel: &Wheel| wheel.legal_moves().iter().map(|&mv| wheel.long_move(mv)).collect();
        let seats = |wheel: &Wheel| (0..wheel.players()).map(|it| self.seat(wheel, it)).collect();
        let listed = wheel.into_iter().flat_map(Wheel::turn_list);
        Status {
            at,
            actions: self.log().len(),
            position: wheel.map(Wheel::position_text),
            players: wheel.map(seats).unwrap_or_default(),
            turn_list: listed.map(|player| self.name(player).to_owned()).collect(),
            seconds_left: turn.as_ref().map(|turn| turn.deadline.since(at).as_secs()),
            turn,
            legal: wheel.map(legal).unwrap_or_default(),
            open: wheel.is_none_or(Wheel::is_open),
            winner: self.winner().map(str::to_owned),
            last_round: self.last_round(),
        }
    }

    fn seat(&self, wheel: &Wheel, index: usize) -> Seat {
        let player = Player::new(index);
        let [king, pawn] = Kind::BOTH.map(|kind| Some(wheel.space_of(player, kind)?.to_string()));
        Seat {
            number: player.number(),
            name: self.name(player).to_owned(),
            king,
            pawn,
            created_pieces: self.has_created_pieces(player),
            listed: wheel.is_listed(player),
        }
    }
}

impl Status {
    /// One sentence: who has won, or whose turn it is and how long is left.
    pub fn headline(&self) -> String {
        match (&self.winner, &self.turn) {
            (Some(winner), _) => format!("{winner} has won with the last king."),
            (_, Some(Turn { name, deadline, .. })) if self.at < *deadline => {
                let left = span_text(deadline.since(self.at));
                format!("{name} to move: {left} left, until {deadline}.")
            }
            (_, Some(Turn { name, deadline, .. })) => {
                format!("{name} to move, and may be removed since {deadline}.")
            }
            _ if self.players.is_empty() => "Nobody has created a board yet.".to_owned(),
            _ => "Nobody is on the turn list.".to_owned(),
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        if self.turn.is_some() {
            writeln!(f, "Turn list: {}", self.turn_list.join(", "))?;
        }
        if self.open && !self.players.is_empty() {
            writeln!(f, "Nobody wins until two kings have been created.")?;
        }
        self.players.iter().try_for_each(|seat| writeln!(f, "{seat}"))?;
        if !self.last_round.is_empty() {
            writeln!(f, "Last round:")?;
        }
        self.last_round.iter().try_for_each(|sentence| writeln!(f, "{sentence}."))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board {}, {}: ", self.number, self.name)?;
        match (&self.king, &self.pawn) {
            (Some(king), Some(pawn)) => write!(f, "king {king}, pawn {pawn}"),
            (Some(king), None) => write!(f, "king {king}"),
            (None, Some(pawn)) => write!(f, "pawn {pawn}"),
            _ if self.created_pieces => write!(f, "no pieces left"),
            _ => write!(f, "no pieces yet"),
        }?;
        if self.listed { Ok(()) } else { write!(f, " (not on the turn list)") }
    }
}
