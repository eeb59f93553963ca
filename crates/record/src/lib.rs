//! Game records as PGN and JSON.
