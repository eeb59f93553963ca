//! The rules, for a newcomer.

use oddboard_game::{Game, Guide, Marks, Notation, Scene};

use crate::Casual;

const ROLL: &str = "Before each move a die names a kind of piece: king, queen, rook, bishop, knight \
    or pawn. Move any piece of that kind. The die shows only kinds that allow a legal move, each as \
    often as the others. Here the roll is knight.";
const SENDING: &str = "You may instead send the move: play any legal move of one of your pieces \
    that is in the way of a piece of the rolled kind. It is in the way if it stands where that piece \
    could go, were the square empty. A sent move is not sent on.\n\
    Here the roll is rook, so the knights and the pawns on a2 and h2 may move.";
const PAWNS: &str = "Only the square ahead is in a pawn's way, and from its starting rank the \
    second one too if the first is empty; never a diagonal. Here the roll is pawn: the knight on c3 \
    and the bishop on f4 may move, but not the rook on b3.";
const CHECK: &str = "In check there is no roll: play any legal move. Castling is allowed on a king \
    or a rook roll, and on no other.";
const CHESS: &str = "All else is chess: the board, the moves of the pieces, mate and the draws. The \
    roll is no part of a repeated position.";
const WRITING: &str = "After the roll, type a move as in chess: Nc3 or b1c3. A record shows the \
    roll of a sent move, as in (R) Nc3. The long form has every roll, as in R:b1c3.";

pub(crate) fn guide() -> Guide {
    let mut guide = Guide::new(
        "Casual Chess",
        "Vadim Madgazin, 2006",
        "Chess in which a die names the piece to move, so that a beginner can enjoy playing an expert.",
    );
    let start = Casual::start();
    let pawns = "4k3/8/8/8/5B2/1RN5/2P2P2/7K w".parse().expect("the diagram is a valid position");
    guide.add("The roll", ROLL, Some(diagram(&start, 'N', |square| square.ends_with('1'))));
    guide.add("Sending the move", SENDING, Some(diagram(&start, 'R', |_| true)));
    guide.add("In a pawn's way", PAWNS, Some(diagram(&pawns, 'P', |_| false)));
    guide.add("Check and castling", CHECK, None);
    guide.add("The rest is chess", CHESS, None);
    let chess = start.0.guide().sections.into_iter();
    // The lessons on single pieces are those whose heading ends with the piece's letter.
    guide.sections.extend(chess.filter(|section| section.heading.ends_with(')')));
    guide.add("Writing moves", WRITING, None);
    guide
}

/// `position` with the pieces that may move on a roll, and the targets of those that are `shown`.
fn diagram(position: &Casual, roll: char, shown: impl Fn(&str) -> bool) -> Scene {
    let mut scene = position.scene();
    for mv in position.legal_moves() {
        if position.face(mv).is_some_and(|face| face.letter == roll) {
            let gesture = position.gesture(mv);
            let shown = gesture.from.as_deref().is_some_and(&shown);
            let target = if shown { Marks::TARGET } else { Marks::empty() };
            scene.mark_gesture(&gesture, Marks::SELECTED, target);
        }
    }
    scene
}
