//! Plays any oddboard game at a prompt.
