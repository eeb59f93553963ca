//! Keep a many-player Chess Wheel game in a file.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use oddboard_files::{Kind, Output};
use oddboard_game::Player;
use oddboard_render::PictureFormat;
use oddboard_wheel_table::{Action, Refusal, Table, TableFile, TableFileError, Time};

const EXAMPLE: &str = "\
Example:
  oddboard wheel new game.json
  oddboard wheel board game.json Ada
  oddboard wheel pieces game.json Ada A4 B4
  oddboard wheel join game.json Ada
  oddboard wheel move game.json Ada 1B4-1C4
  oddboard wheel status game.json

`oddboard rules wheel` teaches the game, and `oddboard play wheel` plays it at one keyboard.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Start a game file, with no players yet
    New(Game),
    /// Create a player's board
    Board(Actor),
    /// Create a player's king and pawn, on their board or the hub
    Pieces {
        #[command(flatten)]
        actor: Actor,
        /// The king's space, such as A4
        king: String,
        /// The pawn's space, such as B4
        pawn: String,
    },
    /// Add a player to the end of the turn list
    Join(Actor),
    /// Take a player's turn
    Move {
        #[command(flatten)]
        actor: Actor,
        /// Such as 2G5-H5, KH5 or pass
        #[arg(value_name = "MOVE")]
        text: String,
    },
    /// Remove the first on the turn list, once their turn has lasted 24 hours
    Remove {
        #[command(flatten)]
        game: Game,
        /// The player who does the removing
        #[arg(long, value_name = "NAME")]
        by: String,
        #[command(flatten)]
        when: When,
    },
    /// Strike the last action from the log, to mend a mistake
    Undo(Game),
    /// Show whose turn it is, how long is left, and the boards, ready to paste into a chat
    Status(StatusArgs),
    /// List every action so far
    Log {
        #[command(flatten)]
        game: Game,
        /// One JSON object for each action
        #[arg(long)]
        json: bool,
    },
}

#[derive(clap::Args)]
struct Game {
    /// The game's file
    file: PathBuf,
}

#[derive(clap::Args)]
struct When {
    /// The time, such as 2026-03-01T12:00:00Z or "2026-03-01 14:00+02:00" [default: now]
    #[arg(long, value_name = "TIME")]
    at: Option<Time>,
}

#[derive(clap::Args)]
struct Actor {
    #[command(flatten)]
    game: Game,
    /// The player's name
    name: String,
    #[command(flatten)]
    when: When,
}

#[derive(clap::Args)]
struct StatusArgs {
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    when: When,
    /// The columns at which the words and the boards wrap
    #[arg(long, value_name = "N", default_value_t = 72)]
    width: usize,
    /// The most characters in one message of your chat
    #[arg(long, value_name = "N", default_value_t = 2000)]
    limit: usize,
    /// Leave out the boards
    #[arg(long)]
    brief: bool,
    /// One JSON object
    #[arg(long, conflicts_with_all = ["brief", "width", "limit"])]
    json: bool,
    /// Also draw the wheel in this file: as PNG, which a chat shows, if its name ends in .png
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Game {
    fn table_file(&self) -> TableFile {
        TableFile::new(&self.file)
    }
}

pub(crate) fn run(args: Args) -> Result<()> {
    match args.command {
        Command::New(game) => {
            game.table_file().create()?;
            acknowledge("The game is open", &Table::new(), Time::now())
        }
        Command::Board(actor) => act(actor, Action::CreateBoard),
        Command::Pieces { actor, king, pawn } => act(actor, Action::create_pieces(king, pawn)),
        Command::Join(actor) => act(actor, Action::Join),
        Command::Move { actor, text } => act(actor, Action::play(text)),
        Command::Remove { game, by, when } => act(Actor { game, name: by, when }, Action::Remove),
        Command::Undo(game) => {
            let (table, sentence) = game.table_file().undo()?;
            acknowledge(&format!("Undone: {sentence}"), &table, Time::now())
        }
        Command::Status(args) => status(&args),
        Command::Log { game, json } => log(&game.table_file().load()?, json),
    }
}

fn act(actor: Actor, action: Action) -> Result<()> {
    let file = actor.game.table_file();
    let table = match file.act(&actor.name, action, actor.when.at) {
        Err(TableFileError::Refused(refusal @ Refusal::NoBoard(_))) => {
            let names = Vec::from_iter(file.load()?.names().map(str::to_owned)).join(", ");
            if names.is_empty() {
                bail!("{refusal}");
            }
            bail!("there is no such player: the players are {names}; {refusal}");
        }
        acted => acted?,
    };
    let last = table.log().len() - 1;
    acknowledge(&table.describe(last).unwrap_or_default(), &table, table.log()[last].at)
}

fn acknowledge(sentence: &str, table: &Table, at: Time) -> Result<()> {
    writeln!(stdout(), "{sentence}.\n{}", table.status(at).headline())
        .context("the game was saved, but the reply could not be written")
}

fn status(args: &StatusArgs) -> Result<()> {
    let mut table = args.game.table_file().load()?;
    if let Some(at) = args.when.at {
        table = table.as_of(at);
    }
    let at = args.when.at.unwrap_or_else(Time::now);
    if let Some(path) = &args.svg {
        let scene = table.scene().context("--svg: there is no board to draw yet")?;
        let format = PictureFormat::of(path);
        let kind = if format == PictureFormat::Png { Kind::PNG } else { Kind::SVG };
        Output::new(path, kind)
            .sparing(&args.game.file)
            .write(&format.draw(&scene, Player::new(0))?)?;
    }
    if args.json {
        return Ok(writeln!(stdout(), "{}", serde_json::to_string(&table.status(at))?)?);
    }
    Ok(write!(stdout(), "{}", table.chat_text(at, args.width, args.limit, !args.brief))?)
}

fn log(table: &Table, json: bool) -> Result<()> {
    let mut out = std::io::BufWriter::new(stdout().lock());
    let width = table.log().len().to_string().len();
    for (index, entry) in table.log().iter().enumerate() {
        if json {
            writeln!(out, "{}", serde_json::to_string(entry)?)?;
        } else if let Some(sentence) = table.describe(index) {
            writeln!(out, "{:>width$}  {}  {sentence}", index + 1, entry.at)?;
        }
    }
    Ok(out.flush()?)
}
