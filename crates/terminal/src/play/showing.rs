//! The commands that only show something.

use std::collections::BTreeMap;

use oddboard_game::{Game, Marks, Move, Notation, Scene, Square, excerpt, printable};
use oddboard_referee::Position;
use oddboard_session::Waiting;

use super::error::PlayError;
use super::host::Host;
use super::view::View;
use crate::layout::{self, sentence};
use crate::lessons::lessons;
use crate::material::{figures, squares};
use crate::review::Review;

const ROLL_FIRST: &str = "That depends on the roll, so type it first.";

pub(super) fn help(host: &mut Host, commands: &[(&str, &str)]) -> Result<(), PlayError> {
    let intro = "A move is the piece's capital letter (none for a pawn) and the square that it \
        goes to, or else the square that it leaves and the one that it goes to. Signs such as \
        x and + may be left out. Tab completes, and the up arrow brings back a line.";
    let scene = host.session.game().start().scene();
    let width = host.view.console.width().min(80);
    let kinds: BTreeMap<_, _> = figures(&scene).map(|it| (&it.name, it.letter)).collect();
    let legend = kinds.iter().map(|(name, letter)| printable(&format!("{letter} {name}")));
    let paragraphs = [layout::wrap(intro, width), layout::fill(legend, "   ", width)];
    let text: String = paragraphs.iter().map(|lines| lines.join("\n") + "\n\n").collect();
    page(&mut host.view, &[text + &layout::command_table(commands)])
}

pub(super) fn history(view: &mut View) -> Result<(), PlayError> {
    let moves = view.sheet.rounds.join(" ");
    view.tell_all(vec![if moves.is_empty() { "No move yet.".to_owned() } else { moves }])
}

pub(super) fn position(host: &mut Host) -> Result<(), PlayError> {
    host.view.tell_all(vec![host.session.game().position().position_text()])
}

pub(super) fn rules(host: &mut Host, topic: &str) -> Result<(), PlayError> {
    let style = host.view.console.style(host.view.viewer(&host.session));
    match lessons(host.session.game().position().guide(), topic, &style) {
        Ok(blocks) => page(&mut host.view, &blocks),
        Err(topics) => host.view.tell_all(vec![sentence(&topics)]),
    }
}

/// Steps through the game so far, from the ply with this `number` or else from its start.
pub(super) fn review(host: &mut Host, number: &str) -> Result<(), PlayError> {
    let title = format!("{}: review", host.view.title);
    let mut review = Review::new(host.session.record(), title, number.parse().unwrap_or(0));
    review.viewer = host.view.viewer(&host.session);
    review.run(host.view.console)?;
    host.view.invalidate();
    Ok(())
}

pub(super) fn hint(host: &mut Host) -> Result<(), PlayError> {
    let game = host.session.game();
    let Some(mv) = host.adviser.hint(game) else { return Ok(()) };
    mark(&mut host.view, game.position(), &[mv]);
    host.view.tell(format!("Hint: {}", game.position().short_move(mv)))
}

pub(super) fn evaluation(host: &mut Host) -> Result<(), PlayError> {
    if let Waiting::Roll(_) = host.session.waiting() {
        return host.view.tell(ROLL_FIRST);
    }
    host.view.tell(host.adviser.evaluate(host.session.game()))
}

pub(super) fn analysis(host: &mut Host, seconds: &str) -> Result<(), PlayError> {
    if let Waiting::Roll(_) = host.session.waiting() {
        return host.view.tell(ROLL_FIRST);
    }
    let view = &mut host.view;
    let game = host.session.game();
    let lines =
        host.adviser.analyse(game, &view.sheet.cursor, seconds, view.console.width(), view.room);
    view.tell_all(lines)
}

/// Lists every allowed move, or marks those from the square or panel called `name`.
pub(super) fn moves(host: &mut Host, name: &str) -> Result<(), PlayError> {
    let position = host.session.game().position();
    let allowed = host.session.game().allowed_moves();
    if name.is_empty() {
        return host.view.tell_all(vec![format!("Moves: {}", listed(position, &allowed))]);
    }
    let scene = position.scene();
    let square = square_named(&scene, name);
    let figure = square.and_then(|square| Some((square, square.figure.as_ref()?)));
    let subject =
        figure.map_or(excerpt(name), |(on, it)| format!("The {} on {}", it.name, on.name));
    let own = moves_from(position, &allowed, name);
    if !own.is_empty() {
        mark(&mut host.view, position, &own);
        return host.view.tell_all(vec![format!("{subject} can play {}", listed(position, &own))]);
    }
    match figure {
        Some((_, it)) if it.owner != position.turn() => threats(host, &subject, name),
        Some(_) if moves_from(position, &position.legal_moves(), name).is_empty() => {
            host.view.tell(format!("{subject} has no legal move."))
        }
        Some(_) => host.view.tell(format!("{subject} may not move on this roll.")),
        None if square.is_some() => host.view.tell(format!("No piece stands on {subject}.")),
        None => host.view.tell(format!("There is no square `{subject}` with anything to move.")),
    }
}

/// Shows what an opponent's piece could do, were it that side's turn.
fn threats(host: &mut Host, subject: &str, name: &str) -> Result<(), PlayError> {
    let Some(passed) = host.session.game().position().after_null() else {
        return host.view.tell(format!("{subject} is not yours."));
    };
    let theirs = moves_from(&passed, &passed.legal_moves(), name);
    if theirs.is_empty() {
        return host.view.tell(format!("{subject} is not yours, and has no move."));
    }
    mark(&mut host.view, &passed, &theirs);
    host.view.tell_all(vec![format!(
        "{subject} is not yours. It could play {}",
        listed(&passed, &theirs)
    )])
}

fn mark(view: &mut View, position: &Position, moves: &[Move]) {
    for gesture in moves.iter().map(|&mv| position.gesture(mv)) {
        view.marks.extend(gesture.from.map(|from| (from, Marks::SELECTED)));
        view.marks.extend(gesture.to.map(|to| (to, Marks::TARGET)));
    }
}

fn page(view: &mut View, blocks: &[String]) -> Result<(), PlayError> {
    if view.console.is_attended() {
        view.invalidate();
    }
    Ok(view.console.page(blocks)?)
}

fn square_named<'a>(scene: &'a Scene, name: &str) -> Option<&'a Square> {
    scene.square(name).or_else(|| squares(scene).find(|it| it.name.eq_ignore_ascii_case(name)))
}

fn moves_from(position: &Position, moves: &[Move], name: &str) -> Vec<Move> {
    let leaves =
        |mv: &Move| position.gesture(*mv).from.is_some_and(|it| it.eq_ignore_ascii_case(name));
    moves.iter().copied().filter(leaves).collect()
}

fn listed(position: &Position, moves: &[Move]) -> String {
    let mut texts: Vec<String> = moves.iter().map(|&mv| position.short_move(mv)).collect();
    texts.sort();
    texts.dedup();
    texts.join(", ")
}
