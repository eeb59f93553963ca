//! Search for any number of players.
