//! The terms about officers and kings.

use oddboard_game::{Attacks, Officer, Side};

use super::board::Board;
use super::layout::{CLASSES, CRAMPED, GRADES, Group, WING};
use super::pawns::Pawns;
use super::{Cells, Tally, count};

/// The phase of a whole middlegame.
pub(super) const FULL_PHASE: i32 = 256;

/// What one pass over a side's officers gathers.
#[derive(Default)]
struct Army {
    /// The pieces of each class, and what they attack.
    members: [u128; CLASSES],
    attacks: [u128; CLASSES],
    /// What any piece but the king attacks.
    covered: u128,
    /// For each class, the cells where its officers can give check, and the kind that last could.
    checks: [(u128, usize); CLASSES],
    attackers: usize,
    material: i32,
    /// A bit for each kind met.
    kinds: u16,
}

/// Adds terms for one side.
struct Scorer<'a, T> {
    tally: &'a mut T,
    sign: i32,
}

impl<T: Tally> Scorer<'_, T> {
    #[inline(always)]
    fn add(&mut self, group: Group, index: usize, count: impl Into<i32>) {
        self.tally.add(group.term(index), self.sign * count.into());
    }

    #[inline(always)]
    fn grade(&mut self, group: Group, grade: i32) {
        self.add(group, (grade as usize).min(GRADES - 1), 1);
    }
}

impl Board {
    /// Tallies all terms but the pawns' own, and gives the phase.
    #[inline(always)]
    pub(super) fn piece_terms(
        &self,
        position: &impl Attacks,
        pawns: &Pawns,
        tally: &mut impl Tally,
    ) -> i32 {
        // Each side is written out, so that its sign and indices are constants.
        let white =
            self.officer_terms(position, Side::White, pawns, &mut Scorer { tally, sign: 1 });
        let black =
            self.officer_terms(position, Side::Black, pawns, &mut Scorer { tally, sign: -1 });
        self.army_terms(
            position,
            Side::White,
            pawns,
            [&white, &black],
            &mut Scorer { tally, sign: 1 },
        );
        self.army_terms(
            position,
            Side::Black,
            pawns,
            [&black, &white],
            &mut Scorer { tally, sign: -1 },
        );
        ((white.material + black.material) * FULL_PHASE / self.full_material).min(FULL_PHASE)
    }

    #[inline(always)]
    fn army_terms(
        &self,
        position: &impl Attacks,
        side: Side,
        pawns: &Pawns,
        [own, enemy]: [&Army; 2],
        scorer: &mut Scorer<impl Tally>,
    ) {
        self.king_terms(position, side, own, enemy, scorer);
        self.threat_terms(position, side, own, enemy, scorer);
        self.passed_pawn_terms(position, side, pawns, enemy, scorer);
        scorer.add(Group::Tempo, 0, position.side() == side);
    }

    #[inline(always)]
    fn officer_terms(
        &self,
        position: &impl Attacks,
        side: Side,
        pawns: &Pawns,
        scorer: &mut Scorer<impl Tally>,
    ) -> Army {
        let mut army = Army::default();
        let us = side.index();
        let them = (!side).index();

        let own_king = self.at(position.king_cell(side));
        let enemy_king = self.at(position.king_cell(!side));
        let open = !(position.men(side) | pawns.attacks[them]);

        army.members[0] = position.pawns(side);
        army.attacks[0] = pawns.attacks[us];
        position.for_each_officer(
            side,
            #[inline(always)]
            |Officer { kind, cell, attacks, checks, .. }| {
                let kind = kind % 16;
                let at = self.at(cell);
                let (value, class) = self.kinds[kind];
                let mobility = count(attacks & open);
                let pressure = count(attacks & enemy_king.zone[them]);
                scorer.add(Group::Material, kind, 1);
                scorer.add(Group::Square, kind * WING + at.folded[us], 1);
                scorer.add(Group::Pair, kind, army.kinds >> kind & 1);
                scorer.add(Group::Mobility, kind, mobility);
                scorer.add(
                    Group::Cramped,
                    kind * CRAMPED + (mobility as usize).min(CRAMPED - 1),
                    1,
                );
                let [own, enemy] =
                    [us, them].map(|side| usize::from(at.file & pawns.files[side] != 0));
                scorer.add(Group::File, kind * 4 + own * 2 + enemy, 1);

                scorer.add(Group::KingDistance, kind * 2, own_king.distance(cell));
                scorer.add(Group::KingDistance, kind * 2 + 1, enemy_king.distance(cell));
                scorer.add(Group::ZoneAttacks, kind, pressure);
                scorer.add(Group::ZoneGuards, kind, count(attacks & own_king.zone[us]));

                let class = class % CLASSES;
                let checks = attacks & checks & open;
                army.members[class] |= at.bit;
                army.attacks[class] |= attacks;
                if checks != 0 {
                    army.checks[class] = (army.checks[class].0 | checks, kind);
                }
                army.attackers += usize::from(pressure > 0);
                army.material += value;
                army.kinds |= 1 << kind;
            },
        );
        army.covered = army.attacks[0] | army.attacks[1] | army.attacks[2] | army.attacks[3];
        army
    }

