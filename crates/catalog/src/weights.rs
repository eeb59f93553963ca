//! The trained weights, built into the program. `docs/training.md` has the commands that made them.

use std::sync::LazyLock;

use oddboard_eval::{Endings, Learned, Network, Tables};
use oddboard_game::{Attacks, Placement};

use crate::networks::network;

/// The evaluation of a flat game: tables, a network, or both. Clones share its weights.
pub(crate) type Flat = Endings<Learned<Option<Tables>>>;

#[cfg(feature = "tencubed")]
pub(crate) static TENCUBED: LazyLock<Flat> =
    LazyLock::new(|| flat(&oddboard_tencubed::TenCubed::start(), network!("tencubed")));

#[cfg(feature = "omega")]
pub(crate) static OMEGA: LazyLock<Flat> =
    LazyLock::new(|| flat(&oddboard_omega::Omega::start(), network!("omega")));

#[cfg(feature = "chess")]
pub(crate) static CHESS: LazyLock<Flat> =
    LazyLock::new(|| flat(&oddboard_chess::Chess::start(), network!("chess")));

#[cfg(feature = "casual")]
pub(crate) static CASUAL: LazyLock<Flat> =
    LazyLock::new(|| flat(&oddboard_casual::Chess::start(), network!("casual")));

/// Trained under the 1977 rules, and used for both rule sets.
#[cfg(feature = "trid")]
pub(crate) static TRID: LazyLock<Learned<Option<oddboard_eval::Classic>>> = LazyLock::new(|| {
    alone(&oddboard_trid::TriD::start(oddboard_trid::RuleSet::Bartmess), network!("trid"))
});

fn flat(start: &impl Attacks, bytes: &[u8]) -> Flat {
    Endings::new(start, alone(start, bytes))
}

fn alone<B>(start: &impl Placement, bytes: &[u8]) -> Learned<Option<B>> {
    let learned = Network::from_bytes(bytes).and_then(|network| Learned::new(start, None, network));
    learned.expect("the built-in network fits its game")
}
