//! UCI, XBoard and matches between engines.
