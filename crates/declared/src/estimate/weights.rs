//! What the evaluation works out once for a game: the worth of each man on each cell.

use oddboard_game::{Side, Tapered};

use super::appraisal::sample_boards;
use crate::Position;
use crate::bits::Bits;
use crate::board::Cell;
use crate::man::Man;
use crate::rules::Verdict;
use crate::tables::Tables;

/// Mobility above this counts no more.
pub(super) const MOBILITY_GRADES: usize = 48;
/// Further than any way to a zone.
pub(super) const FAR: u8 = 99;

/// For standing in the centre and not a corner: a short-range piece, a long-range one, a royal one.
const CENTRE: [Tapered; 3] = [Tapered(56, 44), Tapered(16, 20), Tapered(-50, 80)];
/// For each rank that a royal piece has advanced, up to four.
const EXPOSURE: Tapered = Tapered(-22, 4);
const CENTRAL_PAWN: Tapered = Tapered(11, 0);
const UNDEVELOPED: Tapered = Tapered(-14, 0);
/// Where a side wins by losing its pieces: an officer, and a pawn, which is harder to be rid of.
const BURDEN: [Tapered; 2] = [Tapered::even(-80), Tapered::even(-130)];
/// For each unit of the square root of mobility.
const MOBILITY: Tapered = Tapered(20, 24);

#[derive(Debug)]
pub(super) struct Weights<const WORDS: usize> {
    /// For each man and cell.
    places: Vec<Place<WORDS>>,
    /// For each man.
    pub habits: Vec<Habits>,
    /// For each cell.
    pub surroundings: Vec<Surroundings<WORDS>>,
    /// For each side, the cells from which its pawns reach the flag in one move.
    pub thresholds: [Bits<WORDS>; 2],
    pub dark: Bits<WORDS>,
    /// The officers' worth at the start; at least 1.
    pub full_material: i32,
    size: usize,
}

#[derive(Debug)]
pub(super) struct Place<const WORDS: usize> {
    pub worth: Tapered,
    /// A pawn here is passed if no enemy pawn is on these cells.
    pub stoppers: Bits<WORDS>,
    pub passed: Tapered,
    /// The moves to its side's flag zone, or else to promotion, on an empty board.
    pub steps: u8,
}

#[derive(Debug)]
pub(super) struct Habits {
    pub value: i32,
    pub mobility: [Tapered; MOBILITY_GRADES],
    /// How much it adds to an attack on a royal piece.
    pub menace: i32,
    pub keeps_colour: bool,
    pub uses_files: bool,
    pub seeks_flag: bool,
}

#[derive(Debug)]
pub(super) struct Surroundings<const WORDS: usize> {
    pub ring: Bits<WORDS>,
    pub file: Bits<WORDS>,
    pub next_files: Bits<WORDS>,
    pub beside: Bits<WORDS>,
    /// For each side, the three files' cells one and two ranks ahead.
    pub shelter: [[Bits<WORDS>; 2]; 2],
    /// From 0 in a corner to 100 in the centre.
    pub centrality: i32,
}

impl<const WORDS: usize> Weights<WORDS> {
    pub(crate) fn new(start: &Position<WORDS>) -> Self {
        let tables = start.tables;
        let board = &tables.board;
        let officers = start.occupied().cells().map(|cell| start.man(cell));
        let officers =
            officers.filter(|man| tables.appraisal.officers(man.side()).contains(&man.kind()));
        let mut weights = Self {
            places: Vec::new(),
            thresholds: [Bits::EMPTY; 2],
            habits: tables.men().map(|man| habits(tables, man)).collect(),
            surroundings: tables.cells.cells().map(|cell| surroundings(tables, cell)).collect(),
            dark: tables
                .cells
                .cells()
                .filter(|&cell| (board.point(cell).0 + board.point(cell).1) % 2 == 0)
                .collect(),
            full_material: officers
                .map(|man| tables.appraisal.value(man.kind()))
                .sum::<i32>()
                .max(1),
            size: board.size(),
        };
        for man in tables.men() {
            let is_royal = start.precious(man.side()).meets(start.kinds[man.kind()]);
            weights.add_places(tables, man, is_royal);
        }
        weights
    }

