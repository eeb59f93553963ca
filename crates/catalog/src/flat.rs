//! The games on one flat board.

use std::sync::LazyLock;

use oddboard_eval::Classic;
use oddboard_game::{Attacks, Notation};
use oddboard_referee::{Choice, Variant, VariantError};
use oddboard_search::{AlphaBeta, LevelNodes};

use crate::endgames::variant_with_tables;
use crate::levels;
use crate::weights::{self, Flat};

#[cfg(feature = "omega")]
pub(crate) fn omega(_: &Choice) -> Result<Variant, VariantError> {
    Ok(variant("omega", oddboard_omega::Omega::start(), &weights::OMEGA, levels::OMEGA))
}

#[cfg(feature = "tencubed")]
pub(crate) fn tencubed(_: &Choice) -> Result<Variant, VariantError> {
    let start = oddboard_tencubed::TenCubed::start();
    Ok(variant("tencubed", start, &weights::TENCUBED, levels::TENCUBED))
}

#[cfg(feature = "chess")]
pub(crate) fn chess(_: &Choice) -> Result<Variant, VariantError> {
    Ok(variant("chess", oddboard_chess::Chess::start(), &weights::CHESS, levels::CHESS))
}

fn variant<G: Attacks + Notation>(
    name: &str,
    start: G,
    evaluation: &'static LazyLock<Flat>,
    level_nodes: LevelNodes,
) -> Variant {
    let atlas = start.atlas();
    variant_with_tables(name, start.clone(), move |tables| {
        AlphaBeta::new(Flat::clone(evaluation), Classic::new(&start))
            .with_level_nodes(level_nodes)
            .with_tablebase(tables)
    })
    .with_piece_values(&atlas)
}
