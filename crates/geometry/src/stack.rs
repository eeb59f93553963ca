//! Boards above one another.
