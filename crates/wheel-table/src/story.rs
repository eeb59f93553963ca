//! The log in words.

use crate::table::Effect;
use crate::{Action, Table};

impl Table {
    /// A sentence on the action at `index` of the [`log`](Self::log), such as `Ada played H5-3G4,
    /// taking Bo's king`.
    pub fn describe(&self, index: usize) -> Option<String> {
        Some(format!("{} {}", self.log().get(index)?.player, self.describe_action(index)?))
    }

    /// That sentence without its subject.
    #[doc(hidden)]
    pub fn describe_action(&self, index: usize) -> Option<String> {
        let entry = self.log().get(index)?;
        Some(match (&entry.action, self.effects[index]) {
            (_, Effect::Seated(seat)) => format!("created board {}", seat.number()),
            (_, Effect::Removed(seat)) => format!("removed {} from the turn list", self.name(seat)),
            (Action::CreatePieces { king, pawn }, _) => {
                format!("created a king on {king} and a pawn on {pawn}")
            }
            (Action::Move { text }, Effect::Took(man)) => {
                let owner = self.name(man.owner);
                let kind = man.kind.name();
                if owner == entry.player {
                    format!("played {text}, taking their own {kind}")
                } else {
                    format!("played {text}, taking {owner}'s {kind}")
                }
            }
            (Action::Move { text }, _) if text == "pass" => "passed".to_owned(),
            (Action::Move { text }, _) => format!("played {text}"),
            _ => "joined the turn list".to_owned(),
        })
    }
}
