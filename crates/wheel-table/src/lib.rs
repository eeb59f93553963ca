//! A Chess Wheel table as a log of timed actions, and its file.