    #[inline(always)]
    pub(crate) fn place(&self, man: Man, cell: Cell) -> &Place<WORDS> {
        &self.places[man.index() * self.size + cell]
    }

    fn add_places(&mut self, tables: &Tables<WORDS>, man: Man, is_royal: bool) {
        let appraisal = &tables.appraisal;
        let seeks_flag = self.habits[man.index()].seeks_flag;
        let flag_zone = tables.flag_zone[man.side().index()];
        let to_promotion = steps_to(tables, man, tables.role(man).promotes_in);
        let steps =
            if seeks_flag { steps_to(tables, man, flag_zone) } else { to_promotion.clone() };
        let best = tables.promotions_of(man).max_by_key(|&kind| appraisal.value(kind));
        let wins = seeks_flag
            || best.is_some_and(|kind| {
                tables.bears_flag(Man::new(man.side(), kind)) && flag_zone.any()
            });
        let growth = best.map_or(0, |kind| appraisal.value(kind) - appraisal.value(man.kind()));
        let prize = if wins { 1_500 } else { growth.clamp(0, 1_200) };
        for cell in tables.cells.cells() {
            let [middlegame, ending] = appraisal.worth(man.kind());
            let mut worth = Tapered(middlegame, ending) * !tables.piece(man.kind()).is_king();
            if appraisal.pieces_are_a_burden {
                worth = BURDEN[usize::from(appraisal.is_pawn(man))] + worth.scaled(-0.04);
            } else {
                worth += self.standing(tables, man, cell, is_royal);
                worth += Tapered(growth.max(0), growth.max(0))
                    .scaled(0.07 * nearness(to_promotion[cell]));
            }
            if seeks_flag && tables.rules.goals.flag.count > 1 {
                worth += Tapered::even(-40 * i32::from(steps[cell].min(12)));
            }
            let passed = Tapered(prize * 2 / 15, prize / 5).scaled(nearness(steps[cell]));
            let passed = (passed + Tapered(0, 8)) * (prize > 0 && !appraisal.pieces_are_a_burden);
            let stoppers =
                if appraisal.is_pawn(man) { stoppers(tables, man, cell) } else { Bits::EMPTY };
            if seeks_flag && appraisal.is_pawn(man) && steps[cell] == 1 {
                self.thresholds[man.side().index()] |= Bits::single(cell);
            }
            self.places.push(Place { worth, stoppers, passed, steps: steps[cell] });
        }
    }

    /// The worth of a cell by the geometry of the board.
    fn standing(&self, tables: &Tables<WORDS>, man: Man, cell: Cell, is_royal: bool) -> Tapered {
        let board = &tables.board;
        let (file, rank) = board.point(cell);
        let advance = tables.rules.relative_rank(man.side(), rank);
        let centre = (self.surroundings[cell].centrality - 55) as f32 / 100.0;
        let has_range = tables.piece(man.kind()).ways().iter().any(|way| way.range > 2);
        if tables.rules.goals.checkmate == Verdict::Win && is_royal {
            Tapered::default()
        } else if is_royal {
            CENTRE[2].scaled(centre) + EXPOSURE * advance.min(4) as u32
        } else if tables.appraisal.is_pawn(man) {
            let middle = inwardness(file, board.files);
            let progress = (advance - board.ranks / 4 + 1).clamp(0, 3) as f32;
            CENTRAL_PAWN.scaled(progress * (1.5 * middle * middle - 0.2))
        } else {
            let is_minor = tables.appraisal.value(man.kind()) < 450;
            CENTRE[usize::from(has_range)].scaled(centre)
                + UNDEVELOPED * (is_minor && advance <= board.ranks / 10)
        }
    }
}

/// 1 at a move from the goal, and falling fast.
fn nearness(steps: u8) -> f32 {
    if steps == 0 || steps == FAR { 0.0 } else { 0.56_f32.powi(i32::from(steps) - 1) }
}

/// From 0 on the edge to 1 in the middle.
fn inwardness(coordinate: i32, length: i32) -> f32 {
    coordinate.min(length - 1 - coordinate) as f32 / ((length - 1) / 2).max(1) as f32
}

