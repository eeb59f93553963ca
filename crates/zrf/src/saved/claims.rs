//! What one line of a saved game says, and the legal move that fits it best.

use oddboard_game::{Game, Move, excerpt};

use crate::Position;
use crate::rules::{Cell, NOWHERE, Piece, Rules};
use crate::run::{Code, MoveDelta};

/// What stands on a cell after the move. With neither owner nor kind, it is empty.
#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub cell: Cell,
    pub owner: Option<u8>,
    pub kind: Option<u16>,
}

#[derive(Default)]
pub(super) struct Claims {
    /// The start and the end of each leg.
    pub legs: Vec<[Cell; 2]>,
    pub facts: Vec<Fact>,
    flipped: Vec<Cell>,
    attributes: Vec<(Cell, u8, bool)>,
    is_pass: bool,
}

impl Claims {
    pub(super) fn read(rules: &Rules, text: &str) -> Result<Self, String> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let mut claims = Self::default();
        let mut rest = &words[..];
        while let Some(first) = rest.first() {
            let unknown = || format!("cannot read the move from `{}` on", excerpt(first));
            rest = claims.read_part(rules, rest).ok_or_else(unknown)?;
        }
        Ok(claims)
    }

    /// Reads the part of a move that opens `words`, and gives the words after it.
    fn read_part<'a>(&mut self, rules: &Rules, words: &'a [&'a str]) -> Option<&'a [&'a str]> {
        let cell =
            |word: &str| rules.board.cells().find(|&it| rules.board.site(it).name.written == word);
        let kind = |word: &str| {
            rules.kinds.iter().position(|it| it.name.written == word).map(|it| it as u16)
        };
        let owner = |word: &str| {
            rules.order.owners.iter().position(|it| it.written == word).map(|it| it as u8)
        };
        let mut add_fact = |cell, owner, kind| self.facts.push(Fact { cell, owner, kind });
        let used = match *words {
            ["partial", number, ..] if number.parse::<u32>().is_ok() => 2,
            [word] if word.eq_ignore_ascii_case("pass") => {
                self.is_pass = true;
                1
            }
            [piece, from, "-" | "x", to, ..] if kind(piece).is_some() && cell(from).is_some() => {
                self.legs.push([cell(from)?, cell(to)?]);
                4
            }
            ["=", name, ref after @ ..] => {
                let (at, used) = match *after {
                    ["on", at, ..] => (cell(at)?, 4),
                    _ => (self.legs.last()?[1], 2),
                };
                kind(name).map(|_| ()).or(owner(name).map(|_| ()))?;
                // `on` may list several positions.
                let more = words[used..]
                    .iter()
                    .map_while(|word| cell(word).filter(|_| used > 2 && kind(word).is_none()));
                let cells: Vec<Cell> = [at].into_iter().chain(more).collect();
                for &at in &cells {
                    add_fact(at, owner(name).filter(|_| kind(name).is_none()), kind(name));
                }
                used + cells.len() - 1
            }
            ["x", at, ..] => {
                add_fact(cell(at)?, None, None);
                2
            }
            ["flip", at, ..] => {
                self.flipped.push(cell(at)?);
                2
            }
            ["@", at, index, value, ..] => {
                self.attributes.push((cell(at)?, index.parse::<u8>().ok()? % 32, value != "0"));
                4
            }
            [player, piece, at, ..] => {
                add_fact(cell(at)?, Some(owner(player)?), Some(kind(piece)?));
                3
            }
            _ => return None,
        };
        Some(&words[used..])
    }

    /// Of the legal moves that do all that is claimed, the one that does least besides.
    pub(super) fn best_move(&self, position: &Position) -> Option<Move> {
        let mut moves = position.legal_moves().into_iter();
        if self.is_pass {
            return moves.find(|&mv| Code::of(mv) == Code::Pass);
        }
        let deltas = moves.map(|mv| (mv, position.delta(mv)));
        let fitting =
            deltas.filter(|(_, delta)| self.has_legs(delta) && self.has_facts(position, delta));
        fitting.min_by_key(|(_, delta)| self.misfit(position, delta)).map(|(mv, _)| mv)
    }

    /// Zillions may leave out a leg that goes nowhere.
    fn has_legs(&self, delta: &MoveDelta) -> bool {
        let legs = || delta.legs.iter().map(|leg| [leg.from, leg.to]);
        let is_said = |leg: [Cell; 2]| match leg {
            [NOWHERE, to] => self.facts.iter().any(|fact| fact.cell == to),
            [from, to] => from == to || self.legs.contains(&leg),
        };
        let says_something =
            !self.legs.is_empty() || !self.facts.is_empty() || !self.flipped.is_empty();
        let starts_here = |said: &[Cell; 2]| said[0] == said[1] || legs().any(|leg| leg == *said);
        says_something
            && !delta.legs.is_empty()
            && legs().all(is_said)
            && self.legs.iter().all(starts_here)
    }

    /// A piece may be changed and then captured, or created twice: the last word on it holds.
    fn has_facts(&self, position: &Position, delta: &MoveDelta) -> bool {
        self.facts.iter().enumerate().all(|(index, fact)| {
            let piece = delta.leaves(fact.cell, position.state.at(fact.cell));
            let is_cleared =
                |it: &Fact| it.cell == fact.cell && it.owner.or(it.kind.map(|_| 0)).is_none();
            if self.facts.iter().any(is_cleared) {
                return piece.is_none();
            }
            let is_replaced = |it: &Fact| it.cell == fact.cell && it.kind.is_some();
            self.facts[index + 1..].iter().any(is_replaced)
                || !piece.is_none()
                    && fact.kind.is_none_or(|kind| kind == piece.kind)
                    && fact.owner.is_none_or(|owner| owner == piece.owner)
        })
    }

    /// The changes that the line does not mention, and then the attributes that it has otherwise.
    fn misfit(&self, position: &Position, delta: &MoveDelta) -> (usize, usize) {
        let after = |cell| delta.leaves(cell, position.state.at(cell));
        let is_unsaid = |&&(cell, piece): &&(Cell, Piece)| {
            let expected = match self.legs.iter().find(|leg| leg[1] == cell) {
                Some(leg) => position.state.at(leg[0]),
                None if self.legs.iter().any(|leg| leg[0] == cell) => Piece::NONE,
                None => position.state.at(cell),
            };
            (piece.owner, piece.kind) != (expected.owner, expected.kind)
                && !self.facts.iter().any(|fact| fact.cell == cell)
                && !self.flipped.contains(&cell)
        };
        let differs = |&&(cell, bit, value): &&(Cell, u8, bool)| {
            (after(cell).attributes >> bit & 1 != 0) != value
        };
        let unflipped = self.flipped.iter().filter(|&&cell| after(cell) == position.state.at(cell));
        let unsaid = delta.changes.iter().filter(is_unsaid).count() + unflipped.count();
        (unsaid, self.attributes.iter().filter(differs).count())
    }
}
