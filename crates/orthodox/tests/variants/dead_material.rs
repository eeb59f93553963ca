//! Material is dead just where enumeration finds no mate.

use oddboard_chess::ChessRules;
use oddboard_game::{Game, Reason, Side};
use oddboard_omega::{Omega, OmegaRules};
use oddboard_orthodox::{Cell, Position, Rules, Setup};
use oddboard_pieces::Bits;
use oddboard_pieces::{KING, KNIGHT, PAWN, Piece, leap_targets};
use oddboard_tencubed::{TenCubed, TenCubedRules};

use crate::{placed, played};

fn reason<R: Rules>(position: &Position<R>) -> Option<Reason> {
    position.outcome().map(|outcome| outcome.reason)
}

fn ring<R: Rules>(cell: Cell) -> u128 {
    leap_targets(&R::GRID, cell, KING.leaps.offsets())
}

/// Every position with Black to move, its king on the left half, and one white piece.
///
/// A king further than two steps off guards nothing, so one such cell stands for them all.
fn lone_piece<R: Rules>(piece: Piece) -> impl Iterator<Item = Position<R>> {
    let cells = || 0..R::GRID.size();
    let kings = cells().filter(|&cell| R::GRID.coordinates(cell).0 < R::GRID.files() / 2).flat_map(
        move |prey| {
            let near = move |&hunter: &Cell| ring::<R>(hunter) & ring::<R>(prey) != 0;
            cells()
                .filter(near)
                .chain(cells().rfind(|cell| !near(cell)))
                .map(move |hunter| (prey, hunter))
        },
    );
    kings.flat_map(move |(prey, hunter)| {
        let men = move |cell| {
            vec![(prey, Side::Black, KING), (hunter, Side::White, KING), (cell, Side::White, piece)]
        };
        cells()
            .filter_map(move |cell| Position::from_setup(&Setup::new(men(cell), Side::Black)).ok())
    })
}

fn lone_pieces_are_dead_just_if_they_cannot_mate<R: Rules>(dead: &str) {
    for &piece in R::OFFICERS {
        let reasons: Vec<_> = lone_piece::<R>(piece).map(|position| reason(&position)).collect();
        let can_mate = reasons.contains(&Some(Reason::Checkmate));
        assert_eq!(can_mate, !dead.contains(piece.letter), "{}", piece.name);
        assert_eq!(reasons.contains(&Some(Reason::DeadPosition)), !can_mate, "{}", piece.name);
    }
}

#[test]
fn lone_pieces() {
    lone_pieces_are_dead_just_if_they_cannot_mate::<ChessRules>("NB");
    lone_pieces_are_dead_just_if_they_cannot_mate::<TenCubedRules>("NBW");
}

/// Pieces that keep to one colour give check only there, and can neither attack nor fill the other
/// colour. So the king escapes if the other king cannot guard all its neighbours of that colour.
#[test]
fn pieces_of_one_colour_always_leave_a_flight() {
    fn check<R: Rules>() {
        let colour = |cell| (R::GRID.coordinates(cell).0 + R::GRID.coordinates(cell).1) % 2;
        for prey in 0..R::GRID.size() {
            for hunter in
                (0..R::GRID.size()).filter(|&cell| cell != prey && !ring::<R>(prey).has(cell))
            {
                let mut flights = (ring::<R>(prey) & !ring::<R>(hunter)).cells();
                assert!(flights.any(|cell| colour(cell) != colour(prey)));
            }
        }
    }
    check::<ChessRules>();
    check::<TenCubedRules>();
    let position = |pieces| -> TenCubed { placed(pieces, Side::White) };
    assert_eq!(reason(&position("Ka1 kj10 Bc1 Wd2 bh4 wg5")), Some(Reason::DeadPosition));
    for alive in ["Ka1 kj10 Bc1 wd1", "Ka1 kj10 Nc1 nd1", "Ka1 kj10 Nc1 Bd2", "Ka1 kj10 Pc3"] {
        assert_eq!(reason(&position(alive)), None, "{alive}");
    }
}

#[test]
fn in_omega_only_bare_kings_are_dead() {
    let bishop: Omega = placed("Kf0 Bc4 kw1", Side::White);
    assert_eq!(reason(&bishop), None);
    assert_eq!(reason(&played(bishop, "Bd3")), Some(Reason::Checkmate));
    assert_eq!(reason(&placed::<OmegaRules>("Kf0 kw1", Side::White)), Some(Reason::DeadPosition));
    for piece in [KNIGHT, PAWN] {
        assert!(
            lone_piece::<OmegaRules>(piece)
                .all(|position| reason(&position) != Some(Reason::DeadPosition))
        );
    }
}
