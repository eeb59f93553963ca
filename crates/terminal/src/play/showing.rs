//! The commands that only show something.

use std::collections::BTreeMap;
use std::time::Duration;

use oddboard_game::{Game, Marks, Move, Notation, Scene, Square, excerpt, printable};
use oddboard_record::Cursor;
use oddboard_referee::Position;
use oddboard_search::{Level, Request};

use super::PlayError;
use super::session::Session;
use crate::layout::{self, alternatives};

/// The longest wait for a hint.
const HINT_TIME: Duration = Duration::from_secs(3);

/// The most lines that fit under any board. A longer answer gets a page of its own.
const NEWS_ROWS: usize = 4;

impl Session<'_, '_> {
    pub fn show_help(&mut self) -> Result<(), PlayError> {
        let intro = "A move is the piece's capital letter (none for a pawn) and the square that it \
            goes to, or else the square that it leaves and the one that it goes to. Signs such as \
            x and + may be left out. Tab completes moves and commands, and the up arrow brings \
            back a line.";
        let (scene, width) = (self.game.start().scene(), self.console.width().min(80));
        let figures = squares(&scene).filter_map(|square| square.figure.as_ref());
        let kinds: BTreeMap<_, _> = figures.map(|it| (&it.name, it.letter)).collect();
        let legend = kinds.iter().map(|(name, letter)| printable(&format!("{letter} {name}")));
        let paragraphs = [layout::wrap(intro, width), layout::fill(legend, "   ", width)];
        let mut text: String = paragraphs.iter().map(|lines| lines.join("\n") + "\n\n").collect();
        text.extend(self.commands().map(|(usage, effect)| format!("  {usage:<16}{effect}\n")));
        self.page(&[text])
    }

    pub fn show_history(&mut self) -> Result<(), PlayError> {
        let cursor = Cursor::new(self.game.start().clone());
        let rounds = layout::rounds(cursor, self.game.moves().iter().copied());
        self.tell_or_page(&if rounds.is_empty() { "No move yet.".into() } else { rounds.join(" ") })
    }

    /// Pages through the lessons whose headings have `topic` in them.
    pub fn show_rules(&mut self, topic: &str) -> Result<(), PlayError> {
        let (mut guide, style) = (self.game.position().guide(), self.console.style(self.viewer()));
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
            return self
                .tell(format!("The rules have no such topic. Try {}.", alternatives(&topics)));
        }
        self.page(&blocks)
    }

    pub fn show_hint(&mut self) -> Result<(), PlayError> {
        let adviser = self.adviser.get_or_insert_with(|| self.game.variant().engine());
        let report = adviser.choose(&self.game, &Request::at(Level::Master).with_time(HINT_TIME));
        let Some(mv) = report.best() else { return Ok(()) };
        let position = self.game.position().clone();
        self.mark(&position, &[mv]);
        self.tell(format!("Hint: {}", position.short_move(mv)))
    }

    /// Lists every allowed move, or marks those from the square or panel called `name`.
    pub fn show_moves(&mut self, name: &str) -> Result<(), PlayError> {
        let (position, allowed) = (self.game.position().clone(), self.game.allowed_moves());
        if name.is_empty() {
            return self.tell_or_page(&format!("Moves: {}", listed(&position, &allowed)));
        }
        let scene = position.scene();
        let square = square_named(&scene, name);
        let figure = square.and_then(|square| Some((square, square.figure.as_ref()?)));
        let subject =
            figure.map_or(excerpt(name), |(on, it)| format!("The {} on {}", it.name, on.name));
        let own = moves_from(&position, &allowed, name);
        if !own.is_empty() {
            self.mark(&position, &own);
            return self.tell_or_page(&format!("{subject} can play {}", listed(&position, &own)));
        }
        match figure {
            Some((_, it)) if it.owner != position.turn() => self.show_threats(&subject, name),
            Some(_) if moves_from(&position, &position.legal_moves(), name).is_empty() => {
                self.tell(format!("{subject} has no legal move."))
            }
            Some(_) => self.tell(format!("{subject} may not move on this roll.")),
            None if square.is_some() => self.tell(format!("No piece stands on {subject}.")),
            None => self.tell(format!("There is no square `{subject}` with anything to move.")),
        }
    }

    /// Shows what an opponent's piece could do, were it that side's turn.
    fn show_threats(&mut self, subject: &str, name: &str) -> Result<(), PlayError> {
        let Some(passed) = self.game.position().after_null() else {
            return self.tell(format!("{subject} is not yours."));
        };
        let theirs = moves_from(&passed, &passed.legal_moves(), name);
        if theirs.is_empty() {
            return self.tell(format!("{subject} is not yours, and has no move."));
        }
        self.mark(&passed, &theirs);
        self.tell_or_page(&format!(
            "{subject} is not yours. It could play {}",
            listed(&passed, &theirs)
        ))
    }

    fn mark(&mut self, position: &Position, moves: &[Move]) {
        for gesture in moves.iter().map(|&mv| position.gesture(mv)) {
            self.view.marks.extend(gesture.from.map(|from| (from, Marks::SELECTED)));
            self.view.marks.extend(gesture.to.map(|to| (to, Marks::TARGET)));
        }
    }

    fn tell_or_page(&mut self, text: &str) -> Result<(), PlayError> {
        let lines = layout::wrap(text, self.console.width());
        if lines.len() <= NEWS_ROWS || !self.console.is_attended() {
            return self.tell(text);
        }
        self.page(&[lines.join("\n") + "\n"])
    }

    fn page(&mut self, blocks: &[String]) -> Result<(), PlayError> {
        if self.console.is_attended() {
            self.view.invalidate();
        }
        Ok(self.console.page(blocks)?)
    }
}

pub(super) fn squares(scene: &Scene) -> impl Iterator<Item = &Square> {
    scene.panels.iter().flat_map(|panel| &panel.squares)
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
