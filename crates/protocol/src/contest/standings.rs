//! The results of a match so far.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;

use super::summary::Effort;
use super::{Fault, FaultKind, Pairs, Sprt, Summary};

const REPEATS: &str = "Warning: some games repeat others, so the Elo counts each distinct pair once.\n\
    For distinct games, use more opening plies, a limit of time, or engines that differ.";

/// The results so far, for the first engine. Its `Display` is the final report.
#[derive(Clone, Debug)]
pub struct Standings {
    names: [String; 2],
    planned: usize,
    sprt: Option<Sprt>,
    /// Losses, draws and wins.
    results: [usize; 3],
    /// A pair that repeats an earlier one tells nothing new, and is left out.
    pairs: Pairs,
    /// The half points and the fingerprint of each game whose twin is still being played, by pair.
    unpaired: HashMap<usize, (usize, u64)>,
    distinct_games: HashSet<u64>,
    distinct_pairs: HashSet<[u64; 2]>,
    /// The name of the first seat, and its half points in the distinct games.
    first_seat: (String, usize),
    endings: BTreeMap<String, usize>,
    /// With the number of the game.
    faults: [Vec<(usize, Fault)>; 2],
    efforts: [Effort; 2],
}

impl Standings {
    /// The standings before the first of `planned` games.
    #[doc(hidden)]
    pub fn new(names: [String; 2], planned: usize, sprt: Option<Sprt>) -> Self {
        Self {
            names,
            planned,
            sprt,
            results: [0; 3],
            pairs: Pairs::default(),
            unpaired: HashMap::new(),
            distinct_games: HashSet::new(),
            distinct_pairs: HashSet::new(),
            first_seat: Default::default(),
            endings: BTreeMap::new(),
            faults: Default::default(),
            efforts: Default::default(),
        }
    }

    /// Counts one more game.
    #[doc(hidden)]
    pub fn add(&mut self, game: &Summary) {
        self.results[game.half_points] += 1;
        self.add_to_pair(game);
        if self.distinct_games.insert(game.fingerprint) {
            self.first_seat.0.clone_from(&game.first_seat.0);
            self.first_seat.1 += game.first_seat.1;
        }
        *self.endings.entry(game.ending.clone()).or_default() += 1;
        if let Some((engine, fault)) = &game.fault {
            self.faults[*engine].push((game.index + 1, fault.clone()));
        }
        for (sum, effort) in self.efforts.iter_mut().zip(game.efforts) {
            sum.add(effort);
        }
    }

    fn add_to_pair(&mut self, game: &Summary) {
        let pair = game.index / 2;
        let Some((twins_points, twin)) = self.unpaired.remove(&pair) else {
            self.unpaired.insert(pair, (game.half_points, game.fingerprint));
            return;
        };
        let mut both = [game.fingerprint, twin];
        both.rotate_left(game.index % 2);
        if self.distinct_pairs.insert(both) {
            self.pairs.0[twins_points + game.half_points] += 1;
        }
    }

    /// The number of games played.
    pub fn games(&self) -> usize {
        self.results.iter().sum()
    }

    /// The first engine's points: one for a win, and a half for a draw.
    pub fn points(&self) -> f64 {
        self.results[2] as f64 + self.results[1] as f64 / 2.0
    }

    /// The results of the pairs that are complete, without those that repeat an earlier one.
    pub fn pairs(&self) -> Pairs {
        self.pairs
    }

    /// The faults of the first engine and of the second, each with the number of its game.
    pub fn faults(&self) -> [&[(usize, Fault)]; 2] {
        [&self.faults[0], &self.faults[1]]
    }

    pub(super) fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|sprt| sprt.verdict(&self.pairs).is_some())
    }

    /// The standings in one line.
    pub fn progress(&self) -> String {
        let elo = self.pairs.elo().map(|elo| format!(", Elo {elo}"));
        let ratio = self.sprt.map(|sprt| format!(", LLR {:+.2}", sprt.ratio(&self.pairs)));
        let extras: String = elo.into_iter().chain(ratio).collect();
        format!("{}/{}: {}{extras}", self.games(), self.planned, self.tally())
    }

    fn tally(&self) -> String {
        let [losses, draws, wins] = self.results;
        let share = 100.0 * self.points() / self.games().max(1) as f64;
        format!("+{wins} ={draws} -{losses} ({share:.1}%)")
    }

    fn write_engine(&self, f: &mut fmt::Formatter<'_>, engine: usize) -> fmt::Result {
        let faults = &self.faults[engine];
        let effort = self.efforts[engine];
        let counts = FaultKind::ALL.map(|kind| {
            format!("{kind} {}", faults.iter().filter(|(_, fault)| fault.kind == kind).count())
        });
        writeln!(f, "{}\n  {}", self.names[engine], counts.join(", "))?;
        if effort.moves > 0 {
            writeln!(f, "  {effort}")?;
        }
        faults.iter().try_for_each(|(game, fault)| writeln!(f, "  game {game}: {}", fault.detail))
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = &self.names;
        writeln!(f, "{first} against {second}: {} in {} games", self.tally(), self.games())?;
        if let Some(elo) = self.pairs.elo() {
            writeln!(f, "Elo {elo}, with 95% confidence")?;
            writeln!(f, "Pairs with 0, ½, 1, 1½ and 2 points: {:?}", self.pairs.0)?;
        }
        if let Some(sprt) = self.sprt {
            writeln!(f, "{}", sprt.describe(&self.pairs))?;
        }
        let distinct = self.distinct_games.len();
        let (name, half_points) = &self.first_seat;
        if distinct > 0 {
            let share = 50.0 * *half_points as f64 / distinct as f64;
            writeln!(f, "Distinct games: {distinct}, in which {name} scores {share:.1}%")?;
        }
        if distinct < self.games() {
            writeln!(f, "{REPEATS}")?;
        }
        let endings: Vec<_> = self.endings.iter().map(|(id, n)| format!("{id} {n}")).collect();
        writeln!(f, "Endings: {}", endings.join(", "))?;
        (0..2).try_for_each(|engine| self.write_engine(f, engine))
    }
}
