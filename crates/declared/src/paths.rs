//! Where each man goes from each cell, worked out once from its ways.

use std::ops::Range;

use oddboard_game::Side;

use crate::bits::Bits;
use crate::board::{Board, Cell, Point};
use crate::man::{MEN, Man};
use crate::rules::Rules;
use crate::way::{Manner, Way};

/// The cells that a man may move to if they are empty, and those that it attacks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reach<const WORDS: usize> {
    pub moves: Bits<WORDS>,
    pub attacks: Bits<WORDS>,
}

/// How a path meets the pieces on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Slide,
    Hop,
    Grasshop,
}

/// A straight line of cells, which is open while its gate is empty.
#[derive(Clone, Copy, Debug)]
struct Path<const WORDS: usize> {
    gate: Bits<WORDS>,
    line: Bits<WORDS>,
    /// Whether the line runs from lower cells to higher.
    rising: bool,
    style: Style,
    moves: bool,
    captures: bool,
}

impl<const WORDS: usize> Path<WORDS> {
    /// The cells of `line` up to the first of `stops`, and that one.
    #[inline(always)]
    fn up_to(&self, line: Bits<WORDS>, stops: Bits<WORDS>) -> Bits<WORDS> {
        let stops = stops & line;
        line & if self.rising { stops.up_to_lowest() } else { stops.down_to_highest() }
    }

    #[inline(always)]
    fn landings(&self, occupied: Bits<WORDS>) -> Bits<WORDS> {
        let near = self.up_to(self.line, occupied);
        match self.style {
            Style::Slide => near & Bits::all_if(!self.gate.meets(occupied)),
            Style::Hop => self.up_to(self.line ^ near, occupied),
            Style::Grasshop => self.up_to(self.line ^ near, Bits::ALL),
        }
    }
}

/// All the moves of one man from one cell.
#[derive(Clone, Debug, Default)]
struct Station<const WORDS: usize> {
    leaps: Reach<WORDS>,
    slides: Range<u32>,
    paths: Range<u32>,
}

#[derive(Debug)]
pub(crate) struct Paths<const WORDS: usize> {
    /// For each man and cell.
    stations: Vec<Station<WORDS>>,
    /// The usual paths, which move and capture and have no gate, as a rising and a falling line.
    slides: Vec<[Bits<WORDS>; 2]>,
    paths: Vec<Path<WORDS>>,
    /// For each man, the cells to which it is confined.
    regions: [Bits<WORDS>; MEN],
    size: usize,
}

impl<const WORDS: usize> Paths<WORDS> {
    /// The paths of every kind, and after them those of one more kind with `extra` ways.
    pub fn new(rules: &Rules, board: &Board, extra: &[Way]) -> Self {
        let mut paths = Self {
            stations: Vec::new(),
            slides: Vec::new(),
            paths: Vec::new(),
            regions: [Bits::ALL; MEN],
            size: board.size(),
        };
        for man in Man::all(rules.pieces.len() + 1) {
            let piece = rules.pieces.get(man.kind());
            if let Some(piece) = piece {
                let region = piece.region[man.side().index()];
                paths.regions[man.index()] = board.cells_in(region).collect();
            }
            let ways = piece.map_or(extra, |piece| piece.ways());
            for cell in 0..board.size() {
                let from = board.point(cell);
                let usable = ways.iter().filter(|way| rules.may_start(way, man.side(), from));
                paths.add_station(board, man.side(), from, usable);
            }
        }
        paths
    }

