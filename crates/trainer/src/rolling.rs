//! A game with a die, made to look like its duel, so that it is played, stored and learned as one.

use std::marker::PhantomData;

use fastrand::Rng;
use oddboard_game::{Dice, scramble};
use oddboard_search::{Report, Request, Score, Searcher};

/// An engine for the duel of `G`. It searches every roll, scores their average, and then rolls for
/// its move. The rolls depend on the request's seed and on the ply.
pub(crate) struct Rolling<G, S> {
    searcher: S,
    game: PhantomData<fn() -> G>,
}

impl<G, S> Rolling<G, S> {
    pub(crate) fn new(searcher: S) -> Self {
        Self { searcher, game: PhantomData }
    }
}

impl<G: Dice + From<G::Duel>, S: Searcher<G>> Searcher<G::Duel> for Rolling<G, S> {
    fn search(
        &mut self,
        duel: &G::Duel,
        history: &[u64],
        request: &Request,
        progress: impl FnMut(&Report),
    ) -> Report {
        let root = G::from(duel.clone());
        let mut report = self.searcher.search(&root, history, request, progress);
        let mut die = Rng::with_seed(scramble(request.seed) ^ history.len() as u64);
        // There is one line for each face.
        report.lines = die.choice(report.lines).into_iter().collect();
        for mv in report.lines.iter_mut().flat_map(|line| &mut line.moves) {
            *mv = root.split(*mv).0;
        }
        let chance = report.score.win_chance();
        if 0.0 < chance && chance < 1.0 {
            let logit = (chance / (1.0 - chance)).ln();
            report.score = Score::Centipawns((logit * Score::CENTIPAWNS_PER_LOGIT).round() as i32);
        }
        report
    }

    fn forget(&mut self) {
        self.searcher.forget();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use oddboard_casual::{Casual, Chess};
    use oddboard_eval::Classic;
    use oddboard_game::Notation;
    use oddboard_search::dice::Expectimax;

    use super::*;

    #[test]
    fn the_move_depends_on_the_roll_and_the_score_does_not() {
        let position = Chess::start().parse_position("7k/8/8/3q4/8/2N5/7P/K7 w").unwrap();
        let classic = Classic::new(&position);
        let mut engine = Rolling::<Casual, _>::new(Expectimax::new(classic.clone(), classic));
        let mut request = Request::default().with_depth(1);
        let mut movers = BTreeSet::new();
        let mut scores = Vec::new();
        for seed in 0..20 {
            request.seed = seed;
            let report = engine.search(&position, &[], &request, |_| {});
            movers.insert(position.long_move(report.best().unwrap())[..2].to_owned());
            scores.push(report.score);
        }
        assert_eq!(Vec::from_iter(movers), ["a1", "c3", "h2"]);
        scores.dedup();
        assert!(matches!(scores[..], [Score::Centipawns(_)]), "{scores:?}");
    }
}
