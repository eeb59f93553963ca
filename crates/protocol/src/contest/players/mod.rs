//! The three kinds of engine that a match can seat.

mod features;
mod own;
mod process;
mod tether;
mod uci;
mod xboard;

use std::fmt;
use std::io::Write;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use oddboard_game::{Dialect, Move, Notation, Outcome, excerpt, read_move};
use oddboard_referee::{Referee, TimeControl, Variant};
use oddboard_search::{Level, Score, TimeLeft};

use super::entrant::Kind;
use super::{Entrant, Fault, FaultKind, Limits, Match, MatchError};

/// The clock of an engine that nothing else limits.
const USUAL_CLOCK: TimeControl =
    TimeControl::new(Duration::from_secs(10), Duration::from_millis(100));

type Log = Arc<Mutex<Box<dyn Write + Send>>>;

/// An engine at the board. After a [`Fault`] it is replaced.
pub(super) trait Contestant: Send {
    /// What it calls itself.
    fn name(&self) -> Option<&str>;

    /// Gets ready for `game`, off the clock.
    fn begin(&mut self, game: &Referee) -> Result<(), Fault>;

    /// Chooses a move.
    fn think(&mut self, game: &Referee, turn: &Turn) -> Result<Reply, Stop>;

    /// Hears how the game ended.
    fn end(&mut self, _outcome: Outcome) {}

    /// Whether it cannot play another game.
    fn is_used_up(&self) -> bool {
        false
    }
}

pub(super) fn launch(terms: &Terms) -> Result<Box<dyn Contestant>, MatchError> {
    let launched = match terms.entrant.kind {
        Kind::Own(level) => Ok(own::launch(terms, level)),
        Kind::Uci => uci::launch(terms),
        Kind::XBoard => xboard::launch(terms),
    };
    launched.map_err(|cause| MatchError::Engine { engine: terms.entrant.text.clone(), cause })
}

/// An entrant, with all that it leaves to the match filled in.
#[derive(Clone)]
pub(super) struct Terms {
    pub(super) entrant: Entrant,
    pub(super) limits: Limits,
    variant: Variant,
    is_standard: bool,
    /// Whether the games begin elsewhere than at the variant's start.
    is_set_up: bool,
    threads: usize,
    hash_mb: usize,
    patience: Duration,
    log: Option<Log>,
}

impl Terms {
    pub(super) fn new(plan: &Match, entrant: &Entrant, log: Option<Log>) -> Self {
        let given = [entrant.limits, plan.limits].into_iter().find(|it| *it != Limits::default());
        let limits_itself = matches!(entrant.kind, Kind::Own(level) if level != Level::Max);
        let clock = (!limits_itself).then_some(USUAL_CLOCK);
        let variant = plan.start.variant().clone();
        Self {
            entrant: entrant.clone(),
            limits: given.unwrap_or(Limits { clock, ..Limits::default() }),
            is_standard: plan.is_standard,
            is_set_up: plan.start.start().position_text() != variant.start().position_text(),
            variant,
            threads: entrant.threads.unwrap_or(plan.threads),
            hash_mb: entrant.hash_mb.unwrap_or(plan.hash_mb),
            patience: plan.patience,
            log,
        }
    }

    /// The name by which a program has to be told the game, unless it assumes it.
    fn announced_variant(&self) -> Option<&str> {
        let usual = (!self.is_standard).then(|| crate::offer::protocol_name(&self.variant));
        self.entrant.variant.as_deref().or(usual)
    }
}

/// The time for one move.
pub(super) struct Turn {
    pub(super) clock: Option<TimeLeft>,
    pub(super) other_clock: Option<TimeLeft>,
    /// Any longer loses on time.
    pub(super) allowed: Option<Duration>,
}

impl Turn {
    pub(super) fn overrun(&self) -> Fault {
        let allowed = self.allowed.unwrap_or_default().as_millis();
        Fault::new(FaultKind::Flag, format!("made no move in the {allowed} ms that it had"))
    }
}

/// Why an engine has made no move.
pub(super) enum Stop {
    Fault(Fault),
    Resigns,
    /// It will not play on, in what it takes for a draw.
    ClaimsDraw(Fault),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

/// A move, and how it was found. Its `Display` is a record's comment, such as `+0.31/12 0.084s`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reply {
    pub(super) mv: Move,
    pub(super) time: Duration,
    pub(super) thought: Thought,
}

/// What an engine has said of its search.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Thought {
    pub(super) score: Option<Score>,
    pub(super) depth: u32,
    pub(super) nodes: u64,
}

impl Thought {
    /// The depth, unless the game is so plainly won or drawn that depth comes for free.
    pub(super) fn telling_depth(&self) -> Option<u32> {
        let is_settled = matches!(self.score?, Score::Mate(_) | Score::Centipawns(0));
        (!is_settled && self.depth > 0).then_some(self.depth)
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(score) = self.thought.score {
            write!(f, "{score}/{} ", self.thought.depth)?;
        }
        write!(f, "{:.3}s", self.time.as_secs_f64())
    }
}

/// The move that a program has named.
fn legal_move(game: &Referee, text: &str, dialect: Dialect) -> Result<Move, Fault> {
    read_move(game.position(), text, dialect).map_err(|_| {
        let text = excerpt(text);
        let position = game.position().write_position(dialect);
        Fault::new(
            FaultKind::IllegalMove,
            format!("played the illegal move `{text}` in {position}"),
        )
    })
}

/// The moves of a game that a program has yet to hear of.
struct Relay {
    /// The game as far as it has heard.
    heard: Referee,
    dialect: Dialect,
}

impl Relay {
    fn new(game: &Referee, dialect: Dialect) -> Self {
        Self { heard: Referee::from_position(game.variant(), game.start().clone(), 0), dialect }
    }

    fn news(&mut self, game: &Referee) -> Vec<String> {
        let unheard = &game.moves()[self.heard.moves().len()..];
        unheard.iter().map(|&mv| self.pass_on(mv)).collect()
    }

    fn pass_on(&mut self, mv: Move) -> String {
        let text = match (mv, self.dialect) {
            (Move::NULL, Dialect::XBoard) => "@@@@".to_owned(),
            (Move::NULL, _) => "0000".to_owned(),
            _ => self.heard.position().write_move(mv, self.dialect),
        };
        self.heard.replay(mv).expect("the referee has accepted this move");
        text
    }
}

/// The program's own spelling of an option that the user has named.
fn offered_option<'a>(offered: &'a [String], name: &str) -> Result<&'a str, String> {
    let found = offered.iter().find(|option| option.eq_ignore_ascii_case(name));
    found.map(String::as_str).ok_or_else(|| {
        format!("has no option `{}`; its options are: {}", excerpt(name), offered.join(", "))
    })
}

fn unknown_variant(name: &str) -> String {
    format!("does not play `{}`; if it has another name for it, add variant=NAME", excerpt(name))
}
