//! A program that speaks UCI.

use oddboard_game::{Dialect, Game, Notation, printable};
use oddboard_referee::Referee;
use oddboard_search::{Score, TimeLeft};

use super::process::Process;
use super::{
    Contestant, Fault, Limits, Relay, Reply, Stop, Terms, Thought, Turn, legal_move,
    offered_option, unknown_variant,
};
use crate::lines::split_word;

const VARIANT_OPTION: &str = "UCI_Variant";

struct Uci {
    process: Process,
    name: Option<String>,
    limits: Limits,
    is_set_up: bool,
    relay: Relay,
    /// The `position` command, which grows with the game.
    position: String,
}

/// What a program says in answer to `uci`.
#[derive(Default)]
struct Introduction {
    name: Option<String>,
    options: Vec<String>,
    variants: Vec<String>,
}

pub(super) fn launch(terms: &Terms) -> Result<Box<dyn Contestant>, String> {
    if !Referee::new(&terms.variant, 0).faces().is_empty() {
        return Err("UCI has no way to tell an engine the roll of a die".to_owned());
    }
    let mut process = Process::start(terms)?;
    let introduction = Introduction::ask(&mut process).map_err(|fault| fault.detail)?;
    for (name, value) in introduction.settings(terms)? {
        let value = if value.is_empty() { value } else { format!(" value {value}") };
        process.send(&format!("setoption name {name}{value}"));
    }
    synchronise(&mut process).map_err(|fault| fault.detail)?;
    Ok(Box::new(Uci {
        process,
        name: introduction.name,
        limits: terms.limits,
        is_set_up: terms.is_set_up,
        relay: Relay::new(&Referee::new(&terms.variant, 0), Dialect::Uci),
        position: String::new(),
    }))
}

impl Introduction {
    fn ask(process: &mut Process) -> Result<Self, Fault> {
        process.send("uci");
        let mut heard = Self::default();
        let wait = process.wait_for("`uciok`");
        loop {
            let (line, _) = process.read(&wait)?;
            let line = printable(&line);
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["uciok", ..] => return Ok(heard),
                ["id", "name", ref name @ ..] => heard.name = Some(name.join(" ")),
                ["option", "name", ref words @ ..] => heard.add_option(words),
                _ => {}
            }
        }
    }

    fn add_option(&mut self, words: &[&str]) {
        let name = words.split(|&word| word == "type").next().unwrap_or_default().join(" ");
        if name.eq_ignore_ascii_case(VARIANT_OPTION) {
            let choices = words.windows(2).filter(|pair| pair[0] == "var");
            self.variants = choices.map(|pair| pair[1].to_owned()).collect();
        }
        self.options.push(name);
    }

    /// The options to set, in order: the user's may add to the variants.
    fn settings(&self, terms: &Terms) -> Result<Vec<(&str, String)>, String> {
        let usual = [("Threads", terms.threads), ("Hash", terms.hash_mb)].into_iter();
        let offered = |name| offered_option(&self.options, name);
        let mut settings: Vec<_> = usual
            .filter_map(|(name, value)| Some((offered(name).ok()?, value.to_string())))
            .collect();
        for (name, value) in &terms.entrant.options {
            settings.push((offered(name)?, value.clone()));
        }
        let wanted = terms.announced_variant().unwrap_or(terms.variant.name());
        let listed = self.variants.iter().find(|name| name.eq_ignore_ascii_case(wanted));
        // A name that the user gives is trusted, since one loaded from a file is not listed.
        match (listed.or(terms.entrant.variant.as_ref()), offered(VARIANT_OPTION)) {
            (Some(name), Ok(option)) => settings.push((option, name.clone())),
            (None, _) if !terms.is_standard => return Err(unknown_variant(wanted)),
            _ => {}
        }
        Ok(settings)
    }
}

fn synchronise(process: &mut Process) -> Result<(), Fault> {
    process.send("isready");
    let wait = process.wait_for("`readyok`");
    while process.read(&wait)?.0 != "readyok" {}
    Ok(())
}

impl Contestant for Uci {
    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn begin(&mut self, game: &Referee) -> Result<(), Fault> {
        self.relay = Relay::new(game, Dialect::Uci);
        self.position = if self.is_set_up {
            format!("position fen {}", game.start().write_position(Dialect::Uci))
        } else {
            "position startpos".to_owned()
        };
        self.process.send("ucinewgame");
        synchronise(&mut self.process)
    }

    fn think(&mut self, game: &Referee, turn: &Turn) -> Result<Reply, Stop> {
        if self.relay.heard.moves().is_empty() && !game.moves().is_empty() {
            self.position += " moves";
        }
        self.position.extend(self.relay.news(game).iter().flat_map(|text| [" ", text]));
        let go = go_command(self.limits, turn, game.position().turn().index() == 0);
        let mut thought = Thought::default();
        let wait = self.process.wait_for_move(turn);
        self.process.send(&format!("{}\n{go}", self.position));
        loop {
            let (line, time) = self.process.read(&wait)?;
            match split_word(&line) {
                ("info", rest) => thought = updated(thought, rest),
                ("bestmove", rest) => {
                    let mv = legal_move(game, split_word(rest).0, Dialect::Uci)?;
                    return Ok(Reply { mv, time, thought });
                }
                _ => {}
            }
        }
    }
}

fn go_command(limits: Limits, turn: &Turn, is_white: bool) -> String {
    let mut go = "go".to_owned();
    if let Some(own) = turn.clock {
        let other = turn.other_clock.unwrap_or(own);
        let [white, black] = if is_white { [own, other] } else { [other, own] };
        // Some engines take a time of 0 for no limit.
        let time = |clock: TimeLeft| clock.remaining.as_millis().max(1);
        go += &format!(" wtime {} btime {}", time(white), time(black));
        go +=
            &format!(" winc {} binc {}", white.increment.as_millis(), black.increment.as_millis());
    }
    go.extend(limits.time.map(|time| format!(" movetime {}", time.as_millis())));
    go.extend(limits.nodes.map(|nodes| format!(" nodes {nodes}")));
    go.extend(limits.depth.map(|depth| format!(" depth {depth}")));
    go
}

/// `thought`, with what the text after `info` says of the best line.
fn updated(thought: Thought, info: &str) -> Thought {
    let mut new = thought;
    let mut depth = None;
    let mut words = info.split_whitespace().take_while(|&word| word != "string" && word != "pv");
    while let Some(word) = words.next() {
        let mut number = || words.next().and_then(|word| word.parse::<i64>().ok());
        let score = match word {
            "multipv" if number() != Some(1) => return thought,
            "cp" => number().map(|it| Score::Centipawns(it as i32)),
            "mate" => number().map(|it| Score::Mate(it as i32)),
            "depth" => {
                depth = number();
                None
            }
            "nodes" => {
                new.nodes = number().map_or(new.nodes, i64::unsigned_abs);
                None
            }
            _ => None,
        };
        if score.is_some() {
            new.score = score;
            new.depth = depth.map_or(new.depth, |depth| depth as u32);
        }
    }
    new
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follows_the_best_line_only() {
        let lines = [
            "depth 7 seldepth 9 multipv 1 score mate -3 nodes 500 pv e2e4",
            "depth 7 multipv 2 score cp 15 nodes 600 pv d2d4",
            "depth 8 currmove e2e4",
            "string cp 99 nodes 1",
        ];
        let thought = lines.into_iter().fold(Thought::default(), updated);
        assert_eq!(thought, Thought { score: Some(Score::Mate(-3)), depth: 7, nodes: 500 });
    }
}
