//! From unchecked pieces to a valid position.

use oddboard_game::{Faults, PositionError, Side};
use oddboard_geometry::Cell;
use oddboard_pieces::{Bits, Piece, ROOK};

use crate::board::Board;
use crate::kinds::{KING, Man, PAWN, PAWNS};
use crate::mailbox::Mailbox;
use crate::{Position, RuleSource, Rules, Square, Tables};

/// A position that has not been validated yet.
///
/// ```
/// use oddboard_chess::pieces::{KING, ROOK};
/// use oddboard_chess::squares::{A1, E1, E8};
/// use oddboard_chess::{Chess, Inspect, Setup, Side};
///
/// let kings = Setup::empty().with(E1, Side::White, KING).with(E8, Side::Black, KING);
/// let position = Chess::from_setup(&kings.with(A1, Side::White, ROOK))?;
/// assert_eq!(position.to_string(), "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
///
/// let error = Chess::from_setup(&position.to_setup().without(E8)).unwrap_err();
/// assert_eq!(error.to_string(), "bad position: Black has no king");
/// # Ok::<(), oddboard_game::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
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

    /// An empty board, with White to move.
    pub fn empty() -> Self {
        Self::new(Vec::new(), Side::White)
    }

    /// The same setup with a piece on `square`, in place of any other.
    #[must_use]
    pub fn with<R: Rules>(self, square: Square<R>, side: Side, piece: Piece) -> Self {
        let mut setup = self.without(square);
        setup.pieces.push((square.cell(), side, piece));
        setup
    }

    /// The same setup with nothing on `square`.
    #[must_use]
    pub fn without<R: Rules>(mut self, square: Square<R>) -> Self {
        self.pieces.retain(|&(cell, ..)| cell != square.cell());
        self
    }
}

/// What becomes of a castling right or an en passant square that the pieces rule out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stale {
    Refuse,
    Drop,
}

impl<R: Rules> Position<R> {
    /// Validates `setup`, and reports every fault. It asks whether the position can be played on,
    /// and not whether it could have arisen.
    pub fn from_setup(setup: &Setup) -> Result<Self, PositionError> {
        Self::validated(R::tables(), setup, Stale::Refuse)
    }
}

impl<R: RuleSource> Position<R> {
    pub(crate) fn validated(
        tables: &'static Tables<R::CellSet>,
        setup: &Setup,
        stale: Stale,
    ) -> Result<Self, PositionError> {
        let mut errors = PositionError::default();
        let mut position = Self {
            board: Board { side: setup.side, ..Board::empty(tables) },
            mailbox: Mailbox::empty(),
            halfmoves: setup.halfmoves,
            move_number: setup.move_number.max(1),
        };
        position.place(&setup.pieces, &mut errors);
        position.check_pawns(&mut errors);
        let mut dropped = PositionError::default();
        let stale = if stale == Stale::Drop { &mut dropped } else { &mut errors };
        position.grant_rights(setup.castling, stale);
        let pawn = setup.en_passant.and_then(|cell| position.find_en_passant_pawn(cell, stale));
        if position.find_kings(&mut errors) {
            position.check_waiting_side(&mut errors);
        }
        errors.into_result()?;
        if let Some(pawn) = pawn {
            position.board.offer_en_passant(setup.side, pawn);
        }
        position.board.find_checks_and_pins(setup.side);
        Ok(position)
    }

    fn place(&mut self, pieces: &[(Cell, Side, Piece)], errors: &mut PositionError) {
        for &(cell, side, piece) in pieces {
            let fault = match self.spec().kinds.lettered(piece.letter) {
                None => format!("{} has no {}", self.spec().title, piece.name),
                _ if !self.spec().shape.has(cell) => format!("the board has no cell {cell}"),
                _ if self.occupied().has(cell) => {
                    format!("two pieces stand on {}", self.cell_name(cell))
                }
                Some(kind) => {
                    self.board.put(side, Man::new(side, kind), cell, &mut self.mailbox);
                    continue;
                }
            };
            errors.add(Faults::PLACEMENT, fault);
        }
    }

    fn find_kings(&mut self, errors: &mut PositionError) -> bool {
        let mut found = true;
        for side in Side::BOTH {
            let kings = R::CellSet::of(
                self.board.of(side).cells().filter(|&cell| self.man(cell).kind() == KING),
            );
            match kings.count() {
                1 => self.board.kings[side.index()] = kings.first() as u8,
                0 => errors.add(Faults::KINGS, format!("{} has no king", side.name())),
                count => errors.add(Faults::KINGS, format!("{} has {count} kings", side.name())),
            }
            found &= kings.count() == 1;
        }
        found
    }

    fn check_pawns(&self, errors: &mut PositionError) {
        for side in Side::BOTH {
            for cell in (self.board.sets[PAWNS]
                & self.board.of(side)
                & self.tables().promotion[side.index()])
            .cells()
            {
                let message = format!("the pawn on {} should have promoted", self.cell_name(cell));
                errors.add(Faults::UNPROMOTED_PAWN, message);
            }
        }
    }

    fn check_waiting_side(&self, errors: &mut PositionError) {
        let waiting = !self.board.side;
        if let Some(cell) = self
            .board
            .attackers(self.board.king(waiting), self.board.side, self.occupied())
            .cells()
            .next()
        {
            let waiting = waiting.name();
            let from = self.cell_name(cell);
            let mover = self.board.side.name();
            let message = format!("{waiting} is in check from {from}, but it is {mover}'s move");
            errors.add(Faults::WAITING_SIDE_IN_CHECK, message);
        }
    }

    fn grant_rights(&mut self, rights: [[bool; 2]; 2], errors: &mut PositionError) {
        if self.spec().castling.is_none() {
            if rights.as_flattened().contains(&true) {
                errors.add(Faults::CASTLING, format!("{} has no castling", self.spec().title));
            }
            return;
        }
        for index in (0..4).filter(|&index| rights.as_flattened()[index]) {
            let side = Side::BOTH[index / 2];
            let castle = &self.tables().castles[index];
            self.board.rights |= 1 << index;
            for (cell, piece) in [(castle.king.0, oddboard_pieces::KING), (castle.rook.0, ROOK)] {
                let found = self.piece_at(cell).map(|(owner, found)| (owner, found.letter));
                if found != Some((side, piece.letter)) {
                    self.board.rights &= !(1 << index);
                    let right = ["K", "Q", "k", "q"][index];
                    let place = self.cell_name(cell);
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
    fn find_en_passant_pawn(&self, passed: Cell, errors: &mut PositionError) -> Option<Cell> {
        let spec = self.spec();
        let shape = spec.shape;
        let waiting = !self.board.side;
        if !shape.has(passed) {
            errors.add(Faults::EN_PASSANT, format!("the board has no cell {passed}"));
            return None;
        }
        let file = shape.grid.coordinates(passed).0;
        let pawn = (1..=spec.pawn_reach)
            .filter_map(|steps| {
                shape.cell(file, shape.relative_rank(waiting, spec.pawn_rank + steps))
            })
            .find(|&cell| self.occupied().has(cell))
            .filter(|&cell| self.man(cell) == Man::new(waiting, PAWN))
            .filter(|&cell| self.board.passed_cells(waiting, cell).has(passed));
        if pawn.is_none() {
            let side = waiting.name();
            let place = self.cell_name(passed);
            errors.add(
                Faults::EN_PASSANT,
                format!("no pawn of {side}'s has just passed the en passant square {place}"),
            );
        }
        pawn
    }
}
