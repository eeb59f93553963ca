//! The conformance suite that every game runs.
//!
//! ```
//! let cases = oddboard_testkit::read_perft_suite("# a comment\n8/8 w ;D1 20 ;D2 400").unwrap();
//! assert_eq!(cases[0].counts, [(1, 20), (2, 400)]);
//! ```

mod conformance;
mod inspection;
mod manual;
mod naive;
mod perft_suite;

pub use conformance::{Suite, check_duel, check_placement};
pub use inspection::check_inspect;
pub use manual::Page;
pub use naive::naive_targets;
pub use perft_suite::{PerftCase, check_perft_suite, read_perft_suite};
