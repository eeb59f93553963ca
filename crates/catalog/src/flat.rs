//! The games on one flat board.

use std::sync::LazyLock;

use oddboard_chess::Chess;
use oddboard_eval::Classic;
use oddboard_game::{Attacks, Notation};
use oddboard_omega::Omega;
use oddboard_referee::{Choice, Variant, VariantError};
use oddboard_search::AlphaBeta;
use oddboard_tencubed::TenCubed;

use crate::weights::{self, Flat};

pub(crate) fn omega(_: &Choice) -> Result<Variant, VariantError> {
    Ok(variant("omega", Omega::start(), &weights::OMEGA))
}

pub(crate) fn tencubed(_: &Choice) -> Result<Variant, VariantError> {
    Ok(variant("tencubed", TenCubed::start(), &weights::TENCUBED))
}

pub(crate) fn chess(_: &Choice) -> Result<Variant, VariantError> {
    Ok(variant("chess", Chess::start(), &weights::CHESS))
}

fn variant<G: Attacks + Notation>(
    name: &str,
    start: G,
    evaluation: &'static LazyLock<Flat>,
) -> Variant {
    Variant::new(name, start.clone(), move || {
        AlphaBeta::new(Flat::clone(evaluation), Classic::new(&start))
    })
}
