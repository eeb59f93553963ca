//! Games that players join as they come.

use oddboard_game::{Move, Player};

use crate::Position;

/// A game with no fixed seats: players sit down, place their pieces and join a turn list at any time.
///
/// [`Variant::open_table`](crate::Variant::open_table) gives one. Times are seconds since 1970, and
/// an error is a sentence that names the rule.
#[doc(hidden)]
pub trait OpenTable: Send + Sync {
    /// A copy.
    fn duplicate(&self) -> Box<dyn OpenTable>;

    /// Whether [`act`](Self::act) would succeed.
    fn check(&self, seat: Player, action: &TableAction, time: u64) -> Result<(), String>;

    /// Does `action` for `seat`, and says what was done in words that follow the player's name. Of a
    /// move that takes nothing there is nothing to say.
    fn act(
        &mut self,
        seat: Player,
        action: &TableAction,
        time: u64,
    ) -> Result<Option<String>, String>;

    /// The whole log, as the text of a file.
    fn to_file(&self) -> String;

    /// The position after so many actions.
    fn position_after(&self, actions: usize) -> Position;

    /// The players who take turns, from the next.
    fn turn_list(&self) -> Vec<Player>;

    /// From when the player to move may be removed; `None` if it is nobody's turn.
    fn deadline(&self) -> Option<u64>;

    /// Whether `seat` has placed its pieces.
    fn has_placed(&self, seat: Player) -> bool;

    /// Squares on which a newcomer can always place its pieces.
    fn usual_squares(&self) -> Vec<String>;
}

/// What a player does at an [`OpenTable`].
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableAction {
    /// Takes the next seat, under this name if the table can.
    Sit(String),
    /// Places the player's pieces on these squares.
    Place(Vec<String>),
    /// Joins the end of the turn list.
    Join,
    /// Plays a legal move.
    Move(Move),
    /// Removes the first player from the turn list.
    Remove,
}
