//! Teach a game.

use std::io::Write;

use anyhow::Result;
use oddboard_game::Notation;
use oddboard_render::guide_text;

use crate::game_args::GameArgs;
use crate::output::text_style;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let guide = args.game.referee(0)?.position().guide();
    Ok(std::io::stdout().write_all(guide_text(&guide, &text_style()).as_bytes())?)
}
