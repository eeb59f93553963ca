//! Expectimax, for duels with a die.
