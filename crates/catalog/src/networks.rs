//! Where the built-in games' networks come from. With the feature `supplied-networks`, the program
//! does not hold them: it [announces](announce) them all, and [supplies](supply) each before its
//! game's first engine is made.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use oddboard_eval::Network;

/// Each announced network, and its bytes once they have come.
type Networks = BTreeMap<&'static str, Option<Vec<u8>>>;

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
        &$crate::networks::supplied($name)
    };
}

pub(crate) use network;

/// The NAME of the weights that the engine of `game` uses.
fn weights_of(game: &str) -> &str {
    if game == "trid-meder" { "trid" } else { game }
}

/// Says that there is a file `weights/NAME.nnue`, which its games have to wait for.
pub fn announce(name: &'static str) {
    networks().entry(name).or_default();
}

/// The NAME of the network that still has to be supplied, before `game` can have an engine.
pub fn missing_for(game: &str) -> Option<&'static str> {
    let networks = networks();
    let (&name, bytes) = networks.get_key_value(weights_of(game))?;
    bytes.is_none().then_some(name)
}

/// Keeps the contents of `weights/NAME.nnue`, unless they are no network.
pub fn supply(name: &str, bytes: Vec<u8>) -> Result<(), String> {
    Network::from_bytes(&bytes).map_err(|error| format!("{name}.nnue: {error}"))?;
    let mut networks = networks();
    let place = networks.get_mut(name).ok_or_else(|| format!("no game uses {name}.nnue"))?;
    *place = Some(bytes);
    Ok(())
}

#[cfg(feature = "supplied-networks")]
pub(crate) fn supplied(name: &str) -> Vec<u8> {
    let bytes = networks().get(name).cloned().flatten();
    bytes.expect("a network is supplied before its first engine is made")
}

fn networks() -> MutexGuard<'static, Networks> {
    static NETWORKS: Mutex<Networks> = Mutex::new(BTreeMap::new());
    NETWORKS.lock().unwrap_or_else(PoisonError::into_inner)
}
