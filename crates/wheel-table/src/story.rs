//! The log in words.

use crate::table::Effect;
use crate::{Action, Table};

impl Table {
    /// A sentence on the action at `index` of the [`log`](Self::log), such as `Ada played H5-3G4,
    /// taking Bo's king`.
    pub fn describe(&self, index: usize) -> Option<String> {
        Some(format!("{} {}", self.log().get(index)?.player, self.describe_action(index)?))
    }

    /// The latest turns in words, back to where one player would have had two.
    pub(crate) fn last_round(&self) -> Vec<String> {
        let mut players = Vec::new();
        let mut sentences = Vec::new();
        for (index, entry) in self.log().iter().enumerate().rev() {
            let player = match (&entry.action, self.effects[index]) {
                (Action::Move { .. }, _) => entry.player.as_str(),
                (_, Effect::Removed(seat)) => self.name(seat),
                _ => continue,
            };
            if players.contains(&player) {
                break;
            }
            players.push(player);
            sentences.extend(self.describe(index));
        }
        sentences.reverse();
        sentences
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
