//! Tests of the program: play.
