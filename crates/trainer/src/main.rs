//! The arguments of the training pipeline.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use oddboard_catalog::Games;
use oddboard_eval::{Base, Classic};
use oddboard_files::{Kind, Output};
use oddboard_referee::{Catalog, Choice};
use oddboard_search::{AlphaBeta, Tuning};
use oddboard_trainer::{
    Effort, Schedule, Spsa, Subject, Task, Topic, Weights, fill_shard, fit_with_threats, gate,
    read_shards, run_task,
};

const TABLES: Kind = Kind::new("a file of tables", |text| text.starts_with("oddboard tables"));
const NETWORK: Kind = Kind::new("a network", |text| text.starts_with("oddboard nnue"));

/// Makes the engine's evaluations from its own games.
#[derive(Parser)]
#[command(name = "cargo xtask train")]
struct Cli {
    /// tencubed, omega, chess, trid, casual, or the path of an .ini file
    variant: String,
    /// One section of an .ini file
    #[arg(long, value_name = "SECTION", global = true)]
    game: Option<String>,
    #[command(subcommand)]
    step: Step,
}

#[derive(Clone, clap::Subcommand)]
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
    Fit {
        #[command(flatten)]
        learning: Learning,
        /// Train it to stand alone, without tables
        #[arg(long, conflicts_with = "tables")]
        alone: bool,
        /// The hidden units of each side's view
        #[arg(long, default_value_t = 64)]
        hidden: usize,
    },
    /// Play new weights against old ones; the status is 1 unless they are stronger
    Gate(Gating),
    /// Tune the search's numbers by games, and print them
    Spsa {
        #[command(flatten)]
        weights: Weights,
        #[command(flatten)]
        run: Spsa,
    },
}

#[derive(Clone, clap::Args)]
struct Gating {
    #[command(flatten)]
    weights: Weights,
    /// The opponent's tables [default: untuned ones]
    #[arg(long)]
    old_tables: Option<PathBuf>,
    /// The opponent's network
    #[arg(long)]
    old_network: Option<PathBuf>,
    /// The opponent's network stands alone
    #[arg(long, requires = "old_network", conflicts_with = "old_tables")]
    old_alone: bool,
    /// The opponent searches without pruning, reductions or extensions
    #[arg(long)]
    old_full_width: bool,
    #[arg(long, default_value_t = 200)]
    pairs: u64,
    /// The time for each move
    #[arg(long, default_value_t = 10)]
    time_ms: u64,
    /// Nodes for each move, in place of time
    #[arg(long, conflicts_with = "time_ms")]
    nodes: Option<u64>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Gating {
    fn run(self, subject: &impl Subject) -> Result<()> {
        let old =
            Weights { tables: self.old_tables, network: self.old_network, alone: self.old_alone }
                .evaluator(subject)?;
        let mut engines = [
            subject.engine(self.weights.evaluator(subject)?, false),
            subject.engine(old, self.old_full_width),
        ];
        let effort =
            self.nodes.map_or(Effort::Time(Duration::from_millis(self.time_ms)), Effort::Nodes);
        let elo = gate(&subject.start(), &mut engines, effort, self.pairs, self.seed)
            .elo()
            .context("too few pairs")?;
        writeln!(std::io::stdout(), "{} games: {elo}", 2 * self.pairs)?;
        ensure!(elo.low > 0.0, "the new weights are not shown to be stronger");
        Ok(())
    }
}

#[derive(Clone, clap::Args)]
struct Learning {
    /// The tables to start from, or to build on [default: untuned ones]
    #[arg(long)]
    tables: Option<PathBuf>,
    #[arg(long, default_value_t = 10)]
    epochs: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How much a label owes to the rest of the game, from 0 (its own score) to 1 (the result)
    #[arg(long, alias = "foresight", default_value_t = 0.9)]
    lambda: f32,
    /// How strongly weights are held back; less data needs more
    #[arg(long, default_value_t = 1.0)]
    decay: f32,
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
            lambda: self.lambda,
            decay: self.decay,
            checkpoint: checkpoint.into(),
        }
    }

    fn finish(&self, kind: Kind, weights: &[u8]) -> Result<()> {
        Output::new(&self.out, kind).write(weights)?;
        let _ = std::fs::remove_file(self.schedule().checkpoint);
        Ok(())
    }
}

fn main() -> Result<()> {
    let Cli { variant, game, step } = Cli::parse();
    let mut choice = Choice::from(variant.as_str());
    choice.game = game;
    run_task(&Games::with_rules_files().find(&choice)?, &step)
}

impl Task for Step {
    type Output = ();

    fn run(&self, name: &str, subject: &impl Subject) -> Result<()> {
        run(name, subject, self.clone())
    }
}

fn run<S: Subject>(name: &str, subject: &S, step: Step) -> Result<()> {
    let topic = &Topic { name, start: &subject.start() };
    match step {
        Step::Gate(gating) => gating.run(subject),
        Step::Spsa { weights, run } => {
            ensure!(
                S::THREATS.is_none(),
                "`spsa` tunes alpha-beta, which plays no game with a die"
            );
            let evaluator = weights.evaluator(subject)?;
            let classic = Classic::new(topic.start);
            let values =
                run.run(topic.start, || AlphaBeta::new(evaluator.clone(), classic.clone()))?;
            for (tunable, value) in Tuning::ALL.iter().zip(values) {
                writeln!(std::io::stdout(), "{} = {value}", tunable.name)?;
            }
            Ok(std::fs::remove_file(&run.checkpoint)?)
        }
        Step::Play { weights, seed, games, nodes, out } => {
            fill_shard(&out, topic, &mut weights.engine(subject)?, seed, games, nodes)
        }
        Step::Tune(learning) => {
            let base = subject.base(learning.tables.as_deref())?;
            let games = read_shards(&learning.shards, topic)?;
            learning.finish(TABLES, subject.tune(&base, &games, &learning.schedule())?.as_bytes())
        }
        Step::Fit { learning, alone, hidden } => {
            let base = subject.base(learning.tables.as_deref())?;
            let games = read_shards(&learning.shards, topic)?;
            let base = Some(base).filter(|_| !alone);
            let network = fit_with_threats(
                &subject.start(),
                base,
                S::THREATS,
                hidden,
                &games,
                &learning.schedule(),
            )?;
            let base = match (alone, &learning.tables) {
                (true, _) => Base::Nothing,
                (false, None) => Base::Untrained,
                (false, Some(_)) => Base::Tables,
            };
            learning.finish(NETWORK, &network.trained_for(name, base).to_bytes())
        }
    }
}

#[test]
fn the_manuals_commands_are_well_formed() {
    let pages = oddboard_testkit::Page::all();
    let commands = pages.iter().flat_map(oddboard_testkit::Page::commands);
    let commands: Vec<_> =
        commands.filter(|words| words.get(2).is_some_and(|it| it == "train")).collect();
    assert!(!commands.is_empty());
    for words in commands {
        assert_eq!(Cli::try_parse_from(&words[2..]).err().map(|it| it.to_string()), None);
    }
}
