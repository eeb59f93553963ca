//! Which crate may use which.

use super::workspace::Workspace;
use crate::cargo::Dependency;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    /// Knows nothing of any board or piece.
    Base,
    /// What games are built from.
    Parts,
    /// The rules of one game.
    Games,
    /// Scoring and searching, for any game.
    Engine,
    /// The evaluation of one game, or its endgame tables.
    Evaluation,
    Referee,
    /// Works on any game, through the referee or a scene.
    Play,
    /// Knows one game, but is neither its rules nor its evaluation.
    Companion,
    Catalog,
    FrontEnds,
    Cli,
    /// A package for another language.
    Bindings,
    /// Unpublished.
    Tools,
}

use Layer::{
    Base, Bindings, Catalog, Cli, Companion, Engine, Evaluation, FrontEnds, Games, Parts, Play,
    Referee, Tools,
};

/// Each layer, its crates, and the layers that they may use.
const LAYERS: [(Layer, &[&str], &[Layer]); 13] = [
    (Base, &["game", "cpu", "files"], &[]),
    (Parts, &["geometry", "pieces", "orthodox"], &[Base, Parts]),
    (
        Games,
        &["chess", "tencubed", "omega", "casual", "trid", "wheel", "zrf", "declared"],
        &[Base, Parts, Games],
    ),
    (Engine, &["eval", "search"], &[Base]),
    (
        Evaluation,
        &["tablebase", "trid-eval", "wheel-eval", "zrf-eval"],
        &[Base, Parts, Games, Engine],
    ),
    (Referee, &["referee"], &[Base, Engine]),
    (
        Play,
        &["record", "render", "session", "protocol", "playtest"],
        &[Base, Engine, Referee, Play],
    ),
    (Companion, &["dice", "wheel-table"], &[Base, Parts, Games, Referee, Play]),
    (Catalog, &["catalog"], &[Base, Parts, Games, Engine, Evaluation, Referee, Companion]),
    (FrontEnds, &["terminal", "server"], &[Base, Games, Engine, Referee, Play, Companion, Catalog]),
    (
        Cli,
        &["cli"],
        &[Base, Games, Engine, Evaluation, Referee, Play, Companion, Catalog, FrontEnds],
    ),
    (Bindings, &["python", "web"], &[Base, Engine, Referee, Play, Catalog, FrontEnds, Tools]),
    (
        Tools,
        &["testkit", "trainer", "xtask"],
        &[Base, Parts, Games, Engine, Evaluation, Referee, Play, Catalog, Tools],
    ),
];

/// All that someone who depends on a game's crate has to compile from outside the workspace.
const LIGHT: [&str; 11] = [
    "arrayvec",
    "bitflags",
    "chardetng",
    "encoding_rs",
    "libc",
    "rustc-hash",
    "rustix",
    "same-file",
    "smallvec",
    "tempfile",
    "thiserror",
];

fn entry(name: &str) -> Option<(Layer, &'static [Layer])> {
    let short = name.strip_prefix("oddboard-").unwrap_or(name);
    let found = LAYERS.iter().find(|(_, crates, _)| crates.contains(&short));
    found.map(|&(layer, _, uses)| (layer, uses))
}

/// The layer of a crate, by its name or its folder's.
pub(super) fn layer(name: &str) -> Option<Layer> {
    entry(name).map(|(layer, _)| layer)
}

fn is_ours(dependency: &Dependency) -> bool {
    dependency.name.starts_with("oddboard-")
}

pub(super) fn dependencies(workspace: &Workspace) -> Vec<String> {
    let mut faults = Vec::new();
    for package in &workspace.crates {
        let Some((own, uses)) = entry(&package.name) else {
            faults.push(format!("{} has no layer in xtask/src/tidy/layers.rs", package.name));
            continue;
        };
        for used in package.shipped().filter(|dependency| is_ours(dependency)) {
            if let Some(other) = layer(&used.name).filter(|other| !uses.contains(other)) {
                faults.push(format!("{} ({own:?}) uses {} ({other:?})", package.name, used.name));
            }
        }
    }
    faults
}

pub(super) fn rules_only(workspace: &Workspace) -> Vec<String> {
    let mut faults = Vec::new();
    let low =
        workspace.crates.iter().filter(|it| matches!(layer(&it.name), Some(Base | Parts | Games)));
    for package in low {
        for used in package.shipped().filter(|dependency| !dependency.optional) {
            if used.features.iter().any(|feature| feature == "serde") {
                faults.push(format!("{} always turns on serde in {}", package.name, used.name));
            } else if !is_ours(used) && !LIGHT.contains(&used.name.as_str()) {
                faults.push(format!("{} always needs {}", package.name, used.name));
            }
        }
    }
    faults
}
