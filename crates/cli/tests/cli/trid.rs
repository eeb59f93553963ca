//! Tests of the program: trid.
