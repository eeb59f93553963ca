//! A program that speaks the XBoard protocol.

use std::collections::HashMap;
use std::time::Duration;

use oddboard_game::{Dialect, Notation, Outcome, excerpt, printable};
use oddboard_referee::Referee;
use oddboard_search::TimeLeft;

use super::process::{Process, Wait};
use super::{
    Contestant, Fault, FaultKind, Relay, Reply, Stop, Terms, Thought, Turn, legal_move,
    offered_option, unknown_variant,
};
use crate::lines::split_word;
use crate::settings::{result_code, score_of};

/// The protocol's wait for a program that may know no `feature` command.
const FEATURE_WAIT: Duration = Duration::from_secs(2);

/// The features that are honoured, or that only forbid what is never done.
const ACCEPTED: &str = "ping setboard playother usermove time draw sigint sigterm reuse analyze \
    myname variants colors ics name pause nps debug memory smp option done";

struct XBoard {
    process: Process,
    terms: Terms,
    features: Features,
    relay: Relay,
    pings: u64,
    has_played: bool,
}

#[derive(Default)]
struct Features {
    values: HashMap<String, String>,
    options: Vec<String>,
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
    let (terms, relay) = (terms.clone(), Relay::new(&start, Dialect::XBoard));
    Ok(Box::new(XBoard { process, terms, features, relay, pings: 0, has_played: false }))
}

impl Features {
    fn ask(process: &mut Process) -> Result<Self, Fault> {
        process.send("xboard\nprotover 2");
        let (brief, long) = (Wait::new(FEATURE_WAIT, "feature"), process.wait_for("`done=1`"));
        let mut features = Self::default();
        while features.get("done") != Some("1") {
            let has_asked_for_time = features.get("done").is_some();
            match process.read(if has_asked_for_time { &long } else { &brief }) {
                Ok((line, _)) => features.hear(&printable(&line), process),
                Err(fault) if fault.kind == FaultKind::Hang && !has_asked_for_time => break,
                Err(fault) => return Err(fault),
            }
        }
        process.forgive();
        Ok(features)
    }

    fn hear(&mut self, line: &str, process: &mut Process) {
        let ("feature", mut rest) = split_word(line) else { return };
        while let Some((name, after)) = rest.split_once('=') {
            let value;
            (value, rest) = match after.strip_prefix('"') {
                Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                None => split_word(after),
            };
            let name = name.trim();
            let is_known = ACCEPTED.split(' ').any(|known| known == name) || value == "0";
            process.send(&format!("{} {name}", if is_known { "accepted" } else { "rejected" }));
            if name == "option" {
                self.options.extend(value.split(" -").next().map(str::to_owned));
            }
            self.values.insert(name.to_owned(), value.to_owned());
        }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    fn has(&self, name: &str) -> bool {
        self.get(name) == Some("1")
    }

    fn lacks(&self, name: &str) -> bool {
        self.get(name) == Some("0")
    }

    fn check(&self, terms: &Terms) -> Result<(), String> {
        let wanted = terms.announced_variant().unwrap_or("normal");
        let is_listed =
            self.get("variants").is_none_or(|all| all.split(',').any(|it| it.trim() == wanted));
        if !is_listed && terms.entrant.variant.is_none() {
            return Err(unknown_variant(wanted));
        }
        if terms.is_set_up && !self.has("setboard") {
            return Err("cannot be given a position: it lacks the `setboard` feature".to_owned());
        }
        if terms.limits.nodes.is_some() && (self.lacks("nps") || terms.limits.clock.is_some()) {
            return Err("takes a node limit only with the `nps` feature, and no clock".to_owned());
        }
        if terms.limits.clock.is_some() && terms.limits.time.is_some() {
            return Err("the XBoard protocol takes a clock or a time a move, not both".to_owned());
        }
        Ok(())
    }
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
            (_, Some(time), _) => format!("st {}", time.as_secs_f64()),
            _ => format!("st {}", (self.terms.patience.as_secs() / 2).max(1)),
        };
        [time].into_iter().chain(limits.depth.map(|depth| format!("sd {depth}"))).collect()
    }

    /// Waits until all that was sent has been obeyed, if the program can say so, and gives its
    /// first objection.
    fn synchronise(&mut self) -> Result<Option<Stop>, Fault> {
        if !self.features.has("ping") {
            return Ok(None);
        }
        self.pings += 1;
        self.process.send(&format!("ping {}", self.pings));
        let (mut first, wait) = (None, self.process.wait_for("`pong`"));
        loop {
            let (line, _) = self.process.read(&wait)?;
            match split_word(&line) {
                ("pong", number) if number.parse() == Ok(self.pings) => return Ok(first),
                _ => first = first.or_else(|| objection(&line)),
            }
        }
    }

    fn read_reply(&mut self, game: &Referee, wait: &Wait) -> Result<Reply, Stop> {
        let mut thought = Thought::default();
        loop {
            let (line, time) = self.process.read(wait)?;
            objection(&line).map_or(Ok(()), Err)?;
            match split_word(&line) {
                ("move", text) => {
                    return Ok(Reply {
                        mv: legal_move(game, text, Dialect::XBoard)?,
                        time,
                        thought,
                    });
                }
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
        self.synchronise()?;
        (self.has_played, self.relay) = (true, Relay::new(game, Dialect::XBoard));
        let Self { terms, features, .. } = &*self;
        let mut lines = Vec::new();
        lines.extend(features.has("memory").then(|| format!("memory {}", terms.hash_mb)));
        lines.extend(features.has("smp").then(|| format!("cores {}", terms.threads)));
        lines.push("new".to_owned());
        lines.extend(terms.announced_variant().map(|name| format!("variant {name}")));
        lines.push("force\neasy\npost\ncomputer".to_owned());
        let position = terms.is_set_up.then(|| game.start().write_position(Dialect::XBoard));
        lines.extend(position.map(|position| format!("setboard {position}")));
        lines.extend(self.limits());
        self.process.send(&lines.join("\n"));
        // Its setting up must not slow the other engine's first move.
        self.synchronise()?.map_or(Ok(()), |stop| match stop {
            Stop::Fault(fault) => Err(fault),
            _ => Ok(()),
        })
    }

    fn think(&mut self, game: &Referee, turn: &Turn) -> Result<Reply, Stop> {
        let prefix = if self.features.has("usermove") { "usermove " } else { "" };
        for text in self.relay.news(game) {
            self.process.send(&format!("{prefix}{text}"));
        }
        self.synchronise()?.map_or(Ok(()), Err)?;
        let centiseconds = |clock: TimeLeft| (clock.remaining.as_millis() / 10).max(1);
        let clocks = turn.clock.filter(|_| !self.features.lacks("time")).map(|own| {
            let other = turn.other_clock.unwrap_or(own);
            format!("time {}\notim {}\n", centiseconds(own), centiseconds(other))
        });
        let wait = self.process.wait_for_move(turn);
        self.process.send(&format!("{}go", clocks.unwrap_or_default()));
        let reply = self.read_reply(game, &wait)?;
        self.process.send("force");
        self.relay.pass_on(reply.mv);
        Ok(reply)
    }

    fn end(&mut self, outcome: Outcome) {
        let result = result_code(outcome);
        self.process.send(&format!("result {result} {{{}}}", outcome.reason.id()));
    }

    fn is_used_up(&self) -> bool {
        self.has_played && self.features.lacks("reuse")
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
        || ["easy", "post", "computer"].contains(&subject);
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
