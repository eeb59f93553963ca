//! The network as an evaluator (NNUE): each side's accumulator is updated move by move.

use std::sync::Arc;

use oddboard_game::{Evaluator, Placement, Player};

use super::accumulators::{Accumulators, Model};
use super::{Inputs, Network};
use crate::WeightsError;

/// An evaluation `B`, plus what a [`Network`] has learned that it misses.
///
/// With `None` for `B`, the network stands alone.
#[doc(alias = "nnue", alias = "accumulator")]
#[derive(Clone, Debug)]
pub struct Learned<B> {
    base: B,
    model: Option<Arc<Model>>,
    accumulators: Accumulators,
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
        Ok(Self {
            base,
            model: Some(Arc::new(Model { network, inputs })),
            accumulators: Accumulators::default(),
        })
    }

    /// `base` alone, at its own speed, for a game that has no network.
    pub fn without_network(base: B) -> Self {
        Self { base, model: None, accumulators: Accumulators::default() }
    }
}

impl<G: Placement, B: Evaluator<G>> Evaluator<G> for Learned<B> {
    fn reset(&mut self, root: &G) {
        self.base.reset(root);
        if let Some(model) = &self.model {
            self.accumulators.reset(model, root);
        }
    }

    #[inline(always)]
    fn push(&mut self, parent: &G, child: &G) {
        self.base.push(parent, child);
        if let Some(model) = &self.model {
            self.accumulators.push(model, parent, child);
        }
    }

    #[inline]
    fn pop(&mut self) {
        self.base.pop();
        self.accumulators.pop();
    }

    #[inline]
    fn score(&mut self, position: &G, player: Player) -> i32 {
        if self.model.is_some() && self.accumulators.is_empty() {
            // No search has begun, so there is no line to follow.
            let mut fresh = self.clone();
            fresh.reset(position);
            return fresh.score(position, player);
        }
        let base = self.base.score(position, player);
        let Some(model) = &self.model else { return base };
        let mover = position.side();
        let lead = self.accumulators.lead(model, mover);
        let lead = if player == mover.player() { lead } else { -lead };
        (base + lead).clamp(-crate::LIMIT, crate::LIMIT)
    }
}
