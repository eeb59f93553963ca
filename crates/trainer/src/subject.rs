//! How each game's evaluation is put together from files.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use oddboard_casual::Casual;
use oddboard_chess::Chess;
use oddboard_declared::{Estimate, Position};
use oddboard_eval::{Classic, Endings, Learned, Network, Tables};
use oddboard_game::{Attacks, Dice, Evaluator, Notation, Placement};
use oddboard_referee::Variant;
use oddboard_search::dice::{self, Expectimax};
use oddboard_search::{AlphaBeta, Searcher};
use oddboard_trid::TriD;
use oddboard_trid_eval::Handwritten;

use crate::rolling::Rolling;
use crate::{Played, Schedule, Threats, tune};

const MOST_WEIGHT_BYTES: u64 = 16 << 20;

/// A game that can be trained.
pub trait Subject: Sized {
    /// Its position.
    type Game: Placement + Notation;
    /// The evaluation under the network.
    type Base: Evaluator<Self::Game> + Sync;
    /// The evaluation as the engine uses it.
    type Whole: Evaluator<Self::Game> + Sync;

    /// What the search adds to an evaluation, in a game with a die.
    const THREATS: Option<Threats<Self::Game>> = None;

    /// The game of `variant`, if it is of this kind.
    fn of(variant: &Variant) -> Option<Self>;
    /// Its usual first position.
    fn start(&self) -> Self::Game;
    /// The evaluation with these tables, or else untuned ones.
    fn base(&self, tables: Option<&Path>) -> Result<Self::Base>;
    /// Adds what is not learned.
    fn complete(&self, learned: Learned<Option<Self::Base>>) -> Self::Whole;
    /// The text of better tables.
    fn tune(&self, base: &Self::Base, games: &[Played], schedule: &Schedule) -> Result<String>;

    /// The engine that plays with `evaluator`. One that is `full_width` prunes nothing.
    fn engine(&self, evaluator: Self::Whole, full_width: bool) -> impl Searcher<Self::Game> {
        let engine = AlphaBeta::new(evaluator, Classic::new(&self.start()));
        if full_width { engine.full_width() } else { engine }
    }
}

/// Work that can be done on any game that can be trained.
pub trait Task {
    /// What it makes.
    type Output;

    /// Does the work. Shards and networks know the game as `name`.
    fn run(&self, name: &str, subject: &impl Subject) -> Result<Self::Output>;
}

/// Runs `task` on the game of `variant`, with its type recovered.
pub fn run_task<T: Task>(variant: &Variant, task: &T) -> Result<T::Output> {
    use oddboard_orthodox::{Declared, Position};

    let runners: [Runner<T>; 9] = [
        run_as::<Flat<oddboard_tencubed::TenCubed>, T>,
        run_as::<Flat<oddboard_omega::Omega>, T>,
        run_as::<Flat<Chess>, T>,
        run_as::<Flat<Position<Declared<u64>>>, T>,
        run_as::<Flat<Position<Declared<u128>>>, T>,
        run_as::<General<1>, T>,
        run_as::<General<2>, T>,
        run_as::<Stacked, T>,
        run_as::<Diced, T>,
    ];
    match runners.iter().find_map(|run| run(variant, task)) {
        Some(result) => result,
        None => bail!("{} has no network to train", variant.choice().id()),
    }
}

type Runner<T> = fn(&Variant, &T) -> Option<Result<<T as Task>::Output>>;

/// Runs `task`, if `variant` is a game of this kind. One from a file goes by its section.
fn run_as<S: Subject, T: Task>(variant: &Variant, task: &T) -> Option<Result<T::Output>> {
    let subject = S::of(variant)?;
    let name = variant.choice().game.as_deref().unwrap_or(variant.name());
    Some(task.run(name, &subject))
}

struct Flat<G>(G);

impl<G: Attacks + Notation> Subject for Flat<G> {
    type Game = G;
    type Base = Tables;
    type Whole = Endings<Learned<Option<Tables>>>;

