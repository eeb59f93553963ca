//! The changes to a position that are not turns: new boards, new pieces and the turn list.

use oddboard_game::{Game, Player};
use oddboard_geometry::wheel::{MAX_BOARDS, Space};

use crate::turn_list::TurnList;
use crate::{Kind, Wheel};

/// The squares of A4 and B4.
const START: [(Kind, usize); 2] = [(Kind::King, 3), (Kind::Pawn, 11)];

/// The rule that refuses a change to the boards, the pieces or the turn list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A game was asked for with too few or too many players.
    #[error("Chess Wheel is for 2 to {MAX_BOARDS} players, not {0}")]
    Players(usize),
    /// Every board is taken.
    #[error("a wheel holds at most {MAX_BOARDS} boards, and this one is full")]
    Full,
    /// The player has no board.
    #[error("only a player who has created a board may do that")]
    NoBoard,
    /// The player has created pieces before.
    #[error("a player creates a king and a pawn only once")]
    PiecesCreated,
    /// The king and the pawn were given one space.
    #[error("the king and the pawn need two different spaces, not {0} twice")]
    SameSpace(Space),
    /// The space is on another board.
    #[error("pieces are created on their owner's board or on the hub, and {0} is on neither")]
    Foreign(Space),
    /// The space is taken.
    #[error("pieces are created on empty spaces, and {0} is occupied")]
    Occupied(Space),
    /// The player is on the turn list already.
    #[error("only a player who is not on the turn list may join it")]
    Listed,
}

impl Wheel {
    /// The usual start: each king on A4 of its board and each pawn on B4, with turns in order.
    pub fn start(players: usize) -> Result<Self, SetupError> {
        if !(2..=MAX_BOARDS).contains(&players) {
            return Err(SetupError::Players(players));
        }
        let mut wheel = Self::bare(players, false);
        for board in 0..players {
            for (kind, square) in START {
                wheel.put(Player::new(board), kind, Space::new(board, square));
            }
        }
        wheel.turns = TurnList::new((0..players).map(Player::new));
        Ok(wheel)
    }

    /// How a table begins: one empty board, and nobody on the turn list.
    pub fn first_board() -> Self {
        Self::bare(1, true)
    }

    /// Adds an empty board, and gives its player.
    pub fn add_board(&mut self) -> Result<Player, SetupError> {
        if self.players() == MAX_BOARDS {
            return Err(SetupError::Full);
        }
        self.boards += 1;
        Ok(Player::new(self.players() - 1))
    }

    /// Gives `player`, who has no pieces, a king and a pawn.
    ///
    /// A position does not know who had pieces and lost them, nor how many kings were ever
    /// created. The caller refuses the former, and calls [`close`](Self::close) at the second king.
    pub fn create_pieces(
        &mut self,
        player: Player,
        king: Space,
        pawn: Space,
    ) -> Result<(), SetupError> {
        self.check_board(player)?;
        if self.men().any(|man| man.owner == player) {
            return Err(SetupError::PiecesCreated);
        }
        if king == pawn {
            return Err(SetupError::SameSpace(king));
        }
        for space in [king, pawn] {
            if space.board().is_some_and(|board| board != player.index()) {
                return Err(SetupError::Foreign(space));
            }
            if self.man_at(space).is_some() {
                return Err(SetupError::Occupied(space));
            }
        }
        self.put(player, Kind::King, king);
        self.put(player, Kind::Pawn, pawn);
        Ok(())
    }

    /// Notes that two kings have been created: from now on, the last king wins.
    pub fn close(&mut self) {
        self.open = false;
    }

    /// Adds `player` to the end of the turn list.
    pub fn join(&mut self, player: Player) -> Result<(), SetupError> {
        self.check_board(player)?;
        if self.is_listed(player) {
            return Err(SetupError::Listed);
        }
        self.turns = TurnList::new(self.turn_list().chain([player]));
        Ok(())
    }

    /// Takes the first player off the turn list, if there is one. Their pieces stay.
    pub fn remove_first(&mut self) -> Option<Player> {
        let first = self.turn_list().next()?;
        self.turns = TurnList::new(self.turn_list().skip(1));
        Some(first)
    }

    fn check_board(&self, player: Player) -> Result<(), SetupError> {
        if player.index() < self.players() { Ok(()) } else { Err(SetupError::NoBoard) }
    }
}
