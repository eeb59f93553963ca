//! A handwritten evaluation for Tri-Dimensional Chess.