    fn add_station<'w>(
        &mut self,
        board: &Board,
        side: Side,
        from: Point,
        ways: impl Iterator<Item = &'w Way>,
    ) {
        let mut leaps = Reach::default();
        let mut lines = [Vec::new(), Vec::new()];
        let first_path = self.paths.len() as u32;
        for way in ways {
            for path in trace::<WORDS>(board, side, from, way) {
                let is_plain = path.style == Style::Slide && !path.gate.any();
                if is_plain && way.range > 1 && way.moves && way.captures {
                    // Empty lines stay, so that a kind has as many on each cell and loops are foreseen.
                    lines[usize::from(!path.rising)].push(path.line);
                } else if is_plain && path.line.count() <= 1 {
                    leaps.moves |= path.line & Bits::all_if(way.moves);
                    leaps.attacks |= path.line & Bits::all_if(way.captures);
                } else if path.line.any() {
                    self.paths.push(path);
                }
            }
        }
        let first_slide = self.slides.len() as u32;
        for index in 0..lines[0].len().max(lines[1].len()) {
            self.slides
                .push([0, 1].map(|sense| lines[sense].get(index).copied().unwrap_or_default()));
        }
        let slides = first_slide..self.slides.len() as u32;
        self.stations.push(Station { leaps, slides, paths: first_path..self.paths.len() as u32 });
    }

    #[inline(always)]
    fn at(&self, man: Man, cell: Cell) -> (Reach<WORDS>, &[[Bits<WORDS>; 2]], &[Path<WORDS>]) {
        let Station { leaps, slides, paths } = &self.stations[man.index() * self.size + cell];
        let wide = |range: &Range<u32>| range.start as usize..range.end as usize;
        (*leaps, &self.slides[wide(slides)], &self.paths[wide(paths)])
    }

    #[inline(always)]
    pub fn reach(&self, man: Man, from: Cell, occupied: Bits<WORDS>) -> Reach<WORDS> {
        let (mut reach, slides, paths) = self.at(man, from);
        let mut slid = Bits::EMPTY;
        for &[rising, falling] in slides {
            slid |= rising & (rising & occupied).up_to_lowest();
            slid |= falling & (falling & occupied).down_to_highest();
        }
        for path in paths {
            let landings = path.landings(occupied);
            reach.moves |= landings & Bits::all_if(path.moves);
            reach.attacks |= landings & Bits::all_if(path.captures);
        }
        let region = self.regions[man.index()];
        Reach { moves: (reach.moves | slid) & region, attacks: (reach.attacks | slid) & region }
    }

    /// The reach of a man if the other pieces stand just where each move needs them.
    pub fn utmost_reach(&self, man: Man, from: Cell) -> Reach<WORDS> {
        let mut reach = self.reach(man, from, Bits::EMPTY);
        for path in self.at(man, from).2.iter().filter(|path| path.style != Style::Slide) {
            let beyond = path.line ^ path.up_to(path.line, Bits::ALL);
            let landings = beyond & self.regions[man.index()];
            reach.moves |= landings & Bits::all_if(path.moves);
            reach.attacks |= landings & Bits::all_if(path.captures);
        }
        reach
    }

    /// Calls `visit` with the cells on the way, for each path by which a man might capture on `to`.
    #[inline(always)]
    pub fn for_each_approach(
        &self,
        man: Man,
        from: Cell,
        to: Cell,
        mut visit: impl FnMut(Bits<WORDS>, Style),
    ) {
        let (leaps, slides, paths) = self.at(man, from);
        let target = Bits::single(to);
        let before = !if from < to { target.down_to_highest() } else { target.up_to_lowest() };
        if leaps.attacks.has(to) {
            visit(Bits::EMPTY, Style::Slide);
        }
        for lines in slides {
            let line = &lines[usize::from(from > to)];
            if line.has(to) {
                visit(*line & before, Style::Slide);
            }
        }
        for path in paths.iter().filter(|path| path.captures && path.line.has(to)) {
            visit((path.up_to(path.line, target) ^ target) | path.gate, path.style);
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.stations) + size_of_val(&*self.slides) + size_of_val(&*self.paths)
    }
}

/// The paths of one way. A hole blocks as a piece does, and so a hopper may hop over one.
fn trace<const WORDS: usize>(
    board: &Board,
    side: Side,
    from: Point,
    way: &Way,
) -> Vec<Path<WORDS>> {
    let sign = if side == Side::White { 1 } else { -1 };
    let after = |at: Point, step: Point| (at.0 + sign * step.0, at.1 + sign * step.1);
    let (gates, start) = match way.manner {
        Manner::Lame => (way.passed(), from),
        Manner::Bent(leap) => (vec![leap], after(from, leap)),
        _ => (Vec::new(), from),
    };
    let Some(gate) = gates.iter().map(|&step| board.cell(after(from, step))).collect() else {
        return Vec::new();
    };
    let points =
        std::iter::successors(Some(after(start, way.step)), |&at| Some(after(at, way.step)));
    let points = points.take(way.range as usize).take_while(|&at| board.frames(at));
    let mut cells = points.map(|at| board.cell(at)).fuse();
    let style = match way.manner {
        Manner::Hop => Style::Hop,
        Manner::Grasshop => Style::Grasshop,
        _ => Style::Slide,
    };
    let rising = (sign * way.step.1, sign * way.step.0) > (0, 0);
    let line = cells.by_ref().map_while(|cell| cell).collect();
    let path = Path { gate, line, rising, style, moves: way.moves, captures: way.captures };
    let beyond_hole = match style {
        Style::Slide => return vec![path],
        Style::Hop => cells.map_while(|cell| cell).collect(),
        Style::Grasshop => cells.take(1).flatten().collect(),
    };
    vec![path, Path { gate: line, line: beyond_hole, style: Style::Slide, ..path }]
}
