//! The rules of Tri-Dimensional Chess.
