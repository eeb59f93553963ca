//! What an evaluation needs to know of a game that it has never seen.

use oddboard_game::{Game, Move, Player};
use smallvec::SmallVec;

use crate::Position;
use crate::rules::{Cell, Effect, Ending, Goal, NOWHERE, Op, Piece, Trigger, Whose};
use crate::run::{Code, MoveDelta, State};

/// A piece, by the numbers of its owner and its kind. Owners from [`players`] up are neutral.
///
/// [`players`]: oddboard_game::Game::players
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    /// Whose it is.
    pub owner: usize,
    /// What it is.
    pub kind: usize,
}

/// What a move does to the material.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// The cell that the piece leaves; `None` for a drop or a pass.
    pub from: Option<usize>,
    /// The cell that it reaches; `None` for a pass.
    pub to: Option<usize>,
    /// Its kind before the move.
    pub kind: usize,
    /// Pieces that were on the board and are there no more, or not as they were.
    pub gone: SmallVec<[Man; 2]>,
    /// Pieces that are new on the board, or in their present form.
    pub come: SmallVec<[Man; 2]>,
}

/// One part of a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// To have no move.
    Stalemated,
    /// To have a piece of this kind checkmated.
    Checkmated(usize),
    /// To have a piece of this kind captured.
    Captured(usize),
    /// To have this many pieces, of one kind or in all.
    Remaining(u32, Option<usize>),
    /// That all owners together have this many pieces, of one kind or in all.
    Total(u32, Option<usize>),
    /// To have more pieces than the others.
    Majority,
    /// To have a piece of one of these kinds on one of these cells.
    Occupy(Vec<usize>, Vec<usize>),
    /// To fill any one of these patterns, each a list of cells with a kind for each.
    Patterns(Vec<Vec<(usize, usize)>>),
}

/// An [`Aim`], and what it means for one player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stake {
    /// The player for whom it is tested.
    pub player: Player,
    /// Whether reaching it is good for that player.
    pub is_wanted: bool,
    /// What is to be reached.
    pub aim: Aim,
}

#[inline]
fn man(piece: Piece) -> Option<Man> {
    (!piece.is_none()).then(|| Man { owner: piece.owner.into(), kind: piece.kind.into() })
}

fn summarise(state: &State, delta: &MoveDelta) -> Summary {
    let mut summary = Summary::default();
    if let Some(leg) = delta.legs.first() {
        summary.from = (leg.from != NOWHERE).then_some(leg.from.into());
        summary.to = Some(leg.to.into());
        summary.kind = leg.piece.kind.into();
    }
    summary.come.extend(delta.changes.iter().filter_map(|&(_, piece)| man(piece)));
    for before in delta.changes.iter().filter_map(|&(cell, _)| man(state.at(cell))) {
        match summary.come.iter().position(|&after| after == before) {
            Some(index) => drop(summary.come.swap_remove(index)),
            None => summary.gone.push(before),
        }
    }
    summary
}

#[doc(hidden)]
impl Position {
    /// How many cells the board has.
    pub fn cells(&self) -> usize {
        self.rules.board.sites.len()
    }

    /// The names of the kinds of piece.
    pub fn kinds(&self) -> impl ExactSizeIterator<Item = &str> {
        self.rules.kinds.iter().map(|kind| kind.name.written.as_str())
    }

    /// Whether two players move in strict turn, one whole move each.
    pub fn is_duel(&self) -> bool {
        let order = &self.rules.order;
        let hands_over =
            |turn: usize| order.turns[turn].seat != order.turns[order.after(turn)].seat;
        let mut ops = self.rules.kinds.iter().flat_map(|kind| kind.ops());
        (order.players, order.contestants) == (2, 2)
            && (0..order.turns.len()).all(hands_over)
            && !ops.any(|op| matches!(op, Op::Add(add) if add.partial))
    }

    /// What stands on `cell`.
    #[inline]
    pub fn man_at(&self, cell: usize) -> Option<Man> {
        man(self.state.at(cell as Cell))
    }

    /// The cell and the kind of each piece that `player` has on the board.
    #[inline]
    pub fn men_of(&self, player: Player) -> impl Iterator<Item = (usize, usize)> {
        let pieces = self.state.pieces_of(player.index() as u8);
        pieces.map(|(cell, piece)| (cell.into(), piece.kind.into()))
    }

    /// How many such pieces are on the board.
    #[inline]
    pub fn placed(&self, man: Man) -> u32 {
        self.state.stock(man.owner as u8, man.kind as u16).placed
    }

    /// The kinds that can be dropped from the store.
    #[inline]
    pub fn dropped_kinds(&self) -> impl Iterator<Item = usize> {
        self.rules.dropped_kinds.iter().map(|&kind| kind.into())
    }

    /// How many such pieces are in the store, if they can be dropped from there.
    #[inline]
    pub fn droppable(&self, man: Man) -> u32 {
        let stored = self.state.stock(man.owner as u8, man.kind as u16).stored;
        if self.rules.kinds[man.kind].drops.is_empty() { 0 } else { stored }
    }

    /// Whether `player` has lost while others play on.
    #[inline]
    pub fn is_out(&self, player: Player) -> bool {
        self.state.is_out(player.index() as u8)
    }

    /// What the legal move `mv` does.
    pub fn summary(&self, mv: Move) -> Summary {
        if let Code::Plain { from, to, change } = Code::of(mv) {
            let mut summary = Summary::default();
            let piece = self.state.at(from);
            summary.from = Some(from.into());
            summary.to = Some(to.into());
            summary.kind = piece.kind.into();
            summary.gone.extend(man(self.state.at(to)));
            if change.promotes() {
                summary.gone.extend(man(piece));
                summary.come.extend(man(change.apply(&self.rules, piece)));
            }
            return summary;
        }
        summarise(&self.state, &self.delta(mv))
    }

