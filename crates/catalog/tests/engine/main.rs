//! The engines as the catalog pairs them with their games.

mod endings;
mod limits;
mod mates;
mod rules_files;
mod search;
mod tables;

use oddboard_catalog::Games;
use oddboard_game::{Game, Notation};
use oddboard_referee::{Catalog, Referee};
use oddboard_search::{Report, Request};

const DUELS: [&str; 5] = ["chess", "tencubed", "omega", "trid", "trid-meder"];

/// The game `name` from `position`, or from its start if that is empty.
fn game(name: &str, position: &str) -> Referee {
    let variant = Games::builtin().find(&name.into()).unwrap();
    match position {
        "" => Referee::new(&variant, 0),
        text => Referee::from_position(&variant, variant.start().parse_position(text).unwrap(), 0),
    }
}

/// A fresh engine's report, whose lines are checked to be legal.
fn search(game: &Referee, request: &Request) -> Report {
    let report = game.variant().engine().choose(game, request);
    for line in &report.lines {
        let mut position = game.position().clone();
        line.moves.iter().for_each(|&mv| position.play(mv).unwrap());
    }
    report
}

fn best(game: &Referee, report: &Report) -> String {
    game.position().short_move(report.best().unwrap())
}

/// The engine against itself, to the end or for `plies` plies.
fn play_out(mut game: Referee, request: &Request, plies: usize) -> Referee {
    let mut engine = game.variant().engine();
    while game.outcome().is_none() && game.moves().len() < plies {
        let mv = engine.choose(&game, request).best().unwrap();
        game.play(mv).unwrap();
    }
    game
}
