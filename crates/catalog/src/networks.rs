//! Where the built-in games' networks come from. With the feature `supplied-networks`, the program
//! does not hold them, and each has to be [supplied](supply) before its game's first engine is made.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use oddboard_eval::Network;

static SUPPLIED: Mutex<BTreeMap<String, Vec<u8>>> = Mutex::new(BTreeMap::new());

/// The bytes of `weights/NAME.nnue`.
#[cfg(not(feature = "supplied-networks"))]
macro_rules! network {
    ($name:literal) => {
        include_bytes!(concat!("../weights/", $name, ".nnue"))
    };
}

#[cfg(feature = "supplied-networks")]
macro_rules! network {
    ($name:literal) => {
        &$crate::networks::take($name)
    };
}

pub(crate) use network;

/// The NAME of the file `weights/NAME.nnue` that the engine of the built-in `game` needs.
pub fn needed_by(game: &str) -> Option<&'static str> {
    match game {
        "omega" => Some("omega"),
        "tencubed" => Some("tencubed"),
        "trid" | "trid-meder" => Some("trid"),
        _ => None,
    }
}

/// Keeps the contents of `weights/NAME.nnue`, unless they are no network.
pub fn supply(name: &str, bytes: Vec<u8>) -> Result<(), String> {
    Network::from_bytes(&bytes).map_err(|error| format!("{name}.nnue: {error}"))?;
    SUPPLIED.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned(), bytes);
    Ok(())
}

#[cfg(feature = "supplied-networks")]
pub(crate) fn take(name: &str) -> Vec<u8> {
    let bytes = SUPPLIED.lock().unwrap_or_else(PoisonError::into_inner).remove(name);
    bytes.expect("a network is supplied before its first engine is made")
}
