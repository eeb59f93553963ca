//! Keep a many-player Chess Wheel game in a file.

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> anyhow::Result<()> {
    anyhow::bail!("this command is not built yet")
}
