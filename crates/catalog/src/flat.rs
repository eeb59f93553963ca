//! The games on one flat board.

use oddboard_referee::{Choice, Variant, VariantError};

pub(crate) fn omega(choice: &Choice) -> Result<Variant, VariantError> {
    Err(VariantError::Unplayable(format!("{} is not built yet", choice.name)))
}

pub(crate) fn tencubed(choice: &Choice) -> Result<Variant, VariantError> {
    Err(VariantError::Unplayable(format!("{} is not built yet", choice.name)))
}

pub(crate) fn chess(choice: &Choice) -> Result<Variant, VariantError> {
    Err(VariantError::Unplayable(format!("{} is not built yet", choice.name)))
}
