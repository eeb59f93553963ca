//! Reading a FEN, as any program writes it.
//!
//! A board with corners comes on a frame, whose missing squares are `*` (XBoard, Sjaak II) or are
//! counted as empty (ChessV); or as the rectangle with the corners in brackets (Senpai).

use oddboard_game::{Dialect, PositionError, Side, excerpt};
use oddboard_geometry::Cell;
use oddboard_pieces::Piece;

use crate::kinds::Kinds;
use crate::tables::relative_rank;
use crate::{Rules, Setup};

type Pieces = Vec<(Cell, Side, Piece)>;

pub(super) fn read<R: Rules>(text: &str) -> Result<Setup, PositionError> {
    PositionError::check_length(text)?;
    read_fields::<R>(text.trim_start_matches('\u{feff}')).map_err(PositionError::syntax)
}

fn read_fields<R: Rules>(text: &str) -> Result<Setup, String> {
    let mut fields = text.split_whitespace();
    let pieces = read_board::<R>(fields.next().ok_or("the text is empty")?)?;
    let side = match fields.next() {
        None | Some("w" | "W") => Side::White,
        Some("b" | "B") => Side::Black,
        Some(other) => return Err(format!("the side to move is `{}`, not w or b", excerpt(other))),
    };
    let mut setup = Setup::new(pieces, side);
    setup.castling = read_castling::<R>(fields.next().unwrap_or("-"))?;
    setup.en_passant = read_en_passant::<R>(fields.next().unwrap_or("-"), side)?;
    setup.halfmoves = read_number(fields.next().unwrap_or("0"), "halfmove clock")?;
    setup.move_number = read_number(fields.next().unwrap_or("1"), "move number")?;
    match fields.next() {
        Some(extra) => Err(format!("`{}` follows the move number", excerpt(extra))),
        None => Ok(setup),
    }
}

fn read_number(field: &str, what: &str) -> Result<u32, String> {
    field
        .parse()
        .map_err(|_| format!("the {what} `{}` is no number from 0 to {}", excerpt(field), u32::MAX))
}

fn read_board<R: Rules>(field: &str) -> Result<Pieces, String> {
    let grid = R::GRID;
    let (rows, bracket) = match field.strip_suffix(']').and_then(|field| field.split_once('[')) {
        Some((rows, "" | "-")) => (rows, None),
        Some((rows, bracket)) => (rows, Some(bracket)),
        None => (field, None),
    };
    let mut pieces = bracket.map_or(Ok(Vec::new()), read_corners::<R>)?;
    let margin = if bracket.is_some() { 0 } else { grid.margin() };
    let (found, wanted) = (rows.split('/').count(), (grid.ranks() + 2 * margin) as usize);
    if found != wanted {
        let rows = if found == 1 { "row" } else { "rows" };
        return Err(format!("the board has {found} {rows}, but {} has {wanted}", R::TITLE));
    }
    for (index, row) in rows.split('/').enumerate() {
        let rank = grid.ranks() + margin - 1 - index as i32;
        read_row::<R>(row, rank, margin, &mut pieces)
            .map_err(|cause| format!("row {} (`{}`) {cause}", index + 1, excerpt(row)))?;
    }
    Ok(pieces)
}

fn read_row<R: Rules>(
    row: &str,
    rank: i32,
    margin: i32,
    pieces: &mut Pieces,
) -> Result<(), String> {
    let (mut length, mut gap) = (0_i32, 0_i32);
    for letter in row.chars() {
        if let Some(digit) = letter.to_digit(10) {
            gap = (gap * 10 + digit as i32).min(9_999);
            continue;
        }
        length += std::mem::take(&mut gap) + 1;
        let in_row = length <= R::GRID.files() + 2 * margin;
        match (letter, R::GRID.cell(length - 1 - margin, rank)) {
            ('*', None) => {}
            ('*', Some(_)) => return Err("has `*` on a square that exists".to_owned()),
            (_, None) if in_row => return Err(format!("has `{letter}` on a missing square")),
            (_, cell) => {
                let (side, piece) =
                    read_piece::<R>(letter).map_err(|cause| format!("has {cause}"))?;
                pieces.extend(cell.map(|cell| (cell, side, piece)));
            }
        }
    }
    let (found, wanted) = (length + gap, R::GRID.files() + 2 * margin);
    if found == wanted { Ok(()) } else { Err(format!("has {found} squares, not {wanted}")) }
}

