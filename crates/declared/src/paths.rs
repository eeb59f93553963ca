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

impl<const WORDS: usize> Reach<WORDS> {
    #[inline(always)]
    fn add(&mut self, cells: Bits<WORDS>, path: &Path<WORDS>) {
        if path.moves {
            self.moves |= cells;
        }
        if path.captures {
            self.attacks |= cells;
        }
    }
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

    /// Where the path may end, if its gate is open.
    #[inline(always)]
    fn landings(&self, occupied: Bits<WORDS>) -> Bits<WORDS> {
        let near = self.up_to(self.line, occupied);
        match self.style {
            Style::Slide => near,
            Style::Hop => self.up_to(self.line ^ near, occupied),
            Style::Grasshop => self.up_to(self.line ^ near, Bits::ALL),
        }
    }
}

/// A rising and a falling line from one cell, which are looked along in one step.
#[derive(Clone, Copy, Debug)]
struct Axis<const WORDS: usize> {
    rising: Bits<WORDS>,
    falling: Bits<WORDS>,
}

impl<const WORDS: usize> Axis<WORDS> {
    /// The cells of both lines up to the first of `stops`, and those two.
    #[inline(always)]
    fn up_to(self, stops: Bits<WORDS>) -> Bits<WORDS> {
        (self.rising | self.falling)
            & (self.rising & stops).up_to_lowest()
            & (self.falling & stops).down_to_highest()
    }

    /// The cells behind the first piece on each line, up to the second.
    #[inline(always)]
    fn hops(self, occupied: Bits<WORDS>) -> Bits<WORDS> {
        let near = self.up_to(occupied);
        self.up_to(occupied & !near) & !near
    }
}

/// The commonest paths are kept as axes, in these groups: slides that move and capture, that only
/// move and that only capture, and hops that only capture. Each is its style, moves and captures.
const AXES: [(Style, bool, bool); 4] = [
    (Style::Slide, true, true),
    (Style::Slide, true, false),
    (Style::Slide, false, true),
    (Style::Hop, false, true),
];

/// All the moves of one man from one cell.
#[derive(Clone, Debug)]
struct Station<const WORDS: usize> {
    leaps: Reach<WORDS>,
    /// Where each group of its axes begins, and where the last ends.
    axes: [u32; AXES.len() + 1],
    paths: Range<u32>,
}

#[derive(Debug)]
pub(crate) struct Paths<const WORDS: usize> {
    /// For each man and cell.
    stations: Vec<Station<WORDS>>,
    axes: Vec<Axis<WORDS>>,
    paths: Vec<Path<WORDS>>,
    /// For each man, the cells to which it is confined.
    regions: [Bits<WORDS>; MEN],
    size: usize,
}

