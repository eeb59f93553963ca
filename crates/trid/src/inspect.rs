//! The position as an [`Inspect`].

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use oddboard_game::{Game, Inspect, Move, PositionError, Side};

use crate::moves::{Action, UnpackedMove};
use crate::{Above, Kind, RuleSet, Setup, Square, TriD};

impl Inspect for TriD {
    type Square = Square;
    type Owner = Side;
    type Kind = Kind;
    type Setup = Setup;

    fn from_setup(setup: &Setup) -> Result<Self, PositionError> {
        Self::validated(setup, false)
    }

    fn to_setup(&self) -> Setup {
        self.setup()
    }

    fn piece_on(&self, square: Square) -> Option<(Side, Kind)> {
        self.piece_at(square)
    }

    fn occupied_squares(&self) -> Vec<Square> {
        self.occupied().into_iter().collect()
    }

    fn attackers(&self, square: Square, owner: Side) -> Vec<Square> {
        let occupied = self.occupied().cells();
        self.cell_attackers(Above::tables(), owner, square.cell(), occupied).into_iter().collect()
    }

    fn checkers(&self) -> Vec<Square> {
        self.attackers(self.king(self.side), !self.side)
    }

    fn pinned(&self) -> Vec<Square> {
        self.army(self.side).within(self.threats().pinned).into_iter().collect()
    }

    fn move_squares(&self, mv: Move) -> Option<(Square, Square)> {
        let mv = UnpackedMove::unpack(mv);
        (!mv.moves_board()).then_some((mv.from, mv.to))
    }

    fn captured_square(&self, mv: Move) -> Option<Square> {
        self.victim(UnpackedMove::unpack(mv))
    }

    fn promotion(&self, mv: Move) -> Option<Kind> {
        UnpackedMove::unpack(mv).promotion
    }

    fn is_castling(&self, mv: Move) -> bool {
        UnpackedMove::unpack(mv).action == Action::Castle
    }
}

impl Hash for TriD {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.key(), self.move_number).hash(state);
    }
}

/// The position's text, and then `meder` under Meder's rules, so that it parses back whole.
impl fmt::Display for TriD {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written())?;
        if self.rules != RuleSet::Bartmess {
            write!(f, " {}", self.rules.facts().name.to_lowercase())?;
        }
        Ok(())
    }
}

/// Reads a position under Bartmess's rules, unless it ends with the word `meder`.
impl FromStr for TriD {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let named = RuleSet::ALL.into_iter().find(|rules| rules.strip_name(text).is_some());
        Self::read(named.unwrap_or(RuleSet::Bartmess), text)
    }
}

#[cfg(feature = "serde")]
oddboard_game::serde_as_text!(TriD);
