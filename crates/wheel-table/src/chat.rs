//! The status as a message for a chat.

use oddboard_render::{TextStyle, text, wrap};

use crate::{Table, Time};

/// In a code block, a chat keeps the columns straight and reads no markup into a name.
const FENCE: &str = "```\n";
const NO_ROOM: &str = "The boards do not fit in a message; a picture of them does.";

impl Table {
    /// The [status](Self::status) at the time `at`, as a code block with lines of `width` columns.
    ///
    /// To stay within `limit` characters, the boards are drawn more tightly, and then left out.
    /// If the words alone are too many, they come as several blocks, one for each message.
    #[doc(hidden)]
    pub fn chat_text(&self, at: Time, width: usize, limit: usize, with_boards: bool) -> String {
        let mut words: String =
            self.status(at).to_string().lines().map(|it| wrap(it, width)).collect();
        let Some(mut scene) = self.scene().filter(|_| with_boards) else {
            return blocks(&words, limit);
        };
        scene.notes.clear();
        let mut style = TextStyle::plain();
        style.width = width;
        let opening = format!("{FENCE}{words}\n");
        style.characters = limit.saturating_sub(opening.chars().count() + FENCE.len());
        let boards = text(&scene, &style);
        if boards.chars().count() <= style.characters {
            return opening + &boards + FENCE;
        }
        words += &wrap(NO_ROOM, width);
        blocks(&words, limit)
    }
}

/// The lines of `words` in as few code blocks of `limit` characters as will hold them.
fn blocks(words: &str, limit: usize) -> String {
    let mut text = FENCE.to_owned();
    let mut used = 0;
    for line in words.split_inclusive('\n') {
        let length = line.chars().count();
        if used > 0 && used + length + 2 * FENCE.len() > limit {
            text.extend([FENCE, "\n", FENCE]);
            used = 0;
        }
        text += line;
        used += length;
    }
    text + FENCE
}
