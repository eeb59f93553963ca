//! A program that speaks the XBoard protocol.

use std::time::Duration;

use oddboard_game::{Dialect, Notation, Outcome, excerpt};
use oddboard_referee::Referee;
use oddboard_search::TimeLeft;

use super::features::Features;
use super::process::{Process, Wait};
use super::{
    Contestant, Fault, FaultKind, Relay, Reply, Stop, Terms, Thought, Turn, legal_move,
    offered_option,
};
use crate::lines::split_word;
use crate::settings::{result_code, score_of};

struct XBoard {
    process: Process,
    terms: Terms,
    features: Features,
    relay: Relay,
    pings: u64,
    has_played: bool,
    /// Whether it has left force mode.
    is_playing: bool,
}

pub(super) fn launch(terms: &Terms) -> Result<Box<dyn Contestant>, String> {
    let start = Referee::new(&terms.variant, 0);
    if start.position().frame().is_none() || !start.faces().is_empty() {
        return Err("the XBoard protocol is for games on one flat board, without dice".to_owned());
    }
    let mut process = Process::start(terms)?;
    let features = Features::ask(&mut process).map_err(|fault| fault.detail)?;
    features.check(terms)?;
    for (name, value) in &terms.entrant.options {
        let equals = if value.is_empty() { "" } else { "=" };
        process
            .send(&format!("option {}{equals}{value}", offered_option(&features.options, name)?));
    }
    let mut program = XBoard {
        process,
        terms: terms.clone(),
        features,
        relay: Relay::new(&start, Dialect::XBoard),
        pings: 0,
        has_played: false,
        is_playing: false,
    };
    program.try_limits()?;
    Ok(Box::new(program))
}

impl XBoard {
    /// The commands that set the limits of a game.
    fn limits(&self) -> Vec<String> {
        let limits = self.terms.limits;
        let time = match (limits.clock, limits.time, limits.nodes) {
            (Some(clock), ..) => {
                // The base has to be whole seconds; `time` gives the true clock before each move.
                let base = clock.base.as_millis().div_ceil(1_000);
                format!("level 0 {}:{:02} {}", base / 60, base % 60, clock.increment.as_secs_f64())
            }
            (_, _, Some(nodes)) => format!("st 1\nnps {nodes}"),
            (_, Some(time), _) if time.subsec_nanos() == 0 => format!("st {}", time.as_secs()),
            // `st` takes whole seconds. So each move is a control of its own, and `time` sets it.
            (_, Some(time), _) => {
                let base = time.as_secs() + 1;
                format!("level 1 {}:{:02} 0", base / 60, base % 60)
            }
            _ => format!("st {}", (self.terms.patience.as_secs() / 2).max(1)),
        };
        [time].into_iter().chain(limits.depth.map(|depth| format!("sd {depth}"))).collect()
    }

    /// Refuses a program that answers a command which sets its limits with an error.
    fn try_limits(&mut self) -> Result<(), String> {
        let limits = self.limits().join("\n");
        self.process.send(&limits);
        let refusal = |line: &str| {
            let is_error =
                ["error", "illegal"].iter().any(|it| line.to_lowercase().starts_with(it));
            let subject = split_word(line.rsplit_once(':')?.1.trim()).0;
            let command = limits.lines().find(|sent| is_error && split_word(sent).0 == subject)?;
            Some(format!("cannot keep this limit: it answers `{command}` with `{}`", excerpt(line)))
        };
        self.synchronise(refusal).map_err(|fault| fault.detail)?.map_or(Ok(()), Err)
    }

    /// Waits until all that was sent has been obeyed, if the program can say so. Gives the first
    /// thing that `notice` finds in its lines meanwhile.
    fn synchronise<T>(&mut self, notice: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Fault> {
        if !self.features.has("ping") {
            return Ok(None);
        }
        self.pings += 1;
        self.process.send(&format!("ping {}", self.pings));
        let mut first = None;
        let wait = self.process.wait_for("`pong`");
        loop {
            let (line, _) = self.process.read(&wait)?;
            match split_word(&line) {
                ("pong", number) if number.parse() == Ok(self.pings) => return Ok(first),
                _ => first = first.or_else(|| notice(&line)),
            }
        }
    }

    fn read_reply(&mut self, game: &Referee, wait: &Wait) -> Result<Reply, Stop> {
        let mut thought = Thought::default();
        loop {
            let (line, time) = self.process.read(wait)?;
            objection(&line).map_or(Ok(()), Err)?;
            if let Some(text) = announced_move(&line) {
                return Ok(Reply { mv: legal_move(game, text, Dialect::XBoard)?, time, thought });
            }
            match split_word(&line) {
                // Without `ping`, a claim may be left over from an earlier move or game.
                (result @ ("1-0" | "0-1" | "1/2-1/2"), _) if self.features.has("ping") => {
                    let detail = format!("would not play on, claiming `{}`", excerpt(&line));
                    let fault = Fault::new(FaultKind::Dispute, detail);
                    return Err(if result == "1/2-1/2" {
                        Stop::ClaimsDraw(fault)
                    } else {
                        fault.into()
                    });
                }
                _ => thought = read_thought(&line).unwrap_or(thought),
            }
        }
    }
}

impl Contestant for XBoard {
    fn name(&self) -> Option<&str> {
        self.features.get("myname")
    }

