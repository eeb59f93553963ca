//! The threats on the board, with the rolls that carry them out and those that meet them.

use oddboard_chess::Chess;
use oddboard_chess::pieces::Bits;
use oddboard_game::{Faces, Side, Threat};

use crate::army::{Army, forward, pawn_attacks};
use crate::roll::{KINDS, KING, PAWN, QUEEN};

const LAST_RANKS: u64 = 0xff | 0xff << 56;
const PROMOTION_GAIN: i32 = KINDS[QUEEN].value - KINDS[PAWN].value;

#[inline(always)]
pub(crate) fn survey(chess: &Chess, mut visit: impl FnMut(Threat)) -> [Faces; 2] {
    let armies = [Army::of(chess, Side::White), Army::of(chess, Side::Black)];
    let mut faces = [Faces::NONE; 2];
    for side in Side::BOTH {
        let front = Front { chess, ours: &armies[side.index()], theirs: &armies[(!side).index()] };
        front.captures(&mut visit);
        front.promotions(&mut visit);
        faces[side.index()] = Faces::matching(KINDS.len(), |kind| front.ours.pieces[kind].any());
    }
    faces
}

/// The board as the attacking side sees it.
struct Front<'a> {
    chess: &'a Chess,
    ours: &'a Army,
    theirs: &'a Army,
}

impl Front<'_> {
    #[inline(always)]
    fn captures(&self, visit: &mut impl FnMut(Threat)) {
        let Self { chess, ours, theirs } = *self;
        let attacked = ours.attacks.iter().fold(0, |all, cells| all | cells);
        // A pawn with a piece before it has nowhere to flee.
        let stuck = theirs.pieces[PAWN] & forward(chess.occupied(), ours.side);
        for to in (attacked & theirs.all & !theirs.pieces[KING]).cells() {
            let flights = if stuck.has(to) { Faces::NONE } else { theirs.faces_at(to) };
            let prize = KINDS[theirs.kind_at(to)].value;
            let recaptures = takers(chess, theirs, to);
            for from in attackers(chess, ours, to).cells() {
                if !(recaptures.any() && ours.pieces[KING].has(from)) {
                    visit(self.threat(from, to, prize, flights, recaptures));
                }
            }
        }
    }

    #[inline(always)]
    fn promotions(&self, visit: &mut impl FnMut(Threat)) {
        let Self { chess, ours, theirs } = *self;
        for to in (forward(ours.pieces[PAWN], ours.side) & LAST_RANKS & !chess.occupied()).cells() {
            let from = forward(u64::single(to), theirs.side).first();
            visit(self.threat(from, to, 0, Faces::NONE, takers(chess, theirs, to)));
        }
    }

    #[inline(always)]
    fn threat(
        &self,
        from: usize,
        to: usize,
        prize: i32,
        flights: Faces,
        recaptures: Faces,
    ) -> Threat {
        let kind = self.ours.kind_at(from);
        let promotion = if kind == PAWN && LAST_RANKS.has(to) { PROMOTION_GAIN } else { 0 };
        let faces = self.ours.faces_at(from);
        let mut threat =
            Threat::new(self.ours.side, from as u8, to as u8, prize + promotion, faces);
        threat.stake = KINDS[kind].value + promotion;
        threat.escapes = flights | takers(self.chess, self.theirs, from);
        threat.recaptures = recaptures;
        threat
    }
}

/// The pieces of `army` that attack `cell`.
#[inline(always)]
fn attackers(chess: &Chess, army: &Army, cell: usize) -> u64 {
    let mut found = pawn_attacks(u64::single(cell), !army.side) & army.pieces[PAWN];
    for kind in Faces::matching(PAWN, |kind| army.attacks[kind].has(cell)).iter() {
        for from in army.pieces[kind].cells() {
            found |= u64::from(chess.attacks_from(from).has(cell)) << from;
        }
    }
    found
}

/// The rolls on which `army` can take on `cell`.
#[inline(always)]
fn takers(chess: &Chess, army: &Army, cell: usize) -> Faces {
    attackers(chess, army, cell).cells().fold(Faces::NONE, |all, from| all | army.faces_at(from))
}