    fn of(variant: &Variant) -> Option<Self> {
        variant.start().downcast().cloned().map(Self)
    }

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

/// Casual Chess, whose games are kept without their rolls.
struct Diced(Flat<Chess>);

impl Subject for Diced {
    type Game = Chess;
    type Base = Tables;
    type Whole = Endings<Learned<Option<Tables>>>;

    const THREATS: Option<Threats<Chess>> =
        Some(|position| dice::worth_of_threats(&Casual::from(position.clone())));

    fn of(variant: &Variant) -> Option<Self> {
        let start: &Casual = variant.start().downcast()?;
        Some(Self(Flat(start.duel().clone())))
    }

    fn start(&self) -> Chess {
        self.0.start()
    }

    fn base(&self, tables: Option<&Path>) -> Result<Tables> {
        self.0.base(tables)
    }

    fn complete(&self, learned: Learned<Option<Tables>>) -> Self::Whole {
        self.0.complete(learned)
    }

    fn tune(&self, _: &Tables, _: &[Played], _: &Schedule) -> Result<String> {
        bail!("a game with a die has no tables of its own: tune those of chess, or use `fit`")
    }

    fn engine(&self, evaluator: Self::Whole, full_width: bool) -> impl Searcher<Chess> {
        let engine = Expectimax::new(evaluator, Classic::new(&self.start()));
        Rolling::<Casual, _>::new(if full_width { engine.without_pruning() } else { engine })
    }
}

/// A game whose evaluation `B` is written by hand or estimated from its rules, and has no tables.
struct Untuned<G, B>(G, PhantomData<B>);

type Stacked = Untuned<TriD, Handwritten>;
/// A declared game that the general generator plays.
type General<const WORDS: usize> = Untuned<Position<WORDS>, Estimate<WORDS>>;

/// An evaluation that needs only its game.
trait Untrained<G>: Evaluator<G> + Sync {
    fn of(start: &G) -> Self;
}

impl Untrained<TriD> for Handwritten {
    fn of(_: &TriD) -> Self {
        Self::default()
    }
}

impl<const WORDS: usize> Untrained<Position<WORDS>> for Estimate<WORDS> {
    fn of(start: &Position<WORDS>) -> Self {
        Self::new(start)
    }
}

const NO_TABLES: &str = "this game's evaluation has no tables: train a network with `fit`";

impl<G: Placement + Notation, B: Untrained<G>> Subject for Untuned<G, B> {
    type Game = G;
    type Base = B;
    type Whole = Learned<Option<B>>;

    fn of(variant: &Variant) -> Option<Self> {
        Some(Self(variant.start().downcast().cloned()?, PhantomData))
    }

    fn start(&self) -> G {
        self.0.clone()
    }

    fn base(&self, tables: Option<&Path>) -> Result<B> {
        match tables {
            Some(_) => bail!(NO_TABLES),
            None => Ok(B::of(&self.0)),
        }
    }

    fn complete(&self, learned: Learned<Option<B>>) -> Self::Whole {
        learned
    }

    fn tune(&self, _: &B, _: &[Played], _: &Schedule) -> Result<String> {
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
    /// The evaluation that these files make.
    pub fn evaluator<S: Subject>(&self, subject: &S) -> Result<S::Whole> {
        let base = Some(subject.base(self.tables.as_deref())?).filter(|_| !self.alone);
        let Some(path) = &self.network else {
            return Ok(subject.complete(Learned::without_network(base)));
        };
        let bytes = oddboard_files::read_bytes(path, MOST_WEIGHT_BYTES)?;
        let network = Network::from_bytes(&bytes);
        let learned = network.and_then(|network| Learned::new(&subject.start(), base, network));
        Ok(subject.complete(learned.with_context(|| path.display().to_string())?))
    }

    /// The engine that evaluates with these files.
    pub fn engine<'a, S: Subject>(
        &self,
        subject: &'a S,
    ) -> Result<impl Searcher<S::Game> + use<'a, S>> {
        Ok(subject.engine(self.evaluator(subject)?, false))
    }
}
