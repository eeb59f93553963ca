//! Each check finds what breaks it, and passes what merely looks alike.

use super::workspace::{File, Workspace};
use super::{code, layers, layout};
use crate::cargo::{Crate, Dependency};

const NONE: [&str; 0] = [];

fn file(path: &str, text: &str) -> Workspace {
    let files = vec![File { path: path.to_owned(), text: text.to_owned() }];
    Workspace { files, ..Workspace::default() }
}

fn using(name: &str, used: &str, adjust: impl FnOnce(&mut Dependency)) -> Workspace {
    let mut dependency = Dependency { name: used.to_owned(), ..Dependency::default() };
    adjust(&mut dependency);
    let crates =
        vec![Crate { name: name.to_owned(), dependencies: vec![dependency], ..Crate::default() }];
    Workspace { crates, ..Workspace::default() }
}

#[test]
fn a_crate_keeps_to_its_layers() {
    let faults = |name, used| layers::dependencies(&using(name, used, |_| {}));
    assert_eq!(
        faults("oddboard-omega", "oddboard-search"),
        ["oddboard-omega (Games) uses oddboard-search (Engine)"]
    );
    assert_eq!(faults("oddboard-search", "oddboard-geometry").len(), 1);
    assert_eq!(faults("oddboard-record", "oddboard-catalog").len(), 1);
    assert_eq!(faults("oddboard-new", "oddboard-game").len(), 1);
    assert_eq!(faults("oddboard-omega", "oddboard-orthodox"), NONE);
    let in_tests = using("oddboard-search", "oddboard-omega", |it| it.kind = Some("dev".into()));
    assert_eq!(layers::dependencies(&in_tests), NONE);
}

#[test]
fn a_game_brings_nothing_heavy() {
    let faults = |used, adjust: fn(&mut Dependency)| {
        layers::rules_only(&using("oddboard-omega", used, adjust))
    };
    assert_eq!(faults("clap", |_| {}), ["oddboard-omega always needs clap"]);
    assert_eq!(faults("serde", |_| {}).len(), 1);
    assert_eq!(faults("oddboard-game", |it| it.features.push("serde".into())).len(), 1);
    assert_eq!(faults("serde", |it| it.optional = true), NONE);
}

#[test]
fn shared_code_names_games_only_in_tests_and_examples() {
    let faults = |text| code::no_game_named(&file("crates/search/src/a.rs", text));
    assert_eq!(faults("\nstruct OmegaBonus;"), ["crates/search/src/a.rs:2: omega"]);
    for text in [
        "/// For Tri-D.\nfn f() {}",
        "const A: &str = \"chess\";",
        "#[cfg(test)]\nmod tests;\nfn is_ten_cubed() {}",
        "fn unclosed() {",
    ] {
        assert_eq!(faults(text).len(), 1, "{text}");
    }
    for text in
        ["//! ```\n//! omega\n//! ```", "#[cfg(test)]\nmod t { fn omega() {} }", "fn stride() {}"]
    {
        assert_eq!(faults(text), NONE, "{text}");
    }
    assert_eq!(code::no_game_named(&file("crates/search/src/tests.rs", "fn omega() {}")), NONE);
}

#[test]
fn the_session_is_pure() {
    let faults = |text| code::pure_session(&file("crates/session/src/a.rs", text));
    assert_eq!(faults("use std::fs;"), ["crates/session/src/a.rs:1: fs"]);
    assert_eq!(faults("fn f() { std::thread::spawn(g); }").len(), 1);
    assert_eq!(faults("fn f() { jiff::Timestamp::now(); }").len(), 1);
    assert_eq!(faults("fn f() { engine.choose(game, request); }").len(), 1);
    assert_eq!(faults("/// No thread.\nfn f(now: std::time::Duration) {}"), NONE);
    assert_eq!(code::pure_session(&file("crates/server/src/a.rs", "use std::fs;")), NONE);
    let with_files = using("oddboard-session", "oddboard-files", |_| {});
    assert_eq!(code::pure_session(&with_files), ["oddboard-session uses oddboard-files"]);
}

#[test]
fn dyn_begins_at_the_referee() {
    let text = "/// No dyn.\nfn f(_: &dyn Fn()) {}";
    assert_eq!(code::no_dyn(&file("crates/eval/src/a.rs", text)), ["crates/eval/src/a.rs:2: dyn"]);
    assert_eq!(code::no_dyn(&file("crates/referee/src/a.rs", text)), NONE);
}

#[test]
fn unsafe_stays_in_its_modules() {
    let faults = |path| code::no_unsafe(&file(path, "#[cfg(test)]\nunsafe fn f() {}"));
    assert_eq!(faults("crates/cpu/src/lib.rs"), ["crates/cpu/src/lib.rs:2: unsafe"]);
    assert_eq!(faults("crates/cpu/src/dispatch.rs"), NONE);
}

#[test]
fn the_top_level_has_nothing_more_or_less() {
    let has = |workspace, fault: &str| layout::top_level(&workspace).iter().any(|it| it == fault);
    assert!(has(file("notes/a.md", ""), "notes does not belong there"));
    assert!(!has(file(".ci/run", ""), ".ci does not belong there"));
    assert!(has(file("docs/a.md", ""), "README.md is missing"));
    assert!(!has(file("docs/a.md", ""), "docs is missing"));
    let lost = "the manifest of oddboard-a is not crates/a/Cargo.toml";
    assert!(has(using("oddboard-a", "b", |_| {}), lost));
}

#[test]
fn a_library_opens_with_an_example_that_runs() {
    let faults = |text| layout::examples(&file("crates/a/src/lib.rs", text)).len();
    assert_eq!(faults("//! A.\n\n/// ```\n/// ```\nfn f() {}"), 1);
    assert_eq!(faults("//! ```text\n//! ```"), 1);
    assert_eq!(faults("//! ```text\n//! ```\n//! ```\n//! f();\n//! ```"), 0);
}

#[test]
fn a_file_has_at_most_450_lines() {
    assert_eq!(layout::file_lengths(&file("a.rs", &"\n".repeat(451))), ["a.rs has 451 lines"]);
    assert_eq!(layout::file_lengths(&file("a.rs", &"\n".repeat(450))), NONE);
}
