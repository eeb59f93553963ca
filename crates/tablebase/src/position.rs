//! A position of a few men, and its moves.

use oddboard_game::{Placed, Side};

use crate::Error;
use crate::rules::{Rules, bit};
use crate::value::Value;

pub(crate) const MOST_MEN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Man {
    pub side: Side,
    pub kind: u8,
}

/// Each man keeps its slot until it is taken.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub men: [Option<Man>; MOST_MEN],
    pub cells: [u8; MOST_MEN],
    pub turn: Side,
}

/// A move that may still leave the king in check.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub slot: usize,
    pub to: u8,
    pub victim: Option<usize>,
    pub promotion: Option<u8>,
    /// The cells on the way.
    pub path: u128,
}

impl Move {
    /// Whether it leads to another ending.
    #[inline(always)]
    pub(crate) fn converts(&self) -> bool {
        self.victim.is_some() || self.promotion.is_some()
    }
}

impl Position {
    /// `None` with too many men.
    pub(crate) fn new(pieces: &[Placed], turn: Side) -> Option<Self> {
        let mut position = Self { men: [None; MOST_MEN], cells: [0; MOST_MEN], turn };
        for (slot, piece) in pieces.iter().enumerate() {
            *position.men.get_mut(slot)? = Some(Man { side: piece.side, kind: piece.kind });
            position.cells[slot] = piece.cell as u8;
        }
        Some(position)
    }

    /// The pieces, sorted.
    pub(crate) fn pieces(&self) -> Vec<Placed> {
        let placed = |(_, man, cell): (_, Man, u8)| Placed {
            side: man.side,
            kind: man.kind,
            cell: cell.into(),
        };
        let mut pieces: Vec<_> = self.slots().map(placed).collect();
        pieces.sort_unstable();
        pieces
    }

    /// Each man, with its slot and its cell.
    #[inline(always)]
    pub(crate) fn slots(&self) -> impl Iterator<Item = (usize, Man, u8)> {
        (0..MOST_MEN).filter_map(|slot| Some((slot, self.men[slot]?, self.cells[slot])))
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> u128 {
        self.slots().fold(0, |set, (_, _, cell)| set | bit(cell))
    }

    #[inline(always)]
    pub(crate) fn after(mut self, mv: &Move) -> Self {
        self.cells[mv.slot] = mv.to;
        if let Some(victim) = mv.victim {
            self.men[victim] = None;
        }
        if let Some(kind) = mv.promotion {
            self.men[mv.slot] = Some(Man { side: self.turn, kind });
        }
        self.turn = !self.turn;
        self
    }
}

impl Rules {
    /// Whether no two men share a cell, and no pawn stands where it promotes.
    #[inline]
    pub(crate) fn is_well_placed(&self, position: &Position) -> bool {
        let mut occupied = 0;
        position.slots().all(|(_, man, cell)| {
            let barred = occupied | self.kind(man.kind).promotion_zone[man.side.index()];
            occupied |= bit(cell);
            barred & bit(cell) == 0
        })
    }

    #[inline]
    pub(crate) fn is_in_check(&self, position: &Position, side: Side) -> bool {
        let king = Man { side, kind: self.king };
        let Some((_, _, target)) = position.slots().find(|it| it.1 == king) else { return false };
        position.slots().filter(|it| it.1.side != side).any(|(_, man, from)| {
            let path = self.kind(man.kind).path_to(man.side, from, target);
            path.is_some_and(|path| path & position.occupied() == 0)
        })
    }

    /// Whether `man` is no pawn behind the rank on which pawns start.
    pub(crate) fn can_reach(&self, man: Man, cell: u8) -> bool {
        let own = if man.side == Side::White { cell } else { self.flipped[usize::from(cell)] };
        !self.kind(man.kind).is_pawn || self.cells[usize::from(own)].1 >= self.pawn_rank
    }

    #[inline]
    pub(crate) fn is_legal(&self, position: &Position) -> bool {
        self.is_well_placed(position) && !self.is_in_check(position, !position.turn)
    }

    /// Whether the side to move may capture `victim`.
    #[inline(always)]
    pub(crate) fn may_take(&self, turn: Side, victim: Man) -> bool {
        victim.kind != self.king && (victim.side != turn || self.takes_own_men)
    }

    /// Visits every move but those en passant.
    #[inline(always)]
    pub(crate) fn for_each_move(&self, position: &Position, mut visit: impl FnMut(Move)) {
        let occupied = position.occupied();
        for (slot, man, from) in position.slots().filter(|it| it.1.side == position.turn) {
            let kind = self.kind(man.kind);
            for step in kind.steps(man.side, from).iter().filter(|step| step.path & occupied == 0) {
                let mut mv =
                    Move { slot, to: step.to, victim: None, promotion: None, path: step.path };
                if occupied & bit(step.to) != 0 {
                    let there = position.slots().find(|it| it.2 == step.to);
                    mv.victim = there.filter(|it| self.may_take(man.side, it.1)).map(|it| it.0);
                    if !step.captures || mv.victim.is_none() {
                        continue;
                    }
                } else if !step.moves {
                    continue;
                }
                if kind.is_pawn && kind.promotion_zone[man.side.index()] & bit(step.to) != 0 {
                    for &promotion in &self.promotions {
                        visit(Move { promotion: Some(promotion), ..mv });
                    }
                } else {
                    visit(mv);
                }
            }
        }
    }

    /// The positions after each legal move but those en passant, with that move.
    pub(crate) fn children(&self, position: &Position) -> Vec<(Move, Position)> {
        let mut children = Vec::new();
        self.for_each_move(position, |mv| children.push((mv, position.after(&mv))));
        children.retain(|(_, child)| self.is_legal(child));
        children
    }

    /// The position after the legal capture en passant of the pawn that `last` has moved, if any.
    #[inline]
    pub(crate) fn after_en_passant(&self, position: &Position, last: &Move) -> Option<Position> {
        let is_pawn = |man: Man| self.kind(man.kind).is_pawn;
        if last.path == 0 || !position.men[last.slot].is_some_and(is_pawn) {
            return None;
        }
        let (slot, man, from) =
            position.slots().find(|it| it.1.side == position.turn && is_pawn(it.1))?;
        let passed = self.kind(man.kind).attacks(man.side, from) & last.path;
        let to = crate::rules::cells_of(passed).next()?;
        let capture = Move { slot, to, victim: Some(last.slot), promotion: None, path: 0 };
        Some(position.after(&capture)).filter(|next| self.is_legal(next))
    }

    /// The value of `position` just after `last`. A table gives it as `plain`, which leaves out the
    /// capture en passant.
    #[inline]
    pub(crate) fn with_en_passant(
        &self,
        position: &Position,
        last: &Move,
        plain: Value,
        value_of: impl Fn(&Position) -> Result<Value, Error>,
    ) -> Result<Value, Error> {
        if plain == Value::ILLEGAL {
            return Ok(plain);
        }
        let Some(next) = self.after_en_passant(position, last) else { return Ok(plain) };
        let by_capture = value_of(&next)?.backed_up();
        // What the table takes for stalemate is none.
        Ok(if self.children(position).is_empty() { by_capture } else { plain.best(by_capture) })
    }
}
