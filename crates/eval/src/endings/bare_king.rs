//! Mating a bare king. The rules here are those that the endgame tables of chess, TenCubed and Omega
//! bear out; `docs/endings.md` lists them.

use oddboard_game::{Attacks, Side};

use super::army::Army;
use super::board::{Board, cells_of};

/// The terms of a net are in proportion to the plies that they cost in Omega's tables. They are
/// large, or the fading of a score towards the fifty-move draw would drown them.
const TIGHTEST_NET: i32 = 3_500;
const PER_STEP: i32 = 40;
const PER_STEP_OF_OWN_KING: i32 = 16;
const PER_STEP_OF_LEAPER: i32 = 32;
const PER_CELL_OF_ROOM: i32 = 32;
const PER_STEP_FROM_REFUGE: i32 = 180;
/// Where only some corners will do, the drive to them has to outweigh the comfort of a wrong one.
const PER_STEP_OF_DRIVE: i32 = 80;
const HALFWAY: i32 = 10;
/// How much less a net counts beside pawns, and while the king may still reach a refuge.
const WITH_PAWNS_DIVISOR: i32 = 6;
const DOUBTFUL_DIVISOR: i32 = 48;

/// What some officers can do to a bare king.
enum Prospect {
    Draw,
    /// They mate, in one of these corners.
    Win(u128),
    /// They mate in the other corners, unless the king gets to one of these havens first.
    Race(u128),
    /// They mate, unless the king is already within so many steps of one of these havens.
    CutOff(u128, i32),
}

impl Board {
    /// The score of `strong`, whose `army` faces a bare king, and who has `lead` by the usual count.
    pub(super) fn against_bare_king(
        &self,
        position: &impl Attacks,
        strong: Side,
        army: &Army,
        lead: i32,
    ) -> i32 {
        let pawns = position.pawns(strong).count_ones() as i32;
        let net = |corners| self.net(position, strong, army, corners);
        let won = |corners| 2 * (army.material + 100 * pawns) + net(corners);
        if pawns > 0 {
            return match army.officers {
                _ if army.rooks + army.queens > 0 => won(self.corners),
                2.. => lead.max(0) + net(self.corners) / WITH_PAWNS_DIVISOR,
                _ => lead,
            };
        }
        let prey = position.king_cell(!strong);
        let is_nearer =
            |haven| self.steps(prey, haven) <= self.steps(position.king_cell(strong), haven);
        match self.prospect(army) {
            Prospect::Draw => 0,
            Prospect::Win(corners) => won(corners),
            Prospect::Race(havens) => {
                let escapes = cells_of(havens).filter(|&haven| is_nearer(haven));
                match escapes.map(|haven| self.steps(prey, haven)).min() {
                    None => won(self.corners & !havens),
                    Some(..=2) => 0,
                    Some(_) => net(self.corners & !havens).max(0) / DOUBTFUL_DIVISOR,
                }
            }
            Prospect::CutOff(havens, near) => {
                let distance =
                    cells_of(havens).map(|haven| self.steps(prey, haven)).min().unwrap_or(0);
                if distance <= near {
                    0
                } else {
                    won(self.corners) + PER_STEP_FROM_REFUGE * distance.min(4)
                }
            }
        }
    }

    fn prospect(&self, army: &Army) -> Prospect {
        let has_one_colour = army.colours != 0
            && army.colours == self.colour[army.colours.trailing_zeros() as usize];
        let knights = army.officers - army.rooks - army.queens - army.colourbound - army.champions;
        let is_weak_pair = army.officers == 2
            && (army.colourbound == 2 && army.bishops == 0 || knights == 2 && self.havens == 0);
        if army.colourbound == army.officers && has_one_colour || is_weak_pair {
            return Prospect::Draw;
        }
        let mates_alone = army.queens > 0 || self.havens == 0 && army.rooks + army.champions > 0;
        if mates_alone {
            return Prospect::Win(self.corners);
        }
        let right_corners = if has_one_colour { self.corners & army.colours } else { self.corners };
        let wrong_havens = self.havens & !army.colours;
        match army.officers {
            ..2 => Prospect::Draw,
            _ if army.rooks == army.officers => Prospect::CutOff(self.havens, 1),
            _ if wrong_havens == 0 || !has_one_colour => Prospect::Win(right_corners),
            _ if army.rooks + army.colourbound == army.officers => {
                Prospect::CutOff(wrong_havens, 1)
            }
            2 => Prospect::Race(wrong_havens),
            _ => Prospect::Win(right_corners),
        }
    }

    /// How tightly the bare king is held, and how near it is to one of `corners`.
    fn net(&self, position: &impl Attacks, strong: Side, army: &Army, corners: u128) -> i32 {
        let hunter = position.king_cell(strong);
        let prey = position.king_cell(!strong);
        let barred = army.attacks | self.neighbours[hunter];
        let flights = self.neighbours[prey] & !barred;
        let room =
            cells_of(flights).fold(flights, |set, cell| set | self.neighbours[cell]) & !barred;
        let distance = |from, to| self.steps(from, to) + self.straight_steps(from, to);
        let to_corner = cells_of(corners).map(|corner| distance(prey, corner)).min().unwrap_or(0);
        let leapers: i32 = cells_of(army.leapers).map(|cell| self.steps(cell, prey).max(2)).sum();
        let drive = if corners == self.corners { 0 } else { HALFWAY - to_corner };
        TIGHTEST_NET + PER_STEP_OF_OWN_KING * self.centrality[hunter] + PER_STEP_OF_DRIVE * drive
            - PER_STEP * (self.centrality[prey] + to_corner + distance(hunter, prey))
            - PER_CELL_OF_ROOM * room.count_ones() as i32
            - PER_STEP_OF_LEAPER * leapers
    }
}
