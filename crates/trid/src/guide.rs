//! The rules, for a newcomer.
//!
//! The marks in each diagram come from the move generator.

use oddboard_game::{Game, Guide, Marks, Scene};

use crate::moves::UnpackedMove;
use crate::scene::gesture;
use crate::{RuleSet, TriD};

const HOME: &str = "QL1w,KL1w,QL6b,KL6b";

const BOARD: &str = "Three main boards stand above one another, each overlapping the next by two \
    ranks: White's (W), the neutral one (N) and Black's (B). Four small attack boards stand on \
    pins at their corners. The pins are QL1 to QL6 on the queen's side and KL1 to KL6 on the \
    king's: 1 and 2 on W, 3 and 4 on N, 5 and 6 on B.\n\
    Seen from above it is all one flat board, with files z, a, b, c, d, e and ranks 0 to 9. A file \
    and a rank make a cell, such as b4. A cell on one level is a square, such as b4W or b4N.";

const MOVING: &str = "Each piece makes its ordinary chess move on the view from above, and then \
    lands on any level of that cell that holds no friend. It captures only what stands on the very \
    square where it lands. No move goes straight up or down.\n\
    The knight on b3W has a choice of two levels in most of the cells that it reaches.";

const BLOCKING: &str = "A piece on any level of a cell blocks the way through it. You may land in \
    that cell, above or below the piece, but go no further. A cell without squares may be crossed.\n\
    The rook on b2W may take the pawn on b4N or stop below it on b4W, but cannot reach b5.";

const PAWNS: &str = "A pawn steps forward to an empty square on any level, and captures diagonally \
    on any level. One that has neither moved nor been carried may step twice, if the cell between \
    is empty on all levels. On the next move it can be taken en passant, from any level and onto \
    any square of the cell that it passed.";

const CASTLING: &str = "From move 2, O-O swaps the king and the king's rook. O-O-O needs the queen's \
    starting square empty: the king crosses to it, and the queen's rook takes the king's place. \
    Neither piece may have moved or been carried, and the king may not be in check before or after.";

const ENDING: &str = "A king is in check when a piece attacks its cell, from whatever level. No move \
    of a piece or a board may leave your own king in check, and checkmate wins. Stalemate, \
    threefold repetition, bare kings, and fifty moves without a capture, a pawn's own move or a \
    promotion draw.";

const TYPING: &str = "Name the square with its level: b4N, Nc3W, bxa5N, or in full b2W-b4N. Leave \
    the level out where only one fits. Add the new piece to a promotion, b8BQ. Move a board by \
    naming its new pin, QL3, or both pins, QL1-QL3. The descriptive moves of 1977 are read too: \
    Kt-QB3, N and QL-QP1, N.";

const PINS: &str = "Instead of a piece, you may move an attack board to a free adjacent pin: one \
    whose number is one or two away on the same side, or the same number across. Nothing blocks \
    it, and a rider keeps its place on the board.";

const BARTMESS_BOARDS: &str = "You may move a board that you hold when it is empty, or carries just \
    one pawn of yours. On the same terms you may invert it (QL3X), so that it hangs below its pin \
    or stands up again; its squares keep their names.";

const MEDER_BOARDS: &str = "An empty board is moved by its first owner, in any direction. A board \
    with just one piece on it, even a king, is moved by that piece's side, and never backwards.";

const CAPTURING_BOARDS: &str = "Once a board has left its starting pin, it can be captured: take a \
    piece on it, so that your piece is left there alone. You then hold it until it is empty or is \
    captured back. Merely stepping onto a board does not take it.\n\
    Here bxa5QL5 wins the board, and the pawn can ride it to QL6 on the next move.";

const BARTMESS_PROMOTION: &str = "A pawn that reaches either of the last two ranks, on foot or on a \
    board, becomes a queen, rook, bishop or knight. Three board moves take a pawn all the way: \
    QL3, QL5, QL6Q.";

const MEDER_PROMOTION: &str = "A pawn that reaches the end of its file, on foot or on a board, \
    becomes a queen, rook, bishop or knight. For White that is rank 8 on files b and c, and rank 9 \
    on z and e. On a and d it is rank 9 while a board stands on that corner, and else rank 8.\n\
    So the pawn on a8B waits, and promotes as soon as the board above it leaves: to the piece that \
    its owner names with the board's move, or to a queen if the opponent moves the board.";

pub(crate) fn guide(rules: RuleSet) -> Guide {
    let mut guide = match rules {
        RuleSet::Bartmess => Guide::new(
            "Tri-Dimensional Chess",
            "Andrew Bartmess, 1977, for the board seen in Star Trek",
            "Chess on three levels, with four small boards that move, invert and can be captured.",
        ),
        RuleSet::Meder => Guide::new(
            "Tri-Dimensional Chess, tournament rules",
            "Jens Meder, after Andrew Bartmess's rules for the board seen in Star Trek",
            "Chess on three levels, with four small boards that move and carry any one piece.",
        ),
    };
    let show =
        |pieces: &str, boards: &str, mover: &str| Some(diagram(rules, pieces, boards, mover));
    guide.add("The board", BOARD, Some(TriD::start(rules).picture()));
    guide.add("Moving", MOVING, show("Nb3W,Kd0KL1,kd9KL6", HOME, "b3W"));
    guide.add("Blocking", BLOCKING, show("Rb2W,pb4N,Kd0KL1,kd9KL6", HOME, "b2W"));
    guide.add("Pawns", PAWNS, show("Pb2W+,pc3N,Kd0KL1,kd9KL6", HOME, "b2W"));
    let ride = show("Pz3QL3,Kd0KL1,kd9KL6", "QL3w,KL1w,QL6b,KL6b", "QL3");
    if rules.facts().boards_are_captured {
        guide.add("Attack boards", format!("{PINS}\n{BARTMESS_BOARDS}"), ride);
        let raid = show("Pb4N,pa5QL5,Kd0KL1,kd9KL6", "QL1w,KL1w,QL5b,KL6b", "b4N");
        guide.add("Capturing a board", CAPTURING_BOARDS, raid);
        guide.add("Promotion", BARTMESS_PROMOTION, None);
    } else {
        guide.add("Attack boards", format!("{PINS}\n{MEDER_BOARDS}"), ride);
        guide.add("Promotion", MEDER_PROMOTION, show("Pa8B,Kd0KL1,kd9KL6", HOME, "a8B"));
    }
    guide.add("Castling", CASTLING, None);
    guide.add("Winning", ENDING, None);
    guide.add("Writing moves", TYPING, None);
    guide
}

/// A position with White to move, and the moves of the square or board named `mover` marked.
fn diagram(rules: RuleSet, pieces: &str, boards: &str, mover: &str) -> Scene {
    let position = TriD::read(rules, &format!("{pieces} {boards}")).expect("a diagram is valid");
    let mut scene = position.picture();
    for mv in position.legal_moves() {
        let gesture = gesture(UnpackedMove::unpack(mv));
        if gesture.from.as_deref() == Some(mover) && gesture.to != gesture.from {
            scene.mark_gesture(&gesture, Marks::SELECTED, Marks::TARGET);
        }
    }
    scene
}
