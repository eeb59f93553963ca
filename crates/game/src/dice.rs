use crate::{Duel, Game};

/// A duel in which a roll decides which moves may be played.
pub trait Dice: Game {
    /// The game without its die.
    type Duel: Duel;

    /// The position without its die.
    fn duel(&self) -> &Self::Duel;
}
