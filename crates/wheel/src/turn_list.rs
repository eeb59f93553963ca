//! The order of play.

use oddboard_game::{Player, scramble};
use oddboard_geometry::wheel::MAX_BOARDS;

/// A ring of seats, so that taking a turn only moves `first`.
#[derive(Clone)]
pub(crate) struct TurnList {
    seats: [u8; MAX_BOARDS],
    len: u8,
    first: u8,
    /// A bit for each seat on the list.
    members: u64,
    /// A hash of who follows whom, which is the same from whichever seat the ring is read.
    ring_key: u64,
}

impl TurnList {
    /// A list of distinct players.
    pub(crate) fn new(players: impl IntoIterator<Item = Player>) -> Self {
        let mut list = Self { seats: [0; MAX_BOARDS], len: 0, first: 0, members: 0, ring_key: 0 };
        for player in players {
            list.seats[usize::from(list.len)] = player.index() as u8;
            list.members |= 1 << player.index();
            list.len += 1;
        }
        let seats = &list.seats[..usize::from(list.len)];
        for (&seat, &next) in seats.iter().zip(seats.iter().cycle().skip(1)) {
            list.ring_key ^= scramble(1 << 32 | u64::from(seat) << 8 | u64::from(next));
        }
        list
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The player to move; the first seat if the list is empty.
    #[inline]
    pub(crate) fn first(&self) -> Player {
        Player::new(self.seats[usize::from(self.first) % MAX_BOARDS].into())
    }

    #[inline]
    pub(crate) fn contains(&self, player: Player) -> bool {
        player.index() < MAX_BOARDS && self.members >> player.index() & 1 == 1
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Player> {
        let (later, sooner) = self.seats[..usize::from(self.len)].split_at(self.first.into());
        sooner.iter().chain(later).map(|&seat| Player::new(seat.into()))
    }

    /// Sends the first player to the end.
    #[inline]
    pub(crate) fn rotate(&mut self) {
        self.first = if self.first + 1 >= self.len { 0 } else { self.first + 1 };
    }

    #[inline]
    pub(crate) fn key(&self) -> u64 {
        self.ring_key ^ scramble(2 << 32 | self.first().index() as u64)
    }
}
