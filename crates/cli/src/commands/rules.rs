//! Teach a game.

use std::io::Write;

use anyhow::{Error, Result};
use oddboard_game::Notation;
use oddboard_terminal::lessons;

use crate::game_args::GameArgs;
use crate::output::text_style;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Teach only this, such as a piece
    topic: Vec<String>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let guide = args.game.referee(0)?.position().guide();
    let text = lessons(guide, &args.topic.join(" "), &text_style()).map_err(Error::msg)?.concat();
    Ok(std::io::stdout().write_all(text.trim_start_matches('\n').as_bytes())?)
}
