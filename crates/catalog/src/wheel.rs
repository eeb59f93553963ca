//! Chess Wheel.

use oddboard_referee::{Choice, Variant, VariantError};
use oddboard_search::multi::ManyPlayer;
use oddboard_wheel::Wheel;
use oddboard_wheel_eval::Hunter;

/// The fewest players who make it more than a duel.
const USUAL_PLAYERS: usize = 3;

pub(crate) fn load(choice: &Choice) -> Result<Variant, VariantError> {
    let start = Wheel::start(choice.players.unwrap_or(USUAL_PLAYERS))
        .map_err(|error| VariantError::Unplayable(error.to_string()))?;
    let mut found = Choice::from("wheel");
    found.players = choice.players;
    Ok(Variant::new(found, start, || ManyPlayer::new(Hunter::default())))
}
