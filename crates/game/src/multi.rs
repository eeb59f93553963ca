use crate::{Game, Move, Player};

/// A game of any number of players, who may move in any order.
pub trait Multi: Game {
    /// The worth of what the legal move `mv` takes at once; zero for a quiet move.
    fn gain(&self, mv: Move) -> i32;

    /// A number that the legal move `mv` shares with the same move in other positions.
    /// A game whose moves only index a list should give one, or the search learns no move order.
    fn signature(&self, mv: Move) -> u32 {
        mv.bits()
    }

    /// Whether `player` can no longer win, though the game may go on.
    fn is_out(&self, _player: Player) -> bool {
        false
    }

    /// Whether some other player stands ready to put `player` out. It may err towards `true`.
    fn is_threatened(&self, _player: Player) -> bool {
        false
    }

    /// Whether the choice of the player to move may soon matter to `player`.
    /// If not, a search tries one quiet move in place of them all.
    fn concerns(&self, _player: Player) -> bool {
        true
    }
}
