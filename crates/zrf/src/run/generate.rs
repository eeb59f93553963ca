//! The moves that the blocks give, before check and the options have their say.

use std::collections::HashSet;

use oddboard_game::{Move, MoveList};

use super::machine::Job;
use super::plan::Plan;
use super::view::Overrun;
use super::{Code, Deed, Leg, View};
use crate::limits;
use crate::rules::{Cell, NOWHERE, Piece, Rules, Test, Turn};

impl Rules {
    /// Each run of each drop block of a kind, with the block's number among those of all kinds.
    pub(crate) fn drop_jobs(&self, owner: u8, kind: u16) -> impl Iterator<Item = (u32, Job<'_>)> {
        let blocks = (0..).zip(&self.drop_blocks).filter(move |(_, it)| it.0 == kind);
        blocks.flat_map(move |(number, &(_, index))| {
            let block = &self.kind(kind).drops[index];
            let may_start = move |&cell: &Cell| match block.only {
                Some(Test::Is(only)) => cell == only,
                Some(Test::Zone(zone)) => self.board.in_zone(zone, owner, cell),
                _ => true,
            };
            let job = move |start| (number, Job { block, owner, kind, start, is_drop: true });
            self.board.cells().filter(may_start).map(job)
        })
    }

    /// How many blocks share the numbers of scripted moves with that of `job`.
    fn fellow_blocks(&self, is_drop: bool, kind: u16) -> u32 {
        (if is_drop { self.drop_blocks.len() } else { self.kind(kind).moves.len() }) as u32
    }
}

/// The moves so far, and what is needed to list each once.
struct Harvest<'a> {
    moves: &'a mut MoveList,
    fingerprints: Option<HashSet<u64>>,
    may_repeat: bool,
}

impl View<'_> {
    /// Fills the empty list `moves` with those of `turn`: of the piece on `only`, or else all.
    pub(crate) fn generate(&self, turn: Turn, only: Option<Cell>, moves: &mut MoveList) {
        let mut harvest = Harvest { moves, fingerprints: None, may_repeat: false };
        match only {
            Some(cell) if self.state.at(cell).is_none() => {}
            Some(cell) => self.add_piece_moves(turn, cell, &mut harvest),
            None => {
                for cell in self.state.cells_of(turn.owner) {
                    self.add_piece_moves(turn, cell, &mut harvest);
                }
                self.add_drops(turn, &mut harvest);
            }
        }
        if harvest.may_repeat {
            moves.sort_unstable();
            moves.dedup();
        }
    }

    #[inline]
    fn add_piece_moves(&self, turn: Turn, from: Cell, harvest: &mut Harvest) {
        let piece = Piece { owner: turn.owner, ..self.state.at(from) };
        let plan = self.rules.plan(piece, from);
        harvest.may_repeat |= plan.may_repeat;
        self.add_lines(plan, turn, piece, from, harvest.moves);
        for script in &plan.scripts {
            let cell = script.needs_enemy;
            if cell == NOWHERE
                || ![turn.owner, Piece::NONE.owner].contains(&self.state.at(cell).owner)
            {
                self.add_scripted(
                    self.rules.job(piece, from, script.block),
                    script.block,
                    turn,
                    harvest,
                );
            }
        }
    }

    #[inline]
    fn add_lines(&self, plan: &Plan, turn: Turn, piece: Piece, from: Cell, moves: &mut MoveList) {
        let mut index = 0;
        while let Some(step) = plan.steps.get(index) {
            let there = self.state.at(step.cell);
            let lands = if there.is_none() {
                index += 1;
                step.moves
            } else {
                index = step.end as usize;
                step.captures && there.owner != piece.owner
            };
            if lands && turn.types >> step.move_type & 1 != 0 {
                moves.push(step.code(from, piece).pack());
            }
        }
    }

    fn add_drops(&self, turn: Turn, harvest: &mut Harvest) {
        for &kind in &self.rules.dropped_kinds {
            if self.state.stock(turn.owner, kind).stored > 0 {
                for (block, job) in self.rules.drop_jobs(turn.owner, kind) {
                    self.add_scripted(job, block, turn, harvest);
                }
            }
        }
    }

    fn add_scripted(&self, job: Job, block: u32, turn: Turn, harvest: &mut Harvest) {
        if turn.types >> job.block.move_type & 1 == 0 {
            return;
        }
        let (blocks, mut number) = (self.rules.fellow_blocks(job.is_drop, job.kind), block);
        job.run(self.rules, self, self.work, |draft, add| {
            let Some(deed) = Deed::resolve(self, &job, draft, add) else { return false };
            if let Some(code) = deed.plain_code(self) {
                harvest.may_repeat = true;
                harvest.moves.push(code.pack());
            } else if number >= Code::NUMBERS {
                self.work.fail(Overrun::Moves, job.block.origin);
            } else {
                if harvest.fingerprints.get_or_insert_default().insert(deed.fingerprint()) {
                    let Job { start, is_drop, .. } = job;
                    harvest.moves.push(Code::Scripted { start, is_drop, number }.pack());
                }
                number += blocks;
            }
            if harvest.moves.len() > limits::MOVES {
                self.work.fail(Overrun::Moves, job.block.origin);
            }
            false
        });
    }

    /// What the move `mv`, which was generated here, does.
    pub(crate) fn deed(&self, mv: Move) -> Deed {
        let owner = self.state.acting(self.rules).owner;
        match Code::of(mv) {
            Code::Pass => Deed::default(),
            Code::Plain { from, to, twist } => {
                let piece = self.state.at(from);
                Deed::simple(self, Leg { from, to, piece }, twist.apply(self.rules, piece))
            }
            Code::Drop { to, kind } => {
                let piece = self.rules.fresh(owner, kind);
                Deed::simple(self, Leg { from: NOWHERE, to, piece }, piece)
            }
            Code::Scripted { start, is_drop, number } => {
                let piece = Piece { owner, ..self.state.at(start) };
                let blocks = self.rules.fellow_blocks(is_drop, piece.kind);
                let job = if is_drop {
                    let (kind, index) = self.rules.drop_blocks[(number % blocks) as usize];
                    Job { block: &self.rules.kind(kind).drops[index], owner, kind, start, is_drop }
                } else {
                    self.rules.job(piece, start, number % blocks)
                };
                self.scripted_deed(job, number / blocks)
            }
        }
    }

    fn scripted_deed(&self, job: Job, mut earlier: u32) -> Deed {
        let mut found = Deed::default();
        job.run(self.rules, self, self.work, |draft, add| {
            let deed = Deed::resolve(self, &job, draft, add);
            let Some(deed) = deed.filter(|deed| deed.plain_code(self).is_none()) else {
                return false;
            };
            found = deed;
            earlier.checked_sub(1).map(|fewer| earlier = fewer).is_none()
        });
        found
    }
}
