//! Where a block might capture on any board, so that the test for check can skip most pieces.

use rustc_hash::FxHashSet;

use super::machine::BlockRun;
use super::view::CellSet;
use crate::rules::{Cell, Effect, Op, Place, Register, Rules, Test};

/// The steps spent on one piece and cell, after which it is taken to reach everywhere.
pub(crate) const BUDGET: usize = 20_000;

/// One way in which the block might have run so far.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Path {
    next: u32,
    cursor: Cell,
    mark: Cell,
    /// Whether a test has shown that the cursor is on an empty cell.
    on_empty: bool,
    /// The same for the mark.
    mark_on_empty: bool,
}

/// Follows both sides of every branch that depends on the pieces.
pub(crate) fn of(rules: &Rules, run: BlockRun, budget: &mut usize) -> CellSet {
    let first =
        Path { next: 0, cursor: run.start, mark: run.start, on_empty: false, mark_on_empty: false };
    let mut explorer = Explorer { rules, run, open: vec![first], hits: CellSet::default() };
    let mut seen = FxHashSet::default();
    while let Some(path) = explorer.open.pop() {
        let Some(&op) = run.block.ops.get(path.next as usize) else { continue };
        if *budget == 0 {
            return CellSet::ALL;
        }
        if seen.insert(path) {
            *budget -= 1;
            explorer.follow(op, Path { next: path.next + 1, ..path });
        }
    }
    explorer.hits
}

struct Explorer<'a> {
    rules: &'a Rules,
    run: BlockRun<'a>,
    open: Vec<Path>,
    hits: CellSet,
}

impl Explorer<'_> {
    fn locate(&self, place: Place, path: Path) -> Option<Cell> {
        self.rules.board.locate(place, self.run.owner, path.cursor)
    }

    fn follow(&mut self, op: Op, mut path: Path) {
        let moved = |cursor| Path { cursor, on_empty: false, ..path };
        match op {
            Op::Go(place) => return self.open.extend(self.locate(place, path).map(moved)),
            Op::Recall(Register::Mark) => {
                path = Path { on_empty: path.mark_on_empty, ..moved(path.mark) }
            }
            Op::Recall(Register::From) if self.keeps_from() => path = moved(self.run.start),
            Op::Recall(_) => return self.hits = CellSet::ALL,
            Op::Branch { test, place, when, to } => {
                return self.branch(test, place, when, to, path);
            }
            Op::Jump(to) => path.next = to,
            Op::Mark(Place::Here) => {
                path.mark = path.cursor;
                path.mark_on_empty = path.on_empty;
                path.next = self.end_of_detour(path.next).unwrap_or(path.next);
            }
            Op::Mark(place) => {
                path.mark = self.locate(place, path).unwrap_or(path.mark);
                path.mark_on_empty = false;
            }
            Op::Cascade | Op::Add(_) => self.hit(Place::Here, path),
            Op::To(place) | Op::Queue(Effect::Capture | Effect::Create { .. }, place) => {
                self.hit(place, path);
            }
            Op::From(_) | Op::Queue(..) | Op::SetFlag(..) | Op::SetCellFlag(..) => {}
        }
        self.open.push(path);
    }

    /// The `back` that surely follows a `mark`, if nothing on the way captures. Such detours often
    /// cross the whole board, and following them would use up the budget.
    fn end_of_detour(&self, first: u32) -> Option<u32> {
        let ops = &self.run.block.ops;
        let mut furthest = first;
        for (index, op) in (first..).zip(&ops[first as usize..]) {
            match *op {
                Op::Recall(Register::Mark) if index >= furthest => return Some(index),
                Op::Jump(to) | Op::Branch { to, .. } if to < first => return None,
                Op::Jump(to) | Op::Branch { to, .. } if (to as usize) < ops.len() => {
                    furthest = furthest.max(to);
                }
                Op::Mark(_) | Op::To(_) | Op::Cascade | Op::Add(_) => return None,
                Op::Queue(Effect::Capture | Effect::Create { .. }, _) => return None,
                _ => {}
            }
        }
        None
    }

    fn keeps_from(&self) -> bool {
        !self.run.block.ops.iter().any(|op| matches!(op, Op::From(_) | Op::Cascade))
    }

    fn hit(&mut self, place: Place, path: Path) {
        if let Some(cell) =
            self.locate(place, path).filter(|&it| it != path.cursor || !path.on_empty)
        {
            self.hits.insert(cell);
        }
    }

    fn branch(&mut self, test: Test, place: Place, when: bool, to: u32, path: Path) {
        let known = match (self.locate(place, path), test) {
            (None, _) => Some(false),
            (Some(_), Test::OnBoard) => Some(true),
            (Some(cell), Test::Is(other)) => Some(cell == other),
            (Some(cell), Test::Marked) => Some(cell == path.mark),
            (Some(cell), Test::Zone(zone)) => {
                Some(self.rules.board.in_zone(zone, self.run.owner, cell))
            }
            _ => None,
        };
        for result in [true, false].into_iter().filter(|&result| known != Some(!result)) {
            let on_empty = path.on_empty || (result && (test, place) == (Test::Empty, Place::Here));
            let next = if result == when { to } else { path.next };
            let mark_on_empty = path.mark_on_empty || (on_empty && path.cursor == path.mark);
            self.open.push(Path { next, on_empty, mark_on_empty, ..path });
        }
    }
}
