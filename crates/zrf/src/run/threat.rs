//! Whether a piece could be captured: `attacked?`, and check.

use super::View;
use super::chart::{Chart, Shot, bit, has};
use super::machine::{BlockRun, Occupancy};
use crate::rules::{Cell, Effect, NOWHERE, Turn};

impl View<'_> {
    /// Whether another player could take a royal piece of the seat whose `turn` it is, or was.
    pub(crate) fn is_checked(&self, turn: u16) -> bool {
        self.state.royals().iter().any(|&cell| self.is_checked_on(turn, cell))
    }

    pub(crate) fn is_checked_on(&self, turn: u16, cell: Cell) -> bool {
        let order = &self.rules.order;
        let turn = usize::from(turn);
        let seat = order.turns[turn].seat;
        let checks = |rival: &Turn| self.threatens(rival, seat) && self.can_take(*rival, cell);
        self.owner(cell) == seat && order.rivals[turn].iter().any(checks)
    }

    /// Whether the player to move could take another's royal piece.
    pub(crate) fn can_take_royal(&self) -> bool {
        let turn = self.state.acting(self.rules);
        let is_opponent =
            |owner: u8| owner != turn.seat && owner != turn.owner && !self.state.is_out(owner);
        let mut royals = self.state.royals().iter();
        royals.any(|&cell| is_opponent(self.owner(cell)) && self.can_take(turn, cell))
    }

    /// Whether some move of `turn` captures on `target`, which holds another's piece.
    ///
    /// It notes every cell that a plain move has to touch to change the answer.
    pub(crate) fn can_take(&self, turn: Turn, target: Cell) -> bool {
        let taker = if self.rules.charts.exist() {
            let takes = |&(from, chart): &(Cell, &Chart)| match has(chart.doubtful, target) {
                true => self.plan_takes(from, turn, target),
                false => self.shot_takes(chart.shot(target), turn),
            };
            self.rules.aimed_at(self.state, turn.owner, target).find(takes).map(|(from, _)| from)
        } else {
            self.state.cells_of(turn.owner).find(|&from| self.plan_takes(from, turn, target))
        };
        if let Some(from) = taker {
            self.budget.mark_read(from);
            return true;
        }
        self.rules.dropped_kinds.iter().any(|&kind| self.drop_takes(turn, kind, target))
    }

    #[inline(always)]
    fn shot_takes(&self, shot: &Shot, turn: Turn) -> bool {
        let blockers = shot.path & self.state.occupied();
        if blockers == 0 {
            self.budget.mark_bitboard_read(shot.path);
            return shot.step.is_allowed(turn);
        }
        // A plain move clears one cell at most.
        if blockers & (blockers - 1) == 0 {
            self.budget.mark_bitboard_read(blockers);
        }
        false
    }

    /// Whether `turn` could capture on `target` after another's plain move `from` a cell `to` one,
    /// if the charts can tell that without playing it.
    pub(crate) fn could_take_after(
        &self,
        turn: Turn,
        target: Cell,
        from: Cell,
        to: Cell,
    ) -> Option<bool> {
        if !self.rules.charts.exist() || !self.rules.dropped_kinds.is_empty() {
            return None;
        }
        let occupied = self.state.occupied() & !bit(from) | bit(to);
        let mut answer = Some(false);
        for (cell, chart) in self.rules.aimed_at(self.state, turn.owner, target) {
            if cell == to {
                continue;
            }
            if has(chart.doubtful, target) {
                answer = None;
                continue;
            }
            let shot = chart.shot(target);
            if shot.path & occupied == 0 && shot.step.is_allowed(turn) {
                return Some(true);
            }
        }
        answer
    }

    /// Likewise, whether the mover would then be in check.
    pub(crate) fn is_checked_after(&self, from: Cell, to: Cell) -> Option<bool> {
        let order = &self.rules.order;
        let turn = usize::from(self.state.turn);
        let seat = order.turns[turn].seat;
        for &royal in self.state.royals().iter().filter(|&&it| self.state.at(it).owner == seat) {
            let target = if royal == from { to } else { royal };
            for &rival in order.rivals[turn].iter().filter(|rival| self.threatens(rival, seat)) {
                if self.could_take_after(rival, target, from, to)? {
                    return Some(true);
                }
            }
        }
        Some(false)
    }

    #[inline]
    fn threatens(&self, rival: &Turn, seat: u8) -> bool {
        rival.owner != seat && !self.state.is_out(rival.seat)
    }

    #[inline(never)]
    fn plan_takes(&self, from: Cell, turn: Turn, target: Cell) -> bool {
        let piece = self.state.at(from);
        let plan = self.rules.plan(piece, from);
        let reach = plan.reach(self.rules, piece, from);
        if !reach.all.contains(target) || from == target {
            return false;
        }
        let by_line = plan.steps.iter().enumerate().any(|(index, step)| {
            step.cell == target
                && step.captures
                && step.is_allowed(turn)
                && plan.steps[step.first as usize..index]
                    .iter()
                    .all(|it| self.piece(it.cell).is_none())
        });
        let mut scripts = plan.scripts.iter().zip(&reach.scripts);
        by_line
            || scripts.any(|(script, reach)| {
                let run = self.rules.block_run(piece, from, script.block);
                reach.contains(target) && self.run_takes(run, turn, target)
            })
    }

    fn drop_takes(&self, turn: Turn, kind: u16, target: Cell) -> bool {
        if !self.rules.drop_reach(turn.owner, kind).contains(target) {
            return false;
        }
        self.budget.mark_all_read();
        self.state.stock(turn.owner, kind).stored > 0
            && self
                .rules
                .drop_runs(turn.owner, kind)
                .any(|(_, run)| self.run_takes(run, turn, target))
    }

    /// A leg that lands on the target counts even if another leg carries the piece away.
    fn run_takes(&self, run: BlockRun, turn: Turn, target: Cell) -> bool {
        let lands = |&[from, to]: &[Cell; 2]| {
            to == target && from != target && (from == NOWHERE || !self.piece(from).is_none())
        };
        let removes = |&(effect, cell): &(Effect, Cell)| {
            cell == target && matches!(effect, Effect::Capture | Effect::Create { .. })
        };
        turn.types >> run.block.move_type & 1 != 0
            && run.run(self.rules, self, self.budget, |draft, _| {
                draft.legs.iter().any(lands) || draft.effects.iter().any(removes)
            })
    }
}
