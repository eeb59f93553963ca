//! Tri-D chess through its public interface.

mod conformance;
