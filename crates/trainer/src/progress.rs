//! Lines of progress on standard error.

use std::fmt::Arguments;
use std::io::Write;

/// Writes one line. A closed standard error is no reason to lose a run.
pub(crate) fn say(line: Arguments<'_>) {
    let _ = writeln!(std::io::stderr(), "{line}");
}
