//! Search a position for the best move.

use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use clap::value_parser;
use oddboard_game::{Game, Move, Notation, printable};
use oddboard_referee::{Position, Referee};
use oddboard_search::{Level, Line, Report, Request, Score};
use serde_json::{Value, json};

use crate::engine_files::EngineFiles;
use crate::game_args::{GameArgs, hash_size, threads};
use crate::output::{grouped, outcome_json};
use crate::progress::Progress;

/// How long a search takes that is given no limit.
const DEFAULT_TIME: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Search at most this many plies deep
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Search at most this many nodes
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Search for at most this many milliseconds [default: 3000, if there is no other limit]
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// beginner, easy, medium, hard, club, expert, master or max
    #[arg(long, default_value_t = Level::Max)]
    level: Level,
    /// How many threads search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads())]
    threads: usize,
    /// Show this many best moves
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    multipv: usize,
    /// The size of the hash table, in MiB
    #[arg(long, value_name = "MB", default_value_t = Request::default().hash_mb)]
    #[arg(value_parser = hash_size())]
    hash: usize,
    /// Decides between equal moves, and the mistakes of weak levels
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// In a game with a die, search the moves of this roll: its letter or name
    #[arg(long, value_name = "R")]
    roll: Option<String>,
    #[command(flatten)]
    files: EngineFiles,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    fn request(&self) -> Request {
        let mut request = Request::at(self.level);
        let is_unlimited = self.depth.is_none() && self.nodes.is_none() && self.level == Level::Max;
        request.time =
            self.time_ms.map(Duration::from_millis).or(is_unlimited.then_some(DEFAULT_TIME));
        request.depth = self.depth;
        request.nodes = self.nodes;
        request.threads = self.threads;
        request.lines = self.multipv;
        request.hash_mb = self.hash;
        request.seed = self.seed;
        request
    }
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut game = args.files.attach(args.game.referee(args.seed)?)?;
    let mut request = args.request();
    if let Some(roll) = &args.roll {
        game.set_roll(roll).context("--roll")?;
        request.only = game.allowed_moves().into_vec();
    }
    let mut progress = Progress::new();
    let report = game.variant().engine().analyse(&game, &request, |report| {
        let line = report.lines.first().map(|line| short_moves(game.position(), &line.moves));
        let depth = report.depth;
        let score = report.score;
        let nodes = grouped(report.nodes);
        progress
            .show(&format!("depth {depth}  {score}  {nodes} nodes  {}", line.unwrap_or_default()));
    });
    progress.clear();

    let mut out = std::io::stdout().lock();
    if args.json {
        return Ok(writeln!(out, "{}", report_json(&game, &report))?);
    }
    for line in report_text(&game, &report) {
        writeln!(out, "{}", printable(&line))?;
    }
    Ok(())
}

fn report_json(game: &Referee, report: &Report) -> Value {
    let position = game.position();
    let long_moves = |line: &Line| spell(position, &line.moves, Position::long_move);
    let line_json = |line: &Line| {
        let pv = long_moves(line);
        let mut json = json!({ "best": pv.first(), "score": line.score, "pv": pv });
        if let Some(face) = line.moves.first().and_then(|&mv| position.face(mv)) {
            json["roll"] = json!(face.letter);
        }
        json
    };
    json!({
        "best": report.best().map(|mv| position.long_move(mv)),
        "score": report.score,
        "depth": report.depth,
        "nodes": report.nodes,
        "pv": report.lines.first().map(long_moves).unwrap_or_default(),
        "lines": report.lines.iter().map(line_json).collect::<Vec<_>>(),
        "time_ms": report.elapsed.as_millis() as u64,
        "nps": report.nodes_per_second(),
        "outcome": outcome_json(position, game.outcome()),
    })
}

fn report_text(game: &Referee, report: &Report) -> Vec<String> {
    let position = game.position();
    let outcome = game.outcome().map(|outcome| position.outcome_text(outcome) + ".");
    let mut text: Vec<String> = outcome.into_iter().collect();
    let Some(best) = report.best() else {
        text.push("There is no legal move.".to_owned());
        return text;
    };
    let face = |line: &Line| line.moves.first().and_then(|&mv| position.face(mv));
    let mover = position.player_name(position.turn());
    let worth = score_text(report.score);
    if report.lines.iter().any(|line| face(line) != position.face(best)) {
        text.push(format!("{mover} to roll: {worth}. The best move for each roll:"));
    } else {
        text.push(format!("Best move for {mover}: {} ({worth})", position.short_move(best)));
    }
    for line in &report.lines {
        let roll = face(line).map(|face| format!("  {:<7}", face.name)).unwrap_or_default();
        text.push(format!("{roll}{:>8}  {}", line.score, short_moves(position, &line.moves)));
    }
    text.push(format!(
        "Depth {}, {} nodes in {:.2} s ({} a second)",
        report.depth,
        grouped(report.nodes),
        report.elapsed.as_secs_f64(),
        grouped(report.nodes_per_second())
    ));
    text
}

fn score_text(score: Score) -> String {
    match score {
        Score::Mate(moves) if moves > 0 => format!("wins in {moves}"),
        Score::Mate(moves) => format!("loses in {}", -moves),
        Score::Win(_) => format!("{score} to win"),
        _ => score.to_string(),
    }
}

fn short_moves(position: &Position, moves: &[Move]) -> String {
    spell(position, moves, Position::short_move).join(" ")
}

/// The text of each move of a line, in the position where it is played.
fn spell(root: &Position, moves: &[Move], write: fn(&Position, Move) -> String) -> Vec<String> {
    let mut position = root.clone();
    let step = |&mv: &Move| {
        if !position.is_legal(mv) {
            return None;
        }
        let text = write(&position, mv);
        position.play_unchecked(mv);
        Some(text)
    };
    moves.iter().map_while(step).collect()
}
