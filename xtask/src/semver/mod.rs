//! Compares the public API of the libraries with that of an earlier commit.

mod api;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use self::api::Api;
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
    let new = libraries(root(), &builds.join("new"))?;

    let mut out = std::io::stdout().lock();
    let mut broken = 0;
    for (name, old) in &old {
        let breaks =
            new.get(name).map_or(vec!["the crate is gone".to_owned()], |new| old.breaks_in(new));
        writeln!(out, "{:<6}{name}", if breaks.is_empty() { "ok" } else { "FAIL" })?;
        for fault in &breaks {
            writeln!(out, "        {fault}")?;
        }
        broken += breaks.len();
    }
    ensure!(broken == 0, "{broken} changes could break a program written against {}", args.commit);
    Ok(())
}

/// The API of each published library of the workspace at `tree`, by name.
fn libraries(tree: &Path, build: &Path) -> Result<BTreeMap<String, Api>> {
    let members = cargo::members(tree)?;
    let names: Vec<_> =
        members.iter().filter(|it| it.is_published_library()).map(|it| &it.name).collect();
    let mut command = cargo::command();
    command.current_dir(tree).args(["doc", "--quiet", "--no-deps", "--lib", "--all-features"]);
    command.arg("--target-dir").arg(build).args(names.iter().flat_map(|name| ["--package", name]));
    // Rustdoc's JSON is unstable, and this is how a stable toolchain is asked for it.
    command
        .env("RUSTC_BOOTSTRAP", "1")
        .env("RUSTDOCFLAGS", "-Zunstable-options --output-format json");
    succeed(command.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0"))?;
    let read = |name: &String| {
        let path = build.join("doc").join(format!("{}.json", name.replace('-', "_")));
        Ok((name.clone(), Api::read(&path).with_context(|| path.display().to_string())?))
    };
    names.into_iter().map(read).collect()
}
