//! What the engine tells XBoard of itself and of its games.

use oddboard_game::{Dialect, FramePiece, Notation};
use oddboard_referee::Position;
use oddboard_search::Level;

use crate::Offer;
use crate::settings::{ENGINE_NAME, LINES, OVERHEAD, SEED, Spin};

/// The numeric options. Hash and threads have commands of their own.
pub(super) const OPTIONS: [Spin; 3] = [LINES, OVERHEAD, SEED];

/// The places, in XBoard's table of pictures, of the pieces that have a fitting one.
const PICTURES: [(&str, usize); 10] = [
    ("pawn", 0),
    ("knight", 1),
    ("bishop", 2),
    ("rook", 3),
    ("queen", 4),
    ("archbishop", 7),
    ("marshall", 8),
    ("chancellor", 8),
    ("champion", 36),
    ("wizard", 35),
];
/// Pictures for any other piece, to which XBoard attaches no special rule.
const SPARE_PICTURES: [usize; 6] = [5, 6, 9, 12, 13, 14];

/// The name without its spaces, at which some GUIs would cut it.
pub(super) fn option_name(spin: &Spin) -> String {
    spin.name.replace(' ', "")
}

/// The answer to `protover`.
pub(super) fn features(offer: &Offer) -> String {
    let variants = [&["normal"], &offer.names()[1..]].concat().join(",");
    let mark =
        |level: &Level| format!("{}{level}", if *level == Level::default() { "*" } else { "" });
    let levels = Level::ALL.iter().map(mark).collect::<Vec<_>>().join(" /// ");
    let spins = OPTIONS.iter().map(|spin| {
        let name = option_name(spin);
        let least = spin.range.start();
        let most = spin.range.end();
        format!("option=\"{name} -spin {} {least} {most}\"", spin.default_value())
    });
    let fixed = [
        format!("done=0 myname=\"{ENGINE_NAME}\" variants=\"{variants}\""),
        "ping=1 setboard=1 playother=1 usermove=1 colors=0 sigint=0".to_owned(),
        "analyze=1 exclude=1 highlight=1 memory=1 smp=1 nps=1".to_owned(),
        format!("option=\"Level -combo {levels}\""),
    ];
    let all = fixed.into_iter().chain(spins).chain(["done=1".to_owned()]);
    all.map(|features| format!("feature {features}")).collect::<Vec<_>>().join("\n")
}

/// The lines that teach XBoard to draw a game, and how its pieces move.
pub(super) fn setup(start: &Position) -> Vec<String> {
    let Some(frame) = start.frame() else { return Vec::new() };
    let white = picture_table(&frame.pieces);
    let position = start.write_position(Dialect::XBoard);
    let black = white.to_ascii_lowercase();
    let files = frame.files;
    let ranks = frame.ranks;
    let pieces =
        frame.pieces.iter().map(|piece| format!("piece {}& {}", piece.letter, piece.betza));
    let board = format!("setup ({white}{black}) {files}x{ranks}+0_fairy {position}");
    [board].into_iter().chain(pieces).collect()
}

/// Each letter in the place of its picture, and the king last.
fn picture_table(pieces: &[FramePiece]) -> String {
    let (kings, others): (Vec<_>, Vec<_>) = pieces.iter().partition(|piece| piece.name == "king");
    let mut table = Vec::new();
    let mut spare = SPARE_PICTURES.into_iter();
    for piece in others {
        let known = PICTURES.iter().find(|(name, _)| *name == piece.name).map(|&(_, place)| place);
        let is_free = |&place: &usize| table.get(place).is_none_or(|&letter| letter == '.');
        let place = known.filter(is_free).or_else(|| spare.find(is_free)).unwrap_or(table.len());
        table.resize(table.len().max(place + 1), '.');
        table[place] = piece.letter;
    }
    table.into_iter().chain(kings.iter().map(|king| king.letter)).collect()
}
