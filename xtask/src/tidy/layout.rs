//! Where files lie, how they open, and how long they are.

use std::collections::BTreeSet;

use super::workspace::Workspace;

/// All that the top level has, beside dot-files.
const TOP_LEVEL: [&str; 9] = [
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "crates",
    "docs",
    "fixtures",
    "xtask",
];
const MOST_LINES: usize = 450;

pub(super) fn top_level(workspace: &Workspace) -> Vec<String> {
    let tops = workspace.files.iter().filter_map(|file| file.path.split('/').next());
    let found: BTreeSet<&str> = tops.filter(|name| !name.starts_with('.')).collect();
    let wanted = BTreeSet::from(TOP_LEVEL);
    let strays = found.difference(&wanted).map(|name| format!("{name} does not belong there"));
    let missing = wanted.difference(&found).map(|name| format!("{name} is missing"));
    let misplaced = workspace.crates.iter().filter_map(|package| {
        let folder = package.name.strip_prefix("oddboard-").map(|name| format!("crates/{name}"));
        let manifest = format!("{}/Cargo.toml", folder.as_ref().unwrap_or(&package.name));
        let is_there = workspace.files.iter().any(|file| file.path == manifest);
        (!is_there).then(|| format!("the manifest of {} is not {manifest}", package.name))
    });
    strays.chain(missing).chain(misplaced).collect()
}

pub(super) fn examples(workspace: &Workspace) -> Vec<String> {
    let roots = workspace.files.iter().filter(|file| file.path.ends_with("/src/lib.rs"));
    let bare = roots.filter(|file| !opens_with_example(&file.text));
    bare.map(|file| format!("{} has no example that runs", file.path)).collect()
}

fn opens_with_example(source: &str) -> bool {
    let docs = source.lines().map_while(|line| line.strip_prefix("//!"));
    let fences = docs.filter_map(|line| line.trim().strip_prefix("```"));
    // The tests of the Python and npm packages run the examples in those languages.
    fences.step_by(2).any(|language| ["", "rust", "python", "js"].contains(&language))
}

pub(super) fn file_lengths(workspace: &Workspace) -> Vec<String> {
    let lengths = workspace.files.iter().map(|file| (&file.path, file.text.lines().count()));
    let long = lengths.filter(|&(_, lines)| lines > MOST_LINES);
    long.map(|(path, lines)| format!("{path} has {lines} lines")).collect()
}
