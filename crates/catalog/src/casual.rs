//! Casual Chess.

use oddboard_casual::{Casual, Chess};
use oddboard_eval::Classic;
use oddboard_game::Placement;
use oddboard_referee::{Choice, Variant, VariantError};
use oddboard_search::dice::Expectimax;

use crate::{levels, weights};

pub(crate) fn load(_: &Choice) -> Result<Variant, VariantError> {
    let variant = Variant::new("casual", Casual::start(), || {
        Expectimax::new(weights::CASUAL.clone(), Classic::new(&Chess::start()))
            .with_level_nodes(levels::CASUAL)
    });
    Ok(variant.with_piece_values(&Chess::start().atlas()))
}
