//! The messages of the interface, in the order of a language file.

use oddboard_game::Side;

/// One line of a language file. The order is format 1, and never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Title,
    White,
    Black,
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
    RollKeys,
    OtherKeys,
    RolledAgain,
    SwitchedIn,
    SwitchedOut,
    NothingIn,
    NoRollYet,
    NewGame,
    UnknownCommand,
    TypeMoves,
    InCheck,
    NotInRoll,
    MayMove,
    MayCastle,
    Sent,
    Illegal,
    NotAllowed,
    Ambiguous,
    TakenBack,
    NothingToUndo,
    Checkmate,
    Stalemate,
    Repetition,
    FiftyMoves,
    DeadPosition,
    HelpElsewhere,
}

impl Message {
    pub(crate) const COUNT: usize = Self::HelpElsewhere as usize + 1;
    /// The names of the faces, in the order of [`oddboard_casual::FACES`].
    pub(crate) const KINDS: [Self; 6] =
        [Self::King, Self::Queen, Self::Rook, Self::Bishop, Self::Knight, Self::Pawn];

    pub(crate) const fn side(side: Side) -> Self {
        match side {
            Side::White => Self::White,
            Side::Black => Self::Black,
        }
    }
}

/// The names between braces in `text`, sorted.
pub(crate) fn blanks(text: &str) -> Vec<&str> {
    let names = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let mut names: Vec<_> = names.collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// `text` with each `{name}` replaced by its value. Braces within a value stay as they are.
pub(crate) fn fill(text: &str, values: &[(&str, &str)]) -> String {
    let mut parts = text.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let known = part.split_once('}').and_then(|(name, rest)| {
            values.iter().find(|(blank, _)| *blank == name).map(|&(_, value)| [value, rest])
        });
        filled.extend(known.unwrap_or(["{", part]));
    }
    filled
}
