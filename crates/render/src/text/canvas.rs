//! A rectangle of coloured characters that grows as it is written on.

use anstyle::Style;
use oddboard_game::printable;

use super::ink;

const BLANK: (char, Style) = (' ', ink::PLAIN);

#[derive(Default)]
pub(super) struct Canvas {
    rows: Vec<Vec<(char, Style)>>,
}

/// The columns that `text` takes on a canvas.
pub(super) fn length(text: &str) -> usize {
    text.chars().count()
}

impl Canvas {
    /// The parts side by side, `gap` apart, going on below whenever `width` is reached.
    pub(super) fn flow(parts: impl IntoIterator<Item = Self>, gap: usize, width: usize) -> Self {
        let mut all = Self::default();
        let mut x = 0;
        let mut y = 0;
        for part in parts {
            if x > 0 && x + part.width() > width {
                x = 0;
                y = all.height() + usize::from(part.height() > 1);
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

    pub(super) fn write(&mut self, x: usize, y: usize, text: &str, style: Style) {
        for (offset, character) in printable(text).chars().enumerate() {
            *self.at(x + offset, y) = (character, style);
        }
    }

    /// Writes `text` so that it ends just before the column `end`.
    pub(super) fn write_before(&mut self, end: usize, y: usize, text: &str, style: Style) {
        self.write(end.saturating_sub(length(text)), y, text, style);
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

    /// Copies `other` under all that is here.
    pub(super) fn append(&mut self, other: &Self) {
        self.paste(0, self.height(), other);
    }

    pub(super) fn to_text(&self, colour: bool) -> String {
        let mut text = String::new();
        for row in &self.rows {
            let mut line = String::new();
            let mut current = ink::PLAIN;
            for &(character, style) in row {
                if colour && style != current {
                    line += &format!("{current:#}{style}");
                    current = style;
                }
                line.push(character);
            }
            line += &format!("{current:#}");
            text += line.trim_end();
            text.push('\n');
        }
        text
    }

    fn at(&mut self, x: usize, y: usize) -> &mut (char, Style) {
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
