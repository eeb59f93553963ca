//! Supplying whatever the session waits for.

use oddboard_game::{Game, Notation, Player, excerpt};
use oddboard_search::Request;
use oddboard_session::{Ruling, Waiting};

use super::commands::{self, Flow};
use super::error::PlayError;
use super::host::Host;
use super::seats::people;
use crate::layout::sentence;
use crate::screen::Note;

/// The turns after which engines stop, in a game without a draw by repetition and in one with it.
const MOST_TURNS: [usize; 2] = [1_000, 10_000];

/// Plays until the game ends or the players leave.
pub(super) fn run(host: &mut Host) -> Result<(), PlayError> {
    let has_draws = host.session.game().position().repetition_outcome().is_some();
    let most_turns = host.settings.most_turns.unwrap_or(MOST_TURNS[usize::from(has_draws)]);
    let last_ply = host.session.history().len().saturating_add(most_turns);
    let mut flow = Flow::Stay;
    while flow == Flow::Stay {
        let is_spent = host.session.history().len() >= last_ply && people(&host.session).is_empty();
        flow = match host.session.waiting() {
            Waiting::Over => end(host, "nobody can move")?,
            _ if is_spent => end(host, &format!("it stops at the limit of {most_turns} turns"))?,
            Waiting::Engine { seat, request, .. } => search(host, seat, &request)?,
            Waiting::Person(seat) => take_a_line(host, seat, "")?,
            Waiting::Roll(seat) => take_a_line(host, seat, "'s roll")?,
            _ => {
                let due = host.session.due(host.now()).expect("no seat is open, so this is due");
                host.carry_out(Ok(due))?;
                Flow::Stay
            }
        };
    }
    Ok(())
}

fn search(host: &mut Host, seat: Player, request: &Request) -> Result<Flow, PlayError> {
    if host.view.console.redraws() {
        let name = host.session.game().position().player_name(seat);
        host.view.draw(
            &host.session,
            host.now(),
            vec![(Note::Status, format!("{name} is thinking..."))],
        )?;
        if people(&host.session).is_empty() {
            host.off_the_clock(|host| std::thread::sleep(host.settings.pause));
        }
    }
    let heading = host.view.heading(&host.session, host.now());
    let game = host.session.game();
    let engine = host.opponent.get_or_insert_with(|| game.variant().engine());
    let report = heading.ticking(|| engine.choose(game, &host.settings.limit(request)));
    let decision = host.session.rule(Ruling::Engine(report), host.now());
    host.carry_out(Ok(decision.expect("a search gives a move whenever one is allowed")))?;
    Ok(Flow::Stay)
}

fn take_a_line(host: &mut Host, seat: Player, wanted: &str) -> Result<Flow, PlayError> {
    let status = host.view.status(&host.session);
    host.view.draw(&host.session, host.now(), status)?;
    let name = excerpt(&host.session.game().position().player_name(seat));
    let is_attended = host.view.console.is_attended();
    let offers = if is_attended { commands::offers(&host.session) } else { Vec::new() };
    let heading = host.view.heading(&host.session, host.now());
    let line = heading.ticking(|| host.view.ask(&format!("{name}{wanted}> "), offers))?;
    if let Some(fallen_flag) = host.session.due(host.now()) {
        host.carry_out(Ok(fallen_flag))?;
        return Ok(Flow::Stay);
    }
    line.map_or(Ok(Flow::Leave), |line| commands::obey(host, &line))
}

/// A game that has ended can still be looked at, saved or taken back.
fn end(host: &mut Host, why_unfinished: &str) -> Result<Flow, PlayError> {
    let ending = match host.session.outcome() {
        Some(outcome) => sentence(&host.session.game().position().outcome_text(outcome)),
        None => format!("The game is unfinished: {why_unfinished}."),
    };
    host.view.draw(&host.session, host.now(), vec![(Note::Status, ending)])?;
    if !host.has_a_player() {
        return Ok(Flow::Leave);
    }
    let offers = ["undo", "review", "history", "flip", "save", "help", "quit"].map(str::to_owned);
    match host.view.ask("Press Enter to leave, or type review, undo or help> ", offers.into())? {
        Some(line) if !line.is_empty() => commands::obey(host, &line),
        _ => Ok(Flow::Leave),
    }
}
