//! From unchecked pieces to a valid position.

use oddboard_game::{Faults, PositionError, Side};
use oddboard_geometry::Cell;
use oddboard_pieces::{Bits, Piece, ROOK};

use crate::kinds::{KING, Kinds, Man, PAWN, PAWNS};
use crate::tables::relative_rank;
use crate::{Position, Rules};

/// A position that has not been validated yet.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// The pieces.
    pub pieces: Vec<(Cell, Side, Piece)>,
    /// The side to move.
    pub side: Side,
    /// For each side, whether it may castle towards the last file, and towards the first.
    pub castling: [[bool; 2]; 2],
    /// A cell that a pawn has just passed.
    pub en_passant: Option<Cell>,
    /// The plies since the last capture or pawn move.
    pub halfmoves: u32,
    /// The number of the move to be played.
    pub move_number: u32,
}

impl Setup {
    /// These pieces at the start of a game, without castling rights.
    pub fn new(pieces: Vec<(Cell, Side, Piece)>, side: Side) -> Self {
        Self {
            pieces,
            side,
            castling: [[false; 2]; 2],
            en_passant: None,
            halfmoves: 0,
            move_number: 1,
        }
    }
}

impl<R: Rules> Position<R> {
    /// Validates `setup`, and reports every fault. It asks whether the position can be played on,
    /// and not whether it could have arisen.
    pub fn from_setup(setup: &Setup) -> Result<Self, PositionError> {
        let mut errors = PositionError::default();
        let mut position = Self::empty();
        position.side = setup.side;
        position.halfmoves = setup.halfmoves;
        position.move_number = setup.move_number.max(1);
        position.place(&setup.pieces, &mut errors);
        position.check_pawns(&mut errors);
        position.grant_rights(setup.castling, &mut errors);
        let passer = setup.en_passant.and_then(|passed| position.find_passer(passed, &mut errors));
        if position.find_kings(&mut errors) {
            position.check_waiting_side(&mut errors);
        }
        errors.into_result()?;
        if let Some(passer) = passer {
            position.offer_en_passant(passer);
        }
        position.find_checks_and_pins();
        Ok(position)
    }

    fn place(&mut self, pieces: &[(Cell, Side, Piece)], errors: &mut PositionError) {
        for &(cell, side, piece) in pieces {
            let fault = match Kinds::<R>::lettered(piece.letter) {
                None => format!("{} has no {}", R::TITLE, piece.name),
                _ if cell >= R::GRID.size() => format!("the board has no cell {cell}"),
                _ if self.occupied().has(cell) => {
                    format!("two pieces stand on {}", self.cell_name(cell))
                }
                Some(kind) => {
                    self.put(Man::new(side, kind), cell);
                    continue;
                }
            };
            errors.add(Faults::PLACEMENT, fault);
        }
    }

    fn find_kings(&mut self, errors: &mut PositionError) -> bool {
        let mut found = true;
        for side in Side::BOTH {
            let kings =
                R::Bits::of(self.of(side).cells().filter(|&cell| self.man(cell).kind() == KING));
            match kings.count() {
                1 => self.kings[side.index()] = kings.first() as u8,
                0 => errors.add(Faults::KINGS, format!("{} has no king", side.name())),
                count => errors.add(Faults::KINGS, format!("{} has {count} kings", side.name())),
            }
            found &= kings.count() == 1;
        }
        found
    }

    fn check_pawns(&self, errors: &mut PositionError) {
        for side in Side::BOTH {
            for cell in
                (self.sets[PAWNS] & self.of(side) & self.tables.promotion[side.index()]).cells()
            {
                let message = format!("the pawn on {} should have promoted", self.cell_name(cell));
                errors.add(Faults::UNPROMOTED_PAWN, message);
            }
        }
    }

    fn check_waiting_side(&self, errors: &mut PositionError) {
        let waiting = !self.side;
        if let Some(cell) =
            self.attackers(self.king(waiting), self.side, self.occupied()).cells().next()
        {
            let (waiting, from, mover) = (waiting.name(), self.cell_name(cell), self.side.name());
            let message = format!("{waiting} is in check from {from}, but it is {mover}'s move");
            errors.add(Faults::WAITING_SIDE_IN_CHECK, message);
        }
    }

    fn grant_rights(&mut self, rights: [[bool; 2]; 2], errors: &mut PositionError) {
        if R::CASTLING.is_none() {
            if rights.as_flattened().contains(&true) {
                errors.add(Faults::CASTLING, format!("{} has no castling", R::TITLE));
            }
            return;
        }
        for index in (0..4).filter(|&index| rights.as_flattened()[index]) {
            let (side, castle) = (Side::BOTH[index / 2], self.tables.castles[index]);
            self.rights |= 1 << index;
            for (cell, piece) in [(castle.king.0, oddboard_pieces::KING), (castle.rook.0, ROOK)] {
                if self.piece_at(cell) != Some((side, piece)) {
                    let (right, place) = (["K", "Q", "k", "q"][index], self.cell_name(cell));
                    let message = format!(
                        "the castling right {right} needs {}'s {} on {place}",
                        side.name(),
                        piece.name
                    );
                    errors.add(Faults::CASTLING, message);
                }
            }
        }
    }

    /// The pawn that passed `passed`: the first piece beyond it.
    fn find_passer(&self, passed: Cell, errors: &mut PositionError) -> Option<Cell> {
        let (grid, waiting) = (R::GRID, !self.side);
        if passed >= grid.size() {
            errors.add(Faults::EN_PASSANT, format!("the board has no cell {passed}"));
            return None;
        }
        let file = grid.coordinates(passed).0;
        let passer = (1..=R::PAWN_REACH)
            .filter_map(|steps| grid.cell(file, relative_rank(grid, waiting, R::PAWN_RANK + steps)))
            .find(|&cell| self.occupied().has(cell))
            .filter(|&cell| {
                self.man(cell) == Man::new(waiting, PAWN) && self.passed_cells(cell).has(passed)
            });
        if passer.is_none() {
            let (side, place) = (waiting.name(), self.cell_name(passed));
            errors.add(
                Faults::EN_PASSANT,
                format!("no pawn of {side}'s has just passed the en passant square {place}"),
            );
        }
        passer
    }
}
