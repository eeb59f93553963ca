//! The rules of Casual Chess.
