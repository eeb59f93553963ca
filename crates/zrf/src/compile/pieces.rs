//! `piece` and `board-setup`.

use super::sections::prose;
use super::{Scope, block, names};
use crate::rules::{Block, Kind, NOWHERE, Name, Op, Piece, Setup};
use crate::source::{Checked, Node};

pub(super) fn kinds(sections: &[&Node], scope: &mut Scope) -> Checked<Vec<Kind>> {
    let mut latest: Vec<&Node> = Vec::new();
    for &section in sections {
        let kind = scope.kinds.declare(section.required_part("name")?.argument(0)?)?;
        latest.resize(scope.kinds.list.len(), section);
        latest[kind] = section;
    }
    // A block may test an attribute that only a later, or a replaced, piece declares.
    for part in latest.iter().chain(sections).flat_map(|section| section.arguments()) {
        if part.head() == Some("attribute") {
            scope.attributes.declare(part.argument(0)?)?;
        }
    }
    let chosen: Vec<_> = latest.iter().map(|section| authors_letter(section)).collect();
    let letters = names::letters(&scope.kinds.list, &chosen);
    let name_letters = names::letters(&scope.kinds.list, &[]);
    let mut kinds = Vec::new();
    for (index, name) in scope.kinds.for_moves().into_iter().enumerate() {
        kinds.push(kind(latest[index], name, [letters[index], name_letters[index]], scope)?);
    }
    crown_promotions(&mut kinds);
    Ok(kinds)
}

/// The first letter of `(notation "O")`.
fn authors_letter(section: &Node) -> Option<char> {
    let notation = section.part("notation")?.arguments().first()?.text().ok()?;
    notation.chars().find(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_uppercase())
}

fn crown_promotions(kinds: &mut [Kind]) {
    let mut promoted = Vec::new();
    for (own, kind) in (0..).zip(&*kinds) {
        for op in kind.ops() {
            if let Op::Add(add) = op {
                promoted.extend(add.becomes.filter(|&new| new != own));
            }
        }
    }
    for kind in promoted {
        kinds[usize::from(kind)].is_crowned = true;
    }
}

fn kind(section: &Node, name: Name, letters: [char; 2], scope: &mut Scope) -> Checked<Kind> {
    let [letter, name_letter] = letters;
    let mut kind = Kind {
        is_crowned: name.written.eq_ignore_ascii_case("king"),
        name,
        letter,
        name_letter,
        help: prose(section.part("help")),
        description: prose(section.part("description")),
        hidden: false,
        declared: 0,
        attributes: 0,
        moves: Vec::new(),
        drops: Vec::new(),
        royal_for: 0,
    };
    for part in section.arguments() {
        match part.keyword() {
            "name" | "help" | "description" | "image" | "notation" | "open" => {}
            "dummy" => kind.hidden = true,
            "attribute" => {
                let bit = 1 << scope.attributes.require(part.argument(0)?)?;
                kind.declared |= bit;
                match part.argument(1)?.keyword() {
                    "true" => kind.attributes |= bit,
                    "false" => kind.attributes &= !bit,
                    _ => return Err(part.argument(1)?.is_not("`true` or `false`")),
                }
            }
            "moves" => kind.moves.extend(blocks(part, false, scope)?),
            "drops" => kind.drops.extend(blocks(part, true, scope)?),
            _ => return Err(part.is_not("a supported part of a piece")),
        }
    }
    Ok(kind)
}

fn blocks(part: &Node, drops: bool, scope: &mut Scope) -> Checked<Vec<Block>> {
    let mut blocks = Vec::new();
    let mut move_type = 0;
    for item in part.arguments() {
        if item.head() == Some("move-type") {
            move_type = scope.move_type(item.argument(0)?)?;
        } else {
            blocks.push(block::compile(item, move_type, drops, scope)?);
        }
    }
    Ok(blocks)
}

pub(super) fn setup(section: Option<&Node>, scope: &Scope, kinds: &[Kind]) -> Checked<Setup> {
    let mut setup = Setup::default();
    for army in section.map(Node::arguments).unwrap_or_default() {
        let owner = scope.owners.require(army.list()?.first().unwrap_or(army))? as u8;
        for group in army.arguments() {
            let kind = scope.kind(group.list()?.first().unwrap_or(group))?;
            let piece = Piece { owner, kind, attributes: kinds[usize::from(kind)].attributes };
            let mut items = group.arguments().iter();
            while let Some(item) = items.next() {
                if item.as_word() == Some("off") {
                    let count = items.next().ok_or_else(|| item.fault("`off` needs a count"))?;
                    setup.stored.push((piece, count.count()?));
                } else if scope.cell(item)? == NOWHERE {
                    return Err(item.is_not("on the board: `kill-positions` removes it"));
                } else {
                    setup.placed.push((scope.cell(item)?, piece));
                }
            }
        }
    }
    Ok(setup)
}
