//! The `go` command.

use std::time::Duration;

use oddboard_game::{Dialect, Game, excerpt, read_move};
use oddboard_referee::Referee;
use oddboard_search::{Level, Request};

use crate::settings::Settings;

const WITH_NUMBER: [&str; 10] =
    ["wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime", "perft"];

/// What a `go` asks for. It always has to be answered, so its bad words are only reported.
pub(super) struct Go {
    pub(super) request: Request,
    pub(super) infinite: bool,
    pub(super) perft: Option<u32>,
    pub(super) complaints: Vec<String>,
}

impl Go {
    pub(super) fn read(text: &str, game: &Referee, settings: &Settings) -> Self {
        let request = settings.request(game);
        let mut go = Self { request, infinite: false, perft: None, complaints: Vec::new() };
        let mut numbers = Vec::new();
        let mut lists_moves = false;
        let mut words = text.split_whitespace().peekable();
        while let Some(word) = words.next() {
            match word {
                "infinite" => go.infinite = true,
                "ponder" => go.request.signal.set_pondering(true),
                "searchmoves" => lists_moves = true,
                _ if WITH_NUMBER.contains(&word) => {
                    let value = words.next_if(|next| !WITH_NUMBER.contains(next));
                    let number = value.and_then(number).unwrap_or_else(|| {
                        let found = excerpt(value.unwrap_or_default());
                        go.complaints.push(format!("`{word}` needs a number, not `{found}`"));
                        0
                    });
                    numbers.push((word, number));
                }
                _ if lists_moves => match read_move(game.position(), word, Dialect::Uci) {
                    Ok(mv) => go.request.only.push(mv),
                    Err(error) => go.complaints.push(format!("searchmoves: {error}")),
                },
                _ => go.complaints.push(format!("`go` has no `{}`", excerpt(word))),
            }
        }
        go.limit(&numbers, game.position().turn().index() == 0, settings);
        go
    }

    fn limit(&mut self, numbers: &[(&str, u64)], is_white: bool, settings: &Settings) {
        let find = |name: &str| numbers.iter().rfind(|(word, _)| *word == name).map(|&(_, it)| it);
        let count = |name: &str| find(name).map(|it| u32::try_from(it).unwrap_or(u32::MAX));
        let time = |name: &str| find(name).map(Duration::from_millis);
        let [own, increment, other] =
            if is_white { ["wtime", "winc", "btime"] } else { ["btime", "binc", "wtime"] };
        let request = &mut self.request;
        request.depth = count("depth");
        request.nodes = find("nodes");
        request.mate = count("mate").map(|moves| moves.max(1));
        request.time = time("movetime");
        // With only the opponent's clock, that is a better guess than endless time.
        request.clock = time(own).or(time(other)).map(|remaining| {
            let mut clock = settings.clock(remaining, time(increment).unwrap_or_default());
            clock.moves_to_go = count("movestogo").filter(|&moves| moves > 0);
            clock
        });
        self.perft = count("perft");
    }

    /// Whether it comes to an end by itself.
    pub(super) fn is_limited(&self) -> bool {
        let Request { level, depth, nodes, time, clock, mate, .. } = self.request;
        let counts = [depth, mate, self.perft].iter().any(Option::is_some) || nodes.is_some();
        counts || time.is_some() || clock.is_some() || level != Level::Max
    }
}

/// GUIs send a negative time once a flag has fallen, and some send fractions.
fn number(word: &str) -> Option<u64> {
    word.parse().ok().or_else(|| word.parse::<f64>().ok().map(|value| value as u64))
}

#[cfg(test)]
mod tests {
    use oddboard_catalog::Games;
    use oddboard_referee::Catalog;

    use super::*;

    fn after(moves: &str, text: &str) -> Go {
        let mut game = Referee::new(&Games::builtin().find(&"chess".into()).unwrap(), 0);
        game.replay_text(moves).unwrap();
        Go::read(text, &game, &Settings::default())
    }

    #[test]
    fn takes_the_movers_clock_less_the_overhead() {
        let text = "wtime 600000 btime 100 winc 5000 binc 7 movestogo 3";
        for (moves, remaining, increment) in [("", 599_970, 5_000), ("e4", 70, 7)] {
            let clock = after(moves, text).request.clock.unwrap();
            assert_eq!(clock.remaining, Duration::from_millis(remaining));
            assert_eq!(clock.increment, Duration::from_millis(increment));
            assert_eq!(clock.moves_to_go, Some(3));
        }
        assert_eq!(after("", "wtime -40").request.clock.unwrap().remaining, Duration::ZERO);
    }

    #[test]
    fn reads_limits_after_searchmoves_and_past_bad_words() {
        let go = after("", "fast searchmoves e2e4 e2e5 d2d4 depth nodes 99999999999999999999999");
        assert_eq!((go.request.only.len(), go.complaints.len()), (2, 3));
        assert_eq!((go.request.depth, go.request.nodes), (Some(0), Some(u64::MAX)));
    }
}
