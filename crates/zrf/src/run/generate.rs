//! The moves that the blocks give, before check and the options have their say.

use oddboard_game::{Move, MoveList};
use rustc_hash::FxHashSet;

use super::machine::BlockRun;
use super::plan::Plan;
use super::view::Overrun;
use super::{Code, Leg, MoveDelta, State, View};
use crate::limits;
use crate::rules::{Cell, NOWHERE, Piece, Rules, Test, Turn};

impl Rules {
    /// Each run of each drop block of a kind, with the block's number among those of all kinds.
    pub(crate) fn drop_runs(
        &self,
        owner: u8,
        kind: u16,
    ) -> impl Iterator<Item = (u32, BlockRun<'_>)> {
        let blocks = (0..).zip(&self.drop_blocks).filter(move |(_, it)| it.0 == kind);
        blocks.flat_map(move |(number, &(_, index))| {
            let block = &self.kind(kind).drops[index];
            let may_start = move |&cell: &Cell| match block.only {
                Some(Test::Is(only)) => cell == only,
                Some(Test::Zone(zone)) => self.board.in_zone(zone, owner, cell),
                _ => true,
            };
            let run = move |start| (number, BlockRun { block, owner, kind, start, is_drop: true });
            self.board.cells().filter(may_start).map(run)
        })
    }

    /// How many blocks share the numbers of scripted moves with that of `run`.
    fn block_count(&self, is_drop: bool, kind: u16) -> u32 {
        (if is_drop { self.drop_blocks.len() } else { self.kind(kind).moves.len() }) as u32
    }
}

/// Which moves to generate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    All,
    /// At least those that change the material.
    Noisy,
    /// Those of the piece on this cell.
    Piece(Cell),
}

impl State {
    /// While a move is under way, only its piece goes on.
    pub(crate) fn scope(&self) -> Scope {
        self.partial.map_or(Scope::All, |partial| Scope::Piece(partial.cell))
    }
}

/// The moves so far, and what is needed to list each once.
struct MoveCollector<'a> {
    moves: &'a mut MoveList,
    fingerprints: FxHashSet<u64>,
    may_repeat: bool,
}

