//! Reading a FEN, as any program writes it.
//!
//! A board with corners comes on a frame, whose missing squares are `*` (XBoard, Sjaak II) or are
//! counted as empty (ChessV); or as the rectangle with the corners in brackets (Senpai).

use oddboard_game::{Dialect, PieceList, PositionError, PositionText, Side, excerpt};
use oddboard_geometry::Cell;
use oddboard_pieces::{Bits, Piece};

use crate::spec::Spec;
use crate::{Setup, Tables};

type Pieces = Vec<(Cell, Side, Piece)>;

pub(super) fn read<B: Bits>(tables: &Tables<B>, text: &str) -> Result<Setup, PositionError> {
    if let Some(list) = PieceList::read(text) {
        return read_list(tables, &list?);
    }
    let text = PositionText::read(text, 4)?;
    let setup = read_fields(tables, &text).map_err(PositionError::syntax)?;
    let (halfmoves, move_number) = text.counters()?;
    Ok(Setup { halfmoves, move_number, ..setup })
}

fn read_list<B: Bits>(tables: &Tables<B>, list: &PieceList) -> Result<Setup, PositionError> {
    let mut setup = Setup::new(Vec::new(), list.side()?);
    for (cell, owner, letter) in
        list.resolve(|name, _| tables.cell_named(name, Dialect::Standard))?
    {
        let (_, piece) = read_piece(&tables.spec, letter)
            .map_err(|cause| PositionError::syntax(format!("the list has {cause}")))?;
        setup.pieces.push((cell, Side::of(owner), piece));
    }
    Ok(setup)
}

fn read_fields<B: Bits>(tables: &Tables<B>, text: &PositionText) -> Result<Setup, String> {
    let pieces = read_board(&tables.spec, text.fields.first().ok_or("the text is empty")?)?;
    let side = match text.field(1, "w") {
        "w" | "W" => Side::White,
        "b" | "B" => Side::Black,
        other => return Err(format!("the side to move is `{}`, not w or b", excerpt(other))),
    };
    let mut setup = Setup::new(pieces, side);
    setup.castling = read_castling(&tables.spec, text.field(2, "-"))?;
    setup.en_passant = read_en_passant(tables, text.field(3, "-"), side)?;
    Ok(setup)
}

fn read_board(spec: &Spec, field: &str) -> Result<Pieces, String> {
    let grid = spec.shape.grid;
    let (rows, bracket) = match field.strip_suffix(']').and_then(|field| field.split_once('[')) {
        Some((rows, "" | "-")) => (rows, None),
        Some((rows, bracket)) => (rows, Some(bracket)),
        None => (field, None),
    };
    let mut pieces = bracket.map_or(Ok(Vec::new()), |bracket| read_corners(spec, bracket))?;
    let margin = if bracket.is_some() { 0 } else { grid.margin() };
    let found = rows.split('/').count();
    let wanted = (grid.ranks() + 2 * margin) as usize;
    if found != wanted {
        let rows = if found == 1 { "row" } else { "rows" };
        return Err(format!("the board has {found} {rows}, but {} has {wanted}", spec.title));
    }
    for (index, row) in rows.split('/').enumerate() {
        let rank = grid.ranks() + margin - 1 - index as i32;
        read_row(spec, row, rank, margin, &mut pieces)
            .map_err(|cause| format!("row {} (`{}`) {cause}", index + 1, excerpt(row)))?;
    }
    Ok(pieces)
}

