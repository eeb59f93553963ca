//! The first field of a FEN, which is read before there is a board: it tells where the holes are.

use oddboard_game::{PositionError, PositionText, Side, excerpt};

use crate::board::{Point, Region};
use crate::man::Man;
use crate::rules::Rules;

#[derive(Default)]
pub(crate) struct Diagram {
    pub holes: Region,
    pub pieces: Vec<(Point, Man)>,
}

impl Diagram {
    pub(crate) fn of_start(rules: &Rules) -> Result<Self, PositionError> {
        Self::read(rules, PositionText::read(&rules.start, 1)?.field(0, ""))
    }

    pub(crate) fn read(rules: &Rules, field: &str) -> Result<Self, PositionError> {
        let rows = field.trim_end_matches("[]").trim_end_matches("[-]");
        let found = rows.split('/').count();
        if rows.contains('[') {
            return Err(PositionError::syntax("pieces in hand are not supported"));
        }
        if found != rules.ranks as usize {
            let ranks = rules.ranks;
            return Err(PositionError::syntax(format!(
                "it has {found} rows, but the board has {ranks} (`maxRank`)"
            )));
        }
        let mut diagram = Self::default();
        for (index, row) in rows.split('/').enumerate() {
            diagram.read_row(rules, row, rules.ranks - 1 - index as i32).map_err(|cause| {
                PositionError::syntax(format!("row {} (`{}`) {cause}", index + 1, excerpt(row)))
            })?;
        }
        Ok(diagram)
    }

    fn read_row(&mut self, rules: &Rules, row: &str, rank: i32) -> Result<(), String> {
        let mut file = 0;
        let mut gap = 0;
        // A `~` marks a promoted pawn, which matters only in games with drops.
        let mut signs = row.chars().filter(|&sign| sign != '~');
        while let Some(sign) = signs.next() {
            if let Some(digit) = sign.to_digit(10) {
                gap = (gap * 10 + digit as i32).min(9_999);
                continue;
            }
            file += std::mem::take(&mut gap);
            match sign {
                '*' => self.holes = self.holes.union(Region::of(|point| point == (file, rank))),
                '+' => self.pieces.push(((file, rank), promoted(rules, signs.next())?)),
                _ => self.pieces.push(((file, rank), man(rules, sign)?)),
            }
            file += 1;
        }
        match file + gap {
            found if found == rules.files => Ok(()),
            found => Err(format!("has {found} squares, not {} (`maxFile`)", rules.files)),
        }
    }
}

pub(super) fn man(rules: &Rules, letter: char) -> Result<Man, String> {
    let kind = rules.lettered(letter);
    let kind = kind.ok_or_else(|| format!("has `{letter}`, which is no piece of this game"))?;
    Ok(Man::new(if letter.is_ascii_uppercase() { Side::White } else { Side::Black }, kind))
}

fn promoted(rules: &Rules, letter: Option<char>) -> Result<Man, String> {
    let man = man(rules, letter.ok_or("ends with `+`")?)?;
    let piece = &rules.pieces[man.kind()];
    match piece.promoted_letter {
        Some(_) => Ok(man.promoted()),
        None => Err(format!("has `+` before a {}, which does not turn over", piece.name)),
    }
}
