//! Unguessable names: of games, and of the right to a seat.

use oddboard_session::{Participant, Refusal};
use sha2::{Digest, Sha256};

use super::{Failure, Host, Request};

const TOKEN_LENGTH: usize = 32;
const ID_LENGTH: usize = 16;

/// Whoever has `token`. Only its hash is kept, so a copy of the database takes no seat, and the time
/// of a comparison tells nothing of the token.
pub(crate) fn bearer_of(token: &str) -> Participant {
    Participant::new(sha256(token))
}

pub(crate) fn sha256(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The token for whoever sits down by `request`. If that has a key, the key is the token, so a lost
/// reply loses no seat.
pub(crate) fn for_seat(host: &impl Host, request: &Request) -> Result<String, Failure> {
    match &request.key {
        Some(key) => Ok(checked(key)?.to_owned()),
        None => fresh(host),
    }
}

/// A secret of 160 random bits.
pub(crate) fn fresh(host: &impl Host) -> Result<String, Failure> {
    Ok(spell(&host.random()?))
}

/// `key`, if it is long enough to be a secret.
pub(crate) fn checked(key: &str) -> Result<&str, Refusal> {
    if key.len() == TOKEN_LENGTH && key.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Ok(key);
    }
    Err(Refusal::Invalid(format!("a key is {TOKEN_LENGTH} random letters and digits")))
}

/// The name, of 80 bits, of the game that comes of `cause`: whoever knows it can watch.
pub(crate) fn game_id(cause: &str) -> String {
    spell(&Sha256::digest(format!("game of {cause}"))[..ID_LENGTH])
}

/// A seed that no player can foresee.
pub(crate) fn seed(host: &impl Host) -> Result<u64, Failure> {
    Ok(host.random()?[..8].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)))
}

fn spell(bytes: &[u8]) -> String {
    const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
    bytes.iter().map(|&byte| char::from(LETTERS[usize::from(byte % 32)])).collect()
}
