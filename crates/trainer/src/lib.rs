//! Self-play, tuning and training of evaluations.