impl View<'_> {
    /// Fills the empty list `moves` with those of `turn`.
    pub(crate) fn generate(&self, turn: Turn, scope: Scope, moves: &mut MoveList) {
        let mut collector =
            MoveCollector { moves, fingerprints: FxHashSet::default(), may_repeat: false };
        match scope {
            Scope::Piece(cell) if self.state.at(cell).is_none() => {}
            Scope::Piece(cell) => self.add_piece_moves(turn, cell, &mut collector),
            Scope::Noisy if self.rules.charts.exist() => {
                self.add_noisy_moves(turn, &mut collector);
                self.add_drops(turn, &mut collector);
            }
            Scope::All | Scope::Noisy => {
                for cell in self.state.cells_of(turn.owner) {
                    self.add_piece_moves(turn, cell, &mut collector);
                }
                self.add_drops(turn, &mut collector);
            }
        }
        if collector.may_repeat {
            moves.sort_unstable();
            moves.dedup();
        }
    }

    /// A line changes the material only where it captures. A piece whose scripts may run gives all its moves.
    fn add_noisy_moves(&self, turn: Turn, collector: &mut MoveCollector) {
        let occupied = self.state.occupied();
        let enemies = occupied & !self.state.bitboard(turn.owner);
        for (from, piece) in self.state.pieces_of(turn.owner) {
            let chart = self.rules.chart(piece, from);
            if chart.is_irregular || (chart.triggers | chart.doubtful) & enemies != 0 {
                self.add_piece_moves(turn, from, collector);
                continue;
            }
            let mut targets = chart.reach & enemies;
            while targets != 0 {
                let shot = chart.shot(targets.trailing_zeros() as Cell);
                targets &= targets - 1;
                if shot.path & occupied == 0 && shot.step.is_allowed(turn) {
                    collector.moves.push(shot.step.code(from, piece).pack());
                }
            }
        }
    }

    #[inline]
    fn add_piece_moves(&self, turn: Turn, from: Cell, collector: &mut MoveCollector) {
        let piece = Piece { owner: turn.owner, ..self.state.at(from) };
        let plan = self.rules.plan(piece, from);
        collector.may_repeat |= plan.may_repeat;
        self.add_lines(plan, turn, piece, from, collector.moves);
        for script in &plan.scripts {
            let cell = script.needs_enemy;
            if cell == NOWHERE
                || ![turn.owner, Piece::NONE.owner].contains(&self.state.at(cell).owner)
            {
                self.add_scripted(
                    self.rules.block_run(piece, from, script.block),
                    script.block,
                    turn,
                    collector,
                );
            }
        }
    }

    #[inline]
    fn add_lines(&self, plan: &Plan, turn: Turn, piece: Piece, from: Cell, moves: &mut MoveList) {
        let pieces = self.state.pieces();
        let mut index = 0;
        while let Some(step) = plan.steps.get(index) {
            let there = pieces[usize::from(step.cell)];
            let lands = if there.is_none() {
                index += 1;
                step.moves
            } else {
                index = step.end as usize;
                step.captures && there.owner != piece.owner
            };
            if lands && step.is_allowed(turn) {
                moves.push(step.code(from, piece).pack());
            }
        }
    }

    fn add_drops(&self, turn: Turn, collector: &mut MoveCollector) {
        for &kind in &self.rules.dropped_kinds {
            if self.state.stock(turn.owner, kind).stored > 0 {
                for (block, run) in self.rules.drop_runs(turn.owner, kind) {
                    self.add_scripted(run, block, turn, collector);
                }
            }
        }
    }

    fn add_scripted(&self, run: BlockRun, block: u32, turn: Turn, collector: &mut MoveCollector) {
        if turn.types >> run.block.move_type & 1 == 0 {
            return;
        }
        let blocks = self.rules.block_count(run.is_drop, run.kind);
        let mut number = block;
        run.run(self.rules, self, self.budget, |draft, add| {
            let Some(delta) = MoveDelta::resolve(self, &run, draft, add) else { return false };
            if let Some(code) = delta.plain_code(self) {
                collector.may_repeat = true;
                collector.moves.push(code.pack());
            } else if number >= Code::NUMBERS {
                self.budget.fail(Overrun::Moves, run.block.origin);
            } else {
                if collector.fingerprints.insert(delta.fingerprint()) {
                    let BlockRun { start, is_drop, .. } = run;
                    collector.moves.push(Code::Scripted { start, is_drop, number }.pack());
                }
                number += blocks;
            }
            if collector.moves.len() > limits::MOVES {
                self.budget.fail(Overrun::Moves, run.block.origin);
            }
            false
        });
    }

    /// What the move `mv`, which was generated here, does.
    pub(crate) fn delta(&self, mv: Move) -> MoveDelta {
        let owner = self.state.acting(self.rules).owner;
        match Code::of(mv) {
            Code::Pass => MoveDelta::default(),
            Code::Plain { from, to, change } => {
                let piece = self.state.at(from);
                MoveDelta::simple(self, Leg { from, to, piece }, change.apply(self.rules, piece))
            }
            Code::Drop { to, kind } => {
                let piece = self.rules.fresh(owner, kind);
                MoveDelta::simple(self, Leg { from: NOWHERE, to, piece }, piece)
            }
            Code::Scripted { start, is_drop, number } => {
                let piece = Piece { owner, ..self.state.at(start) };
                let blocks = self.rules.block_count(is_drop, piece.kind);
                let run = if is_drop {
                    let (kind, index) = self.rules.drop_blocks[(number % blocks) as usize];
                    BlockRun {
                        block: &self.rules.kind(kind).drops[index],
                        owner,
                        kind,
                        start,
                        is_drop,
                    }
                } else {
                    self.rules.block_run(piece, start, number % blocks)
                };
                self.scripted_delta(run, number / blocks)
            }
        }
    }

    fn scripted_delta(&self, run: BlockRun, mut earlier: u32) -> MoveDelta {
        let mut found = MoveDelta::default();
        run.run(self.rules, self, self.budget, |draft, add| {
            let delta = MoveDelta::resolve(self, &run, draft, add);
            let Some(delta) = delta.filter(|delta| delta.plain_code(self).is_none()) else {
                return false;
            };
            found = delta;
            earlier.checked_sub(1).map(|fewer| earlier = fewer).is_none()
        });
        found
    }
}