impl<const WORDS: usize> Paths<WORDS> {
    /// The paths of every kind, and after them those of one more kind with `extra` ways.
    pub(crate) fn new(rules: &Rules, board: &Board, extra: &[Way]) -> Self {
        let mut paths = Self {
            stations: Vec::new(),
            axes: Vec::new(),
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
                paths.add_station(man, usable.flat_map(|way| trace(board, man.side(), from, way)));
            }
        }
        paths
    }

    fn add_station(&mut self, man: Man, paths: impl Iterator<Item = Path<WORDS>>) {
        let mut leaps = Reach::default();
        let mut groups: [Vec<Path<WORDS>>; AXES.len()] = Default::default();
        let first_path = self.paths.len() as u32;
        for path in paths.filter(|path| path.line.any()) {
            let group = AXES.iter().position(|&it| it == (path.style, path.moves, path.captures));
            match group {
                _ if path.gate.any() => self.paths.push(path),
                _ if path.style == Style::Slide && path.line.count() == 1 => {
                    leaps.add(path.line & self.regions[man.index()], &path);
                }
                Some(group) => groups[group].push(path),
                None => self.paths.push(path),
            }
        }
        let mut axes = [self.axes.len() as u32; AXES.len() + 1];
        for (index, group) in groups.iter().enumerate() {
            let lines =
                |rising| group.iter().filter(move |it| it.rising == rising).map(|it| it.line);
            let padded = |rising| lines(rising).chain(std::iter::repeat(Bits::EMPTY));
            let pairs =
                padded(true).zip(padded(false)).map(|(rising, falling)| Axis { rising, falling });
            self.axes.extend(pairs.take(lines(true).count().max(lines(false).count())));
            axes[index + 1] = self.axes.len() as u32;
        }
        self.stations.push(Station { leaps, axes, paths: first_path..self.paths.len() as u32 });
    }

    #[inline(always)]
    fn station(&self, man: Man, cell: Cell) -> &Station<WORDS> {
        &self.stations[man.index() * self.size + cell]
    }

    #[inline(always)]
    fn axes(&self, station: &Station<WORDS>, group: usize) -> &[Axis<WORDS>] {
        &self.axes[station.axes[group] as usize..station.axes[group + 1] as usize]
    }

    #[inline(always)]
    fn paths(&self, station: &Station<WORDS>) -> &[Path<WORDS>] {
        &self.paths[station.paths.start as usize..station.paths.end as usize]
    }

    #[inline(always)]
    pub(crate) fn reach(&self, man: Man, from: Cell, occupied: Bits<WORDS>) -> Reach<WORDS> {
        let station = self.station(man, from);
        let mut reach = station.leaps;
        if station.axes[0] == station.axes[AXES.len()] && station.paths.is_empty() {
            return reach;
        }
        for axis in self.axes(station, 0) {
            let cells = axis.up_to(occupied);
            reach.moves |= cells;
            reach.attacks |= cells;
        }
        if station.axes[1] != station.axes[AXES.len()] {
            for axis in self.axes(station, 1) {
                reach.moves |= axis.up_to(occupied);
            }
            for axis in self.axes(station, 2) {
                reach.attacks |= axis.up_to(occupied);
            }
            for axis in self.axes(station, 3) {
                reach.attacks |= axis.hops(occupied);
            }
        }
        for path in self.paths(station) {
            if !path.gate.meets(occupied) {
                reach.add(path.landings(occupied), path);
            }
        }
        let region = self.regions[man.index()];
        Reach { moves: reach.moves & region, attacks: reach.attacks & region }
    }

    /// Calls `visit` for each path of a man that is more than a leap.
    #[inline(always)]
    fn for_each_path(&self, man: Man, from: Cell, mut visit: impl FnMut(&Path<WORDS>)) {
        let station = self.station(man, from);
        for (group, &(style, moves, captures)) in AXES.iter().enumerate() {
            for axis in self.axes(station, group) {
                for (line, rising) in [(axis.rising, true), (axis.falling, false)] {
                    visit(&Path { gate: Bits::EMPTY, line, rising, style, moves, captures });
                }
            }
        }
        self.paths(station).iter().for_each(visit);
    }

    /// The reach of a man if the other pieces stand just where each move needs them.
    pub(crate) fn utmost_reach(&self, man: Man, from: Cell) -> Reach<WORDS> {
        let mut reach = self.station(man, from).leaps;
        self.for_each_path(man, from, |path| {
            let screen =
                path.up_to(path.line, Bits::ALL) & Bits::all_if(path.style != Style::Slide);
            reach.add((path.line ^ screen) & self.regions[man.index()], path);
        });
        reach
    }

    /// Calls `visit` with the cells on the way, for each path by which a man might capture on `to`.
    #[inline(always)]
    pub(crate) fn for_each_approach(
        &self,
        man: Man,
        from: Cell,
        to: Cell,
        mut visit: impl FnMut(Bits<WORDS>, Style),
    ) {
        let target = Bits::single(to);
        if self.station(man, from).leaps.attacks.meets(target) {
            visit(Bits::EMPTY, Style::Slide);
        }
        self.for_each_path(
            man,
            from,
            #[inline(always)]
            |path| {
                if path.captures && path.line.meets(target) {
                    visit((path.up_to(path.line, target) ^ target) | path.gate, path.style);
                }
            },
        );
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.stations) + size_of_val(&*self.axes) + size_of_val(&*self.paths)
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
