//! What may not stand in which crate's source.

use super::layers::{Layer, layer};
use super::tokens::{self, Kind, Token};
use super::workspace::{File, Workspace};

/// The crates that work on every game alike.
const GAME_BLIND: [&str; 6] = ["search", "render", "record", "session", "protocol", "playtest"];
/// Words that can only mean one game.
const GAME_WORDS: [&str; 11] = [
    "omega",
    "tencubed",
    "ten cubed",
    "trid",
    "tri d",
    "meder",
    "bartmess",
    "casual",
    "chess wheel",
    "zrf",
    "zillions",
];
/// Games whose names are plain words too, and so count only as whole strings.
const GAME_STRINGS: [&str; 2] = ["\"chess\"", "\"wheel\""];
/// The modules for vector and bit instructions.
const UNSAFE_MODULES: [&str; 6] = [
    "crates/cpu/src/dispatch.rs",
    "crates/cpu/src/extract.rs",
    "crates/cpu/src/lookup.rs",
    "crates/cpu/src/pages.rs",
    "crates/cpu/src/prefetch.rs",
    "crates/cpu/src/squares.rs",
];

/// All that the session may depend on.
const PURE_CRATES: [&str; 7] = [
    "jiff",
    "oddboard-game",
    "oddboard-record",
    "oddboard-referee",
    "oddboard-search",
    "serde",
    "thiserror",
];
/// Names that reach a file, a socket, a thread or the system's clock, as a search does.
const IMPURE_NAMES: [&str; 15] = [
    "fs",
    "io",
    "net",
    "env",
    "process",
    "thread",
    "println",
    "eprintln",
    "Instant",
    "SystemTime",
    "Zoned",
    "elapsed",
    "Searcher",
    "choose",
    "analyse",
];

pub(super) fn pure_session(workspace: &Workspace) -> Vec<String> {
    let is_session = |file: &File| file.product_of() == Some("session");
    let mut faults = find(workspace, is_session, false, |token| {
        IMPURE_NAMES.into_iter().find_map(|name| keyword(token, name))
    });
    for file in workspace.files.iter().filter(|file| is_session(file)) {
        let lines = (1..).zip(file.text.lines()).filter(|(_, line)| line.contains("::now"));
        faults.extend(lines.map(|(number, _)| format!("{}:{number}: now", file.path)));
    }
    for package in workspace.crates.iter().filter(|it| it.name == "oddboard-session") {
        let others = package.shipped().filter(|used| !PURE_CRATES.contains(&used.name.as_str()));
        faults.extend(others.map(|used| format!("{} uses {}", package.name, used.name)));
    }
    faults
}

pub(super) fn no_game_named(workspace: &Workspace) -> Vec<String> {
    let is_blind = |file: &File| file.product_of().is_some_and(|name| GAME_BLIND.contains(&name));
    find(workspace, is_blind, false, |token| {
        let words = words(&token.text);
        let word = GAME_WORDS.into_iter().find(|game| words.contains(&format!(" {game} ")));
        word.or(GAME_STRINGS.into_iter().find(|game| token.text.eq_ignore_ascii_case(game)))
    })
}

pub(super) fn no_dyn(workspace: &Workspace) -> Vec<String> {
    use Layer::{Base, Engine, Evaluation, Games, Parts};
    let is_low = |file: &File| {
        matches!(
            file.product_of().and_then(layer),
            Some(Base | Parts | Games | Engine | Evaluation)
        )
    };
    find(workspace, is_low, false, |token| keyword(token, "dyn"))
}

pub(super) fn no_unsafe(workspace: &Workspace) -> Vec<String> {
    let is_safe =
        |file: &File| file.path.ends_with(".rs") && !UNSAFE_MODULES.contains(&&*file.path);
    find(workspace, is_safe, true, |token| keyword(token, "unsafe"))
}

fn keyword(token: &Token, word: &'static str) -> Option<&'static str> {
    (token.kind == Kind::Name && token.text == word).then_some(word)
}

/// Each place in the `chosen` files where `forbidden` finds something.
fn find(
    workspace: &Workspace,
    chosen: impl Fn(&File) -> bool,
    with_tests: bool,
    forbidden: impl Fn(&Token) -> Option<&'static str>,
) -> Vec<String> {
    let mut faults = Vec::new();
    for file in workspace.files.iter().filter(|file| chosen(file)) {
        match tokens::read(&file.text, with_tests) {
            Ok(tokens) => faults.extend(tokens.iter().filter_map(|token| {
                Some(format!("{}:{}: {}", file.path, token.line, forbidden(token)?))
            })),
            Err(line) => faults.push(format!("{}:{line}: this is not Rust", file.path)),
        }
    }
    faults
}

/// The words of prose, `snake_case` or `CamelCase`, in lower case, each between spaces.
fn words(text: &str) -> String {
    let mut words = String::from(" ");
    let mut after_small = false;
    for character in text.chars() {
        if !words.ends_with(' ')
            && (!character.is_alphabetic() || after_small && character.is_uppercase())
        {
            words.push(' ');
        }
        words.extend(character.to_lowercase().filter(|it| it.is_alphabetic()));
        after_small = character.is_lowercase();
    }
    words + " "
}
