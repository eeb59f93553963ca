//! Tests of the program: casual.
