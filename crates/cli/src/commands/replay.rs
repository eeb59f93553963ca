//! Check, clean, annotate or step through game records.

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::Result;
use oddboard_catalog::{Games, read_saved_game};
use oddboard_game::Notation;
use oddboard_record::{Format, Record};
use oddboard_referee::{Catalog, Choice};
use oddboard_search::Request;
use oddboard_terminal::Replay;

use super::play::Limits;
use crate::output::{outcome_json, text_style};

/// The positions searched for each move of an annotated game, unless a limit is given.
const ANNOTATION_NODES: u64 = 50_000;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("view").args(["svg", "step"]).multiple(true))]
pub(crate) struct Args {
    /// A PGN file, a JSON record or a Zillions .zsg file; - for standard input
    file: PathBuf,
    /// The game where no tag names it; for a .zsg file, its rules file [default: chess]
    #[arg(long, value_name = "VARIANT")]
    variant: Option<String>,
    /// One game of the .zrf file that --variant names
    #[arg(long, value_name = "TITLE", requires = "variant")]
    game: Option<String>,
    /// The number of players, for the Wheel
    #[arg(long, value_name = "N", requires = "variant")]
    players: Option<usize>,
    /// Report each game as one line of JSON
    #[arg(long, conflicts_with = "step")]
    json: bool,
    /// Look only at the game with this number, from 1
    #[arg(long, value_name = "N")]
    only: Option<NonZero<usize>>,
    /// Write the games again in clean form; - for standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The form in which they are written [default: by the file's name, else pgn]
    #[arg(long, value_parser = ["pgn", "json"])]
    format: Option<String>,
    /// Add the engine's scores, and mark blunders with better moves
    #[arg(long)]
    annotate: bool,
    #[command(flatten)]
    limits: Limits,
    /// Step through one game at a prompt
    #[arg(long)]
    step: bool,
    /// Write a picture of one game
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// The number of plies before the picture or the first step [default: all; none]
    #[arg(long, value_name = "N", requires = "view")]
    ply: Option<usize>,
}

impl Args {
    fn choice(&self) -> Option<Choice> {
        let mut choice = Choice::from(self.variant.as_deref()?);
        (choice.game, choice.players) = (self.game.clone(), self.players);
        Some(choice)
    }

    fn request(&self) -> Request {
        let request = self.limits.request();
        match (request.depth, request.nodes, request.time) {
            (None, None, None) => request.with_nodes(ANNOTATION_NODES),
            _ => request,
        }
    }
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut replay = Replay::new(args.file.clone());
    replay.variant = args.choice();
    replay.annotate = args.annotate.then(|| args.request());
    replay.only = args.only.map(NonZero::get);
    if args.json {
        replay.report = json_line;
    }
    replay.format = args.format.map(|name| if name == "json" { Format::Json } else { Format::Pgn });
    replay.step = args.step.then(text_style);
    (replay.output, replay.svg, replay.ply) = (args.output, args.svg, args.ply);
    if args.file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zsg")) {
        let game = read_saved_game(&args.file, replay.variant.as_ref())?;
        return Ok(replay.run_on([Ok(Record::from_game(&game))].into_iter())?);
    }
    // A wrong name is refused once, and not again for every game.
    let games = Games::with_rules_files();
    replay.variant.iter().try_for_each(|choice| games.find(choice).map(drop))?;
    Ok(replay.run(&games)?)
}

fn json_line(record: &Record, number: usize) -> String {
    let line = serde_json::json!({
        "game": number,
        "variant": record.variant().name(),
        "plies": record.main_line().plies().len(),
        "position": record.end().position_text(),
        "outcome": outcome_json(record.end(), record.outcome()),
        "result": record.result(),
    });
    line.to_string()
}
