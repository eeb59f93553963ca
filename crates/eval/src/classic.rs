//! The evaluation of the classic levels.

use std::sync::Arc;

use oddboard_game::{Evaluator, Placement, Player, Side};

use crate::distance::centrality;

/// Centipawns for each step nearer the centre.
const CENTRE_BONUS: i32 = 3;

/// Material, and a bonus for the centre.
///
/// ```
/// use oddboard_eval::Classic;
/// use oddboard_game::{Evaluator, Game};
/// use oddboard_omega::Omega;
///
/// let start = Omega::start();
/// assert_eq!(Classic::new(&start).score(&start, start.turn()), 0);
/// ```
#[derive(Clone, Debug)]
pub struct Classic {
    /// For each kind, its worth, and whether the centre suits it.
    kinds: Arc<[(i32, bool)]>,
    centrality: Arc<[i32]>,
}

impl Classic {
    /// The evaluation for the game of `position`.
    pub fn new(position: &impl Placement) -> Self {
        let atlas = position.atlas();
        let kinds = atlas.kinds.iter().map(|kind| (kind.value, kind.value > 0)).collect();
        Self { kinds, centrality: centrality(&atlas).into() }
    }
}

impl<G: Placement> Evaluator<G> for Classic {
    fn score(&mut self, position: &G, player: Player) -> i32 {
        let mut lead = 0;
        position.for_each_piece(|piece| {
            let (value, seeks_centre) = self.kinds[usize::from(piece.kind)];
            let worth = value
                + i32::from(seeks_centre) * CENTRE_BONUS * self.centrality[usize::from(piece.cell)];
            lead += if piece.side == Side::White { worth } else { -worth };
        });
        crate::for_player(lead, player)
    }
}