fn read_piece<R: Rules>(letter: char) -> Result<(Side, Piece), String> {
    let kind = Kinds::<R>::lettered(letter.to_ascii_uppercase())
        .ok_or_else(|| format!("`{letter}`, which is no piece of {}", R::TITLE))?;
    Ok((
        if letter.is_ascii_uppercase() { Side::White } else { Side::Black },
        Kinds::<R>::piece(kind),
    ))
}

fn read_corners<R: Rules>(bracket: &str) -> Result<Pieces, String> {
    let grid = R::GRID;
    let places = [(-1, -1), (grid.files(), -1), (grid.files(), grid.ranks()), (-1, grid.ranks())];
    let corners: Vec<Cell> =
        places.iter().filter_map(|&(file, rank)| grid.cell(file, rank)).collect();
    let letters: Option<Vec<char>> = bracket.split('/').map(|letter| letter.parse().ok()).collect();
    let Some(letters) = letters.filter(|letters| letters.len() == corners.len()) else {
        return Err(format!(
            "`[{}]` does not list the corner squares of {}",
            excerpt(bracket),
            R::TITLE
        ));
    };
    let occupied = corners.into_iter().zip(letters).filter(|&(_, letter)| letter != '-');
    occupied
        .map(|(cell, letter)| match read_piece::<R>(letter) {
            Ok((side, piece)) => Ok((cell, side, piece)),
            Err(cause) => Err(format!("a corner has {cause}")),
        })
        .collect()
}

/// `KQkq`, or the rooks' files.
fn read_castling<R: Rules>(field: &str) -> Result<[[bool; 2]; 2], String> {
    let mut rights = [[false; 2]; 2];
    for letter in field.chars().filter(|_| field != "-") {
        let names_rook = |way: &crate::Castling| {
            [0, R::GRID.margin()]
                .iter()
                .any(|shift| letter.eq_ignore_ascii_case(&R::GRID.file_name(way.rook.0 + shift)))
        };
        let way = match letter.to_ascii_uppercase() {
            'K' => Some(0),
            'Q' => Some(1),
            _ => R::CASTLING.and_then(|ways| ways.iter().position(names_rook)),
        };
        let way = way.ok_or_else(|| {
            format!("the castling rights `{}` are not `-` or of KQkq", excerpt(field))
        })?;
        rights[usize::from(letter.is_ascii_lowercase())][way] = true;
    }
    Ok(rights)
}

/// One passed square or a list of them, in either dialect: the rank tells which.
fn read_en_passant<R: Rules>(field: &str, side: Side) -> Result<Option<Cell>, String> {
    let grid = R::GRID;
    let can_be_passed = |&cell: &Cell| {
        let steps = relative_rank(grid, !side, grid.coordinates(cell).1) - R::PAWN_RANK;
        (1..R::PAWN_REACH).contains(&steps)
    };
    let mut passed: Option<Cell> = None;
    for name in field.split(',').filter(|_| field != "-") {
        let named =
            |dialect| (0..grid.size()).find(|&cell| R::tables().name(cell, dialect) == name);
        let readings = [named(Dialect::Standard), named(Dialect::XBoard)];
        let cell = readings.into_iter().flatten().find(can_be_passed).or(readings[0]);
        let cell =
            cell.ok_or_else(|| format!("the en passant field `{}` is no square", excerpt(field)))?;
        if passed.is_some_and(|other| grid.coordinates(other).0 != grid.coordinates(cell).0) {
            return Err(format!(
                "the en passant squares `{}` are on different files",
                excerpt(field)
            ));
        }
        passed = Some(cell);
    }
    Ok(passed)
}
