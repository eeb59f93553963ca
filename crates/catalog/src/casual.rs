//! Casual Chess.

use oddboard_casual::{Casual, Chess};
use oddboard_eval::{Classic, Endings, Tables};
use oddboard_referee::{Choice, Variant, VariantError};
use oddboard_search::dice::Expectimax;

pub(crate) fn load(_: &Choice) -> Result<Variant, VariantError> {
    Ok(Variant::new("casual", Casual::start(), || {
        let start = Chess::start();
        Expectimax::new(Endings::new(&start, Tables::estimated(&start)), Classic::new(&start))
    }))
}
