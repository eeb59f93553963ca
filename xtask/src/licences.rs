//! Checks that every dependency may be used under a permissive licence.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use spdx::{Expression, ParseMode};

use crate::cargo::{Crate, command, output, packages, root};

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

pub(crate) fn print_notices() -> Result<()> {
    Ok(std::io::stdout().write_all(notices(|_| true)?.as_bytes())?)
}

/// The notices of what goes into the build that cargo's `arguments` select.
pub(crate) fn notices_of(arguments: &[&str]) -> Result<String> {
    let mut tree = command();
    tree.current_dir(root())
        .args(["tree", "--edges", "normal", "--prefix", "none"])
        .args(arguments);
    let used = format!("\n{}", output(&mut tree)?);
    notices(|package| used.contains(&format!("\n{} v{}", package.name, package.version)))
}

fn notices(is_used: impl Fn(&Crate) -> bool) -> Result<String> {
    let packages = packages(root())?;
    let others = packages.iter().filter(|it| !it.manifest_path.starts_with(root()));
    others.filter(|it| is_used(it)).map(notice).collect()
}

/// The name and licence of `package`, and each of its files that holds a licence's text.
fn notice(package: &Crate) -> Result<String> {
    let licence = package.license.as_deref().unwrap_or_default();
    let mut text = format!("==== {} {}: {licence} ====\n\n", package.name, package.version);
    add_licence_files(&package.manifest_path.with_file_name(""), &mut text)?;
    Ok(text)
}

/// What a package bundles, such as a font, keeps its licence in a folder of its own.
fn add_licence_files(folder: &Path, text: &mut String) -> Result<()> {
    const NAMES: [&str; 6] = ["license", "licence", "unlicense", "copying", "copyright", "notice"];
    let mut paths =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if path.is_dir() {
            add_licence_files(&path, text)?;
        } else if !name.ends_with(".rs") && NAMES.iter().any(|known| name.starts_with(known)) {
            *text += &oddboard_files::decode(&std::fs::read(path)?);
            *text += "\n\n";
        }
    }
    Ok(())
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
    fn a_notice_has_the_licence_files_and_no_others() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("font")).unwrap();
        for name in ["LICENSE-MIT", "font/NOTICE.txt", "README.md"] {
            std::fs::write(folder.path().join(name), name).unwrap();
        }
        let package = Crate {
            name: "a".to_owned(),
            version: "1.0.0".to_owned(),
            license: Some("MIT".to_owned()),
            manifest_path: folder.path().join("Cargo.toml"),
            ..Crate::default()
        };
        let expected = "==== a 1.0.0: MIT ====\n\nLICENSE-MIT\n\nfont/NOTICE.txt\n\n";
        assert_eq!(notice(&package).unwrap(), expected);
    }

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
