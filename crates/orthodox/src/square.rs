//! The squares of one variant, as a type.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::str::FromStr;

use oddboard_game::{Dialect, UnknownSquare};
use oddboard_geometry::Cell;

use crate::Rules;

/// A square of the variant `R`. It prints as its name, and parses from it in either letter case.
///
/// ```
/// use oddboard_omega::{Square, squares::W1};
///
/// assert_eq!("w1".parse(), Ok(W1));
/// assert_eq!(Square::all().count(), 104);
/// assert!("k1".parse::<Square>().is_err());
/// ```
pub struct Square<R>(u8, PhantomData<fn() -> R>);

impl<R: Rules> Square<R> {
    pub(crate) const fn at(cell: Cell) -> Self {
        Self(cell as u8, PhantomData)
    }

    /// The square with this name.
    pub const fn named(name: &str) -> Option<Self> {
        match R::GRID.read(name) {
            Some(cell) => Some(Self::at(cell)),
            None => None,
        }
    }

    /// Every square, along each rank from White's side.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..R::GRID.size()).map(Self::at)
    }

    /// Its number, which is its bit in a set of cells.
    pub const fn cell(self) -> Cell {
        self.0 as Cell
    }

    /// Its file, from 0. A corner square lies at -1, or just past the last.
    pub const fn file(self) -> i32 {
        R::GRID.coordinates(self.cell()).0
    }

    /// Its rank, from 0 on White's side. A corner square lies at -1, or just past the last.
    pub const fn rank(self) -> i32 {
        R::GRID.coordinates(self.cell()).1
    }
}

impl<R: Rules> FromStr for Square<R> {
    type Err = UnknownSquare;

    fn from_str(name: &str) -> Result<Self, UnknownSquare> {
        Self::named(name.trim()).ok_or_else(|| UnknownSquare::new(name))
    }
}

impl<R: Rules> fmt::Display for Square<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(R::tables().name(self.cell(), Dialect::Standard))
    }
}

impl<R: Rules> fmt::Debug for Square<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

// Deriving these would ask the same of `R`.
impl<R> Clone for Square<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for Square<R> {}

impl<R> PartialEq for Square<R> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<R> Eq for Square<R> {}

impl<R> Hash for Square<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

#[cfg(feature = "serde")]
oddboard_game::serde_as_text!(Square<R> where R: Rules);
