//! Whether a piece could be captured: `attacked?`, and check.

use super::View;
use super::machine::{BlockRun, Occupancy};
use super::plan::Plan;
use crate::rules::{Cell, Effect, NOWHERE, Piece, Turn};

impl View<'_> {
    /// Whether another player could take a royal piece of the seat whose `turn` it is, or was.
    pub(crate) fn is_checked(&self, turn: u16) -> bool {
        self.state.royals().iter().any(|&cell| self.is_checked_on(turn, cell))
    }

    pub(crate) fn is_checked_on(&self, turn: u16, cell: Cell) -> bool {
        let order = &self.rules.order;
        let turn = usize::from(turn);
        let seat = order.turns[turn].seat;
        let threatens = |rival: &Turn| {
            rival.owner != seat && !self.state.is_out(rival.seat) && self.can_take(*rival, cell)
        };
        self.owner(cell) == seat && order.rivals[turn].iter().any(threatens)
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
    /// It notes every cell on which the answer depends.
    pub(crate) fn can_take(&self, turn: Turn, target: Cell) -> bool {
        for from in self.state.cells_of(turn.owner) {
            let piece = self.state.at(from);
            let plan = self.rules.plan(piece, from);
            if plan.reach(self.rules, piece, from).all.contains(target)
                && from != target
                && self.plan_takes(plan, piece, from, turn, target)
            {
                self.budget.mark_read(from);
                return true;
            }
        }
        self.rules.dropped_kinds.iter().any(|&kind| self.drop_takes(turn, kind, target))
    }

    fn plan_takes(&self, plan: &Plan, piece: Piece, from: Cell, turn: Turn, target: Cell) -> bool {
        let by_line = plan.steps.iter().enumerate().any(|(index, step)| {
            step.cell == target
                && step.captures
                && turn.types >> step.move_type & 1 != 0
                && plan.steps[step.first as usize..index]
                    .iter()
                    .all(|it| self.piece(it.cell).is_none())
        });
        let mut scripts = plan.scripts.iter().zip(&plan.reach(self.rules, piece, from).scripts);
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
