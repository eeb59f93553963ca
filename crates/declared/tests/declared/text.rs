//! Positions, moves and lessons as people see them.

use oddboard_declared::game::{Marks, Side};
use oddboard_declared::{Notation, Square};

use crate::{moves, sample, vast};

/// The long and short text of a move, and the position after it.
fn play(name: &str, fen: &str, typed: &str) -> String {
    let mut position = sample(name).parse_position(fen).unwrap();
    let mv = position.parse_move(typed).unwrap();
    let texts = format!("{} {}", position.long_move(mv), position.short_move(mv));
    position.play_text(typed).unwrap();
    format!("{texts} {position}")
}

#[test]
fn moves_and_positions_are_written_as_fairy_stockfish_writes_them() {
    for (name, fen, typed, expected) in [
        ("chess", "k7/8/8/8/8/8/8/4K2R w K", "0-0", "e1g1 O-O k7/8/8/8/8/8/8/5RK1 b - - 1 1"),
        (
            "jumpy",
            "1rk5/8/8/8/8/8/8/1RK5 w Qq",
            "O-O-O",
            "c1b1 O-O-O 1rk5/8/8/8/8/8/8/2KR4 b b - 2+2 1 1",
        ),
        (
            "berolina",
            "k7/8/8/8/3p4/8/2P5/K7 w",
            "c2e4",
            "c2e4 e4 k7/8/8/8/3pP3/8/8/K7 b - d3e4 0 1",
        ),
        (
            "berolina",
            "k7/8/8/8/3pP3/8/8/K7 b - d3e4",
            "d4d3",
            "d4d3 dxd3 k7/8/8/8/8/3p4/8/K7 w - - 0 2",
        ),
        ("palace", "4k/5/S4/5/5/5/K4 w 0 1", "Sa6=G", "a5a6+ Sa6=G 4k/+S4/5/5/5/5/K4 b - - 0 1"),
        ("palace", "4k/5/S4/5/5/5/K4 w 0 1", "a5a6", "a5a6 Sa6 4k/S4/5/5/5/5/K4 b - - 1 1"),
    ] {
        assert_eq!(play(name, fen, typed), expected);
    }
}

#[test]
fn an_illegal_move_is_explained() {
    for (name, fen, typed, expected) in [
        ("chess", "k3r3/8/8/8/8/8/4N3/4K3 w", "Nc3", "it leaves White in check"),
        ("chess", "k7/8/8/8/8/8/4N3/4K3 w", "Nc4", "the knight on e2 cannot go to c4"),
        ("antichess", "8/8/8/3p4/4P3/8/8/8 w", "e5", "a capture is possible"),
        ("racingkings", "8/8/8/8/8/k7/8/6RK w", "Ra1", "forbids giving check"),
    ] {
        let error = sample(name).parse_position(fen).unwrap().parse_move(typed).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn a_position_tells_its_checkers_and_pinned_pieces() {
    let names =
        |squares: Vec<Square>| squares.iter().map(|it| format!("{it} ")).collect::<String>();
    let position =
        sample("cousin").parse_position("k3c5/10/10/10/10/10/4N5/2w7/4P5/4K5 w").unwrap();
    assert_eq!(names(position.pinned()), "e2 e4 ");
    assert_eq!(position.piece_on("e10".parse().unwrap()), Some((Side::Black, 'C')));
    assert_eq!(names(position.attackers("e2".parse().unwrap(), Side::Black)), "c3 e10 ");
    let checked = position.parse_position("k3c5/10/10/10/10/2w7/10/10/4P5/4K5 w").unwrap();
    assert_eq!(names(checked.checkers()), "c5 e10 ");
    assert_eq!(moves(&checked), ["e1d1", "e1d2", "e1f1", "e1f2"]);
}

#[test]
fn the_guide_shows_where_a_piece_goes() {
    let lesson = |guide: oddboard_declared::game::Guide, heading: &str| {
        let section = guide.sections.into_iter().find(|it| it.heading == heading).unwrap();
        let squares = section.diagram.unwrap().panels.remove(0).squares;
        (section.text, squares.iter().filter(|it| it.marks.contains(Marks::TARGET)).count())
    };
    let (text, marks) = lesson(sample("cousin").guide(), "Cannon (C)");
    assert!(text.contains("passing over exactly one piece, but only to capture"), "{text}");
    assert_eq!(marks, 16);
    assert_eq!(lesson(sample("cousin").guide(), "Cannon: captures").1, 8);
    assert_eq!(lesson(sample("cousin").guide(), "Nightrider (W)").1, 16);
    let (text, marks) = lesson(vast().guide(), "Gryphon (G)");
    assert!(
        text.contains("if that square is empty, slides on outward along a rank or file"),
        "{text}"
    );
    assert_eq!(marks, 20);
}
