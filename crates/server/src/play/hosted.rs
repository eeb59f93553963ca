//! A Wheel table, which players join as they come.

use oddboard_game::{Gesture, Notation, Player};
use oddboard_referee::{Position, Referee, Variant};
use oddboard_wheel::Wheel;
use oddboard_wheel_table::{Action, Table, Time};

use super::view::{Step, TableView};
use crate::error::Refusal;

#[derive(Clone)]
pub(super) struct Hosted {
    variant: Variant,
    /// It knows players by their seats' names, so people may call themselves what they like.
    table: Table,
    /// One line for each entry of the table's log.
    pub history: Vec<Step>,
}

impl Hosted {
    pub(super) fn new(variant: &Variant) -> Self {
        Self { variant: variant.clone(), table: Table::new(), history: Vec::new() }
    }

    pub(super) fn act(&mut self, seat: usize, action: Action, time: i64) -> Result<(), Refusal> {
        // The machine's clock may be set back; the log's never is.
        let time = Time::from_unix(time.try_into().unwrap_or(0));
        let time = self.table.log().last().map_or(time, |last| time.max(last.at));
        let (name, before) = (format!("Player {}", seat + 1), position(&self.table));
        let entry = self.table.act(&name, action, time).map_err(Refusal::invalid)?;
        let step = match &entry.action {
            Action::Move { text } => {
                Step::of(&before, before.parse_move(text).map_err(Refusal::failed)?)
            }
            _ => {
                let sentence = self.table.describe(self.history.len()).unwrap_or_default();
                let text = sentence.trim_start_matches(&name).trim().to_owned();
                Step { seat, text, number: None, gesture: Gesture::default() }
            }
        };
        self.history.push(step);
        Ok(())
    }

    /// An engine needs no telling where its pieces go: ranks A and B of a new board are empty.
    pub(super) fn start_engine(&mut self, seat: usize, time: i64) -> Result<(), Refusal> {
        self.act(seat, Action::create_pieces("A4", "B4"), time)?;
        self.act(seat, Action::Join, time)
    }

    pub(super) fn turn(&self) -> Option<usize> {
        self.table.turn().map(|turn| turn.player.index())
    }

    pub(super) fn turn_list(&self) -> impl Iterator<Item = usize> {
        self.table.position().into_iter().flat_map(Wheel::turn_list).map(Player::index)
    }

    pub(super) fn view(&self) -> TableView {
        let placed = |seat| self.table.has_created_pieces(Player::new(seat));
        TableView {
            turn_list: self.turn_list().collect(),
            placed: (0..self.table.names().len()).map(placed).collect(),
            deadline: self.table.turn().map(|turn| turn.deadline.unix()),
        }
    }

    /// The position after `ply` actions as a game of its own, since the Wheel has no repetition.
    pub(super) fn game_at(&self, ply: usize) -> Result<Referee, Refusal> {
        let position = match self.table.log().get(..ply) {
            Some(log) if ply < self.history.len() => {
                position(&Table::from_log(log.iter().cloned()).map_err(Refusal::failed)?)
            }
            _ => return Ok(self.game()),
        };
        Ok(Referee::from_position(&self.variant, position, 0))
    }

    pub(super) fn game(&self) -> Referee {
        Referee::from_position(&self.variant, position(&self.table), 0)
    }
}

fn position(table: &Table) -> Position {
    Position::new(table.position().cloned().unwrap_or_else(Wheel::first_board))
}

/// Whether `variant` can be played at a table, and by any number of players.
pub(crate) fn has_table(variant: &Variant) -> bool {
    variant.start().downcast::<Wheel>().is_some()
}
