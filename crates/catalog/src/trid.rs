//! Tri-D chess.

use oddboard_eval::Classic;
use oddboard_game::Placement;
use oddboard_referee::{Choice, Variant, VariantError};
use oddboard_search::AlphaBeta;
use oddboard_trid::{RuleSet, TriD};

use crate::{levels, weights};

pub(crate) fn bartmess(_: &Choice) -> Result<Variant, VariantError> {
    Ok(variant("trid", RuleSet::Bartmess))
}

pub(crate) fn meder(_: &Choice) -> Result<Variant, VariantError> {
    Ok(variant("trid-meder", RuleSet::Meder))
}

fn variant(name: &str, rules: RuleSet) -> Variant {
    let start = TriD::start(rules);
    let atlas = start.atlas();
    Variant::new(name, start.clone(), move || {
        AlphaBeta::new(weights::TRID.clone(), Classic::new(&start)).with_level_nodes(levels::TRID)
    })
    .with_piece_values(&atlas)
}
