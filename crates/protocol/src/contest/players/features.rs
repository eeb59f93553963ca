//! What an XBoard program says that it can do.

use std::collections::HashMap;
use std::time::Duration;

use oddboard_game::printable;

use super::process::{Process, Wait};
use super::{Fault, FaultKind, Terms, unknown_variant};
use crate::lines::split_word;

/// The protocol's wait for a program that may know no `feature` command.
const FEATURE_WAIT: Duration = Duration::from_secs(2);

/// The features that are honoured, or that only forbid what is never done.
const ACCEPTED: &str = "ping setboard playother usermove time draw sigint sigterm reuse analyze \
    myname variants colors ics name pause nps debug memory smp option done";

#[derive(Default)]
pub(super) struct Features {
    values: HashMap<String, String>,
    pub(super) options: Vec<String>,
}

impl Features {
    pub(super) fn ask(process: &mut Process) -> Result<Self, Fault> {
        process.send("xboard\nprotover 2");
        let brief = Wait::new(FEATURE_WAIT, "feature");
        let long = process.wait_for("`done=1`");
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

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.get(name) == Some("1")
    }

    pub(super) fn lacks(&self, name: &str) -> bool {
        self.get(name) == Some("0")
    }

    pub(super) fn check(&self, terms: &Terms) -> Result<(), String> {
        let wanted = terms.announced_variant().unwrap_or("normal");
        let is_listed =
            self.get("variants").is_none_or(|all| all.split(',').any(|it| it.trim() == wanted));
        if !is_listed && terms.entrant.variant.is_none() {
            return Err(unknown_variant(wanted));
        }
        if terms.is_set_up && !self.has("setboard") {
            return Err("cannot be given a position: it lacks the `setboard` feature".to_owned());
        }
        // One that says nothing of `nps` is tried, which takes `ping`.
        let may_count_nodes = self.has("nps") || (!self.lacks("nps") && self.has("ping"));
        if terms.limits.nodes.is_some() && (!may_count_nodes || terms.limits.clock.is_some()) {
            return Err("takes a node limit only with the `nps` feature, and no clock".to_owned());
        }
        if terms.limits.time.is_some_and(|time| time.subsec_nanos() > 0) && self.lacks("time") {
            return Err(
                "takes only whole seconds for a move: it lacks the `time` feature".to_owned()
            );
        }
        if terms.limits.clock.is_some() && terms.limits.time.is_some() {
            return Err("the XBoard protocol takes a clock or a time a move, not both".to_owned());
        }
        Ok(())
    }
}
