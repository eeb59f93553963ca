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
use crate::game_args::{choice, is_saved_game};
use crate::output::{outcome_json, text_style};

/// The positions searched for each move of an annotated game, unless a limit is given.
const ANNOTATION_NODES: u64 = 50_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A PGN file, a JSON record or a Zillions .zsg file; - for standard input
    file: PathBuf,
    /// The game where no tag names it; for a .zsg file, its rules file [default: chess]
    #[arg(long, value_name = "VARIANT")]
    variant: Option<String>,
    /// One game of the rules file that --variant names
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
    #[arg(long)]
    format: Option<Form>,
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
    /// The number of plies before the position that is shown [default: all; with --step, none]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    Pgn,
    Json,
    /// PGN with the names for squares that XBoard uses
    Xboard,
}

impl From<Form> for Format {
    fn from(form: Form) -> Self {
        match form {
            Form::Pgn => Self::Pgn,
            Form::Json => Self::Json,
            Form::Xboard => Self::XBoard,
        }
    }
}

impl Args {
    fn choice(&self) -> Option<Choice> {
        Some(choice(self.variant.as_deref()?, self.game.as_deref(), self.players))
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
    } else if args.ply.is_some() && args.svg.is_none() {
        replay.report = board;
    }
    replay.format = args.format.map(Format::from);
    replay.step = args.step.then(text_style);
    replay.output = args.output;
    replay.svg = args.svg;
    replay.ply = args.ply;
    if is_saved_game(&args.file) {
        let game = read_saved_game(&args.file, replay.variant.as_ref())?;
        return Ok(replay.run_on([Ok(Record::from_game(&game))].into_iter())?);
    }
    // A wrong name is refused once, and not again for every game.
    let games = Games::with_rules_files();
    replay.variant.iter().try_for_each(|choice| games.find(choice).map(drop))?;
    Ok(replay.run(&games)?)
}

fn board(record: &Record, number: usize) -> String {
    let game = record.game_at(usize::MAX);
    let drawn = super::show::drawing(&game, &game.scene(), &text_style());
    format!("Game {number}, after ply {}:\n{drawn}", game.moves().len())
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
