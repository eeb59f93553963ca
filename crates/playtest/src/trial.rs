//! One game of the engine against itself.

use std::hash::{DefaultHasher, Hash, Hasher};

use fastrand::Rng;
use oddboard_game::{Game, Move, Outcome, Reason};
use oddboard_referee::{Engine, Referee};
use oddboard_search::{Request, Score};
use oddboard_session::{Action, Holder, Moment, Participant, Session, Setup, Waiting};

use crate::army::{Armies, armies};

/// A game that is this long is called a draw.
pub(crate) const MOST_PLIES: usize = 600;
/// In a fair game's first plies, any of the few best moves may be played.
const OPENING_PLIES: usize = 10;
const OPENING_CHOICES: usize = 4;
/// How much of the chance of winning such a move may give away.
const OPENING_SLACK: f64 = 0.03;
/// A game at odds begins with so many random plies, which take what they can.
const SKIRMISH_PLIES: std::ops::Range<usize> = 12..60;
/// A skirmish is tried again until the engine gives its loser this chance, at most so often.
const SKIRMISH_HOPE: (f64, usize) = (0.2, 12);
/// A position is settled once the armies have stood for this many plies.
const SETTLED_PLIES: usize = 3;

/// What one game has shown.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    /// Whether it began with a random skirmish, and so tells only of the pieces' values.
    pub is_at_odds: bool,
    pub outcome: Outcome,
    pub plies: usize,
    /// The same for games with the same moves.
    pub fingerprint: u64,
    /// The armies of its settled positions, each with the number of those.
    pub settled: Vec<(Armies, usize)>,
}

impl Trial {
    /// The first player's points.
    pub(crate) fn score(&self) -> f64 {
        self.outcome.winner.map_or(0.5, |winner| f64::from(winner.index() == 0))
    }
}

/// An engine that plays both sides.
pub(crate) struct Tester {
    engine: Engine,
    request: Request,
}

impl Tester {
    pub(crate) fn new(start: &Referee, nodes: u64) -> Self {
        let mut request = Request::default().with_nodes(nodes);
        request.hash_mb = (nodes >> 14).clamp(1, 64) as usize;
        Self { engine: start.variant().engine(), request }
    }

    /// The game that `seed` gives.
    pub(crate) fn play(&mut self, start: &Referee, seed: u64, is_at_odds: bool) -> Trial {
        self.engine.forget();
        self.request.seed = seed;
        let mut rng = Rng::with_seed(seed);
        let mut opening = Referee::from_position(start.variant(), start.position().clone(), seed);
        if is_at_odds {
            opening = self.open_skirmish(&opening, &mut rng);
        }
        let both = Participant::new("");
        let now = Moment::default();
        let seats = vec![Holder::named("", &both); 2];
        let mut session = Session::new(Setup::new(&opening, seats, now)).expect("it has two seats");
        let mut stretches: Vec<(Armies, usize)> = Vec::new();
        while session.history().len() < MOST_PLIES {
            let decision = match session.waiting() {
                Waiting::Person(_) => {
                    let is_free = !is_at_odds && session.history().len() < OPENING_PLIES;
                    let mv = self.choose(session.game(), is_free, &mut rng);
                    mv.and_then(|mv| session.decide(&both, Action::Move(mv), now).ok())
                }
                _ => session.due(now),
            };
            let Some(decision) = decision else { break };
            session.apply(decision);
            let armies = armies(session.game().position());
            match stretches.last_mut() {
                Some((last, plies)) if *last == armies => *plies += 1,
                _ => stretches.push((armies, 1)),
            }
        }
        stretches.retain(|&(_, plies)| plies >= SETTLED_PLIES);
        let mut hasher = DefaultHasher::new();
        session.game().moves().hash(&mut hasher);
        Trial {
            is_at_odds,
            outcome: session.outcome().unwrap_or(Outcome::draw(Reason::Length)),
            plies: session.history().len(),
            fingerprint: hasher.finish(),
            settled: stretches,
        }
    }

    /// The best move or, if the choice `is_free`, one that is nearly as good.
    fn choose(&mut self, game: &Referee, is_free: bool, rng: &mut Rng) -> Option<Move> {
        let mut request = self.request.clone();
        if is_free {
            request.lines = OPENING_CHOICES;
            request.nodes = request.nodes.map(|nodes| nodes.saturating_mul(2));
        }
        let mut lines = self.engine.choose(game, &request).lines;
        let best = lines.first()?.score;
        lines.retain(|line| match best {
            Score::Mate(_) => line.score == best,
            _ => line.score.win_chance() >= best.win_chance() - OPENING_SLACK,
        });
        lines[rng.u32(..lines.len() as u32) as usize].moves.first().copied()
    }

    /// The game after the most even of a few skirmishes.
    fn open_skirmish(&mut self, start: &Referee, rng: &mut Rng) -> Referee {
        let (least_hope, tries) = SKIRMISH_HOPE;
        let mut best = (0.0, start.clone());
        for _ in 0..tries {
            let game = skirmish(start, rng);
            let chance = self.engine.choose(&game, &self.request).score.win_chance();
            let hope = chance.min(1.0 - chance);
            if hope > best.0 {
                best = (hope, game);
            }
            if hope >= least_hope {
                break;
            }
        }
        best.1
    }
}

/// Random moves, of which those that take are preferred. They stop short of the game's end.
fn skirmish(start: &Referee, rng: &mut Rng) -> Referee {
    const TRIES: usize = 8;
    let pieces = |armies: Armies| armies.values().flatten().sum::<i32>();
    let mut game = start.clone();
    for _ in 0..rng.usize(SKIRMISH_PLIES) {
        let mut moves = game.allowed_moves();
        rng.shuffle(&mut moves);
        let tried = moves.iter().take(TRIES).map(|&mv| (mv, game.position().after(mv)));
        let going_on = tried.filter(|(_, next)| next.outcome().is_none() && next.count_moves() > 0);
        let Some((mv, _)) = going_on.min_by_key(|(_, next)| pieces(armies(next))) else { break };
        game.replay(mv).expect("an allowed move is legal");
    }
    game
}
