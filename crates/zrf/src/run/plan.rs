//! Tables of the moves of one piece from one cell.
//!
//! A block is not matched against patterns. It is run on an empty board, and then with a friend
//! and with an enemy on each cell that it looked at. If it behaves as a line of steps that the
//! first piece blocks, the line goes in the table, however the file happens to write it.

use std::cell::{Cell as Slot, RefCell};
use std::sync::OnceLock;

use super::chart::has;
use super::code::{Code, PieceChange};
use super::machine::{BlockRun, Draft, Occupancy};
use super::reach;
use super::view::{Budget, CellSet};
use crate::rules::{Add, Cell, Effect, NOWHERE, Piece, Rules, Turn};

/// Longer lines are left to the interpreter, since finding one costs its length squared.
const LONGEST_LINE: usize = 64;
/// So are all blocks after this many steps on one plan, since only its steps count against a limit.
const MOST_STEPS: i64 = 30_000;

/// Every plan of a game. Each is made when it is first needed, so large games load at once.
pub(crate) struct Plans(Vec<OnceLock<KindPlans>>);

struct KindPlans {
    by_cell: Vec<OnceLock<Box<Plan>>>,
    drop_reach: OnceLock<CellSet>,
}

#[derive(Default)]
pub(crate) struct Plan {
    pub steps: Vec<Step>,
    pub scripts: Vec<Script>,
    /// Whether two steps end on one cell, and so may give one move twice.
    pub may_repeat: bool,
    reach: OnceLock<Reach>,
}

/// Where a plan might capture: in all, and by each of its scripts.
pub(crate) struct Reach {
    pub all: CellSet,
    pub scripts: Vec<CellSet>,
}

/// One cell of a line. The line goes on only if the cell is empty.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub cell: Cell,
    pub moves: bool,
    pub captures: bool,
    pub move_type: u8,
    pub change: StepChange,
    /// The first step of this line, and of the next.
    pub first: u32,
    pub end: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StepChange {
    None,
    Attribute(u8, bool),
}

/// A block that has to be interpreted.
#[derive(Clone, Copy)]
pub(crate) struct Script {
    pub block: u32,
    /// A cell without an enemy on which the block gives nothing, or `NOWHERE`.
    pub needs_enemy: Cell,
}

impl Plans {
    pub(crate) fn new(owned_kinds: usize) -> Self {
        Self((0..owned_kinds).map(|_| OnceLock::new()).collect())
    }
}

impl Step {
    #[inline(always)]
    pub(crate) fn is_allowed(&self, turn: Turn) -> bool {
        has(turn.types, self.move_type.into())
    }

    #[inline]
    pub(crate) fn code(&self, from: Cell, piece: Piece) -> Code {
        let change = match self.change {
            StepChange::Attribute(bit, value) if (piece.attributes >> bit & 1 != 0) != value => {
                PieceChange::toggle(bit)
            }
            _ => PieceChange::NONE,
        };
        Code::Plain { from, to: self.cell, change }
    }
}

impl Rules {
    #[inline]
    fn kind_plans(&self, owner: u8, kind: u16) -> &KindPlans {
        self.plans.0[usize::from(owner) * self.kinds.len() + usize::from(kind)].get_or_init(|| {
            let by_cell = self.board.cells().map(|_| OnceLock::new()).collect();
            KindPlans { by_cell, drop_reach: OnceLock::new() }
        })
    }

    #[inline]
    pub(crate) fn plan(&self, piece: Piece, cell: Cell) -> &Plan {
        let slot = &self.kind_plans(piece.owner, piece.kind).by_cell[usize::from(cell)];
        slot.get_or_init(|| Box::new(Plan::new(self, piece, cell)))
    }

    /// Where a drop of this kind might capture.
    pub(crate) fn drop_reach(&self, owner: u8, kind: u16) -> &CellSet {
        self.kind_plans(owner, kind).drop_reach.get_or_init(|| {
            let mut all = CellSet::default();
            let mut budget = reach::BUDGET * 4;
            for run in self.drop_runs(owner, kind).map(|(_, run)| run) {
                all.extend(&reach::of(self, run, &mut budget));
            }
            all
        })
    }

    pub(crate) fn block_run(&self, piece: Piece, start: Cell, block: u32) -> BlockRun<'_> {
        let block = &self.kind(piece.kind).moves[block as usize];
        BlockRun { block, owner: piece.owner, kind: piece.kind, start, is_drop: false }
    }
}

impl Plan {
    #[cold]
    fn new(rules: &Rules, piece: Piece, start: Cell) -> Self {
        let mut plan = Self::default();
        let budget = Budget::default();
        for block in 0..rules.kind(piece.kind).moves.len() as u32 {
            let run = rules.block_run(piece, start, block);
            let trace = |blocker| {
                (budget.steps() < MOST_STEPS).then(|| Trace::of(rules, run, &budget, blocker))?
            };
            let open = trace(None);
            match open.as_ref().and_then(|open| line(run, open, trace)) {
                Some(line) => plan.add_line(line),
                None => plan.scripts.push(Script { block, needs_enemy: guard(run, open, trace) }),
            }
        }
        let landing = plan.steps.iter().filter(|step| step.moves || step.captures);
        let mut ends: Vec<Cell> = landing.map(|step| step.cell).collect();
        ends.sort_unstable();
        plan.may_repeat = ends.windows(2).any(|pair| pair[0] == pair[1]);
        plan
    }

