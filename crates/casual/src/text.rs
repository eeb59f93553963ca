//! Moves as people see them: `R:b1c3`, or `(R) Nc3` for short.

use std::str::FromStr;

use oddboard_chess::pieces::Bits;
use oddboard_game::{
    Dialect, Duel, Faces, Frame, Game, Gesture, Guide, Matcher, Move, MoveList, Notation, Part,
    PositionError, Scene,
};

use crate::roll::{FACES, PAWN, plain, roll};
use crate::{Casual, guide};

impl Casual {
    /// The squares of the pieces that send the legal move `mv`: those of the rolled kind that have
    /// the moving piece in their way. There are none if it is of the rolled kind itself, or castles.
    pub fn senders(&self, mv: Move) -> Vec<&'static str> {
        let Some(face) = self.foreign_roll(mv).filter(|_| !self.0.is_castling(plain(mv))) else {
            return Vec::new();
        };
        let hindered = self.army().hindered_by(&self.0, self.origin(mv), face);
        hindered.cells().map(|cell| self.0.cell_name(cell)).collect()
    }

    fn origin(&self, mv: Move) -> usize {
        self.0.move_ends(plain(mv)).0
    }

    /// The roll of `mv`, unless that is the kind of the piece that moves.
    fn foreign_roll(&self, mv: Move) -> Option<usize> {
        roll(mv).filter(|&face| face != self.army().kind_at(self.origin(mv)))
    }

    /// The piece that makes `mv`, as in `knight b1`.
    fn mover(&self, mv: Move) -> String {
        let from = self.origin(mv);
        format!("{} {}", FACES[self.army().kind_at(from)].name, self.0.cell_name(from))
    }
}

impl FromStr for Casual {
    type Err = PositionError;

    /// Reads a FEN.
    fn from_str(text: &str) -> Result<Self, PositionError> {
        text.parse().map(Self)
    }
}

impl Notation for Casual {
    fn read_position(&self, text: &str, dialect: Dialect) -> Result<Self, PositionError> {
        self.0.read_position(text, dialect).map(Self)
    }

    fn read_edited_position(&self, text: &str, dialect: Dialect) -> Result<Self, PositionError> {
        self.0.read_edited_position(text, dialect).map(Self)
    }

    fn write_position(&self, dialect: Dialect) -> String {
        self.0.write_position(dialect)
    }

    fn write_move(&self, mv: Move, dialect: Dialect) -> String {
        let text = self.0.write_move(plain(mv), dialect);
        match self.face(mv) {
            Some(face) => format!("{}:{text}", face.letter),
            None => text,
        }
    }

    fn short_move(&self, mv: Move) -> String {
        let text = self.0.short_move(plain(mv));
        match self.foreign_roll(mv) {
            Some(face) => format!("({}) {text}", FACES[face].letter),
            None => text,
        }
    }

    /// The roll may be left out, as it is by a player who has just seen it.
    fn spell(&self, mv: Move, matcher: &mut Matcher<'_>) {
        let (prefix, rest) = split_prefix(matcher.typed());
        if prefix == Prefix::Nothing {
            return self.0.spell(plain(mv), matcher);
        }
        let mut after_roll = matcher.for_rest(rest);
        self.0.spell(plain(mv), &mut after_roll);
        if after_roll.matched() && roll(mv).map_or(Prefix::Check, Prefix::Roll) == prefix {
            matcher.offer(&[Part::must(matcher.typed())]);
        }
    }

    /// A move written without a roll was played on the roll of its own piece.
    fn add_candidates(&self, typed: &str, dialect: Dialect, moves: &mut MoveList) {
        let (prefix, rest) = split_prefix(typed);
        let army = self.army();
        let mut plains = MoveList::new();
        self.0.add_candidates(rest, dialect, &mut plains);
        for plain in plains {
            let face = match prefix {
                Prefix::Roll(face) => face,
                _ => army.kind_at(self.origin(plain)),
            };
            self.add_rolled(plain, army.faces_of(&self.0, plain) & Faces::single(face), moves);
        }
    }

    fn why_illegal(&self, typed: &str) -> Option<String> {
        let (face, rest) = match split_prefix(typed) {
            (Prefix::Roll(face), rest) => (face, rest),
            (Prefix::Check, _) if !self.0.in_check() => {
                return Some("the king is not in check".to_owned());
            }
            (_, rest) => return self.0.why_illegal(rest),
        };
        if self.0.in_check() {
            return Some("there is no roll in check".to_owned());
        }
        let Ok(plain) = self.0.parse_move(rest) else {
            return self.0.why_illegal(rest);
        };
        if self.army().faces_of(&self.0, plain).has(face) {
            None
        } else if self.0.is_castling(plain) {
            Some("castling needs a king or a rook roll".to_owned())
        } else {
            Some(format!("{} is not in the way of a {}", self.mover(plain), FACES[face].name))
        }
    }

    fn remark(&self, mv: Move) -> Option<String> {
        let rolled = FACES[self.foreign_roll(mv)?].name;
        if self.0.is_castling(plain(mv)) {
            return Some(format!("{} may castle on a {rolled} roll", self.mover(mv)));
        }
        let senders: Vec<_> = self.senders(mv).iter().map(|at| format!("{rolled} {at}")).collect();
        Some(format!("{} is in the way of {}", self.mover(mv), senders.join(" and ")))
    }

    fn undefended(&self) -> Option<Vec<String>> {
        self.0.undefended()
    }

    fn scene(&self) -> Scene {
        self.0.scene()
    }

    fn gesture(&self, mv: Move) -> Gesture {
        self.0.gesture(plain(mv))
    }

    fn guide(&self) -> Guide {
        guide::guide()
    }

    fn move_number(&self) -> Option<u32> {
        self.0.move_number()
    }

    fn frame(&self) -> Option<Frame> {
        self.0.frame()
    }
}

/// What a move's text says before the move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Prefix {
    Nothing,
    Roll(usize),
    /// `(shah)`: the move answers a check, and so has no roll.
    Check,
}

/// The prefix of `typed`, and the rest. A roll is `R:`, `(R)` or `(rook)`. The inventor adds the
/// sender's file, `(Rook a)`, and names a pawn by its square, `(g7)`.
fn split_prefix(typed: &str) -> (Prefix, &str) {
    let split = match typed.strip_prefix('(') {
        Some(inner) => inner.split_once(')').map(|(words, rest)| (bracketed(words), rest)),
        None => typed.split_once(':').map(|(word, rest)| (named_roll(word.trim()), rest)),
    };
    match split {
        Some((Some(prefix), rest)) => (prefix, rest.trim_start()),
        _ => (Prefix::Nothing, typed),
    }
}

fn bracketed(words: &str) -> Option<Prefix> {
    let is_square = |word: &str| matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'8']);
    let is_file = |word: &str| matches!(word.as_bytes(), [b'a'..=b'h']);
    match words.split_whitespace().collect::<Vec<_>>()[..] {
        [word] if is_square(word) => Some(Prefix::Roll(PAWN)),
        [word] if word.eq_ignore_ascii_case("shah") => Some(Prefix::Check),
        [word] => named_roll(word),
        [word, sender] if is_file(sender) || is_square(sender) => named_roll(word),
        _ => None,
    }
}

fn named_roll(word: &str) -> Option<Prefix> {
    let face = FACES.iter().position(|face| {
        word.eq_ignore_ascii_case(face.name)
            || word.eq_ignore_ascii_case(face.letter.encode_utf8(&mut [0; 4]))
    });
    face.map(Prefix::Roll)
}
