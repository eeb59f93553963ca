use std::ops::{BitAnd, BitOr, BitOrAssign};

use crate::{Duel, Game, Move, Side};

/// A duel in which a roll decides which moves may be played.
///
/// A move of the game is a roll together with a *plain* move, which is one of the duel. The position
/// after it depends on the plain move alone, so a search visits each of those once.
pub trait Dice: Game {
    /// The game without its die.
    type Duel: Duel;

    /// The position without its die.
    fn duel(&self) -> &Self::Duel;

    /// Calls `visit` with each legal plain move and the faces that allow it, in a fixed order.
    /// Where there is no roll, every move has [`Faces::NO_ROLL`].
    fn for_each_plain_move(&self, visit: impl FnMut(Move, Faces));

    /// The plain move of the legal move `mv`, and the one face that it is played on.
    fn split(&self, mv: Move) -> (Move, Faces);

    /// The position after a legal plain move.
    #[must_use]
    fn after_plain(&self, plain: Move) -> Self;

    /// Calls `visit` with the captures and promotions that each side threatens, and gives the faces
    /// that White and Black can expect to roll. Threats of one side on one cell come together.
    ///
    /// This runs at every leaf, so it may overlook pins and rare moves.
    fn survey(&self, visit: impl FnMut(Threat)) -> [Faces; 2];
}

/// A set of the faces of a die, which are numbered from 0.
///
/// ```
/// use oddboard_game::Faces;
///
/// let faces = Faces::single(1) | Faces::single(4);
/// assert_eq!(faces.iter().collect::<Vec<_>>(), [1, 4]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faces(u8);

impl Faces {
    /// The most faces that a die can have.
    pub const MOST: usize = 8;
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// A turn without a roll, which is like the roll of a die with one face.
    pub const NO_ROLL: Self = Self::single(0);

    /// The set of one face, below [`MOST`](Self::MOST).
    #[inline(always)]
    pub const fn single(face: usize) -> Self {
        Self(1 << face)
    }

    /// The faces below `count` that pass `test`.
    #[inline(always)]
    pub fn matching(count: usize, test: impl Fn(usize) -> bool) -> Self {
        Self((0..count).fold(0, |bits, face| bits | u8::from(test(face)) << face))
    }

    /// How many faces there are.
    #[inline(always)]
    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is any face.
    #[inline(always)]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    /// Whether `face` is in the set.
    #[inline(always)]
    pub const fn has(self, face: usize) -> bool {
        self.0 >> face & 1 != 0
    }

    /// The faces that are not in `other`.
    #[inline(always)]
    #[must_use]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The faces, lowest first.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let face = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(face)
        })
    }
}

impl BitOr for Faces {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Faces {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Faces {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// A capture or promotion that waits for its roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// Who would play it.
    pub side: Side,
    /// The cell that it leaves, as in [`MoveFacts`](crate::MoveFacts).
    pub from: u8,
    /// The cell that it reaches.
    pub to: u8,
    /// The centipawns that it wins at once.
    pub gain: i32,
    /// The centipawns that a recapture would win back.
    pub stake: i32,
    /// The rolls that allow it.
    pub faces: Faces,
    /// The opponent's rolls that end the threat, by moving its target or taking its maker.
    pub escapes: Faces,
    /// The opponent's rolls that allow a recapture.
    pub recaptures: Faces,
}

impl Threat {
    /// A threat that nothing escapes or answers, until the other fields say so.
    #[inline(always)]
    pub const fn new(side: Side, from: u8, to: u8, gain: i32, faces: Faces) -> Self {
        Self {
            side,
            from,
            to,
            gain,
            stake: 0,
            faces,
            escapes: Faces::NONE,
            recaptures: Faces::NONE,
        }
    }
}
