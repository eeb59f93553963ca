//! From a tree of words to [`Rules`], checking every name on the way.

mod block;
mod board;
mod condition;
mod goals;
mod grid;
mod names;
mod order;
mod pieces;
mod sections;

use std::sync::OnceLock;

use names::Names;
use sections::Sections;

use crate::limits;
use crate::rules::{ANY_TYPE, Cell, Kind, MoveTypes, NOWHERE, Op, Place, Register, Rules, Test};
use crate::run::{Charts, Plans};
use crate::source::{Checked, Node, Sources};

/// Counts the cells visited, since a macro can repeat a grid or a zone millions of times.
#[derive(Default)]
struct Effort(usize);

impl Effort {
    fn spend(&mut self, cells: usize, node: &Node) -> Checked<()> {
        self.0 += cells;
        if self.0 > limits::BOARD_STEPS {
            let limit = limits::BOARD_STEPS;
            return Err(node.fault(format!("building this passes the limit of {limit} steps")));
        }
        Ok(())
    }
}

/// Every name of a game.
struct Scope {
    owners: Names,
    /// The cells that are left, and those that `kill-positions` removed.
    cells: Names,
    killed: Names,
    directions: Names,
    zones: Names,
    kinds: Names,
    attributes: Names,
    move_types: Names,
}

impl Scope {
    fn new() -> Self {
        Self {
            owners: Names::new("player", limits::PLAYERS),
            cells: Names::new("position", limits::POSITIONS),
            killed: Names::new("position", limits::POSITIONS),
            directions: Names::new("direction", limits::DIRECTIONS),
            zones: Names::new("zone", limits::ZONES),
            kinds: Names::new("piece", limits::KINDS),
            attributes: Names::new("attribute", limits::ATTRIBUTES),
            move_types: Names::new("move type", limits::MOVE_TYPES),
        }
    }

    /// The cell with this name; [`NOWHERE`] if it was killed.
    fn find_cell(&self, name: &str) -> Option<Cell> {
        self.cells.get(name).map(|cell| cell as Cell).or(self.killed.get(name).map(|_| NOWHERE))
    }

    fn cell(&self, node: &Node) -> Checked<Cell> {
        self.find_cell(node.text()?).ok_or_else(|| node.is_not("a known position"))
    }

    fn kind(&self, node: &Node) -> Checked<u16> {
        Ok(self.kinds.require(node)? as u16)
    }

    fn move_type(&mut self, node: &Node) -> Checked<u8> {
        Ok(self.move_types.declare(node)? as u8 + 1)
    }

    /// A direction, or `(opposite direction)`.
    fn find_direction(&self, node: &Node) -> Option<u16> {
        match (node.keyword(), node.arguments()) {
            ("opposite", [inner]) => Some(self.find_direction(inner)? ^ 1),
            (name, []) => Some(self.directions.get(name)? as u16 * 2),
            _ => None,
        }
    }

    fn find_place(&self, node: &Node) -> Option<Place> {
        let cell = || self.find_cell(node.keyword()).filter(|_| node.arguments().is_empty());
        self.find_direction(node).map(Place::Step).or_else(|| cell().map(Place::At))
    }

    /// The optional position or direction that ends a list of arguments.
    fn place(&self, arguments: &[Node]) -> Checked<Place> {
        match arguments {
            [] => Ok(Place::Here),
            [one] => {
                self.find_place(one).ok_or_else(|| one.is_not("a known position or direction"))
            }
            [_, extra, ..] => Err(extra.is_not("expected: there are too many arguments")),
        }
    }
}

/// Compiles a `game`, or a `game` and one of its variants.
pub(crate) fn game(nodes: &[Node], title: &str) -> Checked<Rules> {
    let sections = Sections::new(nodes)?;
    let mut scope = Scope::new();
    let order = order::order(&sections, &mut scope)?;
    let mut board = board::board(sections.required("board")?, &mut scope)?;
    let mut kinds = pieces::kinds(&sections.pieces, &mut scope)?;
    let conditions = goals::conditions(&sections.conditions, &scope, &mut board, &mut kinds)?;
    let dropped = || (0..).zip(&kinds).filter(|(_, kind)| !kind.drops.is_empty());
    let dropped_kinds = dropped().map(|(number, _)| number).collect();
    let drop_blocks = dropped()
        .flat_map(|(number, kind)| (0..kind.drops.len()).map(move |index| (number, index)))
        .collect();
    let uses_last_move = kinds.iter().flat_map(Kind::ops).any(asks_for_last_move);
    let moves_only_own = !kinds.iter().flat_map(Kind::ops).any(|op| matches!(op, Op::From(_)));
    let owned_kinds = order.owners.len() * kinds.len();
    Ok(Rules {
        title: title.to_owned(),
        description: sections.prose("description"),
        history: sections.prose("history"),
        strategy: sections.prose("strategy"),
        priorities: priorities(sections.get("move-priorities"), &mut scope)?,
        options: sections.options()?,
        setup: pieces::setup(sections.get("board-setup"), &scope, &kinds)?,
        attributes: scope.attributes.for_positions(),
        move_types: scope.move_types.for_positions(),
        uses_last_move,
        has_royals: kinds.iter().any(|kind| kind.royal_for != 0),
        dropped_kinds,
        drop_blocks,
        moves_only_own,
        plans: Plans::new(owned_kinds),
        charts: Charts::new(owned_kinds, board.sites.len()),
        grid: OnceLock::new(),
        sources: Sources::default(),
        order,
        board,
        kinds,
        conditions,
    })
}

fn asks_for_last_move(op: &Op) -> bool {
    matches!(
        op,
        Op::Recall(Register::LastFrom | Register::LastTo)
            | Op::Branch { test: Test::LastFrom | Test::LastTo, .. }
    )
}

fn priorities(section: Option<&Node>, scope: &mut Scope) -> Checked<Vec<MoveTypes>> {
    let mut tiers = Vec::new();
    let mut rest = ANY_TYPE;
    for name in section.map(Node::arguments).unwrap_or_default() {
        let tier = rest & 1 << scope.move_type(name)?;
        tiers.extend((tier != 0).then_some(tier));
        rest &= !tier;
    }
    tiers.push(rest);
    Ok(tiers)
}
