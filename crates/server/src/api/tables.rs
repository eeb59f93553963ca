//! What the endgame tables say of a position.

use oddboard_catalog::Endgames;
use oddboard_game::{Game, Move};
use oddboard_referee::Position;
use oddboard_search::tablebase::Exact;
use serde::Serialize;

use super::analysis::Named;

/// The exact value of a position, and of each move, the best first.
#[derive(Serialize)]
pub(super) struct Values {
    #[serde(flatten)]
    value: Value,
    moves: Vec<Valued>,
}

#[derive(Serialize)]
struct Valued {
    #[serde(flatten)]
    named: Named,
    #[serde(flatten)]
    value: Value,
}

/// For the player to move. The best comes first in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(tag = "result", content = "plies", rename_all = "kebab-case")]
enum Value {
    Win(u32),
    Draw,
    Loss(std::cmp::Reverse<u32>),
}

impl From<Exact> for Value {
    fn from(exact: Exact) -> Self {
        match exact {
            Exact::Win(plies) => Self::Win(plies),
            Exact::Draw => Self::Draw,
            Exact::Loss(plies) => Self::Loss(std::cmp::Reverse(plies)),
        }
    }
}

impl Values {
    /// `None` if no table has the position.
    pub(super) fn of(position: &Position, endgames: &Endgames) -> Option<Self> {
        let value = endgames.value(position).ok()?.into();
        let valued = |&mv: &Move| {
            let mut next = position.clone();
            next.play_unchecked(mv);
            let before = match endgames.value(&next).ok()? {
                Exact::Win(plies) => Exact::Loss(plies + 1),
                Exact::Draw => Exact::Draw,
                Exact::Loss(plies) => Exact::Win(plies + 1),
            };
            Some(Valued { named: Named::of(position, mv), value: before.into() })
        };
        let mut moves: Vec<_> = position.legal_moves().iter().filter_map(valued).collect();
        moves.sort_by_key(|it| it.value);
        Some(Self { value, moves })
    }
}
