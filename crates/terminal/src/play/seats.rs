//! Who is a person, and who the engine.

use oddboard_game::{Game, Notation, Player, Side, excerpt};
use oddboard_referee::Position;

use super::PlayError;
use crate::layout::alternatives;

/// The seats that people take, in order.
#[derive(Clone, Debug)]
pub(super) struct People(Vec<Player>);

impl People {
    /// Reads `both`, `none`, or names or numbers with commas between them.
    pub fn parse(text: &str, position: &Position) -> Result<Self, PlayError> {
        let mut seats: Vec<Player> = match text.trim().to_lowercase().as_str() {
            "none" => Vec::new(),
            "both" | "all" => seats(position).collect(),
            list => {
                list.split(',').map(|it| seat(it.trim(), position)).collect::<Result<_, _>>()?
            }
        };
        seats.sort();
        seats.dedup();
        Ok(Self(seats))
    }

    /// The text that [`parse`](Self::parse) reads back.
    pub fn text(&self) -> String {
        let numbers: Vec<String> = self.0.iter().map(|seat| seat.number().to_string()).collect();
        if numbers.is_empty() { "none".to_owned() } else { numbers.join(",") }
    }

    pub fn seats(&self) -> &[Player] {
        &self.0
    }

    pub fn has(&self, seat: Player) -> bool {
        self.0.contains(&seat)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn leave(&mut self, seat: Player) {
        self.0.retain(|&taken| taken != seat);
    }
}

/// Every seat of the game.
pub(super) fn seats(position: &Position) -> impl Iterator<Item = Player> + use<> {
    (0..position.players()).map(Player::new)
}

/// The seat after `seat`: in a game for two, the opponent.
pub(super) fn next(seat: Player, position: &Position) -> Player {
    Player::new((seat.index() + 1) % position.players().max(1))
}

fn seat(name: &str, position: &Position) -> Result<Player, PlayError> {
    let own_name = |seat: &Player| position.player_name(*seat).to_lowercase() == name;
    let other_name = |seat: &Player| {
        seat.number().to_string() == name
            || (seat.index() < 2 && Side::of(*seat).name().eq_ignore_ascii_case(name))
    };
    let found = seats(position).find(own_name).or_else(|| seats(position).find(other_name));
    found.ok_or_else(|| {
        let names: Vec<String> = seats(position).map(|seat| position.player_name(seat)).collect();
        let numbers = format!("a number from 1 to {}", names.len());
        let known = if names.len() == 2 { alternatives(&names) } else { numbers };
        PlayError::Seat { name: excerpt(name), known }
    })
}
