//! Tests of the program: replay.
