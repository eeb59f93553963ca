//! The trained weights, built into the program. `docs/training.md` has the commands that made them.

use std::sync::LazyLock;

use oddboard_eval::{Endings, Learned, Network, Tables};
use oddboard_game::{Attacks, Placement};
#[cfg(feature = "trid")]
use oddboard_trid_eval::Handwritten;

use crate::networks::network;

/// The evaluation of a flat game: tables, a network, or both. Clones share its weights.
pub(crate) type Flat = Endings<Learned<Option<Tables>>>;

#[cfg(feature = "tencubed")]
pub(crate) static TENCUBED: LazyLock<Flat> = LazyLock::new(|| {
    let start = oddboard_tencubed::TenCubed::start();
    Endings::new(&start, learned(&start, None, network!("tencubed")))
});

#[cfg(feature = "omega")]
pub(crate) static OMEGA: LazyLock<Flat> = LazyLock::new(|| {
    let start = oddboard_omega::Omega::start();
    let base = tables(&start, include_str!("../weights/omega.tables"));
    Endings::new(&start, learned(&start, Some(base), network!("omega")))
});

#[cfg(any(feature = "chess", feature = "casual"))]
pub(crate) static CHESS: LazyLock<Flat> = LazyLock::new(|| {
    let start = oddboard_chess::Chess::start();
    let base = tables(&start, include_str!("../weights/chess.tables"));
    Endings::new(&start, Learned::without_network(Some(base)))
});

/// Trained under the 1977 rules, and used for both rule sets.
#[cfg(feature = "trid")]
pub(crate) static TRID: LazyLock<Learned<Handwritten>> = LazyLock::new(|| {
    let start = oddboard_trid::TriD::start(oddboard_trid::RuleSet::Bartmess);
    learned(&start, Handwritten::default(), network!("trid"))
});

fn tables(start: &impl Attacks, text: &str) -> Tables {
    Tables::from_text(start, text).expect("the built-in tables fit their game")
}

fn learned<B>(start: &impl Placement, base: B, bytes: &[u8]) -> Learned<B> {
    let learned = Network::from_bytes(bytes).and_then(|network| Learned::new(start, base, network));
    learned.expect("the built-in network fits its game")
}
