//! Scenes as text for a terminal.

mod board;
mod canvas;
mod guide;
mod painter;
mod stack;
mod wheel;

use std::collections::BTreeSet;

use oddboard_game::{Layout, PanelKind, Player, Scene, printable};

use self::canvas::Canvas;
pub use self::guide::guide_text;
use self::painter::Painter;
use crate::grid::{seat_key, squares};

/// The pieces whose letters every reader knows.
const FAMILIAR: [(char, &str); 6] =
    [('K', "king"), ('Q', "queen"), ('R', "rook"), ('B', "bishop"), ('N', "knight"), ('P', "pawn")];

/// How text is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextStyle {
    /// Whether to use the terminal's colours. Without them, marks are ASCII signs.
    pub colour: bool,
    /// The columns to wrap at. A single board is never cut.
    pub width: usize,
    /// Whose side of the board is nearest.
    pub viewer: Player,
}

impl TextStyle {
    /// No colour, 80 columns, and the first player's view.
    pub const fn plain() -> Self {
        Self { colour: false, width: 80, viewer: Player::new(0) }
    }
}

impl Default for TextStyle {
    fn default() -> Self {
        Self::plain()
    }
}

/// The scene as lines of text, each with its line end.
///
/// The first of two players has capital letters; with more, each piece has its owner's number.
/// Without colour, `(K)` is an end of the last move, `!K!` is in check, `[K]` is selected, and `*`
/// is where it may go.
pub fn text(scene: &Scene, style: &TextStyle) -> String {
    diagram(scene, style) + &wrap(&key(scene), style.width) + &wrap(&seat_key(scene), style.width)
}

/// The boards and the notes.
fn diagram(scene: &Scene, style: &TextStyle) -> String {
    let painter = Painter::new(scene, style);
    let mut canvas = match scene.layout {
        Layout::Stack => stack::draw(scene, &painter, style.width),
        Layout::Wheel => wheel::draw(scene, &painter, style.width),
        _ => flat(scene, &painter, style.width),
    };
    for hand in scene.panels.iter().filter(|panel| panel.kind == PanelKind::Hand) {
        canvas.paste(0, canvas.height(), &board::hand(scene, hand, &painter, style.width));
    }
    let notes = scene.notes.iter().map(|note| wrap(note, style.width));
    canvas.to_text(style.colour) + &notes.collect::<String>()
}

fn flat(scene: &Scene, painter: &Painter, width: usize) -> Canvas {
    let boards = scene.panels.iter().filter(|panel| panel.kind != PanelKind::Hand);
    Canvas::flow(boards.map(|panel| board::titled(panel, painter)), 3, width)
}

/// What the unfamiliar letters stand for.
fn key(scene: &Scene) -> String {
    let figures = squares(scene).filter_map(|square| square.figure.as_ref());
    let kinds: BTreeSet<_> = figures.map(|figure| (figure.letter, figure.name.as_str())).collect();
    let strange = kinds.into_iter().filter(|kind| !FAMILIAR.contains(kind));
    strange.map(|(letter, name)| format!("{letter}={name}")).collect::<Vec<_>>().join("  ")
}

/// One paragraph as [`printable`] lines of at most `width` columns (or 20), each with its line end.
/// A longer word gets a line to itself.
pub fn wrap(paragraph: &str, width: usize) -> String {
    if paragraph.trim().is_empty() {
        return String::new();
    }
    // Moves, positions and paths are copied from the screen, so no word is broken.
    let options = textwrap::Options::new(width.max(20))
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(printable(paragraph).trim(), options) + "\n"
}
