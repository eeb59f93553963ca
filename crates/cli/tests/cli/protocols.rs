//! Tests of the program: protocols.
