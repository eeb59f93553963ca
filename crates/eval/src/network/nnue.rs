//! The network as an evaluator (NNUE): each side's accumulator is updated move by move.

use std::sync::Arc;

use oddboard_cpu::accelerated;
use oddboard_game::{Change, Evaluator, Placed, Placement, Player, Side};

use super::{Block, Inputs, Network};
use crate::WeightsError;

/// An evaluation `B`, plus what a [`Network`] has learned that it misses.
///
/// With `None` for `B`, the network stands alone.
#[doc(alias = "nnue", alias = "accumulator")]
#[derive(Clone, Debug)]
pub struct Learned<B> {
    base: B,
    model: Option<Arc<Model>>,
    path: Path,
}

#[derive(Debug)]
struct Model {
    network: Network,
    inputs: Inputs,
}

/// The positions from the root to the search's current one. Entries past `depth` are spare.
#[derive(Clone, Debug, Default)]
struct Path {
    depth: usize,
    steps: Vec<Step>,
    /// For each step, White's accumulator and then Black's.
    accumulators: Vec<Block>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Step {
    /// Whether each side's perspective is mirrored.
    mirrored: [bool; 2],
    /// The sum of the direct weights from each side's perspective.
    direct: [i32; 2],
}

impl<B> Learned<B> {
    /// Adds `network`, which was trained on top of `base` for the game of `position`.
    pub fn new(position: &impl Placement, base: B, network: Network) -> Result<Self, WeightsError> {
        let inputs = Inputs::new(&position.atlas());
        let found = network.direct.len();
        let wanted = inputs.len();
        if found != wanted {
            return Err(WeightsError(format!(
                "the network has {found} inputs, but the game has {wanted}"
            )));
        }
        Ok(Self { base, model: Some(Arc::new(Model { network, inputs })), path: Path::default() })
    }

    /// `base` alone, at its own speed, for a game that has no network.
    pub fn without_network(base: B) -> Self {
        Self { base, model: None, path: Path::default() }
    }
}

impl Model {
    /// Works out one accumulator from nothing.
    #[inline(always)]
    fn refresh(
        &self,
        position: &impl Placement,
        viewer: Side,
        step: &mut Step,
        accumulators: &mut [Block],
    ) {
        let network = &self.network;
        let mirrored = self.inputs.is_mirrored(position, viewer);
        let width = network.width();
        let accumulator = &mut accumulators[viewer.index() * width..][..width];
        let mut direct = 0;
        accumulator.copy_from_slice(&network.bias);
        position.for_each_piece(
            #[inline(always)]
            |piece| {
                let input = self.inputs.of(piece, viewer, mirrored);
                direct += i32::from(network.direct[input]);
                for (sum, weights) in accumulator.iter_mut().zip(&network.rows[input * width..]) {
                    sum.add(weights);
                }
            },
        );
        step.mirrored[viewer.index()] = mirrored;
        step.direct[viewer.index()] = direct;
    }

    /// Brings `step` and `accumulators` from `parent` to `child`.
    #[inline(always)]
    fn update<G: Placement>(
        &self,
        parent: &G,
        child: &G,
        step: &mut Step,
        accumulators: &mut [Block],
    ) {
        let mut crossed = None;
        parent.for_each_change(
            child,
            #[inline(always)]
            |change| match change {
                Change::Removed(piece) => self.apply::<false>(piece, step, accumulators),
                Change::Added(piece) => {
                    self.apply::<true>(piece, step, accumulators);
                    if self.inputs.mirrors(piece) == Some(!step.mirrored[piece.side.index()]) {
                        crossed = Some(piece.side);
                    }
                }
            },
        );
        // A king that changes wings changes every input of its accumulator.
        if let Some(viewer) = crossed {
            self.refresh(child, viewer, step, accumulators);
        }
    }

    #[inline(always)]
    fn apply<const ADDED: bool>(&self, piece: Placed, step: &mut Step, accumulators: &mut [Block]) {
        let network = &self.network;
        let width = self.network.width();
        for viewer in Side::BOTH {
            let input = self.inputs.of(piece, viewer, step.mirrored[viewer.index()]);
            step.direct[viewer.index()] +=
                i32::from(network.direct[input]) * if ADDED { 1 } else { -1 };
            let accumulator = &mut accumulators[viewer.index() * width..][..width];
            for (sum, weights) in
                accumulator.iter_mut().zip(&network.rows[input * width..][..width])
            {
                if ADDED { sum.add(weights) } else { sum.subtract(weights) }
            }
        }
    }
}

impl<G: Placement, B: Evaluator<G>> Evaluator<G> for Learned<B> {
    fn reset(&mut self, root: &G) {
        self.base.reset(root);
        let Some(model) = &self.model else { return };
        let Path { depth, steps, accumulators } = &mut self.path;
        *depth = 0;
        steps.resize(1, Step::default());
        accumulators.resize(2 * model.network.width(), model.network.bias[0]);
        for viewer in Side::BOTH {
            model.refresh(root, viewer, &mut steps[0], accumulators);
        }
    }

    #[inline]
    fn push(&mut self, parent: &G, child: &G) {
        self.base.push(parent, child);
        let Some(model) = &self.model else { return };
        let Path { depth, steps, accumulators } = &mut self.path;
        let size = 2 * model.network.width();
        *depth += 1;
        if *depth == steps.len() {
            steps.push(Step::default());
            accumulators.extend_from_within(..size);
        }
        steps[*depth] = steps[*depth - 1];
        let (before, after) = accumulators[(*depth - 1) * size..][..2 * size].split_at_mut(size);
        accelerated(
            #[inline(always)]
            || {
                after.copy_from_slice(before);
                model.update(parent, child, &mut steps[*depth], after);
            },
        );
    }

    #[inline]
    fn pop(&mut self) {
        self.base.pop();
        self.path.depth = self.path.depth.saturating_sub(1);
    }

    #[inline]
    fn score(&mut self, position: &G, player: Player) -> i32 {
        if self.model.is_some() && self.path.steps.is_empty() {
            // No search has begun, so there is no path to follow.
            let mut fresh = self.clone();
            fresh.reset(position);
            return fresh.score(position, player);
        }
        let base = self.base.score(position, player);
        let Some(model) = &self.model else { return base };
        let Path { depth, steps, accumulators } = &self.path;
        let width = model.network.width();
        let mover = position.side().index();
        let direct = steps[*depth].direct;
        let accumulator = |side: usize| &accumulators[(2 * depth + side) * width..][..width];
        let hidden = accelerated(
            #[inline(always)]
            || model.network.forward(accumulator(mover), accumulator(mover ^ 1)),
        );
        let lead = hidden + direct[mover] - direct[mover ^ 1];
        (base + if player.index() == mover { lead } else { -lead })
            .clamp(-crate::LIMIT, crate::LIMIT)
    }
}
