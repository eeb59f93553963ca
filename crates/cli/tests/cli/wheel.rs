//! Tests of the program: wheel.
