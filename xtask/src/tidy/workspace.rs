//! What the checks look at: the manifests and the files.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::cargo::{Crate, members, output};

/// The endings of the files that are read as source.
const SOURCES: [&str; 6] = ["rs", "js", "mjs", "css", "html", "py"];

#[derive(Default)]
pub(super) struct Workspace {
    pub(super) crates: Vec<Crate>,
    pub(super) files: Vec<File>,
}

pub(super) struct File {
    /// From the root, with forward slashes.
    pub(super) path: String,
    /// Empty unless it is source.
    pub(super) text: String,
}

impl Workspace {
    pub(super) fn read(root: &Path) -> Result<Self> {
        let mut files = Vec::new();
        for path in list_files(root)? {
            let is_source = path.rsplit_once('.').is_some_and(|(_, end)| SOURCES.contains(&end));
            let read = || std::fs::read_to_string(root.join(&path));
            let text =
                is_source.then(read).transpose().with_context(|| format!("cannot read {path}"))?;
            files.push(File { path, text: text.unwrap_or_default() });
        }
        Ok(Self { crates: members(root)?, files })
    }
}

impl File {
    /// The crate of a Rust file under `src`, unless the file holds only tests.
    pub(super) fn product_of(&self) -> Option<&str> {
        let (name, inside) = self.path.strip_prefix("crates/")?.split_once("/src/")?;
        let mut parts = inside.strip_suffix(".rs")?.split('/');
        parts.all(|part| part != "tests" && !part.ends_with("_tests")).then_some(name)
    }
}

/// The files that git keeps or would keep; outside a checkout, all but the build's.
fn list_files(root: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    if root.join(".git").exists() {
        let args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
        let listing = output(Command::new("git").current_dir(root).args(args))?;
        paths.extend(listing.split('\0').filter(|it| root.join(it).is_file()).map(str::to_owned));
    } else {
        walk(root, "", &mut paths)?;
    }
    paths.sort();
    Ok(paths)
}

fn walk(folder: &Path, prefix: &str, paths: &mut Vec<String>) -> Result<()> {
    for entry in folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if !entry.file_type()?.is_dir() {
            paths.push(path);
        } else if path != "target" {
            walk(&entry.path(), &format!("{path}/"), paths)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_an_unpacked_archive_without_its_build() {
        let root = tempfile::tempdir().unwrap();
        for folder in ["target", "docs"] {
            std::fs::create_dir(root.path().join(folder)).unwrap();
            std::fs::write(root.path().join(folder).join("a.md"), "").unwrap();
        }
        assert_eq!(list_files(root.path()).unwrap(), ["docs/a.md"]);
    }
}
