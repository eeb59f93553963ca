//! The sections of a game, with those of a variant laid over them.

use std::collections::HashMap;

use oddboard_game::printable;

use crate::rules::{MaximalCaptures, Options, Passing};
use crate::source::{Checked, Node};

const SINGLE: [&str; 8] = [
    "players",
    "turn-order",
    "board",
    "board-setup",
    "move-priorities",
    "description",
    "history",
    "strategy",
];

/// Sections that do not bear on the rules. So do all that end in `-sound`.
const IGNORED: [&str; 17] = [
    "title",
    "default",
    "music",
    "solution",
    "engine",
    "thumbnail",
    "animate-captures",
    "animate-drops",
    "allow-flipping",
    "prevent-flipping",
    "highlight-goals",
    "smart-moves",
    "show-moves-list",
    "progressive-levels",
    "selection-screen",
    "translate",
    "version",
];

/// Options that the first version of Zillions wrote as sections.
const OLD_OPTIONS: [&str; 7] = [
    "pass-turn",
    "pass-partial",
    "maximal-captures",
    "recycle-captures",
    "recycle-promotions",
    "include-off-pieces",
    "discard-cascades",
];

pub(super) struct Sections<'a> {
    game: &'a Node,
    single: HashMap<&'a str, &'a Node>,
    /// Each option's name and value, later ones last.
    options: Vec<(&'a str, &'a Node)>,
    /// A later piece replaces an earlier one of its name.
    pub pieces: Vec<&'a Node>,
    pub conditions: Vec<&'a Node>,
}

impl<'a> Sections<'a> {
    pub(super) fn new(nodes: &'a [Node]) -> Checked<Self> {
        let mut sections = Self {
            game: &nodes[nodes.len() - 1],
            single: HashMap::new(),
            options: Vec::new(),
            pieces: Vec::new(),
            conditions: Vec::new(),
        };
        for node in nodes {
            let inherited = std::mem::take(&mut sections.conditions);
            node.arguments().iter().try_for_each(|section| sections.add(section))?;
            if sections.conditions.is_empty() {
                sections.conditions = inherited;
            }
        }
        Ok(sections)
    }

    fn add(&mut self, section: &'a Node) -> Checked<()> {
        match section.head().unwrap_or_default() {
            "piece" => self.pieces.push(section),
            "win-condition" | "loss-condition" | "draw-condition" | "count-condition" => {
                self.conditions.push(section);
            }
            "option" => self.options.push((section.argument(0)?.text()?, section.argument(1)?)),
            "engine" if section.argument(0)?.text()?.to_lowercase().contains("axiom") => {
                return Err(
                    section.fault("the Axiom `engine` is not supported: it holds the rules")
                );
            }
            name if OLD_OPTIONS.contains(&name) => self.options.push((name, section.argument(0)?)),
            name if SINGLE.contains(&name) => drop(self.single.insert(name, section)),
            name if IGNORED.contains(&name) || name.ends_with("-sound") => {}
            _ => return Err(section.is_not("a supported section of a game")),
        }
        Ok(())
    }

    pub(super) fn get(&self, name: &str) -> Option<&'a Node> {
        self.single.get(name).copied()
    }

    pub(super) fn required(&self, name: &str) -> Checked<&'a Node> {
        self.get(name).ok_or_else(|| self.game.fault(format!("the game has no `{name}`")))
    }

    pub(super) fn prose(&self, name: &str) -> String {
        prose(self.get(name))
    }

    pub(super) fn options(&self) -> Checked<Options> {
        let mut options = Options::default();
        let named =
            |&(name, value): &(&str, &'a Node)| (name.to_lowercase().replace('-', " "), value);
        let mut seen = std::collections::HashSet::new();
        for (name, value) in self.options.iter().rev().map(named) {
            if !seen.insert(name.clone()) {
                continue;
            }
            let switch = || match value.keyword() {
                "true" | "1" => Ok(true),
                "false" | "0" => Ok(false),
                _ => Err(value.is_not(&format!("a supported value of \"{name}\""))),
            };
            match name.as_str() {
                "pass turn" if matches!(value.keyword(), "forced" | "2") => {
                    options.pass_turn = Passing::WhenStuck;
                }
                "pass turn" if switch()? => options.pass_turn = Passing::Always,
                "pass partial" => options.pass_partial = switch()?,
                "maximal captures" if value.keyword() == "2" => {
                    options.maximal_captures = MaximalCaptures::MostPiecesThenKings;
                }
                "maximal captures" if switch()? => {
                    options.maximal_captures = MaximalCaptures::MostPieces;
                }
                "recycle captures" => options.recycle_captures = switch()?,
                "recycle promotions" => options.recycle_promotions = switch()?,
                "include off pieces" => options.include_off_pieces = switch()?,
                "discard cascades" => options.discard_cascades = switch()?,
                _ => {}
            }
        }
        Ok(options)
    }
}

/// The strings of a section as paragraphs, one a line.
pub(super) fn prose(section: Option<&Node>) -> String {
    let strings = section.map(Node::arguments).unwrap_or_default();
    let text = strings.iter().filter_map(|it| it.text().ok()).collect::<Vec<_>>().join(" ");
    let paragraph = |text: &str| printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    let paragraphs: Vec<_> = text.split('\\').map(paragraph).filter(|it| !it.is_empty()).collect();
    paragraphs.join("\n").replace('`', "\"")
}
