//! Play a game in the terminal.

use std::io::{IsTerminal, stdin};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use oddboard_referee::TimeControl;
use oddboard_search::{Level, Request};
use oddboard_terminal::{Console, Keeping, Settings};

use crate::engine_files::EngineFiles;
use crate::game_args::{GameArgs, game_length};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The seats that people take: white, black, both, none, or numbers such as 1,3 [default: white]
    #[arg(long = "as", value_name = "SEATS")]
    people: Option<String>,
    /// beginner, easy, medium, hard, club, expert, master or max [default: medium; max with a limit]
    #[arg(long)]
    level: Option<Level>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    files: EngineFiles,
    /// Decides the rolls and the engine's choices [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    saving: Saving,
    /// Minutes for each player and seconds for each move, such as 5+3
    #[arg(long, value_name = "TIME")]
    clock: Option<TimeControl>,
    /// Type in each roll from a real die
    #[arg(long)]
    real_die: bool,
    /// Stop a game without people after this many turns [default: 1000 without draws, else 10000]
    #[arg(long, value_name = "N", value_parser = game_length())]
    max_turns: Option<usize>,
    /// How long each move of a game without people stays on the screen
    #[arg(long, value_name = "N", default_value_t = 400)]
    pause_ms: u64,
    /// Draw the pieces of chess as symbols rather than letters
    #[arg(long)]
    glyphs: bool,
}

/// Where a game is kept.
#[derive(clap::Args)]
pub(super) struct Saving {
    /// Save the game in this file after every move; if it holds the game already, resume it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with your last unfinished game that was played without --save
    #[arg(long, conflicts_with = "save")]
    resume: bool,
}

impl Saving {
    /// Without these flags, a game that a person types is kept in `folder`.
    pub(super) fn keeping(&self, folder: Option<PathBuf>) -> Result<Keeping> {
        Ok(match (&self.save, folder) {
            (Some(path), _) => Keeping::File(path.clone()),
            (None, folder) if self.resume => {
                Keeping::LatestIn(folder.context("there is no home folder to resume from")?)
            }
            (None, Some(folder)) if stdin().is_terminal() => Keeping::NewIn(folder),
            (None, _) => Keeping::Nowhere,
        })
    }
}

/// The limits of the search for one move.
#[derive(clap::Args)]
pub(super) struct Limits {
    /// Search each move to at most this depth
    #[arg(long, value_name = "N")]
    depth: Option<NonZero<u32>>,
    /// Search at most this many positions for each move
    #[arg(long, value_name = "N")]
    nodes: Option<NonZero<u64>>,
    /// Search each move for at most this many milliseconds
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// Search with this many threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
}

impl Limits {
    pub(super) fn request(&self) -> Request {
        let mut request = Request::default();
        request.depth = self.depth.map(NonZero::get);
        request.nodes = self.nodes.map(NonZero::get);
        request.time = self.time_ms.map(Duration::from_millis);
        request.threads = self.threads.into();
        request
    }
}

pub(crate) fn run(args: Args) -> Result<()> {
    let seed = args.seed.map_or_else(getrandom::u64, Ok).context("cannot pick a seed")?;
    let game = args.files.attach(args.game.referee(seed)?)?;
    let mut style = crate::output::text_style();
    style.glyphs |= args.glyphs;
    let mut console = Console::standard(style);
    let mut settings = Settings::default();
    settings.keeping = args.saving.keeping(Keeping::user_folder())?;
    settings.people = args.people;
    settings.level = args.level;
    settings.limits = args.limits.request();
    settings.clock = args.clock;
    settings.real_die = args.real_die;
    settings.most_turns = args.max_turns;
    settings.pause = Duration::from_millis(args.pause_ms);
    oddboard_terminal::play(&game, &settings, &args.files, &mut console)?;
    Ok(())
}
