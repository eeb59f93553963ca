//! A rectangle of coloured characters that grows as it is written on.

use oddboard_game::printable;

/// Colours from the terminal's table of 256. `None` leaves the terminal's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ink {
    pub(super) fore: Option<u8>,
    pub(super) back: Option<u8>,
    pub(super) bold: bool,
}

impl Ink {
    pub(super) const PLAIN: Self = Self { fore: None, back: None, bold: false };
    pub(super) const BOLD: Self = Self { bold: true, ..Self::PLAIN };
    /// A grey that shows on both black and white.
    pub(super) const FAINT: Self = Self { fore: Some(244), ..Self::PLAIN };

    /// The escape sequence that switches to this ink from any other.
    pub(super) fn escape(self) -> String {
        let bold = if self.bold { ";1" } else { "" };
        let fore = self.fore.map(|colour| format!(";38;5;{colour}")).unwrap_or_default();
        let back = self.back.map(|colour| format!(";48;5;{colour}")).unwrap_or_default();
        format!("\x1b[0{bold}{fore}{back}m")
    }
}

const BLANK: (char, Ink) = (' ', Ink::PLAIN);

#[derive(Default)]
pub(super) struct Canvas {
    rows: Vec<Vec<(char, Ink)>>,
}

/// The columns that `text` takes on a canvas.
pub(super) fn length(text: &str) -> usize {
    text.chars().count()
}

impl Canvas {
    /// The parts side by side, `gap` apart, going on below whenever `width` is reached.
    pub(super) fn flow(parts: impl IntoIterator<Item = Self>, gap: usize, width: usize) -> Self {
        let (mut all, mut x, mut y) = (Self::default(), 0, 0);
        for part in parts {
            if x > 0 && x + part.width() > width {
                (x, y) = (0, all.height() + usize::from(part.height() > 1));
            }
            all.paste(x, y, &part);
            x += part.width() + gap;
        }
        all
    }

    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or_default()
    }

    pub(super) fn height(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn write(&mut self, x: usize, y: usize, text: &str, ink: Ink) {
        for (offset, character) in printable(text).chars().enumerate() {
            *self.at(x + offset, y) = (character, ink);
        }
    }

    /// Writes `text` so that it ends just before the column `end`.
    pub(super) fn write_before(&mut self, end: usize, y: usize, text: &str, ink: Ink) {
        self.write(end.saturating_sub(length(text)), y, text, ink);
    }

    /// Copies all of `other` but its blanks.
    pub(super) fn paste(&mut self, x: usize, y: usize, other: &Self) {
        for (down, row) in other.rows.iter().enumerate() {
            for (across, &cell) in row.iter().enumerate() {
                let target = self.at(x + across, y + down);
                if cell != BLANK {
                    *target = cell;
                }
            }
        }
    }

    pub(super) fn to_text(&self, colour: bool) -> String {
        let mut text = String::new();
        for row in &self.rows {
            let (mut line, mut current) = (String::new(), Ink::PLAIN);
            for &(character, ink) in row {
                if colour && ink != current {
                    line += &ink.escape();
                    current = ink;
                }
                line.push(character);
            }
            if current != Ink::PLAIN {
                line += &Ink::PLAIN.escape();
            }
            text += line.trim_end();
            text.push('\n');
        }
        text
    }

    fn at(&mut self, x: usize, y: usize) -> &mut (char, Ink) {
        if self.rows.len() <= y {
            self.rows.resize_with(y + 1, Vec::new);
        }
        let row = &mut self.rows[y];
        if row.len() <= x {
            row.resize(x + 1, BLANK);
        }
        &mut row[x]
    }
}
