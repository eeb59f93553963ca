//! Tests of the crate as its users see it.

mod files;
mod values;

use std::path::Path;
use std::sync::LazyLock;

use oddboard_chess::Chess;
use oddboard_orthodox::pieces::{CHAMPION, Piece, ROOK};
use oddboard_orthodox::{Castling, Grid, Position, Rules, Tables};
use oddboard_tablebase::Prober;

/// A game like Omega, but so small that its four-man tables build at once.
type Small = Position<SmallRules>;

struct SmallRules;

impl Rules for SmallRules {
    type Bits = u64;

    const TITLE: &str = "Small";
    const GRID: Grid = Grid::new(4, 6).with_corners();
    const OFFICERS: &[Piece] = &[ROOK, CHAMPION];
    const PAWN_REACH: i32 = 3;
    const CASTLING: Option<[Castling; 2]> =
        Some([Castling { king: (1, 2), rook: (3, 1) }, Castling { king: (1, 0), rook: (0, 1) }]);
    const START: &str = "1****1/*rkcr*/*pppp*/*4*/*4*/*PPPP*/*RKCR*/1****1 w KQkq";

    fn tables() -> &'static Tables<u64> {
        static TABLES: LazyLock<Tables<u64>> = LazyLock::new(Tables::new::<SmallRules>);
        &TABLES
    }
}

fn chess(folder: &Path) -> Prober<Chess> {
    Prober::open("chess", &Chess::start(), folder).unwrap()
}
