//! Compares the public API of the libraries with that of an earlier commit.

mod api;
#[cfg(test)]
mod tests;
mod witness;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use self::api::Api;
use self::witness::{compiling, witness};
use crate::cargo::{self, output, root, succeed};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The commit, tag or branch of the release to stay compatible with
    commit: String,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let git =
        |folder: &Path, args: &[&str]| output(Command::new("git").current_dir(folder).args(args));
    let name = format!("{}^{{commit}}", args.commit);
    let commit = git(root(), &["rev-parse", "--verify", "--end-of-options", &name])
        .with_context(|| format!("`{}` is no commit", args.commit))?;
    let checkout = tempfile::tempdir()?;
    git(checkout.path(), &["clone", "--quiet", "--no-checkout", &root().to_string_lossy(), "."])?;
    git(checkout.path(), &["checkout", "--quiet", "--detach", commit.trim()])?;

    // Cargo would take one tree's build for the other's, so each has a folder of its own.
    let builds = root().join("target").join("semver");
    let old = libraries(checkout.path(), &builds.join("old"))?;

    let mut out = std::io::stdout().lock();
    let mut broken = 0;
    for (name, breaks) in breaks(&old, root(), &builds.join("new"))? {
        writeln!(out, "{:<6}{name}", if breaks.is_empty() { "ok" } else { "FAIL" })?;
        for fault in &breaks {
            writeln!(out, "        {fault}")?;
        }
        broken += breaks.len();
    }
    ensure!(broken == 0, "{broken} changes could break a program written against {}", args.commit);
    Ok(())
}

/// For each of the `old` libraries, what in the workspace at `tree` could break a program that uses it.
fn breaks<'a>(
    old: &'a BTreeMap<String, Api>,
    tree: &Path,
    build: &Path,
) -> Result<BTreeMap<&'a str, Vec<String>>> {
    let new = libraries(tree, build)?;
    let pairs = old.iter().filter_map(|(name, old)| Some((old, new.get(name)?)));
    let changed = pairs.flat_map(|(old, new)| old.changed_in(new));
    let aliases: Vec<_> = old.values().flat_map(Api::aliases).collect();
    let witnesses =
        changed.filter_map(|(item, parent)| Some((item, witness(item, parent, &aliases)?)));
    let harmless = compiling(witnesses.collect(), &published(tree)?, build)?;
    let breaks = old.iter().map(|(name, old)| {
        let Some(new) = new.get(name) else {
            return (name.as_str(), vec!["the crate is gone".to_owned()]);
        };
        let gone = old.changed_in(new).filter(|(item, _)| !harmless.contains(item));
        let gone = gone.map(|(item, _)| format!("gone or changed: {item}"));
        (name.as_str(), gone.chain(old.grown_in(new)).collect())
    });
    Ok(breaks.collect())
}

fn published(tree: &Path) -> Result<Vec<cargo::Crate>> {
    Ok(cargo::members(tree)?.into_iter().filter(cargo::Crate::is_published_library).collect())
}

/// The API of each published library of the workspace at `tree`, by name.
fn libraries(tree: &Path, build: &Path) -> Result<BTreeMap<String, Api>> {
    let members = published(tree)?;
    let names: Vec<_> = members.iter().map(|it| &it.name).collect();
    let mut command = cargo::command();
    command.current_dir(tree).args(["doc", "--quiet", "--no-deps", "--lib", "--all-features"]);
    command.arg("--target-dir").arg(build).args(names.iter().flat_map(|name| ["--package", name]));
    // Rustdoc's JSON is unstable, and this is how a stable toolchain is asked for it.
    command
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", "-Zunstable-options --output-format json");
    succeed(command.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0"))?;
    let read = |name: &String| {
        let library = name.replace('-', "_");
        let path = build.join("doc").join(format!("{library}.json"));
        Ok((name.clone(), Api::read(&path, &library).with_context(|| path.display().to_string())?))
    };
    names.into_iter().map(read).collect()
}
