//! What participants and hosts ask for.

use oddboard_game::{Move, Outcome, Player};
use oddboard_search::{Level, Report};

use crate::Holder;

/// What a participant asks for. One who holds several seats acts for the one that is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Takes an open seat, or at a table a new one.
    Sit {
        /// The seat; by default the first that is open.
        seat: Option<Player>,
        /// What the others see.
        name: String,
    },
    /// Plays a move.
    Move(Move),
    /// Plays the move that a text names, in any spelling.
    Type(String),
    /// Takes back one's last move and all after it, once the other people have agreed.
    TakeBack,
    /// Takes back all but so many plies, once the other people have agreed.
    BackTo(usize),
    /// Plays again what the last takeback took, in a game without other people.
    Redo,
    /// Withdraws a resignation, a loss on time or an agreed draw, in a game without other people.
    Reopen,
    /// Offers a draw.
    OfferDraw,
    /// Agrees to the offer with this [`id`](crate::Offer::id).
    Accept(u32),
    /// Refuses or withdraws the offer with this [`id`](crate::Offer::id).
    Decline(u32),
    /// Gives up.
    Resign,
    /// Withdraws the invitation, so that nobody else sits down. At a table only the first player may.
    Withdraw,
    /// Asks for another game, once this one is over: see [`Session::rematch`](crate::Session::rematch).
    Rematch,
    /// At a table: places one's pieces on these squares and joins the turn list, in one step.
    Enter(Vec<String>),
    /// At a table: leaves one's seat to the engine.
    Leave,
    /// At a table: places one's pieces on these squares.
    Place(Vec<String>),
    /// At a table: joins the turn list.
    Join,
    /// At a table: removes the first player from the turn list.
    Remove,
    /// At a table: seats an engine. Only the first player may.
    AddEngine(Level),
}

/// What the host itself brings about.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Ruling {
    /// The result of the search that [`Waiting::Engine`](crate::Waiting::Engine) asked for.
    Engine(Report),
    /// The roll of a real die, by its letter or name.
    Roll(String),
    /// Gives a seat to another holder, as when the engine's level changes.
    Seat(Player, Holder),
    /// Ends the game, as by adjudication.
    Verdict(Outcome),
    /// Ends the game against a seat that has broken a rule.
    Forfeit(Player),
}
