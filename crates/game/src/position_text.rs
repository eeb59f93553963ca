//! A position's text as people paste it, taken apart into fields.

use crate::{PositionError, excerpt};

/// The EPD opcodes that are known for what they are even without their closing `;`.
const OPCODES: [&str; 6] = ["am", "bm", "dm", "fmvn", "hmvc", "id"];

/// The fields of a FEN or its like, without what surrounds them: quotes, a `fen` label or tag, and
/// EPD operations. Every dash is a hyphen.
///
/// ```
/// use oddboard_game::PositionText;
///
/// let text = PositionText::read("8/8/8/8/8/8/8/K1k5 w – – bm Ka2; fmvn 7;", 4)?;
/// assert_eq!(text.fields[1..], ["w", "-", "-"]);
/// assert_eq!(text.counters()?, (0, 7));
/// # Ok::<(), oddboard_game::PositionError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PositionText {
    /// The fields that come before the move counters. The last ones may be missing.
    pub fields: Vec<String>,
    /// The fields after those.
    rest: Vec<String>,
    operations: String,
}

impl PositionText {
    /// Reads a text that has up to `fields` fields before its halfmove clock and move number.
    pub fn read(text: &str, fields: usize) -> Result<Self, PositionError> {
        PositionError::check_length(text)?;
        let text = tidy(text);
        let (head, tail) = text.split_at(text.find(';').unwrap_or(text.len()));
        let mut words: Vec<String> = head.split_whitespace().map(str::to_owned).collect();
        let is_opcode = |index: usize| {
            let word = words[index].as_str();
            let is_closed = index >= fields && !tail.is_empty();
            OPCODES.contains(&word) || (is_closed && word.starts_with(char::is_alphabetic))
        };
        let end = (1..words.len()).find(|&index| is_opcode(index)).unwrap_or(words.len());
        let operations = words.split_off(end).join(" ") + tail;
        let rest = words.split_off(fields.min(end));
        Ok(Self { fields: words, rest, operations })
    }

    /// The field at `index`, or `default` if the text ends before it.
    pub fn field<'a>(&'a self, index: usize, default: &'a str) -> &'a str {
        self.fields.get(index).map_or(default, String::as_str)
    }

    /// The halfmove clock and the move number, from their fields or from `hmvc` and `fmvn`.
    pub fn counters(&self) -> Result<(u32, u32), PositionError> {
        let halfmoves = self.counter(0, "hmvc", "halfmove clock")?;
        let move_number = self.counter(1, "fmvn", "move number")?;
        if let Some(extra) = self.rest.get(2) {
            let message = format!("`{}` follows the move number", excerpt(extra));
            return Err(PositionError::syntax(message));
        }
        Ok((halfmoves, move_number.max(1)))
    }

    fn counter(&self, index: usize, opcode: &str, what: &str) -> Result<u32, PositionError> {
        let mut operations = self.operations.split(';');
        let operand = operations.find_map(|it| it.trim().strip_prefix(opcode)?.strip_prefix(' '));
        let text = self.rest.get(index).map(String::as_str).or(operand).unwrap_or("0");
        text.trim().parse().map_err(|_| {
            let text = excerpt(text);
            PositionError::syntax(format!(
                "the {what} `{text}` is no number from 0 to {}",
                u32::MAX
            ))
        })
    }
}

/// `text` with plain hyphens, and without its label, its quotes or spaces around its separators.
fn tidy(text: &str) -> String {
    let is_wrapping = |c: char| c.is_whitespace() || "\u{feff}\"'`‘’“”".contains(c);
    let mut text = text.trim_matches(is_wrapping);
    if let Some(tag) = text.strip_prefix('[').and_then(|text| text.strip_suffix(']')) {
        text = tag;
    }
    if let Some((label, rest)) = text.split_once(char::is_whitespace)
        && label.trim_end_matches(':').eq_ignore_ascii_case("fen")
    {
        text = rest.trim_matches(is_wrapping);
    }
    let words: Vec<_> = text.split_whitespace().collect();
    let mut text = words.join(" ").replace(['‐', '‑', '‒', '–', '—', '−'], "-");
    for (loose, tight) in [(" ,", ","), (", ", ","), (" /", "/"), ("/ ", "/")] {
        text = text.replace(loose, tight);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<(String, (u32, u32)), PositionError> {
        let text = PositionText::read(text, 4)?;
        Ok((text.fields.join(" "), text.counters()?))
    }

    #[test]
    fn what_surrounds_the_fields_is_left_out() {
        for text in [
            "K/k w - - 3 9",
            "K/k w — − 3 9 ;D1 20 ;D2 400",
            "K / k w - - 3 9 acd 4;",
            "\u{feff}[FEN \"K/k w - - 3 9\"]",
            "FEN: `K/k w - - 3 9`\r\n",
            "K/k w - - bm Ka2; id \"a; b\"; hmvc 3; fmvn 9;",
            "K/k w - - hmvc 3; fmvn 9",
        ] {
            assert_eq!(read(text), Ok(("K/k w - -".to_owned(), (3, 9))), "{text}");
        }
        assert_eq!(read("K/k b bm Ka2"), Ok(("K/k b".to_owned(), (0, 1))));
    }

    #[test]
    fn a_stray_word_is_no_operation() {
        let error = |text| read(text).unwrap_err().to_string();
        assert!(error("K/k w - - x 1").contains("the halfmove clock `x`"));
        assert!(error("K/k w - - 0 1 moves a1a2").contains("`moves` follows"));
        assert!(error("K/k w - - fmvn many;").contains("the move number `many`"));
    }
}
