use crate::Player;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Player>,
    /// The rule that ended it.
    pub reason: Reason,
}

impl Outcome {
    /// A win for `winner`.
    pub const fn win(winner: Player, reason: Reason) -> Self {
        Self { winner: Some(winner), reason }
    }

    /// A game that nobody won.
    pub const fn draw(reason: Reason) -> Self {
        Self { winner: None, reason }
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The side to move is in check and has no move.
    Checkmate,
    /// The side to move has no move, and is not in check.
    Stalemate,
    /// The position stands for the third time.
    Repetition,
    /// Each side made fifty moves without a capture or a pawn move.
    FiftyMoves,
    /// No mate can be set up with the material left.
    DeadPosition,
    /// Only one player still has a king.
    LastKing,
    /// Some other goal of the game was reached.
    Goal,
    /// A player gave up.
    Resignation,
    /// A player ran out of time.
    Time,
    /// An engine crashed or played an illegal move.
    Forfeit,
    /// A match runner called the result.
    Adjudication,
    /// The players agreed to a draw.
    Agreement,
    /// The game grew as long as a record may be.
    Length,
    /// A record gives the result, and does not say why.
    Unstated,
}

impl Reason {
    const ALL: [Self; 14] = [
        Self::Checkmate,
        Self::Stalemate,
        Self::Repetition,
        Self::FiftyMoves,
        Self::DeadPosition,
        Self::LastKing,
        Self::Goal,
        Self::Resignation,
        Self::Time,
        Self::Forfeit,
        Self::Adjudication,
        Self::Agreement,
        Self::Length,
        Self::Unstated,
    ];

    /// The fixed name used in JSON, such as `fifty-moves`.
    pub const fn id(self) -> &'static str {
        self.texts().0
    }

    /// The reason with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|reason| reason.id() == id)
    }

    /// Words that follow "White wins" or "Draw".
    pub const fn phrase(self) -> &'static str {
        self.texts().1
    }

    const fn texts(self) -> (&'static str, &'static str) {
        match self {
            Self::Checkmate => ("checkmate", "by checkmate"),
            Self::Stalemate => ("stalemate", "by stalemate"),
            Self::Repetition => ("repetition", "by threefold repetition"),
            Self::FiftyMoves => ("fifty-moves", "by the fifty-move rule"),
            Self::DeadPosition => ("dead-position", "because neither side can mate"),
            Self::LastKing => ("last-king", "with the last king"),
            Self::Goal => ("goal", "by the game's goal"),
            Self::Resignation => ("resignation", "by resignation"),
            Self::Time => ("time", "on time"),
            Self::Forfeit => ("forfeit", "by forfeit"),
            Self::Adjudication => ("adjudication", "by adjudication"),
            Self::Agreement => ("agreement", "by agreement"),
            Self::Length => ("length", "at the limit of a game's length"),
            Self::Unstated => ("unstated", "according to the record"),
        }
    }
}
