//! Loads every game of the rules files named, and plays each at random.
//!
//! `survey FILE...` prints a line for each game. `survey --perft DEPTH FILE [TITLE]` counts moves.

use std::error::Error;
use std::io::{Write, stdout};
use std::path::Path;
use std::time::Instant;

use oddboard_game::{Game, Notation, perft};
use oddboard_zrf::{Position, RulesFile};

const PLIES: usize = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [flag, depth, file, title @ ..] if flag == "--perft" => {
            let start =
                RulesFile::open(Path::new(file))?.game(title.first().map(String::as_str))?;
            writeln!(stdout(), "{}", perft(&start, depth.parse()?))?;
        }
        files => files.iter().try_for_each(|file| survey(file))?,
    }
    Ok(())
}

fn survey(path: &str) -> std::io::Result<()> {
    let one_line = |error: oddboard_zrf::Error| error.to_string().replace('\n', " |");
    let file = match RulesFile::open(Path::new(path)) {
        Ok(file) => file,
        Err(error) => return writeln!(stdout(), "refused\t{path}\t\t{}", one_line(error)),
    };
    for title in file.titles() {
        let began = Instant::now();
        let (word, detail) = match file.game(Some(&title)).and_then(play) {
            Ok(detail) => ("played", format!("{detail}\t{} ms", began.elapsed().as_millis())),
            Err(error) => ("refused", one_line(error)),
        };
        writeln!(stdout(), "{word}\t{path}\t{title}\t{detail}")?;
    }
    Ok(())
}

fn play(mut position: Position) -> Result<String, oddboard_zrf::Error> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut plies = 0;
    while let Some(mv) = rng.choice(position.legal_moves()).filter(|_| plies < PLIES) {
        position.play_unchecked(mv);
        plies += 1;
    }
    let ending = position.outcome().map(|outcome| position.outcome_text(outcome));
    position.overrun().map_or(Ok(format!("{plies} plies\t{}", ending.unwrap_or_default())), Err)
}