fn surroundings<const WORDS: usize>(tables: &Tables<WORDS>, cell: Cell) -> Surroundings<WORDS> {
    let board = &tables.board;
    let (file, rank) = board.point(cell);
    let shifts = || {
        tables.cells.cells().map(|other| {
            let point = board.point(other);
            (other, (point.0 - file).abs(), point.1 - rank)
        })
    };
    let within = |files: std::ops::RangeInclusive<i32>, ranks: std::ops::RangeInclusive<i32>| {
        let inside =
            shifts().filter(|(_, across, ahead)| files.contains(across) && ranks.contains(ahead));
        inside.map(|(other, ..)| other).collect::<Bits<WORDS>>()
    };
    // The first steps from the edge matter most.
    let inward =
        [inwardness(file, board.files), inwardness(rank, board.ranks)].map(|it| it * (2.0 - it));
    Surroundings {
        ring: within(0..=1, -1..=1),
        file: within(0..=0, -16..=16),
        next_files: within(1..=1, -16..=16),
        beside: within(1..=1, 0..=0),
        shelter: [1, -1]
            .map(|forward| [forward, 2 * forward].map(|ahead| within(0..=1, ahead..=ahead))),
        centrality: (50.0 * (inward[0] + inward[1])) as i32,
    }
}

fn habits<const WORDS: usize>(tables: &Tables<WORDS>, man: Man) -> Habits {
    let ways = tables.piece(man.kind()).ways();
    let value = tables.appraisal.value(man.kind());
    let boards = sample_boards(tables, 0.3);
    let mut squares = 0;
    for (cell, &occupied) in tables.cells.cells().zip(boards.iter().cycle()) {
        let reach = tables.paths.reach(man, cell, occupied);
        squares += ((reach.moves | reach.attacks) & !occupied).count();
    }
    let usual = (squares as f32 / tables.board.size() as f32 + 0.5).sqrt();
    let keenness = if value > 700 { 0.7 } else { 1.0 };
    Habits {
        value,
        mobility: std::array::from_fn(|count| {
            MOBILITY.scaled(keenness * ((count as f32 + 0.5).sqrt() - usual))
        }),
        menace: (8 + value / 45).min(30),
        keeps_colour: value > 250 && ways.iter().all(|way| (way.step.0 + way.step.1) % 2 == 0),
        uses_files: value < 700 && ways.iter().any(|way| way.step == (0, 1) && way.range > 3),
        seeks_flag: tables.flag_zone[man.side().index()].any() && tables.bears_flag(man),
    }
}

/// For each cell, the moves of a man to `zone`. Captures count for a man that has no other moves.
fn steps_to<const WORDS: usize>(tables: &Tables<WORDS>, man: Man, zone: Bits<WORDS>) -> Vec<u8> {
    let mut steps = vec![FAR; tables.board.size()];
    let mut found = Bits::EMPTY;
    let mut fresh = zone;
    for distance in 0..FAR {
        if !fresh.any() {
            break;
        }
        fresh.cells().for_each(|cell| steps[cell] = distance);
        found |= fresh;
        let leads_in = |&cell: &Cell| tables.paths.utmost_reach(man, cell).moves.meets(fresh);
        fresh = (tables.cells & !found).cells().filter(leads_in).collect();
    }
    steps
}

/// The cells ahead of a pawn, on and beside the files that it can move to.
fn stoppers<const WORDS: usize>(tables: &Tables<WORDS>, man: Man, cell: Cell) -> Bits<WORDS> {
    let board = &tables.board;
    let (file, rank) = board.point(cell);
    let ways = tables.piece(man.kind()).ways();
    let swerves = ways.iter().any(|way| way.moves && way.step.0 != 0 && way.step.1 > 0);
    let forward = if man.side() == Side::White { 1 } else { -1 };
    let stops = |&other: &Cell| {
        let ahead = (board.point(other).1 - rank) * forward;
        ahead > 0 && (board.point(other).0 - file).abs() <= if swerves { ahead } else { 1 }
    };
    tables.cells.cells().filter(stops).collect()
}
