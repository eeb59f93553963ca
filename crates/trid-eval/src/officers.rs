//! Knights, bishops, rooks and queens: their worth, their freedom and their threats.

use oddboard_game::Tapered;
use oddboard_trid::{Above, Kind};

use crate::{View, weights};

/// What one side's officers do.
#[derive(Default)]
pub(crate) struct Activity {
    pub(crate) score: Tapered,
    /// In the units of [`weights::PHASE`].
    pub(crate) force: i32,
    /// How hard they bear on the other king.
    pub(crate) pressure: i32,
    /// How many of them do.
    pub(crate) besiegers: i32,
}

#[inline(always)]
pub(crate) fn activity(view: &View) -> Activity {
    let mut activity = Activity::default();
    let minors = activity.add(view, Kind::Knight) | activity.add(view, Kind::Bishop);
    activity.add(view, Kind::Rook);
    activity.add(view, Kind::Queen);

    let &View { position, us, .. } = view;
    let majors = position.pieces(!us, Kind::Rook) | position.pieces(!us, Kind::Queen);
    activity.score += weights::MINOR_ATTACKS_MAJOR * (majors.cells() & minors).count_ones() as i32;
    if position.pieces(us, Kind::Bishop).count() > 1 {
        activity.score += weights::BISHOP_PAIR;
    }
    activity
}

impl Activity {
    /// Adds the pieces of one kind, and gives the cells that they attack.
    #[inline(always)]
    fn add(&mut self, view: &View, kind: Kind) -> u64 {
        let &View { position, above, us, occupied, pawn_guarded } = view;
        let index = kind.index();
        let pieces = position.pieces(us, kind);
        if !pieces.any() {
            return 0;
        }
        let safe = (position.floor() ^ position.army(us)).within(!pawn_guarded);
        let king = position.king(!us).cell();
        let ring = above.attacks(us, Kind::King, king, 0) & position.floor().cells();
        let checks = above.attacks(us, kind, king, occupied) & safe.cells();
        let mut attacked = 0;
        for square in pieces {
            let attacks = above.attacks(us, kind, square.cell(), occupied);
            let cells = (attacks & safe.cells()).count_ones() as i32;
            self.score += weights::MATERIAL[index]
                + weights::MOBILITY[index] * (cells - weights::USUAL_CELLS[index])
                + weights::CHOICE_OF_LEVEL * (safe.within(attacks).count() as i32 - cells)
                + weights::ATTACKED_BY_PAWN * (pawn_guarded >> square.cell() & 1) as i32;
            if kind == Kind::Rook && is_open(view, square.file()) {
                self.score += weights::ROOK_ON_OPEN_FILE;
            }
            self.force += weights::PHASE[index];
            self.pressure += weights::PRESSURE[index] * (attacks & ring).count_ones() as i32;
            self.besiegers += i32::from(attacks & (ring | checks) != 0);
            attacked |= attacks;
        }
        self.pressure += weights::CHECK_PRESSURE[index] * i32::from(attacked & checks != 0);
        attacked
    }
}

#[inline(always)]
fn is_open(view: &View, file: usize) -> bool {
    view.position.pieces(view.us, Kind::Pawn).cells() & Above::file(file) == 0
}
