//! Checks that every dependency may be used under a permissive licence.

use std::io::Write;

use anyhow::{Result, ensure};
use spdx::{Expression, ParseMode};

use crate::cargo::{packages, root};

const PERMISSIVE: [&str; 9] = [
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "ISC",
    "MIT",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
];

pub(crate) fn run() -> Result<()> {
    let packages = packages(root())?;
    let mut out = std::io::stdout().lock();
    let mut refused = 0;
    for package in &packages {
        let licence = package.license.as_deref().unwrap_or("no licence given");
        if !is_permissive(licence) {
            writeln!(out, "FAIL  {} {}: {licence}", package.name, package.version)?;
            refused += 1;
        }
    }
    ensure!(refused == 0, "{refused} of {} packages have no permissive licence", packages.len());
    Ok(writeln!(out, "ok    {} packages have a permissive licence", packages.len())?)
}

fn is_permissive(licence: &str) -> bool {
    // Old crates write `MIT/Apache-2.0`.
    Expression::parse_mode(licence, ParseMode::LAX).is_ok_and(|expression| {
        expression
            .evaluate(|term| term.license.id().is_some_and(|id| PERMISSIVE.contains(&id.name)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_needs_one_permissive_licence_and_a_sum_needs_all() {
        for licence in ["MIT", "MIT/Apache-2.0", "MIT OR LGPL-2.1-or-later", "MIT AND Zlib"] {
            assert!(is_permissive(licence), "{licence}");
        }
        for licence in ["GPL-3.0-only", "MIT AND AGPL-3.0-only", "no licence given"] {
            assert!(!is_permissive(licence), "{licence}");
        }
    }
}
