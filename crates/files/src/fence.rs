//! Text that was copied from a chat.

const FENCE: &str = "```";

/// What stands in the Markdown fences of `text`, each line at its old number; `None` without a fence.
///
/// ```
/// let fence = "`".repeat(3);
/// let message = format!("My game:\n{fence}pgn\n1. e4\n{fence}\nYour move!");
/// assert_eq!(oddboard_files::unfenced(&message).unwrap(), "\n\n1. e4\n\n");
/// ```
#[doc(hidden)]
pub fn unfenced(text: &str) -> Option<String> {
    if !text.contains(FENCE) {
        return None;
    }
    let mut inside = String::new();
    for (index, part) in text.split(FENCE).enumerate() {
        if index % 2 == 0 {
            inside.extend(part.matches('\n'));
            continue;
        }
        let part = part.trim_start_matches('`');
        let after_language = part.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == ' ');
        inside += if after_language.starts_with('\n') { after_language } else { part };
    }
    Some(inside)
}
