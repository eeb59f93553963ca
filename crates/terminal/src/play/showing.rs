//! The commands that only show something.

use std::collections::BTreeMap;
use std::time::Duration;

use oddboard_game::{Game, Marks, Move, Notation, Scene, Square, excerpt, printable};
use oddboard_referee::Position;
use oddboard_search::{Level, Request};

use super::error::PlayError;
use super::host::Host;
use super::view::{View, squares};
use crate::layout::{self, alternatives};

/// The longest wait for a hint.
const HINT_TIME: Duration = Duration::from_secs(3);

/// The most lines that fit under any board. A longer answer gets a page of its own.
const NEWS_ROWS: usize = 4;

pub(super) fn show_help(host: &mut Host, commands: &[(&str, &str)]) -> Result<(), PlayError> {
    let intro = "A move is the piece's capital letter (none for a pawn) and the square that it \
        goes to, or else the square that it leaves and the one that it goes to. Signs such as \
        x and + may be left out. Tab completes moves and commands, and the up arrow brings \
        back a line.";
    let scene = host.session.game().start().scene();
    let width = host.view.console.width().min(80);
    let figures = squares(&scene).filter_map(|square| square.figure.as_ref());
    let kinds: BTreeMap<_, _> = figures.map(|it| (&it.name, it.letter)).collect();
    let legend = kinds.iter().map(|(name, letter)| printable(&format!("{letter} {name}")));
    let paragraphs = [layout::wrap(intro, width), layout::fill(legend, "   ", width)];
    let mut text: String = paragraphs.iter().map(|lines| lines.join("\n") + "\n\n").collect();
    text.extend(commands.iter().map(|(usage, effect)| format!("  {usage:<16}{effect}\n")));
    page(&mut host.view, &[text])
}

pub(super) fn show_history(view: &mut View) -> Result<(), PlayError> {
    let moves = view.sheet.rounds().join(" ");
    tell_or_page(view, if moves.is_empty() { "No move yet." } else { &moves })
}

/// Pages through the lessons whose headings have `topic` in them.
pub(super) fn show_rules(host: &mut Host, topic: &str) -> Result<(), PlayError> {
    let mut guide = host.session.game().position().guide();
    let style = host.view.console.style(host.view.viewer(&host.session));
    let lessons = std::mem::take(&mut guide.sections);
    let opening = oddboard_render::guide_text(&guide, &style);
    let mut blocks = if topic.is_empty() { vec![opening.clone()] } else { Vec::new() };
    let topic = topic.to_lowercase();
    for lesson in lessons.iter().filter(|it| it.heading.to_lowercase().contains(&topic)) {
        guide.sections = vec![lesson.clone()];
        let text = oddboard_render::guide_text(&guide, &style);
        blocks.push(text.strip_prefix(&opening).unwrap_or(&text).to_owned());
    }
    if blocks.is_empty() {
        let topics: Vec<_> = lessons.iter().map(|it| it.heading.to_lowercase()).collect();
        return host
            .view
            .tell(format!("The rules have no such topic. Try {}.", alternatives(&topics)));
    }
    page(&mut host.view, &blocks)
}

pub(super) fn show_hint(host: &mut Host) -> Result<(), PlayError> {
    let adviser = host.adviser.get_or_insert_with(|| host.session.game().variant().engine());
    let report =
        adviser.choose(host.session.game(), &Request::at(Level::Master).with_time(HINT_TIME));
    let Some(mv) = report.best() else { return Ok(()) };
    let position = host.session.game().position();
    mark(&mut host.view, position, &[mv]);
    host.view.tell(format!("Hint: {}", position.short_move(mv)))
}

/// Lists every allowed move, or marks those from the square or panel called `name`.
pub(super) fn show_moves(host: &mut Host, name: &str) -> Result<(), PlayError> {
    let position = host.session.game().position();
    let allowed = host.session.game().allowed_moves();
    if name.is_empty() {
        return tell_or_page(&mut host.view, &format!("Moves: {}", listed(position, &allowed)));
    }
    let scene = position.scene();
    let square = square_named(&scene, name);
    let figure = square.and_then(|square| Some((square, square.figure.as_ref()?)));
    let subject =
        figure.map_or(excerpt(name), |(on, it)| format!("The {} on {}", it.name, on.name));
    let own = moves_from(position, &allowed, name);
    if !own.is_empty() {
        mark(&mut host.view, position, &own);
        return tell_or_page(
            &mut host.view,
            &format!("{subject} can play {}", listed(position, &own)),
        );
    }
    match figure {
        Some((_, it)) if it.owner != position.turn() => show_threats(host, &subject, name),
        Some(_) if moves_from(position, &position.legal_moves(), name).is_empty() => {
            host.view.tell(format!("{subject} has no legal move."))
        }
        Some(_) => host.view.tell(format!("{subject} may not move on this roll.")),
        None if square.is_some() => host.view.tell(format!("No piece stands on {subject}.")),
        None => host.view.tell(format!("There is no square `{subject}` with anything to move.")),
    }
}

/// Shows what an opponent's piece could do, were it that side's turn.
fn show_threats(host: &mut Host, subject: &str, name: &str) -> Result<(), PlayError> {
    let Some(passed) = host.session.game().position().after_null() else {
        return host.view.tell(format!("{subject} is not yours."));
    };
    let theirs = moves_from(&passed, &passed.legal_moves(), name);
    if theirs.is_empty() {
        return host.view.tell(format!("{subject} is not yours, and has no move."));
    }
    mark(&mut host.view, &passed, &theirs);
    tell_or_page(
        &mut host.view,
        &format!("{subject} is not yours. It could play {}", listed(&passed, &theirs)),
    )
}

fn mark(view: &mut View, position: &Position, moves: &[Move]) {
    for gesture in moves.iter().map(|&mv| position.gesture(mv)) {
        view.marks.extend(gesture.from.map(|from| (from, Marks::SELECTED)));
        view.marks.extend(gesture.to.map(|to| (to, Marks::TARGET)));
    }
}

fn tell_or_page(view: &mut View, text: &str) -> Result<(), PlayError> {
    let lines = layout::wrap(text, view.console.width());
    if lines.len() <= NEWS_ROWS || !view.console.is_attended() {
        return view.tell(text);
    }
    page(view, &[lines.join("\n") + "\n"])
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
