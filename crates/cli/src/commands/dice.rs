//! Roll for Casual Chess on a real board.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::Context;
use oddboard_catalog::Games;
use oddboard_dice::{Dialogue, Follower, Language, Switchboard, converse, take_keys};
use oddboard_game::{Notation, printable};
use oddboard_referee::{Catalog, Referee};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Type the moves, and let the program do the switching
    #[arg(long)]
    follow: bool,
    /// With --follow, start from this position
    #[arg(long, value_name = "FEN", requires = "follow")]
    position: Option<String>,
    /// With --follow, first play these moves
    #[arg(long, value_name = "\"M M ...\"", requires = "follow")]
    moves: Option<String>,
    /// English, Russian, the NAME of NAME.Lang.txt in the folder of languages, or a path
    #[arg(long, value_name = "NAME", default_value = "English")]
    language: String,
    /// The folder of languages
    #[arg(long, value_name = "FOLDER", default_value = "Languages")]
    folder: PathBuf,
    /// Write the two files of a new language, to be translated from --language
    #[arg(long, value_name = "NAME", conflicts_with = "follow")]
    template: Option<String>,
    /// Make the rolls repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let language = Language::find(&args.language, &args.folder)?;
    if let Some(name) = &args.template {
        for path in language.write_template(name, &args.folder)? {
            writeln!(io::stdout(), "wrote {}", printable(&path.to_string_lossy()))?;
        }
        return Ok(());
    }
    let seed = args.seed.map_or_else(getrandom::u64, Ok).context("cannot get a random seed")?;
    if args.follow {
        let follower = Follower::new(language, game(&args, seed)?);
        return take_lines(follower.context("the game is not Casual Chess")?);
    }
    let mut generator = Switchboard::new(language, seed);
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        return Ok(take_keys(&mut generator)?);
    }
    take_lines(generator)
}

fn game(args: &Args, seed: u64) -> anyhow::Result<Referee> {
    let casual = Games::builtin().find(&"casual".into())?;
    let start = match &args.position {
        Some(text) => casual.start().parse_position(text)?,
        None => casual.start().clone(),
    };
    let mut game = Referee::from_position(&casual, start, seed);
    game.replay_text(args.moves.as_deref().unwrap_or_default())?;
    Ok(game)
}

fn take_lines(mut dialogue: impl Dialogue) -> anyhow::Result<()> {
    Ok(converse(&mut dialogue, io::stdin().lock(), io::stdout(), io::stderr())?)
}
