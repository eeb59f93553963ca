//! Positions in runs. Those of one game differ by a few inputs, so a run costs little more to keep,
//! and to learn from, than its first position does.

use oddboard_eval::Inputs;
use oddboard_game::{Evaluator, Placement, Side};

use super::Threats;
use crate::samples::Labelled;

/// The most positions in a run. Longer runs are quicker, but make a batch less varied.
pub(super) const RUN_LENGTH: usize = 8;

/// Successive quiet positions of one game.
pub(super) struct Run {
    steps: [Step; RUN_LENGTH],
    length: u8,
    /// For each step, and within it for each side's view, the inputs that go off and then those that come on.
    changes: Box<[u16]>,
}

/// One position of a run.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    /// The mover's chance of winning.
    pub target: f32,
    /// The base evaluation, for the mover.
    pub base: i16,
    /// The index of the side to move.
    pub mover: u8,
    pub pieces: u8,
    /// For each side's view, how many inputs go off, and how many come on.
    counts: [[u8; 2]; 2],
}

/// How one view differs from that of the step before.
#[derive(Clone, Copy, Default)]
pub(super) struct Change<'a> {
    pub off: &'a [u16],
    pub on: &'a [u16],
}

impl Run {
    #[inline(always)]
    pub(super) fn steps(&self) -> &[Step] {
        &self.steps[..usize::from(self.length)]
    }

    /// For each side's view, the change at each step.
    #[inline(always)]
    pub(super) fn changes(&self) -> [[Change<'_>; RUN_LENGTH]; 2] {
        let mut changes = [[Change::default(); RUN_LENGTH]; 2];
        let mut rest = &self.changes[..];
        for (index, step) in self.steps().iter().enumerate() {
            for (view, [off, on]) in changes.iter_mut().zip(step.counts) {
                (view[index].off, rest) = rest.split_at(off.into());
                (view[index].on, rest) = rest.split_at(on.into());
            }
        }
        changes
    }

    #[inline(always)]
    pub(super) fn prefetch_steps(&self) {
        self.steps.iter().step_by(4).for_each(oddboard_cpu::prefetch);
        oddboard_cpu::prefetch(&self.changes);
    }

    #[inline(always)]
    pub(super) fn prefetch_changes(&self) {
        self.changes.iter().step_by(32).for_each(oddboard_cpu::prefetch);
    }
}

/// Cuts one game's quiet `positions` into runs.
pub(super) fn cut<G: Placement>(
    positions: &[Labelled<G>],
    inputs: &Inputs,
    mut base: Option<impl Evaluator<G>>,
    threats: Option<Threats<G>>,
) -> Vec<Run> {
    let mut views = Side::BOTH.map(|viewer| View::new(viewer, inputs));
    let mut changes = Vec::new();
    let mut runs = Vec::new();
    for chunk in positions.chunks(RUN_LENGTH) {
        let mut steps = [Step::default(); RUN_LENGTH];
        views.iter_mut().for_each(View::clear);
        changes.clear();
        for (step, Labelled { position, target }) in steps.iter_mut().zip(chunk) {
            let mover = position.side();
            step.target = if mover == Side::White { *target } else { 1.0 - target };
            step.mover = mover.index() as u8;
            step.counts = views.each_mut().map(|view| view.follow(position, &mut changes));
            step.pieces = views[0].on.len() as u8;
            step.base = threats.map_or(0, |worth| worth(position) as i16);
            if let Some(base) = &mut base {
                base.reset(position);
                step.base = step.base.saturating_add(base.score(position, mover.player()) as i16);
            }
        }
        runs.push(Run { steps, length: chunk.len() as u8, changes: changes[..].into() });
    }
    runs
}

/// One side's view, from position to position.
struct View<'a> {
    viewer: Side,
    inputs: &'a Inputs,
    on: Vec<u16>,
    before: Vec<u16>,
    /// The number of the last position in which each input was on.
    last_on: Vec<u32>,
    number: u32,
}

impl<'a> View<'a> {
    fn new(viewer: Side, inputs: &'a Inputs) -> Self {
        let last_on = vec![0; inputs.len()];
        Self { viewer, inputs, on: Vec::new(), before: Vec::new(), last_on, number: 0 }
    }

    /// Turns every input off.
    fn clear(&mut self) {
        self.on.clear();
        self.number += 1;
    }

    /// Adds to `changes` the inputs that go off at `position`, then those that come on, and counts each.
    fn follow(&mut self, position: &impl Placement, changes: &mut Vec<u16>) -> [u8; 2] {
        std::mem::swap(&mut self.on, &mut self.before);
        self.on.clear();
        self.inputs.for_each(position, self.viewer, |input| self.on.push(input as u16));
        let start = changes.len();
        for &input in &self.on {
            let last_on = &mut self.last_on[usize::from(input)];
            if *last_on != self.number {
                changes.push(input);
            }
            *last_on = self.number + 1;
        }
        let come_on = changes.len() - start;
        let is_left_behind = |&&input: &&u16| self.last_on[usize::from(input)] == self.number;
        changes.extend(self.before.iter().filter(is_left_behind));
        changes[start..].rotate_left(come_on);
        self.number += 1;
        [(changes.len() - start - come_on) as u8, come_on as u8]
    }
}