    /// Whether, after the legal move `mv`, the next player could capture on `cell`.
    pub fn exposes(&self, mv: Move, cell: usize) -> bool {
        self.ask(|view| {
            let next = self.state.turn_after(&self.rules, self.state.turn);
            let next = self.rules.order.turns[usize::from(next)];
            if let Code::Plain { from, to, .. } = Code::of(mv)
                && usize::from(to) == cell
                && self.state.at(from).owner != next.owner
                && let Some(answer) = view.could_take_after(next, to, from, to)
            {
                return answer;
            }
            let mut state = self.state.clone();
            state.perform(&self.rules, view.budget, mv);
            let turn = state.acting(&self.rules);
            let there = state.at(cell as Cell);
            !there.is_none()
                && there.owner != turn.owner
                && view.on(&state).can_take(turn, cell as Cell)
        })
    }

    /// The moves that `mover` would have from `cell` among just `others`, whatever the turn order,
    /// check and the priorities say; and the interpreter's steps that finding them took.
    pub fn trial_moves(
        &self,
        mover: Man,
        cell: usize,
        others: &[(usize, Man)],
    ) -> (Vec<Summary>, usize) {
        let piece = |man: Man| self.rules.fresh(man.owner as u8, man.kind as u16);
        let others: Vec<_> = others.iter().map(|&(cell, man)| (cell as Cell, piece(man))).collect();
        let trial = self.trial(piece(mover), cell as Cell, &others);
        let moves = trial.deltas.iter().map(|delta| summarise(&trial.state, delta)).collect();
        (moves, trial.budget.steps() as usize)
    }

    /// By kind: whether play from the start can bring such a piece about.
    pub fn kinds_in_play(&self) -> Vec<bool> {
        let setup = &self.rules.setup;
        let mut open: Vec<u16> = setup.placed.iter().map(|it| it.1.kind).collect();
        open.extend(setup.stored.iter().map(|it| it.0.kind));
        let mut in_play = vec![false; self.rules.kinds.len()];
        while let Some(kind) = open.pop() {
            if !std::mem::replace(&mut in_play[usize::from(kind)], true) {
                open.extend(self.rules.kind(kind).ops().filter_map(|op| match *op {
                    Op::Add(add) => add.becomes,
                    Op::Queue(Effect::ChangeKind(kind), _) => Some(kind),
                    Op::Queue(Effect::Create { kind, .. }, _) => kind,
                    _ => None,
                }));
            }
        }
        in_play
    }

    /// The parts of the goals that a player can steer for or away from.
    pub fn stakes(&self) -> Vec<Stake> {
        let mut stakes = Vec::new();
        for condition in self.rules.conditions.iter().filter(|it| it.ending != Ending::Draw) {
            for seat in (0..self.seats()).filter(|seat| condition.players >> seat & 1 != 0) {
                let wins = condition.ending != Ending::Loss;
                let mut add = |same: bool, aim| {
                    stakes.push(Stake { player: Player::new(seat), is_wanted: same == wins, aim });
                };
                match &condition.trigger {
                    _ if condition.ending == Ending::Count => add(true, Aim::Majority),
                    Trigger::Stalemated => add(true, Aim::Stalemated),
                    Trigger::Repetition => {}
                    Trigger::Captured(kinds) => {
                        kinds.iter().for_each(|&kind| add(true, Aim::Captured(kind.into())));
                    }
                    Trigger::Checkmated(kinds) => {
                        kinds.iter().for_each(|&kind| add(true, Aim::Checkmated(kind.into())));
                    }
                    Trigger::Reached(goal) => self.add_aims(goal, seat as u8, true, &mut add),
                }
            }
        }
        stakes
    }

    /// `same` turns over at each `not`.
    fn add_aims(&self, goal: &Goal, seat: u8, same: bool, add: &mut impl FnMut(bool, Aim)) {
        let is_own = |it: &crate::rules::Occupant| !it.negated && it.whose != Whose::Opponent;
        match goal {
            Goal::All(goals) | Goal::Any(goals) => {
                goals.iter().for_each(|goal| self.add_aims(goal, seat, same, add));
            }
            Goal::Not(goal) => self.add_aims(goal, seat, !same, add),
            &Goal::Count { count, kind, everyone } => {
                let aim = if everyone { Aim::Total } else { Aim::Remaining };
                add(same, aim(count, kind.map(usize::from)));
            }
            Goal::Absolute { occupants, areas } => {
                let kinds = || occupants.iter().filter(|it| is_own(it)).map(|it| it.kind.into());
                for area in areas {
                    let cells = area.iter().filter(|(_, players)| players >> seat & 1 != 0);
                    add(
                        same,
                        Aim::Occupy(kinds().collect(), cells.map(|it| it.0.into()).collect()),
                    );
                }
            }
            Goal::Relative(chain) => {
                let pattern = |start| {
                    let routes = chain.iter().map(|link| &link.0[..]);
                    let cells: Vec<Cell> = self.rules.board.walk(routes, seat, start).collect();
                    let own = cells.iter().zip(chain).filter(|(_, link)| is_own(&link.1));
                    let own = own.map(|(&cell, link)| (cell.into(), link.1.kind.into()));
                    (cells.len() == chain.len()).then(|| own.collect())
                };
                add(same, Aim::Patterns(self.rules.board.cells().filter_map(pattern).collect()));
            }
        }
    }
}
