//! The trained weights, built into the program. `docs/engine.md` has the commands that made them.

use std::sync::LazyLock;

use oddboard_chess::Chess;
use oddboard_eval::{Endings, Learned, Network, Tables};
use oddboard_game::Attacks;
use oddboard_omega::Omega;
use oddboard_tencubed::TenCubed;
use oddboard_trid::{RuleSet, TriD};
use oddboard_trid_eval::Handwritten;

/// The evaluation of a flat game. Clones share its weights.
pub(crate) type Flat = Endings<Tables>;

pub(crate) static TENCUBED: LazyLock<Flat> =
    LazyLock::new(|| flat(&TenCubed::start(), include_str!("../weights/tencubed.tables")));

pub(crate) static OMEGA: LazyLock<Flat> =
    LazyLock::new(|| flat(&Omega::start(), include_str!("../weights/omega.tables")));

pub(crate) static CHESS: LazyLock<Flat> =
    LazyLock::new(|| flat(&Chess::start(), include_str!("../weights/chess.tables")));

/// Trained under the 1977 rules, and used for both rule sets.
pub(crate) static TRID: LazyLock<Learned<Handwritten>> = LazyLock::new(|| {
    let network = Network::from_bytes(include_bytes!("../weights/trid.nnue"));
    let start = TriD::start(RuleSet::Bartmess);
    let learned = network.and_then(|network| Learned::new(&start, Handwritten::default(), network));
    learned.expect("the built-in network fits its game")
});

fn flat(start: &impl Attacks, tables: &str) -> Flat {
    Endings::new(
        start,
        Tables::from_text(start, tables).expect("the built-in tables fit their game"),
    )
}