    #[inline(always)]
    fn king_terms(
        &self,
        position: &impl Attacks,
        side: Side,
        own: &Army,
        enemy: &Army,
        scorer: &mut Scorer<impl Tally>,
    ) {
        let us = side.index();
        let own_king = self.at(position.king_cell(side));
        let enemy_king = self.at(position.king_cell(!side));
        scorer.add(Group::Square, self.king * WING + own_king.folded[us], 1);
        scorer.grade(Group::Shelter, count(own_king.shelter[us] & own.members[0]));
        scorer.grade(Group::Storm, count(own_king.shelter[us] & enemy.members[0]));
        scorer.grade(Group::Flights, count(own_king.ring & !position.men(side) & !enemy.covered));
        scorer.grade(Group::WeakCells, count(enemy_king.ring & own.covered & !enemy.covered));
        scorer.grade(Group::Attackers, own.attackers as i32);
        for &(cells, kind) in &own.checks[1..] {
            let safe = cells & !enemy.covered & !enemy_king.ring != 0;
            scorer.add(Group::SafeCheck, kind, safe);
            scorer.add(Group::AttackersWithCheck, own.attackers.min(GRADES - 1), safe);
        }
    }

    #[inline(always)]
    fn threat_terms(
        &self,
        position: &impl Attacks,
        side: Side,
        own: &Army,
        enemy: &Army,
        scorer: &mut Scorer<impl Tally>,
    ) {
        let unopposed = own.covered & !enemy.covered & !self.at(position.king_cell(!side)).ring;
        let base = usize::from(position.side() == side) * 3 * CLASSES;
        let mut lesser = 0;
        for class in 0..CLASSES {
            if class >= 1 {
                scorer.add(
                    Group::Threat,
                    base + class,
                    count(enemy.members[class] & own.attacks[0]),
                );
            }
            if class >= 2 {
                lesser |= own.attacks[class - 1];
                scorer.add(
                    Group::Threat,
                    base + CLASSES + class,
                    count(enemy.members[class] & lesser),
                );
            }
            scorer.add(
                Group::Threat,
                base + 2 * CLASSES + class,
                count(enemy.members[class] & unopposed),
            );
        }
        scorer.add(Group::Space, 0, count(unopposed & self.far_half[side.index()]));
    }

    #[inline(always)]
    fn passed_pawn_terms(
        &self,
        position: &impl Attacks,
        side: Side,
        pawns: &Pawns,
        enemy: &Army,
        scorer: &mut Scorer<impl Tally>,
    ) {
        let us = side.index();
        for cell in Cells(pawns.passed & position.pawns(side)) {
            let at = self.at(cell);
            let steps = at.steps_to_promote[us];
            scorer.add(Group::PassedBlocked, steps, at.stop[us] & position.men(!side) != 0);
            scorer.add(
                Group::PassedFree,
                steps,
                at.path[us] & (position.men(!side) | enemy.covered) == 0,
            );
            let stop = self.at(at.stop[us].trailing_zeros() as usize);
            scorer.add(Group::PassedOwnKing, steps, stop.distance(position.king_cell(side)));
            scorer.add(Group::PassedEnemyKing, steps, stop.distance(position.king_cell(!side)));
        }
    }
}
