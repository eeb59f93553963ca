//! A session as everybody sees it. Nothing here may tell a participant's id or the seed.

use oddboard_game::{Game, Gesture, Marks, Move, Notation, Player, Scene};
use oddboard_referee::{Position, Referee};
use serde::Serialize;

use crate::moment::millis;
use crate::offer::Answer;
use crate::table::HeldTable;
use crate::{Allowed, Holder, Moment, Offer, Session, Step};

/// One picture of a session, for serde. It is the same for players and spectators, and changes only
/// with an event.
#[derive(Debug, Serialize)]
pub struct View<'a> {
    seats: Vec<Seat>,
    history: &'a [Step],
    frame: Frame,
    legal: Vec<Legal>,
    outcome: Option<Ending>,
    offer: Option<&'a Offer>,
    answer: Option<&'a Answer>,
    /// The seats that want another game.
    rematch: &'a [Player],
    withdrawn: bool,
    /// What the holder of each seat may do.
    allowed: Vec<Allowed>,
    /// The last move of each player, the latest last.
    round: Vec<Played<'a>>,
    clocks: Option<ClocksView>,
    table: Option<TableView>,
}

impl View<'_> {
    /// The same view without the first `steps` of its history, for somebody who has those.
    #[must_use]
    pub fn skipping(self, steps: usize) -> Self {
        Self { history: self.history.get(steps..).unwrap_or_default(), ..self }
    }
}

/// The game at one point of its history, for serde.
#[derive(Debug, Serialize)]
pub struct Frame {
    scene: Scene,
    position: String,
    turn: Option<Player>,
    /// The name of the rolled kind of piece.
    roll: Option<&'static str>,
}

#[derive(Debug, Serialize)]
struct Seat {
    kind: &'static str,
    name: String,
}

#[derive(Debug, Serialize)]
struct Played<'a> {
    /// Its place in the history.
    ply: usize,
    #[serde(flatten)]
    gesture: &'a Gesture,
}

/// A legal move with the way to make it on a board, for serde.
#[derive(Debug, Serialize)]
pub struct Legal {
    #[serde(rename = "move")]
    long: String,
    #[serde(flatten)]
    gesture: Gesture,
    #[serde(skip_serializing_if = "Option::is_none")]
    remark: Option<String>,
}

impl Legal {
    /// The move `mv`, which is legal in `position`.
    pub fn of(position: &Position, mv: Move) -> Self {
        Self {
            long: position.long_move(mv),
            gesture: position.gesture(mv),
            remark: position.remark(mv),
        }
    }
}

#[derive(Debug, Serialize)]
struct Ending {
    winner: Option<Player>,
    reason: &'static str,
    text: String,
}

#[derive(Debug, Serialize)]
struct ClocksView {
    /// For each seat, the time that it had when this turn began.
    left_ms: Vec<Option<u64>>,
    running: Option<Player>,
    since: Option<Moment>,
}

#[derive(Debug, Serialize)]
struct TableView {
    turn_list: Vec<Player>,
    /// For each seat, whether its pieces have been created.
    placed: Vec<bool>,
    /// When the first on the list may be removed, in seconds since 1970.
    deadline: Option<u64>,
}

impl Session {
    /// The picture of the session as it stands.
    pub fn view(&self) -> View<'_> {
        let position = self.game.position();
        let may_do = |holder: &Holder| holder.participant().map(|it| self.allowed(it));
        let moves = self.turn().map(|_| self.game.allowed_moves()).unwrap_or_default();
        View {
            seats: self.seats.0.iter().map(seat).collect(),
            history: &self.history,
            frame: frame(&self.game, self.history.last(), self.turn()),
            legal: moves.iter().map(|&mv| Legal::of(position, mv)).collect(),
            outcome: self.outcome().map(|outcome| Ending {
                winner: outcome.winner,
                reason: outcome.reason.id(),
                text: position.outcome_text(outcome),
            }),
            offer: self.offer(),
            answer: self.answer.as_ref(),
            rematch: self.rematch.as_ref().map_or(&[], |rematch| &rematch.seats),
            withdrawn: self.is_withdrawn,
            allowed: self.seats.0.iter().map(|it| may_do(it).unwrap_or_default()).collect(),
            round: self.last_round(),
            clocks: self.clocks_view(),
            table: self.table.as_ref().map(|HeldTable(table)| TableView {
                turn_list: table.turn_list(),
                placed: self.seats.all().map(|seat| table.has_placed(seat)).collect(),
                deadline: table.deadline(),
            }),
        }
    }

    /// The picture of the game after the first `plies` steps of the history, if it has so many.
    pub fn frame_at(&self, plies: usize) -> Option<Frame> {
        let last = self.history.get(..plies)?.last();
        if plies == self.history.len() {
            return Some(frame(&self.game, last, self.turn()));
        }
        let game = self.game_at(plies);
        let turn = (game.position().count_moves() > 0).then(|| game.position().turn());
        Some(frame(&game, last, turn))
    }

    fn last_round(&self) -> Vec<Played<'_>> {
        let mut movers = Vec::new();
        let mut round = Vec::new();
        for (ply, step) in self.history.iter().enumerate().rev().filter(|(_, it)| it.mv.is_some()) {
            if movers.contains(&step.seat) {
                break;
            }
            movers.push(step.seat);
            round.insert(0, Played { ply, gesture: &step.gesture });
        }
        round
    }

    fn clocks_view(&self) -> Option<ClocksView> {
        let left = |seat| self.time_to_move(seat, self.turn_began).map(millis);
        let left_ms: Vec<_> = self.seats.all().map(left).collect();
        let running = self.running_clock();
        let since = running.map(|_| self.turn_began);
        left_ms.iter().any(Option::is_some).then_some(ClocksView { left_ms, running, since })
    }
}

fn seat(holder: &Holder) -> Seat {
    let kind = match holder {
        Holder::Open => "open",
        Holder::Person { .. } => "person",
        Holder::Engine(_) => "engine",
    };
    Seat { kind, name: holder.name() }
}

fn frame(game: &Referee, last: Option<&Step>, turn: Option<Player>) -> Frame {
    let mut scene = game.position().scene();
    if let Some(last) = last {
        scene.mark_gesture(&last.gesture, Marks::LAST_MOVE, Marks::LAST_MOVE);
    }
    let roll = turn.and(game.roll()).map(|face| face.name);
    Frame { scene, position: game.position().position_text(), turn, roll }
}
