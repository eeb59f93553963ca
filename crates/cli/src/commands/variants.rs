//! List the games, or those of a rules file.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use oddboard_catalog::{Games, rules_file_titles};
use oddboard_game::{Game, Notation, printable};
use oddboard_referee::{Catalog, Variant};
use oddboard_render::wrap;
use serde_json::json;

use crate::game_args::games_of;
use crate::output::text_style;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An .ini or .zrf rules file, whose games are listed by title
    file: Option<PathBuf>,
    /// List only the file's games that can be played, and tell why the others cannot
    #[arg(long, requires = "file")]
    check: bool,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut out = std::io::stdout().lock();
    if let Some(file) = &args.file {
        let titles = match args.check {
            true => games_of(file)?.iter().filter_map(|game| game.choice().game.clone()).collect(),
            false => rules_file_titles(file)?,
        };
        for title in titles {
            let line =
                if args.json { json!({ "title": title }).to_string() } else { printable(&title) };
            writeln!(out, "{line}")?;
        }
        return Ok(());
    }
    let variants = Games::builtin().list();
    if !args.json {
        return Ok(write_table(&mut out, &variants)?);
    }
    for variant in &variants {
        let guide = variant.start().guide();
        let game = json!({
            "name": variant.name(),
            "title": guide.title,
            "credit": guide.credit,
            "summary": guide.summary,
            "players": variant.start().players(),
        });
        writeln!(out, "{game}")?;
    }
    Ok(())
}

fn write_table(out: &mut impl Write, variants: &[Variant]) -> std::io::Result<()> {
    let indent = variants.iter().map(|variant| variant.name().len() + 2).max().unwrap_or_default();
    let width = text_style().width.min(100);
    for variant in variants {
        let guide = variant.start().guide();
        writeln!(out, "{:indent$}{}", variant.name(), guide.title)?;
        for line in wrap(&guide.summary, width.saturating_sub(indent)).lines() {
            writeln!(out, "{:indent$}{line}", "")?;
        }
        writeln!(out)?;
    }
    let next = "Learn one with `oddboard rules NAME`, and play it with `oddboard play NAME`. \
                The path of a rules file (.ini or .zrf) serves as a name too.";
    write!(out, "{}", wrap(next, width))
}
