//! The rules of Omega Chess.
