//! The hidden layers along a search's line. A move is only noted until a score is wanted, since
//! the search leaves about half of its positions without one.

use oddboard_cpu::accelerated;
use oddboard_game::{Change, Placed, Placement, Side};

use super::{Block, Inputs, Network};

/// A network, and how its game is shown to it.
#[derive(Debug)]
pub(super) struct Model {
    pub network: Network,
    pub inputs: Inputs,
}

/// The positions from the root to the search's current one. Entries past `depth` are spare.
#[derive(Clone, Debug, Default)]
pub(super) struct Accumulators {
    depth: usize,
    /// The last step whose accumulators are up to date.
    ready: usize,
    steps: Vec<Step>,
    /// For each step, White's accumulator and then Black's.
    blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    /// What the move to this position changed.
    removed: Few,
    added: Few,
    pieces: usize,
    /// Whether each side's perspective is mirrored.
    mirrored: [bool; 2],
    /// The sum of the direct weights from each side's perspective.
    direct: [i32; 2],
}

/// Up to two pieces, and a count that may go on past them.
#[derive(Clone, Copy, Debug)]
struct Few {
    pieces: [Placed; 2],
    count: usize,
}

impl Few {
    const NONE: Self =
        Self { pieces: [Placed { side: Side::White, kind: 0, cell: 0 }; 2], count: 0 };

    #[inline(always)]
    fn push(&mut self, piece: Placed) {
        self.pieces[self.count % 2] = piece;
        self.count += 1;
    }
}

impl Step {
    const EMPTY: Self = Self {
        removed: Few::NONE,
        added: Few::NONE,
        pieces: 0,
        mirrored: [false; 2],
        direct: [0; 2],
    };
}

impl Accumulators {
    /// Whether no search has begun.
    pub(super) fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub(super) fn reset(&mut self, model: &Model, root: &impl Placement) {
        self.depth = 0;
        self.ready = 0;
        if self.is_empty() {
            self.grow(model);
        }
        self.refresh(model, root, Side::White);
        self.refresh(model, root, Side::Black);
    }

    #[cold]
    fn grow(&mut self, model: &Model) {
        self.steps.push(Step::EMPTY);
        self.blocks.extend([&model.network.bias[..]; 2].concat());
    }

    #[inline(always)]
    pub(super) fn push<G: Placement>(&mut self, model: &Model, parent: &G, child: &G) {
        self.depth += 1;
        if self.depth == self.steps.len() {
            self.grow(model);
        }
        let mirrored = self.steps[self.depth - 1].mirrored;
        let step = &mut self.steps[self.depth];
        step.mirrored = mirrored;
        step.removed.count = 0;
        step.added.count = 0;
        let mut crosses = [false; 2];
        parent.for_each_change(
            child,
            #[inline(always)]
            |change| match change {
                Change::Removed(piece) => step.removed.push(piece),
                Change::Added(piece) => {
                    let side = piece.side.index();
                    step.added.push(piece);
                    crosses[side] |= model.inputs.mirrors(piece) == Some(!mirrored[side]);
                }
            },
        );
        let is_long = step.removed.count > 2 || step.added.count > 2;
        if is_long {
            step.removed.count = 0;
            step.added.count = 0;
        }
        // A king that changes wings changes every input of its accumulator.
        for viewer in Side::BOTH {
            if is_long || crosses[viewer.index()] {
                self.start_afresh(model, child, viewer);
            }
        }
    }

    #[cold]
    fn start_afresh(&mut self, model: &Model, position: &impl Placement, viewer: Side) {
        // That brings the other side's accumulator up to date.
        self.lead(model, viewer);
        self.refresh(model, position, viewer);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        self.ready = self.ready.min(self.depth);
    }

    /// The network's centipawns for `mover` in the current position.
    pub(super) fn lead(&mut self, model: &Model, mover: Side) -> i32 {
        // With a constant width, the loops unroll and the indices cost little.
        match model.network.width() {
            1 => self.lead_at::<1>(model, mover),
            2 => self.lead_at::<2>(model, mover),
            3 => self.lead_at::<3>(model, mover),
            4 => self.lead_at::<4>(model, mover),
            5 => self.lead_at::<5>(model, mover),
            6 => self.lead_at::<6>(model, mover),
            7 => self.lead_at::<7>(model, mover),
            _ => self.lead_at::<{ Network::WIDEST }>(model, mover),
        }
    }

