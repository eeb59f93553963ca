//! Unguessable names: of games, and of the right to a seat.

use oddboard_session::Participant;
use sha2::{Digest, Sha256};

use crate::error::Refusal;

/// Whoever has `token`. Only its hash is kept, so a copy of the database takes no seat, and the time
/// of a comparison tells nothing of the token.
pub(crate) fn bearer_of(token: &str) -> Participant {
    Participant::new(sha256(token))
}

pub(crate) fn sha256(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A new token, of 160 random bits.
pub(crate) fn seat_token() -> Result<String, Refusal> {
    random_name::<32>()
}

/// A new game's name, of 80 random bits: whoever knows it can watch.
pub(crate) fn game_id() -> Result<String, Refusal> {
    random_name::<16>()
}

/// A seed that no player can foresee.
pub(crate) fn seed() -> Result<u64, Refusal> {
    getrandom::u64().map_err(Refusal::failed)
}

fn random_name<const LENGTH: usize>() -> Result<String, Refusal> {
    const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).map_err(Refusal::failed)?;
    Ok(bytes.iter().map(|&byte| char::from(LETTERS[usize::from(byte % 32)])).collect())
}
