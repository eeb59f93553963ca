//! Build, check and ask endgame tables.

use std::io::Write;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use oddboard_catalog::Endgames;
use oddboard_game::{Game, Move, Notation, Side, printable};
use oddboard_referee::Position;
use oddboard_tablebase::{Census, Exact, Tally};
use serde_json::{Value, json};

use crate::game_args::GameArgs;
use crate::output::grouped;
use crate::progress::Progress;

const PROGRESS_STEPS: u64 = 1000;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Action,
    /// The folder of tables
    #[arg(long, value_name = "DIR", default_value = "tables", global = true)]
    tables: PathBuf,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Build the tables of some endings, and those that they need
    Build {
        #[command(flatten)]
        game: GameArgs,
        /// White's men and Black's, at most four in all, such as KNNvK
        #[arg(value_name = "ENDING", required = true)]
        endings: Vec<String>,
    },
    /// Give the exact value of a position, and of each move
    Probe {
        #[command(flatten)]
        game: GameArgs,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Confirm that each value follows from those after its moves, and count the results
    Verify {
        #[command(flatten)]
        game: GameArgs,
        /// Such as KNNvK [default: every table of the game]
        #[arg(value_name = "ENDING")]
        endings: Vec<String>,
        /// Print the counts as JSON
        #[arg(long)]
        json: bool,
    },
}

pub(crate) fn run(mut args: Args) -> Result<()> {
    let (Action::Build { game, .. } | Action::Probe { game, .. } | Action::Verify { game, .. }) =
        &mut args.action;
    game.players.get_or_insert(2);
    let game = game.referee(0)?;
    let mut endgames = Endgames::open(game.variant(), &args.tables)?;
    match args.action {
        Action::Build { endings, .. } => endings.iter().try_for_each(|it| build(&mut endgames, it)),
        Action::Probe { json, .. } => probe(&endgames, game.position(), json),
        Action::Verify { mut endings, json, .. } => {
            if endings.is_empty() {
                endings = endgames.tables_mut().endings();
            }
            ensure!(!endings.is_empty(), "{} has no table of this game", args.tables.display());
            endings
                .iter()
                .try_for_each(|ending| verify(&mut endgames, game.position(), ending, json))
        }
    }
}

fn build(endgames: &mut Endgames, ending: &str) -> Result<()> {
    let bar = Mutex::new(None);
    endgames.tables_mut().build(ending, |progress| {
        let mut bar = bar.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(path) = progress.written {
            *bar = None;
            // The tables are worth finishing even if nobody reads about them.
            let _ = writeln!(std::io::stdout(), "Built {}", printable(&path.display().to_string()));
            return;
        }
        let bar = bar.get_or_insert_with(|| {
            let mut bar = Progress::bar(PROGRESS_STEPS);
            bar.show(&format!(
                "{}, table {} of {}",
                progress.ending, progress.number, progress.count
            ));
            bar
        });
        bar.reach((progress.share * PROGRESS_STEPS as f64) as u64);
    })?;
    Ok(writeln!(std::io::stdout(), "{} is ready.", printable(ending))?)
}

fn probe(endgames: &Endgames, position: &Position, as_json: bool) -> Result<()> {
    let value = endgames.value(position)?;
    let mut moves: Vec<(Move, Exact)> = Vec::new();
    for mv in position.legal_moves() {
        let value = match endgames.value(&position.after(mv))? {
            Exact::Win(plies) => Exact::Loss(plies + 1),
            Exact::Draw => Exact::Draw,
            Exact::Loss(plies) => Exact::Win(plies + 1),
        };
        moves.push((mv, value));
    }
    moves.sort_by_cached_key(|&(mv, value)| {
        let order = match value {
            Exact::Win(plies) => (0, plies),
            Exact::Draw => (1, 0),
            Exact::Loss(plies) => (2, u32::MAX - plies),
        };
        (order, position.long_move(mv))
    });

    let mut out = std::io::stdout().lock();
    if as_json {
        let move_json = |&(mv, value): &(Move, Exact)| {
            let mut json = value_json(value);
            json["move"] = json!(position.long_move(mv));
            json
        };
        let mut json = value_json(value);
        json["moves"] = moves.iter().map(move_json).collect();
        return Ok(writeln!(out, "{json}")?);
    }
    match position.outcome().filter(|_| moves.is_empty()) {
        Some(outcome) => writeln!(out, "{}.", position.outcome_text(outcome))?,
        None => writeln!(
            out,
            "{}, to move, {}.",
            position.player_name(position.turn()),
            value_text(value)
        )?,
    }
    for alike in moves.chunk_by(|one, other| one.1 == other.1) {
        let texts: Vec<_> = alike.iter().map(|&(mv, _)| position.short_move(mv)).collect();
        writeln!(out, "  {:<12} {}", value_text(alike[0].1), texts.join(" "))?;
    }
    Ok(())
}

fn value_json(value: Exact) -> Value {
    match value {
        Exact::Win(plies) => json!({ "result": "win", "plies": plies }),
        Exact::Draw => json!({ "result": "draw", "plies": null }),
        Exact::Loss(plies) => json!({ "result": "loss", "plies": plies }),
    }
}

/// It counts in moves, as players do.
fn value_text(value: Exact) -> String {
    match value {
        Exact::Win(plies) => format!("wins in {}", plies.div_ceil(2)),
        Exact::Draw => "draws".to_owned(),
        Exact::Loss(plies) => format!("loses in {}", plies.div_ceil(2)),
    }
}

fn verify(endgames: &mut Endgames, game: &Position, ending: &str, as_json: bool) -> Result<()> {
    let mut progress = Progress::new();
    progress.show(&format!("verifying {ending}"));
    let censuses = endgames.tables_mut().verify(ending)?;
    progress.clear();
    let mut out = std::io::stdout().lock();
    if !as_json {
        writeln!(out, "{}: every value follows from its moves.", printable(ending))?;
    }
    for Census { same_colour, tallies, .. } in censuses {
        for (side, tally) in Side::BOTH.into_iter().zip(tallies) {
            let longest = match &tally.longest {
                Some((plies, pieces)) => {
                    let position = endgames
                        .arrange(pieces, side)
                        .context("the table wins an invalid position")?;
                    Some((*plies, position.position_text()))
                }
                None => None,
            };
            let Tally { wins, draws, losses, wins_within_fifty, .. } = tally;
            let mover = game.player_name(side.player());
            if as_json {
                let longest = longest
                    .map(|(plies, position)| json!({ "plies": plies, "position": position }));
                let json = json!({
                    "ending": ending, "same_colour": same_colour, "to_move": mover, "wins": wins, "draws": draws,
                    "losses": losses, "wins_within_fifty": wins_within_fifty, "longest": longest,
                });
                writeln!(out, "{json}")?;
                continue;
            }
            let colours = same_colour
                .map_or("", |same| if same { ", on one colour" } else { ", on both colours" });
            let [wins, draws, losses] = [wins, draws, losses].map(grouped);
            writeln!(
                out,
                "  {mover} to move{colours}: {wins} wins, {draws} draws, {losses} losses"
            )?;
            if let Some((plies, position)) = longest {
                writeln!(out, "    The longest {}: {position}", value_text(Exact::Win(plies)))?;
            }
        }
    }
    Ok(())
}