fn read_row(
    spec: &Spec,
    row: &str,
    rank: i32,
    margin: i32,
    pieces: &mut Pieces,
) -> Result<(), String> {
    let mut length = 0_i32;
    let mut gap = 0_i32;
    for letter in row.chars() {
        if let Some(digit) = letter.to_digit(10) {
            gap = (gap * 10 + digit as i32).min(9_999);
            continue;
        }
        length += std::mem::take(&mut gap) + 1;
        let in_row = length <= spec.shape.grid.files() + 2 * margin;
        match (letter, spec.shape.cell(length - 1 - margin, rank)) {
            ('*', None) => {}
            ('*', Some(_)) => return Err("has `*` on a square that exists".to_owned()),
            (_, None) if in_row => return Err(format!("has `{letter}` on a missing square")),
            (_, cell) => {
                let (side, piece) =
                    read_piece(spec, letter).map_err(|cause| format!("has {cause}"))?;
                pieces.extend(cell.map(|cell| (cell, side, piece)));
            }
        }
    }
    let found = length + gap;
    let wanted = spec.shape.grid.files() + 2 * margin;
    if found == wanted { Ok(()) } else { Err(format!("has {found} squares, not {wanted}")) }
}

fn read_piece(spec: &Spec, letter: char) -> Result<(Side, Piece), String> {
    let kind = spec
        .kinds
        .lettered(letter.to_ascii_uppercase())
        .ok_or_else(|| format!("`{letter}`, which is no piece of {}", spec.title))?;
    Ok((
        if letter.is_ascii_uppercase() { Side::White } else { Side::Black },
        spec.kinds.piece(kind),
    ))
}

fn read_corners(spec: &Spec, bracket: &str) -> Result<Pieces, String> {
    let grid = spec.shape.grid;
    let places = [(-1, -1), (grid.files(), -1), (grid.files(), grid.ranks()), (-1, grid.ranks())];
    let corners: Vec<Cell> =
        places.iter().filter_map(|&(file, rank)| grid.cell(file, rank)).collect();
    let letters: Option<Vec<char>> = bracket.split('/').map(|letter| letter.parse().ok()).collect();
    let Some(letters) = letters.filter(|letters| letters.len() == corners.len()) else {
        return Err(format!(
            "`[{}]` does not list the corner squares of {}",
            excerpt(bracket),
            spec.title
        ));
    };
    let occupied = corners.into_iter().zip(letters).filter(|&(_, letter)| letter != '-');
    occupied
        .map(|(cell, letter)| match read_piece(spec, letter) {
            Ok((side, piece)) => Ok((cell, side, piece)),
            Err(cause) => Err(format!("a corner has {cause}")),
        })
        .collect()
}

/// `KQkq`, or the rooks' files.
fn read_castling(spec: &Spec, field: &str) -> Result<[[bool; 2]; 2], String> {
    let mut rights = [[false; 2]; 2];
    for letter in field.chars().filter(|_| field != "-") {
        let names_rook = |way: &crate::Castling| {
            [0, spec.shape.grid.margin()].iter().any(|shift| {
                letter.eq_ignore_ascii_case(&spec.shape.grid.file_name(way.rook.0 + shift))
            })
        };
        let way = match letter.to_ascii_uppercase() {
            'K' => Some(0),
            'Q' => Some(1),
            _ => spec.castling.and_then(|ways| ways.iter().position(names_rook)),
        };
        let way = way.ok_or_else(|| {
            format!("the castling rights `{}` are not `-` or of KQkq", excerpt(field))
        })?;
        rights[usize::from(letter.is_ascii_lowercase())][way] = true;
    }
    Ok(rights)
}

/// One passed square or a list of them, in either dialect: the rank tells which.
fn read_en_passant<B: Bits>(
    tables: &Tables<B>,
    field: &str,
    side: Side,
) -> Result<Option<Cell>, String> {
    let spec = &tables.spec;
    let grid = spec.shape.grid;
    let can_be_passed = |&cell: &Cell| {
        let steps = spec.shape.relative_rank(!side, grid.coordinates(cell).1) - spec.pawn_rank;
        (1..spec.pawn_reach).contains(&steps)
    };
    let mut passed: Option<Cell> = None;
    for name in field.split(',').filter(|_| field != "-") {
        let readings = [Dialect::Standard, Dialect::XBoard].map(|it| tables.cell_named(name, it));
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
