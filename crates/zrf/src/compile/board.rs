//! `board`: cells, links, zones and symmetries.

use super::names::Names;
use super::{Effort, Scope, grid};
use crate::limits;
use crate::rules::{Board, Cell, NOWHERE, Rectangle, Site};
use crate::source::{Checked, Node};

/// The board before `kill-positions` has its say.
pub(super) struct Draft {
    cells: Names,
    directions: Names,
    rectangles: Vec<Option<Rectangle>>,
    /// By direction, then by cell.
    links: Vec<Vec<Option<usize>>>,
    pub effort: Effort,
}

pub(super) fn board(section: &Node, scope: &mut Scope) -> Checked<Board> {
    let parts = |keyword| section.arguments().iter().filter(move |it| it.head() == Some(keyword));
    let mut draft = Draft {
        cells: Names::new("position", limits::POSITIONS),
        directions: Names::new("direction", limits::DIRECTIONS),
        rectangles: Vec::new(),
        links: Vec::new(),
        effort: Effort::default(),
    };
    // Cells come first, so that links may name those that are written later.
    section.arguments().iter().try_for_each(|part| draft.add_cells(part))?;
    for name in parts("dummy").flat_map(Node::arguments) {
        let cell = draft.add_cell(name.text()?, Rectangle::default(), name)?;
        draft.rectangles[cell] = None;
    }
    section.arguments().iter().try_for_each(|part| draft.change_links(part))?;
    for name in parts("kill-positions").flat_map(Node::arguments) {
        draft.cells.require(name)?;
        scope.killed.declare(name)?;
    }

    let mut board = draft.finish(section, scope)?;
    parts("symmetry").try_for_each(|part| add_symmetry(&mut board, part, scope))?;
    parts("zone").try_for_each(|part| add_zone(&mut board, part, scope))?;
    Ok(board)
}

/// The four numbers that follow the head of `node`.
pub(super) fn rectangle(node: &Node) -> Checked<Rectangle> {
    let [_, edges @ ..] = node.tuple::<5>("a name with its left, top, right and bottom")?;
    let mut rectangle = Rectangle::default();
    for (value, edge) in rectangle.iter_mut().zip(edges) {
        *value = edge.number()? as f32;
    }
    Ok(rectangle)
}

impl Draft {
    pub(super) fn add_cell(&mut self, name: &str, at: Rectangle, node: &Node) -> Checked<usize> {
        let cell = self.cells.insert(name, node)?;
        self.rectangles.resize(self.cells.list.len(), Some(at));
        Ok(cell)
    }

    pub(super) fn direction(&mut self, name: &Node) -> Checked<usize> {
        let direction = self.directions.declare(name)?;
        self.links.resize(self.directions.list.len(), Vec::new());
        Ok(direction)
    }

    pub(super) fn link(&mut self, direction: usize, from: usize, to: usize) {
        self.links[direction].resize(self.cells.list.len(), None);
        self.links[direction][from] = Some(to);
    }

    fn add_cells(&mut self, part: &Node) -> Checked<()> {
        match part.head().unwrap_or_default() {
            "grid" => grid::add(self, part),
            "positions" => part.arguments().iter().try_for_each(|position| {
                let at = rectangle(position)?;
                let cell = self.add_cell(position.list()?[0].text()?, at, position)?;
                self.rectangles[cell] = Some(at);
                Ok(())
            }),
            "image" | "dummy" | "links" | "unlink" | "kill-positions" | "symmetry" | "zone" => {
                Ok(())
            }
            _ => Err(part.is_not("a supported part of a board")),
        }
    }

    fn change_links(&mut self, part: &Node) -> Checked<()> {
        match part.head() {
            Some("links") => {
                let direction = self.direction(part.argument(0)?)?;
                for pair in &part.arguments()[1..] {
                    let [from, to] = pair.tuple("a link between two positions")?;
                    self.link(direction, self.cells.require(from)?, self.cells.require(to)?);
                }
                Ok(())
            }
            Some("unlink") => part.arguments().iter().try_for_each(|item| self.unlink(item)),
            _ => Ok(()),
        }
    }

