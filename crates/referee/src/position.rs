//! A position of any game.

use std::any::Any;
use std::fmt;

use oddboard_game::{
    Dialect, Face, Frame, Game, Gesture, Guide, Matcher, Move, MoveList, Notation, Outcome, Player,
    PositionError, Scene,
};

/// A position of any game. It is itself a [`Game`] with a [`Notation`].
pub struct Position(Box<dyn Erased>);

impl Position {
    /// Hides the type of `position`.
    pub fn new<G: Notation>(position: G) -> Self {
        Self(Box::new(Held(position)))
    }

    /// The position inside, if it is a `G`.
    pub fn downcast<G: Notation>(&self) -> Option<&G> {
        self.0.inner().downcast_ref()
    }

    /// Counts the move sequences of exactly `depth` plies, at the game's own speed.
    pub fn perft(&self, depth: u32) -> u64 {
        self.0.perft(depth)
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        self.0.duplicate()
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.position_text()).finish()
    }
}

struct Held<G>(G);

/// Declares each method of [`Game`] and [`Notation`] once, and passes it through the box.
macro_rules! erase {
    ($($trait:ident { $(fn $name:ident($($arg:ident: $type:ty),*) $(-> $out:ty)?;)* } and { $($rest:item)* })*) => {
        trait Forwarded {
            $($(fn $name(&self, $($arg: $type),*) $(-> $out)?;)*)*
        }

        impl<G: Notation> Forwarded for Held<G> {
            $($(fn $name(&self, $($arg: $type),*) $(-> $out)? { self.0.$name($($arg),*) })*)*
        }

        $(impl $trait for Position {
            $(fn $name(&self, $($arg: $type),*) $(-> $out)? { self.0.$name($($arg),*) })*
            $($rest)*
        })*
    };
}

erase! {
    Game {
        fn players() -> usize;
        fn seats() -> usize;
        fn turn() -> Player;
        fn add_legal_moves(moves: &mut MoveList);
        fn key() -> u64;
        fn outcome() -> Option<Outcome>;
        fn count_moves() -> usize;
        fn is_legal(mv: Move) -> bool;
        fn repetition_outcome() -> Option<Outcome>;
        fn can_win(player: Player) -> bool;
        fn face(mv: Move) -> Option<Face>;
    } and {
        fn play_unchecked(&mut self, mv: Move) {
            self.0.play_unchecked(mv);
        }

        fn after_null(&self) -> Option<Self> {
            self.0.after_null()
        }
    }
    Notation {
        fn write_position(dialect: Dialect) -> String;
        fn write_move(mv: Move, dialect: Dialect) -> String;
        fn short_move(mv: Move) -> String;
        fn spell(mv: Move, matcher: &mut Matcher<'_>);
        fn scene() -> Scene;
        fn gesture(mv: Move) -> Gesture;
        fn guide() -> Guide;
        fn add_candidates(typed: &str, dialect: Dialect, moves: &mut MoveList);
        fn why_illegal(typed: &str) -> Option<String>;
        fn remark(mv: Move) -> Option<String>;
        fn undefended() -> Option<Vec<String>>;
        fn move_number() -> Option<u32>;
        fn has_sides() -> bool;
        fn player_name(player: Player) -> String;
        fn frame() -> Option<Frame>;
        fn outcome_text(outcome: Outcome) -> String;
    } and {
        fn read_position(&self, text: &str, dialect: Dialect) -> Result<Self, PositionError> {
            self.0.read_position(text, dialect)
        }

        fn read_edited_position(&self, text: &str, dialect: Dialect) -> Result<Self, PositionError> {
            self.0.read_edited_position(text, dialect)
        }
    }
}

/// The methods that change the position, or name its type.
trait Erased: Forwarded + Send + Sync {
    fn inner(&self) -> &dyn Any;
    fn duplicate(&self) -> Position;
    fn perft(&self, depth: u32) -> u64;
    fn play_unchecked(&mut self, mv: Move);
    fn after_null(&self) -> Option<Position>;
    fn read_position(&self, text: &str, dialect: Dialect) -> Result<Position, PositionError>;
    fn read_edited_position(&self, text: &str, dialect: Dialect)
    -> Result<Position, PositionError>;
}

impl<G: Notation> Erased for Held<G> {
    fn inner(&self) -> &dyn Any {
        &self.0
    }

    fn duplicate(&self) -> Position {
        Position::new(self.0.clone())
    }

    fn perft(&self, depth: u32) -> u64 {
        oddboard_game::perft(&self.0, depth)
    }

    fn play_unchecked(&mut self, mv: Move) {
        self.0.play_unchecked(mv);
    }

    fn after_null(&self) -> Option<Position> {
        self.0.after_null().map(Position::new)
    }

    fn read_position(&self, text: &str, dialect: Dialect) -> Result<Position, PositionError> {
        self.0.read_position(text, dialect).map(Position::new)
    }

    fn read_edited_position(
        &self,
        text: &str,
        dialect: Dialect,
    ) -> Result<Position, PositionError> {
        self.0.read_edited_position(text, dialect).map(Position::new)
    }
}
