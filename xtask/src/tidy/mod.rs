//! The invariants of the architecture, as checks that each list what breaks them.

mod code;
mod layers;
mod layout;
#[cfg(test)]
mod tests;
mod tokens;
mod workspace;

use std::io::Write;

use anyhow::{Result, ensure};

use self::workspace::Workspace;

type Check = fn(&Workspace) -> Vec<String>;

const CHECKS: [(&str, Check); 9] = [
    ("each crate uses only the layers below it", layers::dependencies),
    ("a game's crate holds rules only", layers::rules_only),
    ("shared code names no game", code::no_game_named),
    ("the session uses no I/O, thread or system clock", code::pure_session),
    ("no `dyn` below the referee", code::no_dyn),
    ("`unsafe` only in its named modules", code::no_unsafe),
    ("the top level is as laid out", layout::top_level),
    ("each library opens with an example", layout::examples),
    ("no source file is over 450 lines", layout::file_lengths),
];

pub(crate) fn run() -> Result<()> {
    let workspace = Workspace::read(crate::cargo::root())?;
    let mut out = std::io::stdout().lock();
    let mut failed = 0;
    for (invariant, check) in CHECKS {
        let faults = check(&workspace);
        writeln!(out, "{:<6}{invariant}", if faults.is_empty() { "ok" } else { "FAIL" })?;
        for fault in &faults {
            writeln!(out, "        {fault}")?;
        }
        failed += usize::from(!faults.is_empty());
    }
    ensure!(failed == 0, "{failed} of {} invariants do not hold", CHECKS.len());
    Ok(())
}
