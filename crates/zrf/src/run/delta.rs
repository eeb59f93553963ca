//! All that one move does.

use oddboard_game::scramble;
use smallvec::SmallVec;

use super::code::{Code, PieceChange};
use super::machine::{BlockRun, Draft};
use super::{Partial, View};
use crate::rules::{Add, Cell, Effect, NOWHERE, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    /// `NOWHERE` for a drop.
    pub from: Cell,
    pub to: Cell,
    /// The piece as it is picked up.
    pub piece: Piece,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct MoveDelta {
    /// The first is the one that a player picks up. A pass has none.
    pub legs: SmallVec<[Leg; 2]>,
    /// What stands afterwards on each cell that changes, by cell.
    pub changes: SmallVec<[(Cell, Piece); 4]>,
    pub taken: SmallVec<[Piece; 2]>,
    /// The enemies that stay on the board as another kind, each as it was.
    pub converted: SmallVec<[(Cell, Piece); 1]>,
    /// The pieces that come from the store.
    pub drawn: SmallVec<[Piece; 1]>,
    pub partial: Option<Partial>,
}

impl MoveDelta {
    /// The delta of a recorded move. `None` if it picks up nothing, or lacks a piece in the store.
    pub(crate) fn resolve(view: &View, run: &BlockRun, draft: &Draft, add: Add) -> Option<Self> {
        let size = (draft.legs.len() + draft.effects.len()) as i64;
        view.budget.spend(4 + size * size / 16, run.block.origin);
        let mut builder = Builder { view, run, delta: Self::default() };
        builder.pick_up(draft)?;
        builder.set_down(draft.legs[draft.legs.len() - 1], add);
        // Attributes are set on the pieces that the move leaves, and captures come last.
        let phase = |effect| match effect {
            Effect::SetAttribute(..) => 1,
            Effect::Capture => 2,
            _ => 0,
        };
        for now in 0..3 {
            for &(effect, cell) in draft.effects.iter().filter(|it| phase(it.0) == now) {
                builder.apply(effect, cell);
            }
        }
        let mut delta = builder.delta;
        delta.changes.retain(|&mut (cell, piece)| view.state.at(cell) != piece);
        delta.changes.sort_unstable();
        if add.partial {
            let own = delta.legs.iter().find(|leg| leg.from == run.start).unwrap_or(&delta.legs[0]);
            delta.partial = Some(Partial { cell: own.to, move_type: add.next_type });
        }
        let in_store = |piece: &Piece| {
            let wanted =
                delta.drawn.iter().filter(|it| (it.owner, it.kind) == (piece.owner, piece.kind));
            view.state.stock(piece.owner, piece.kind).stored as usize >= wanted.count()
        };
        delta.drawn.iter().all(in_store).then_some(delta)
    }

    /// The delta of one leg, after which `arrived` stands on its end.
    pub(crate) fn simple(view: &View, leg: Leg, arrived: Piece) -> Self {
        let mut delta = Self::default();
        delta.legs.push(leg);
        delta.taken.extend(Some(view.state.at(leg.to)).filter(|piece| !piece.is_none()));
        delta.changes.push((leg.to, arrived));
        if leg.from == NOWHERE {
            delta.drawn.push(leg.piece);
        } else {
            delta.changes.push((leg.from, Piece::NONE));
        }
        delta.changes.sort_unstable();
        delta
    }

    /// Where the first leg ends; `NOWHERE` for a pass.
    pub(crate) fn end(&self) -> Cell {
        self.legs.first().map_or(NOWHERE, |leg| leg.to)
    }

    /// What stands on `cell` afterwards, where `before` stood.
    pub(crate) fn leaves(&self, cell: Cell, before: Piece) -> Piece {
        self.changes.iter().find(|change| change.0 == cell).map_or(before, |change| change.1)
    }

    /// The code that says all of this delta, if it is so simple.
    pub(crate) fn plain_code(&self, view: &View) -> Option<Code> {
        let Leg { from, to, piece } = self.legs[0];
        let there = view.state.at(to);
        let arrived = self.leaves(to, there);
        let only_here = self.changes.iter().all(|&(cell, _)| cell == from || cell == to);
        let takes_there = self.taken[..] == [there][..usize::from(!there.is_none())];
        if !only_here || !takes_there || self.partial.is_some() || from == to {
            return None;
        }
        if from == NOWHERE {
            return Code::drop(to, piece.kind)
                .filter(|_| self.drawn[..] == [arrived] && arrived == piece);
        }
        let change = PieceChange::between(view.rules, piece, arrived)?;
        let has_left = self.leaves(from, piece).is_none() && self.drawn.is_empty();
        has_left.then_some(Code::Plain { from, to, change })
    }

    /// Equal for moves that a player could not tell apart.
    pub(crate) fn fingerprint(&self) -> u64 {
        let Leg { from, to, .. } = self.legs[0];
        let partial =
            self.partial.map(|it| u64::from(it.cell) << 8 | u64::from(it.move_type.unwrap_or(0)));
        let ends = partial.map_or(0, |it| it + 1) << 32 | u64::from(from) << 16 | u64::from(to);
        let changes = self.changes.iter().map(|&(cell, piece)| piece.key(cell));
        let drawn = self.drawn.iter().map(|piece| piece.key(NOWHERE));
        changes.chain(drawn).fold(scramble(ends), |hash, key| scramble(hash ^ key))
    }
}

struct Builder<'a> {
    view: &'a View<'a>,
    run: &'a BlockRun<'a>,
    delta: MoveDelta,
}

