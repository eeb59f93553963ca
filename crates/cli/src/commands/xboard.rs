//! Speak the XBoard protocol on standard input and output.

use std::io;

use oddboard_protocol::serve_xboard;

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> anyhow::Result<()> {
    let offer = super::uci::offer(&["tencubed", "omega"])?;
    Ok(serve_xboard(&offer, io::stdin(), io::stdout().lock())?)
}
