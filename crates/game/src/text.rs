/// `text` with control characters and direction overrides replaced, so that it stays text on a
/// terminal and stays on one line.
///
/// ```
/// assert_eq!(oddboard_game::printable("a\u{1b}[2J\nb"), "a\u{fffd}[2J b");
/// ```
pub fn printable(text: &str) -> String {
    let replace = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(replace).collect()
}

/// The [`printable`] start of `text`, short enough to quote in an error.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}
