//! How each game's evaluation is put together from files.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use oddboard_eval::{Classic, Endings, Learned, Network, Tables};
use oddboard_game::{Attacks, Evaluator, Notation, Placement};
use oddboard_search::AlphaBeta;
use oddboard_trainer::{Played, Schedule, tune};
use oddboard_trid::{RuleSet, TriD};
use oddboard_trid_eval::Handwritten;

const MOST_WEIGHT_BYTES: u64 = 4 << 20;

/// A game that can be trained.
pub trait Subject {
    type Game: Placement + Notation;
    /// The evaluation under the network.
    type Base: Evaluator<Self::Game> + Sync;
    /// The evaluation as the engine uses it.
    type Whole: Evaluator<Self::Game> + Sync;

    fn start(&self) -> Self::Game;
    fn base(&self, tables: Option<&Path>) -> Result<Self::Base>;
    fn complete(&self, learned: Learned<Option<Self::Base>>) -> Self::Whole;
    /// The text of better tables.
    fn tune(&self, base: &Self::Base, games: &[Played], schedule: &Schedule) -> Result<String>;
}

pub struct Flat<G>(pub G);

impl<G: Attacks + Notation> Subject for Flat<G> {
    type Game = G;
    type Base = Tables;
    type Whole = Endings<Learned<Option<Tables>>>;

    fn start(&self) -> G {
        self.0.clone()
    }

    fn base(&self, tables: Option<&Path>) -> Result<Tables> {
        let Some(path) = tables else { return Ok(Tables::estimated(&self.0)) };
        let text = oddboard_files::read_text(path, MOST_WEIGHT_BYTES)?;
        Tables::from_text(&self.0, &text).with_context(|| path.display().to_string())
    }

    fn complete(&self, learned: Learned<Option<Tables>>) -> Self::Whole {
        Endings::new(&self.0, learned)
    }

    fn tune(&self, base: &Tables, games: &[Played], schedule: &Schedule) -> Result<String> {
        Ok(tune(&self.0, base, games, schedule)?.to_text())
    }
}

pub struct Stacked;

const NO_TABLES: &str = "Tri-D has a handwritten evaluation in place of tables";

impl Subject for Stacked {
    type Game = TriD;
    type Base = Handwritten;
    type Whole = Learned<Option<Handwritten>>;

    fn start(&self) -> TriD {
        TriD::start(RuleSet::Bartmess)
    }

    fn base(&self, tables: Option<&Path>) -> Result<Handwritten> {
        match tables {
            Some(_) => bail!(NO_TABLES),
            None => Ok(Handwritten::default()),
        }
    }

    fn complete(&self, learned: Learned<Option<Handwritten>>) -> Self::Whole {
        learned
    }

    fn tune(&self, _: &Handwritten, _: &[Played], _: &Schedule) -> Result<String> {
        bail!(NO_TABLES)
    }
}

/// The files of one evaluation.
#[derive(Clone, clap::Args)]
pub struct Weights {
    /// Tuned tables [default: untuned ones]
    #[arg(long)]
    pub tables: Option<PathBuf>,
    /// A network trained on those tables
    #[arg(long)]
    pub network: Option<PathBuf>,
    /// The network was trained to stand alone
    #[arg(long, requires = "network", conflicts_with = "tables")]
    pub alone: bool,
}

impl Weights {
    pub fn evaluator<S: Subject>(&self, subject: &S) -> Result<S::Whole> {
        let base = Some(subject.base(self.tables.as_deref())?).filter(|_| !self.alone);
        let Some(path) = &self.network else {
            return Ok(subject.complete(Learned::without_network(base)));
        };
        let load = || {
            let mut bytes = Vec::new();
            File::open(path)?.take(MOST_WEIGHT_BYTES).read_to_end(&mut bytes)?;
            anyhow::Ok(Learned::new(&subject.start(), base, Network::from_bytes(&bytes)?)?)
        };
        Ok(subject.complete(load().with_context(|| path.display().to_string())?))
    }

    pub fn engine<S: Subject>(&self, subject: &S) -> Result<AlphaBeta<S::Whole, Classic>> {
        Ok(AlphaBeta::new(self.evaluator(subject)?, Classic::new(&subject.start())))
    }
}
