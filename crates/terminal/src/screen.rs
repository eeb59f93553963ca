//! One screenful: a heading, the board with its margin, and as many notes as leave the board whole.

use std::io;

use oddboard_game::{Figure, Player, Scene, printable};
use oddboard_referee::Referee;

use crate::console::Console;
use crate::layout;
use crate::scoresheet::Scoresheet;

/// The narrowest and the widest margin beside the board.
const MARGIN: [usize; 2] = [20, 44];

/// What a note under the board is, from the first to make way to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Note {
    /// What can be typed.
    Reminder,
    /// What did not fit in the margin.
    Aside,
    /// What has just been played.
    Move,
    /// What one has to know to move.
    Status,
    /// The answer to the last line.
    News,
}

pub(crate) struct Screen<'a> {
    pub heading: String,
    pub scene: Scene,
    pub viewer: Player,
    pub game: &'a Referee,
    pub sheet: &'a Scoresheet,
    pub notes: Vec<(Note, String)>,
}

impl Screen<'_> {
    /// Shows it, and gives the rows that lie between the board and the last one, which is the prompt's.
    pub(crate) fn draw(mut self, console: &mut Console) -> io::Result<usize> {
        let picture = format!("{}\n{}", printable(&self.heading), self.board(console));
        console.clear()?;
        console.write(&picture)?;
        let width = console.width();
        let rows = console.rows().unwrap_or(usize::MAX);
        let room = rows.saturating_sub(layout::rows(&picture, width) + 1);
        if room == 0 {
            let advice = "The top of the board is out of sight: scroll up, or enlarge the window.";
            self.notes.retain(|&(kind, _)| kind > Note::Aside);
            self.notes.insert(0, (Note::Status, advice.to_owned()));
        }
        if room == 0 || console.rows().is_none() {
            self.notes.iter().try_for_each(|(_, text)| console.say(text))?;
        } else {
            console.write(&fit(&self.notes, width, room))?;
        }
        Ok(room)
    }

    /// A program gets the bare board.
    fn board(&mut self, console: &Console) -> String {
        let style = console.style(self.viewer);
        let board = oddboard_render::text(&self.scene, &style);
        if !console.is_attended() {
            return board;
        }
        let draw = |figure: &Figure| oddboard_render::figure_text(&self.scene, figure, &style);
        let material = self.sheet.material.lines(self.game, draw);
        let rows = board.lines().count();
        let wrapped = |width| -> Vec<String> {
            material.iter().flat_map(|line| layout::wrap(line, width)).collect()
        };

        let width = layout::room_beside(&board, rows, style.width).min(MARGIN[1]);
        if width >= MARGIN[0] && wrapped(width).len() < rows {
            let mut margin = wrapped(width);
            margin.extend((!margin.is_empty()).then(String::new));
            let free = rows - margin.len();
            let rounds = layout::last(&self.sheet.rounds, free).iter();
            let moves: Vec<_> = rounds.flat_map(|it| layout::wrap(it, width)).collect();
            margin.extend_from_slice(layout::last(&moves, free));
            return layout::beside(&board, &margin, rows);
        }
        // A picture that is too wide for a margin may still have an empty corner.
        for top in material.len()..=rows {
            let width = layout::room_beside(&board, top, style.width);
            if width >= MARGIN[0] && wrapped(width).len() <= top {
                return layout::beside(&board, &wrapped(width), top);
            }
        }
        if !material.is_empty() {
            self.notes.insert(0, (Note::Aside, self.sheet.material.summary(self.game, draw)));
        }
        board
    }
}

/// The most needed of `notes` in `room` rows, in their own order. Only what has to be read is cut.
fn fit(notes: &[(Note, String)], width: usize, mut room: usize) -> String {
    let mut order: Vec<usize> = (0..notes.len()).collect();
    order.sort_by_key(|&index| notes[index].0);
    let mut shown = vec![String::new(); notes.len()];
    for index in order.into_iter().rev() {
        let (kind, text) = &notes[index];
        let whole = oddboard_render::wrap(text, width);
        if layout::rows(&whole, width) <= room {
            shown[index] = whole;
        } else if *kind >= Note::Status && room > 0 {
            shown[index] = layout::cut(&printable(text), width, room);
        }
        room -= layout::rows(&shown[index], width);
    }
    shown.concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_make_way_in_order_and_only_the_needed_are_cut() {
        let notes = [
            (Note::Move, "1. e4"),
            (Note::Move, "1... e5"),
            (Note::Reminder, "Type a move"),
            (Note::News, "one two three four five six seven"),
        ];
        let fitted = |room| fit(&notes.map(|(kind, text)| (kind, text.to_owned())), 20, room);
        assert_eq!(fitted(5), "1. e4\n1... e5\nType a move\none two three four\nfive six seven\n");
        assert_eq!(fitted(3), "1... e5\none two three four\nfive six seven\n");
        assert_eq!(fitted(1), "one two three...\n");
    }
}
