//! Capablanca Chess, against the engine.

use std::sync::LazyLock;

use oddboard_eval::{Classic, Endings, Tables as Weights};
use oddboard_orthodox::pieces::{ARCHBISHOP, BISHOP, KNIGHT, MARSHALL, Piece, QUEEN, ROOK};
use oddboard_orthodox::{Castling, Grid, Position, Rules, Tables};
use oddboard_referee::{Referee, Variant};
use oddboard_search::AlphaBeta;
use oddboard_terminal::{Console, Settings, TextStyle, play};

struct Capablanca;

impl Rules for Capablanca {
    type Bits = u128;
    const TITLE: &str = "Capablanca Chess";
    const CREDIT: &str = "José Raúl Capablanca";
    const GRID: Grid = Grid::new(10, 8);
    const OFFICERS: &[Piece] =
        &[QUEEN, MARSHALL.named("chancellor", 'C'), ARCHBISHOP, ROOK, BISHOP, KNIGHT];
    const CASTLING: Option<[Castling; 2]> =
        Some([Castling { king: (5, 8), rook: (9, 7) }, Castling { king: (5, 2), rook: (0, 3) }]);
    const START: &str = "rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq";

    fn tables() -> &'static Tables<u128> {
        static TABLES: LazyLock<Tables<u128>> = LazyLock::new(Tables::new::<Capablanca>);
        &TABLES
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let start = Position::<Capablanca>::start();
    let variant = Variant::new("capablanca", start.clone(), move || {
        AlphaBeta::new(Endings::new(&start, Weights::estimated(&start)), Classic::new(&start))
    });
    let mut settings = Settings::default();
    settings.people = std::env::args().nth(1);
    let mut console = Console::standard(TextStyle::plain());
    play(&Referee::new(&variant, 1), &settings, &variant, &mut console)?;
    Ok(())
}

#[test]
fn perft_agrees_with_fairy_stockfish() -> Result<(), Box<dyn std::error::Error>> {
    use oddboard_orthodox::game::{Notation, perft};
    let start = Position::<Capablanca>::start();
    let castles = start.parse_position("r4k3r/1P6pp/2a7/3pP5/10/7C2/PP6p1/R4K3R w KQkq d6")?;
    assert_eq!([perft(&start, 5), perft(&castles, 4)], [28_741_319, 4_238_398]);
    Ok(())
}
