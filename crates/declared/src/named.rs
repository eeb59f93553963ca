//! The pieces that have names.

use std::sync::LazyLock;

use crate::betza::Betza;
use crate::way::Way;

/// Each key that declares a piece, with that piece's moves.
///
/// Where a section gives one letter to two of them, the later in this list has it.
pub(crate) const KEYED: [(&str, &str); 41] = [
    ("pawn", "fmWfceF"),
    ("knight", "N"),
    ("bishop", "B"),
    ("rook", "R"),
    ("queen", "Q"),
    ("fers", "F"),
    ("alfil", "A"),
    ("fersAlfil", "FA"),
    ("silver", "FfW"),
    ("aiwok", "RNF"),
    ("bers", "RF"),
    ("archbishop", "BN"),
    ("chancellor", "RN"),
    ("amazon", "QN"),
    ("knibis", "mNcB"),
    ("biskni", "mBcN"),
    ("kniroo", "mNcR"),
    ("rookni", "mRcN"),
    ("shogiPawn", "fW"),
    ("lance", "fR"),
    ("shogiKnight", "fN"),
    ("gold", "WfF"),
    ("dragonHorse", "BW"),
    ("clobber", "cW"),
    ("breakthrough", "fmWfF"),
    ("immobile", ""),
    ("cannon", "mRcpR"),
    ("soldier", "fsW"),
    ("horse", "nN"),
    ("elephant", "nA"),
    ("janggiElephant", "nZ"),
    ("banner", "RcpRnN"),
    ("wazir", "W"),
    ("commoner", "K"),
    ("centaur", "KN"),
    ("nightrider", "NN"),
    ("grasshopper", "gQ"),
    ("champion", "WAD"),
    ("wizard", "FC"),
    ("gryphon", "[F?R]"),
    ("king", "K"),
];

/// More pieces that are known by their moves, when a section gives those in Betza notation.
const KNOWN: [(&str, &str); 6] = [
    ("camel", "C"),
    ("zebra", "Z"),
    ("dabbaba", "D"),
    ("wildebeest", "NC"),
    ("manticore", "[W?B]"),
    ("unicorn", "BNN"),
];

/// A key as words: `dragon horse`.
pub(crate) fn name_of_key(key: &str) -> String {
    let spaced = key.chars().flat_map(|it| [it.is_uppercase().then_some(' '), Some(it)]);
    spaced.flatten().collect::<String>().to_lowercase()
}

/// What a piece with just these ways is usually called.
pub(crate) fn name_of_ways(ways: &[Way]) -> Option<String> {
    static PIECES: LazyLock<Vec<(&str, Betza)>> = LazyLock::new(|| {
        let read = |&(key, moves)| (key, Betza::parse(moves).expect("a named piece reads"));
        KEYED.iter().chain(&KNOWN).map(read).collect()
    });
    PIECES.iter().find(|(_, betza)| betza.ways == ways).map(|(key, _)| name_of_key(key))
}
