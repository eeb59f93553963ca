//! Questions about a position and its moves, in the same words for every game.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use crate::{Game, Move, PositionError, excerpt};

/// A position whose squares, pieces and moves can be asked about.
///
/// Two positions are equal when their texts are, so the move counters count. To find repetitions,
/// compare their [`key`](Game::key)s.
///
/// ```
/// use oddboard_game::Inspect;
///
/// /// The pieces that the side to move can take, in any game.
/// fn prey<G: Inspect>(position: &G) -> Vec<(G::Owner, G::Kind)> {
///     let moves = position.legal_moves();
///     let squares = moves.iter().filter_map(|&mv| position.captured_square(mv));
///     squares.filter_map(|square| position.piece_on(square)).collect()
/// }
/// ```
pub trait Inspect: Game + Eq + Hash + Display + FromStr<Err = PositionError> {
    /// A place for one piece. It prints as its name, and parses from it.
    type Square: Copy + Eq + Hash + Debug + Display + FromStr<Err = UnknownSquare>;
    /// Whose a piece is: a [`Side`](crate::Side), or among many a [`Player`](crate::Player).
    type Owner: Copy + Eq + Debug;
    /// What a piece is.
    type Kind: Copy + Eq + Debug;
    /// The parts of a position, open to change and not yet validated.
    type Setup: Clone + Debug;

    /// Validates `setup`, and reports every fault.
    fn from_setup(setup: &Self::Setup) -> Result<Self, PositionError>;

    /// The setup from which [`from_setup`](Self::from_setup) makes this position again.
    fn to_setup(&self) -> Self::Setup;

    /// The piece on `square`, and whose it is.
    #[doc(alias = "piece_at")]
    fn piece_on(&self, square: Self::Square) -> Option<(Self::Owner, Self::Kind)>;

    /// The squares of all pieces.
    fn occupied_squares(&self) -> Vec<Self::Square>;

    /// The squares of `owner`'s pieces that attack or defend `square`, pinned or not.
    #[doc(alias = "attacks_to")]
    fn attackers(&self, square: Self::Square, owner: Self::Owner) -> Vec<Self::Square>;

    /// The squares of the other players' pieces that attack the king of the player to move.
    fn checkers(&self) -> Vec<Self::Square>;

    /// The squares of the mover's pieces that alone shield its king from a sliding piece.
    fn pinned(&self) -> Vec<Self::Square>;

    /// The squares that the piece of the legal move `mv` leaves and reaches: the king's, when it
    /// castles. `None` if no piece moves by itself, as in a pass or the move of a board.
    fn move_squares(&self, mv: Move) -> Option<(Self::Square, Self::Square)>;

    /// The square of the piece that the legal move `mv` takes.
    fn captured_square(&self, mv: Move) -> Option<Self::Square>;

    /// What a pawn of the mover's becomes by the legal move `mv`.
    fn promotion(&self, mv: Move) -> Option<Self::Kind>;

    /// Whether the legal move `mv` castles.
    fn is_castling(&self, mv: Move) -> bool;

    /// Whether the legal move `mv` takes a piece.
    fn is_capture(&self, mv: Move) -> bool {
        self.captured_square(mv).is_some()
    }

    /// Whether the legal move `mv` takes a pawn en passant.
    fn is_en_passant(&self, mv: Move) -> bool {
        match (self.captured_square(mv), self.move_squares(mv)) {
            (Some(captured), Some((_, to))) => captured != to,
            _ => false,
        }
    }
}

/// [`Notation::undefended`](crate::Notation::undefended), for a game that can be inspected.
#[doc(hidden)]
pub fn undefended_squares<G: Inspect>(position: &G) -> Vec<String> {
    let is_undefended = |&square: &G::Square| {
        position
            .piece_on(square)
            .is_some_and(|(owner, _)| position.attackers(square, owner).is_empty())
    };
    position.occupied_squares().into_iter().filter(is_undefended).map(|it| it.to_string()).collect()
}

/// The error of parsing the name of a square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is no square of this board")]
pub struct UnknownSquare(String);

impl UnknownSquare {
    /// The error for `name`.
    pub fn new(name: &str) -> Self {
        Self(excerpt(name))
    }
}

/// Declares a constant for each name, by the square type's `const fn named`.
#[doc(hidden)]
#[macro_export]
macro_rules! named_squares {
    ($square:ty: $($name:ident)*) => {$(
        #[doc = concat!("The square ", stringify!($name), ".")]
        pub const $name: $square = <$square>::named(stringify!($name)).unwrap();
    )*};
}

/// Serialises a type as the text of its `Display` and `FromStr`.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty $(where $parameter:ident: $bound:path)?) => {
        const _: () = {
            use $crate::serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

            impl$(<$parameter: $bound>)? Serialize for $type {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    serializer.collect_str(self)
                }
            }

            impl<'de $(, $parameter: $bound)?> Deserialize<'de> for $type {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    String::deserialize(deserializer)?.parse().map_err(Error::custom)
                }
            }
        };
    };
}
