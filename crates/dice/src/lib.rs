//! The Casual Chess generator for a real board, and its languages.
