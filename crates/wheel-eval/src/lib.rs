//! An evaluation for Chess Wheel.
