//! The interpreter of one move block.

use smallvec::SmallVec;

use super::view::{Budget, Overrun};
use crate::limits;
use crate::rules::{Add, Block, Cell, Effect, NOWHERE, Op, Piece, Place, Register, Rules, Test};

/// All that a block can learn about the state of a game.
pub(crate) trait Occupancy {
    /// Only who holds `cell`, which is all that a plain leap or ride asks.
    fn owner(&self, cell: Cell) -> u8;
    fn piece(&self, cell: Cell) -> Piece;
    fn last(&self) -> [Cell; 2];
    fn is_attacked(
        &self,
        cell: Cell,
        run: &BlockRun,
        by_friends: bool,
        move_type: Option<u8>,
    ) -> bool;
}

/// One run of a block.
#[derive(Clone, Copy)]
pub(crate) struct BlockRun<'a> {
    pub block: &'a Block,
    pub owner: u8,
    pub kind: u16,
    pub start: Cell,
    pub is_drop: bool,
}

/// A move as a block has recorded it.
#[derive(Default)]
pub(crate) struct Draft {
    pub legs: SmallVec<[[Cell; 2]; 4]>,
    pub effects: SmallVec<[(Effect, Cell); 4]>,
}

impl<'a> BlockRun<'a> {
    /// Runs the block, and shows `enough` each move until it says so. Tells whether it did.
    pub(crate) fn run(
        self,
        rules: &'a Rules,
        occupancy: &impl Occupancy,
        budget: &Budget,
        mut enough: impl FnMut(&Draft, Add) -> bool,
    ) -> bool {
        if budget.has_failed() {
            return false;
        }
        let mut machine = Machine::new(rules, self);
        let mut next = 0;
        let mut steps = 0;
        let mut stopped = false;
        while let Some(&op) = self.block.ops.get(next) {
            next += 1;
            steps += 1;
            match op {
                Op::Branch { test, place, when, to } => {
                    let jumps = machine.holds(test, place, occupancy) == when;
                    next = if jumps { to as usize } else { next };
                }
                Op::Jump(to) => {
                    if let Some(overrun) = machine.overrun(steps) {
                        budget.fail(overrun, self.block.origin);
                    }
                    next = if budget.has_failed() { usize::MAX } else { to as usize };
                }
                Op::Add(add) => {
                    stopped = machine.add(add, &mut enough);
                    if stopped || budget.has_failed() {
                        break;
                    }
                }
                _ if machine.execute(op, occupancy).is_none() => break,
                _ => {}
            }
        }
        budget.spend(i64::from(steps) + 1, self.block.origin);
        stopped
    }
}

struct Machine<'a> {
    rules: &'a Rules,
    run: BlockRun<'a>,
    cursor: Cell,
    mark: Cell,
    /// Where the open leg starts unless `from` says otherwise.
    anchor: Cell,
    from: Option<Cell>,
    to: Option<Cell>,
    flags: u64,
    /// By cell; empty until one is set.
    cell_flags: Vec<u32>,
    draft: Draft,
}

impl<'a> Machine<'a> {
    #[inline]
    fn new(rules: &'a Rules, run: BlockRun<'a>) -> Self {
        Self {
            rules,
            run,
            cursor: run.start,
            mark: run.start,
            anchor: if run.is_drop { NOWHERE } else { run.start },
            from: None,
            to: None,
            flags: 0,
            cell_flags: Vec::new(),
            draft: Draft::default(),
        }
    }

    #[inline]
    fn locate(&self, place: Place) -> Option<Cell> {
        self.rules.board.locate(place, self.run.owner, self.cursor)
    }

    /// Only a loop can pass a limit, so they are tested at jumps.
    #[inline]
    fn overrun(&self, steps: u32) -> Option<Overrun> {
        if steps > limits::BLOCK_STEPS {
            Some(Overrun::BlockSteps)
        } else if self.draft.legs.len() > limits::CASCADES {
            Some(Overrun::Cascades)
        } else {
            (self.draft.effects.len() > limits::EFFECTS).then_some(Overrun::Effects)
        }
    }

