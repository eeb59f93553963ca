//! How a kind of piece gets about, found by trying it.

use std::collections::VecDeque;

use oddboard_zrf::{Man, Position, Summary};

/// Crowded boards tried for each cell, and the share of their cells that is occupied.
const BOARDS: usize = 6;
const CROWDING: f32 = 0.25;
/// The most cells on which a piece is tried on crowded boards.
const CELLS_TRIED: usize = 48;

/// The distance to a cell that cannot be reached.
pub(crate) const FAR: u8 = u8::MAX;

pub(crate) struct Mobility {
    /// The usual number of cells that it can move to on a crowded board.
    pub crowded: f32,
    /// By cell: where it can move on an empty board. Empty if the game is too large to ask.
    pub targets: Vec<Vec<usize>>,
    /// The cells from which it can promote, and to what.
    pub promotions: Vec<(usize, usize)>,
}

impl Mobility {
    /// `crowd` is a friend and an enemy to fill boards with. `effort` is the cells to spend.
    pub(crate) fn new(game: &Position, man: Man, crowd: [Man; 2], effort: usize) -> Self {
        let crowded = crowded(game, man, crowd, effort.clamp(1, CELLS_TRIED));
        let mut mobility = Self { crowded, targets: Vec::new(), promotions: Vec::new() };
        for cell in (0..game.cells()).filter(|_| game.cells() <= effort) {
            let moves = game.trial_moves(man, cell, &[]);
            let changes = moves.iter().filter(|summary| summary.gone.contains(&man));
            let new = changes.flat_map(|summary| &summary.come).filter(|it| it.owner == man.owner);
            mobility.promotions.extend(new.map(|new| (cell, new.kind)));
            mobility.targets.push(ends(&moves));
        }
        mobility
    }

    /// By cell: the fewest moves to any of `goals`.
    pub(crate) fn distances_to(&self, goals: &[usize], cells: usize) -> Vec<u8> {
        let mut sources = vec![Vec::new(); cells];
        for (from, targets) in self.targets.iter().enumerate() {
            targets.iter().for_each(|&to| sources[to].push(from));
        }
        let mut distances = vec![FAR; cells];
        goals.iter().for_each(|&goal| distances[goal] = 0);
        let mut queue: VecDeque<usize> = goals.iter().copied().collect();
        while let Some(cell) = queue.pop_front() {
            let next = (distances[cell] + 1).min(FAR - 1);
            for &source in &sources[cell] {
                if distances[source] == FAR {
                    distances[source] = next;
                    queue.push_back(source);
                }
            }
        }
        distances
    }

    /// By cell: how many more moves than usual it has there, and from the cells next to it.
    pub(crate) fn mobility_bonus(&self) -> Vec<f32> {
        let count = |cell: &usize| self.targets[*cell].len() as f32;
        let blend = |targets: &Vec<usize>| {
            let onward = targets.iter().map(count).sum::<f32>() / targets.len().max(1) as f32;
            (targets.len() as f32 + onward) / 2.0
        };
        let mobility_bonus: Vec<f32> = self.targets.iter().map(blend).collect();
        let usual = trimmed_mean(mobility_bonus.clone());
        mobility_bonus.iter().map(|mobility_bonus| mobility_bonus - usual).collect()
    }
}

fn crowded(game: &Position, man: Man, crowd: [Man; 2], tried: usize) -> f32 {
    // Every kind meets the same boards, so that chance does not reorder their values.
    let mut rng = fastrand::Rng::with_seed(0);
    let cells = rng.choose_multiple(0..game.cells(), tried.min(game.cells()));
    let on_cell = |cell: usize| {
        let on_board = |_| {
            let mut filler = |cell| (rng.f32() < CROWDING).then(|| (cell, crowd[rng.usize(..2)]));
            let others: Vec<_> = (0..game.cells()).filter_map(&mut filler).collect();
            ends(&game.trial_moves(man, cell, &others)).len()
        };
        (0..BOARDS).map(on_board).sum::<usize>() as f32 / BOARDS as f32
    };
    trimmed_mean(cells.into_iter().map(on_cell).collect())
}

fn ends(moves: &[Summary]) -> Vec<usize> {
    let mut ends: Vec<usize> = moves.iter().filter_map(|summary| summary.to).collect();
    ends.sort_unstable();
    ends.dedup();
    ends
}

/// Cells where a piece cannot move, and those beside the board from which it can go anywhere, say
/// little of its strength.
fn trimmed_mean(mut values: Vec<f32>) -> f32 {
    values.retain(|&value| value > 0.0);
    values.sort_by(f32::total_cmp);
    let ceiling = values.get(values.len() / 4).map_or(0.0, |quartile| quartile * 3.0);
    values.retain(|&value| value <= ceiling);
    values.iter().sum::<f32>() / values.len().max(1) as f32
}
