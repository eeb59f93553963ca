//! From the file's pixels to files, ranks and bounds.

use std::collections::{BTreeMap, HashSet};

use oddboard_game::{Panel, PanelKind, Square};

use super::moves::file_of;
use crate::rules::{Cell, Rectangle, Rules};

/// The empty board, and the cell of each of its squares.
pub(super) fn board(rules: &Rules) -> (Panel, Vec<Cell>) {
    let drawn = |cell| Some((cell, rules.board.site(cell).rectangle?));
    let (cells, mut rectangles): (Vec<Cell>, Vec<Rectangle>) =
        rules.board.cells().filter_map(drawn).unzip();
    if is_upside_down(rules) {
        rectangles.iter_mut().for_each(|it| *it = [-it[2], -it[3], -it[0], -it[1]]);
    }
    let columns = Axis::new(&rectangles, 0);
    let rows = Axis::new(&rectangles, 1);
    let top = rows.indices.iter().max().copied().unwrap_or(0);
    let mut taken = HashSet::new();
    let mut is_grid = columns.is_regular && rows.is_regular;
    let mut squares = Vec::new();
    for (index, &cell) in cells.iter().enumerate() {
        let mut file = columns.indices[index];
        let rank = top - rows.indices[index];
        while !taken.insert((file, rank)) {
            file += 1;
            is_grid = false;
        }
        squares.push(Square::new(rules.board.label(cell), file, rank, None));
    }
    if !is_grid {
        for (square, rectangle) in squares.iter_mut().zip(&rectangles) {
            let [left, width] = columns.span(rectangle);
            let [top, height] = rows.span(rectangle);
            square.bounds = Some([left, top, width, height]);
        }
    }
    let mut panel = Panel::new("", PanelKind::Board, squares);
    panel.files = labels(&panel.squares, |square| (square.file, file_of(&square.name)));
    panel.ranks = labels(&panel.squares, |it| (it.rank, &it.name[file_of(&it.name).len()..]));
    (panel, cells)
}

/// Scenes have the first seat at the bottom, and White was given that seat.
fn is_upside_down(rules: &Rules) -> bool {
    let depth = |owner: u8| {
        let own = rules.setup.placed.iter().filter(|(_, piece)| piece.owner == owner);
        let tops: Vec<f32> =
            own.filter_map(|it| Some(rules.board.site(it.0).rectangle?[1])).collect();
        tops.iter().sum::<f32>() / tops.len() as f32
    };
    rules.order.swapped && depth(0) < depth(1)
}

/// The columns, or the rows, that the rectangles fall into.
struct Axis {
    /// 0 across, 1 down.
    edge: usize,
    /// The usual size of a rectangle, and the least edge of any.
    unit: f32,
    least: f32,
    indices: Vec<i32>,
    /// Whether the rectangles are of one size and evenly spaced.
    is_regular: bool,
}

impl Axis {
    fn new(rectangles: &[Rectangle], edge: usize) -> Self {
        let size = |it: &Rectangle| (it[edge + 2] - it[edge]).abs();
        let middle = |it: &Rectangle| (it[edge] + it[edge + 2]) / 2.0;
        let unit = median(rectangles.iter().map(size).collect()).max(1.0);
        let mut lines: Vec<f32> = rectangles.iter().map(middle).collect();
        lines.sort_by(f32::total_cmp);
        lines.dedup_by(|later, first| *later - *first < unit / 4.0);
        let gaps: Vec<f32> = lines.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let step = if gaps.is_empty() { unit } else { median(gaps.clone()) };
        // A wide gap, as between two boards, is one empty line.
        let mut numbers = vec![0];
        for gap in &gaps {
            numbers.push(numbers[numbers.len() - 1] + if *gap > step * 1.3 { 2 } else { 1 });
        }
        let index = |it| numbers[lines.partition_point(|&line| line <= middle(it)) - 1];
        let is_even = |&gap: &f32| gap > step * 0.85;
        Self {
            edge,
            unit,
            least: rectangles
                .iter()
                .map(|it| middle(it) - size(it).max(unit) / 2.0)
                .fold(f32::MAX, f32::min),
            indices: rectangles.iter().map(index).collect(),
            is_regular: (0.8..1.6).contains(&(step / unit))
                && gaps.iter().all(is_even)
                && rectangles.iter().all(|it| (0.5..1.5).contains(&(size(it) / unit))),
        }
    }

    /// The start and the size of a rectangle, in squares.
    fn span(&self, rectangle: &Rectangle) -> [f32; 2] {
        let a = rectangle[self.edge];
        let b = rectangle[self.edge + 2];
        let size = (b - a).abs().max(self.unit / 4.0);
        [((a + b - size) / 2.0 - self.least) / self.unit, size / self.unit]
    }
}

fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get(values.len().saturating_sub(1) / 2).copied().unwrap_or(0.0)
}

/// For each line, the part of a name that most of its squares have.
fn labels(squares: &[Square], part: impl Fn(&Square) -> (i32, &str)) -> Vec<(i32, String)> {
    let mut lines: BTreeMap<i32, Vec<&str>> = BTreeMap::new();
    for (line, text) in squares.iter().map(part) {
        lines.entry(line).or_default().push(text);
    }
    let commonest = |(line, mut texts): (i32, Vec<&str>)| {
        texts.sort_unstable();
        let run = texts.chunk_by(|a, b| a == b).find(|run| run.len() * 2 > texts.len())?;
        (1..=3).contains(&run[0].chars().count()).then(|| (line, run[0].to_owned()))
    };
    lines.into_iter().filter_map(commonest).collect()
}
