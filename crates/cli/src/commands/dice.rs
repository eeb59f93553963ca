//! Roll for Casual Chess on a real board.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::Context;
use oddboard_catalog::Games;
use oddboard_dice::{Dialogue, Follower, Language, Reply, Switchboard, converse, take_keys};
use oddboard_game::{Notation, printable};
use oddboard_referee::{Catalog, Referee};
use oddboard_terminal::{Keeping, KeptGame, PlayError};

use super::play::Saving;

#[derive(clap::Args)]
#[command(mut_group("Saving", |group| group.requires("follow")))]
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
    #[command(flatten)]
    saving: Saving,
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
        return follow(&args, language, seed);
    }
    let mut generator = Switchboard::new(language, seed);
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        return Ok(take_keys(&mut generator)?);
    }
    take_lines(&mut generator)
}

fn follow(args: &Args, language: Language, seed: u64) -> anyhow::Result<()> {
    let keeping = args.saving.keeping(Keeping::user_folder().map(|games| games.join("dice")))?;
    let (kept, game) = KeptGame::open(&game(args, seed)?, &keeping, &Games::builtin())?;
    let follower = Follower::new(language, game).context("the game is not Casual Chess")?;
    let mut dialogue = KeptFollower { follower, kept, unsaved: None };
    take_lines(&mut dialogue)?;
    if let Some(error) = dialogue.unsaved {
        return Err(error.into());
    }
    Ok(write!(io::stdout(), "{}", dialogue.kept.farewell("oddboard dice --follow"))?)
}

/// A follower whose game is saved before each move is acknowledged.
struct KeptFollower {
    follower: Follower,
    kept: KeptGame,
    unsaved: Option<PlayError>,
}

impl Dialogue for KeptFollower {
    fn greeting(&self) -> String {
        self.follower.greeting()
    }

    /// If the save fails, people are told and play on; a program is stopped.
    fn answer(&mut self, line: &str) -> Reply {
        let plies = self.follower.game().moves().len();
        let reply = self.follower.answer(line);
        if self.follower.game().moves().len() != plies {
            self.unsaved = self.kept.save(self.follower.game()).err();
        }
        match (reply, &self.unsaved) {
            (_, Some(_)) if !io::stdin().is_terminal() => Reply::Quit,
            (Reply::Text(text), Some(error)) => {
                Reply::Text(format!("{text}\nNOT SAVED: {}", printable(&error.to_string())))
            }
            (reply, _) => reply,
        }
    }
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

fn take_lines(dialogue: &mut impl Dialogue) -> anyhow::Result<()> {
    Ok(converse(dialogue, io::stdin().lock(), io::stdout(), io::stderr())?)
}
