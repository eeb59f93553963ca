//! A position, as a list of pieces.

use std::fmt;

use oddboard_game::{Game, Move, MoveList, Multi, Notation, Outcome, Player, Reason, scramble};
use oddboard_geometry::wheel::{MAX_BOARDS, Space};

use crate::Kind;
use crate::moves::{PASS, ends};
use crate::turn_list::TurnList;

/// In place of the bits of a space, for a piece that is gone or yet to be created.
const ABSENT: u16 = u16::MAX;
/// Pieces further apart than this cannot touch, even after a step by each.
const NEAR: usize = 3;

/// A position of Chess Wheel: the boards, their pieces and the turn list.
///
/// Player `n` owns board `n`. With an empty turn list there are no moves and no outcome.
#[derive(Clone)]
pub struct Wheel {
    /// Each player's king, then their pawn.
    slots: [u16; 2 * MAX_BOARDS],
    /// A bit for each player who has a king.
    kings: u64,
    pieces_key: u64,
    pub(crate) turns: TurnList,
    pub(crate) boards: u8,
    /// Fewer than two kings have been created, so nobody wins.
    pub(crate) open: bool,
}

/// A piece on the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Man {
    /// Whose it is.
    pub owner: Player,
    /// What it is.
    pub kind: Kind,
    /// Where it stands.
    pub space: Space,
}

impl Wheel {
    /// Empty boards, with nobody on the turn list.
    pub(crate) fn bare(boards: usize, open: bool) -> Self {
        Self {
            slots: [ABSENT; 2 * MAX_BOARDS],
            kings: 0,
            pieces_key: 0,
            turns: TurnList::new([]),
            boards: boards as u8,
            open,
        }
    }

    /// Where the player's king or pawn stands, if they have it.
    #[inline]
    pub fn space_of(&self, owner: Player, kind: Kind) -> Option<Space> {
        let bits = *self.slots.get(slot(owner, kind))?;
        (bits != ABSENT).then(|| Space::from_bits(bits))
    }

    /// Every piece, by owner, with a king before its pawn.
    #[inline]
    pub fn men(&self) -> impl Iterator<Item = Man> {
        let slots = self.used_slots().iter().enumerate();
        slots.filter(|&(_, &bits)| bits != ABSENT).map(|(slot, &bits)| man(slot, bits))
    }

    /// The piece on `space`.
    #[inline]
    pub fn man_at(&self, space: Space) -> Option<Man> {
        let slot = self.used_slots().iter().position(|&bits| bits == space.bits())?;
        Some(man(slot, space.bits()))
    }

    /// The turn list, from the player to move.
    pub fn turn_list(&self) -> impl Iterator<Item = Player> {
        self.turns.iter()
    }

    /// Whether `player` is on the turn list.
    #[inline]
    pub fn is_listed(&self, player: Player) -> bool {
        self.turns.contains(player)
    }

    /// Whether fewer than two kings have been created, so that nobody can win yet.
    pub fn is_open(&self) -> bool {
        self.open
    }

    /// The piece that `mv` moves, and the space it goes to; `None` for a pass.
    pub fn mover(&self, mv: Move) -> Option<(Man, Space)> {
        let (from, to) = ends(mv)?;
        Some((self.man_at(from)?, to))
    }

    /// The piece that the legal move `mv` takes.
    #[inline]
    pub fn victim(&self, mv: Move) -> Option<Man> {
        self.man_at(ends(mv)?.1)
    }

    #[inline]
    pub(crate) fn has_turn(&self) -> bool {
        !self.turns.is_empty() && !self.is_won()
    }

    #[inline]
    pub(crate) fn is_won(&self) -> bool {
        self.kings.is_power_of_two() && !self.open
    }

    /// Puts a piece that is not on the wheel on an empty space.
    #[inline]
    pub(crate) fn put(&mut self, owner: Player, kind: Kind, space: Space) {
        self.slots[slot(owner, kind)] = space.bits();
        self.toggle(owner, kind, space);
    }

