//! Plays the games of Zillions rules files.
