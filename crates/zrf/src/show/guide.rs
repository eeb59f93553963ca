//! The file's own descriptions, with a diagram of each piece.

use oddboard_game::{Guide, printable};

use super::diagram::Diagrams;
use crate::Position;
use crate::run::State;

pub(super) fn guide(position: &Position) -> Guide {
    let rules = &*position.rules;
    let (summary, more) = rules.description.split_once('\n').unwrap_or((&rules.description, ""));
    let mut guide = Guide::new(&rules.title, "", summary);
    guide.add("The game", more, Some(position.with_state(State::start(rules)).picture()));
    let diagrams = Diagrams::new(position);
    for (index, kind) in (0..).zip(&rules.kinds).filter(|(_, kind)| !kind.hidden) {
        let name = printable(&kind.name.written);
        let text = if kind.description.is_empty() { &kind.help } else { &kind.description };
        // By custom a description opens with the piece's name, on a line of its own.
        let text = text.strip_prefix(&format!("{name}\n")).unwrap_or(text);
        guide.add(format!("{name} ({})", kind.letter), text, diagrams.of(index));
    }
    for (heading, text) in [("History", &rules.history), ("Strategy", &rules.strategy)] {
        if !text.is_empty() {
            guide.add(heading, text, None);
        }
    }
    guide
}
