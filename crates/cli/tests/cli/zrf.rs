//! Tests of the program: zrf.