impl Builder<'_> {
    fn at(&self, cell: Cell) -> Piece {
        self.delta.leaves(cell, self.view.state.at(cell))
    }

    fn put(&mut self, cell: Cell, piece: Piece) {
        match self.delta.changes.iter_mut().find(|change| change.0 == cell) {
            Some(change) => change.1 = piece,
            None => self.delta.changes.push((cell, piece)),
        }
    }

    fn take(&mut self, cell: Cell) {
        self.delta.converted.retain(|converted| converted.0 != cell);
        self.delta.taken.extend(Some(self.at(cell)).filter(|piece| !piece.is_none()));
    }

    /// Of two legs from one cell the later holds. A later leg from an empty cell is left out.
    fn pick_up(&mut self, draft: &Draft) -> Option<()> {
        for &[from, to] in &draft.legs {
            let piece = match from {
                NOWHERE => self.view.rules.fresh(self.run.owner, self.run.kind),
                _ => self.view.state.at(from),
            };
            let legs = &mut self.delta.legs;
            match legs.iter_mut().find(|leg| leg.from == from) {
                Some(leg) => leg.to = to,
                None if !piece.is_none() => legs.push(Leg { from, to, piece }),
                None => drop(legs.first()?),
            }
        }
        Some(())
    }

    /// The promotion or copy of an `add` is that of the leg which it closes.
    fn set_down(&mut self, closed: [Cell; 2], add: Add) {
        let legs = self.delta.legs.clone();
        let is_closed = |leg: &Leg| leg.from == closed[0];
        for leg in legs.iter().filter(|leg| !(add.copy && is_closed(leg))) {
            match leg.from {
                NOWHERE => self.delta.drawn.push(leg.piece),
                from => self.put(from, Piece::NONE),
            }
        }
        for leg in &legs {
            if leg.from != leg.to {
                self.take(leg.to);
            }
            self.put(leg.to, leg.piece);
            if let Some(kind) = add.becomes.filter(|_| is_closed(leg)) {
                self.transform(leg.to, self.view.rules.promoted(leg.piece, kind));
            }
        }
    }

    fn transform(&mut self, cell: Cell, piece: Piece) {
        if self.view.rules.options.recycle_promotions && piece.kind != self.at(cell).kind {
            self.delta.drawn.push(piece);
        }
        self.put(cell, piece);
    }

    fn apply(&mut self, effect: Effect, cell: Cell) {
        let rules = self.view.rules;
        let run = self.run;
        let piece = self.at(cell);
        match effect {
            Effect::Create { owner, kind } => {
                self.take(cell);
                self.put(cell, rules.fresh(owner.unwrap_or(run.owner), kind.unwrap_or(run.kind)));
            }
            _ if piece.is_none() => {}
            Effect::Capture => {
                self.take(cell);
                self.put(cell, Piece::NONE);
            }
            Effect::ChangeOwner => self.put(cell, Piece { owner: run.owner, ..piece }),
            Effect::Flip => {
                self.put(cell, Piece { owner: rules.order.flipped(piece.owner), ..piece })
            }
            Effect::ChangeKind(kind) => {
                let is_first = self.delta.converted.iter().all(|converted| converted.0 != cell);
                if is_first && piece.owner != run.owner && piece.kind != kind {
                    self.delta.converted.push((cell, piece));
                }
                self.transform(cell, Piece { kind, ..piece });
            }
            Effect::SetAttribute(bit, value) => {
                let attributes = piece.attributes & !(1 << bit) | u32::from(value) << bit;
                self.put(cell, Piece { attributes, ..piece });
            }
        }
    }
}
