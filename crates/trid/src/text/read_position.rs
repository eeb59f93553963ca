//! Reading `PIECES BOARDS SIDE CASTLING EN-PASSANT HALFMOVES MOVE`.

use oddboard_game::{Faults, PositionError, Side, excerpt};
use oddboard_geometry::stack::Pin;

use crate::boards::{bit, home_pins};
use crate::castling::CASTLINGS;
use crate::{Kind, RuleSet, Square, Squares, TriD};

const FORM: &str = "PIECES BOARDS SIDE CASTLING EN-PASSANT HALFMOVES MOVE";

impl TriD {
    /// A valid position. All fields after the boards may be left out.
    pub(crate) fn read(rules: RuleSet, text: &str) -> Result<Self, PositionError> {
        let (mut position, passer, mut faults) = Self::read_unchecked(rules, text)?;
        position.validate(passer, &mut faults);
        faults.into_result()?;
        if let Some(passer) = passer {
            position.offer_en_passant(passer);
        }
        Ok(position)
    }

    /// What a well-formed text sets up, its en passant field, and what could not be placed.
    fn read_unchecked(
        rules: RuleSet,
        text: &str,
    ) -> Result<(Self, Option<Square>, PositionError), PositionError> {
        PositionError::check_length(text)?;
        let lists: Vec<_> = text.trim_start_matches('\u{feff}').split(',').map(str::trim).collect();
        let text = lists.join(",");
        let fields: Vec<_> = text.split_whitespace().collect();
        if !(2..=7).contains(&fields.len()) {
            let found = fields.len();
            return Err(PositionError::syntax(format!(
                "it needs 2 to 7 fields, not {found}: {FORM}"
            )));
        }
        let field = |index: usize, default| fields.get(index).copied().unwrap_or(default);
        let (mut position, mut faults) = (Self::empty(rules), PositionError::default());
        let pieces = fields[0].split(',').map(read_piece).collect::<Result<Vec<_>, _>>()?;
        for board in fields[1].split(',') {
            position.read_board(board, &mut faults)?;
        }
        for piece in pieces {
            position.place(piece, &mut faults);
        }
        position.side = read_side(field(2, "w"))
            .ok_or_else(|| malformed("the side to move", field(2, "w"), "`w` or `b`"))?;
        position.castling = read_rights(field(3, "-"))?;
        let passer = read_passer(field(4, "-"))?;
        position.clock = read_number("the halfmove clock", field(5, "0"))?;
        position.move_number = read_number("the move number", field(6, "1"))?.max(1);
        Ok((position, passer, faults))
    }

    fn read_board(&mut self, text: &str, faults: &mut PositionError) -> Result<(), PositionError> {
        let bad =
            || malformed("the board", text, "a pin, `w` or `b`, and any of `mcx`, as in `QL3wm`");
        let pin = Pin::all().find(|pin| text.starts_with(pin.name())).ok_or_else(bad)?;
        let owner = text.get(3..4).and_then(read_side).ok_or_else(bad)?;
        let flags = &text[4..];
        if !flags.chars().all(|flag| "mcx".contains(flag)) {
            return Err(bad());
        }
        if self.boards.has(pin) {
            faults.add(Faults::BOARDS, format!("two boards stand on {}", pin.name()));
        }
        let only_if = |condition: bool| if condition { bit(pin) } else { 0 };
        self.floor = self.floor | Squares::on_pin(pin);
        self.boards.standing |= bit(pin);
        self.boards.black |= only_if(owner == Side::Black);
        if self.rules == RuleSet::Bartmess {
            self.boards.moved |= only_if(flags.contains('m') || !home_pins(owner).contains(&pin));
            self.boards.captured |= only_if(flags.contains('c'));
            self.boards.hanging |= only_if(flags.contains('x'));
        } else if !flags.is_empty() {
            let board = excerpt(text);
            faults.add(Faults::BOARDS, format!("`{board}`: Meder's rules have no `m`, `c` or `x`"));
        }
        Ok(())
    }

    fn place(&mut self, Entry { side, kind, square, unmoved }: Entry, faults: &mut PositionError) {
        if self.occupied().has(square) {
            return faults.add(Faults::PLACEMENT, format!("two pieces stand on {square}"));
        }
        if !self.floor.has(square) {
            let (name, pin) = (kind.piece().name, square.level().name());
            faults.add(Faults::PLACEMENT, format!("the {name} on {square} has no board on {pin}"));
        }
        self.put(side, kind, square);
        if unmoved {
            self.toggle_unmoved(square);
        }
    }
}

/// One item of the list of pieces.
struct Entry {
    side: Side,
    kind: Kind,
    square: Square,
    unmoved: bool,
}

fn malformed(what: &str, text: &str, expected: &str) -> PositionError {
    PositionError::syntax(format!("{what} `{}` is not {expected}", excerpt(text)))
}

fn read_piece(text: &str) -> Result<Entry, PositionError> {
    let bad = || malformed("the piece", text, "a letter and a square that exists, as in `Nb3W`");
    let letter = text.get(..1).ok_or_else(bad)?;
    let kind = Kind::ALL.into_iter().find(|kind| kind.letter().eq_ignore_ascii_case(letter));
    let kind = kind.ok_or_else(bad)?;
    let (name, unmoved) = text[1..].strip_suffix('+').map_or((&text[1..], false), |it| (it, true));
    let square = Square::named(name).ok_or_else(bad)?;
    if unmoved && kind != Kind::Pawn {
        return Err(malformed("the piece", text, "a pawn, so it takes no `+`"));
    }
    let side = if letter == kind.letter() { Side::White } else { Side::Black };
    Ok(Entry { side, kind, square, unmoved })
}

fn read_side(text: &str) -> Option<Side> {
    match text {
        "w" => Some(Side::White),
        "b" => Some(Side::Black),
        _ => None,
    }
}

fn read_rights(text: &str) -> Result<u8, PositionError> {
    let right = |letter| CASTLINGS.iter().find(|it| it.letter == letter).map(|it| it.right);
    let rights = text.chars().try_fold(0, |rights, letter| Some(rights | right(letter)?));
    let rights = rights.or((text == "-").then_some(0));
    rights.ok_or_else(|| malformed("the castling field", text, "`-` or some of `KQkq`"))
}

fn read_passer(text: &str) -> Result<Option<Square>, PositionError> {
    if text == "-" {
        return Ok(None);
    }
    let bad = || malformed("the en passant field", text, "`-` or a pawn's square, as in `b4N`");
    Square::named(text).map(Some).ok_or_else(bad)
}

fn read_number(what: &str, text: &str) -> Result<u32, PositionError> {
    text.parse().map_err(|_| malformed(what, text, &format!("a number from 0 to {}", u32::MAX)))
}
