//! From unchecked pieces and boards to a valid position, and back.

use oddboard_game::{Faults, PositionError, Side};
use oddboard_geometry::stack::{Level, Pin};

use crate::boards::{bit, each_pin, home_pins};
use crate::{Kind, RuleSet, Square, Squares, TriD};

/// A position that has not been validated yet.
///
/// ```
/// use oddboard_trid::squares::{B2W, D0KL1, D9KL6};
/// use oddboard_trid::{Inspect, Kind, RuleSet, Setup, Side, TriD};
///
/// let setup = Setup::empty(RuleSet::Bartmess)
///     .with(D0KL1, Side::White, Kind::King)
///     .with(B2W, Side::White, Kind::Pawn)
///     .with(D9KL6, Side::Black, Kind::King);
/// let text = "Kd0KL1,Pb2W+,kd9KL6 QL1w,KL1w,QL6b,KL6b w - - 0 1";
/// assert_eq!(TriD::from_setup(&setup)?.to_string(), text);
/// # Ok::<(), oddboard_game::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Whose rules are played.
    pub rules: RuleSet,
    /// The pieces.
    pub pieces: Vec<(Square, Side, Kind)>,
    /// The squares of the pawns that may still step twice.
    pub unmoved_pawns: Vec<Square>,
    /// The four attack boards.
    pub boards: Vec<BoardSetup>,
    /// The side to move.
    pub side: Side,
    /// For each side, whether it may castle on the king's side, and on the queen's.
    pub castling: [[bool; 2]; 2],
    /// The square of a pawn that has just stepped twice.
    pub en_passant: Option<Square>,
    /// The plies since the last capture or pawn move.
    pub halfmoves: u32,
    /// The number of the move to be played.
    pub move_number: u32,
}

/// One attack board of a [`Setup`]. Under Meder's rules its three flags stay unset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardSetup {
    /// Where it stands.
    pub pin: Pin,
    /// The side that began the game with it.
    pub first_owner: Side,
    /// Whether it has left its starting pin. That goes without saying on any other pin.
    pub moved: bool,
    /// Whether the other side holds it.
    pub captured: bool,
    /// Whether it hangs below its pin.
    pub hanging: bool,
}

impl BoardSetup {
    /// An upright board that its first owner holds.
    pub fn new(pin: Pin, first_owner: Side) -> Self {
        Self { pin, first_owner, moved: false, captured: false, hanging: false }
    }
}

impl Setup {
    /// No pieces, the attack boards on their starting pins, and White to move.
    pub fn empty(rules: RuleSet) -> Self {
        let boards = Side::BOTH.map(|side| home_pins(side).map(|pin| BoardSetup::new(pin, side)));
        Self {
            rules,
            pieces: Vec::new(),
            unmoved_pawns: Vec::new(),
            boards: boards.concat(),
            side: Side::White,
            castling: [[false; 2]; 2],
            en_passant: None,
            halfmoves: 0,
            move_number: 1,
        }
    }

    /// The same setup with a piece on `square`, in place of any other. A pawn on one of its side's
    /// starting squares has not moved.
    #[must_use]
    pub fn with(self, square: Square, side: Side, kind: Kind) -> Self {
        let mut setup = self.without(square);
        setup.add(square, side, kind);
        setup
    }

    /// The same setup with nothing on `square`.
    #[must_use]
    pub fn without(mut self, square: Square) -> Self {
        self.pieces.retain(|&(other, ..)| other != square);
        self.unmoved_pawns.retain(|&other| other != square);
        self
    }

    pub(crate) fn add(&mut self, square: Square, side: Side, kind: Kind) {
        let is_pawns_start = match square.level() {
            Level::Attack(pin) => home_pins(side).contains(&pin) && square.rank_from(side) == 1,
            _ => square.rank_from(side) == 2,
        };
        self.pieces.push((square, side, kind));
        if kind == Kind::Pawn && is_pawns_start {
            self.unmoved_pawns.push(square);
        }
    }
}

