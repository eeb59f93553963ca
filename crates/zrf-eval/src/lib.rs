//! An evaluation for any game of a Zillions rules file.
