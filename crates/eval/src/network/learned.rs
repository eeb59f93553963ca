//! The network as an evaluator, updated move by move.

use std::sync::Arc;

use oddboard_cpu::accelerated;
use oddboard_game::{Change, Evaluator, Placement, Player, Side};

use super::{Inputs, Network, Row};
use crate::WeightsError;

/// An evaluation `B`, plus what a [`Network`] has learned that it misses.
///
/// Learning only the remainder takes far fewer games than learning everything.
#[derive(Clone, Debug)]
pub struct Learned<B> {
    base: B,
    model: Option<Arc<Model>>,
    /// One for each position of the search's path.
    path: Vec<Accumulator>,
}

#[derive(Debug)]
struct Model {
    network: Network,
    inputs: Inputs,
}

/// Each side's hidden layer, and whether its view is mirrored.
#[derive(Clone, Copy, Debug)]
struct Accumulator {
    views: [Row; 2],
    mirrored: [bool; 2],
}

impl<B> Learned<B> {
    /// Adds `network`, which was trained on top of `base` for the game of `position`.
    pub fn new(position: &impl Placement, base: B, network: Network) -> Result<Self, WeightsError> {
        let inputs = Inputs::new(&position.atlas());
        if inputs.len() != network.rows.len() {
            let (found, wanted) = (network.rows.len(), inputs.len());
            return Err(WeightsError(format!(
                "the network has {found} inputs, but the game has {wanted}"
            )));
        }
        Ok(Self { base, model: Some(Arc::new(Model { network, inputs })), path: Vec::new() })
    }

    /// `base` alone, at its own speed, for a game that has no network.
    pub fn without_network(base: B) -> Self {
        Self { base, model: None, path: Vec::new() }
    }
}

impl Model {
    fn fresh(&self, position: &impl Placement) -> Accumulator {
        let mut accumulator = Accumulator { views: [self.network.bias; 2], mirrored: [false; 2] };
        for viewer in Side::BOTH {
            let view = &mut accumulator.views[viewer.index()];
            let mirrored = self
                .inputs
                .for_each(position, viewer, |input| view.apply(&self.network.rows[input], true));
            accumulator.mirrored[viewer.index()] = mirrored;
        }
        accumulator
    }

    /// Says whether a king has changed wings, which makes every input of its view change.
    #[inline(always)]
    fn update<G: Placement>(&self, accumulator: &mut Accumulator, parent: &G, child: &G) -> bool {
        let mut crossed = false;
        parent.for_each_change(
            child,
            #[inline(always)]
            |change| {
                let (piece, added) = match change {
                    Change::Added(piece) => (piece, true),
                    Change::Removed(piece) => (piece, false),
                };
                crossed |=
                    self.inputs.mirrors(piece) == Some(!accumulator.mirrored[piece.side.index()]);
                for viewer in Side::BOTH {
                    let input = self.inputs.of(piece, viewer, accumulator.mirrored[viewer.index()]);
                    accumulator.views[viewer.index()].apply(&self.network.rows[input], added);
                }
            },
        );
        crossed
    }
}

impl Row {
    #[inline(always)]
    fn apply(&mut self, row: &Self, added: bool) {
        for unit in 0..Network::HIDDEN {
            let (sum, weight) = (self.0[unit], row.0[unit]);
            self.0[unit] = if added { sum.wrapping_add(weight) } else { sum.wrapping_sub(weight) };
        }
    }
}

impl<G: Placement, B: Evaluator<G>> Evaluator<G> for Learned<B> {
    fn reset(&mut self, root: &G) {
        self.base.reset(root);
        self.path.clear();
        self.path.extend(self.model.as_ref().map(|model| model.fresh(root)));
    }

    #[inline]
    fn push(&mut self, parent: &G, child: &G) {
        self.base.push(parent, child);
        let Some(model) = &self.model else { return };
        accelerated(
            #[inline(always)]
            || {
                let mut next = *self.path.last().expect("`reset` comes before `push`");
                if model.update(&mut next, parent, child) {
                    next = model.fresh(child);
                }
                self.path.push(next);
            },
        );
    }

    #[inline]
    fn pop(&mut self) {
        self.base.pop();
        self.path.pop();
    }

    #[inline]
    fn score(&mut self, position: &G, player: Player) -> i32 {
        let Some(model) = &self.model else { return self.base.score(position, player) };
        let mover = position.side().index();
        let remainder = |Accumulator { views, .. }: &Accumulator| {
            accelerated(
                #[inline(always)]
                || model.network.forward(&views[mover], &views[mover ^ 1]),
            )
        };
        let remainder =
            self.path.last().map_or_else(|| remainder(&model.fresh(position)), remainder);
        let remainder = if player.index() == mover { remainder } else { -remainder };
        (self.base.score(position, player) + remainder).clamp(-crate::LIMIT, crate::LIMIT)
    }
}
