//! Tri-D chess.

use oddboard_referee::{Choice, Variant, VariantError};

pub(crate) fn bartmess(choice: &Choice) -> Result<Variant, VariantError> {
    Err(VariantError::Unplayable(format!("{} is not built yet", choice.name)))
}

pub(crate) fn meder(choice: &Choice) -> Result<Variant, VariantError> {
    Err(VariantError::Unplayable(format!("{} is not built yet", choice.name)))
}
