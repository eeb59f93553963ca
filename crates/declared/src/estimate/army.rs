//! The terms of one side's pieces: where they stand, what they reach, and what they threaten.

use oddboard_game::{Side, Tapered};

use super::weights::{MOBILITY_GRADES, Weights};
use crate::Position;
use crate::bits::Bits;
use crate::board::Cell;
use crate::man::Man;

const SUPPORTED_PAWN: Tapered = Tapered(9, 8);
const PAWN_ABREAST: Tapered = Tapered(5, 4);
const ISOLATED_PAWN: Tapered = Tapered(-7, -10);
const DOUBLED_PAWN: Tapered = Tapered(-6, -12);
const OPEN_FILE: Tapered = Tapered(13, 4);
const BOTH_COLOURS: Tapered = Tapered(22, 44);
const OUTPOST: Tapered = Tapered(16, 8);
/// For an attack on a piece by a pawn, by a lesser piece, and on one that nothing defends.
const PAWN_THREAT: Tapered = Tapered(50, 36);
const LESSER_THREAT: Tapered = Tapered(34, 26);
const LOOSE_PIECE: Tapered = Tapered(14, 14);
const RESTRICTION: Tapered = Tapered(3, 1);
/// Officers fall into classes of worth, and a threat from a lower class counts.
const CLASS_WORTHS: [i32; 2] = [430, 700];

/// What the passes over one side's pieces gather.
#[derive(Default)]
pub(super) struct Army<const WORDS: usize> {
    pub score: Tapered,
    pub pawns: Bits<WORDS>,
    pub pawn_attacks: Bits<WORDS>,
    /// The pieces whose loss loses, and the cells around one of them.
    pub precious: Bits<WORDS>,
    pub home: Bits<WORDS>,
    pub attacks: Bits<WORDS>,
    pub double_attacks: Bits<WORDS>,
    /// What pieces other than the precious ones attack.
    pub cover: Bits<WORDS>,
    members: [Bits<WORDS>; 3],
    class_attacks: [Bits<WORDS>; 3],
    /// The cells on which an officer could give check.
    pub checks: Bits<WORDS>,
    pub attackers: i32,
    pub menace: i32,
    pub material: i32,
    /// The fewest moves of any piece to the flag zone, and that piece's cell.
    pub runner: Option<(u8, Cell)>,
}

impl<const WORDS: usize> Army<WORDS> {
    /// An army with its pawns counted.
    #[inline(always)]
    pub(crate) fn new(position: &Position<WORDS>, weights: &Weights<WORDS>, side: Side) -> Self {
        let tables = position.tables;
        let mut army = Self { precious: position.precious(side), ..Self::default() };
        if let Some(cell) = army.precious.first() {
            let around = &weights.surroundings[cell];
            army.home = around.ring | around.shelter[side.index()][1];
        }
        for kind in 0..tables.kinds() {
            let man = Man::new(side, kind);
            if tables.appraisal.is_pawn(man) {
                army.pawns |= position.pieces(side, kind);
            }
        }
        for cell in army.pawns.cells() {
            let man = position.man(cell);
            army.add_piece(
                weights,
                man,
                cell,
                tables.paths.reach(man, cell, position.occupied()).attacks,
            );
        }
        army.pawn_attacks = army.attacks;
        army.cover = army.attacks;
        army
    }

    #[inline(always)]
    fn add_piece(&mut self, weights: &Weights<WORDS>, man: Man, cell: Cell, attacks: Bits<WORDS>) {
        let place = weights.place(man, cell);
        self.score += place.worth;
        self.double_attacks |= self.attacks & attacks;
        self.attacks |= attacks;
        if weights.habits[man.index()].seeks_flag
            && self.runner.is_none_or(|(steps, _)| place.steps < steps)
        {
            self.runner = Some((place.steps, cell));
        }
    }