    fn begin(&mut self, game: &Referee) -> Result<(), Fault> {
        // Last words on the game before, such as a resignation, are not about this one.
        self.synchronise(objection)?;
        self.has_played = true;
        self.relay = Relay::new(game, Dialect::XBoard);
        let Self { terms, features, .. } = &*self;
        let mut lines = Vec::new();
        lines.extend(features.has("memory").then(|| format!("memory {}", terms.hash_mb)));
        lines.extend(features.has("smp").then(|| format!("cores {}", terms.threads)));
        lines.push("new".to_owned());
        lines.extend(terms.announced_variant().map(|name| format!("variant {name}")));
        lines.push("force\neasy\npost".to_owned());
        let position = terms.is_set_up.then(|| game.start().write_position(Dialect::XBoard));
        lines.extend(position.map(|position| format!("setboard {position}")));
        lines.extend(self.limits());
        self.process.send(&lines.join("\n"));
        // Its setting up must not slow the other engine's first move.
        self.synchronise(objection)?.map_or(Ok(()), |stop| match stop {
            Stop::Fault(fault) => Err(fault),
            _ => Ok(()),
        })
    }

    fn think(&mut self, game: &Referee, turn: &Turn) -> Result<Reply, Stop> {
        let prefix = if self.features.has("usermove") { "usermove " } else { "" };
        let news = self.relay.news(game).into_iter().map(|text| format!("{prefix}{text}"));
        let mut news: Vec<_> = news.collect();
        // Once it plays a side, the opponent's move starts it, as in XBoard itself. A `force` hard
        // on the heels of its own move makes some programs forget that move.
        let cue = match (self.is_playing, news.len()) {
            (true, 1) => news.remove(0),
            (true, _) => {
                self.process.send("force");
                "go".to_owned()
            }
            _ => "go".to_owned(),
        };
        news.iter().for_each(|line| self.process.send(line));
        self.synchronise(objection)?.map_or(Ok(()), Err)?;
        let centiseconds = |clock: TimeLeft| (clock.remaining.as_millis() / 10).max(1);
        let fraction = self.terms.limits.time.filter(|time| time.subsec_nanos() > 0);
        let clock = turn.clock.or(fraction.map(|time| TimeLeft::new(time, Duration::ZERO)));
        let clocks = clock.filter(|_| !self.features.lacks("time")).map(|own| {
            let other = turn.other_clock.unwrap_or(own);
            format!("time {}\notim {}\n", centiseconds(own), centiseconds(other))
        });
        let wait = self.process.wait_for_move(turn);
        self.process.send(&format!("{}{cue}", clocks.unwrap_or_default()));
        let reply = self.read_reply(game, &wait)?;
        self.relay.pass_on(reply.mv);
        self.is_playing = true;
        Ok(reply)
    }

    fn end(&mut self, outcome: Outcome) {
        let result = result_code(outcome);
        let reason = outcome.reason.id();
        self.process.send(&format!("result {result} {{{reason}}}\nforce"));
        self.is_playing = false;
    }

    fn is_used_up(&self) -> bool {
        self.has_played && self.features.lacks("reuse")
    }
}

/// The move of `move e2e4`, or of the protocol's older `1. ... e2e4`.
fn announced_move(line: &str) -> Option<&str> {
    let (first, rest) = split_word(line);
    match split_word(rest) {
        _ if first == "move" => Some(rest),
        ("...", text) if first.trim_end_matches('.').parse::<u32>().is_ok() => Some(text),
        _ => None,
    }
}

/// Why the game cannot go on, if `line` resigns it or rejects a move or a position.
fn objection(line: &str) -> Option<Stop> {
    let lower = line.to_ascii_lowercase();
    let (word, rest) = split_word(&lower);
    if word == "resign" || (["1-0", "0-1"].contains(&word) && rest.contains("resign")) {
        return Some(Stop::Resigns);
    }
    let rejects = ["illegal move", "error (illegal", "error (ambiguous", "tellusererror illegal"];
    // A command that it does not know may be rejected as a move too.
    let subject = lower.rsplit_once(':').map_or("", |(_, subject)| subject.trim());
    let is_command = subject.contains(' ') && !subject.starts_with("usermove")
        || ["easy", "post"].contains(&subject);
    (rejects.iter().any(|start| lower.starts_with(start)) && !is_command).then(|| {
        Fault::new(FaultKind::Dispute, format!("rejected legal play: `{}`", excerpt(line))).into()
    })
}

/// A line of thinking output: depth, score, time and nodes.
fn read_thought(line: &str) -> Option<Thought> {
    let mut words = line.split_whitespace();
    let depth = words.next()?.trim_end_matches(['.', '&', '+', '-']).parse().ok()?;
    let score = score_of(words.next()?.parse().ok()?);
    Some(Thought { depth, score: Some(score), nodes: words.nth(1)?.parse().ok()? })
}
