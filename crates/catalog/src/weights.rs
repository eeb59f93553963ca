//! The trained weights, built into the program. `docs/engine.md` has the commands that made them.

use std::sync::LazyLock;

use oddboard_chess::Chess;
use oddboard_eval::{Endings, Learned, Network, Tables};
use oddboard_game::{Attacks, Placement};
use oddboard_omega::Omega;
use oddboard_tencubed::TenCubed;

/// The evaluation of a flat game. Clones share its weights.
pub(crate) type Flat = Endings<Learned<Tables>>;

pub(crate) static TENCUBED: LazyLock<Flat> =
    LazyLock::new(|| flat(&TenCubed::start(), include_str!("../weights/tencubed.tables"), None));

pub(crate) static OMEGA: LazyLock<Flat> =
    LazyLock::new(|| flat(&Omega::start(), include_str!("../weights/omega.tables"), None));

pub(crate) static CHESS: LazyLock<Flat> =
    LazyLock::new(|| flat(&Chess::start(), &Tables::estimated(&Chess::start()).to_text(), None));

fn flat(start: &impl Attacks, tables: &str, network: Option<&[u8]>) -> Flat {
    let tables = Tables::from_text(start, tables).expect("the built-in tables fit their game");
    Endings::new(start, learned(start, tables, network))
}

fn learned<B>(start: &impl Placement, base: B, network: Option<&[u8]>) -> Learned<B> {
    let Some(bytes) = network else { return Learned::without_network(base) };
    let learned = Network::from_bytes(bytes).and_then(|network| Learned::new(start, base, network));
    learned.expect("the built-in network fits its game")
}
