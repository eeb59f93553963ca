//! Small programs that use an item as it was released, so that the compiler can judge a new signature.
//!
//! A wider bound, or a new parameter with a default, changes the text and breaks nobody. An item for
//! which no program can be written here counts as broken.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::cargo::{self, Crate};

/// Code that compiles only while `item` can be used as it reads. `parent` is the `impl` or the type
/// that it belongs to, and `aliases` are the release's type aliases.
pub(super) fn witness(item: &str, parent: Option<&str>, aliases: &[&str]) -> Option<String> {
    if let Some(method) = item.strip_prefix("pub fn ") {
        method_witness(method, &Block::parse(parent?)?)
    } else if let Some(block) = Block::parse(item) {
        block_witness(&block, parent.and_then(Type::parse), aliases)
    } else {
        let Type { path, generics, arguments } = Type::parse(item)?;
        Some(format!("fn used{generics}(_: &{path}{arguments}) {{}}"))
    }
}

fn method_witness(method: &str, block: &Block<'_>) -> Option<String> {
    let Block { generics, subject, bounds, .. } = block;
    let (path, signature) = method.split_at(method.find('(')?);
    let name = path.rsplit("::").next()?;
    let signature = signature.replace("self", "Self");
    Some(format!(
        "trait Used {{ fn used(); }} impl{generics} Used for {subject} {bounds} \
         {{ fn used() {{ let _: fn{signature} = Self::{name}; }} }}"
    ))
}

fn block_witness(block: &Block<'_>, owner: Option<Type<'_>>, aliases: &[&str]) -> Option<String> {
    let Block { mut generics, implemented, subject, bounds } = *block;
    let implemented = implemented.unwrap_or("Sized");
    // Rustdoc gives an auto trait's `impl` without the type's own bounds.
    if let Some(owner) = owner.filter(|it| it.arguments == generics) {
        generics = owner.generics;
        // It also drops the arguments of associated types, so only the type's aliases can be tried.
        if bounds.contains(" as ") {
            let instance = format!(" = {}<", owner.path);
            let aliases = aliases.iter().filter_map(|it| it.split_once(&instance));
            let uses = aliases.map(|(alias, _)| {
                format!("const _: () = {{ fn used(it: {alias}) -> impl {implemented} {{ it }} }};")
            });
            return uses.reduce(|all, next| all + &next);
        }
    }
    Some(format!("fn used{generics}(it: {subject}) -> impl {implemented} {bounds} {{ it }}"))
}

/// A generic struct or enum, with no public tuple field and no `where`.
struct Type<'a> {
    path: &'a str,
    generics: &'a str,
    /// The generics without their bounds.
    arguments: String,
}

impl<'a> Type<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let declared = line.strip_prefix("pub struct ").or(line.strip_prefix("pub enum "))?;
        let (path, rest) = declared.split_at(declared.find('<')?);
        let (generics, rest) = split_generics(rest)?;
        let names: Vec<_> = generics[1..].split(", ").filter_map(parameter_name).collect();
        let arguments = format!("<{}>", names.join(", "));
        (!rest.contains(char::is_alphabetic)).then_some(Self { path, generics, arguments })
    }
}

/// The first line of an `impl`.
struct Block<'a> {
    generics: &'a str,
    implemented: Option<&'a str>,
    subject: &'a str,
    bounds: &'a str,
}

impl<'a> Block<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (generics, rest) = split_generics(line.strip_prefix("impl")?)?;
        let (head, bounds) = rest.split_at(rest.find(" where ").unwrap_or(rest.len()));
        Some(match head.split_once(" for ") {
            Some((name, subject)) => Self { generics, implemented: Some(name), subject, bounds },
            None => Self { generics, implemented: None, subject: head, bounds },
        })
    }
}

/// The angle brackets that `text` may begin with, and what follows them.
fn split_generics(text: &str) -> Option<(&str, &str)> {
    if !text.starts_with('<') {
        return Some(("", text));
    }
    let mut depth = 0;
    for (index, bracket) in text.match_indices(['<', '>']) {
        depth += if bracket == "<" { 1 } else { -1 };
        if depth == 0 {
            return Some(text.split_at(index + 1));
        }
    }
    None
}

fn parameter_name(parameter: &str) -> Option<&str> {
    parameter.trim_start_matches("const ").split([':', '>']).next()
}

/// Those of `witnesses` that compile against `libraries`.
pub(super) fn compiling<K: Ord>(
    mut witnesses: BTreeMap<K, String>,
    libraries: &[Crate],
    build: &Path,
) -> Result<Vec<K>> {
    let package = build.join("witnesses");
    std::fs::create_dir_all(&package)?;
    std::fs::write(package.join("Cargo.toml"), manifest(libraries))?;
    // An error can hide later ones, so only a build without any counts.
    while !witnesses.is_empty() {
        let lines =
            witnesses.values().zip(1..).map(|(code, line)| format!("mod m{line} {{ {code} }}\n"));
        std::fs::write(package.join("lib.rs"), lines.collect::<String>())?;
        let mut check = cargo::command();
        check.current_dir(&package).args(["check", "--quiet", "--message-format", "json"]);
        let output = check.arg("--target-dir").arg(build).output()?;
        if output.status.success() {
            break;
        }
        let faulty = faulty_lines(&output.stdout);
        let before = witnesses.len();
        let mut line = 0;
        witnesses.retain(|_, _| {
            line += 1;
            !faulty.contains(&line)
        });
        ensure!(witnesses.len() < before, "{}", String::from_utf8_lossy(&output.stderr));
    }
    Ok(witnesses.into_keys().collect())
}

fn manifest(libraries: &[Crate]) -> String {
    let mut text = "[package]\nname = 'witnesses'\nedition = '2024'\n[lib]\npath = 'lib.rs'\n\
                    [workspace]\n[dependencies]\n"
        .to_owned();
    for library in libraries {
        let folder = library.manifest_path.with_file_name("");
        text += &format!("{} = {{ path = '{}' }}\n", library.name, folder.display());
    }
    text
}

/// The lines of the errors among cargo's messages.
fn faulty_lines(messages: &[u8]) -> Vec<u64> {
    let messages = serde_json::Deserializer::from_slice(messages).into_iter::<Value>().flatten();
    let errors = messages.filter(|it| it["message"]["level"] == "error");
    let spans = errors.filter_map(|it| it["message"]["spans"].as_array().cloned()).flatten();
    spans.filter(|it| it["is_primary"] == true).filter_map(|it| it["line_start"].as_u64()).collect()
}
