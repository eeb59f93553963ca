//! The styles of characters, from the terminal's table of 256 colours.

use anstyle::{Ansi256Color, Color, Style};
use oddboard_game::Colour;

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = PLAIN.bold();
/// A grey that shows on both black and white.
pub(super) const FAINT: Style = PLAIN.fg_color(Some(Color::Ansi256(Ansi256Color(244))));

pub(super) const WHITE: u8 = 231;
const BLACK: u8 = 16;

/// Bold letters of one colour on another.
pub(super) fn on(letters: u8, ground: u8) -> Style {
    Ansi256Color(letters).on(Ansi256Color(ground)).bold()
}

/// The terminal's nearest colour to a player's.
pub(super) fn shade(colour: Colour) -> u8 {
    match colour {
        Colour::Black => BLACK,
        Colour::Blue => 117,
        Colour::Yellow => 221,
        Colour::Green => 157,
        Colour::Pink => 218,
        Colour::Violet => 183,
        Colour::Orange => 215,
        Colour::Cyan => 123,
        _ => WHITE,
    }
}

/// Letters that show on a ground of a player's colour.
pub(super) fn badge(colour: Colour) -> Style {
    on(if colour == Colour::Black { WHITE } else { BLACK }, shade(colour))
}