    fn add_line(&mut self, mut line: Vec<Step>) {
        while line.pop_if(|step| !step.moves && !step.captures).is_some() {}
        let first = self.steps.len() as u32;
        let end = (self.steps.len() + line.len()) as u32;
        self.steps.extend(line.into_iter().map(|step| Step { first, end, ..step }));
    }

    #[inline]
    pub(crate) fn reach(&self, rules: &Rules, piece: Piece, start: Cell) -> &Reach {
        self.reach.get_or_init(|| {
            let mut budget = reach::BUDGET;
            let runs =
                self.scripts.iter().map(|script| rules.block_run(piece, start, script.block));
            let scripts: Vec<_> = runs.map(|run| reach::of(rules, run, &mut budget)).collect();
            let mut all = CellSet::default();
            scripts.iter().for_each(|set| all.extend(set));
            self.steps.iter().filter(|step| step.captures).for_each(|step| all.insert(step.cell));
            Reach { all, scripts }
        })
    }
}

/// The steps of a block, if it is a line.
fn line(
    run: BlockRun,
    open: &Trace,
    trace: impl Fn(Option<(Cell, u8)>) -> Option<Trace>,
) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    for (index, &cell) in open.cells.iter().enumerate() {
        let friend = trace(Some((cell, run.owner)))?;
        let enemy = trace(Some((cell, run.owner ^ 1)))?;
        let stops = friend.cells.len() == index + 1 && enemy.cells.len() == index + 1;
        let moves = open.adds[index];
        let captures = enemy.adds[index];
        let differ = moves.zip(captures).is_some_and(|(moves, captures)| moves != captures);
        if !stops || friend.adds[index].is_some() || differ {
            return None;
        }
        steps.push(Step {
            cell,
            moves: moves.is_some(),
            captures: captures.is_some(),
            move_type: run.block.move_type,
            change: moves.or(captures).unwrap_or(StepChange::None),
            first: 0,
            end: 0,
        });
    }
    Some(steps)
}

/// The one cell that a block looks at and gives up on, unless an enemy is there: en passant.
fn guard(
    run: BlockRun,
    open: Option<Trace>,
    trace: impl Fn(Option<(Cell, u8)>) -> Option<Trace>,
) -> Cell {
    let fruitless =
        |trace: Option<Trace>| trace.filter(|it| it.adds == [None]).map(|it| it.cells[0]);
    fruitless(open).and_then(|cell| fruitless(trace(Some((cell, run.owner))))).unwrap_or(NOWHERE)
}

/// The cells that a block looked at, in order, and its plain move to each.
#[derive(Default)]
struct Trace {
    cells: Vec<Cell>,
    adds: Vec<Option<StepChange>>,
}

/// A board with only the moving piece and one blocker.
struct Tracer {
    mover: (Cell, u8),
    blocker: Option<(Cell, u8)>,
    trace: RefCell<Trace>,
    is_plain: Slot<bool>,
}

impl Trace {
    /// `None` if the block asks or does more than a line can.
    fn of(
        rules: &Rules,
        run: BlockRun,
        budget: &Budget,
        blocker: Option<(Cell, u8)>,
    ) -> Option<Self> {
        let mover = (run.start, run.owner);
        let trace = RefCell::default();
        let tracer = Tracer { mover, blocker, trace, is_plain: Slot::new(true) };
        let odd = run.run(rules, &tracer, budget, |draft, add| tracer.record(draft, add).is_none());
        (!odd && tracer.is_plain.get() && !budget.has_failed()).then(|| tracer.trace.into_inner())
    }
}

impl Tracer {
    /// Notes a move, which must be a plain one to the latest cell looked at.
    fn record(&self, draft: &Draft, add: Add) -> Option<()> {
        let mut trace = self.trace.borrow_mut();
        let latest = *trace.cells.last()?;
        let change = match draft.effects[..] {
            [] => StepChange::None,
            [(Effect::SetAttribute(bit, value), cell)] if cell == latest => {
                StepChange::Attribute(bit, value)
            }
            _ => return None,
        };
        let is_plain = draft.legs[..] == [[self.mover.0, latest]]
            && !(add.copy || add.partial || add.becomes.is_some());
        let earlier = trace.adds.last_mut()?.replace(change);
        (is_plain && earlier.is_none()).then_some(())
    }
}

impl Occupancy for Tracer {
    fn owner(&self, cell: Cell) -> u8 {
        if cell == self.mover.0 {
            return self.mover.1;
        }
        let mut trace = self.trace.borrow_mut();
        if trace.cells.len() >= LONGEST_LINE {
            self.is_plain.set(false);
        } else if !trace.cells.contains(&cell) {
            trace.cells.push(cell);
            trace.adds.push(None);
        }
        self.blocker.filter(|blocker| blocker.0 == cell).map_or(Piece::NONE.owner, |it| it.1)
    }

    fn piece(&self, _cell: Cell) -> Piece {
        self.is_plain.set(false);
        Piece::NONE
    }

    fn last(&self) -> [Cell; 2] {
        self.is_plain.set(false);
        [NOWHERE; 2]
    }

    fn is_attacked(&self, _: Cell, _: &BlockRun, _: bool, _: Option<u8>) -> bool {
        self.is_plain.set(false);
        false
    }
}
