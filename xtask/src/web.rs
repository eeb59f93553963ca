//! Builds the npm package and the site without a server, which share one WebAssembly module.

use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::cargo::{self, output, root, succeed};
use crate::licences;

const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "wasm";
const CONDA_RUST: &str = "1.96.0";
const MODULE: [&str; 6] = ["--package", "oddboard-web", "--features", "module", "--target", TARGET];

pub(crate) fn run() -> Result<()> {
    let module = compile()?;
    let out = root().join("target/web");
    if out.exists() {
        fs::remove_dir_all(&out).with_context(|| format!("cannot clear {}", out.display()))?;
    }
    let web = root().join("crates/web");

    let site = out.join("site");
    write_core(&module, &site)?;
    copy(&web.join("npm/networks.js"), &site.join("networks.js"))?;
    write_networks(&site.join("networks"))?;
    for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
        copy(&root().join(name), &site.join(name))?;
    }
    fs::write(site.join("NOTICES.txt"), licences::notices_of(&MODULE)?)?;

    // So far it has what both need.
    let npm = out.join("npm");
    copy(&site, &npm)?;
    copy(&web.join("npm"), &npm)?;
    add_version(&npm.join("package.json"))?;
    compress(&site.join("core_bg.wasm"))?;
    copy(&root().join("crates/server/client"), &site)?;
    copy(&web.join("site"), &site)?;
    Ok(writeln!(std::io::stdout(), "{}\n{}", npm.display(), site.display())?)
}

fn compile() -> Result<PathBuf> {
    let target = root().join("target");
    let mut build = if has_target()? { cargo::command() } else { conda_cargo()? };
    build.current_dir(root()).args(["build", "--profile", PROFILE]).args(MODULE);
    succeed(build.arg("--target-dir").arg(&target))?;
    Ok(target.join(TARGET).join(PROFILE).join("oddboard_web.wasm"))
}

fn has_target() -> Result<bool> {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let libraries = output(rustc.args(["--print", "target-libdir", "--target", TARGET]))?;
    Ok(Path::new(libraries.trim()).is_dir())
}

/// The cargo of conda-forge's Rust, which is installed into `target/rust` the first time.
fn conda_cargo() -> Result<Command> {
    let prefix = root().join("target/rust");
    if !prefix.join("lib/rustlib").join(TARGET).is_dir() {
        let mut create = Command::new("micromamba");
        create.args(["create", "--yes", "--channel", "conda-forge", "--prefix"]).arg(&prefix);
        create.args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")]);
        eprintln!("This Rust lacks {TARGET}, so micromamba is asked for one in target/rust.");
        output(&mut create).with_context(|| format!("run `rustup target add {TARGET}` first"))?;
    }
    let bin = prefix.join("bin");
    let path = std::env::var_os("PATH").unwrap_or_default();
    let path = std::env::join_paths([bin.clone()].into_iter().chain(std::env::split_paths(&path)))?;
    let mut cargo = Command::new(bin.join("cargo"));
    // With the libraries of the Rust that started this task, the other one might load them.
    cargo.env("PATH", path).env_remove("RUSTC").env_remove("LD_LIBRARY_PATH");
    Ok(cargo)
}

/// Writes `core_bg.wasm`, `core.js` that loads it, and their types.
fn write_core(module: &Path, folder: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("core").web(true)?.typescript(true);
    // With `debug`, an argument of the wrong type is an error that says so.
    bindgen.debug(true).omit_default_module_path(false).remove_name_section(true).generate(folder)
}

/// Replaces a module by its `.wasm.zlib`, since many file hosts compress nothing.
fn compress(module: &Path) -> Result<()> {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&fs::read(module)?, 9);
    fs::write(module.with_extension("wasm.zlib"), packed)?;
    Ok(fs::remove_file(module)?)
}

/// Copies the networks, and lists their addresses in the form that bundlers follow.
fn write_networks(folder: &Path) -> Result<()> {
    let mut list = "/** @type {Record<string, URL>} */\nexport const addresses = {\n".to_owned();
    for path in files_in(&root().join("crates/catalog/weights"))? {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(name) = file.strip_suffix(".nnue") {
            copy(&path, &folder.join(&*file))?;
            writeln!(list, "  '{name}': new URL('./{file}', import.meta.url),")?;
        }
    }
    Ok(fs::write(folder.join("addresses.js"), list + "};\n")?)
}

/// The order of a manifest's `exports` has a meaning, so it is edited as text.
fn add_version(manifest: &Path) -> Result<()> {
    let opening = concat!("{\n  \"version\": \"", env!("CARGO_PKG_VERSION"), "\",");
    Ok(fs::write(manifest, fs::read_to_string(manifest)?.replacen('{', opening, 1))?)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Copies a file, or a folder with all that it holds, over what is there.
fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        let into = |path: &PathBuf| copy(path, &to.join(path.strip_prefix(from)?));
        return files_in(from)?.iter().try_for_each(into);
    }
    fs::create_dir_all(to.with_file_name(""))?;
    fs::copy(from, to).with_context(|| format!("cannot copy {}", from.display()))?;
    Ok(())
}
