//! A game as clients see it. Nothing here may tell a key or the seed of the rolls.

use oddboard_game::{Face, Game, Gesture, Marks, Move, Notation, Player, Scene};
use oddboard_referee::{Position, Referee};
use serde::Serialize;

use super::seats::Holder;

#[derive(Serialize)]
pub(crate) struct View<'a> {
    pub(super) id: &'a str,
    /// It grows with each change.
    pub(super) version: u32,
    pub(super) variant: String,
    pub(super) seats: Vec<Seat>,
    pub(super) history: &'a [Step],
    pub(super) frame: Frame,
    pub(super) legal: Vec<Legal>,
    pub(super) outcome: Option<Ending>,
    /// Whether hints and evaluations may be had.
    pub(super) assisted: bool,
    /// The seats that want a move taken back, the asker first.
    pub(super) takeback: &'a [usize],
    pub(super) table: Option<TableView>,
}

#[derive(Serialize)]
pub(super) struct Seat {
    kind: &'static str,
    name: String,
}

impl Seat {
    pub(super) fn of(holder: &Holder) -> Self {
        let kind = match holder {
            Holder::Open => "open",
            Holder::Person { .. } => "person",
            Holder::Engine { .. } => "engine",
        };
        Self { kind, name: holder.name() }
    }
}

/// One line of the history: a move, or another action at a table.
#[derive(Clone, Serialize)]
pub(super) struct Step {
    pub seat: usize,
    pub text: String,
    /// The number of the move, in games that count them.
    pub number: Option<u32>,
    #[serde(skip)]
    pub gesture: Gesture,
}

impl Step {
    /// The line for `mv`, which is about to be played in `position`.
    pub(super) fn of(position: &Position, mv: Move) -> Self {
        let (text, gesture) = match mv {
            Move::NULL => (super::setup::NULL_MOVE.to_owned(), Gesture::default()),
            _ => (position.short_move(mv), position.gesture(mv)),
        };
        Self { seat: position.turn().index(), text, number: position.move_number(), gesture }
    }
}

/// The game at one point of its history.
#[derive(Serialize)]
pub(crate) struct Frame {
    scene: Scene,
    position: String,
    turn: Option<usize>,
    /// The name of the rolled kind of piece.
    roll: Option<&'static str>,
}

impl Frame {
    pub(super) fn new(
        position: &Position,
        last: Option<&Step>,
        turn: Option<usize>,
        roll: Option<Face>,
    ) -> Self {
        let mut scene = position.scene();
        if let Some(last) = last {
            scene.mark_gesture(&last.gesture, Marks::LAST_MOVE, Marks::LAST_MOVE);
        }
        Self { scene, position: position.position_text(), turn, roll: roll.map(|face| face.name) }
    }
}

/// A move that may be played now.
#[derive(Serialize)]
pub(super) struct Legal {
    #[serde(rename = "move")]
    long: String,
    #[serde(flatten)]
    gesture: Gesture,
    #[serde(skip_serializing_if = "Option::is_none")]
    remark: Option<String>,
}

impl Legal {
    pub(super) fn all(game: &Referee) -> Vec<Self> {
        let position = game.position();
        let legal = |&mv: &Move| Self {
            long: position.long_move(mv),
            gesture: position.gesture(mv),
            remark: position.remark(mv),
        };
        game.allowed_moves().iter().map(legal).collect()
    }
}

#[derive(Serialize)]
pub(super) struct Ending {
    winner: Option<Player>,
    reason: &'static str,
    text: String,
}

impl Ending {
    pub(super) fn of(game: &Referee) -> Option<Self> {
        let outcome = game.outcome()?;
        let text = game.position().outcome_text(outcome);
        Some(Self { winner: outcome.winner, reason: outcome.reason.id(), text })
    }
}

#[derive(Serialize)]
pub(super) struct TableView {
    pub turn_list: Vec<usize>,
    /// For each seat, whether its pieces have been created.
    pub placed: Vec<bool>,
    /// When the first on the list may be removed, in seconds since 1970.
    pub deadline: Option<u64>,
}
