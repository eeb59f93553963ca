//! A picture of how one kind of piece moves.
//!
//! The piece is tried on an empty board. Enemies are then added wherever one, or a pair, gives it a
//! move that it lacked: a pawn's capture, a hop, a cannon's shot.

use std::cell::Cell as Slot;
use std::collections::BTreeSet;

use oddboard_game::{Marks, PanelKind, Scene};

use crate::Position;
use crate::rules::{Cell, Piece};
use crate::trial::Trial;

/// How many cells, from the middle outward, are tried for the piece.
const CELLS_TRIED: usize = 8;
/// The most enemies in one picture.
const MOST_ENEMIES: usize = 8;
/// The interpreter's steps that placing enemies may take, for all the kinds of a game.
const STEPS: i64 = 20_000_000;

pub(super) struct Diagrams<'a> {
    position: &'a Position,
    central: Vec<Cell>,
}

impl<'a> Diagrams<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        let board = &position.rules.board;
        let drawn = board.cells().filter_map(|cell| Some((cell, board.site(cell).rectangle?)));
        let mut cells: Vec<_> = drawn.collect();
        let mean =
            |edge: usize| cells.iter().map(|it| it.1[edge]).sum::<f32>() / cells.len() as f32;
        let x = mean(0);
        let y = mean(1);
        // Of equally central cells, the first player's side comes first.
        cells.sort_by_key(|(_, at)| ((at[0] - x).hypot(at[1] - y).round() as i64, -at[1] as i64));
        let central = cells.into_iter().take(CELLS_TRIED).map(|(cell, _)| cell).collect();
        Self { position, central }
    }

    /// `None` if the piece finds no move near the middle.
    pub(super) fn of(&self, kind: u16) -> Option<Scene> {
        let rules = &*self.position.rules;
        let placed = || rules.setup.placed.iter().map(|&(_, piece)| piece);
        let owner = placed().filter(|it| it.kind == kind).map(|it| it.owner).min().unwrap_or(0);
        let enemies = placed().filter(|it| it.owner != owner && !rules.kind(it.kind).hidden);
        let commonest = enemies.max_by_key(|it| {
            (!rules.is_royal(*it), self.position.state.stock(it.owner, it.kind).placed)
        });
        let steps = Slot::new(STEPS / rules.kinds.len() as i64);
        self.central.iter().find_map(|&cell| {
            let sketch = Sketch {
                position: self.position,
                mover: rules.fresh(owner, kind),
                cell,
                enemy: commonest.unwrap_or(rules.fresh(rules.order.flipped(owner), kind)),
                steps: &steps,
            };
            sketch.draw(&sketch.telling_enemies())
        })
    }
}

/// One piece on one cell.
struct Sketch<'a> {
    position: &'a Position,
    mover: Piece,
    cell: Cell,
    enemy: Piece,
    /// The steps that are left to spend.
    steps: &'a Slot<i64>,
}

/// What the piece does among some enemies.
struct Reach {
    targets: BTreeSet<Cell>,
    /// The empty cells on which its moves depend, the best for an enemy first.
    examined: Vec<Cell>,
}

impl Sketch<'_> {
    fn trial(&self, enemies: &[Cell]) -> Trial {
        let others: Vec<_> = enemies.iter().map(|&cell| (cell, self.enemy)).collect();
        self.position.trial(self.mover, self.cell, &others)
    }

    fn reach(&self, enemies: &[Cell]) -> Reach {
        let rules = &*self.position.rules;
        let trial = self.trial(enemies);
        self.steps.set(self.steps.get() - trial.budget.steps() - rules.board.sites.len() as i64);
        let mut read = trial.budget.take_read_cells();
        let plan = rules.plan(self.mover, self.cell);
        plan.steps.iter().for_each(|step| read.insert(step.cell));
        plan.scripts.iter().for_each(|script| read.insert(script.needs_enemy));
        let is_free =
            |cell| trial.state.at(cell).is_none() && rules.board.site(cell).rectangle.is_some();
        let mut examined: Vec<_> =
            rules.board.cells().filter(|&cell| read.contains(cell) && is_free(cell)).collect();
        examined.sort_by_cached_key(|&cell| self.unsuitability(cell));
        Reach { targets: trial.deltas.iter().map(|delta| delta.end()).collect(), examined }
    }

    /// An enemy two squares away leaves room to show the moves before it and behind it.
    fn unsuitability(&self, cell: Cell) -> i32 {
        let corner = |cell| self.position.rules.board.site(cell).rectangle.unwrap_or_default();
        let own = corner(self.cell);
        let squares = |edge: usize| {
            (corner(cell)[edge] - own[edge]).abs() / (own[edge + 2] - own[edge]).abs().max(1.0)
        };
        match squares(0).max(squares(1)).round() as i32 {
            ..2 => i32::MAX,
            distance => distance,
        }
    }

    /// Enemies that each bring a new target, and hide none that an earlier one brought. One of the
    /// moves on the empty board always stays.
    fn telling_enemies(&self) -> Vec<Cell> {
        let mut enemies = Vec::new();
        let alone = self.reach(&[]);
        let mut shown = BTreeSet::new();
        for first in alone.examined {
            if enemies.len() >= MOST_ENEMIES || self.steps.get() <= 0 {
                break;
            }
            if enemies.contains(&first) || shown.contains(&first) {
                continue;
            }
            if let Some((added, gained)) = self.extension(&enemies, first, &shown) {
                let plain = &self.reach(&added).targets & &alone.targets;
                if plain.is_empty() && !alone.targets.is_empty() {
                    continue;
                }
                enemies = added;
                shown.extend(gained);
            }
        }
        enemies
    }

    /// `enemies` with one on `first`, and perhaps a second, and the targets that this gains.
    fn extension(
        &self,
        enemies: &[Cell],
        first: Cell,
        shown: &BTreeSet<Cell>,
    ) -> Option<(Vec<Cell>, BTreeSet<Cell>)> {
        let with = |more: &[Cell]| [enemies, more].concat();
        let one = self.reach(&with(&[first]));
        if !one.targets.is_superset(shown) {
            return None;
        }
        let gained = &one.targets - &self.reach(enemies).targets;
        if !gained.is_empty() {
            return Some((with(&[first]), gained));
        }
        let affordable = one.examined.iter().take_while(|_| self.steps.get() > 0);
        affordable.filter(|cell| !one.targets.contains(cell)).find_map(|&second| {
            let both = self.reach(&with(&[first, second])).targets;
            let gained = &(&both - &one.targets) - &self.reach(&with(&[second])).targets;
            let is_telling = !gained.is_empty() && both.is_superset(shown);
            is_telling.then(|| (with(&[first, second]), gained))
        })
    }

    fn draw(&self, enemies: &[Cell]) -> Option<Scene> {
        let board = &self.position.rules.board;
        let trial = self.trial(enemies);
        trial.deltas.first()?;
        let mut scene = self.position.with_state(trial.state).picture();
        scene.panels.retain(|panel| panel.kind == PanelKind::Board);
        scene.mark(board.label(self.cell), Marks::SELECTED);
        for delta in &trial.deltas {
            scene.mark(board.label(delta.end()), Marks::TARGET);
        }
        Some(scene)
    }
}
