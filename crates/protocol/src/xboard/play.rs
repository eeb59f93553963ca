//! Starting searches, and acting on what they find.

use std::io::{self, Write};
use std::time::Duration;

use oddboard_game::{Dialect, Game, Move, Notation, Outcome, Reason};
use oddboard_referee::Position;
use oddboard_search::{Level, Report, Request};

use super::{Activity, Mode, Session};
use crate::settings::{centipawns, result_code};
use crate::thinker::line_text;

/// The search for a hint, when no reply is expected.
const HINT_NODES: u64 = 50_000;
const HINT_TIME: Duration = Duration::from_secs(1);

impl<W: Write> Session<'_, W> {
    pub(super) fn enter(&mut self, mode: Mode) -> io::Result<()> {
        self.rest();
        self.mode = mode;
        if mode == Mode::Force {
            self.excluded.clear();
        }
        self.restart_analysis()
    }

    pub(super) fn position_changed(&mut self) -> io::Result<()> {
        self.rest();
        self.excluded.clear();
        self.expected = None;
        self.restart_analysis()
    }

    pub(super) fn restart_analysis(&mut self) -> io::Result<()> {
        if self.mode != Mode::Analysing || self.is_lost {
            return Ok(());
        }
        self.rest();
        self.report = None;
        let mut request = self.request();
        request.level = Level::Max;
        let is_all_excluded = request.only.is_empty() && !self.excluded.is_empty();
        if is_all_excluded { Ok(()) } else { self.search(Activity::Analysing, request) }
    }

    /// Moves, even in a draw that could be claimed: the GUI has asked for a move.
    pub(super) fn go(&mut self) -> io::Result<()> {
        self.mode = Mode::Playing(self.game.position().turn());
        let mut request = self.request();
        self.timing.limit(&mut request, self.game.moves().len(), &self.settings);
        self.search(Activity::Moving, request)
    }

    /// Replies to the opponent's move, if the engine is playing and the game goes on.
    pub(super) fn answer_move(&mut self) -> io::Result<()> {
        match self.mode {
            Mode::Playing(_) if self.result().is_some() => self.announce_result(),
            Mode::Playing(side) if side == self.game.position().turn() => self.go(),
            _ => Ok(()),
        }
    }

    pub(super) fn hint(&mut self) -> io::Result<()> {
        if self.mode == Mode::Analysing {
            return self.show_hint(self.report.as_ref().and_then(Report::best));
        }
        if self.expected.is_some() {
            return self.show_hint(self.expected);
        }
        let mut request = self.request().with_nodes(HINT_NODES).with_time(HINT_TIME);
        request.level = Level::Max;
        self.search(Activity::Hinting, request)
    }

    fn request(&self) -> Request {
        let mut request = self.settings.request(&self.game);
        request.only = self.game.position().legal_moves().into_vec();
        request.only.retain(|mv| !self.excluded.contains(mv));
        request
    }

    fn search(&mut self, activity: Activity, request: Request) -> io::Result<()> {
        self.activity = activity;
        self.thinker.search(self.game.clone(), request, activity == Activity::Analysing)
    }

    pub(super) fn show_progress(&mut self, report: Report) -> io::Result<()> {
        let is_shown = match self.activity {
            Activity::Moving | Activity::Hurrying => self.posts,
            Activity::Analysing => true,
            _ => return Ok(()),
        };
        if is_shown {
            self.say(thinking(self.game.position(), &report))?;
        }
        self.report = Some(report);
        Ok(())
    }

    pub(super) fn show_status(&mut self) -> io::Result<()> {
        let Some(report) = &self.report else { return Ok(()) };
        if self.mode != Mode::Analysing {
            return Ok(());
        }
        let time = report.elapsed.as_millis() / 10;
        let moves = self.game.position().count_moves();
        self.say(format!("stat01: {time} {} {} 0 {moves}", report.nodes, report.depth))
    }

    pub(super) fn conclude(&mut self, report: Report) -> io::Result<()> {
        if self.report.as_ref() != Some(&report) {
            self.show_progress(report.clone())?;
        }
        match std::mem::replace(&mut self.activity, Activity::Idle) {
            Activity::Moving | Activity::Hurrying => self.make_move(&report),
            Activity::Hinting => self.show_hint(report.best()),
            _ => Ok(()),
        }
    }

    fn show_hint(&mut self, hint: Option<Move>) -> io::Result<()> {
        let Some(mv) = hint else { return Ok(()) };
        self.say(format!("Hint: {}", self.game.position().write_move(mv, Dialect::XBoard)))
    }

    fn make_move(&mut self, report: &Report) -> io::Result<()> {
        let Some(mv) = report.best() else { return self.announce_result() };
        let text = self.game.position().write_move(mv, Dialect::XBoard);
        self.timing.charge(report, self.game.moves().len());
        self.game.replay(mv).expect("the search gives a legal move");
        self.position_changed()?;
        // The protocol's way to claim a draw that the move brings about, before the reply spoils it.
        let is_claim = |it: Outcome| [Reason::Repetition, Reason::FiftyMoves].contains(&it.reason);
        if self.result().is_some_and(is_claim) || self.is_drawn_only_for_us() {
            self.say("offer draw")?;
        }
        self.say(format!("move {text}"))?;
        if self.result().is_some() {
            return self.announce_result();
        }
        self.expected = report.lines[0].moves.get(1).copied();
        self.ponder()
    }

    fn ponder(&mut self) -> io::Result<()> {
        let Some(reply) = self.expected else { return Ok(()) };
        if !self.ponders || self.settings.level != Level::Max {
            return Ok(());
        }
        let mut game = self.game.clone();
        game.replay(reply).expect("the search gives a legal line");
        self.activity = Activity::Pondering;
        let request = self.settings.request(&game);
        self.thinker.search(game, request, false)
    }

    /// XBoard knows which material is dead only in its own game, and forfeits an engine that claims more.
    pub(super) fn is_drawn_only_for_us(&self) -> bool {
        self.game.variant().name() != self.offer.standard().name()
            && self.game.outcome().is_some_and(|it| it.reason == Reason::DeadPosition)
    }

    /// The result that the engine may claim.
    fn result(&self) -> Option<Outcome> {
        if self.is_drawn_only_for_us() { None } else { self.game.outcome() }
    }

    fn announce_result(&mut self) -> io::Result<()> {
        let Some(outcome) = self.result() else { return Ok(()) };
        let comment = self.game.position().outcome_text(outcome);
        self.say(format!("{} {{{comment}}}", result_code(outcome)))
    }
}

/// The thinking output of `report`. A GUI takes the last line for the engine's opinion.
fn thinking(root: &Position, report: &Report) -> String {
    let Report { depth, nodes, .. } = report;
    let time = report.elapsed.as_millis() / 10;
    let text = |score, moves: &str| format!("{depth} {} {time} {nodes} {moves}", centipawns(score));
    if report.lines.is_empty() {
        return text(report.score, "(no legal move)");
    }
    let lines = report.lines.iter().rev();
    let lines = lines.map(|line| text(line.score, &line_text(root, &line.moves, Dialect::XBoard)));
    lines.collect::<Vec<_>>().join("\n")
}
