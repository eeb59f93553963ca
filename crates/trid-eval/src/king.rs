//! The kings: shelter and siege in the middlegame, activity in the endgame.

use oddboard_game::Tapered;
use oddboard_trid::{Kind, Square};

use crate::officers::Activity;
use crate::{View, weights};

/// The king's steps between two squares, seen from above.
#[inline(always)]
pub(crate) fn distance(a: Square, b: Square) -> i32 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())) as i32
}

/// How well our own king stands.
#[inline(always)]
pub(crate) fn standing(&View { position, above, us, occupied, .. }: &View) -> Tapered {
    let king = position.king(us);
    let landings = (position.floor() ^ position.army(us)).cells();
    let open = above.attacks(us, Kind::Queen, king.cell(), occupied) & landings;
    let ring = above.attacks(us, Kind::King, king.cell(), 0);
    let shelter = ring & position.pieces(us, Kind::Pawn).cells();
    let off_centre = (2 * king.file()).abs_diff(5) + (2 * king.rank()).abs_diff(9);
    let mut score = weights::KING_EXPOSURE * open.count_ones() as i32
        + weights::KING_SHELTER * shelter.count_ones() as i32
        + weights::KING_ADVANCE * king.rank_from(us) as i32
        + weights::KING_OFF_CENTRE * off_centre as i32;
    if position.army(!us).count() == 1 && position.army(us).count() > 1 {
        score += weights::HUNT_DISTANCE * distance(king, position.king(!us));
    }
    score
}

/// What our attack on the other king is worth. It grows faster than the force behind it.
#[inline(always)]
pub(crate) fn siege(view: &View, activity: &Activity) -> Tapered {
    let pressure = activity.pressure.min(weights::MOST_PRESSURE);
    let has_queen = view.position.pieces(view.us, Kind::Queen).any();
    let backing = activity.besiegers.min(3) + i32::from(has_queen);
    Tapered(pressure * pressure * backing / 16, pressure)
}
