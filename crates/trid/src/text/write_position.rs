//! Writing `PIECES BOARDS SIDE CASTLING EN-PASSANT HALFMOVES MOVE`.

use oddboard_game::Side;
use oddboard_geometry::stack::Pin;

use crate::boards::{bit, each_pin};
use crate::castling::CASTLINGS;
use crate::{Square, TriD};

const fn side_letter(side: Side) -> char {
    ['w', 'b'][side.index()]
}

impl TriD {
    pub(crate) fn written(&self) -> String {
        let pieces: Vec<_> =
            Side::BOTH.into_iter().flat_map(|side| self.army_texts(side)).collect();
        let boards: Vec<_> =
            each_pin(self.boards.standing).map(|pin| self.board_text(pin)).collect();
        let rights = CASTLINGS.iter().filter(|castling| self.castling & castling.right != 0);
        let rights: String = rights.map(|castling| castling.letter).collect();
        format!(
            "{} {} {} {} {} {} {}",
            pieces.join(","),
            boards.join(","),
            side_letter(self.side),
            if rights.is_empty() { "-" } else { &rights },
            self.en_passant.map_or("-".to_owned(), |square| square.to_string()),
            self.clock,
            self.move_number
        )
    }

    /// `side`'s pieces from its own end, those on attack boards first.
    fn army_texts(&self, side: Side) -> impl Iterator<Item = String> {
        let mut squares: Vec<Square> = self.army(side).into_iter().collect();
        squares.sort_by_key(|it| (it.pin().is_none(), it.rank_from(side), it.file(), it.level()));
        squares.into_iter().map(move |square| {
            let letter = self.kind_at(square).piece().letter;
            let letter = if side == Side::White { letter } else { letter.to_ascii_lowercase() };
            format!("{letter}{square}{}", if self.unmoved().has(square) { "+" } else { "" })
        })
    }

    fn board_text(&self, pin: Pin) -> String {
        let boards = self.boards;
        let flags = [(boards.moved, 'm'), (boards.captured, 'c'), (boards.hanging, 'x')];
        let flags =
            flags.into_iter().filter(|(pins, _)| pins & bit(pin) != 0).map(|(_, flag)| flag);
        pin.name().chars().chain([side_letter(boards.first_owner(pin))]).chain(flags).collect()
    }
}
