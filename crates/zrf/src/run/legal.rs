//! Which of the generated moves may be played: check, priorities, passing and maximal captures.

use oddboard_game::{Move, MoveList};

use super::view::CellSet;
use super::{Code, Scope, View};
use crate::limits;
use crate::rules::{MaximalCaptures, Passing, Turn};

/// What a move takes, ordered as "maximal captures" ranks it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Captures {
    pieces: usize,
    kings: usize,
}

/// Whether the player to move is in check, and the cells that a plain move has to touch to change that.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checks {
    is_checked: bool,
    critical: CellSet,
}

impl Checks {
    /// Whether the player to move is in check.
    #[inline]
    pub fn any(&self) -> bool {
        self.is_checked
    }
}

impl View<'_> {
    pub(crate) fn checks(&self) -> Checks {
        self.budget.take_read_cells();
        let is_checked = self.is_checked(self.state.turn);
        let mut critical = self.budget.take_read_cells();
        self.state.royals().iter().for_each(|&cell| critical.insert(cell));
        Checks { is_checked, critical }
    }

    /// The legal moves in `scope` that are `wanted`, in a game where no move bears on another.
    #[inline]
    pub(crate) fn independent_moves(
        &self,
        scope: Scope,
        checks: &Checks,
        wanted: impl Fn(Move) -> bool,
        moves: &mut MoveList,
    ) {
        if self.state.verdict.is_some() {
            return;
        }
        let turn = self.state.acting(self.rules);
        self.generate(Turn { types: self.rules.priorities[0] & turn.types, ..turn }, scope, moves);
        retain(moves, wanted);
        self.keep_safe(moves, checks, 0);
        if self.budget.has_failed() {
            moves.clear();
        }
    }

    /// Fills the empty list `moves`. It stays empty if a block runs past a limit.
    pub(crate) fn legal_moves(&self, moves: &mut MoveList) {
        if self.state.verdict.is_some() {
            return;
        }
        self.piece_moves(moves, 0);
        if self.rules.options.maximal_captures != MaximalCaptures::None {
            let counts: Vec<Captures> = moves.iter().map(|&mv| self.most_captures(mv, 0)).collect();
            let most = counts.iter().max();
            let mut counts = counts.iter();
            moves.retain(|_| counts.next() == most);
        }
        if self.may_pass(moves.is_empty(), 0) {
            moves.push(Code::Pass.pack());
        }
        if self.budget.has_failed() {
            moves.clear();
        }
    }

    /// The safe moves of the highest priority that has any. `depth` counts partial moves ahead.
    fn piece_moves(&self, moves: &mut MoveList, depth: usize) {
        let turn = self.state.acting(self.rules);
        let checks = self.checks();
        for tier in self.rules.priorities.iter().filter(|&tier| tier & turn.types != 0) {
            self.generate(Turn { types: tier & turn.types, ..turn }, self.state.scope(), moves);
            self.keep_safe(moves, &checks, depth);
            if !moves.is_empty() {
                return;
            }
        }
    }

    /// A move that touches no cell on which the test for check depended cannot change its answer.
    /// The others are put to the charts, and played out only where those cannot tell.
    fn keep_safe(&self, moves: &mut MoveList, checks: &Checks, depth: usize) {
        let rules = self.rules;
        let state = self.state;
        if !rules.has_royals || moves.is_empty() {
            return;
        }
        let turn = state.acting(rules);
        if rules.order.turns[usize::from(state.turn_after(rules, state.turn))].seat == turn.seat {
            return moves.retain(|mv| self.is_safe(*mv, depth));
        }
        retain(moves, |mv| match Code::of(mv) {
            Code::Plain { from, to, change }
                if !change.promotes() && state.at(from).owner == turn.seat =>
            {
                if !checks.critical.contains(from) && !checks.critical.contains(to) {
                    return !checks.is_checked;
                }
                let takes_own = state.at(to).owner == turn.seat;
                match if takes_own { None } else { self.is_checked_after(from, to) } {
                    Some(is_checked) => !is_checked,
                    None => self.is_safe(mv, depth),
                }
            }
            _ => self.is_safe(mv, depth),
        });
    }

    fn is_safe(&self, mv: Move, depth: usize) -> bool {
        if self.budget.has_failed() {
            return false;
        }
        let seat = self.state.acting(self.rules).seat;
        let mut state = self.state.clone();
        let taken = state.perform(self.rules, self.budget, mv);
        let next = self.on(&state);
        // A file may remove a king and create another in its place.
        let is_own_royal = |piece| self.rules.is_royal(piece) && piece.owner == seat;
        let royals = |view: &View| {
            view.state.royals().iter().filter(|&&cell| view.state.at(cell).owner == seat).count()
        };
        if taken.iter().copied().any(is_own_royal) && royals(&next) < royals(self) {
            false
        } else if state.partial.is_some() {
            depth >= limits::PARTIAL_DEPTH || next.can_go_on(depth + 1)
        } else if state.acting(self.rules).seat == seat {
            !next.can_take_royal()
        } else {
            !next.is_checked(self.state.turn)
        }
    }

    fn can_go_on(&self, depth: usize) -> bool {
        let mut moves = MoveList::new();
        self.generate(self.state.acting(self.rules), self.state.scope(), &mut moves);
        self.may_pass(false, depth) || moves.iter().any(|&mv| self.is_safe(mv, depth))
    }

    fn may_pass(&self, is_stuck: bool, depth: usize) -> bool {
        let options = &self.rules.options;
        let is_random =
            || usize::from(self.state.acting(self.rules).seat) >= self.rules.order.contestants;
        let is_allowed = match (self.state.partial, options.pass_turn) {
            (Some(_), _) => options.pass_partial,
            (None, Passing::Always) if !is_random() => true,
            (None, Passing::Never) => is_stuck && is_random() && self.another_can_move(),
            (None, _) => is_stuck && self.another_can_move(),
        };
        is_allowed && self.is_safe(Code::Pass.pack(), depth)
    }

    /// When nobody can move, forced passes end in stalemate.
    fn another_can_move(&self) -> bool {
        let rules = self.rules;
        let mut turn = self.state.turn;
        let mut moves = MoveList::new();
        let mut tried = Vec::new();
        (0..rules.order.turns.len()).any(|_| {
            turn = self.state.turn_after(rules, turn);
            let later = rules.order.turns[usize::from(turn)];
            if !tried.contains(&later) {
                tried.push(later);
                self.generate(later, Scope::All, &mut moves);
            }
            !moves.is_empty()
        })
    }

    /// The most that `mv` and the partial moves after it can take. Changing an enemy's kind counts.
    fn most_captures(&self, mv: Move, depth: usize) -> Captures {
        let rules = self.rules;
        let delta = self.delta(mv);
        let mut most = Captures::default();
        if delta.partial.is_some() && depth < limits::PARTIAL_DEPTH && !self.budget.has_failed() {
            let mut state = self.state.clone();
            state.apply(rules, self.budget, &delta);
            let next = self.on(&state);
            let mut moves = MoveList::new();
            if state.partial.is_some() {
                next.piece_moves(&mut moves, depth + 1);
            }
            let later = moves.iter().map(|&mv| next.most_captures(mv, depth + 1));
            most = later.max().unwrap_or_default();
        }
        let counts_kings = rules.options.maximal_captures == MaximalCaptures::MostPiecesThenKings;
        for piece in delta.taken.iter().chain(delta.converted.iter().map(|(_, piece)| piece)) {
            most.pieces += 1;
            most.kings += usize::from(counts_kings && rules.kind(piece.kind).is_crowned);
        }
        most
    }
}

/// Unlike the list's own method, it neither swaps nor branches on each answer.
#[inline(always)]
fn retain(moves: &mut MoveList, keeps: impl Fn(Move) -> bool) {
    let all = &mut moves[..];
    let mut kept = 0;
    for index in 0..all.len() {
        let mv = all[index];
        all[kept] = mv;
        kept += usize::from(keeps(mv));
    }
    moves.truncate(kept);
}