    #[inline]
    fn lift(&mut self, Man { owner, kind, space }: Man) {
        self.slots[slot(owner, kind)] = ABSENT;
        self.toggle(owner, kind, space);
    }

    #[inline]
    fn toggle(&mut self, owner: Player, kind: Kind, space: Space) {
        self.kings ^= u64::from(kind == Kind::King) << owner.index();
        self.pieces_key ^= scramble((slot(owner, kind) as u64) << 16 | u64::from(space.bits()));
    }

    #[inline]
    fn used_slots(&self) -> &[u16] {
        &self.slots[..2 * usize::from(self.boards)]
    }

    fn spaces_of(&self, owner: Player) -> impl Iterator<Item = Space> {
        Kind::BOTH.into_iter().filter_map(move |kind| self.space_of(owner, kind))
    }
}

#[inline]
fn slot(owner: Player, kind: Kind) -> usize {
    2 * owner.index() + kind as usize
}

#[inline]
fn man(slot: usize, bits: u16) -> Man {
    Man { owner: Player::new(slot / 2), kind: Kind::BOTH[slot % 2], space: Space::from_bits(bits) }
}

impl Game for Wheel {
    fn players(&self) -> usize {
        self.boards.into()
    }

    #[inline]
    fn turn(&self) -> Player {
        self.turns.first()
    }

    fn add_legal_moves(&self, moves: &mut MoveList) {
        if self.has_turn() {
            let before = moves.len();
            self.add_piece_actions(moves);
            if moves.len() == before {
                moves.push(PASS);
            }
        }
    }

    #[inline]
    fn count_moves(&self) -> usize {
        if self.has_turn() { self.count_piece_actions().max(1) } else { 0 }
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        if let Some((space, to)) = ends(mv) {
            let owner = self.turn();
            let is_king = self.slots[slot(owner, Kind::King)] == space.bits();
            let kind = if is_king { Kind::King } else { Kind::Pawn };
            if let Some(victim) = self.man_at(to) {
                self.lift(victim);
            }
            self.lift(Man { owner, kind, space });
            self.put(owner, kind, to);
        }
        self.turns.rotate();
    }

    fn key(&self) -> u64 {
        let table = 3 << 32 | u64::from(self.boards) << 1 | u64::from(self.open);
        self.pieces_key ^ self.turns.key() ^ scramble(table)
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let last = || Player::new(self.kings.trailing_zeros() as usize);
        self.is_won().then(|| Outcome::win(last(), Reason::LastKing))
    }

    /// The last king wins, and while the table is open a player may yet create one.
    fn can_win(&self, player: Player) -> bool {
        self.open || !self.is_out(player)
    }

    fn repetition_outcome(&self) -> Option<Outcome> {
        None
    }
}

impl Multi for Wheel {
    /// Taking one's own piece is a loss.
    fn gain(&self, mv: Move) -> i32 {
        self.victim(mv).map_or(0, |victim| {
            let worth = if victim.kind == Kind::King { 1000 } else { 100 };
            if victim.owner == self.turn() { -worth } else { worth }
        })
    }

    fn is_out(&self, player: Player) -> bool {
        self.space_of(player, Kind::King).is_none()
    }

    fn is_threatened(&self, player: Player) -> bool {
        self.space_of(player, Kind::King).is_some_and(|king| {
            self.men().any(|man| {
                man.kind.attacks(man.space, king)
                    && man.owner != player
                    && self.is_listed(man.owner)
            })
        })
    }

    fn concerns(&self, player: Player) -> bool {
        let is_near = |one: Space| self.spaces_of(player).any(|other| one.distance(other) <= NEAR);
        let is_last_rival = self.kings & !(1 << player.index()) == 1 << self.turn().index();
        is_last_rival || self.spaces_of(self.turn()).any(is_near)
    }
}

impl fmt::Debug for Wheel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Wheel").field(&self.position_text()).finish()
    }
}
