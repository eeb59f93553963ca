//! The games on one flat board.

use oddboard_chess::Chess;
use oddboard_eval::{Classic, Endings, Tables};
use oddboard_game::{Attacks, Notation};
use oddboard_omega::Omega;
use oddboard_referee::{Choice, Variant, VariantError};
use oddboard_search::AlphaBeta;
use oddboard_tencubed::TenCubed;

pub(crate) fn omega(_: &Choice) -> Result<Variant, VariantError> {
    Ok(variant("omega", Omega::start()))
}

pub(crate) fn tencubed(_: &Choice) -> Result<Variant, VariantError> {
    Ok(variant("tencubed", TenCubed::start()))
}

pub(crate) fn chess(_: &Choice) -> Result<Variant, VariantError> {
    Ok(variant("chess", Chess::start()))
}

fn variant<G: Attacks + Notation>(name: &str, start: G) -> Variant {
    Variant::new(name, start.clone(), move || {
        AlphaBeta::new(Endings::new(&start, Tables::estimated(&start)), Classic::new(&start))
    })
}