    /// Counts the pieces other than pawns. `enemy` needs only its pawns counted.
    #[inline(always)]
    pub(crate) fn add_officers(
        &mut self,
        position: &Position<WORDS>,
        weights: &Weights<WORDS>,
        side: Side,
        enemy: &Self,
    ) {
        let tables = position.tables;
        let occupied = position.occupied();
        let open = !(self.pawns | self.precious | enemy.pawn_attacks);
        let quarry = enemy.precious.first();
        let mut colours = [0_u32; 2];
        for cell in (position.of(side) & !self.pawns).cells() {
            let man = position.man(cell);
            let habits = &weights.habits[man.index()];
            let reach = tables.paths.reach(man, cell, occupied);
            self.add_piece(weights, man, cell, reach.attacks);
            if self.precious.has(cell) {
                continue;
            }
            let targets = (reach.moves & !occupied) | (reach.attacks & occupied);
            let around = &weights.surroundings[cell];
            self.score +=
                habits.mobility[((targets & open).count() as usize).min(MOBILITY_GRADES - 1)];
            if habits.uses_files && !around.file.meets(self.pawns) {
                self.score += OPEN_FILE * (1 + u32::from(!around.file.meets(enemy.pawns)));
            }
            let class = CLASS_WORTHS.iter().filter(|&&worth| habits.value > worth).count();
            let is_posted = self.pawn_attacks.has(cell) && around.centrality > 80;
            self.score += OUTPOST * (class == 0 && is_posted);
            colours[usize::from(weights.dark.has(cell))] |=
                u32::from(habits.keeps_colour) << man.kind();
            self.members[class] |= Bits::single(cell);
            self.class_attacks[class] |= reach.attacks;
            self.cover |= reach.attacks;
            self.material += habits.value;
            if reach.attacks.meets(enemy.home) {
                self.attackers += 1;
                self.menace += habits.menace + 3 * (reach.attacks & enemy.home).count() as i32;
            }
            if let Some(quarry) = quarry {
                let posts = tables.sources(side, quarry)[man.kind()] & targets & !position.of(side);
                for post in (posts & !self.checks & !enemy.pawn_attacks).cells() {
                    let gives_check =
                        position.attacks(man, post, quarry, occupied ^ Bits::single(cell));
                    self.checks |= Bits::single(post) & Bits::all_if(gives_check);
                }
            }
        }
        self.score += BOTH_COLOURS * (colours[0] & colours[1]).count_ones();
    }

    #[inline(always)]
    pub(crate) fn threats(&self, enemy: &Self) -> Tapered {
        let [minor, middling, major] = enemy.members;
        let officers = minor | middling | major;
        let by_lesser =
            (self.class_attacks[0] & (middling | major)) | (self.class_attacks[1] & major);
        let loose = (officers | enemy.pawns) & self.attacks & !enemy.attacks;
        let contested = self.attacks & enemy.attacks & !enemy.pawn_attacks & !enemy.double_attacks;
        PAWN_THREAT * (self.pawn_attacks & officers).count()
            + LESSER_THREAT * by_lesser.count()
            + LOOSE_PIECE * loose.count()
            + RESTRICTION * contested.count()
    }

    #[inline(always)]
    pub(crate) fn pawn_terms(
        &self,
        position: &Position<WORDS>,
        weights: &Weights<WORDS>,
        enemy: &Self,
    ) -> Tapered {
        let mut score = SUPPORTED_PAWN * (self.pawns & self.pawn_attacks).count();
        for cell in self.pawns.cells() {
            let around = &weights.surroundings[cell];
            score += PAWN_ABREAST * around.beside.meets(self.pawns);
            score += ISOLATED_PAWN * !around.next_files.meets(self.pawns);
            score += DOUBLED_PAWN * ((around.file & self.pawns).count() > 1);
            if !weights.place(position.man(cell), cell).stoppers.meets(enemy.pawns) {
                score += self.passed_pawn(position, weights, cell, enemy);
            }
        }
        score
    }

    #[inline(always)]
    fn passed_pawn(
        &self,
        position: &Position<WORDS>,
        weights: &Weights<WORDS>,
        cell: Cell,
        enemy: &Self,
    ) -> Tapered {
        let man = position.man(cell);
        let Tapered(middlegame, ending) = weights.place(man, cell).passed;
        let moves = position.tables.paths.reach(man, cell, position.occupied()).moves;
        let free = moves & !position.occupied();
        let quarters = 2 + i32::from(free.any()) + 2 * i32::from(free.meets(!enemy.attacks));
        let distance = |precious: Bits<WORDS>| match (precious.first(), moves.first()) {
            (Some(king), Some(stop)) => position.tables.board.distance(king, stop).min(5),
            _ => 3,
        };
        let escort = 2 * distance(enemy.precious) - distance(self.precious) - 3;
        Tapered(middlegame * quarters / 4, ending * quarters / 4 + ending * escort / 14)
    }
}
