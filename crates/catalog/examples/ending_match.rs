//! Plays random won endings of Omega against the defence of the endgame tables: once with the tables,
//! and once without them.
//!
//! `cargo run --release -p oddboard-catalog --example ending_match -- TABLES GAMES NODES PIECES...`
//!
//! `PIECES` are White's, beside the king, such as `BW`. Tables that the folder lacks are built.

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;

use fastrand::Rng;
use oddboard_catalog::{Endgames, Games};
use oddboard_game::{Game, Placed, Placement, Side};
use oddboard_omega::Omega;
use oddboard_referee::{Catalog, Position, Referee, Variant};
use oddboard_search::Request;
use oddboard_search::tablebase::Exact;

const FIFTY_MOVES: u32 = 100;
const MOST_TRIES: usize = 100_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, games, nodes, armies @ ..] = &arguments[..] else {
        return Err("give a folder of tables, the games, the nodes and White's pieces".into());
    };
    let games: u64 = games.parse()?;
    let request = Request::default().with_nodes(nodes.parse()?);
    let unaided = Games::builtin().find(&"omega".into())?;
    for army in armies {
        let mut endgames = Endgames::open(&unaided, Path::new(folder))?;
        endgames.tables_mut().build(&format!("K{army}vK"), |_| {})?;
        let aided = unaided.with_tablebase(Path::new(folder))?;
        let mut wins = [0; 2];
        for seed in 0..games {
            let start = won_position(&endgames, army, seed)?;
            for (wins, white) in wins.iter_mut().zip([&aided, &unaided]) {
                *wins += u32::from(white_wins([white, &aided], &start, &request)?);
            }
        }
        let [with, without] = wins;
        writeln!(io::stdout(), "{army}: of {games}, {with} won with tables and {without} without")?;
    }
    Ok(())
}

/// A random position in which White, to move, mates within fifty moves.
fn won_position(endgames: &Endgames, army: &str, seed: u64) -> Result<Position, Box<dyn Error>> {
    let atlas = Omega::start().atlas();
    let mut rng = Rng::with_seed(seed);
    let mut pieces = Vec::new();
    let whites = army.chars().map(|letter| (Side::White, letter));
    for (side, letter) in whites.chain(Side::BOTH.map(|side| (side, 'K'))) {
        let kind = atlas.kinds.iter().position(|kind| kind.letter == letter);
        let kind = kind.ok_or_else(|| format!("Omega has no piece {letter}"))? as u8;
        pieces.push(Placed { side, kind, cell: 0 });
    }
    for _ in 0..MOST_TRIES {
        pieces.iter_mut().for_each(|piece| piece.cell = rng.u16(..atlas.cells.len() as u16));
        if let Some(position) = endgames.arrange(&pieces, Side::White)
            && matches!(endgames.value(&position)?, Exact::Win(plies) if plies <= FIFTY_MOVES)
        {
            return Ok(position);
        }
    }
    Err(format!("no random position of {army} is won").into())
}

fn white_wins(
    players: [&Variant; 2],
    start: &Position,
    request: &Request,
) -> Result<bool, Box<dyn Error>> {
    let mut engines = players.map(Variant::engine);
    let mut game = Referee::from_position(players[0], start.clone(), 0);
    while game.outcome().is_none() {
        let report = engines[game.position().turn().index()].choose(&game, request);
        game.play(report.best().ok_or("a game that goes on has a move")?)?;
    }
    Ok(game.outcome().is_some_and(|outcome| outcome.winner == Some(Side::White.player())))
}
