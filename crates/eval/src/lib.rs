//! Evaluations for two-player games: tables and a small network.
