//! Scenes as text for a terminal.

mod board;
mod canvas;
mod guide;
mod ink;
mod painter;
mod stack;
mod wheel;

use std::collections::BTreeSet;

use oddboard_game::{Figure, Layout, PanelKind, Player, Scene, printable};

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
    /// Whether the six pieces of chess are drawn as glyphs, such as `♞`. Others keep their letters.
    pub glyphs: bool,
    /// The lines to keep within, by drawing the boards closer. See [`text`].
    pub height: usize,
    /// The characters to keep within, in the same way, as a chat message must.
    pub characters: usize,
}

/// How closely a picture is packed. Each step gives something up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Density {
    Roomy,
    /// No empty lines, and no room between a wheel's squares.
    Close,
    /// A stack's files are labelled once. A wheel's square is one character.
    Dense,
    /// A wheel is a list of its pieces.
    Listed,
}

impl TextStyle {
    /// No colour or glyphs, 80 columns of any height, and the first player's view.
    pub const fn plain() -> Self {
        Self {
            colour: false,
            width: 80,
            viewer: Player::new(0),
            glyphs: false,
            height: usize::MAX,
            characters: usize::MAX,
        }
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
///
/// A stack or a wheel that exceeds the style's `height` or `characters` is drawn closer, in steps,
/// until it fits. At the last step a wheel is a list of its pieces. No piece is ever left out, so a
/// picture that fits at no step is given at its smallest.
pub fn text(scene: &Scene, style: &TextStyle) -> String {
    let keys = wrap(&key(scene), style.width) + &wrap(&seat_key(scene), style.width);
    let draw = |density| diagram(scene, style, density) + &keys;
    let fits = |text: &String| {
        text.lines().count() <= style.height && text.chars().count() <= style.characters
    };
    let mut pictures = [Density::Roomy, Density::Close, Density::Dense].into_iter().map(draw);
    pictures.find(fits).unwrap_or_else(|| draw(Density::Listed))
}

/// One piece as [`text`] writes it on a board, but without colour.
#[doc(hidden)]
pub fn figure_text(scene: &Scene, figure: &Figure, style: &TextStyle) -> String {
    let style = TextStyle { colour: false, ..*style };
    printable(&Painter::new(scene, &style, Density::Roomy).token(figure))
}

/// The boards and the notes.
fn diagram(scene: &Scene, style: &TextStyle, density: Density) -> String {
    let painter = Painter::new(scene, style, density);
    let mut canvas = match scene.layout {
        Layout::Stack => stack::draw(scene, &painter),
        Layout::Wheel => wheel::draw(scene, &painter),
        _ => flat(scene, &painter),
    };
    for hand in scene.panels.iter().filter(|panel| panel.kind == PanelKind::Hand) {
        canvas.append(&board::hand(scene, hand, &painter));
    }
    let notes = scene.notes.iter().map(|note| wrap(note, style.width));
    canvas.to_text(style.colour) + &notes.collect::<String>()
}

fn flat(scene: &Scene, painter: &Painter) -> Canvas {
    let boards = scene.panels.iter().filter(|panel| panel.kind != PanelKind::Hand);
    Canvas::flow(boards.map(|panel| board::titled(panel, painter)), 3, painter.style.width)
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
