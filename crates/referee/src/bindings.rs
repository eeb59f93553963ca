//! What the packages for other languages share, and the program's JSON with them.

use oddboard_game::{Game, Marks, Move, MoveError, Notation, Player, Square};

use crate::{Position, Referee, Variant};

/// A null move's long text and its short one.
const NULL_TEXTS: [&str; 2] = ["0000", "--"];

#[doc(hidden)]
impl Position {
    /// `white` or `black`, in a game that has sides. Any other player goes by its number.
    pub fn side_id(&self, player: Player) -> Option<&'static str> {
        ["white", "black"].get(player.index()).copied().filter(|_| self.has_sides())
    }

    /// Whether its scene marks a piece of the player to move as in check.
    pub fn shows_check(&self) -> bool {
        let is_checked = |square: Square| {
            square.marks.contains(Marks::CHECK)
                && square.figure.is_some_and(|figure| figure.owner == self.turn())
        };
        self.scene().panels.into_iter().flat_map(|panel| panel.squares).any(is_checked)
    }

    /// The long text of a legal move, or of a null move.
    pub fn long_move_or_null(&self, mv: Move) -> String {
        if mv == Move::NULL { NULL_TEXTS[0].to_owned() } else { self.long_move(mv) }
    }

    /// The legal move that `text` names, or a null move where there can be one.
    pub fn parse_move_or_null(&self, text: &str) -> Result<Move, MoveError> {
        match self.parse_move(text) {
            Err(_) if NULL_TEXTS.contains(&text.trim()) && self.after_null().is_some() => {
                Ok(Move::NULL)
            }
            read => read,
        }
    }
}

#[doc(hidden)]
impl Referee {
    /// The move to [replay](Self::replay) for `text`: on the pending roll if it can be, or else on any.
    pub fn read_any_move(&self, text: &str) -> Result<Move, MoveError> {
        self.read_move(text).or_else(|_| self.position().parse_move_or_null(text))
    }
}

#[doc(hidden)]
impl Variant {
    /// Whether an engine of one can search the positions of the other.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.choice() == other.choice() && self.rules() == other.rules()
    }
}
