//! The arguments of the training pipeline.

mod subject;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use oddboard_files::write_atomically;
use oddboard_trainer::{Schedule, fill_shard, fit, read_shards};

use crate::subject::{Flat, Stacked, Subject, Weights};

/// Makes the engine's evaluations from its own games.
#[derive(Parser)]
#[command(name = "cargo xtask train")]
struct Cli {
    game: GameName,
    #[command(subcommand)]
    step: Step,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GameName {
    Tencubed,
    Omega,
    Chess,
    Trid,
}

#[derive(clap::Subcommand)]
enum Step {
    /// Play one shard of games against itself, or resume it
    Play {
        #[command(flatten)]
        weights: Weights,
        /// Shards with different seeds are independent
        #[arg(long)]
        seed: u64,
        #[arg(long)]
        games: u64,
        /// Each move gets the first depth that reaches this many nodes
        #[arg(long, default_value_t = 700)]
        nodes: u64,
        /// The shard
        #[arg(long)]
        out: PathBuf,
    },
    /// Tune the tables on shards
    Tune(Learning),
    /// Train a network on what the tables miss
    Fit(Learning),
}

#[derive(clap::Args)]
struct Learning {
    /// The tables to start from, or to build on [default: untuned ones]
    #[arg(long)]
    tables: Option<PathBuf>,
    #[arg(long, default_value_t = 10)]
    epochs: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How much a label owes to the game's result rather than to the search, from 0 to 1
    #[arg(long, default_value_t = 0.3)]
    result_weight: f32,
    /// The weights to write; a checkpoint is kept beside them until they are done
    #[arg(long)]
    out: PathBuf,
    #[arg(required = true)]
    shards: Vec<PathBuf>,
}

impl Learning {
    fn schedule(&self) -> Schedule {
        let mut checkpoint = self.out.clone().into_os_string();
        checkpoint.push(".checkpoint");
        Schedule {
            epochs: self.epochs,
            seed: self.seed,
            result_weight: self.result_weight,
            checkpoint: checkpoint.into(),
        }
    }

    fn finish(&self, weights: &[u8]) -> Result<()> {
        write_atomically(&self.out, weights)?;
        let _ = std::fs::remove_file(self.schedule().checkpoint);
        Ok(())
    }
}

fn main() -> Result<()> {
    let Cli { game, step } = Cli::parse();
    match game {
        GameName::Tencubed => run(&Flat(oddboard_tencubed::TenCubed::start()), step),
        GameName::Omega => run(&Flat(oddboard_omega::Omega::start()), step),
        GameName::Chess => run(&Flat(oddboard_chess::Chess::start()), step),
        GameName::Trid => run(&Stacked, step),
    }
}

fn run(subject: &impl Subject, step: Step) -> Result<()> {
    match step {
        Step::Play { weights, seed, games, nodes, out } => {
            fill_shard(&out, &subject.start(), &mut weights.engine(subject)?, seed, games, nodes)
        }
        Step::Tune(learning) => {
            let (base, games) =
                (subject.base(learning.tables.as_deref())?, read_shards(&learning.shards)?);
            learning.finish(subject.tune(&base, &games, &learning.schedule())?.as_bytes())
        }
        Step::Fit(learning) => {
            let (base, games) =
                (subject.base(learning.tables.as_deref())?, read_shards(&learning.shards)?);
            learning.finish(&fit(&subject.start(), base, &games, &learning.schedule())?.to_bytes())
        }
    }
}
