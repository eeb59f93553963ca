//! The rules, for a newcomer.

use oddboard_game::{Game, Guide, Marks, Notation, Scene};

use crate::{Kind, position_text};

pub(crate) fn write() -> Guide {
    let mut guide = Guide::new(
        "Chess Wheel",
        "CodeTriangle, for Infinite Nomic",
        "Up to 64 players each have a board, a king and a pawn; the boards share one rank, and the \
         last king wins.",
    );
    guide.add(
        "The wheel",
        "Each player has a board of 8x8. Ranks are the letters A to H, and files are the numbers 1 \
         to 8. Rank H, the hub, is shared by all boards.\n\
         A space is named by its board, rank and file: 2C5. A space of the hub has no board: H5.",
        diagram("K1A4,P1B4/K2A4,P2B4/K3A4,P3B4", None),
    );
    guide.add(
        "The king",
        "The king steps to any adjacent space, diagonals included, and takes whatever stands there.",
        diagram("K1D4/K2A4", Some(Kind::King)),
    );
    guide.add(
        "The pawn",
        "The pawn steps to an empty space in its file, in either direction, and takes on any of its \
         four diagonals. It never promotes or steps twice.",
        diagram("K1A1,P1D4/K1C3,P1E5", Some(Kind::Pawn)),
    );
    guide.add(
        "The hub",
        "From the hub, a step to rank G may go onto any board. That is the only way across: rank G \
         of one board does not touch rank G of another.",
        diagram("KH5/K2A4/K3A4", Some(Kind::King)),
    );
    guide.add(
        "Taking and winning",
        "A piece may take any piece, its owner's too. There is no check: kings are taken, and a \
         player without a king plays on with the pawn.\n\
         A player with no piece action passes; nobody else may.\n\
         Once two players have created a king, the only player who still owns one wins. There is \
         no draw.",
        None,
    );
    guide.add(
        "The table",
        "Anybody may create a board, then a king and a pawn on it, and join the end of the turn \
         list, even after play has begun. The first on the list takes a turn and goes to its end.\n\
         Once a turn has lasted 24 hours, any player may remove its player from the list. The \
         pieces stay, and the player may join again.",
        None,
    );
    guide.add(
        "Writing moves",
        "Give both spaces, as in 2G5-H5 or H5-3G4, or the piece and where it goes, as in KH5 or \
         Px3G4. A board's number may be left out where only one fits. A pass is `pass`.",
        None,
    );
    guide
}

/// A picture of `armies`, with the moves of one of the first player's pieces.
fn diagram(armies: &str, shown: Option<Kind>) -> Option<Scene> {
    let wheel = position_text::read(armies).ok()?;
    let mut scene = wheel.scene();
    scene.notes.clear();
    for mv in wheel.legal_moves() {
        if wheel.mover(mv).is_some_and(|(man, _)| Some(man.kind) == shown) {
            scene.mark_gesture(&wheel.gesture(mv), Marks::SELECTED, Marks::TARGET);
        }
    }
    Some(scene)
}