    #[inline(always)]
    fn lead_at<const WIDTH: usize>(&mut self, model: &Model, mover: Side) -> i32 {
        accelerated(
            #[inline(always)]
            move || {
                let layers = self.blocks.as_chunks_mut::<WIDTH>().0.as_chunks_mut::<2>().0;
                let mut line =
                    self.steps[self.ready..=self.depth].iter_mut().zip(&mut layers[self.ready..]);
                let (mut step, mut layer) = line.next().expect("the root is always ready");
                for (next, after) in line {
                    next.pieces = step.pieces + next.added.count - next.removed.count;
                    let white = model.update(next, Side::White, &layer[0], &mut after[0]);
                    let black = model.update(next, Side::Black, &layer[1], &mut after[1]);
                    next.direct = [step.direct[0] + white, step.direct[1] + black];
                    step = next;
                    layer = after;
                }
                self.ready = self.depth;
                let own = mover.index();
                let hidden = model.network.forward(&layer[own], &layer[own ^ 1], step.pieces);
                hidden + step.direct[own] - step.direct[own ^ 1]
            },
        )
    }

    /// Works out one accumulator of the current position from nothing.
    fn refresh(&mut self, model: &Model, position: &impl Placement, viewer: Side) {
        let network = &model.network;
        let width = network.width();
        let accumulator = &mut self.blocks[(2 * self.depth + viewer.index()) * width..][..width];
        let mut direct = 0;
        let mut pieces = 0;
        accumulator.copy_from_slice(&network.bias);
        let mirrored = model.inputs.is_mirrored(position, viewer);
        accelerated(
            #[inline(always)]
            || {
                position.for_each_piece(
                    #[inline(always)]
                    |piece| {
                        let input = model.inputs.of(piece, viewer, mirrored);
                        direct += i32::from(network.direct[input]);
                        pieces += 1;
                        for (sum, weights) in
                            accumulator.iter_mut().zip(&network.rows[input * width..])
                        {
                            *sum = sum.plus(weights);
                        }
                    },
                );
            },
        );
        let step = &mut self.steps[self.depth];
        step.pieces = pieces;
        step.mirrored[viewer.index()] = mirrored;
        step.direct[viewer.index()] = direct;
    }
}

impl Model {
    /// Makes `after` from `before` by the changes of `step`, and gives the change in the direct weights.
    #[inline(always)]
    fn update<const WIDTH: usize>(
        &self,
        step: &Step,
        viewer: Side,
        before: &[Block; WIDTH],
        after: &mut [Block; WIDTH],
    ) -> i32 {
        let rows = self.network.rows.as_chunks::<WIDTH>().0;
        let direct = &self.network.direct[..rows.len()];
        let weights = |piece| {
            let input = self.inputs.of(piece, viewer, step.mirrored[viewer.index()]);
            (&rows[input], i32::from(direct[input]))
        };
        let mut change = 0;
        let mut done = 0;
        // Nearly every move takes a piece from one cell to another, and that needs one pass.
        if step.removed.count > 0 && step.added.count > 0 {
            let (from, lost) = weights(step.removed.pieces[0]);
            let (to, won) = weights(step.added.pieces[0]);
            for block in 0..WIDTH {
                after[block] = before[block].minus(&from[block]).plus(&to[block]);
            }
            change = won - lost;
            done = 1;
        } else {
            *after = *before;
        }
        for index in done..step.removed.count {
            let (row, lost) = weights(step.removed.pieces[index % 2]);
            change -= lost;
            for block in 0..WIDTH {
                after[block] = after[block].minus(&row[block]);
            }
        }
        for index in done..step.added.count {
            let (row, won) = weights(step.added.pieces[index % 2]);
            change += won;
            for block in 0..WIDTH {
                after[block] = after[block].plus(&row[block]);
            }
        }
        change
    }
}
