//! Tests of the program: commands.
