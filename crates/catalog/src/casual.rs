//! Casual Chess.

use oddboard_referee::{Choice, Variant, VariantError};

pub(crate) fn load(choice: &Choice) -> Result<Variant, VariantError> {
    Err(VariantError::Unplayable(format!("{} is not built yet", choice.name)))
}
