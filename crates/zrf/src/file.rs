//! A rules file and its games.

use std::path::Path;

use oddboard_game::{excerpt, printable};

use crate::source::{Checked, Macros, Node, Sources, parse};
use crate::{Error, Position, compile, limits};

/// A rules file that has been read. Each of its games is compiled when it is asked for.
pub struct RulesFile {
    sources: Sources,
    contents: Contents,
    text: String,
}

impl std::fmt::Debug for RulesFile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("RulesFile").finish_non_exhaustive()
    }
}

struct Contents {
    macros: Macros,
    /// The first `game`, and then each `variant` and further `game`.
    games: Vec<Entry>,
}

struct Entry {
    node: Node,
    title: String,
    is_default: bool,
}

impl RulesFile {
    /// Reads the file at `path`, and what it includes from its folder and below.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let text = oddboard_files::read_text(path, limits::FILE_BYTES as u64)?;
        Self::read(&path.display().to_string(), &text, path.parent())
    }

    /// Reads rules from `text`, which errors call `name`. It cannot include files.
    pub fn parse(name: &str, text: &str) -> Result<Self, Error> {
        if text.len() > limits::FILE_BYTES {
            let limit = limits::FILE_BYTES as u64;
            return Err(oddboard_files::FileError::TooLarge { path: name.into(), limit }.into());
        }
        Self::read(name, text, None)
    }

    fn read(name: &str, text: &str, folder: Option<&Path>) -> Result<Self, Error> {
        let mut sources = Sources::default();
        let (items, text) =
            parse(&mut sources, name, text, folder).map_err(|fault| sources.explain(fault))?;
        let contents =
            Contents::new(&mut sources, &items).map_err(|fault| sources.explain(fault))?;
        Ok(Self { sources, contents, text })
    }

    /// The file with its includes written out, which [`parse`](Self::parse) reads without the disk.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The titles of its games, in the file's order. One that comes again gets a number.
    pub fn titles(&self) -> Vec<String> {
        self.playable().map(|entry| entry.title.clone()).collect()
    }

    /// The start of the game with this title, in any case, or else of the file's default game.
    pub fn game(&self, title: Option<&str>) -> Result<Position, Error> {
        let entry = self.find(title).ok_or_else(|| Error::UnknownTitle {
            file: self.sources.main_name().to_owned(),
            title: excerpt(title.unwrap_or_default()),
            known: self.titles(),
        })?;
        let mut sources = self.sources.clone();
        let nodes = [self.contents.games[0].node.clone(), entry.node.clone()];
        let nodes = if entry.node.head() == Some("game") { &nodes[1..] } else { &nodes[..] };
        let mut rules = (self.contents.macros.expand(&mut sources, nodes, usize::MAX))
            .and_then(|nodes| compile::game(&nodes, &entry.title))
            .map_err(|fault| sources.explain(fault))?;
        rules.sources = sources;
        let start = Position::start(rules);
        start.overrun().map_or(Ok(start), Err)
    }

    fn playable(&self) -> impl Iterator<Item = &Entry> {
        self.contents.games.iter().filter(|entry| entry.title != "-")
    }

    fn find(&self, title: Option<&str>) -> Option<&Entry> {
        let Some(title) = title.map(str::trim) else {
            return self.playable().find(|entry| entry.is_default).or(self.playable().next());
        };
        let lower = title.to_lowercase();
        (self.playable().find(|entry| entry.title == title))
            .or_else(|| self.playable().find(|entry| entry.title.to_lowercase() == lower))
    }
}

impl Contents {
    fn new(sources: &mut Sources, items: &[Node]) -> Checked<Self> {
        let mut macros = Macros::default();
        let items = macros.hoist(items)?;
        let mut games: Vec<Entry> = Vec::new();
        let mut has_game = false;
        for node in macros.expand(sources, &items, 1)? {
            match node.head() {
                Some("version" | "translate") => {}
                Some("game") if !has_game => {
                    has_game = true;
                    games.insert(0, Entry::new(node, &macros, sources)?);
                }
                Some("game" | "variant") => games.push(Entry::new(node, &macros, sources)?),
                _ => return Err(node.is_not("a `game`, `variant`, `define` or `include`")),
            }
        }
        if !has_game {
            return Err(crate::source::Origin::default().fault("the file has no `(game ...)`"));
        }
        let mut seen = std::collections::HashMap::new();
        for entry in games.iter_mut().filter(|entry| entry.title != "-") {
            let times = seen.entry(entry.title.clone()).and_modify(|n| *n += 1).or_insert(1);
            if *times > 1 {
                entry.title = format!("{} ({times})", entry.title);
            }
        }
        Ok(Self { macros, games })
    }
}

impl Entry {
    fn new(node: Node, macros: &Macros, sources: &mut Sources) -> Checked<Self> {
        let words = node.part("title").map(Node::arguments).unwrap_or_default();
        let title = match macros.expand(sources, words, 0)?.first() {
            Some(title) => printable(title.text()?).trim().to_owned(),
            None => "Untitled".to_owned(),
        };
        Ok(Self { is_default: node.part("default").is_some(), title, node })
    }
}
