//! The rules of Chess Wheel.
