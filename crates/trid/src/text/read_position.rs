//! Reading `PIECES BOARDS SIDE CASTLING EN-PASSANT HALFMOVES MOVE`, or a list of pieces.

use oddboard_game::{PieceList, PositionError, PositionText, Side, excerpt};
use oddboard_geometry::stack::Pin;

use crate::castling::CASTLINGS;
use crate::{BoardSetup, Kind, RuleSet, Setup, Square, TriD};

const FORM: &str = "PIECES BOARDS SIDE CASTLING EN-PASSANT HALFMOVES MOVE";
/// In a list of pieces, the attack boards follow this word.
const BOARDS: &str = "boards";

impl TriD {
    pub(crate) fn read(rules: RuleSet, text: &str) -> Result<Self, PositionError> {
        Self::validated(&read_setup(rules, text)?, false)
    }
}

impl RuleSet {
    /// `text` without its last word, if that names these rules.
    pub(crate) fn strip_name(self, text: &str) -> Option<&str> {
        let (rest, last) = text.trim_end().rsplit_once(char::is_whitespace)?;
        last.eq_ignore_ascii_case(self.facts().name).then_some(rest)
    }
}

/// All fields after the boards may be left out.
pub(super) fn read_setup(rules: RuleSet, text: &str) -> Result<Setup, PositionError> {
    PositionError::check_length(text)?;
    let text = rules.strip_name(text).unwrap_or(text);
    let (armies, boards) =
        text.split_at(text.to_ascii_lowercase().find(BOARDS).unwrap_or(text.len()));
    if let Some(list) = PieceList::read(armies) {
        return read_list(rules, &list?, boards.get(BOARDS.len()..));
    }
    let text = PositionText::read(text, 5)?;
    let [pieces, boards, ..] = &text.fields[..] else {
        let found = text.fields.len();
        return Err(PositionError::syntax(format!("it needs 2 to 7 fields, not {found}: {FORM}")));
    };
    let mut setup = Setup::empty(rules);
    for piece in pieces.split(',') {
        read_piece(piece, &mut setup)?;
    }
    setup.boards = boards.split(',').map(read_board).collect::<Result<_, _>>()?;
    let side = text.field(2, "w");
    setup.side =
        read_side(side).ok_or_else(|| malformed("the side to move", side, "`w` or `b`"))?;
    setup.castling = read_rights(text.field(3, "-"))?;
    setup.en_passant = read_en_passant(text.field(4, "-"))?;
    (setup.halfmoves, setup.move_number) = text.counters()?;
    Ok(setup)
}

fn read_list(
    rules: RuleSet,
    list: &PieceList,
    boards: Option<&str>,
) -> Result<Setup, PositionError> {
    let mut setup = Setup::empty(rules);
    setup.side = list.side()?;
    for (square, owner, letter) in list.resolve(|name, _| Square::named(name))? {
        let letter = letter.to_string();
        let kind =
            read_kind(&letter).ok_or_else(|| malformed("the letter", &letter, "one of KQRBNP"))?;
        setup.add(square, Side::of(owner), kind);
    }
    if let Some(boards) = boards {
        let words = boards.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        setup.boards = words.map(read_board).collect::<Result<_, _>>()?;
    }
    Ok(setup)
}

fn malformed(what: &str, text: &str, expected: &str) -> PositionError {
    PositionError::syntax(format!("{what} `{}` is not {expected}", excerpt(text)))
}

fn read_board(text: &str) -> Result<BoardSetup, PositionError> {
    let bad = || malformed("the board", text, "a pin, `w` or `b`, and any of `mcx`, as in `QL3wm`");
    let name = text.get(..3).ok_or_else(bad)?;
    let pin = Pin::all().find(|pin| name.eq_ignore_ascii_case(pin.name())).ok_or_else(bad)?;
    let first_owner = text.get(3..4).and_then(read_side).ok_or_else(bad)?;
    let flags = &text[4..];
    if !flags.chars().all(|flag| "mcx".contains(flag)) {
        return Err(bad());
    }
    let [moved, captured, hanging] = ['m', 'c', 'x'].map(|flag| flags.contains(flag));
    Ok(BoardSetup { pin, first_owner, moved, captured, hanging })
}

fn read_kind(letter: &str) -> Option<Kind> {
    Kind::ALL.into_iter().find(|kind| kind.letter().eq_ignore_ascii_case(letter))
}

fn read_piece(text: &str, setup: &mut Setup) -> Result<(), PositionError> {
    let bad = || malformed("the piece", text, "a letter and a square that exists, as in `Nb3W`");
    let (letter, place) = text.split_at_checked(1).ok_or_else(bad)?;
    let kind = read_kind(letter).ok_or_else(bad)?;
    let square = Square::named(place.strip_suffix('+').unwrap_or(place)).ok_or_else(bad)?;
    if place.ends_with('+') {
        if kind != Kind::Pawn {
            return Err(malformed("the piece", text, "a pawn, so it takes no `+`"));
        }
        setup.unmoved_pawns.push(square);
    }
    let side = if letter == kind.letter() { Side::White } else { Side::Black };
    setup.pieces.push((square, side, kind));
    Ok(())
}

fn read_side(text: &str) -> Option<Side> {
    match text {
        "w" | "W" => Some(Side::White),
        "b" | "B" => Some(Side::Black),
        _ => None,
    }
}

fn read_rights(text: &str) -> Result<[[bool; 2]; 2], PositionError> {
    let mut rights = [[false; 2]; 2];
    for letter in text.chars().filter(|_| text != "-") {
        let Some(castling) = CASTLINGS.iter().find(|castling| castling.letter == letter) else {
            return Err(malformed("the castling field", text, "`-` or some of `KQkq`"));
        };
        rights[castling.side.index()][usize::from(castling.long)] = true;
    }
    Ok(rights)
}

fn read_en_passant(text: &str) -> Result<Option<Square>, PositionError> {
    if text == "-" {
        return Ok(None);
    }
    let bad = || malformed("the en passant field", text, "`-` or a pawn's square, as in `b4N`");
    Square::named(text).map(Some).ok_or_else(bad)
}
