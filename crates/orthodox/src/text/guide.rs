//! The rules in words and diagrams, written from the declaration.

use oddboard_game::{Game, Guide, Marks, Notation, Scene, Side};
use oddboard_geometry::{Geometry, Offset, grid::Grid};
use oddboard_pieces::{KING, PAWN, Piece, pawn_captures, pawn_step};

use super::picture::draw;
use super::{either, promotion_names};
use crate::shape::Shape;
use crate::spec::Spec;
use crate::{DeadMaterial, Position, RuleSource};

/// Wide enough for the longest leap from its centre.
const DIAGRAM: Grid = Grid::new(7, 7);

pub(super) fn guide<R: RuleSource>(start: &Position<R>) -> Guide {
    let spec = start.spec();
    let mut guide = Guide::new(spec.title, spec.credit, spec.summary);
    guide.add("The board", board(spec), Some(start.scene()));
    for &piece in spec.kinds.officers().iter().chain([&KING]) {
        let blocking = match (piece.leaps.is_empty(), piece.rides.is_empty()) {
            _ if piece == KING => "It may never stand in check.",
            (true, _) => "It stops at the first piece in its way.",
            (_, true) => "Nothing blocks it.",
            _ => "Its slides can be blocked, but not its jumps.",
        };
        let text = format!("The {} {}. {blocking}", piece.name, piece.description());
        guide.add(heading(piece), text, Some(officer_diagram(piece)));
    }
    guide.add(heading(PAWN), pawn(spec), Some(pawn_diagram(spec)));
    guide.add("Castling", castling(start), None);
    guide.add("The end", ending(spec), None);
    guide.add("Writing moves", writing(start), None);
    guide
}

fn heading(piece: Piece) -> String {
    let mut letters = piece.name.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    format!("{capital}{} ({})", letters.as_str(), piece.letter)
}

fn board(spec: &Spec) -> String {
    let [files, ranks] = [spec.shape.file_labels(), spec.shape.rank_labels()]
        .map(|labels| format!("{} to {}", labels[0].1, labels[labels.len() - 1].1));
    let corners = if spec.has_corners() && !spec.shape.framed {
        " Four more squares, w1 to w4, lie diagonally beyond the corners; any piece may stand on them."
    } else {
        ""
    };
    format!(
        "The files are {files}, and the ranks {ranks}.{corners} White moves first, \
         and the aim is to checkmate the other king. A piece captures by moving onto an enemy."
    )
}

fn pawn(spec: &Spec) -> String {
    let mut text =
        "The pawn steps one square forward, and captures one square diagonally forward.".to_owned();
    if spec.pawn_reach > 1 {
        text += &format!(
            " From its starting rank it may step {} empty squares. On the very next move an enemy pawn \
             may then take it en passant, on any square that it passed.",
            either(1..=spec.pawn_reach)
        );
    }
    let rank = match spec.shape.grid.ranks() - spec.promotion_rank {
        1 => "the last rank".to_owned(),
        ranks => format!("reaching the last {ranks} ranks"),
    };
    text + &format!(" On {rank} it becomes a {}.", promotion_names(spec))
}

fn castling<R: RuleSource>(start: &Position<R>) -> String {
    if start.spec().castling.is_none() {
        return "There is no castling.".to_owned();
    }
    let [short, long] = [0, 1].map(|index| {
        let castle = &start.tables().castles[index];
        let [a, b, c, d] = [castle.king.0, castle.king.1, castle.rook.0, castle.rook.1]
            .map(|cell| start.cell_name(cell));
        format!("the king from {a} to {b} and the rook from {c} to {d}")
    });
    format!(
        "For White, O-O moves {short}; O-O-O moves {long}. Neither may have moved, the squares between \
         must be empty, and the king may not castle out of, through or into check."
    )
}

fn ending(spec: &Spec) -> String {
    let dead = match spec.dead_material {
        DeadMaterial::BareKings => "only the kings are left",
        DeadMaterial::MinorPieces => "no mate can be set up with the pieces left",
    };
    format!(
        "Checkmate wins. The game is drawn by stalemate, when a position stands for the third time, after \
         fifty moves each without a capture or a pawn move, or when {dead}."
    )
}

fn writing<R: RuleSource>(start: &Position<R>) -> String {
    let moves = start.legal_moves();
    let examples = [moves.first(), moves.last()].into_iter().flatten();
    let pairs: Vec<_> = examples
        .map(|&mv| format!("{} or {}", start.short_move(mv), start.long_move(mv)))
        .collect();
    format!(
        "Give the piece's letter (none for a pawn) and the square that it goes to, or give both squares: {}. \
         A promotion ends with the new piece's letter.",
        pairs.join("; ")
    )
}

fn officer_diagram(piece: Piece) -> Scene {
    let rides =
        piece.rides.offsets().flat_map(|step| (1..=3).map(move |distance| step.times(distance)));
    diagram(piece, 3, piece.leaps.offsets().chain(rides), &[])
}

fn pawn_diagram(spec: &Spec) -> Scene {
    let steps = (1..=spec.pawn_reach).map(|distance| pawn_step(1).times(distance));
    diagram(PAWN, 1, steps.chain(pawn_captures(1)), &pawn_captures(1))
}

fn diagram(
    piece: Piece,
    rank: i32,
    targets: impl Iterator<Item = Offset>,
    prey: &[Offset],
) -> Scene {
    let home = DIAGRAM.cell(3, rank).expect("the rank is on the diagram");
    let mut scene = draw(Shape::whole(DIAGRAM), |cell| match cell {
        _ if cell == home => Some((Side::White, piece)),
        _ => prey
            .iter()
            .any(|&offset| DIAGRAM.step(home, offset).contains(&cell))
            .then_some((Side::Black, PAWN)),
    });
    for cell in targets.flat_map(|offset| DIAGRAM.step(home, offset)) {
        scene.mark(&DIAGRAM.name(cell), Marks::TARGET);
    }
    scene
}