impl TriD {
    /// The position of `setup`. With `drops_stale`, a castling right or an en passant square that
    /// the pieces rule out is no fault.
    pub(crate) fn validated(setup: &Setup, drops_stale: bool) -> Result<Self, PositionError> {
        let mut position = Self::empty(setup.rules);
        let mut faults = PositionError::default();
        position.side = setup.side;
        position.clock = setup.halfmoves;
        position.move_number = setup.move_number.max(1);
        for board in &setup.boards {
            position.stand_board(board, &mut faults);
        }
        for &(square, side, kind) in &setup.pieces {
            position.place(square, side, kind, &mut faults);
        }
        for &square in &setup.unmoved_pawns {
            if !position.pawns().has(square) {
                faults.add(Faults::PLACEMENT, format!("no unmoved pawn stands on {square}"));
            } else if !position.unmoved().has(square) {
                position.toggle_unmoved(square);
            }
        }
        position.validate(&mut faults);
        let mut dropped = PositionError::default();
        let stale = if drops_stale { &mut dropped } else { &mut faults };
        position.grant_rights(setup.castling, stale);
        let pawn = setup.en_passant.filter(|&pawn| position.has_stepped_twice(pawn, stale));
        faults.into_result()?;
        if let Some(pawn) = pawn {
            position.offer_en_passant(pawn);
        }
        Ok(position)
    }

    fn stand_board(&mut self, board: &BoardSetup, faults: &mut PositionError) {
        let &BoardSetup { pin, first_owner, moved, captured, hanging } = board;
        let facts = self.rules.facts();
        if self.boards.has(pin) {
            faults.add(Faults::BOARDS, format!("two boards stand on {}", pin.name()));
        }
        let only_if = |condition: bool| if condition { bit(pin) } else { 0 };
        self.floor = self.floor | Squares::on_pin(pin);
        self.boards.standing |= bit(pin);
        self.boards.black |= only_if(first_owner == Side::Black);
        if facts.boards_are_captured {
            self.boards.moved |= only_if(moved || !home_pins(first_owner).contains(&pin));
            self.boards.captured |= only_if(captured);
            self.boards.hanging |= only_if(hanging);
        } else if moved || captured || hanging {
            let message =
                format!("on {}: {}'s rules have no `m`, `c` or `x`", pin.name(), facts.name);
            faults.add(Faults::BOARDS, message);
        }
    }

    fn place(&mut self, square: Square, side: Side, kind: Kind, faults: &mut PositionError) {
        if self.occupied().has(square) {
            return faults.add(Faults::PLACEMENT, format!("two pieces stand on {square}"));
        }
        if !self.floor.has(square) {
            let name = kind.piece().name;
            let pin = square.level().name();
            faults.add(Faults::PLACEMENT, format!("the {name} on {square} has no board on {pin}"));
        }
        self.put(side, kind, square);
    }

    pub(crate) fn setup(&self) -> Setup {
        let placed = |square| self.piece_at(square).map(|(side, kind)| (square, side, kind));
        let board = |pin| BoardSetup {
            pin,
            first_owner: self.boards.first_owner(pin),
            moved: self.boards.moved & bit(pin) != 0,
            captured: self.boards.captured & bit(pin) != 0,
            hanging: self.boards.hanging & bit(pin) != 0,
        };
        Setup {
            rules: self.rules,
            pieces: self.occupied().into_iter().filter_map(placed).collect(),
            unmoved_pawns: self.unmoved().into_iter().collect(),
            boards: each_pin(self.boards.standing).map(board).collect(),
            side: self.side,
            castling: [[0, 1], [2, 3]]
                .map(|rights| rights.map(|bit| self.castling >> bit & 1 == 1)),
            en_passant: self.en_passant,
            halfmoves: self.clock,
            move_number: self.move_number,
        }
    }
}