    /// `None` if the block ends here.
    #[inline]
    fn execute(&mut self, op: Op, occupancy: &impl Occupancy) -> Option<()> {
        match op {
            Op::Go(place) => self.cursor = self.locate(place)?,
            Op::Recall(register) => self.cursor = self.recall(register, occupancy)?,
            Op::From(place) => self.from = Some(self.locate(place)?),
            Op::To(place) => self.to = Some(self.locate(place)?),
            Op::Mark(place) => self.mark = self.locate(place).unwrap_or(self.mark),
            Op::Cascade => {
                self.draft.legs.push(self.open_leg());
                self.anchor = self.cursor;
                self.from = None;
                self.to = None;
            }
            Op::Queue(effect, place) => {
                if let Some(cell) = self.locate(place) {
                    self.draft.effects.push((effect, cell));
                }
            }
            Op::SetFlag(flag, value) => {
                self.flags = self.flags & !(1 << flag) | u64::from(value) << flag;
            }
            Op::SetCellFlag(flag, value, place) => {
                if let Some(cell) = self.locate(place) {
                    self.cell_flags.resize(self.rules.board.sites.len(), 0);
                    let flags = &mut self.cell_flags[usize::from(cell)];
                    *flags = *flags & !(1 << flag) | u32::from(value) << flag;
                }
            }
            Op::Branch { .. } | Op::Jump(_) | Op::Add(_) => unreachable!("`run` handles these"),
        }
        Some(())
    }

    fn open_leg(&self) -> [Cell; 2] {
        [self.from.unwrap_or(self.anchor), self.to.unwrap_or(self.cursor)]
    }

    fn recall(&self, register: Register, occupancy: &impl Occupancy) -> Option<Cell> {
        let cell = match register {
            Register::From if self.open_leg()[0] == NOWHERE => self.run.start,
            Register::From => self.open_leg()[0],
            Register::To => self.open_leg()[1],
            Register::Mark => self.mark,
            Register::LastFrom => occupancy.last()[0],
            Register::LastTo => occupancy.last()[1],
        };
        (cell != NOWHERE).then_some(cell)
    }

    fn add(&mut self, add: Add, enough: &mut impl FnMut(&Draft, Add) -> bool) -> bool {
        self.draft.legs.push(self.open_leg());
        let stopped = enough(&self.draft, add);
        self.draft.legs.pop();
        if add.last {
            self.draft.effects.clear();
            self.from = None;
            self.to = None;
            if self.rules.options.discard_cascades {
                self.draft.legs.clear();
                self.anchor = if self.run.is_drop { NOWHERE } else { self.run.start };
            }
        }
        stopped
    }

    #[inline]
    fn holds(&self, test: Test, place: Place, occupancy: &impl Occupancy) -> bool {
        let Some(cell) = self.locate(place) else { return false };
        let board = &self.rules.board;
        let me = self.run.owner;
        let is_enemy = |cell| ![me, Piece::NONE.owner].contains(&occupancy.owner(cell));
        match test {
            Test::Empty => occupancy.owner(cell) == Piece::NONE.owner,
            Test::Friend => occupancy.owner(cell) == me,
            Test::Enemy => is_enemy(cell),
            Test::NextToEnemy => board.neighbours(cell).any(is_enemy),
            Test::Neutral => {
                let piece = occupancy.piece(cell);
                !piece.is_none() && usize::from(piece.owner) >= self.rules.order.players
            }
            Test::Kind(kind) => {
                let piece = occupancy.piece(cell);
                !piece.is_none() && piece.kind == kind
            }
            Test::Attribute(attribute) => occupancy.piece(cell).attributes >> attribute & 1 != 0,
            Test::Zone(zone) => board.in_zone(zone, me, cell),
            Test::Is(other) => cell == other,
            Test::OnBoard => true,
            Test::GoalCell => board.site(cell).is_goal,
            Test::Marked => cell == self.mark,
            Test::Flag(flag) => self.flags >> flag & 1 != 0,
            Test::CellFlag(flag) => {
                self.cell_flags.get(usize::from(cell)).is_some_and(|flags| flags >> flag & 1 != 0)
            }
            Test::LastFrom => occupancy.last()[0] == cell,
            Test::LastTo => occupancy.last()[1] == cell,
            Test::Attacked { by_friends, move_type } => {
                occupancy.is_attacked(cell, &self.run, by_friends, move_type)
            }
        }
    }
}
