//! Draw a position.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use oddboard_files::Kind;
use oddboard_game::{Game, Marks, Notation, Player, Scene, excerpt, printable};
use oddboard_referee::{Position, Referee};
use oddboard_render::{PictureFormat, TextStyle};
use serde_json::{Value, json};

use crate::game_args::GameArgs;
use crate::output::{outcome_json, text_style};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Print the position, its legal moves and its outcome as JSON
    #[arg(long)]
    json: bool,
    /// Write the picture to this file, as SVG or, if its name ends in .png, as PNG; `-` is standard output
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Whose side is nearest: white, black, or a player's name or number
    #[arg(long = "as", value_name = "PLAYER")]
    viewer: Option<String>,
    /// Mark the moves of the piece on this square
    #[arg(long, value_name = "SQUARE")]
    from: Option<String>,
    /// List the legal moves under the board
    #[arg(long)]
    legal: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let game = args.game.referee(0)?;
    let position = game.position();
    let mut style = text_style();
    if let Some(name) = &args.viewer {
        style.viewer = find_player(position, name)?;
    }
    let mut scene = game.scene();
    if let Some(square) = &args.from {
        mark_moves(&mut scene, position, square)?;
    }

    let mut out = std::io::stdout().lock();
    if let Some(path) = &args.svg {
        let format = PictureFormat::of(path);
        let picture = format.draw(&scene, style.viewer)?;
        if path.as_os_str() == "-" {
            return Ok(out.write_all(&picture)?);
        }
        let kind = if format == PictureFormat::Png { Kind::PNG } else { Kind::SVG };
        args.game.output(path, kind).write(&picture)?;
    }
    if args.json {
        return Ok(writeln!(out, "{}", to_json(&game))?);
    }
    writeln!(out, "{}", drawing(&game, &scene, &style))?;
    if args.legal {
        write!(out, "{}", oddboard_render::wrap(&move_list(position), style.width))?;
    }
    Ok(())
}

/// The board, whose turn it is, and the position's text.
pub(super) fn drawing(game: &Referee, scene: &Scene, style: &TextStyle) -> String {
    let board = oddboard_render::text(scene, style);
    let status = printable(&status(game, scene));
    format!("{board}\n{status}\nPosition: {}", printable(&game.position().position_text()))
}

fn to_json(game: &Referee) -> Value {
    let position = game.position();
    let legal: Vec<_> = position.legal_moves().iter().map(|&mv| position.long_move(mv)).collect();
    json!({
        "position": position.position_text(),
        "legal": legal,
        "outcome": outcome_json(position, game.outcome()),
    })
}

fn status(game: &Referee, scene: &Scene) -> String {
    let position = game.position();
    if let Some(outcome) = game.outcome() {
        return position.outcome_text(outcome) + ".";
    }
    let mut squares = scene.panels.iter().flat_map(|panel| &panel.squares);
    let check = if squares.any(|it| it.marks.contains(Marks::CHECK)) { ", in check" } else { "" };
    format!("{} to move{check}.", position.player_name(position.turn()))
}

fn move_list(position: &Position) -> String {
    let mut moves: Vec<_> =
        position.legal_moves().iter().map(|&mv| position.short_move(mv)).collect();
    moves.sort();
    format!("Legal moves ({}): {}", moves.len(), moves.join(", "))
}

fn find_player(position: &Position, text: &str) -> Result<Player> {
    let mut players = (0..position.players()).map(Player::new);
    let is_named = |player: &Player| {
        let names = [position.player_name(*player), player.number().to_string()];
        names.iter().any(|name| name.eq_ignore_ascii_case(text.trim()))
    };
    match players.find(is_named) {
        Some(player) => Ok(player),
        None => bail!(
            "--as: there is no player `{}`; give a name such as `{}`, or a number from 1 to {}",
            excerpt(text),
            position.player_name(Player::new(0)),
            position.players()
        ),
    }
}

fn mark_moves(scene: &mut Scene, position: &Position, text: &str) -> Result<()> {
    let squares = scene.panels.iter().flat_map(|panel| &panel.squares).map(|square| &square.name);
    let names = squares.chain(scene.panels.iter().map(|panel| &panel.name));
    let alike = names.filter(|name| !name.is_empty() && name.eq_ignore_ascii_case(text.trim()));
    let Some(name) = alike.min_by_key(|name| *name != text.trim()).cloned() else {
        bail!("--from: there is no square `{}`", excerpt(text));
    };
    scene.mark(&name, Marks::SELECTED);
    for gesture in position.legal_moves().iter().map(|&mv| position.gesture(mv)) {
        if gesture.from.as_ref() == Some(&name) {
            scene.mark_gesture(&gesture, Marks::SELECTED, Marks::TARGET);
        }
    }
    Ok(())
}
