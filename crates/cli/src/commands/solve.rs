//! Prove or refute a mate in some number of moves.

use std::cmp::Reverse;
use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use oddboard_game::{Game, Notation, Player, printable};
use oddboard_referee::{Position, Referee};
use oddboard_search::Request;
use oddboard_search::mate::{MAX_MOVES, Solution, Variation};
use serde_json::{Value, json};

use crate::game_args::{GameArgs, hash_size};
use crate::output::grouped;
use crate::progress::Progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The most moves in which the player to move has to mate
    #[arg(long, value_name = "N", value_parser = moves())]
    mate: u32,
    /// Spell out the solution as far as this move of the attacker's
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = moves())]
    tree: u32,
    /// Give up after this many milliseconds
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// The most that the table of proven results takes, in MiB
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = hash_size())]
    hash: usize,
    /// Print the solution as JSON
    #[arg(long)]
    json: bool,
}

fn moves() -> clap::builder::RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=i64::from(MAX_MOVES))
}

pub(crate) fn run(args: Args) -> Result<()> {
    let game = args.game.referee(0)?;
    check_solvable(&game)?;
    let root = game.position();
    let mut request = Request::default().with_depth(2 * args.tree - 1);
    request.time = args.time_ms.map(Duration::from_millis);
    request.hash_mb = args.hash;

    let mut progress = Progress::new();
    let mut tried = 0;
    let solution = game.variant().engine().solve_mate(&game, args.mate, &request, |mv| {
        tried += 1;
        progress.show(&format!("{} (move {tried} of {})", root.short_move(mv), root.count_moves()));
    });
    progress.clear();
    let solution = solution.context("--time-ms: the time ran out before the problem was solved")?;

    let mut out = std::io::stdout().lock();
    if args.json {
        return Ok(writeln!(out, "{}", solution_json(root, &solution))?);
    }
    for line in solution_text(root, args.mate, &solution) {
        writeln!(out, "{}", printable(&line))?;
    }
    Ok(())
}

fn check_solvable(game: &Referee) -> Result<()> {
    let name = game.variant().name();
    let start = game.variant().start();
    let has_die = start.legal_moves().iter().any(|&mv| start.face(mv).is_some());
    let has_chance = has_die || start.seats() < start.players();
    ensure!(!has_chance, "no mate can be forced in {name}, which has chance; try `analyse`");
    let players = game.position().players();
    ensure!(players == 2, "a problem has two players, but this game of {name} has {players}");
    Ok(())
}

fn solution_json(root: &Position, solution: &Solution) -> Value {
    json!({
        "keys": solution.keys.iter().map(|key| root.long_move(key.mv)).collect::<Vec<_>>(),
        "tree": variations_json(root, &solution.keys),
        "nodes": solution.nodes,
        "time_ms": solution.elapsed.as_millis() as u64,
    })
}

fn variations_json(position: &Position, variations: &[Variation]) -> Value {
    let variation_json = |it: &Variation| {
        json!({
            "move": position.long_move(it.mv),
            "mate": it.mate_in,
            "replies": variations_json(&position.after(it.mv), &it.replies),
        })
    };
    variations.iter().map(variation_json).collect()
}

fn solution_text(root: &Position, moves: u32, solution: &Solution) -> Vec<String> {
    let attacker = root.player_name(root.turn());
    let mut text = vec![match &solution.keys[..] {
        [] => format!("{attacker} has no mate in {moves}."),
        [key] => format!("{attacker} mates in {}, with one key.", key.mate_in),
        keys => format!("{attacker} mates in {moves} or fewer, with {} keys.", keys.len()),
    }];
    for key in &solution.keys {
        text.push(String::new());
        text.push(format!("1. {} (mate in {})", root.short_move(key.mv), key.mate_in));
        let replies = tree(&root.after(key.mv), &key.replies, root.turn(), 1);
        text.extend(indented(replies));
    }
    let seconds = solution.elapsed.as_secs_f64();
    text.push(String::new());
    text.push(format!("{} positions in {seconds:.2} s", grouped(solution.nodes)));
    text
}

/// The lines of `variations`, after the attacker's move `number`. Moves with the same play after them
/// share a line, and a single line of play stands beside its move.
fn tree(
    position: &Position,
    variations: &[Variation],
    attacker: Player,
    number: u32,
) -> Vec<String> {
    let is_attack = position.turn() == attacker;
    let number = number + u32::from(is_attack);
    let mut longest_first: Vec<_> = variations.iter().collect();
    longest_first.sort_by_cached_key(|it| (Reverse(it.mate_in), position.short_move(it.mv)));
    let mut groups: Vec<(Vec<String>, Vec<String>)> = Vec::new();
    for variation in longest_first {
        let mut play = tree(&position.after(variation.mv), &variation.replies, attacker, number);
        if play.is_empty() && variation.mate_in > u32::from(is_attack) {
            play.push(format!("and mate in {} more", variation.mate_in - u32::from(is_attack)));
        }
        let name = position.short_move(variation.mv);
        match groups.iter_mut().find(|(_, known)| *known == play) {
            Some((names, _)) => names.push(name),
            None => groups.push((vec![name], play)),
        }
    }
    let dots = if is_attack { "." } else { "..." };
    let dual = if is_attack && variations.len() > 1 { " (dual)" } else { "" };
    let mut lines = Vec::new();
    for (names, play) in groups {
        let head = format!("{number}{dots} {}{dual}", names.join(", "));
        if let [only] = &play[..] {
            lines.push(format!("{head}  {only}"));
        } else {
            lines.push(head);
            lines.extend(indented(play));
        }
    }
    lines
}

fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("   {line}"))
}