    fn unlink(&mut self, item: &Node) -> Checked<()> {
        if item.as_list().is_none() {
            let cell = self.cells.require(item)?;
            self.effort.spend(self.links.len() * self.rectangles.len() / 16, item)?;
            self.cut(cell, |_, _| true);
            let incoming = self.links.iter_mut().flatten().filter(|to| **to == Some(cell));
            incoming.for_each(|to| *to = None);
            return Ok(());
        }
        let [first, second] = item.tuple("two positions, or a position and a direction")?;
        let first = self.cells.require(first)?;
        if let Some(direction) = self.directions.find(second) {
            self.cut(first, |way, _| way == direction);
        } else {
            let second = self.cells.require(second)?;
            self.cut(first, |_, to| to == second);
            self.cut(second, |_, to| to == first);
        }
        Ok(())
    }

    /// Cuts the links out of `from` whose direction and end are `chosen`.
    fn cut(&mut self, from: usize, chosen: impl Fn(usize, usize) -> bool) {
        for (direction, links) in self.links.iter_mut().enumerate() {
            if let Some(link) = links.get_mut(from) {
                link.take_if(|to| chosen(direction, *to));
            }
        }
    }

    fn finish(self, section: &Node, scope: &mut Scope) -> Checked<Board> {
        let mut numbers = Vec::new();
        let mut rectangles = Vec::new();
        for (name, &rectangle) in self.cells.list.iter().zip(&self.rectangles) {
            if scope.killed.get(name).is_some() {
                numbers.push(NOWHERE);
            } else {
                numbers.push(scope.cells.insert(name, section)? as Cell);
                rectangles.push(rectangle);
            }
        }
        if rectangles.is_empty() {
            return Err(section.fault("the board has no positions"));
        }
        let mut links = Vec::new();
        for ends in &self.links {
            let mut forward = vec![NOWHERE; rectangles.len()];
            let mut backward = forward.clone();
            let pairs = numbers.iter().zip(ends).filter_map(|(&a, &b)| Some((a, numbers[b?])));
            for (from, to) in pairs.filter(|&(from, to)| from != NOWHERE && to != NOWHERE).rev() {
                forward[usize::from(from)] = to;
                backward[usize::from(to)] = from;
            }
            links.extend([forward, backward]);
        }
        scope.directions = self.directions;
        let site = |(name, rectangle)| Site { name, rectangle, is_goal: false };
        Ok(Board {
            sites: scope.cells.for_moves().into_iter().zip(rectangles).map(site).collect(),
            symmetries: vec![(0..links.len() as u16).collect(); scope.owners.list.len()],
            links,
            zones: Vec::new(),
        })
    }
}

fn add_symmetry(board: &mut Board, part: &Node, scope: &Scope) -> Checked<()> {
    let symmetry = &mut board.symmetries[scope.owners.require(part.argument(0)?)?];
    for pair in &part.arguments()[1..] {
        let [written, meant] = pair.tuple("a pair of directions")?;
        let written = scope.directions.require(written)? * 2;
        let meant = scope.directions.require(meant)? as u16 * 2;
        symmetry[written..written + 2].copy_from_slice(&[meant, meant + 1]);
    }
    Ok(())
}

fn add_zone(board: &mut Board, part: &Node, scope: &mut Scope) -> Checked<()> {
    let zone = scope.zones.declare(part.required_part("name")?.argument(0)?)?;
    board.zones.resize_with(scope.zones.list.len(), || vec![0; board.sites.len()]);
    let mut players = 0;
    for player in part.required_part("players")?.arguments() {
        players |= 1 << scope.owners.require(player)?;
    }
    for item in
        part.arguments().iter().filter(|it| !["name", "players", "glyph"].contains(&it.keyword()))
    {
        if item.head() != Some("positions") {
            return Err(item.is_not("a supported part of a zone"));
        }
        for name in item.arguments() {
            if let Some(owners) = board.zones[zone].get_mut(usize::from(scope.cell(name)?)) {
                *owners |= players;
            }
        }
    }
    Ok(())
}
